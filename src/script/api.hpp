// The `curio` table: what a script can see of the game and do to it. Each function is a promise,
// made in docs/lua.md and in the annotations that `curio new` writes.
#pragma once

#include "base/suggest.hpp"
#include "rules/play.hpp"
#include "script/sandbox.hpp"

#include <fmt/core.h>

namespace curio::script {

/// Each adds its functions to the table on top of the stack.
void add_looking(lua_State* lua);
void add_acting(lua_State* lua);
/// Adds print and math.random as well.
void add_story(lua_State* lua);

/// With U+FFFD for each malformed byte, as a script's strings may hold anything.
std::string as_utf8(std::string_view bytes);

/// One call of the API: its arguments, counted from 1, and its results. Each reader raises an error
/// that names the function if the argument is not what it should be.
class Request {
public:
    Request(lua_State* lua, std::int64_t steps);

    lua_State* const lua;
    rules::Play& play;
    rules::Floor& floor;

    [[noreturn]] void refuse(const std::string& why) const;
    /// Adds the closest of the `known` names.
    [[noreturn]] void refuse_name(std::string_view what, const std::string& name,
                                  const std::vector<std::string>& known) const;

    bool given(int index) const { return !lua_isnoneornil(lua, index); }
    double number(int index, std::string_view what, int least, int most) const;
    int whole(int index, std::string_view what, int least = 0,
              int most = rules::largest_number) const;
    std::string text(int index, std::string_view what) const;
    /// One of the game's definitions, by its name.
    template <typename Definition>
    const auto& named(int index, std::string_view what,
                      const std::map<std::string, Definition>& known) const {
        const std::string name = text(index, fmt::format("the {}'s name", what));
        const auto found = known.find(name);
        if (found == known.end()) {
            refuse_name(what, name, keys_of(known));
        }
        return *found;
    }

    /// no_entity if it is not on this level. It may be gone, and waiting to be swept away.
    rules::Entity thing(int index) const;
    /// no_entity if it is gone as well.
    rules::Entity present(int index) const;
    /// An id or {x, y}, in 1/256 cell. Nothing for a thing that is not on this level.
    std::optional<Point> place(int index) const;
    /// A direction's name, or the way from `from` to a place. Forward if it is left out.
    std::optional<Point> way(int index, rules::Entity from) const;

    /// These push a result, and return 1.
    int truth(bool value) const;
    int integer(std::int64_t value) const;
    /// nil for no_entity.
    int id(rules::Entity entity) const;

private:
    [[noreturn]] void refuse_value(int index, std::string_view what, std::string_view wanted) const;
};

inline constexpr std::int64_t steps_to_look = 10;
inline constexpr std::int64_t steps_to_act = 100;

/// A function of the API as Lua calls it.
template <int (*Function)(const Request&), std::int64_t Steps = steps_to_act>
int served(lua_State* lua) {
    return Function(Request(lua, Steps));
}

} // namespace curio::script
