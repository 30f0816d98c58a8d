// Small games on the 6502, beside the same games on the desktop; and a game's own C.
const assert = require("node:assert/strict");
const {execFileSync} = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const {test} = require("node:test");
const {Bot, status} = require("./bot");
const {Exported, cellar, curio, folder, root} = require("./exported");

const WORDS = {
    W : "north",
    D : "east",
    S : "south",
    A : "west",
    " " : "wait"
};
const PLAIN = "pocket.leave_out = ['first-person', 'pictures', 'sound', 'title']\n";

function gameOf(maps, toml = "", files = {}) {
    const levels = maps.map((_, n) => `levels.l${n}.map = "${n}.txt"\n`).join("");
    const texts = maps.map((rows, n) => [`${n}.txt`, rows.join("\n")]);
    return folder({"game.toml" : PLAIN + levels + toml, ...Object.fromEntries(texts), ...files});
}

/// After every key, the hero has what the desktop gives. No dice are involved. "F" fires the way
/// that the hero last stepped.
function assertLikeTheDesktop(game, keys) {
    const computer = new Exported(game, "c16").play();
    const words = [];
    let facing = "W";
    for (const key of keys) {
        computer.press(key);
        if (key === "F") {
            computer.press(facing);
        }
        facing = "WASD".includes(key) ? key : facing;
        words.push(WORDS[key] ?? "fire");
        const {player, outcome} = JSON.parse(curio("run", game, "--do", words.join(" "), "--json"));
        const here = status(computer);
        assert.equal(here.outcome ?? "playing", outcome, words.join(" "));
        assert.deepEqual([ here.hp, here.keys ], [ player.hp, player.keys ], words.join(" "));
        assert.ok(outcome !== "playing" || here.gold === player.gold, words.join(" "));
    }
    return computer;
}

test("doors, keys, gates, gold and its reward are as on the desktop", () => {
    const game = gameOf([ [ "a.@k'+$A>" ], [ "@$>" ], [ "@$>" ] ],
                        "luck = { reward.per_level = 75, home = 'l0' }");
    const computer = assertLikeTheDesktop(game, "DDDDDDDDAAAAAADDDDDDDDDDDDD");
    assert.equal(status(computer).outcome, "won");
});

test("monsters chase and strike as on the desktop, at any speed", () => {
    for (const speed of [100, 200]) {
        const game = gameOf([ [ "@.....m>" ] ],
                            `things.monster = { speed = ${speed}, hp = 9, attack.damage = 2 }`);
        assert.equal(status(assertLikeTheDesktop(game, "     DDDDDD")).outcome, "lost");
    }
});

test("spikes spare whoever keeps moving, as on the desktop", () => {
    const computer = assertLikeTheDesktop(gameOf([ [ "@^.^.>" ] ]), "DDD     D");
    assert.ok(status(computer).hp < 10);
});

test("a shot sets off a chain of barrels, as on the desktop", () => {
    const game = gameOf([ [ "....00.", "@..0.m>", "......." ] ],
                        "things.monster = { speed = 0, hp = 9 }\nplayer.hp = 30");
    assert.equal(status(assertLikeTheDesktop(game, "DDFDDDDD")).outcome, "won");
});

test("an exit can ask whether to go on, and leaving banks the gold", () => {
    const game = new Exported(gameOf([ [ "@$>" ], [ "@$>" ] ], "luck.ask_at_exits = true"), "pet");
    for (const [answer, level, outcome] of [[ "Y", 2, undefined ], [ "N", 1, "won" ]]) {
        const computer = game.play();
        [..."DDW"].forEach(key => computer.press(key));
        assert.match(computer.row(1), /Y:GO ON/);
        computer.press(answer);
        assert.deepEqual(status(computer), {...status(computer), level, outcome, gold : 10});
    }
});

test("the exit waits for the goal's item", () => {
    const toml = "things.idol.kind = 'item'\ngoal.items = ['idol']\nlegend.I.thing = 'idol'";
    assert.equal(status(assertLikeTheDesktop(gameOf([ [ "I.@>" ] ], toml), "AADDD")).outcome,
                 "won");
    const computer = new Exported(gameOf([ [ "I.@>" ] ], toml), "c16").play();
    computer.press("D");
    assert.match(computer.text(), /NOT WITHOUT THE IDOL/);
});

test("the shared combat cases hold on the 6502", () => {
    const lines = fs.readFileSync(path.join(__dirname, "combat_cases.txt"), "utf8").split("\n");
    const cases = lines.filter(line => /^\d/.test(line)).map(line => line.split(/ +/).map(Number));
    // Each case is a monster that strikes itself, when its key is pressed.
    const monsters = cases.map(([ least, most, accuracy, guard, dodge ], n) => `
        [things.case-${n}]
        kind = "monster"
        stats = { hide = ${guard}, luck = ${dodge} }
        attack = { damage = [${least}, ${most}], accuracy = ${
                                   accuracy}, guard = "hide", dodge = "luck" }`);
    const column = index => cases.map(values => values[index]).join();
    const hook = `#include "pocket.h"
        static const Byte things[] = {${cases.map((_, n) => `THING_CASE_${n}`)}};
        static const Byte hit_rolls[] = {${column(5)}};
        static const Byte damage_rolls[] = {${column(6)}};
        void hook_key(void) {
            --key;
            attack = body_thing[1] = things[key];
            body_hp[1] = 255;
            body_x[1] = body_y[1] = 2;
            victim = 1;
            luck = hit_rolls[key];
            harm = damage_rolls[key];
            land_blow();
            gold = 255 - body_hp[1];
            draw_hud();
            key = 0;
        }`;
    const toml = `pocket.hooks = ["cases.c"]
        pocket.things = [${cases.map((_, n) => `"case-${n}"`)}]
        stats = { hide = "", luck = "" }${monsters.join("")}`;
    const computer = new Exported(gameOf([ [ "@>" ] ], toml, {"cases.c" : hook}), "pet").play();
    cases.forEach((values, n) => {
        computer.press(n + 1);
        assert.equal(status(computer).gold, values[7], `${values}`);
    });
});

test("changing a monster changes the program, and nothing else does", () => {
    const programOf = set => new Exported(cellar, "vic20", set).program;
    const usual = programOf([]);
    assert.deepEqual(programOf([]), usual);
    assert.equal(programOf([ "things.rat.hp=4" ]).filter((byte, at) => byte !== usual[at]).length,
                 1);
});

test("the manual's trap works, has its line in the budget, and builds alone from --source", () => {
    const manual =
        fs.readFileSync(path.join(root, "docs/commodore.md"), "utf8").split("## Your own C")[1];
    const block = language => new RegExp("```" + language + "\n(.*?)```", "s").exec(manual)[1];
    const level = "levels.one.generate.size = [22, 21]\nspawns.none.density = 0\nplayer.hp = 20\n";
    const game = folder({"game.toml" : level + block("toml"), "snare.c" : block("c")});
    for (const target of ["c64", "vic20"]) {
        const source = path.join(folder({}), "project");
        const exported = new Exported(game, target, [], [ "--source", source, "--seed", "7" ]);
        const line = exported.budget.costs.find(cost => cost.kind === "hook");
        assert.ok(line.name.endsWith("snare.c") && line.bytes > 50 && line.bytes < 400);
        execFileSync("make", {cwd : source});
        assert.deepEqual(fs.readFileSync(path.join(source, "game.prg")), exported.program);

        const computer = exported.play(12345);
        const bot = new Bot(exported, computer);
        let [x, y] = [ 0, 0 ];
        for (let turn = 0; status(computer).hp === 20; ++turn) {
            assert.ok(turn < 500);
            [x, y] = exported.find(computer, "hero");
            computer.press(bot.towards([ x, y ], thing => thing.name === "snare", 0) ??
                           bot.choose());
        }
        const [toX, toY] = exported.find(computer, "hero");
        assert.equal(status(computer).hp, 18);
        assert.ok(Math.abs(toX - x) + Math.abs(toY - y) > 1);
        computer.press("P");
        assert.equal(status(computer).hp, 17);
    }
});
