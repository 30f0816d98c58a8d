#include "base/text.hpp"
#include "support/capped.hpp"
#include "support/editor_samples.hpp"
#include "support/errors.hpp"

#include <nlohmann/json.hpp>
#include <sys/stat.h>

namespace curio::test {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using Contents = std::map<std::string, std::string>;

void write_all(const Scratch& scratch, const Contents& files) {
    for (const auto& [name, bytes] : files) {
        write_file(path_from(scratch / name), bytes);
    }
}

std::string repeated(const std::string& part, int count) {
    std::string text;
    while (count-- > 0) {
        text += part;
    }
    return text;
}

void expect_fields(const std::string& file, const Json& expected) {
    const Result result = run_curio({"inspect", file, "--json"});
    ASSERT_EQ(result.status, 0) << result.err;
    const Json found = Json::parse(result.out);
    for (const auto& [key, value] : expected.items()) {
        EXPECT_EQ(found[key], value) << file << " " << key;
    }
}

TEST(Corpus, EachMapGivesItsExpectedCountsBeforeAndAfterConverting) {
    CURIO_NEEDS_CORPUS();
    const Scratch scratch;
    int maps = 0;
    for (const char* folder : {"tiled", "ldtk"}) {
        for (const auto& entry : fs::recursive_directory_iterator(corpus_path(folder))) {
            const fs::path answer = fs::path(entry).replace_extension(".expected.json");
            const std::string file = entry.path().string();
            if (!fs::exists(answer) || entry.is_directory() || ending_of(file) == ".tx") {
                continue;
            }
            const Json expected = Json::parse(read_file(answer));
            expect_fields(file, expected);
            EXPECT_EQ(run_curio({"convert", file, scratch / "map.txt"}).status, 0) << file;
            EXPECT_EQ(run_curio({"convert", file, scratch / "map.tmj"}).status, 0) << file;
            if (expected.contains("layers")) {
                expect_fields(scratch / "map.tmj", expected);
            }
            ++maps;
        }
    }
    EXPECT_GE(maps, 21);
}

TEST(Maps, AGeneratedLevelIsTheSameThroughTiled) {
    const Scratch scratch;
    const std::string text = run_curio({"gen", "--seed", "5"}).out;
    EXPECT_EQ(run_curio({"gen", "--seed", "5", "-o", scratch / "A B.TMJ"}).status, 0);
    EXPECT_TRUE(fs::exists(scratch / "A B.tiles.png"));
    EXPECT_EQ(run_curio({"check", scratch / "A B.TMJ"}).out, "No findings in 1 level.\n");
    EXPECT_EQ(run_curio({"convert", scratch / "A B.TMJ", scratch / "a.txt"}).err, "");
    EXPECT_EQ(read_file(scratch / "a.txt"), text);
    EXPECT_EQ(run_curio({"convert", scratch / "a.txt", scratch / "b.tmj"}).err, "");
    const auto played = [&](const std::string& map) {
        return run_curio({"run", scratch / map, "--do", "east*3 south*3 wait*9", "--json"}).out;
    };
    EXPECT_EQ(played("b.tmj"), played("a.txt"));
    EXPECT_TRUE(says(played("b.tmj"), "hash"));
}

TEST(Maps, AFindingInAMovedMapGivesTheEditorsCellToo) {
    const Scratch scratch;
    write_file(scratch / "m.tmx",
               tmx({1, 1},
                   "<objectgroup><object type='start' x='-40' y='8'/><object type='exit' x='-24' "
                   "y='8'/><object type='gold' x='-8' y='8'/></objectgroup>",
                   "infinite='1'"));
    const Json finding =
        Json::parse(run_curio({"check", scratch / "m.tmx", "--json"}).out)["findings"][0];
    EXPECT_EQ(finding["kind"], "unreachable");
    EXPECT_EQ(finding["at"], Json({2, 0}));
    EXPECT_EQ(finding["editor_at"], Json({-1, 0}));
}

TEST(Manual, TheExamplesOfTiledAndLdtkPrintWhatItShows) {
    const Scratch scratch;
    const std::string page = read_file(source_path("docs/maps.md"));
    int commands = 0;
    for (std::size_t at = page.find("```"); at != page.npos; at = page.find("```", at + 3)) {
        const std::size_t body = page.find('\n', at) + 1;
        const std::string heading = page.substr(at, body - at - 1);
        at = page.find("```", body);
        const std::string block = page.substr(body, at - body);
        if (const std::size_t name = heading.find("file="); name != heading.npos) {
            write_file(scratch / heading.substr(name + 5), block);
            continue;
        }
        const std::string line = block.substr(0, block.find('\n') + 1);
        const std::vector<std::string_view> typed = words(line);
        const Result result = run_curio({typed.begin() + 2, typed.end()}, scratch / "");
        EXPECT_EQ(line + result.err + result.out, block);
        ++commands;
    }
    EXPECT_EQ(commands, 3);
    const std::string won = run_curio({"run", ".", "--json", "--set", "things.monster.sight=1",
                                       "--do", "use east*4 east*2 east*3"},
                                      scratch / "")
                                .out;
    EXPECT_EQ(Json::parse(won)["outcome"], "won");
}

TEST(Check, ReportsAllOfAGamesFaultsAtOnce) {
    const Scratch scratch;
    write_all(scratch,
              {{"game.toml", "scripts = ['game.lua']\ntilesets.default.wall = 'art/brik.png'\n"
                             "levels.a.map = 'a.txt'\nlevels.b.map = 'b.txt'\n"
                             "levels.c.map = 'c.tmx'"},
               {"game.lua", "function ("},
               {"a.txt", "@#>"},
               {"b.txt", "@?>"},
               {"c.tmx", tmx({1, 1}, "<tileset firstgid='1' source='x.tsx'/>\n"
                                     "<tileset firstgid='9' source='y.tsx'/>")},
               {"art/spare.png", ""}});
    const Result result = run_curio({"check", "."}, scratch / "");
    EXPECT_EQ(result.status, 2);
    for (const char* fault : {"no file \"art/brik.png\"", "game.lua:1:", "a.txt:1:1: unwinnable",
                              "b.txt:1:2:", "x.tsx", "y.tsx", "\"art/spare.png\" is unused"}) {
        EXPECT_TRUE(says(result.err, fault));
    }
}

TEST(Check, AnUnusedFileIsANoteAndFailsNothing) {
    const Scratch scratch;
    ASSERT_EQ(run_curio({"new", scratch / ""}).status, 0);
    ASSERT_EQ(run_curio({"gen", "-o", scratch / "levels/more.tmj"}).status, 0);
    write_all(scratch, {{"game.toml", read_file(scratch / "game.toml") +
                                          "\n[levels.more]\nmap = 'levels/more.tmj'"},
                        {"README.txt", ""},
                        {".git/HEAD", ""},
                        {"sounds/old.wav", ""}});
    fs::create_directory_symlink("..", scratch / "sounds/loop");
    const Json report = Json::parse(run_curio({"check", scratch / "", "--json"}).out);
    EXPECT_EQ(report["ok"], true);
    std::vector<std::string> unused;
    for (const Json& note : report["notes"]) {
        if (note["kind"] == "unused") {
            unused.push_back(note["name"]);
        }
    }
    EXPECT_EQ(unused, std::vector<std::string>{"sounds/old.wav"});
}

/// In a game, with too little memory to take what the file claims.
void expect_refusal(Contents files, const std::string& map, const std::string& message) {
    const Scratch scratch;
    write_file(scratch / "outside.tsx", "<tileset/>");
    write_file(scratch / "outside.ldtkl", ldtk_level("L", {1, 1}, {0}, {}));
    files["game.toml"] = "levels.one.map = '" + map + "'";
    for (const auto& [name, bytes] : files) {
        write_file(scratch / ("game/" + name), bytes);
    }
    fs::create_symlink(scratch / "outside.tsx", scratch / "game/link.tsx");
    mkfifo((scratch / "game/pipe.tsx").c_str(), 0600);
    const Result result = run_capped({"check", "game"}, scratch / "");
    EXPECT_EQ(result.status, 2) << message;
    EXPECT_TRUE(says(result.err, message));
}

TEST(BadMaps, AreRefusedBeforeMemoryIsTaken) {
    const auto refused = [](const std::string& text, const std::string& message) {
        expect_refusal({{"m.tmx", text}}, "m.tmx", message);
    };
    const std::string full = tmx_data(std::vector<std::uint32_t>(1 << 20, 1), Packing::zlib);
    refused(tmx({60000, 60000}, ""), "the map is 60000x60000 cells, and the limit is 1024x1024");
    refused(tmx({1025, 1}, ""), "the map is 1025x1 cells");
    refused(tmx({1, 1}, "<layer width='2000000000' height='9'>" + full + "</layer>"), "a layer is");
    refused(tmx({2, 2}, "<layer name='bomb'>" + full + "</layer>"), "layer \"bomb\"");
    refused(tmx({1024, 1024}, repeated("<layer>" + full + "</layer>", 200)), "limit of 128 MiB");
    refused(tmx({1, 1},
                "<layer><data encoding='csv'><chunk width='1' height='1'>1</chunk><chunk "
                "x='9000000' y='-9000000' width='1' height='1'>1</chunk></data></layer>",
                "infinite='1'"),
            "the painted part of the map is 9000001x9000001 cells");
    refused(tmx({1, 1}, "<objectgroup><object/><object x='9e8'/></objectgroup>", "infinite='1'"),
            "the map, with its objects, is");
    refused(tmx({1024, 1024}, "<objectgroup name='Walls'>" +
                                  repeated("<object width='16384' height='16384'/>", 1000) +
                                  "</objectgroup>"),
            "limit of 128 MiB");
    refused(tmx({1, 1}, repeated("<group>", 100'000) + repeated("</group>", 100'000)),
            "nests deeper than the limit of 64");
    expect_refusal({{"m.tmj", repeated("[", 8'000'000)}}, "m.tmj", "m.tmj:1:65: it nests deeper");
    expect_refusal({{"m.ldtk", ldtk_project({ldtk_level("L", {60000, 60000}, {}, {})})}}, "m.ldtk",
                   "level \"L\" is 60000x60000 cells");
    expect_refusal(
        {{"m.ldtk", ldtk_project(std::vector(
                        5000, std::string(R"({"identifier":"L","pxWid":16384,"pxHei":16384})")))}},
        "m.ldtk", "limit of 128 MiB");
    expect_refusal({{"m.tmx", tmx({1, 1}, "<objectgroup><object template='a.tx'/></objectgroup>")},
                    {"a.tx", "<template><object template='b.tx'/></template>"},
                    {"b.tx", "<template><object template='a.tx'/></template>"}},
                   "m.tmx", "templates include each other: a.tx, b.tx, a.tx");
    expect_refusal(
        {{"m.tmx", tmx({1, 1}, "<objectgroup>" + repeated("<object template='a.tx'/>", 9000) +
                                   "</objectgroup>")},
         {"a.tx", "<template><object name='" + std::string(1 << 20, 'x') + "'/></template>"}},
        "m.tmx", "limit of");
}

TEST(BadMaps, ReachNothingOutsideTheGamesFolder) {
    for (const char* path : {"../outside.tsx", "..\\outside.tsx", "link.tsx", "/outside.tsx",
                             "C:/outside.tsx", "a/../../outside.tsx"}) {
        expect_refusal(
            {{"m.tmx", tmx({1, 1}, fmt::format("<tileset firstgid='1' source='{}'/>", path))}},
            "m.tmx", "outside the game's folder");
    }
    expect_refusal(
        {{"m.tmx", tmx({1, 1}, "<objectgroup><object template='../a.tx'/></objectgroup>")}},
        "m.tmx", "m.tmx:2: \"../a.tx\" is outside the game's folder");
    expect_refusal({{"m.ldtk", ldtk_project({R"({"externalRelPath":"../outside.ldtkl"})"})}},
                   "m.ldtk", "outside the game's folder");
    expect_refusal({{"m.tmx", tmx({1, 1}, "<tileset firstgid='1' source='pipe.tsx'/>")}}, "m.tmx",
                   "is a pipe or a device");
}

} // namespace
} // namespace curio::test
