// Installs the emulator's processor in the build folder, unless it is there.
const {execFileSync} = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const root = path.resolve(__dirname, "../..");
const build = process.env.CURIO_BUILD ?? path.join(root, "build");
const peers = path.join(build, "peers-6502");
const processor = path.join(peers, "node_modules/6502.ts/lib/machine/cpu/BatchedAccessCpu.js");

if (!fs.existsSync(processor)) {
    const flags = "--silent --no-save --no-package-lock --no-audit --ignore-scripts".split(" ");
    execFileSync("npm", [ "install", "--prefix", peers, ...flags, "6502.ts@1.1.4" ],
                 {stdio : "inherit"});
}

module.exports = {
    root,
    build,
    processor
};
