// Small files that claim a great deal. Each is refused with less memory than one large image takes.
#include "support/capped.hpp"
#include "support/errors.hpp"
#include "support/image_files.hpp"

namespace curio::test {
namespace {

/// A zlib stream that unpacks to so many mebibytes of zeroes, and then breaks off.
std::string bomb(int mebibytes) {
    std::string zeroes(std::size_t{1} << 20, '\0');
    std::string block(zeroes.size(), '\0');
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(zeroes.data()),
                    .avail_in = static_cast<uInt>(zeroes.size()),
                    .next_out = reinterpret_cast<Bytef*>(block.data()),
                    .avail_out = static_cast<uInt>(block.size())};
    deflateInit(&stream, 9);
    deflate(&stream, Z_FULL_FLUSH);
    block.resize(stream.total_out);
    deflateEnd(&stream);
    std::string bytes = block.substr(0, 2);
    for (; mebibytes > 0; --mebibytes) {
        bytes += block.substr(2);
    }
    return bytes;
}

class ImageLimits : public testing::Test {
protected:
    /// As a monster's sprite, so that all of its frames are wanted.
    Result load(const std::string& bytes) const {
        write_file(folder_ / "map.txt", "@m>");
        write_file(folder_ / "a.png", bytes);
        return run_capped({"run", "map.txt", "--set", "things.monster.sprite=a.png"}, folder_ / "");
    }
    testing::AssertionResult refused(const std::string& bytes, const std::string& why) const {
        const Result result = load(bytes);
        return result.status == 2 ? says(result.err, why)
                                  : testing::AssertionFailure() << result.status << result.err;
    }

    Scratch folder_;
};

TEST_F(ImageLimits, APngIsJudgedByItsHeaderAndItsLength) {
    EXPECT_EQ(load(png::file({{512, 512}}, deflated(std::string(2049 * 512, '\0')))).status, 0);
    EXPECT_TRUE(
        refused(png::file({{60000, 60000}}, bomb(1)), "60000×60000, and the limit is 8192"));
    EXPECT_TRUE(refused(png::file({{8192, 8192}}, bomb(1)), "too little data for a 8192×8192"));
    EXPECT_TRUE(refused(png::file({{16, 16}}, bomb(1024)), "as a compression bomb does"));
    const std::string comment = png::chunk("zTXtComment" + ase::gap(2) + bomb(1024));
    EXPECT_TRUE(
        refused(png::file({{1, 1}}, deflated(ase::gap(5)), comment), "past the limit of 64 MiB"));
}

TEST_F(ImageLimits, AnAsepriteFilesCanvasCelsAndTilesAreHeldToTheirSizes) {
    const auto with_cel = [](Size size, const std::string& packed) {
        return ase::file({{16, 16}}, {{{ase::layer({"ink"}), ase::packed_cel({}, size, packed)}}});
    };
    EXPECT_TRUE(refused(ase::file({{60000, 60000}}, {{}}), "60000×60000, and the limit is 8192"));
    EXPECT_TRUE(refused(with_cel({60000, 60000}, bomb(1)), "a cel is 60000×60000"));
    EXPECT_TRUE(
        refused(with_cel({16, 16}, bomb(1024)), "layer \"ink\" unpacks to more than the 1024"));
    EXPECT_TRUE(refused(with_cel({8192, 8192}, bomb(1)), "unpacks to fewer"));
    EXPECT_TRUE(refused(ase::file({{16, 16}}, {{{ase::tileset({8192, 8192}, 0xffffffff, bomb(1)),
                                                 ase::layer({.kind = ase::tilemap}),
                                                 ase::tile_cel({}, {1, 1}, {1})}}}),
                        "its tiles come to more than the limit"));
}

TEST_F(ImageLimits, FramesLayersLinksAndGroupsCannotMultiply) {
    const auto stack = [](Size canvas, int layers, std::size_t frames) {
        const std::string packed = deflated(ase::gap(1024 * 1024), 9);
        std::vector<ase::Frame> all(frames);
        all[0].chunks.assign(static_cast<std::size_t>(layers), ase::layer({}));
        for (int layer = 0; layer < layers; ++layer) {
            all[0].chunks.push_back(ase::packed_cel({layer}, {1024, 1024}, packed));
            for (std::size_t frame = 1; frame < frames; ++frame) {
                all[frame].chunks.push_back(ase::linked_cel({layer}, 0));
            }
        }
        return ase::file({.canvas = canvas, .depth = 8}, all);
    };
    EXPECT_EQ(load(stack({256, 256}, 2, 4)).status, 0);
    EXPECT_TRUE(refused(stack({16, 16}, 1, 65535), "65535 frames, and the limit is 256"));
    EXPECT_TRUE(refused(stack({8192, 8192}, 1, 2), "the frames or pieces that are wanted come to"));
    EXPECT_TRUE(refused(stack({16, 16}, 600, 1), "its layers come to more than the limit"));
    EXPECT_TRUE(refused(stack({16, 16}, 3, 200), "its layers come to more than the limit"));

    const auto nest = [](int depth) {
        ase::Frame frame;
        for (int level = 0; level <= depth; ++level) {
            frame.chunks.push_back(
                ase::layer({.kind = level < depth ? ase::group : ase::plain, .level = level}));
        }
        frame.chunks.push_back(ase::packed_cel({depth}, {8192, 8192}, bomb(1)));
        return ase::file({.canvas = {8192, 8192}, .flags = 3}, {frame});
    };
    EXPECT_TRUE(refused(nest(3), "its groups within groups come to"));
    EXPECT_TRUE(refused(nest(5000), "nests deeper than the limit of 64"));
}

} // namespace
} // namespace curio::test
