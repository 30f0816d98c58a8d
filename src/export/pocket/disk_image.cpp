#include "export/pocket/disk_image.hpp"

#include "base/text.hpp"
#include "export/pocket/machine.hpp"

namespace curio::pocket {
namespace {

constexpr int tracks = 35;
constexpr int directory_track = 18;
constexpr std::size_t sector_size = 256;
/// The first two bytes of a sector lead to the next.
constexpr std::size_t payload = sector_size - 2;
/// The drive reads fastest when a file's sectors are this far apart.
constexpr int interleave = 10;
constexpr std::size_t name_size = 16;
constexpr char padding = '\xA0';

struct Sector {
    int track = 0;
    int number = 0;
};

int sectors_on(int track) {
    return track <= 17 ? 21 : track <= 24 ? 19 : track <= 30 ? 18 : 17;
}

std::size_t offset_of(Sector sector) {
    int before = sector.number;
    for (int track = 1; track < sector.track; ++track) {
        before += sectors_on(track);
    }
    return static_cast<std::size_t>(before) * sector_size;
}

/// Capitals, digits and spaces: other characters mean something to LOAD.
std::string padded_name(std::string_view name) {
    std::string spelt;
    for (const char32_t character : code_points(name)) {
        const Character* like = character_like(character);
        const char32_t c = like != nullptr ? like->character : 0;
        if ((c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == ' ') {
            spelt += static_cast<char>(c);
        }
    }
    spelt = trimmed(spelt).empty() ? "GAME" : std::string(trimmed(spelt));
    spelt.resize(name_size, padding);
    return spelt;
}

class Disk {
public:
    Disk() : bytes_(offset_of({tracks + 1, 0}), '\0') {
        write({directory_track, 0}, 0, {directory_track, 1, 'A'});
        for (int track = 1; track <= tracks; ++track) {
            const int all = (1 << sectors_on(track)) - 1;
            write({directory_track, 0}, 4 * static_cast<std::size_t>(track),
                  {sectors_on(track), all, all >> 8, all >> 16});
        }
        take({directory_track, 0});
        take({directory_track, 1});
    }

    void write(Sector sector, std::size_t at, std::initializer_list<int> values) {
        for (const int value : values) {
            bytes_[offset_of(sector) + at++] = static_cast<char>(value);
        }
    }

    void write_text(Sector sector, std::size_t at, std::string_view text) {
        bytes_.replace(offset_of(sector) + at, text.size(), text);
    }

    /// Outwards from the directory, on the tracks below it, which hold 88 KiB.
    Sector take_after(Sector last) {
        Sector next{last.track, (last.number + interleave) % sectors_on(last.track)};
        if (entry_of(next.track)[0] == 0) {
            next = {last.track - 1, 0};
        }
        // A step of 10 visits all 21 sectors of a track before it repeats.
        take(next);
        return next;
    }

    void take(Sector sector) {
        char* entry = entry_of(sector.track);
        --entry[0];
        char& bits = entry[1 + sector.number / 8];
        bits = static_cast<char>(bits & ~(1 << sector.number % 8));
    }

    const std::string& bytes() const { return bytes_; }

private:
    /// The count of a track's free sectors, and then a bit for each.
    char* entry_of(int track) {
        return &bytes_[offset_of({directory_track, 0}) + 4 * static_cast<std::size_t>(track)];
    }

    std::string bytes_;
};

} // namespace

std::string disk_image(std::string_view name, std::string_view program) {
    constexpr Sector header{directory_track, 0};
    constexpr Sector directory{directory_track, 1};
    constexpr Sector first{directory_track - 1, 0};
    constexpr int closed_program = 0x82;
    Disk disk;
    disk.write_text(header, 0x90,
                    padded_name(name) + "\xA0\xA0"
                                        "01\xA0"
                                        "2A\xA0\xA0\xA0\xA0");

    int blocks = 1;
    Sector sector = first;
    disk.take(sector);
    for (; program.size() > payload; program.remove_prefix(payload), ++blocks) {
        const Sector next = disk.take_after(sector);
        disk.write(sector, 0, {next.track, next.number});
        disk.write_text(sector, 2, program.substr(0, payload));
        sector = next;
    }
    // The last sector has no track to lead to, and gives the place of its last byte.
    disk.write(sector, 0, {0, static_cast<int>(program.size()) + 1});
    disk.write_text(sector, 2, program);

    disk.write(directory, 0, {0, 0xFF, closed_program, first.track, first.number});
    disk.write_text(directory, 5, padded_name(name));
    disk.write(directory, 30, {blocks, blocks >> 8});
    return disk.bytes();
}

} // namespace curio::pocket
