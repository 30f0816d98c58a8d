// The cellar's real programs, each on its own emulated machine.
const assert = require("node:assert/strict");
const {test} = require("node:test");
const {Bot, status} = require("./bot");
const {Computer} = require("./computer");
const {TARGETS, Exported, cellar} = require("./exported");
const {dots} = require("./picture");

const MEMORY = {
    pet : 31743,
    c64 : 51199,
    c16 : 12287,
    vic20 : 3583
};
const [WAIT, LOOK] = [ 0, 1 ];
const games = Object.fromEntries(TARGETS.map(target => [target, new Exported(cellar, target)]));
const keysOf = text => [...text].map(key => key.charCodeAt(0));

/// Plays on the 6502 and natively, and compares every character and colour at each LOOK.
function assertAlike(game, plays) {
    const native = game.native(plays).plays;
    plays.forEach(({seed, keys}, play) => {
        const computer = new Computer(game.target, game.program, seed);
        for (const [number, key] of keys.entries()) {
            if (key !== LOOK) {
                key === WAIT ? computer.wait() : computer.press(key);
                continue;
            }
            const {codes, inks} = native[play].shift();
            codes.forEach((code, at) => {
                const [x, y] = [ at % computer.width, Math.floor(at / computer.width) ];
                if (computer.code(x, y) !== code ||
                    (code !== 32 && computer.ink(x, y) !== inks[at])) {
                    assert.fail(`seed ${seed}, key ${number}, cell ${x},${y}:\n${computer.text()}`);
                }
            });
        }
    });
}

/// The first game that the bot wins, with the keys that it pressed.
function firstWin(game) {
    for (let seed = 1; seed <= 12; ++seed) {
        const computer = game.play(seed);
        const keys = game.settings.HAS_TITLE ? keysOf(" ") : [];
        if (new Bot(game, computer).play(key => keys.push(...keysOf(key))) === "won") {
            return {seed, keys, computer};
        }
    }
    return assert.fail("the bot wins none of twelve games");
}

for (const [target, game] of Object.entries(games)) {
    const cost = name => game.budget.costs.find(line => line.name === name)?.bytes ?? 0;

    test(`${target}: the budget adds up to the program, its stack and its map`, () => {
        const total = game.budget.costs.reduce((sum, line) => sum + line.bytes, 0);
        assert.equal(total, game.program.length - 2 + cost("stack") + cost("map"));
        assert.equal(total + game.budget.free, MEMORY[target]);
        assert.ok(game.budget.free >= 0);
    });

    test(`${target}: a bot wins, within the stack, and the native build shows the same game`,
         () => {
             const {seed, keys, computer} = firstWin(game);
             assert.equal(status(computer).level, 6);
             const depth = computer.stackTop - computer.lowestStack;
             console.log(`${target}: C stack ${depth} of ${cost("stack")}, calls ${
                 computer.deepestCalls} bytes`);
             assert.ok(depth > 0 && depth <= cost("stack"));
             assert.ok(computer.deepestCalls < 100);
             const looks = keys.flatMap((key, number) => number % 25 ? [ key ] : [ key, LOOK ]);
             assertAlike(game, [ {seed, keys : [ LOOK, ...looks, LOOK ]} ]);
         });

    test(`${target}: a reckless bot loses, and plays again on a new level`, () => {
        const computer = game.play(1);
        const first = computer.text();
        assert.equal(new Bot(game, computer, true).play(), "lost");
        computer.press("W");
        assert.equal(status(computer).outcome, "lost");
        computer.press(" ");
        assert.deepEqual(status(computer), {...status(game.play(1)), hp : 24, outcome : undefined});
        assert.notEqual(computer.text(), first);
    });

    test(`${target}: only the first room shows at the start`, () => {
        const computer = game.play(5);
        const shown = computer.text().split("\n").slice(2, 23).join("").replaceAll(" ", "").length;
        assert.ok(shown >= 25 && shown <= 70, computer.text());
    });
}

test("the PET and the C64 have room for everything", () => {
    assert.deepEqual(games.c64.budget.left_out, []);
    assert.deepEqual(games.pet.budget.left_out.map(feature => feature.name),
                     [ "color", "pictures", "first-person" ]);
});

test("a sample of seeds gives the same whole levels on the 6502", () => {
    const seeds = [ 0, 1, 255, 256, 65535, ...Array.from({length : 35}, (_, n) => n * 1871 + 77) ];
    // The map spell shows all of a level, and with nothing else the VIC-20 has room for it.
    const vic =
        new Exported(cellar, "vic20", [ "pocket.priority=['spells']", "player.spells=['map']" ]);
    assert.ok(vic.settings.HAS_SURVEY);
    for (const game of [games.c16, vic]) {
        assertAlike(game, seeds.map(seed => ({seed, keys : [...keysOf(" R"), WAIT, LOOK ]})));
    }
});

test("random keys do the same on the 6502, in both of the C64's views", () => {
    let state = 1;
    const random = limit => (state = state * 48271 % 2147483647) % limit;
    const choices = [...keysOf("WWWWASDDSAGGRXV ?"), 0x91, 0x1d, 0x11, 0x9d ];
    const some = () => Array.from({length : 12}, () => choices[random(choices.length)]);
    const plays = [ 3, 4 ].map(
        seed =>
            ({seed, keys : Array.from({length : 16}, () => [...some(), LOOK, WAIT, LOOK]).flat()}));
    assertAlike(games.c64, plays);
    const computer = games.c64.play(3);
    computer.press(" ");
    const map = computer.text();
    computer.press("V");
    assert.notEqual(computer.text(), map);
    computer.press("V");
    assert.equal(computer.text(), map);
});

test("an 80-column PET shows the same 40 columns, on the left", () => {
    const [narrow, wide] = [ "pet", "pet80" ].map(model => games.pet.play(2, model));
    for (const key of "DDDSSSAAWWR") {
        [narrow, wide].forEach(computer => computer.press(key));
    }
    assert.equal(wide.text(), narrow.text().replace(/$/gm, " ".repeat(40)));
});

for (const target of ["c64", "c16", "vic20"]) {
    test(`${target}: the joystick does what the keys do, and repeats`, () => {
        const [keys, stick] = [ games[target].play(2), games[target].play(2) ];
        for (const way of [0, 1, 2, 2, 3, 3, 0, 4, 1]) {
            keys.press("WDSAF"[way]);
            stick.pushed = way;
            stick.wait(3);
            stick.pushed = undefined;
            stick.wait(1);
            keys.wait(3);
            assert.equal(stick.text(), keys.text());
        }
        const held = games[target].play(2);
        const [x] = games[target].find(held, "hero");
        const moved = [ 1, 3 ].map(way => {
            held.pushed = way;
            held.wait(130);
            return games[target].find(held, "hero")[0];
        });
        assert.ok(moved[0] >= x && moved[0] - moved[1] >= 2);
    });
}

test("the game's own pictures are in the character set, where there is room", () => {
    const vic = new Exported(cellar, "vic20", [ "pocket.priority=['pictures']" ]);
    const goblin = [ 0x81, 0xdb, 0x7e, 0x5a, 0x3c, 0x5a, 0xbd, 0x24 ];
    for (const game of [games.c64, games.c16, vic]) {
        const computer = game.play(1);
        assert.deepEqual([...dots(game, computer, game.codeOf("goblin")) ], goblin);
        assert.deepEqual([...dots(game, computer, 1) ], game.rom[1]);
    }
});

test("a sound starts, and stops", () => {
    for (const game of Object.values(games).filter(game => game.settings.HAS_SOUND)) {
        const computer = game.play(1);
        computer.wait();
        const [on, off] = {pet : [ 16, 16 ],
                           c64 : [ 1, 1 ],
                           c16 : [ 32, 96 ],
                           vic20 : [ 128, 128 ]}[game.target];
        assert.ok(computer.sounds.some(value => value & on), game.target);
        assert.equal(computer.sounds.at(-1) & off, 0, game.target);
    }
});
