#include "game/splice.hpp"
#include "game/strings.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace curio::game {
namespace {

class Page {
public:
    std::string text;

    void add_section(const std::string& heading, const Key& table) {
        text += fmt::format("\n{}\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n",
                            heading);
        add_rows(table, "");
    }

    void add_shapes() {
        text += "\n## Shapes\n\nWhere a path may stand for a table, it is the `texture` or "
                "`image`; a folder is the `pieces`;\nand a ground the size of the viewport is the "
                "`picture`.\n";
        while (!shapes_.empty()) {
            const auto shape = shapes_.extract(shapes_.begin());
            add_section("### " + shape.key(), *shape.mapped());
        }
    }

private:
    void add_rows(const Key& table, const std::string& prefix) {
        for (const Key& key : table.keys) {
            const std::string path = prefix + (key.name == "*" ? "NAME" : key.name);
            const std::string fallback = key.fallback.index() == 0 ? "" : toml_of(key.fallback);
            const std::string value =
                key.shape.empty() ? key.expectation() : fmt::format("[{0}](#{0})", key.shape);
            if (!key.help.empty()) {
                text += fmt::format("| `{}` | {} | {} | {} |\n", path, value,
                                    fallback.empty() ? "" : "`" + fallback + "`",
                                    key.kinds.empty() ? key.help
                                                      : fmt::format("{} ({})", key.help,
                                                                    fmt::join(key.kinds, ", ")));
            }
            if (key.shape.empty()) {
                add_rows(key, path + ".");
            } else if (met_.insert(key.shape).second) {
                shapes_[key.shape] = &key;
            }
        }
    }

    std::map<std::string, const Key*> shapes_;
    std::set<std::string> met_;
};

} // namespace

std::string reference_page() {
    Page page;
    page.text = "# Reference: every key\n\n`curio keys` prints this page from the table that "
                "Curio checks files against.\n`NAME` stands for a name of your choosing. Paths "
                "start from the game's folder.\n";
    page.add_section("## game.toml", game_keys());
    page.add_section("## NAME.toml, beside a text map", level_keys());
    page.add_section("## NAME.toml, beside a patchwork", patchwork_keys());
    page.add_section("## A file of translations", strings_keys());
    page.add_shapes();
    return page.text;
}

} // namespace curio::game
