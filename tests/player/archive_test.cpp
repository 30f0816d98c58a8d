#include "base/disk.hpp"
#include "player/player.hpp"
#include "support/paths.hpp"
#include "support/saves.hpp"

#include <set>

namespace curio::player {
namespace {

using namespace test;

class Keys : public testing::Test {
protected:
    /// Returns the hash after them.
    std::string tap(const std::vector<std::string>& buttons) {
        for (const std::string& name : buttons) {
            const Button button = button_named(name).value_or(Button{});
            player.frame({{{button, true}, {button, false}}}, 0);
        }
        return rules::hash_of(player.session.world());
    }

    std::string hash_in(std::string_view slot) const {
        return hash_now(loaded(read_file(slots.file(slot)), game));
    }

    std::vector<rules::Recording> replays() const {
        std::vector<rules::Recording> found;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.root())) {
            if (entry.path().extension() == ".replay") {
                found.push_back(rules::read_recording(read_file(entry.path()), "replay"));
            }
        }
        return found;
    }

    Scratch folder;
    std::shared_ptr<const game::Game> game = every_feature({});
    Slots slots{folder / "data", game->title};
    std::string warnings;
    Player player{game,
                  {.warn = [this](const Problem& problem) { warnings += problem.text(); },
                   .keeping = {folder / "data"}}};
};

TEST_F(Keys, EachSlotKeepsItsOwnGame) {
    const std::string first = tap({"a", "f5"});
    const std::string second = tap({"f6", "a", "f5"});
    EXPECT_EQ(slots.newest(), "slot-2");
    EXPECT_EQ(tap({"d", "f9"}), second);
    EXPECT_EQ(tap({"f6", "f9"}), second) << "an empty slot changes nothing";
    EXPECT_EQ(tap({"f6", "f6", "f6", "f6", "f9"}), first);
}

TEST_F(Keys, ArrivingAndLeavingAutosave) {
    player.leave();
    EXPECT_EQ(slots.newest(), std::nullopt) << "a game that was not played keeps the last one's";
    const std::string arrived = tap({"s", "s"});
    ASSERT_EQ(rules::level_name(player.session.world()), "cellar");
    EXPECT_EQ(hash_in("autosave"), arrived);
    const std::string left = tap({"z"});
    player.leave();
    EXPECT_EQ(hash_in("autosave"), left);
}

TEST_F(Keys, ADamagedSlotOffersThePreviousSave) {
    const std::string first = tap({"a", "f5"});
    const std::string now = tap({"a", "f5"});
    write_file(slots.file("slot-1"), "curio-save 1 900 0\n{");
    EXPECT_EQ(tap({"f9"}), now);
    EXPECT_TRUE(says(warnings, "slot-1.save: this save is damaged"));
    EXPECT_EQ(tap({"enter"}), first);
}

TEST_F(Keys, ASlotThatFailedAtTheStartIsChosenAndItsPreviousSaveOffered) {
    const std::string first = tap({"f6", "a", "f5"});
    tap({"a", "f5"});
    const std::string file = slots.file("slot-2");
    Archive archive(game,
                    {.data_folder = folder / "data", .opened = file, .offer = file + ".previous"},
                    [](const Problem&) {});
    EXPECT_TRUE(archive.offers());
    const rules::Playthrough played = archive.load().played.value_or(begun(game, 1));
    EXPECT_EQ(hash_now(played), first);
    EXPECT_EQ(archive.save(played), "Saved in slot 2.");
}

TEST_F(Keys, AFolderThatCannotBeWrittenDoesNotEndTheGame) {
    write_file(folder / "data", "a file");
    EXPECT_NE(tap({"f5", "a"}), hash_now(begun(game, 1)));
    EXPECT_TRUE(says(warnings, "can't write it"));
}

TEST_F(Keys, EveryGameIsRecordedFromItsStartWithoutWaitingForTheEnd) {
    const std::string abandoned = tap({"a", "f5", "a"});
    const std::string last = tap({"f9", "d", "d"});
    player.frame({}, 6000);
    std::set<std::string> hashes;
    for (const rules::Recording& recording : replays()) {
        EXPECT_EQ(hash_now(replayed(recording, game)), recording.hash);
        hashes.insert(recording.hash);
    }
    EXPECT_EQ(hashes, (std::set{abandoned, last}));
}

TEST(Slots, StayInTheDataFolderWhateverTheTitle) {
    EXPECT_EQ(Slots("data", "Every feature").file("autosave"),
              "data/every-feature-86061ca9/autosave.save");
    EXPECT_TRUE(Slots("data", "../up").file("slot-1").starts_with("data/---up-"));
    EXPECT_NE(Slots("data", "a b").file("slot-1"), Slots("data", "A-B").file("slot-1"));
}

} // namespace
} // namespace curio::player
