#include "game/import_strangers.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

/// Past this many of a sort, nobody reads on.
constexpr std::size_t most_listed = 50;

/// As TOML would have it, which also keeps control characters from the terminal.
std::string in_quotes(const std::string& name) {
    std::string text = "\"";
    for (char c : name) {
        const auto code = static_cast<unsigned char>(c);
        text += code < ' ' || code == 0x7f ? fmt::format("\\u{:04x}", code)
                : c == '"' || c == '\\'    ? std::string{'\\', c}
                                           : std::string{c};
    }
    return text + '"';
}

std::string toml_key(const std::string& name) {
    const bool bare =
        lower_case(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == name.npos;
    return bare && !name.empty() ? name : in_quotes(name);
}

/// "0-3,7"
std::string as_ranges(const std::set<std::uint32_t>& ids) {
    std::string text;
    std::size_t ranges = 0;
    for (auto id = ids.begin(); id != ids.end() && ranges < most_listed; ++ranges) {
        const std::uint32_t first = *id;
        std::uint32_t last = first;
        while (++id != ids.end() && *id == last + 1) {
            ++last;
        }
        text += fmt::format("{}{}", text.empty() ? "" : ",", first);
        text += last > first ? fmt::format("-{}", last) : "";
    }
    return text;
}

} // namespace

void Strangers::add_name(const std::string& name, const Sighting& where, const char* outcome) {
    if (names_.size() < most_listed) {
        names_.try_emplace(name, Remark{where, outcome});
    }
}

void Strangers::add_tile(const std::string& layer, const std::string& tileset, std::uint32_t id,
                         const Sighting& where) {
    if (tiles_.size() < most_listed) {
        tiles_.try_emplace({layer, tileset}, Tiles{where}).first->second.ids.insert(id);
    }
}

void Strangers::add_property(const std::string& name, const std::string& owner,
                             const Sighting& where) {
    if (properties_.size() < most_listed) {
        properties_.try_emplace(name, Remark{where, owner});
    }
}

void Strangers::report(const Vocabulary& vocabulary, Problems& problems) const {
    for (const auto& [name, remark] : names_) {
        problems.warn(remark.where.origin,
                      fmt::format("{}, first at {}, has no meaning yet, and {}. Under "
                                  "[import.names] in game.toml, add: {} = \"{}\" (or \"wall\", "
                                  "\"floor\" or a thing).",
                                  in_quotes(name), remark.where.cell, remark.detail, toml_key(name),
                                  vocabulary.likely(name, "nothing")));
    }
    for (const auto& [place, tiles] : tiles_) {
        const auto& [layer, tileset] = place;
        problems.warn(tiles.where.origin,
                      fmt::format("tiles of layer {}, first at {}, have no meaning yet, and "
                                  "count as floor. Under [import.names] in game.toml, add: {} = "
                                  "\"wall\" (or \"floor\", \"nothing\" or a thing; {} = \"wall\" "
                                  "is for the whole layer).",
                                  in_quotes(layer), tiles.where.cell,
                                  toml_key(tileset + ":" + as_ranges(tiles.ids)), toml_key(layer)));
    }
    for (const auto& [name, remark] : properties_) {
        problems.warn(remark.where.origin,
                      fmt::format("the property {} has no meaning for the {} at {}, and is left "
                                  "out. Under [import.properties] in game.toml, add: {} = "
                                  "\"nothing\" (or \"text\", \"to\", \"wires\", \"holds\"…).",
                                  in_quotes(name), remark.detail, remark.where.cell,
                                  toml_key(name)));
    }
}

} // namespace curio::game
