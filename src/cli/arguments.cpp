#include "cli/command.hpp"

#include "base/problems.hpp"
#include "base/suggest.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace curio::cli {
namespace {

template <typename Parse>
auto parsed(const Arguments& arguments, const std::string& flag, const std::string& wanted,
            Parse parse) -> decltype(parse(std::string{})) {
    const auto text = arguments.text(flag);
    if (!text) {
        return std::nullopt;
    }
    if (const auto value = parse(*text)) {
        return value;
    }
    throw Error({flag}, fmt::format("\"{}\" is not {}", *text, wanted));
}

} // namespace

std::vector<std::string> Arguments::all(const std::string& flag) const {
    return has(flag) ? given.at(flag) : std::vector<std::string>{};
}

std::optional<std::string> Arguments::text(const std::string& flag) const {
    return has(flag) ? std::optional(given.at(flag).back()) : std::nullopt;
}

std::optional<int> Arguments::integer(const std::string& flag, int least, int most) const {
    return parsed(*this, flag, fmt::format("a whole number from {} to {}.", least, most),
                  [&](const std::string& text) {
                      const auto number = parse_int(text);
                      return number && *number >= least && *number <= most ? number : std::nullopt;
                  });
}

std::optional<std::uint64_t> Arguments::seed(const std::string& flag) const {
    return parsed(*this, flag, "a seed. Give a whole number, 0 or more.", parse_seed);
}

std::optional<Point> Arguments::point(const std::string& flag) const {
    return parsed(*this, flag, "a cell. Write X,Y, such as 4,2.",
                  [](const std::string& text) { return parse_point(text); });
}

std::optional<Size> Arguments::size(const std::string& flag) const {
    return parsed(*this, flag, "a size. Write WxH, such as 80x50.", [](const std::string& text) {
        const auto sides = parse_point(lower_case(text), 'x');
        return sides ? std::optional(Size{sides->x, sides->y}) : std::nullopt;
    });
}

std::optional<std::size_t> Arguments::choice(const std::string& flag,
                                             const std::vector<std::string>& choices) const {
    const std::string wanted = "a choice here." + suggest_or_list(text(flag).value_or(""), choices);
    return parsed(*this, flag, wanted, [&](const std::string& text) {
        const auto found = std::find(choices.begin(), choices.end(), text);
        const auto index = static_cast<std::size_t>(found - choices.begin());
        return found == choices.end() ? std::nullopt : std::optional(index);
    });
}

} // namespace curio::cli
