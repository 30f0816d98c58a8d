#include "base/files.hpp"

#include "base/disk.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"

namespace curio {
namespace {

using test::error_from;
using test::says;

TEST(FolderFiles, ReadNothingOutsideTheFolder) {
    const test::Scratch scratch;
    write_file(scratch / "secret.txt", "secret");
    write_file(scratch / "game/art/wall.png", "wall");
    std::filesystem::create_symlink(scratch / "secret.txt", scratch / "game/link.txt");
    const FolderFiles files(scratch / "game");

    EXPECT_EQ(files.read("art/wall.png"), "wall");
    for (const std::string& name : {std::string("../secret.txt"), std::string("link.txt"),
                                    std::string("art/../../secret.txt"), scratch / "secret.txt"}) {
        EXPECT_TRUE(says(error_from([&] { files.read(name); }), "outside the game's folder"));
    }
}

TEST(Files, SuggestAFileForASlipInAnyPartOfItsPath) {
    const MemoryFiles files({{"art/brick.png", ""}, {"art/dirt.png", ""}});
    for (const char* typed : {"art/brik.png", "arts/brick.png", "art/brick"}) {
        EXPECT_EQ(suggest_file(files, typed), " Did you mean \"art/brick.png\"?") << typed;
    }
    EXPECT_TRUE(says(suggest_file(files, "Art/Brick.PNG"), "brick.png\"? Only the case differs"));
    EXPECT_EQ(suggest_file(files, "art/ceiling.png"), "");
}

TEST(Files, NamesAreTidied) {
    EXPECT_EQ(joined("", ".\\art\\brick.png"), "art/brick.png");
    EXPECT_EQ(joined("levels", "../art/"), "art");
}

TEST(WriteFile, LeavesNothingBehindWhenItFails) {
    const test::Scratch scratch;
    write_file(scratch / "taken/inner.txt", "kept");
    EXPECT_TRUE(says(error_from([&] { write_file(scratch / "taken", "x"); }), "can't write it"));
    EXPECT_EQ(DiskFiles{}.list(scratch / ""), std::vector<std::string>{"taken"});
    EXPECT_EQ(read_file(scratch / "taken/inner.txt"), "kept");
}

} // namespace
} // namespace curio
