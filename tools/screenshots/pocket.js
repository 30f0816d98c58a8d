// A bot plays the cellar on each machine, until the screen shows something worth a picture.
const path = require("node:path");
const {Bot, status} = require("../../tests/pocket/bot");
const {Computer} = require("../../tests/pocket/computer");
const {Exported, cellar} = require("../../tests/pocket/exported");
const {savePicture} = require("../../tests/pocket/picture");

const save = (name, game, computer) =>
    savePicture(game, computer, path.join(process.argv[2], `commodore-${name}.png`));

/// The machine, at the first moment of any game when `wanted` holds.
function playUntil(game, wanted) {
    for (let seed = 1; seed < 100; ++seed) {
        const computer = game.play(seed);
        const bot = new Bot(game, computer);
        while (!status(computer).outcome) {
            const key = bot.queue.shift() ?? bot.choose();
            computer.press(key);
            if (wanted(computer, bot, key)) {
                return computer;
            }
        }
    }
    throw new Error("no game has such a moment");
}

const explored = computer =>
    computer.text().replace(/\s/g, "").length / computer.width / computer.height;
const monsters = (game, computer) =>
    game.things.filter(thing => thing.kind === "monster" && game.find(computer, thing.name)).length;

for (const [name, target, ...set] of [
         [ "pet", "pet" ], [ "c64", "c64" ], [ "vic20", "vic20" ],
         [ "vic20-pictures", "vic20", "pocket.priority=['pictures', 'color', 'weapons']" ]]) {
    const game = new Exported(cellar, target, set);
    const busy = computer => explored(computer) > 0.45 && monsters(game, computer) > 1 &&
                             status(computer).level > (name === "c64" ? 4 : 1) &&
                             !status(computer).outcome &&
                             (target === "vic20" || computer.row(23).trim() !== "");
    save(name, game, playUntil(game, busy));
}

const c16 = new Exported(cellar, "c16");
const shrine =
    playUntil(c16, computer => status(computer).level === 4 && status(computer).mana >= 2);
shrine.press("R");
shrine.wait();
save("c16", c16, shrine);

const c64 = new Exported(cellar, "c64");
save("title", c64, new Computer("c64", c64.program));
save("won", c64, playUntil(c64, computer => status(computer).outcome === "won"));
const facingGoblin = playUntil(c64, (computer, bot, key) => {
    const [x, y] = c64.find(computer, "hero") ?? [ 0, 0 ];
    const [dx, dy] = {W : [ 0, -1 ], D : [ 1, 0 ], S : [ 0, 1 ], A : [ -1, 0 ]}[key] ?? [ 0, 0 ];
    const ahead = steps => bot.at(x + dx * steps, y + dy * steps);
    return explored(computer) > 0.3 && ahead(1).name === "goblin" &&
           [ 2, 3 ].some(n => ahead(n).kind === "wall") &&
           [ -1, 1 ].some(side => bot.at(x + dy * side, y + dx * side).kind === "wall");
});
facingGoblin.press("V");
save("first-person", c64, facingGoblin);
