#include "base/disk.hpp"
#include "support/paths.hpp"
#include "support/saves.hpp"

#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>

namespace curio::rules {
namespace {

using namespace test;
using Json = nlohmann::json;

class Damage : public testing::Test {
protected:
    /// With a checksum that fits, so that the reader has to find the fault itself.
    std::string with(const std::string& path, const Json& value) const {
        Json changed = body;
        changed[Json::json_pointer(path)] = value;
        return sealed_save(changed.dump());
    }

    const std::shared_ptr<const game::Game> game = every_feature(every_mode[2]);
    const std::string save = read_file(sample_saves + "fight.save");
    const Json body = Json::parse(save.substr(save.find('\n')));
};

TEST_F(Damage, TruncationsAndChangedBytesAreRefused) {
    ASSERT_EQ(refusal_of(save, game), "no error");
    for (std::size_t at = 0; at < save.size(); at += at < 100 || at + 100 > save.size() ? 1 : 7) {
        ASSERT_TRUE(says(refusal_of(save.substr(0, at), game), "cut short")) << at;
        std::string changed = save;
        changed[at] = char(changed[at] ^ (1 << at % 8));
        ASSERT_TRUE(says(refusal_of(changed, game), "test.save: this ")) << at;
    }
    EXPECT_TRUE(says(refusal_of(save + "\n", game), "checksum"));
    EXPECT_TRUE(says(refusal_of("#####\n#@.>#\n", game), "not a Curio save"));
    EXPECT_TRUE(says(refusal_of("curio-save 2 anything\n", game), "Use a newer Curio"));
    EXPECT_TRUE(says(refusal_of(sealed_save("{\"about\""), game), "must be an object"));
    EXPECT_TRUE(says(refusal_of(sealed_save(std::string(100000, '[')), game), "must be an object"));
}

TEST_F(Damage, EachFaultIsNamed) {
    Json deep = Json::array();
    for (int i = 0; i < 70; ++i) {
        deep = Json::array({Json::array({1, deep})});
    }
    const std::string town = "/world/floors/town";
    const std::tuple<std::string, Json, std::string> cases[] = {
        {"/about/recording/game", "Other", "belongs to the game \"Other\""},
        {"/about/movement", "grid", "--set movement=grid --set clock=realtime"},
        {"/world/party/items/wand", 1, "world.party.items names the thing \"wand\""},
        {"/world/party/items/potion", 0, "whole number from 1"},
        {"/world/party/upgrades/wings", 1, "upgrade \"wings\", which the game no longer has"},
        {"/world/party/spells/0", "frost", "spell \"frost\""},
        {"/world/party/members/0/statuses/0/name", "cursed", "status \"cursed\""},
        {"/world/party/members/0/name", "@thief", "\"@thief\""},
        {"/world/party/members/0/name", "ogre", "no hero"},
        {"/world/party/active", 2, "one of them active"},
        {"/world/floors/attic", body["world"]["floors"]["town"], "level \"attic\""},
        {"/world/here", "town", "no player"},
        {"/world/next_id", 2, "never given out"},
        {"/world/outcome", "drawn", "no known word"},
        {"/world/weather", "rain", "may come from a newer Curio"},
        {"/world/script_state", deep, "nests too deep"},
        {"/world/script_state", Json::parse("[[2,0],[1,0]]"), "keys out of order"},
        {"/world/choice", {{"insists", true}}, "no options"},
        {town + "/entities/0/place/position/0", -1, "outside its level"},
        {town + "/entities/0/door", Json::object(), "do not go together"},
        {town + "/entities/0/identity/name", "sign", "which the game has made a sign"},
        {town + "/entities/0/identity/id", 3, "two things with the id 3"},
        {town + "/level/cells/width", 2000, "from 1 to 1024"},
        {town + "/level/cells/runs/1", 500, "do not fill"},
        {town + "/level/cells/kinds/0/wall", 9, "surface has no name"},
        {town + "/level/decals/0/name", "moss", "decal \"moss\""}};
    for (const auto& [path, value, message] : cases) {
        EXPECT_TRUE(says(refusal_of(with(path, value), game), message)) << path;
    }
}

TEST_F(Damage, AFieldThatAnOlderSaveLacksKeepsItsDefault) {
    Json older = body;
    older["world"]["party"]["members"][0].erase("danger");
    older["world"]["party"].erase("active");
    EXPECT_EQ(hash_now(loaded(sealed_save(older.dump()), game)), hash_now(loaded(save, game)));
}

TEST_F(Damage, ScriptValuesKeepAnyBytesAndTheirType) {
    const Json state = Json::parse(R"([[-9223372036854775808,"%00%FF%22"],["a",[["b",false]]]])");
    const std::string again = write_save(loaded(with("/world/script_state", state), game));
    EXPECT_TRUE(says(again, state.dump()));
    std::set<std::string> hashes;
    for (const Json& value : Json::parse(R"([null, 0, false, "", []])")) {
        hashes.insert(hash_now(loaded(with("/world/timers/0", {{"argument", value}}), game)));
    }
    EXPECT_EQ(hashes.size(), 5U);
}

TEST_F(Damage, AnyOneValueChangedIsRefusedOrChangesTheHashAndPlaysOn) {
    const Json values = Json::parse(R"([null, -1, 0, 7, 255, 9999999, 4611686018427387904,
        true, "", "ogre", "@witch", "shot", "town", [], {}, 1.5])");
    const std::string hash = hash_now(loaded(save, game));
    const Json leaves = body.flatten();
    Random dice(1);
    int refused = 0;
    int played_on = 0;
    for (const auto& leaf : leaves.items()) {
        const Json& value = values[std::size_t(dice.below(int(values.size())))];
        std::optional<Playthrough> played;
        if (!Problems().attempt([&] { played = loaded(with(leaf.key(), value), game); })) {
            ++refused;
        } else if (played) {
            if (leaf.key().starts_with("/world") && value.is_primitive() && !value.is_null()) {
                EXPECT_EQ(hash_now(*played) == hash, value == leaf.value()) << leaf.key();
            }
            play_at_random(played->session, 1, 20);
            EXPECT_FALSE(played->session.player().members.empty());
            ++played_on;
        }
    }
    EXPECT_GT(refused, 300);
    EXPECT_GT(played_on, 100);
}

TEST_F(Damage, ADamagedSaveNeverReplacesThePreviousOne) {
    const Scratch folder;
    const std::string file = folder / "a.save";
    save_to_disk(begun(game, 1), file);
    EXPECT_EQ(previous_save(file, game), std::nullopt);
    save_to_disk(begun(game, 2), file);
    write_file(file, "curio-sa");
    save_to_disk(begun(game, 3), file);
    EXPECT_EQ(read_file(previous_save(file, game).value_or("none")), write_save(begun(game, 1)));
}

/// Runs `work` in a process of its own, and returns the signal that ended it, or 0.
template <typename Work, typename Meanwhile>
int signal_that_ends(Work work, Meanwhile meanwhile) {
    const pid_t child = fork();
    if (child == 0) {
        Problems().attempt(work);
        _exit(0);
    }
    int status = 0;
    if (child > 0) {
        meanwhile(child);
        waitpid(child, &status, 0);
    }
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

TEST_F(Damage, DyingPartWayThroughEitherWriteLosesNothing) {
    const Scratch folder;
    const std::string file = folder / "a.save";
    const Playthrough larger = loaded(save, game);
    const std::string before = write_save(begun(game, 1));
    ASSERT_GT(write_save(larger).size(), before.size() + 1000);
    write_file(file, before);
    // Past a limit on the size of files, the system kills a process in the middle of its write.
    for (rlim_t bytes = 0; bytes < write_save(larger).size(); bytes += 499) {
        const auto save_until_killed = [&] {
            const rlimit size{bytes, bytes};
            setrlimit(RLIMIT_FSIZE, &size);
            std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
            save_to_disk(larger, file);
        };
        ASSERT_EQ(signal_that_ends(save_until_killed, [](pid_t) {}), SIGKILL);
        ASSERT_EQ(read_file(file), before) << bytes;
    }
}

TEST_F(Damage, KilledAtAnyMomentItLeavesTwoWholeSaves) {
    const Scratch folder;
    const std::string file = folder / "a.save";
    const std::array games{begun(game, 1), loaded(save, game)};
    save_to_disk(games[0], file);
    save_to_disk(games[1], file);
    for (unsigned round = 0; round < 60; ++round) {
        const auto save_for_ever = [&] {
            for (std::size_t i = 0;; ++i) {
                save_to_disk(games[i % 2], file);
            }
        };
        const auto kill_soon = [&](pid_t child) {
            usleep(round * 211);
            kill(child, SIGKILL);
        };
        ASSERT_EQ(signal_that_ends(save_for_ever, kill_soon), SIGKILL);
        ASSERT_EQ(refusal_of(read_file(file), game), "no error");
        ASSERT_NE(previous_save(file, game), std::nullopt);
    }
}

} // namespace
} // namespace curio::rules
