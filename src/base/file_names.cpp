#include "base/file_names.hpp"

#include "base/disk.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace curio {
namespace {

/// macOS stores a letter and its accent apart, and most keyboards type them as one.
std::u32string accents_apart(std::string_view name) {
    struct Accent {
        char32_t mark;
        std::u32string_view joined;
        std::u32string_view letters;
    };
    static constexpr Accent accents[] = {{0x300, U"ÀÈÌÒÙàèìòù", U"AEIOUaeiou"},
                                         {0x301, U"ÁÉÍÓÚÝĆŃŚŹáéíóúýćńśź", U"AEIOUYCNSZaeiouycnsz"},
                                         {0x302, U"ÂÊÎÔÛâêîôû", U"AEIOUaeiou"},
                                         {0x303, U"ÃÑÕãñõ", U"ANOano"},
                                         {0x308, U"ÄËÏÖÜäëïöüÿ", U"AEIOUaeiouy"},
                                         {0x30a, U"ÅŮåů", U"AUau"},
                                         {0x30c, U"ČĎĚŇŘŠŤŽčďěňřšťž", U"CDENRSTZcdenrstz"},
                                         {0x327, U"ÇŞçş", U"CScs"}};
    std::u32string apart;
    for (char32_t code : code_points(name)) {
        apart += code;
        for (const Accent& accent : accents) {
            if (const std::size_t at = accent.joined.find(code); at != accent.joined.npos) {
                apart.back() = accent.letters[at];
                apart += accent.mark;
            }
        }
    }
    return apart;
}

/// Each part of the path, with its accents as the files have them.
std::string respelled(const Files& files, const std::string& name) {
    std::filesystem::path path = path_from(name).root_path();
    for (const std::filesystem::path& part : path_from(name).relative_path()) {
        const std::u32string wanted = accents_apart(text_of(part));
        const std::vector<std::string> entries = files.list(text_of(path));
        const auto same = std::ranges::find(entries, wanted, accents_apart);
        path /= same == entries.end() ? part : path_from(*same);
    }
    return text_of(path);
}

} // namespace

bool is_absolute(std::string_view path) {
    return path.starts_with('/') || path.starts_with('\\') ||
           (path.size() > 2 && path[1] == ':' && (path[2] == '/' || path[2] == '\\'));
}

void refuse_outside(const std::string& name) {
    throw Error(fmt::format(
        "\"{}\" is outside the game's folder. Copy it into the folder, and name it from there.",
        name));
}

std::string existing_name(const Files& files, const std::string& folder, const std::string& typed,
                          const std::string& purpose, const Origin& origin) {
    constexpr std::size_t longest_path = 1024;
    if (typed.size() > longest_path || typed.find('\0') != typed.npos) {
        throw Error(origin,
                    fmt::format("the path for {} is none that a disk could hold.", purpose));
    }
    std::string fault;
    try {
        std::string name = joined(folder, typed);
        if (files.find(name) != Files::Entry::missing) {
            return name;
        }
        if (code_points(name).size() != name.size()) {
            name = respelled(files, name);
        }
        if (files.find(name) != Files::Entry::missing) {
            return name;
        }
        fault = fmt::format("no file \"{}\" for {}.{}", typed, purpose, suggest_file(files, name));
    } catch (const Error& out_of_bounds) {
        fault = out_of_bounds.what();
    }
    throw Error(origin, fault);
}

std::optional<std::string> file_beside(const Files& files, const std::string& name,
                                       const std::string& ending, Problems& problems) {
    const std::string usual = with_ending(name, ending);
    if (files.has_file(usual)) {
        return usual;
    }
    const std::string wanted = text_of(path_from(usual).filename());
    for (const std::string& entry : files.list(folder_of(name))) {
        if (lower_case(entry) != lower_case(wanted)) {
            continue;
        }
        const std::string found = joined(folder_of(name), entry);
        if (with_ending(entry, ending) == wanted) {
            return found;
        }
        problems.warn({files.shown(found)},
                      fmt::format("this file is not read, since the case of its name differs from "
                                  "\"{}\". Rename it to that.",
                                  wanted));
    }
    return std::nullopt;
}

} // namespace curio
