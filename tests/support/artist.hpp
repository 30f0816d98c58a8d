// An artist at the command line, in a folder with a map and a texture.
#pragma once

#include "formats/bake_manifest.hpp"
#include "formats/png.hpp"
#include "support/errors.hpp"
#include "support/pictures.hpp"
#include "support/program.hpp"

namespace curio::test {

class Artist : public testing::Test {
protected:
    Artist() {
        write_file(folder_ / "map.txt", "#.#\n...\n#@#\n");
        paint("brick.png", quartered());
    }

    Result curio(const std::vector<std::string>& arguments) const {
        return run_curio(arguments, folder_ / "");
    }
    void succeed(const std::vector<std::string>& arguments) const {
        const Result result = curio(arguments);
        ASSERT_EQ(result.status, 0) << result.err;
        EXPECT_EQ(result.err, "");
    }
    void refuse(const std::vector<std::string>& arguments, const std::string& message) const {
        const Result result = curio(arguments);
        EXPECT_EQ(result.status, 2);
        EXPECT_TRUE(says(result.err, message));
    }
    bool exists(const std::string& name) const { return std::filesystem::exists(folder_ / name); }
    void paint(const std::string& name, const art::Image& image) const {
        write_file(folder_ / name, formats::write_png(image));
    }
    art::Image picture(const std::string& name) const {
        return formats::read_png(read_file(folder_ / name), name);
    }
    art::Image shot(std::vector<std::string> flags, const std::string& game = "map.txt") const {
        flags.insert(flags.begin(),
                     {"shot", game, "--bare", "-o", "shot.png", "--set", "fog.density=0"});
        succeed(flags);
        return picture("shot.png");
    }
    /// The walls of "out" from the first cell, where the one ahead is front-1.
    art::Color wall_ahead(const std::string& flag = "--wall",
                          const std::string& path = "out") const {
        return shot({flag, path, "--at", "1,0", "--face", "east"})[{100, 50}];
    }
    formats::BakeManifest manifest() const {
        return formats::read_manifest(read_file(folder_ / "out/atlas.json"), "atlas.json");
    }
    void bake() const { succeed({"bake", "brick.png", "-o", "out"}); }
    void repaint_on_sheet(const std::string& piece, art::Color color) const {
        const Rect rect = manifest().records.at(raster::piece_named(piece).value()).on_sheet;
        art::Image sheet = picture("out/sheet.png");
        paste(sheet, flat(color, rect.size()), rect.corner());
        paint("out/sheet.png", sheet);
    }

    Scratch folder_;
};

} // namespace curio::test
