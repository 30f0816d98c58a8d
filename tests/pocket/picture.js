// The emulated screen as a PNG file, from the characters and colours in the machine's own memory.
const fs = require("node:fs");
const zlib = require("node:zlib");

function crc(bytes) {
    let sum = -1;
    for (const byte of bytes) {
        sum ^= byte;
        for (let bit = 0; bit < 8; ++bit) {
            sum = sum >>> 1 ^ (sum & 1 ? 0xedb88320 : 0);
        }
    }
    return ~sum >>> 0;
}

function word(number) {
    return Buffer.from([ number >>> 24, number >>> 16, number >>> 8, number ]);
}

function chunk(name, ...parts) {
    const body = Buffer.concat([ Buffer.from(name), ...parts ]);
    return Buffer.concat([ word(body.length - 4), body, word(crc(body)) ]);
}

/// The eight rows of dots of a screen code. With no ROM at hand, Curio's letters stand in for it.
function dots(game, computer, code) {
    const base = computer.model.characters?.(computer.memory);
    return base === undefined ? game.rom[code]
                              : computer.memory.subarray(base + code * 8, base + code * 8 + 8);
}

function savePicture(game, computer, file) {
    const border = 16;
    // A VIC-20's dots are wide.
    const [across, down] = [ computer.width === 22 ? 3 : 2, 2 ];
    const width = computer.width * 8 * across + 2 * border;
    const height = computer.height * 8 * down + 2 * border;
    const rows = Buffer.alloc((width + 1) * height);
    for (let y = 0; y < computer.height * 8 * down; ++y) {
        for (let x = 0; x < computer.width * 8 * across; ++x) {
            const [px, py] = [ Math.floor(x / across), Math.floor(y / down) ];
            if (dots(game, computer, computer.code(px >> 3, py >> 3))[py & 7] << (px & 7) & 0x80) {
                rows[(y + border) * (width + 1) + 1 + border + x] =
                    1 + computer.ink(px >> 3, py >> 3);
            }
        }
    }
    fs.writeFileSync(file, Buffer.concat([
        Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
        chunk("IHDR", word(width), word(height), Buffer.from([ 8, 3, 0, 0, 0 ])),
        chunk("PLTE", Buffer.from([ 0, 0, 0, ...game.palette.flat() ])),
        chunk("IDAT", zlib.deflateSync(rows, {level : 9})),
        chunk("IEND"),
    ]));
}

module.exports = {
    dots,
    savePicture
};
