#include "base/hash.hpp"
#include "base/text.hpp"
#include "formats/png.hpp"
#include "support/errors.hpp"
#include "support/program.hpp"

namespace curio::test {
namespace {

Result gen(const std::string& flags, const std::string& folder = ".") {
    std::vector<std::string> arguments{"gen"};
    for (std::string_view word : words(flags)) {
        arguments.emplace_back(word);
    }
    return run_curio(arguments, folder);
}

std::ptrdiff_t count_of(const std::string& text, char glyph) {
    return std::count(text.begin(), text.end(), glyph);
}

// Games store seeds, so a change here is a change to levels that people have already chosen.
TEST(Gen, GivesTheLevelsOfTheSeedCatalogue) {
    const std::string catalogue = read_file(source_path("tests/dungeon/generate/catalogue.txt"));
    int entries = 0;
    for (std::string_view line : split(catalogue, '\n')) {
        if (!line.empty() && !line.starts_with('#')) {
            const std::string flags(line.substr(17));
            const std::string level = gen(flags, source_path("").string()).out;
            EXPECT_EQ(Hash().add(level).hex() + " " + flags, line);
            ++entries;
        }
    }
    EXPECT_GE(entries, 20);
}

TEST(Gen, PrintsExactlyTheSizeAndLocksAskedForAndPassesCheck) {
    const Scratch scratch;
    for (const std::string style : {"rooms", "maze", "caves", "templates"}) {
        const Result result = gen("--size 46x31 --locks 5 --gates 2 --seed 7 --style " + style);
        EXPECT_EQ(result.err, "");
        EXPECT_EQ(result.out.size(), 47U * 31U);
        EXPECT_EQ(count_of(result.out, '\n'), 31);
        EXPECT_EQ(count_of(result.out, '+'), 5);
        EXPECT_EQ(count_of(result.out, 'A') + count_of(result.out, 'B'), 2);
        write_file(scratch / "level.txt", result.out);
        EXPECT_EQ(run_curio({"check", scratch / "level.txt"}).status, 0);
    }
}

TEST(Gen, GivesAFewLocksOnlyWhenNeitherCountIsNamed) {
    EXPECT_EQ(gen("").out, gen("--style rooms --size 80x50 --seed 1 --locks 2 --gates 1").out);
    EXPECT_EQ(count_of(gen("--gates 1").out, '+'), 0);
    EXPECT_EQ(count_of(gen("--locks 1").out, 'A'), 0);
}

TEST(Gen, WritesTheFormatThatTheFileNameEndsIn) {
    const Scratch scratch;
    for (const std::string file : {"a.txt", "a.png", "a.DOT"}) {
        const Result result = gen("--locks 3 --gates 1 -o " + file, scratch.root().string());
        EXPECT_EQ(result.status, 0);
        EXPECT_EQ(result.out, "");
    }
    EXPECT_EQ(read_file(scratch / "a.txt"), gen("--locks 3 --gates 1").out);
    EXPECT_GE(formats::read_png(read_file(scratch / "a.png"), "a.png").width(), 80);
    EXPECT_TRUE(says(read_file(scratch / "a.DOT"), "gate A"));
}

TEST(Gen, ShowsEachPassInTurn) {
    const std::string steps = gen("--steps --size 30x20").out;
    EXPECT_TRUE(steps.starts_with("1. plots\n####"));
    EXPECT_TRUE(steps.ends_with("\n10. stock\n" + gen("--size 30x20").out));

    const Scratch scratch;
    EXPECT_EQ(gen("--steps --size 30x20 -o a.png", scratch.root().string()).status, 0);
    EXPECT_NE(read_file(scratch / "a-03-locks.png"), read_file(scratch / "a.png"));
    EXPECT_EQ(read_file(scratch / "a-10-stock.png"), read_file(scratch / "a.png"));
}

TEST(Gen, JoinsTheDesignersOwnRooms) {
    const Scratch scratch;
    write_file(scratch / "rooms.txt", "###'###\r\n#.....#\r\n'.....'\r\n#.###.#\r\n#.....#\r\n"
                                      "#.....#\r\n###'###\r\n");
    EXPECT_TRUE(says(gen("--templates rooms.txt", scratch.root().string()).out, "#.###.#"));
}

TEST(Gen, RefusesWithTheFlagAndTheReasonAndWritesNothing) {
    const std::pair<std::string, std::string> cases[] = {
        {"--size 20x20 --locks 40", "--locks: 40 locks and gates don't fit in 20x20"},
        {"--size 20x20 --gates 40", "--gates: 40 locks and gates don't fit"},
        {"--locks 2000000000 --gates 2000000000", "4000000000 locks and gates don't fit"},
        {"--locks=-1", "--locks: \"-1\" is not a whole number"},
        {"--size 5x5", "--size: can't generate 5x5"},
        {"--size 1025x20", "from 13 to 1024"},
        {"--size 80", "Write WxH"},
        {"--style cave", "Did you mean \"caves\"?"},
        {"--seed many", "--seed: \"many\" is not a seed"},
        {"--templates nowhere.txt", "nowhere.txt"},
        {"--level deep", "--level: this needs a game"},
        {"-o level.bmp", "End its name in .txt"}};
    const Scratch scratch;
    for (const auto& [flags, message] : cases) {
        const Result result = gen("-o level.txt " + flags, scratch.root().string());
        EXPECT_EQ(result.status, 2) << flags;
        EXPECT_TRUE(says(result.err, message));
    }
    EXPECT_TRUE(std::filesystem::is_empty(scratch.root()));
}

} // namespace
} // namespace curio::test
