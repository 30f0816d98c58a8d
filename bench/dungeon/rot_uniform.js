// Prints the seconds that rot.js takes to generate one Uniform map of 80x50, once warmed up.
const ROT = require(process.argv[2]);

let seed = 0;
let floor = 0;

function secondsEach(count) {
    const began = process.hrtime.bigint();
    for (let made = 0; made < count; ++made) {
        ROT.RNG.setSeed(++seed);
        new ROT.Map.Uniform(80, 50).create((x, y, wall) => { floor += 1 - wall; });
    }
    return Number(process.hrtime.bigint() - began) / 1e9 / count;
}

secondsEach(1000);
const runs = Array.from({length : 15}, () => secondsEach(80)).sort((a, b) => a - b);
if (floor === 0) {
    throw new Error("rot.js made no floor");
}
console.log(runs[7]);
