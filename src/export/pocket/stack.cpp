// A function is taken to hold all that it ever pushes, all at once, through every call it makes.
#include "export/pocket/stack.hpp"

#include "base/problems.hpp"
#include "base/text.hpp"
#include "export/pocket/machine.hpp"

#include <fmt/core.h>

#include <map>

namespace curio::pocket {
namespace {

/// The processor's own stack is one page. A call takes two bytes of it, cc65's code a few more, and
/// BASIC and the KERNAL's interrupt have their share.
constexpr int most_calls = 32;

/// None of them calls back into C, or takes more than this beyond its arguments.
constexpr std::string_view small_library_functions =
    "_abs _memchr _memcmp _memcpy _memmove _memset _strchr _strcmp _strcpy _strlen";
constexpr int library_stack = 8;

struct Function {
    std::string file;
    int pushed = 0;
    std::vector<std::string> calls;
    /// Why it has no bound, or "".
    std::string fault;
};

struct Depth {
    int bytes = 0;
    int calls = 0;
};

/// What one of cc65's helpers adds to the stack. `y` is the last constant loaded into Y.
int pushed_by(std::string_view helper, int y) {
    if (helper == "subysp") {
        return y;
    }
    if (helper.starts_with("decsp")) {
        return parse_int(helper.substr(5)).value_or(8);
    }
    if (helper == "pusha" || helper.starts_with("pushb") || helper.starts_with("pushc") ||
        helper == "pushaysp" || helper == "pusha0sp" || helper == "enter") {
        return 1;
    }
    if (helper == "pusheax" || helper == "push0ax" || helper.starts_with("pushl")) {
        return 4;
    }
    // These widen the word on top of the stack.
    return helper.starts_with("push") || helper == "toslong" || helper == "tosulong" ? 2 : 0;
}

class Program {
public:
    explicit Program(const std::vector<Compiled>& files) {
        for (const Compiled& file : files) {
            read(file);
        }
    }

    int deepest() {
        int bytes = 0;
        for (const char* entry : {"_start_up", "_take_key", "_idle"}) {
            const Depth depth = depth_of(entry, {});
            if (depth.calls > most_calls) {
                throw Error({"pocket.hooks"},
                            fmt::format("calls nest {} deep, and the 6502 has room for {}. Merge "
                                        "some functions.",
                                        depth.calls, most_calls));
            }
            bytes = std::max(bytes, depth.bytes);
        }
        return bytes;
    }

private:
    void read(const Compiled& file) {
        Function* function = nullptr;
        int y = 255;
        for (const std::string_view line : split(file.assembly, '\n')) {
            std::vector<std::string_view> parts = words(line);
            if (parts.size() >= 2 && parts[0] == ".export") {
                exports_[std::string(parts[1])] = file.file;
            } else if (parts.size() >= 2 && parts[0] == ".proc") {
                const std::string name(parts[1].substr(0, parts[1].size() - 1));
                function = &(functions_[{file.file, name}] = {file.file});
            }
            if (!parts.empty() && parts[0].ends_with(':')) {
                parts.erase(parts.begin());
                y = 255;
            }
            if (function == nullptr || parts.size() < 2) {
                continue;
            }
            const std::string_view operation = parts[0];
            const std::string_view operand = parts[1];
            if (operation == "ldy") {
                y = operand.starts_with("#$") ? parse_int(operand.substr(2), 16).value_or(255)
                                              : 255;
            } else if (operation == "jsr" || operation == "jmp") {
                note_call(*function, operand, y);
            } else if ((operation == "sta" || operation == "dec") && operand.starts_with("sp") &&
                       (operand == "sp" || operand == "sp+1")) {
                function->fault = "has too many variables on the stack. Make them static";
            }
        }
    }

    static void note_call(Function& function, std::string_view target, int y) {
        if (target == "callax" || target == "jmpvec" || target.starts_with('(')) {
            function.fault = "calls through a pointer, so its stack can't be measured. Call each "
                             "function by its name";
        } else if (target.starts_with('_')) {
            function.calls.emplace_back(target);
        } else {
            function.pushed += pushed_by(target, y);
        }
    }

    [[noreturn]] static void refuse(const std::string& file, const std::string& name,
                                    const std::string& why) {
        throw Error({file}, fmt::format("{}() {}.", name.substr(1), why));
    }

    /// Of the function that `name` means in `from`.
    Depth depth_of(const std::string& name, const std::string& from) {
        const auto exported = exports_.find(name);
        const std::pair key{functions_.contains({from, name}) || exported == exports_.end()
                                ? from
                                : exported->second,
                            name};
        const auto found = functions_.find(key);
        if (found == functions_.end()) {
            return depth_outside(name, from);
        }
        const Function& function = found->second;
        if (!function.fault.empty()) {
            refuse(function.file, name, function.fault);
        }
        const auto [known, is_new] = depths_.try_emplace(key);
        if (!is_new && !known->second) {
            refuse(function.file, name, "can call itself, so its stack has no limit. Use a loop");
        }
        if (is_new) {
            Depth deepest;
            for (const std::string& callee : function.calls) {
                const Depth depth = depth_of(callee, function.file);
                deepest = {std::max(deepest.bytes, depth.bytes),
                           std::max(deepest.calls, depth.calls)};
            }
            known->second = {deepest.bytes + function.pushed, deepest.calls + 1};
        }
        return known->second.value_or(Depth{});
    }

    /// The runtime's assembly uses no C stack, and nor does a hook that is not there.
    static Depth depth_outside(const std::string& name, const std::string& from) {
        if (std::ranges::count(words(small_library_functions), name) > 0) {
            return {library_stack, 3};
        }
        if (runtime_file("runtime/pocket.h").find(" " + name.substr(1) + "(") ==
            std::string_view::npos) {
            refuse(from, name,
                   "is not known to fit the stack. Use the functions of pocket.h, or "
                   "the mem and str functions of string.h");
        }
        return {0, 3};
    }

    /// By file and name, since a static function's name is its file's alone.
    std::map<std::pair<std::string, std::string>, Function> functions_;
    std::map<std::string, std::string> exports_;
    /// Empty while a function is being measured.
    std::map<std::pair<std::string, std::string>, std::optional<Depth>> depths_;
};

} // namespace

int deepest_stack(const std::vector<Compiled>& files) {
    return Program(files).deepest();
}

} // namespace curio::pocket
