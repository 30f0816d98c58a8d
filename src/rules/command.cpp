#include "rules/command.hpp"

#include "base/problems.hpp"
#include "base/suggest.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace curio::rules {

std::vector<Repeated> parse_commands(std::string_view text, const std::string& origin) {
    constexpr int most_repeats = 1000000;
    std::vector<Repeated> commands;
    for (std::string_view word : words(text)) {
        const std::size_t star = word.find('*');
        const std::string_view name = word.substr(0, star);
        const auto* verb = std::find(verb_names.begin(), verb_names.end(), name);
        const auto count = star == word.npos ? 1 : parse_int(word.substr(star + 1));
        if (verb == verb_names.end()) {
            throw Error({origin},
                        fmt::format("no command \"{}\" (word {}).{}", name, commands.size() + 1,
                                    suggest_or_list(name, strings_of(verb_names))));
        }
        if (!count || *count < 0 || *count > most_repeats) {
            throw Error({origin}, fmt::format("\"{}\" needs a count from 0 to {}, such as {}*3.",
                                              word, most_repeats, name));
        }
        commands.push_back({{static_cast<Verb>(verb - verb_names.begin())}, *count});
    }
    return commands;
}

} // namespace curio::rules
