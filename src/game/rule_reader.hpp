// The parts that definitions share. A name that is not defined is reported, and read as none.
#pragma once

#include "game/definitions.hpp"
#include "game/settings.hpp"

namespace curio::game {

class RuleReader {
public:
    using KindTest = bool (*)(dungeon::Kind);

    RuleReader(const Section& root, Problems& problems) : root_(root), problems_(problems) {}

    Problems& problems() const { return problems_; }

    /// `name` was written at `at`, and must be an entry of the top-level table `group`.
    std::string entry(const std::string& group, const std::string& name, const Section& at) const;
    std::string entry(const std::string& group, const Section& at) const {
        return entry(group, at.text(), at);
    }
    std::vector<std::string> entries(const std::string& group, const Section& list) const;

    /// `wanted` is for the message: "a shot".
    std::string thing(const std::string& name, const Section& at, KindTest suits,
                      const std::string& wanted) const;
    std::vector<std::string> things(const Section& list, KindTest suits,
                                    const std::string& wanted) const;
    std::string shot(const Section& at) const;
    /// A loot table all of whose things suit, or one such thing.
    std::string loot(const Section& at, KindTest suits, const std::string& wanted) const;

    std::string stat(const std::string& name, const Section& at) const;
    Stats stats(const Section& table) const;
    Attack attack(const Section& table) const;
    Effect effect(const Section& table) const;
    static Hooks hooks(const Section& table);
    static std::string title(const Section& entry);

private:
    const Section& root_;
    Problems& problems_;
};

template <dungeon::Kind wanted>
bool is(dungeon::Kind kind) {
    return kind == wanted;
}

} // namespace curio::game
