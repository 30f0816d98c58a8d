#include "views/overhead/passes/passes.hpp"

namespace curio::overhead {
namespace {

constexpr const char* fragment = R"(
uniform sampler2D lit;
uniform sampler3D first;
uniform sampler3D second;
uniform vec2 shares;
uniform float side;
out vec4 color;
void main() {
    vec3 plain = texelFetch(lit, ivec2(gl_FragCoord.xy), 0).rgb;
    // Black and white fall on the centres of the first and last texels.
    vec3 at = (plain * (side - 1.0) + 0.5) / side;
    color = vec4(plain + (texture(first, at).rgb - plain) * shares.x, 1.0);
#ifdef TWO
    color.rgb += (texture(second, at).rgb - plain) * shares.y;
#endif
})";

} // namespace

GradePass::GradePass() : shader_(fragment) {}

const gl::Texture& GradePass::cube_of(const std::shared_ptr<const art::Lut>& lut) {
    gl::Texture& cube = cubes_[lut];
    if (cube.object.name() == 0) {
        // A processor filters eight-bit texels in whole numbers, and its rounding would show.
        std::vector<std::uint32_t> texels;
        const auto wide = [](std::uint8_t byte) { return (byte * 1023U + 127) / 255; };
        for (const art::Color color : art::lut_texels(*lut)) {
            texels.push_back(wide(color.r) | wide(color.g) << 10 | wide(color.b) << 20);
        }
        cube = gl::make_cube(art::even_lut_side, gl::ten_bits, texels.data());
    }
    return cube;
}

const gl::Framebuffer& GradePass::draw(const Scene& scene, Targets& targets) {
    const game::GradeBlend& blend = scene.grade;
    std::erase_if(cubes_, [](const auto& entry) { return entry.first.use_count() == 1; });
    std::vector<std::pair<const gl::Texture*, float>> shares;
    for (const auto& [grade, share] :
         {std::pair{&blend.to, blend.amount}, {&blend.from, 1 - blend.amount}}) {
        if (grade->lut && share * grade->strength > 0) {
            shares.emplace_back(&cube_of(grade->lut), float(share * grade->strength));
        }
    }
    if (shares.empty()) {
        return targets.on_lit;
    }
    graded_.resize(scene.camera.size);
    graded_.framebuffer.bind();
    gl::set_state({});
    shader_.use({shares.size() == 2 ? "TWO" : "ONE"})
        .set("lit", targets.lit)
        .set("first", *shares.front().first)
        .set("second", *shares.back().first)
        .set("shares", shares.front().second, shares.back().second)
        .set("side", art::even_lut_side);
    targets.cover(shader_);
    return graded_.framebuffer;
}

} // namespace curio::overhead
