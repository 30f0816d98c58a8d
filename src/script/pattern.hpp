// Lua's patterns, matched a step at a time. Lua's own matcher can't be stopped, and can take years.
#pragma once

#include "script/sandbox.hpp"

#include <bitset>

namespace curio::script {

class Pattern {
public:
    /// Raises an error if it is malformed. Unless `may_anchor`, a leading ^ is only itself.
    Pattern(lua_State* lua, std::string_view pattern, bool may_anchor = true);

    struct Match {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    /// The first match that begins at `from` or later, and does not end at `last_end`.
    std::optional<Match> search(std::string_view text, std::size_t from,
                                std::size_t last_end = std::string_view::npos);
    bool anchored() const { return anchored_; }

    /// These are of the last match. With no captures, the whole match counts as the first.
    std::size_t captures() const { return captures_.size(); }
    void push_capture(std::size_t number, Match match) const;
    int push_captures(Match match) const;

private:
    enum class Kind : std::uint8_t {
        one,
        optional,
        greedy,
        lazy,
        open,
        close,
        again,
        balance,
        frontier,
        end
    };

    struct Item {
        Kind kind = Kind::one;
        std::bitset<256> set;
        std::size_t capture = 0;
        char opener = 0;
        char closer = 0;
    };

    struct Capture {
        Match span;
        bool position = false;
    };

    void read_item(std::string_view& rest, std::vector<std::size_t>& open);
    void read_capture(std::string_view& rest, std::vector<std::size_t>& open);
    std::bitset<256> read_set(std::string_view& rest) const;
    char take(std::string_view& rest) const;

    bool fits(const Item& item, std::size_t at) const;
    std::optional<std::size_t> match_from(std::size_t index, std::size_t at);
    std::optional<std::size_t> match_repeated(std::size_t index, std::size_t at);
    std::optional<std::size_t> match_fixed(const Item& item, std::size_t at);

    lua_State* lua_;
    bool anchored_ = false;
    std::vector<Item> items_;
    std::vector<Capture> captures_;
    std::string_view text_;
};

} // namespace curio::script
