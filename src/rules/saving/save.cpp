#include "rules/saving/save.hpp"

#include "base/disk.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "rules/saving/json.hpp"

#include <fmt/core.h>

namespace curio::rules {
namespace {

/// Raised only when a field changes its meaning or goes. A new field needs no new version.
constexpr int version = 1;
constexpr std::string_view magic = "curio-save ";
constexpr const char* previous_ending = ".previous";

std::string header_for(std::string_view json, int its_version) {
    return fmt::format("{}{} {} {}\n", magic, its_version, json.size(), Hash().add(json).hex());
}

struct Unsealed {
    int version = 0;
    std::string_view json;
    /// Empty if the save is whole.
    std::string damage;
};

Unsealed unsealed(std::string_view bytes) {
    const std::size_t line_end = bytes.find('\n');
    const auto parts = words(bytes.substr(0, std::min<std::size_t>(line_end, 100)));
    Unsealed save{parts.size() > 1 ? parse_int(parts[1]).value_or(0) : 0,
                  line_end == bytes.npos ? "" : bytes.substr(line_end + 1)};
    if (!magic.starts_with(bytes.substr(0, magic.size()))) {
        return {.damage = "this is not a Curio save, or its start is damaged."};
    }
    if (line_end == bytes.npos || (parts.size() > 2 && parse_seed(parts[2]) > save.json.size())) {
        save.damage = "this save is damaged: it is cut short.";
    } else if (save.version < 1 || !bytes.starts_with(header_for(save.json, save.version))) {
        save.damage = "this save is damaged: it does not match its checksum.";
    }
    return save;
}

std::string read_if_there(const std::string& file) {
    std::error_code code;
    const auto path = path_from(file);
    return std::filesystem::is_regular_file(path, code) ? read_file(path) : "";
}

} // namespace

std::string sealed_save(std::string_view json) {
    return header_for(json, version).append(json);
}

std::string write_save(const Playthrough& played) {
    return sealed_save(saving::write_json(played));
}

Playthrough read_save(std::string_view bytes, const std::string& file,
                      std::shared_ptr<const game::Game> game, std::unique_ptr<Scripts> scripts) {
    const Unsealed save = unsealed(bytes);
    if (save.version > version) {
        throw Error({file}, fmt::format("this save is version {}, and this Curio reads up to {}. "
                                        "Use a newer Curio.",
                                        save.version, version));
    }
    if (!save.damage.empty()) {
        throw Error({file}, save.damage + " Load another.");
    }
    return saving::read_json(save.json, file, std::move(game), std::move(scripts));
}

void save_to_disk(const Playthrough& played, const std::string& file) {
    const std::string bytes = write_save(played);
    // A copy, since after a rename there would be a moment with no save under this name.
    const std::string before = read_if_there(file);
    if (const Unsealed old = unsealed(before); old.damage.empty() || old.version > version) {
        write_file(path_from(file + previous_ending), before);
    }
    write_file(path_from(file), bytes);
}

std::optional<std::string> previous_save(const std::string& file,
                                         const std::shared_ptr<const game::Game>& game) {
    const std::string previous = file + previous_ending;
    const bool loads =
        Problems().attempt([&] { read_save(read_if_there(previous), previous, game, nullptr); });
    return loads ? std::optional(previous) : std::nullopt;
}

} // namespace curio::rules
