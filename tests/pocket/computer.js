// A Commodore machine as far as a program can tell: a 6502, that machine's RAM and no more, its
// joystick, and the KERNAL's four calls. Anything else that the program touches is an error.
const Cpu = require(require("./install").processor).default;

const GETIN = 0xffe4;
const KERNAL = new Set([ GETIN, 0xffd2, 0xffcc, 0xff99 ]);
const RTS = 0x60;
const FETCH = 1;
// BASIC has this much of the processor's stack left when it makes a SYS call.
const STACK_AT_START = 0xf0;

// Ranges include both ends. `kernal` is RAM that the KERNAL's interrupt needs left alone. `stick`
// is the port and the bit of up, right, down, left and fire.
const MODELS = {
    pet : {
        ram : [ [ 0, 0x83ff ] ],
        chips : [ [ 0xe840, 0xe84f ] ],
        kernal : [ [ 0x8d, 0xff ], [ 0x200, 0x3ff ] ],
        screen : 0x8000,
        size : [ 40, 25 ],
        clock : 0x8d,
        sound : 0xe84b,
        stackTop : 0x7c00,
    },
    c64 : {
        ram : [ [ 0, 0xcfff ], [ 0xd800, 0xdbff ] ],
        chips : [ [ 0xd000, 0xd02e ], [ 0xd400, 0xd41c ], [ 0xdc00, 0xdc0f ] ],
        kernal : [ [ 0x90, 0xff ], [ 0x200, 0x289 ], [ 0x28b, 0x33b ] ],
        screen : 0x400,
        colours : 0xd800,
        nybbles : [ 0xd800, 0xdbff ],
        size : [ 40, 25 ],
        clock : 0xa0,
        stick : [ [ 0xdc00, 1 ], [ 0xdc00, 8 ], [ 0xdc00, 2 ], [ 0xdc00, 4 ], [ 0xdc00, 16 ] ],
        sound : 0xd404,
        stackTop : 0xc400,
        characters : memory =>
            (memory[0xd018] & 0x0e) === 4 ? undefined : (memory[0xd018] & 0x0e) << 10,
    },
    c16 : {
        ram : [ [ 0, 0x3fff ] ],
        chips : [ [ 0xfd30, 0xfd30 ], [ 0xff00, 0xff1f ] ],
        kernal : [ [ 0x80, 0xff ], [ 0x200, 0x7ff ], [ 0x3ff6, 0x3fff ] ],
        screen : 0xc00,
        colours : 0x800,
        size : [ 40, 25 ],
        clock : 0xa3,
        stick : [ [ 0xff08, 1 ], [ 0xff08, 8 ], [ 0xff08, 2 ], [ 0xff08, 4 ], [ 0xff08, 64 ] ],
        sound : 0xff11,
        stackTop : 0x3c00,
        characters : memory => memory[0xff12] & 4 ? undefined : (memory[0xff13] & 0xfc) << 8,
    },
    vic20 : {
        ram : [ [ 0, 0x3ff ], [ 0x1000, 0x1fff ], [ 0x9400, 0x97ff ] ],
        chips : [ [ 0x9000, 0x900f ], [ 0x9110, 0x912f ] ],
        kernal : [ [ 0x90, 0xff ], [ 0x200, 0x289 ], [ 0x28b, 0x33b ] ],
        screen : 0x1e00,
        colours : 0x9600,
        nybbles : [ 0x9400, 0x97ff ],
        size : [ 22, 23 ],
        clock : 0xa0,
        stick : [ [ 0x911f, 4 ], [ 0x9120, 128 ], [ 0x911f, 8 ], [ 0x911f, 16 ], [ 0x911f, 32 ] ],
        sound : 0x900b,
        stackTop : 0x1e00,
        characters : memory => (memory[0x9005] & 0x0f) === 0x0c ? 0x1000 : undefined,
    },
};
MODELS.pet80 = {
    ...MODELS.pet,
    ram : [ [ 0, 0x87ff ] ],
    size : [ 80, 25 ]
};

const [NOTHING, RAM, NYBBLE, CHIP, RESERVED, CALL] = [ 0, 1, 2, 3, 4, 5 ];

class Computer {
    /// Loads a .prg file and runs its BASIC line, until it first asks for a key.
    constructor(name, program, seed = 0) {
        const model = this.model = MODELS[name];
        [this.width, this.height] = model.size;
        // Memory starts full of rubbish, as a real machine's does.
        this.memory = Uint8Array.from({length : 0x10000}, (_, at) => at * 167 + (at >> 7) + 13);
        this.areas = new Uint8Array(0x10000);
        const mark = (ranges, area) =>
            ranges.forEach(([ a, b ]) => this.areas.fill(area, a, b + 1));
        mark(model.ram, RAM);
        mark(model.nybbles ? [ model.nybbles ] : [], NYBBLE);
        mark(model.chips, CHIP);
        mark(model.kernal, RESERVED);
        mark([...KERNAL ].map(at => [at, at + 1]), CALL);
        Object.assign(this.memory,
                      {0xd5 : this.width - 1, 0xd018 : 0x15, 0xff12 : 0xc4, 0x9005 : 0xf0});
        this.memory.set([ 0, seed >> 8, seed & 255 ], model.clock);
        this.pushed = undefined;
        this.sounds = [];

        const start = program.readUInt16LE(0);
        this.end = start + program.length - 2;
        if (this.areas.subarray(start, this.end).some(area => area !== RAM)) {
            throw new Error("the program does not fit in RAM");
        }
        this.memory.set(program.subarray(2), start);
        const line = /^.{6}\x9e(\d+)\0\0\0/s.exec(program.toString("latin1"));
        const read = at => this.read(at);
        this.cpu = new Cpu({
            read,
            readWord : at => read(at) | read(at + 1) << 8,
            write : (at, value) => this.write(at, value)
        });
        this.cpu.setInvalidInstructionCallback(() => this.fail("an invalid instruction"));
        this.cpu.executionState = FETCH;
        Object.assign(this.cpu.state, {p : Number(line[1]), s : STACK_AT_START, flags : 0x20});

        // Nothing but the C stack lies between the program's end and the stack's top.
        this.lowestStack = this.stackTop = model.stackTop;
        this.deepestCalls = 0;
        this.startCycles = this.runToKey();
    }

    fail(what) {
        throw new Error(`${what}, at $${this.cpu.getLastInstructionPointer().toString(16)}`);
    }

    read(at) {
        const area = this.areas[at];
        if (area === RAM || area === RESERVED) {
            return this.memory[at];
        }
        if (area === NYBBLE) {
            return this.memory[at] & 15 | this.cpu.state.p << 4 & 0xf0;
        }
        if (area === CHIP) {
            const port = this.model.stick?.some(([ port ]) => port === at);
            const [held, bit] = this.model.stick?.[this.pushed] ?? [];
            return port ? 255 - (held === at ? bit : 0) : this.memory[at];
        }
        return area === CALL ? RTS : this.fail(`a read of $${at.toString(16)}`);
    }

    write(at, value) {
        const area = this.areas[at];
        if (area !== RAM && area !== NYBBLE && area !== CHIP) {
            this.fail(`a write to $${at.toString(16)}`);
        }
        if (at === this.model.sound) {
            this.sounds.push(value);
        } else if (at >= this.end && at < this.stackTop && at < this.lowestStack) {
            this.lowestStack = at;
        }
        this.memory[at] = area === NYBBLE ? value & 15 : value;
    }

    /// Returns the cycles until the program next calls GETIN.
    runToKey() {
        const {cpu, cpu : {state}} = this;
        for (let cycles = 1; cycles < 20e6; ++cycles) {
            cpu.cycle();
            if (cpu.executionState !== FETCH) {
                continue;
            }
            this.deepestCalls = Math.max(this.deepestCalls, STACK_AT_START - state.s);
            if (state.p === GETIN) {
                return cycles;
            }
            if (state.p === 0xffd2 && state.a === 147) {
                this.memory.fill(32, this.model.screen,
                                 this.model.screen + this.width * this.height);
            }
        }
        return this.fail("the program hangs");
    }

    /// GETIN returns the key, or 0 for none, and keeps neither X nor Y.
    press(key) {
        Object.assign(this.cpu.state,
                      {a : typeof key === "string" ? key.charCodeAt(0) : key, x : 77, y : 99});
        return this.runToKey();
    }

    wait(ticks = 250) {
        for (let tick = 0; tick < ticks; ++tick) {
            this.press(0);
        }
    }

    code(x, y) { return this.memory[this.model.screen + y * this.width + x]; }
    ink(x, y) {
        return this.model.colours ? this.memory[this.model.colours + y * this.width + x] : 0;
    }

    /// Letters, digits and punctuation; anything else is "~".
    row(y) {
        const ascii = code => code > 63 ? 126 : code < 32 ? code + 64 : code;
        return String.fromCharCode(
            ...Array.from({length : this.width}, (_, x) => ascii(this.code(x, y))));
    }

    text() { return Array.from({length : this.height}, (_, y) => this.row(y)).join("\n"); }
}

module.exports = {Computer};
