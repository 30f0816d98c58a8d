#include "game/splice.hpp"

#include "base/disk.hpp"
#include "base/text.hpp"
#include "game/settings.hpp"

#include <fmt/format.h>

#include <span>

namespace curio::game {
namespace {

using Path = std::span<const std::string>;

std::string quoted(const std::string& text) {
    std::string toml = "\"";
    for (const char32_t code : code_points(text)) {
        toml += code == '"' || code == '\\'  ? "\\" + to_utf8(code)
                : code == '\n'               ? "\\n"
                : code < ' ' || code == 0x7f ? fmt::format("\\u{:04x}", std::uint32_t{code})
                                             : to_utf8(code);
    }
    return toml + '"';
}

std::string dotted(Path path) {
    std::string key;
    for (const std::string& name : path) {
        key += (key.empty() ? "" : ".") + toml_key(name);
    }
    return key;
}

/// One state of the text, parsed.
class Draft {
public:
    Draft(std::string text, const std::string& file, const Key& schema) : text_(std::move(text)) {
        const auto files = std::make_shared<MemoryFiles>();
        files->contents[file] = text_;
        // A key that is wrong elsewhere in the file is no reason to refuse this edit.
        Problems ignored;
        root_ = read_settings(schema, files, file, Layer::game, ignored);
    }

    const std::string& text() const { return text_; }

    const Setting* find(Path path) const {
        const Setting* setting = &root_;
        for (const std::string& name : path) {
            setting = setting != nullptr ? setting->find(name) : nullptr;
        }
        return setting;
    }

    /// TOML has many ways to write a table. These are the texts that might do, best first.
    std::vector<std::string> ways_to_make(const Edit& edit) const {
        const Path path = edit.path;
        const Setting* old = find(path);
        if (!edit.value) {
            return old != nullptr ? ways_to_remove(*old) : std::vector{text_};
        }
        const std::string value = toml_of(*edit.value);
        if (old != nullptr) {
            return {replaced(offset(old->origin), offset(old->end), value)};
        }
        const std::string appended =
            fmt::format("{}{}\n[{}]\n{} = {}\n", text_, text_.ends_with('\n') ? "" : "\n",
                        dotted(path.first(path.size() - 1)), toml_key(path.back()), value);
        std::vector<std::string> ways;
        for (std::size_t depth = path.size(); depth-- > 0;) {
            if (const Setting* table = find(path.first(depth))) {
                ways.push_back(joined_to(*table, dotted(path.subspan(depth)) + " = " + value));
            }
        }
        // A heading of its own reads better than a dotted key at the top.
        ways.insert(ways.end() - 1, appended);
        return ways;
    }

private:
    /// Columns count characters, not bytes.
    std::size_t offset(const Origin& origin) const {
        std::size_t at = 0;
        for (int line = 1; line < origin.line; ++line) {
            at = line_after(at);
        }
        for (int column = 1; column < origin.column && at < text_.size(); ++column) {
            while (++at < text_.size() && (text_[at] & 0xc0) == 0x80) {
            }
        }
        return at;
    }

    std::size_t line_after(std::size_t at) const {
        return std::min(text_.find('\n', at), text_.size() - 1) + 1;
    }

    std::string replaced(std::size_t from, std::size_t to, const std::string& with) const {
        return text_.substr(0, from) + with + text_.substr(to);
    }

    bool is_heading(const Setting& setting) const {
        return &setting != &root_ && setting.value.index() == 0 &&
               text_[offset(setting.origin)] == '[';
    }

    /// The end of the last value under a table's heading, before any other heading.
    std::size_t end_of_values(const Setting& table) const {
        std::size_t end = &table == &root_ ? 0 : offset(table.end);
        for (const Setting& child : table.children) {
            end = is_heading(child) ? end : std::max(end, end_of_values(child));
        }
        return end;
    }

    std::string joined_to(const Setting& table, const std::string& entry) const {
        if (const std::size_t start = offset(table.origin);
            &table != &root_ && text_[start] == '{') {
            const std::size_t last = text_.find_last_not_of(" \t", offset(table.end) - 2) + 1;
            return replaced(last, last, (last == start + 1 ? " " : ", ") + entry);
        }
        const std::size_t end = end_of_values(table);
        const std::size_t at = end == 0 ? 0 : line_after(end);
        return replaced(at, at, (at > 0 && text_[at - 1] != '\n' ? "\n" : "") + entry + "\n");
    }

    /// As a line of its own, or as one entry of an inline table.
    std::vector<std::string> ways_to_remove(const Setting& old) const {
        const std::size_t start = offset(old.origin);
        const std::size_t end = offset(old.end);
        const std::size_t before = text_.find_last_of("\n{,", start - 1);
        if (before == text_.npos || text_[before] == '\n') {
            return {replaced(before + 1, line_after(end), "")};
        }
        const std::size_t after = text_.find_first_of(",}", end);
        return {replaced(before, end, ""), replaced(before + 1, after + 1, ""),
                replaced(before + 1, end, "")};
    }

    std::string text_;
    Setting root_;
};

bool is_made(const Edit& edit, const Draft& draft) {
    const Setting* setting = draft.find(edit.path);
    if (!edit.value || setting == nullptr) {
        return !edit.value && setting == nullptr;
    }
    const std::string written = toml_of(setting->value);
    return written == toml_of(*edit.value) || written == toml_of(Values{*edit.value});
}

Draft edited(const Draft& draft, const Edit& edit, const std::string& file, const Key& schema) {
    for (const std::string& text : draft.ways_to_make(edit)) {
        std::optional<Draft> next;
        Problems().attempt([&] { next.emplace(text, file, schema); });
        if (next && is_made(edit, *next)) {
            return std::move(*next);
        }
    }
    throw Error({file},
                fmt::format("can't set `{}` the way this file is written. Set it by hand{}.",
                            dotted(edit.path), edit.value ? ": " + toml_of(*edit.value) : ""));
}

} // namespace

std::string toml_of(const Value& value) {
    if (const auto* values = std::get_if<Values>(&value)) {
        std::string items;
        for (const Value& item : *values) {
            items += (items.empty() ? "" : ", ") + toml_of(item);
        }
        return "[" + items + "]";
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return fmt::format("{}", *number);
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return quoted(*text);
    }
    const bool* flag = std::get_if<bool>(&value);
    return flag == nullptr ? "{}" : *flag ? "true" : "false";
}

std::string toml_key(const std::string& name) {
    const bool bare = !name.empty() && lower_case(name).find_first_not_of(
                                           "abcdefghijklmnopqrstuvwxyz0123456789-_") == name.npos;
    return bare ? name : quoted(name);
}

std::string spliced(std::string_view bytes, const std::string& file, const Key& schema,
                    const std::vector<Edit>& edits) {
    Draft draft(decode_text(bytes, file), file, schema);
    for (const Edit& edit : edits) {
        draft = edited(draft, edit, file, schema);
    }
    constexpr std::string_view mark = "\xef\xbb\xbf";
    const bool crlf = bytes.find('\r') != bytes.npos;
    std::string result(bytes.starts_with(mark) ? mark : "");
    for (const char c : draft.text()) {
        result.append(c == '\n' && crlf ? "\r" : "").push_back(c);
    }
    return result;
}

void splice_file(const std::string& file, const Key& schema, const std::vector<Edit>& edits) {
    const std::string bytes = DiskFiles{}.has_file(file)
                                  ? read_file(path_from(file))
                                  : fmt::format("version = {}\n", file_version);
    write_file(path_from(file), spliced(bytes, file, schema, edits));
}

} // namespace curio::game
