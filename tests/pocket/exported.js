// A game as `curio export` makes it, and as the native build plays it.
const {execFileSync} = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const {Computer} = require("./computer");
const {root, build} = require("./install");

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "curio-test-"));
process.on("exit", () => fs.rmSync(scratch, {recursive : true}));

const TARGETS = [ "pet", "c64", "c16", "vic20" ];
const cellar = path.join(root, "games/cellar");

function curio(...words) {
    return execFileSync(path.join(build, "curio"), words, {encoding : "utf8"});
}

/// A game folder of these files.
function folder(files) {
    const made = fs.mkdtempSync(path.join(scratch, "game-"));
    for (const [name, text] of Object.entries(files)) {
        fs.writeFileSync(path.join(made, name), text);
    }
    return made;
}

class Exported {
    constructor(game, target, set = [], flags = []) {
        Object.assign(this, {game, target, set, file : path.join(folder({}), "game.prg")});
        const overrides = set.flatMap(value => ["--set", value]);
        this.budget = JSON.parse(curio("export", game, "--target", target, "-o", this.file,
                                       "--json", ...overrides, ...flags));
        this.program = fs.readFileSync(this.file);
        Object.assign(this, this.native([]));
    }

    /// What tests/pocket/native.cpp says.
    native(plays) {
        const {game, target, set, budget : {features}} = this;
        const input = JSON.stringify({game, target, set, features, plays});
        return JSON.parse(
            execFileSync(path.join(build, "pocket-native"), {input, maxBuffer : 1 << 30}));
    }

    /// Switched on, and past the title screen.
    play(seed = 0, model = this.target) {
        const computer = new Computer(model, this.program, seed);
        if (this.settings.HAS_TITLE) {
            computer.startCycles = computer.press(" ");
        }
        return computer;
    }

    codeOf(name) {
        return this.codes[name === "hero" ? this.settings.HERO
                                          : this.things.findIndex(t => t.name === name)];
    }

    /// Where a thing shows on the map, as [x, y], or undefined.
    find(computer, name) {
        for (let y = 2; y < 23; ++y) {
            for (let x = 0; x < computer.width; ++x) {
                if (computer.code(x, y) === this.codeOf(name)) {
                    return [ x, y ];
                }
            }
        }
        return undefined;
    }
}

module.exports = {
    TARGETS,
    Exported,
    cellar,
    curio,
    folder,
    root
};
