#include "base/disk.hpp"
#include "dungeon/generate/generate.hpp"
#include "dungeon/text_map.hpp"
#include "formats/editor_map.hpp"
#include "formats/tiled_write.hpp"
#include "game/convert_map.hpp"
#include "support/editor_samples.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"
#include "support/sketch.hpp"

namespace curio::game {
namespace {

using namespace test;
using dungeon::Level;
using dungeon::Spot;
using Contents = std::map<std::string, std::string>;

Game load(Contents files, const std::string& map, const std::string& toml = "") {
    files["game.toml"] = "levels.one.map = '" + map + "'\n" + toml;
    return load_game(std::make_shared<MemoryFiles>(std::move(files)));
}

Game tiled(Size size, const std::string& body, const std::string& toml = "",
           const std::string& more = "") {
    return load({{"m.tmx", tmx(size, body, more)}}, "m.tmx", toml);
}

std::string rows_of(const Game& game, std::size_t level = 0) {
    return write_text_map(game.levels.at(level).drawn);
}

std::string warnings_of(const Game& game) {
    return Error(game.warnings).what();
}

std::string layer(const std::string& name, const std::vector<std::uint32_t>& gids) {
    return "<layer name=\"" + name + "\">" + tmx_data(gids, Packing::csv) + "</layer>\n";
}

std::string property(const std::string& name, const std::string& value,
                     const std::string& type = "string") {
    return fmt::format(R"(<properties><property name="{}" type="{}" value="{}"/></properties>)",
                       name, type, value);
}

/// A point in the middle of a cell, in a layer of its own.
std::string point(const std::string& attributes, Point at, const std::string& inside = "") {
    return fmt::format("<objectgroup><object {} x=\"{}\" y=\"{}\">{}</object></objectgroup>\n",
                       attributes, at.x * 16 + 8, at.y * 16 + 8, inside);
}

const std::string start = point("type='start'", {0, 0});

TEST(Import, EveryPackingAndEditorGivesTheRoomThatWasDrawn) {
    const std::string room = "#########\n#@.....>#\n#.$...$.#\n#.......#\n#########\n";
    for (Packing packing : {Packing::csv, Packing::xml, Packing::base64, Packing::zlib}) {
        EXPECT_EQ(rows_of(load({{"m.tmx", sample_tmx({9, 5}, packing)}}, "m.tmx")), room);
    }
    EXPECT_EQ(rows_of(load({{"M.TMJ", sample_tmj({9, 5})}}, "M.TMJ")), room);
    EXPECT_EQ(rows_of(load({{"m.ldtk", sample_ldtk({9, 5})}}, "m.ldtk")), room);
}

TEST(Import, NamesMeanWhatDesignersMeanByThem) {
    const std::pair<std::string, std::string> cases[] = {{"type='Locked_Door'", "+"},
                                                         {"class='Goblin'", "m"},
                                                         {"name='coin 12'", "$"},
                                                         {"type='Enemies'", "m"},
                                                         {"type='red key'", "a"},
                                                         {"type='item' name='Key'", "k"},
                                                         {"type='spawn' name='goblin'", "m"},
                                                         {"type='gate' name='gate-c'", "C"},
                                                         {"type='key' name='gold'", "k"},
                                                         {"type='gate-b' name='gate'", "B"},
                                                         {"type='Collision'", "#"},
                                                         {"type='note' name='exit'", "."}};
    for (const auto& [attributes, glyph] : cases) {
        const Game game = tiled({2, 1}, start + point(attributes, {1, 0}));
        EXPECT_EQ(rows_of(game) + warnings_of(game), "@" + glyph + "\n") << attributes;
    }
    EXPECT_EQ(rows_of(tiled({2, 1}, start + point("type='door'", {1, 0},
                                                  property("Locked", "true", "bool")))),
              "@+\n");
}

TEST(Import, ATileTakesItsIdsMeaningThenItsClassThenItsLayers) {
    const std::string tiles =
        "<tileset firstgid='1' name='set'><tile id='0' type='key'/><tile id='1' "
        "type='key'/><tile id='3'>" +
        property("collides", "true", "bool") +
        "</tile><tile id='4'><image source='art/Barrel.png'/></tile></tileset>";
    const std::string body = tiles + "<group name='Spikes' visible='0'>" +
                             layer("a", {0, 1, 2, 3, 4, 5}) + "</group>" + start;
    EXPECT_EQ(rows_of(tiled({6, 1}, body)), "@kk^#0\n");
    EXPECT_EQ(rows_of(tiled({6, 1}, body, "[import.names]\n'set:1' = '$'\n'SET:0-2,4' = 'wall'")),
              "@#$###\n");
    EXPECT_EQ(rows_of(tiled({6, 1}, body, "import.names.spikes = 'nothing'")), "@.....\n");
}

TEST(Import, EmptyCellsAreWallOnlyWhereFloorIsPainted) {
    EXPECT_EQ(rows_of(tiled({3, 1}, layer("Walls", {0, 1, 0}) + start)), "@#.\n");
    EXPECT_EQ(rows_of(tiled({3, 1}, layer("Floor", {0, 1, 0}) + start)), "@.#\n");
    EXPECT_EQ(rows_of(tiled({3, 1}, layer("Walls", {0, 1, 0}) + layer("Floor", {1, 1, 0}) + start,
                            "import.names.empty = 'floor'")),
              "@#.\n");
}

TEST(Import, EachLineThatAWarningOffersSilencesIt) {
    const std::string body = "<tileset firstgid='1' name='my \"set\"'/>" +
                             layer("Stone", {0, 1, 2, 3, 9, 0}) + start +
                             point("type='Big Dragon'", {4, 0}) +
                             point("type='monster'", {5, 0}, property("hit points", "3"));
    const Game first = tiled({6, 1}, body);
    EXPECT_EQ(rows_of(first), "@....m\n");
    ASSERT_EQ(first.warnings.size(), 3U);
    std::string toml;
    for (const Problem& warning : first.warnings) {
        const std::string& text = warning.message;
        const std::size_t table = text.find('[') + 1;
        const std::size_t line = text.find("add: ") + 5;
        toml += text.substr(table, text.find(']') - table) + "." +
                text.substr(line, text.find(" (or") - line) + "\n";
    }
    const Game second = tiled({6, 1}, body, toml);
    EXPECT_EQ(rows_of(second) + warnings_of(second), "@####m\n");
}

TEST(Import, ShapesFillTheCellsThatTheyCover) {
    const std::string shapes = R"(<objectgroup name="Walls" offsetx="16">
        <object x="0" y="0" width="48" height="48"><ellipse/></object>
        <object x="64" y="0"><polygon points="0,0 50,0 0,50"/></object>
        <object x="144" y="0" width="48" height="16" rotation="90"/>
        <object x="-8" y="56"><polyline points="0,0 48,0"/></object>
        <object type="door" x="96" y="32" width="16" height="32"/></objectgroup>)";
    EXPECT_EQ(rows_of(tiled({10, 4}, start + shapes)), "@###.###.#\n"
                                                       ".###.##..#\n"
                                                       ".###.#.'.#\n"
                                                       "####...'..\n");
}

TEST(Import, FlipsAndTurnsKeepTheTileAndTurnTheThing) {
    using namespace formats::gid;
    const std::pair<std::uint32_t, Facing> cases[] = {{0, Facing::south},
                                                      {flip_x, Facing::south},
                                                      {flip_y, Facing::north},
                                                      {flip_diagonal, Facing::east},
                                                      {flip_diagonal | flip_x, Facing::west},
                                                      {0x1000'0000, Facing::south}};
    const std::string set = "<tileset firstgid='1'><tile id='0' type='monster'/></tileset>" + start;
    for (const auto& [bits, facing] : cases) {
        const Game game =
            tiled({3, 1}, set + layer("a", {0, bits | 1, 0}) +
                              fmt::format("<objectgroup><object gid='{}' x='32' y='16' width='16' "
                                          "height='32'/></objectgroup>",
                                          bits | 1));
        EXPECT_EQ(rows_of(game), "@mm\n");
        for (const dungeon::Thing& thing : game.levels[0].drawn.things) {
            EXPECT_EQ(thing.facing, facing) << bits;
        }
    }
    // A tile object turns round its bottom left corner.
    const Game turned = tiled({3, 2}, set + "<objectgroup><object gid='1' x='32' y='16' width='16' "
                                            "height='16' rotation='90'/></objectgroup>");
    EXPECT_EQ(rows_of(turned), "@..\n..m\n");
    EXPECT_EQ(turned.levels[0].drawn.things[0].facing, Facing::west);
}

TEST(Import, ATemplateLendsItsTileClassAndProperties) {
    const Game game = load(
        {{"maps/m.tmx", tmx({3, 1}, start +
                                        "<objectgroup><object template='../t/sign.tj' x='16' "
                                        "y='0'/><object template='..\\t\\sign.tj' x='32' y='0'>" +
                                        property("text", "Mine") + "</object></objectgroup>")},
         {"t/sign.tj", R"({"type":"template","tileset":{"firstgid":1,"source":"set.tsx"},
            "object":{"gid":3,"width":16,"height":16,"properties":[{"name":"text","value":"Hi"}]}})"},
         {"t/set.tsx", "<tileset objectalignment='topleft'><tile id='2' class='sign'/></tileset>"}},
        "maps/m.tmx");
    EXPECT_EQ(game.levels[0].drawn.details_at({1, 0}).text, "Hi");
    EXPECT_EQ(game.levels[0].drawn.details_at({2, 0}).text, "Mine");
}

TEST(Import, ReferencesNamesAndCellsBecomeWiresAndDestinations) {
    const Game game = tiled(
        {8, 1},
        start + point("id='2' type='door'", {1, 0}) + point("name='Back' type='door'", {2, 0}) +
            point("type='door'", {3, 0}) +
            point("type='lever'", {4, 0},
                  "<properties><property name='wires' type='list'><item type='object' value='2'/>"
                  "</property><property name='wires2' value='Back; 3,0'/></properties>") +
            point("type='portal'", {5, 0}, property("target", "9", "object")) +
            point("id='9'", {6, 0}) + point("type='chest'", {7, 0}, property("holds", "Red Key")));
    const Level& level = game.levels[0].drawn;
    EXPECT_EQ(warnings_of(game), "");
    EXPECT_EQ(level.details_at({4, 0}).wires,
              (std::vector<Spot>{{"", Point{1, 0}}, {"", Point{2, 0}}, {"", Point{3, 0}}}));
    EXPECT_EQ(level.thing_at({2, 0})->type.name, "wired-door");
    EXPECT_EQ(level.details_at({5, 0}).to, (Spot{"", Point{6, 0}}));
    EXPECT_EQ(level.details_at({7, 0}).holds->name, "gate-key-a");
}

TEST(Import, AnInfiniteMapKeepsTheEditorsNumbersUnlessTheyAreNegative) {
    const auto with_chunk_at = [](Point at) {
        return tiled({1, 1},
                     fmt::format("<layer name='Floor'><data encoding='csv'><chunk x='{}' y='{}' "
                                 "width='3' height='1'>1,1,0</chunk></data></layer>",
                                 at.x, at.y) +
                         point("type='start'", at),
                     "", "infinite='1'");
    };
    EXPECT_EQ(rows_of(with_chunk_at({2, 1})), "####\n##@.\n");
    const Game moved = with_chunk_at({-16, -3});
    EXPECT_EQ(rows_of(moved), "@.\n");
    EXPECT_EQ(moved.levels[0].corner, (Point{-16, -3}));
}

TEST(Import, FaultsNameTheirLineAndCell) {
    const std::pair<std::string, std::string> cases[] = {
        {"", "level \"one\" has no start"},
        {start + point("type='player'", {1, 0}), "m.tmx:3: a second start, at 1,0"},
        {start + layer("Walls", {1, 0}), "m.tmx:2: the start at 0,0 is in a wall"},
        {start + point("type='key'", {2, 0}), "m.tmx:3: the object at 2,0 lies outside"},
        {start + point("type='key'", {1, 0}) + point("type='exit'", {1, 0}), "shares its cell"},
        {start + point("type='key'", {1, 0}, property("facing", "nroth")),
         "Did you mean \"north\""},
        {start + point("type='pit'", {1, 0}, property("to", "7", "object")), "that is gone"},
        {start + point("type='teleporter'", {1, 0}), "at 1,0 leads nowhere. Give it the property"},
        {start + point("", {1, 0}, property("wall", "moss")), "at 1,0: tileset \"default\" has no"},
        {start + layer("Walls", {1}), "m.tmx:3: layer \"Walls\" holds 1 tiles"},
        {"<tileset firstgid='1' source='M.tsx'/>", "m.tmx:2: no file \"M.tsx\" for the tileset"},
        {"<layer><data encoding='csv'>1,x</data></layer>", "data[1] must be a whole number"},
        {"<layer>", "m.tmx:3: this is not XML"}};
    for (const auto& [body, message] : cases) {
        EXPECT_TRUE(says(error_from([&, &text = body] { tiled({2, 1}, text); }), message));
    }
    EXPECT_TRUE(says(error_from([] {
                         tiled({1, 1}, start, "", "orientation='hexagonal'");
                     }),
                     "the map is hexagonal"));
    EXPECT_TRUE(says(error_from([] {
                         tiled({1, 1}, start, "import.names.x = 'wal'");
                     }),
                     "game.toml:2:18: \"wal\" is no thing"));
}

Contents two_ldtk_levels() {
    const std::string wire = R"({"__identifier":"Targets","__value":[{"entityIid":"d"}]})";
    const std::string to = R"({"__identifier":"to","__value":{"entityIid":"m"}})";
    return {
        {"w.ldtk", ldtk_project({ldtk_level("Top", {3, 1}, {0, 0, 0},
                                            {ldtk_entity("Player", {0, 0}),
                                             ldtk_entity("Button", {1, 0}, "", wire),
                                             ldtk_entity("Exit", {2, 0}, "", to)}),
                                 R"({"layerInstances":null,"externalRelPath":"w/low.ldtkl"})"})},
        {"w/low.ldtkl",
         ldtk_level("Low", {4, 1}, {1, 0, 0, 0},
                    {ldtk_entity("Marker", {1, 0}, "m"), ldtk_entity("Door", {2, 0}, "d"),
                     ldtk_entity("Exit", {3, 0})})}};
}

TEST(Import, AnLdtkProjectGivesAllItsLevelsJoinedByReferences) {
    const Game game = load(two_ldtk_levels(), "w.ldtk");
    EXPECT_EQ(game.level_names(), (std::vector<std::string>{"Top", "Low"}));
    EXPECT_EQ(game.levels[0].drawn.details_at({1, 0}).wires[0], (Spot{"Low", Point{2, 0}}));
    EXPECT_EQ(game.levels[1].drawn.start, (Point{1, 0}));
    EXPECT_EQ(game.levels[1].origin.file, "w/low.ldtkl");
    EXPECT_TRUE(game.levels[1].drawn.solid({0, 0}));

    const std::string top = "levels.one.map_level = 'Top'\n";
    const Game named = load(two_ldtk_levels(), "w.ldtk",
                            top + "levels.two = { map = 'w.ldtk', map_level = 'Low' }");
    EXPECT_EQ(named.levels[0].drawn.details_at({2, 0}).to, (Spot{"two", Point{1, 0}}));
    EXPECT_TRUE(says(error_from([&] { load(two_ldtk_levels(), "w.ldtk", top); }),
                     "level \"Low\", which is not in the game"));
}

TEST(Import, AnIntGridOnAnotherGridIsLaidOnTheLevelsCells) {
    const std::string level = R"({"identifier":"L","pxWid":64,"pxHei":16,"layerInstances":[
        {"__identifier":"E","__gridSize":8,"entityInstances":[{"__identifier":"Start","__grid":[3,1]}]},
        {"__identifier":"Walls","__type":"IntGrid","__gridSize":32,"__cWid":2,"__cHei":1,
         "intGrid":[{"coordId":1,"v":0}]},
        {"__identifier":"Map","__type":"IntGrid","__gridSize":16,"__cWid":4,"__cHei":1,
         "intGridCsv":[1,0,0,0]}]})";
    EXPECT_EQ(rows_of(load({{"w.ldtk", ldtk_project({level})}}, "w.ldtk")), "#@##\n");
}

TEST(WriteTiled, AGeneratedLevelSurvivesTheRoundTrip) {
    const std::vector<dungeon::ThingType> palette = things_to_place(built_in_game());
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const Level level = dungeon::generate({.style = static_cast<dungeon::Style>(seed % 4),
                                               .size = {60, 40},
                                               .locks = 2,
                                               .gates = 2},
                                              seed);
        const Game game = load({{"m.tmj", formats::write_tiled(level, palette, "").json}}, "m.tmj");
        EXPECT_TRUE(game.levels[0].drawn == level) << seed;
        EXPECT_EQ(warnings_of(game), "");
    }
}

/// Surfaces are numbered as they are met, and decals listed so.
Level in_standard_order(Level level) {
    Level standard;
    for (dungeon::Cell& cell : level.cells.values()) {
        for (dungeon::Surface* surface : {&cell.wall, &cell.floor, &cell.ceiling}) {
            *surface =
                *surface == dungeon::no_wall ? 0 : standard.surface(level.surfaces[*surface]);
        }
    }
    level.surfaces = standard.surfaces;
    std::ranges::sort(level.decals, {},
                      [](const auto& d) { return std::tie(d.at, d.face, d.name); });
    return level;
}

TEST(WriteTiled, SoDoDrawnLevelsWithAllTheirDetails) {
    for (const char* folder : {"games/expedition", "tests/samples/version-1/saves/game"}) {
        const Scratch scratch;
        const Game game = open_game(source_path(folder).string());
        LoadOptions options;
        for (const LevelPlan& plan : game.levels) {
            if (!plan.generated) {
                const std::string file = scratch / (plan.name + ".tmj");
                formats::save_tiled(file, plan.drawn, things_to_place(game));
                options.overrides.push_back("levels." + plan.name + ".map=" + file);
            }
        }
        const Game again = open_game(source_path(folder).string(), options);
        EXPECT_EQ(warnings_of(again), warnings_of(game));
        for (std::size_t index = 0; index < game.levels.size(); ++index) {
            EXPECT_TRUE(in_standard_order(again.levels[index].drawn) ==
                        in_standard_order(game.levels[index].drawn))
                << game.levels[index].name;
        }
    }
}

TEST(Version1, AWrittenTiledMapStillLoads) {
    const Game game = open_game(source_path("tests/samples/version-1/written.tmj").string());
    EXPECT_EQ(rows_of(game) + warnings_of(game), "#############\n"
                                                 "##....#..>..#\n"
                                                 "##....#.....#\n"
                                                 "##..........#\n"
                                                 "##....#.....#\n"
                                                 "##....#.....#\n"
                                                 "#########'###\n"
                                                 "#..k$.#.....#\n"
                                                 "#.....#.....#\n"
                                                 "#..@..+.....#\n"
                                                 "#.....#0.^..#\n"
                                                 "#.....#0....#\n"
                                                 "#############\n");
}

} // namespace
} // namespace curio::game
