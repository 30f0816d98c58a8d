#include "export/pocket/draft.hpp"

#include <fmt/format.h>

namespace curio::pocket {

void Draft::set(const std::string& name, std::size_t index, int value) {
    const int at = static_cast<int>(index);
    Table& table = made.tables.try_emplace(name, Table{at, {}}).first->second;
    if (at < table.first) {
        table.bytes.insert(table.bytes.begin(), static_cast<std::size_t>(table.first - at), 0);
        table.first = at;
    }
    const auto offset = static_cast<std::size_t>(at - table.first);
    table.bytes.resize(std::max(table.bytes.size(), offset + 1));
    table.bytes[offset] = static_cast<Byte>(value);
}

void Draft::omit(const std::string& name, const std::string& reason) {
    if (std::ranges::count(made.omissions, name, &Omission::name) == 0) {
        made.omissions.push_back({name, reason});
    }
}

int Draft::checked(int value, int least, int most, const game::Section& where,
                   std::string_view what) {
    if (value < least || value > most) {
        problems.error(where.origin(),
                       fmt::format("{}: {} is {}, and the {} holds only {} to {}. Make it {}.",
                                   where.path(), what, value, machine.title, least, most,
                                   value < least ? "larger" : "smaller"));
    }
    return std::clamp(value, least, most);
}

std::optional<Byte> Draft::number_of(const std::string& name) const {
    const auto found = std::ranges::find_if(entries, [&](const Entry& entry) {
        return entry.definition != nullptr && entry.definition != &hero() && !entry.on &&
               entry.name == name;
    });
    return found == entries.end() ? std::nullopt
                                  : std::optional(static_cast<Byte>(found - entries.begin()));
}

std::string text_of(const std::vector<Omission>& omissions) {
    std::map<std::string, std::vector<std::string>> by_reason;
    for (const Omission& omission : omissions) {
        by_reason[omission.reason].push_back(omission.name);
    }
    std::string text = "Not carried:";
    for (const auto& [reason, names] : by_reason) {
        text += fmt::format("\n  {}: {}", fmt::join(names, ", "), reason);
    }
    return text;
}

Tables make_tables(const game::Game& game, const Machine& machine, const Features& features) {
    Draft draft{game, machine, features, game::Section(game::game_keys(), game.settings.get())};
#define SETTING(name) draft[#name] = 0;
#define TABLE(name)
#include "pocket/runtime/exported.h"
    draft["COLUMNS"] = machine.screen.width;
    draft["HAS_JOYSTICK"] = machine.joystick;
    draft["HAS_SOUND"] = draft.has(game::Feature::sound);
    draft["HAS_MESSAGES"] = draft.has(game::Feature::messages);
    draft["HAS_TITLE"] = draft.has(game::Feature::title);
    draft["HAS_HOOKS"] = !game.pocket->hooks.empty();
    for (const auto pass : {choose_stats, outline_levels, number_things, write_things, write_looks,
                            write_levels, write_texts, list_omissions}) {
        pass(draft);
    }
    // Whoever is about to mend the numbers should know what else will be missing.
    if (draft.problems.failed() && !draft.made.omissions.empty()) {
        draft.problems.error({"--target"}, text_of(draft.made.omissions));
    }
    draft.problems.throw_if_failed();
    return std::move(draft.made);
}

void require_room(const Tables& tables, const Machine& machine) {
    if (!tables.overfull.empty()) {
        throw Error({"--target"},
                    fmt::format("this game has too much for the {}: {}. Take some out.",
                                machine.title, tables.overfull));
    }
}

} // namespace curio::pocket
