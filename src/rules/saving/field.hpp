// How a struct's fields are listed for saving. The lists themselves are in fields.hpp.
#pragma once

#include "rules/units.hpp"

#include <tuple>
#include <type_traits>

namespace curio::rules::saving {

/// Which of the game's definitions a name must be among.
enum class Refers : std::uint8_t { nothing, thing, status, upgrade, spell, level };

/// What a save may hold in a field. In a container, it applies to each element.
struct Allowed {
    /// Wide enough for a sum of stats, and narrow enough for a sum of these.
    std::int64_t least = -4 * std::int64_t{largest_number};
    std::int64_t most = 4 * std::int64_t{largest_number};
    Refers text = Refers::nothing;
    /// For the keys of a map.
    Refers key = Refers::nothing;
    bool may_be_empty = false;
};

template <typename Owner, typename Member>
struct Field {
    /// Stored in saves, so it can never change. Empty for a field that is not saved.
    std::string_view name;
    Member Owner::*member;
    Allowed allowed;
};

template <typename Owner, typename Member>
constexpr Field<Owner, Member> field(std::string_view name, Member Owner::*member,
                                     Allowed allowed = {}) {
    return {name, member, allowed};
}

/// An aggregate can be made from exactly these, in this order, with no room for one more.
template <typename Owner, typename... Members>
concept MadeOf = (requires { Owner{std::declval<Members>()...}; }) && (!requires {
                     Owner{std::declval<Members>()..., {}};
                 });

template <typename Owner, typename... Members>
constexpr auto every(Field<Owner, Members>... listed) {
    static_assert(MadeOf<Owner, Members...>,
                  "List every field of the struct in rules/saving/fields.hpp, in its order.");
    return std::tuple{listed...};
}

/// Specialised for each struct that is saved.
template <typename Struct>
inline constexpr std::nullptr_t fields = nullptr;

template <typename Struct>
concept Listed = !std::is_null_pointer_v<decltype(fields<Struct>)>;

/// Calls `visit(name, value, allowed)` for each field that is saved.
template <typename Struct, typename Visit>
void each_field(Struct& owner, Visit visit) {
    const auto visit_saved = [&](const auto& one) {
        if (!one.name.empty()) {
            visit(one.name, owner.*one.member, one.allowed);
        }
    };
    std::apply([&](const auto&... all) { (visit_saved(all), ...); },
               fields<std::remove_const_t<Struct>>);
}

} // namespace curio::rules::saving
