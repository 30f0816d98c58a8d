#include "base/disk.hpp"
#include "rules/saving/fields.hpp"
#include "support/saves.hpp"

#include <set>

namespace curio::rules {
namespace {

using namespace test;

struct Grown {
    int first = 0;
    std::string second;
    std::optional<Point> added;
};
static_assert(saving::MadeOf<Grown, int, std::string, std::optional<Point>>);
static_assert(!saving::MadeOf<Grown, int, std::string>, "a list that lacks the last field");
static_assert(!saving::MadeOf<Grown, int, std::optional<Point>>, "or one in the middle");

/// A component that Saved lacks would be lost.
void expect_only_saved_components(const World& world) {
    std::set<entt::id_type> saved;
    saving::each_component([&]<typename Component>(auto, std::type_identity<Component>) {
        saved.insert(entt::type_hash<Component>::value());
    });
    for (const auto& floor : world.floors) {
        for (const auto& [type, storage] : std::as_const(floor.second->registry).storage()) {
            EXPECT_TRUE(storage.empty() || saved.contains(type)) << storage.info().name();
        }
    }
}

class RandomPlay : public testing::TestWithParam<std::vector<std::string>> {};
INSTANTIATE_TEST_SUITE_P(EveryMode, RandomPlay, testing::ValuesIn(every_mode));

TEST_P(RandomPlay, EndsAlikeWithSavesAndLoadsAtRandomPointsAndReplaysAlike) {
    const auto game = every_feature(GetParam());
    std::set<std::string_view> unseen(happening_names.begin(), happening_names.end());
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Playthrough straight = begun(game, seed);
        Playthrough broken = begun(game, seed);
        const std::vector<Command> commands = random_commands(*game, seed, 400);
        Random dice(seed, "saves");
        for (const Command& command : commands) {
            if (dice.below(int(commands.size())) < 10) {
                expect_only_saved_components(broken.session.world());
                broken = loaded(write_save(broken), game);
                ASSERT_EQ(hash_now(broken), hash_now(straight));
            }
            straight.session.apply(command);
            broken.session.apply(command);
            for (const Event& event : straight.session.events()) {
                unseen.erase(happening_names[std::size_t(event.what)]);
            }
        }
        ASSERT_EQ(hash_now(broken), hash_now(straight));

        const Recording recording = read_recording(write_recording(broken.recording()), "r");
        ASSERT_EQ(recording.hash, hash_now(straight));
        ASSERT_EQ(hash_now(replayed(recording, game)), recording.hash);
    }
    // The play is worth something only if it meets the rules. This party wakes at home.
    unseen.erase("won");
    EXPECT_EQ(unseen, (std::set<std::string_view>{"script-failed", "lost"}));
}

TEST(Save, SurvivesNewDefinitionsAndAnEditedMap) {
    Playthrough before = begun(every_feature({}), 3);
    play_at_random(before.session, 3, 150);
    const auto grown = every_feature({"things.aardvark.kind=monster", "things.amulet.kind=item",
                                      "statuses.asleep.turns=3", "levels.deep.generate.style=maze",
                                      "levels.town.map=" + sample_saves + "game/town.txt",
                                      "legend.k.thing=amulet"});
    const Playthrough after = loaded(write_save(before), grown);
    EXPECT_NE(thing_names(after.session.world()), thing_names(before.session.world()));
    EXPECT_NE(grown->levels[0].drawn, before.session.game().levels[0].drawn);
    EXPECT_EQ(hash_now(after), hash_now(before));
    EXPECT_EQ(write_save(after), write_save(before));
}

TEST(Save, KeepsAnEnding) {
    const auto game = every_feature({"goal.turns=2"});
    Playthrough played = begun(game, 1);
    played.session.play({{{Verb::wait}, 2}});
    EXPECT_EQ(outcome_of(loaded(write_save(played), game).session.world()), Outcome::lost);
}

TEST(Replay, SaysSoWhenItEndsOnAnotherHash) {
    const auto game = every_feature({});
    Playthrough played = begun(game, 2);
    play_at_random(played.session, 2, 50);
    Recording recording = played.recording();
    EXPECT_EQ(divergence(recording, "r", played.session), std::nullopt);

    const Playthrough other = replayed(recording, every_feature({"party.witch.hp=99"}));
    EXPECT_TRUE(says(divergence(recording, "r", other.session).value_or(Problem{}).message,
                     "was recorded as " + recording.hash));
    recording.hash.clear();
    EXPECT_TRUE(says(divergence(recording, "r", played.session).value_or(Problem{}).message,
                     "may be cut short"));
}

TEST(Replay, RefusesWhatIsNotOneOfThisGame) {
    const auto game = every_feature({});
    const std::string head = "curio-replay 1\ngame Every feature\n";
    const std::pair<std::string, std::string> cases[] = {
        {"", "this is not a replay"},
        {"curio-replay 2\n", "Use a newer Curio"},
        {"curio-replay 1\ngame Other\n", "belongs to the game \"Other\""},
        {head + "seed many\n", "r:3: this `seed` line"},
        {head + "at 1\n", "r:3: this `at` line"},
        {head + "face up\n", "r:3: this `face` line"},
        {head + "set a=%4\n", "r:3: this `set` line"},
        {head + "colour red\n", "r:3: this `colour` line"},
        {head + "level attic\n", "r: the replay can't start: no level \"attic\""},
        {head + "do east cast:frost\n", "needs the name of a spell"}};
    for (const auto& one : cases) {
        const auto play = [&] { replayed(read_recording(one.first, "r"), game); };
        EXPECT_TRUE(says(error_from(play), one.second));
    }
}

// The samples are never made again: every release must open them as they are.
TEST(Version1, SavesOpenWhole) {
    const std::tuple<const char*, std::size_t, const char*> samples[] = {
        {"wager.save", 0, "35a8218fe51a383c"},
        {"shop.save", 0, "3f7b317c2b3f5420"},
        {"fight.save", 2, "eaadc14eede64a3a"}};
    for (const auto& [file, mode, hash] : samples) {
        const auto game = every_feature(every_mode[mode]);
        Playthrough played = loaded(read_file(sample_saves + file), game);
        EXPECT_EQ(hash_now(played), hash) << file;
        play_at_random(played.session, 1, 100);
        EXPECT_NE(hash_now(played), hash) << file;
    }
}

TEST(Version1, ReplayEndsOnItsHash) {
    const Recording recording = read_recording(read_file(sample_saves + "walk.replay"), "walk");
    const auto game = every_feature(recording.overrides);
    EXPECT_EQ(hash_now(replayed(recording, game)), recording.hash);
}

} // namespace
} // namespace curio::rules
