// The pocket game on the desktop: the runtime's own C, fed the tables that the 6502 would have.
#pragma once

#include "art/cells.hpp"
#include "check/game_check.hpp"
#include "export/pocket/tables.hpp"

namespace curio::pocket {

/// The runtime's variables are global, so only the newest of these may be used.
class Native {
public:
    Native(const Machine& machine, Tables tables);
    Native(const Native&) = delete;
    Native& operator=(const Native&) = delete;

    void start(std::uint16_t seed);
    /// A PETSCII code.
    void press(Byte key);
    /// Lets this many of the runtime's idle ticks pass, each about 4 ms.
    void idle(int ticks);

    Byte code_at(Point at) const;
    /// An index into the machine's palette.
    Byte ink_at(Point at) const;
    Bitmap dots_of(Byte code) const;
    /// As the machine shows it, at eight pixels to a character.
    art::Image picture() const;
    art::Cells cells() const;

    /// The first `count` levels of a seed, with the map's top row as row 0. Any thread may call it.
    std::vector<dungeon::Level> levels(std::uint16_t seed, std::size_t count) const;

    const Tables& tables() const { return tables_; }

private:
    dungeon::Level level_now() const;

    const Machine& machine_;
    Tables tables_;
    /// Each table from index 0, to the most that a byte can index.
    std::map<std::string, Bytes> memory_;
};

/// The tables that export would write. With no cc65 to say what fits, they hold all that may.
Tables tables_as_exported(const game::Game& game, const Machine& machine);

/// As check::check_game, for the levels of the pocket game. Its seeds are 16 bits.
void check_levels(const game::Game& game, const Native& native, const check::CheckOptions& options,
                  const check::Report& report);

} // namespace curio::pocket
