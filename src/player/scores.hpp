// One game's best scores, in a file beside its saves.
#pragma once

#include <string>
#include <vector>

namespace curio::player {

struct HighScore {
    std::string name;
    int points = 0;
    bool won = false;
    int turns = 0;
    /// As text, since it may be too large for TOML.
    std::string seed;

    friend bool operator==(const HighScore&, const HighScore&) = default;
};

inline constexpr std::size_t most_scores = 10;

/// Best first; none if there is no file. Throws an Error if it is damaged, or from a newer Curio.
std::vector<HighScore> read_scores(const std::string& file);
/// Adds it, unless it is there already, and returns them all. If it throws, the file is as it was.
std::vector<HighScore> add_score(const std::string& file, const HighScore& score);

} // namespace curio::player
