// Emulated 6502 cycles, from GETIN's giving a key to the next call of GETIN, while a bot plays the
// cellar. The argument is how many games to play on each machine.
const {Bot, status} = require("../../tests/pocket/bot");
const {TARGETS, Exported, cellar} = require("../../tests/pocket/exported");

const TURN_TARGET = 20000;
const LEVEL_TARGET = 1000000;
const games = Number(process.argv[2] ?? 20);
const firstLevels = 25 * games;

function report(what, cycles, target) {
    cycles.sort((a, b) => a - b);
    const [median, most] = [ cycles[cycles.length >> 1], cycles.at(-1) ];
    const column = number => number.toLocaleString("en").padStart(9);
    const verdict =
        target ? `  target at most ${column(target)}: ${most <= target ? "met" : "MISSED"}` : "";
    console.log(`  ${what.padEnd(20)}${column(cycles.length)}  median${column(median)}  worst${
        column(most)}${verdict}`);
}

for (const target of TARGETS) {
    const game = new Exported(cellar, target);
    const [turns, levels, views] = [ [], [], [] ];
    let [won, stack, calls] = [ 0, 0, 0 ];
    for (let seed = 1; seed <= games; ++seed) {
        const computer = game.play(seed);
        let level = 1;
        const outcome = new Bot(game, computer).play((key, cycles) => {
            const now = status(computer);
            // The last key also draws the ending, which is no turn.
            (now.level !== level ? levels : now.outcome ? [] : turns).push(cycles);
            level = now.level;
            if (game.settings.HAS_FIRST_PERSON && turns.length % 100 === 0 && !now.outcome &&
                !computer.text().includes("WHICH")) {
                views.push(computer.press("V"));
                computer.press("V");
            }
        });
        won += outcome === "won" ? 1 : 0;
        stack = Math.max(stack, computer.stackTop - computer.lowestStack);
        calls = Math.max(calls, computer.deepestCalls);
    }
    for (let index = 0; index < firstLevels; ++index) {
        levels.push(game.play(index * 40503 % 65536).startCycles);
    }
    console.log(`${target}: ${game.program.length} bytes, ${game.budget.free} free. The bot won ${
                    won} of ${games}. ` +
                `Deepest C stack ${stack} bytes, processor stack ${calls}.`);
    report("turns", turns, TURN_TARGET);
    report("new levels", levels, LEVEL_TARGET);
    if (views.length > 0) {
        report("first-person frames", views);
    }
}
