#include "script/pattern.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace curio::script {
namespace {

using Set = std::bitset<256>;

/// The matcher recurses once for each item that repeats.
constexpr std::size_t most_items = 1000;
constexpr std::size_t most_captures = 32;

std::size_t byte_of(char c) {
    return static_cast<unsigned char>(c);
}

/// Empty if `last` comes before `first`.
Set range(char first, char last) {
    return ~Set() << byte_of(first) & ~Set() >> (255 - byte_of(last));
}

/// What % and this character stand for, in ASCII whatever the locale.
Set escaped(char c) {
    static const Set digits = range('0', '9');
    static const Set letters = range('a', 'z') | range('A', 'Z');
    static const std::array classes{letters,
                                    range(0, 31) | range(127, 127),
                                    digits,
                                    range('!', '~'),
                                    range('a', 'z'),
                                    range('!', '~') & ~letters & ~digits,
                                    range('\t', '\r') | range(' ', ' '),
                                    range('A', 'Z'),
                                    letters | digits,
                                    digits | range('a', 'f') | range('A', 'F')};
    const std::size_t found = std::string_view("acdglpsuwxACDGLPSUWX").find(c);
    if (found == std::string_view::npos) {
        return range(c, c);
    }
    return found < classes.size() ? classes[found] : ~classes[found - classes.size()];
}

bool skip(std::string_view& rest, std::string_view prefix) {
    const bool there = rest.starts_with(prefix);
    rest.remove_prefix(there ? prefix.size() : 0);
    return there;
}

} // namespace

Pattern::Pattern(lua_State* lua, std::string_view pattern, bool may_anchor) : lua_(lua) {
    spend(lua, std::ssize(pattern));
    anchored_ = may_anchor && skip(pattern, "^");
    std::vector<std::size_t> open;
    while (!pattern.empty()) {
        read_item(pattern, open);
        if (items_.size() > most_items || captures_.size() > most_captures) {
            fail(lua, "the pattern is too long, or has too many captures.");
        }
    }
    if (!open.empty()) {
        fail(lua, "malformed pattern: a ( is never closed.");
    }
}

char Pattern::take(std::string_view& rest) const {
    if (rest.empty()) {
        fail(lua_, "malformed pattern: it ends within a % or a [.");
    }
    const char c = rest.front();
    rest.remove_prefix(1);
    return c;
}

Set Pattern::read_set(std::string_view& rest) const {
    const char first = take(rest);
    if (first != '[') {
        return first == '%' ? escaped(take(rest)) : first == '.' ? ~Set() : range(first, first);
    }
    const bool negated = skip(rest, "^");
    Set set;
    do {
        const char c = take(rest);
        if (c == '%') {
            set |= escaped(take(rest));
        } else {
            set |= range(c, !rest.starts_with("-]") && skip(rest, "-") ? take(rest) : c);
        }
    } while (!skip(rest, "]"));
    return negated ? ~set : set;
}

void Pattern::read_capture(std::string_view& rest, std::vector<std::size_t>& open) {
    if (take(rest) == '(') {
        open.push_back(captures_.size());
        items_.push_back({.kind = Kind::open, .capture = open.back()});
        captures_.push_back({.position = rest.starts_with(')')});
    } else if (open.empty()) {
        fail(lua_, "malformed pattern: a ) closes nothing.");
    } else {
        items_.push_back({.kind = Kind::close, .capture = open.back()});
        open.pop_back();
    }
}

void Pattern::read_item(std::string_view& rest, std::vector<std::size_t>& open) {
    if (rest[0] == '(' || rest[0] == ')') {
        read_capture(rest, open);
    } else if (rest.size() == 1 && skip(rest, "$")) {
        items_.push_back({Kind::end});
    } else if (skip(rest, "%b")) {
        items_.push_back({.kind = Kind::balance, .opener = take(rest), .closer = take(rest)});
    } else if (skip(rest, "%f")) {
        if (!rest.starts_with('[')) {
            fail(lua_, "malformed pattern: %f needs a [set] after it.");
        }
        items_.push_back({Kind::frontier, read_set(rest)});
    } else if (rest.size() > 1 && rest[0] == '%' && rest[1] >= '0' && rest[1] <= '9') {
        const auto capture = static_cast<std::size_t>(rest[1] - '1');
        if (capture >= captures_.size() || std::count(open.begin(), open.end(), capture) > 0) {
            fail(lua_, fmt::format("malformed pattern: there is no capture %{} yet.", rest[1]));
        }
        items_.push_back({.kind = Kind::again, .capture = capture});
        rest.remove_prefix(2);
    } else {
        const Set set = read_set(rest);
        if (skip(rest, "+")) {
            items_.insert(items_.end(), {{Kind::one, set}, {Kind::greedy, set}});
        } else if (skip(rest, "*")) {
            items_.push_back({Kind::greedy, set});
        } else if (skip(rest, "-")) {
            items_.push_back({Kind::lazy, set});
        } else {
            items_.push_back({skip(rest, "?") ? Kind::optional : Kind::one, set});
        }
    }
}

bool Pattern::fits(const Item& item, std::size_t at) const {
    spend(lua_, 1);
    return at < text_.size() && item.set[byte_of(text_[at])];
}

/// Where an item that can match in only one way ends.
std::optional<std::size_t> Pattern::match_fixed(const Item& item, std::size_t at) {
    const auto end_if = [](bool matches, std::size_t end) {
        return matches ? std::optional(end) : std::nullopt;
    };
    switch (item.kind) {
    case Kind::open:
        return captures_[item.capture].span.begin = at;
    case Kind::close:
        return captures_[item.capture].span.end = at;
    case Kind::again: {
        const auto& [span, position] = captures_[item.capture];
        const std::string_view before = text_.substr(span.begin, span.end - span.begin);
        spend(lua_, static_cast<std::int64_t>(before.size() / bytes_a_step));
        return end_if(!position && text_.substr(at).starts_with(before), at + before.size());
    }
    case Kind::balance: {
        if (!text_.substr(at).starts_with(item.opener)) {
            return std::nullopt;
        }
        int depth = 1;
        while (depth > 0 && ++at < text_.size()) {
            spend(lua_, 1);
            depth += text_[at] == item.closer ? -1 : static_cast<int>(text_[at] == item.opener);
        }
        return end_if(depth == 0, at + 1);
    }
    case Kind::frontier:
        return end_if(!item.set[at == 0 ? 0 : byte_of(text_[at - 1])] &&
                          item.set[at == text_.size() ? 0 : byte_of(text_[at])],
                      at);
    case Kind::end:
        return end_if(at == text_.size(), at);
    default:
        return end_if(fits(item, at), at + 1);
    }
}

/// Where the whole match ends, trying each number of repeats in the item's order.
std::optional<std::size_t> Pattern::match_repeated(std::size_t index, std::size_t at) {
    const Item& item = items_[index];
    std::size_t count = 0;
    while ((item.kind == Kind::greedy || (item.kind == Kind::optional && count == 0)) &&
           fits(item, at + count)) {
        ++count;
    }
    for (;;) {
        const std::optional<std::size_t> end = match_from(index + 1, at + count);
        if (end || (item.kind == Kind::lazy ? !fits(item, at + count++) : count-- == 0)) {
            return end;
        }
    }
}

std::optional<std::size_t> Pattern::match_from(std::size_t index, std::size_t at) {
    for (; index < items_.size(); ++index) {
        spend(lua_, 1);
        const Kind kind = items_[index].kind;
        if (kind == Kind::optional || kind == Kind::greedy || kind == Kind::lazy) {
            return match_repeated(index, at);
        }
        const std::optional<std::size_t> end = match_fixed(items_[index], at);
        if (!end) {
            return std::nullopt;
        }
        at = *end;
    }
    return at;
}

std::optional<Pattern::Match> Pattern::search(std::string_view text, std::size_t from,
                                              std::size_t last_end) {
    text_ = text;
    for (std::size_t at = from; at <= text.size() && (at == from || !anchored_); ++at) {
        spend(lua_, 1);
        if (const auto end = match_from(0, at); end && *end != last_end) {
            return Match{at, *end};
        }
    }
    return std::nullopt;
}

void Pattern::push_capture(std::size_t number, Match match) const {
    const auto [span, position] = captures_.empty() ? Capture{match} : captures_[number];
    if (position) {
        lua_pushinteger(lua_, static_cast<lua_Integer>(span.begin) + 1);
    } else {
        push_text(lua_, text_.substr(span.begin, span.end - span.begin));
    }
}

int Pattern::push_captures(Match match) const {
    const std::size_t count = std::max<std::size_t>(1, captures_.size());
    luaL_checkstack(lua_, static_cast<int>(count), nullptr);
    for (std::size_t number = 0; number < count; ++number) {
        push_capture(number, match);
    }
    return static_cast<int>(count);
}

} // namespace curio::script
