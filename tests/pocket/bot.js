// Plays the cellar as a person would: it reads the screen and presses keys, and knows only what
// each character stands for.
const WAYS = [ [ "W", 0, -1 ], [ "D", 1, 0 ], [ "S", 0, 1 ], [ "A", -1, 0 ] ];
const BLANK = 32;

/// The HUD's numbers, and the outcome if there is one.
function status(computer) {
    const number = label =>
        Number(new RegExp(`(?:${label}) ?(\\d+)`).exec(computer.row(0))?.[1] ?? 0);
    const second = computer.row(1);
    return {
        hp : number("HP"),
        mana : number("MP"),
        keys : number("KEYS|KEY|K"),
        gold : number("GOLD|\\$"),
        level : number("LEVEL|LV"),
        outcome : second.includes("YOU WIN")   ? "won"
                  : second.includes("YOU DIE") ? "lost"
                                               : undefined,
    };
}

class Bot {
    /// A reckless one stands still in a fight, and so loses it.
    constructor(game, computer, reckless = false) {
        Object.assign(this, {game, computer, reckless, visited : new Set(), level : 0, queue : []});
        this.meanings = new Map();
        game.things.forEach((thing, number) => {
            if (!this.meanings.has(game.codes[number])) {
                this.meanings.set(game.codes[number], number === 0 ? {kind : "wall"} : thing);
            }
        });
        this.meanings.set(BLANK, {kind : "unseen"});
    }

    at(x, y) {
        const inside = x >= 0 && x < this.computer.width && y >= 2 && y < 23;
        return inside ? this.meanings.get(this.computer.code(x, y)) ?? {kind : "prop"}
                      : {kind : "wall"};
    }

    /// The key that the second row names for something, as in "G:FIREBALL".
    keyFor(label) { return new RegExp(`(\\w):${label}`).exec(this.computer.row(1))?.[1]; }

    /// The first step towards the nearest cell that is wanted.
    towards([ x, y ], wanted, keys) {
        const seen = new Set([ y * 100 + x ]);
        const open = [ [ x, y ] ];
        for (const [px, py, first] of open) {
            for (const [key, dx, dy] of WAYS) {
                const [nx, ny] = [ px + dx, py + dy ];
                const thing = this.at(nx, ny);
                const shut = thing.kind === "locked-door" && keys === 0;
                if (seen.has(ny * 100 + nx) || shut || thing.kind === "wall" ||
                    thing.kind === "unseen") {
                    continue;
                }
                if (wanted(thing, nx, ny)) {
                    return first ?? key;
                }
                seen.add(ny * 100 + nx);
                if (thing.kind !== "exit") {
                    open.push([ nx, ny, first ?? key ]);
                }
            }
        }
        return undefined;
    }

    /// The way to a monster that a fireball would reach without scorching the hero.
    target([ x, y ]) {
        return WAYS
            .find(([, dx, dy ]) => {
                let reach = 1;
                while (reach < 6 && [ "prop", "spikes", "treasure" ].includes(
                                        this.at(x + dx * reach, y + dy * reach).kind)) {
                    ++reach;
                }
                const thing = this.at(x + dx * reach, y + dy * reach);
                return reach > 2 && thing.kind === "monster" && thing.name !== "rat";
            })
            ?.[0];
    }

    choose() {
        const {hp, mana, keys, level} = status(this.computer);
        const hero = this.game.find(this.computer, "hero");
        const [x, y] = hero;
        if (level !== this.level) {
            this.level = level;
            this.visited.clear();
        }
        this.visited.add(y * 100 + x);
        const beside = WAYS.find(([, dx, dy ]) => this.at(x + dx, y + dy).kind === "monster");
        if (this.reckless && beside) {
            return " ";
        }
        const potions = Number(/(\d+)/.exec(this.computer.row(1))?.[1]);
        if (hp <= 10 && potions > 0 && this.keyFor("POTION")) {
            return this.keyFor("POTION");
        }
        if (beside) {
            return beside[0];
        }
        if (mana >= 3 && !this.reckless && this.keyFor("FIREBALL") && this.target(hero)) {
            this.queue.push(this.target(hero));
            return this.keyFor("FIREBALL");
        }
        const go = wanted => this.towards(hero, wanted, keys);
        const food = thing =>
            thing.name === "bread" || (thing.name === "potion" && !this.keyFor("POTION"));
        const loot =
            thing => ["key", "treasure", "item"].includes(thing.kind) && (!food(thing) || hp < 19);
        const edge = (thing, nx, ny) =>
            thing.kind !== "exit" && !this.visited.has(ny * 100 + nx) &&
            WAYS.some(([, dx, dy ]) => this.at(nx + dx, ny + dy).kind === "unseen");
        return (this.reckless ? go(thing => thing.kind === "monster") : undefined) ?? go(loot) ??
               go(edge) ?? go(thing => thing.kind === "locked-door") ??
               go(thing => thing.kind === "exit");
    }

    /// To the end of the game. `observe` is told each key and its cycles.
    play(observe = () => {}) {
        for (let turn = 0; turn < 6000; ++turn) {
            if (status(this.computer).outcome) {
                return status(this.computer).outcome;
            }
            const key = this.queue.shift() ?? this.choose();
            if (key === undefined) {
                break;
            }
            observe(key, this.computer.press(key));
        }
        throw new Error(`the bot is stuck:\n${this.computer.text()}`);
    }
}

module.exports = {
    Bot,
    status
};
