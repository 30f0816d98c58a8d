// A Lua state with limits on memory and steps, whose errors name a script's file and line.
// Lua must be built as C++, so that its errors unwind the frames that they pass.
#pragma once

#include "base/problems.hpp"

#include <lauxlib.h>
#include <lua.h>

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace curio::rules {
class Play;
}

namespace curio::script {

inline constexpr std::size_t most_memory = std::size_t{64} << 20;
inline constexpr std::int64_t steps_a_call = 1'000'000;
inline constexpr std::int64_t steps_to_load = 10'000'000;
/// A library function takes a step for each so many bytes that it works through.
inline constexpr std::size_t bytes_a_step = 16;

class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

    /// Runs `work` with an empty stack, and returns the error that stopped it. The error's origin
    /// is empty if no script was running at the time.
    std::optional<Problem> attempt(std::int64_t steps, const std::function<void(lua_State*)>& work);

    /// Within attempt(): pushes the text as a function.
    void compile(const std::string& file, std::string_view text);
    /// Where the Lua function at `index` begins.
    Origin origin_of(int index) const;
    /// Call once the scripts have loaded: each later attempt() starts from here.
    void settle();

    /// Raises an error once the steps have run out.
    void spend(std::int64_t steps);

    /// Null while the scripts load.
    rules::Play* play = nullptr;

private:
    static void* allocate(void* self, void* block, std::size_t old_size, std::size_t size);
    static void count_steps(lua_State* lua, lua_Debug* where);
    Problem problem_from(std::string_view message) const;

    lua_State* lua_ = nullptr;
    std::vector<std::string> files_;
    std::size_t memory_ = 0;
    std::int64_t steps_given_ = 0;
    std::int64_t steps_left_ = 0;
    std::size_t longest_string_ = 0;
    std::size_t longest_at_load_ = 0;
};

/// Raises a Lua error, which takes the line of the script that is running.
[[noreturn]] void fail(lua_State* lua, const std::string& message);

inline void spend(lua_State* lua, std::int64_t steps) {
    Sandbox::of(lua).spend(steps);
}

/// The argument, which must be a string or a number.
std::string_view text_at(lua_State* lua, int index);
void push_text(lua_State* lua, std::string_view text);

/// Puts each into the table on top of the stack.
void add_functions(lua_State* lua, std::initializer_list<luaL_Reg> functions);

} // namespace curio::script
