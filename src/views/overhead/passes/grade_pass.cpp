// A LUT is read as art::Lut reads it: its own curves, and then its own cube by tetrahedra. The
// hardware's trilinear filter would be several steps out on a small or steep one.
#include "views/overhead/passes/passes.hpp"

namespace curio::overhead {
namespace {

constexpr const char* fragment = R"(
uniform sampler2D lit;
uniform sampler2D first_curves;
uniform sampler2D second_curves;
uniform sampler3D first_cube;
uniform sampler3D second_cube;
uniform vec2 sides;
uniform vec2 shares;
out vec4 color;

vec3 graded(vec3 plain, sampler2D curves, sampler3D cube, float side) {
#ifdef CURVES
    ivec3 bytes = ivec3(plain * 255.0 + 0.5);
    plain = vec3(texelFetch(curves, ivec2(bytes.r, 0), 0).r,
                 texelFetch(curves, ivec2(bytes.g, 0), 0).g,
                 texelFetch(curves, ivec2(bytes.b, 0), 0).b);
#endif
    vec3 steps = plain * (side - 1.0);
    vec3 entry = min(floor(steps), side - 2.0);
    vec3 past = steps - entry;
    // The walk across the cell takes the axes in the order of how far along each the colour lies.
    vec3 leads = vec3(past.r >= past.g, past.g >= past.b, past.b > past.r);
    vec3 follows = 1.0 - leads.brg;
    float most = max(past.r, max(past.g, past.b));
    float least = min(past.r, min(past.g, past.b));
    float middle = past.r + past.g + past.b - most - least;
    vec3 centre = (entry + 0.5) / side;
    return clamp(texture(cube, centre).rgb * (1.0 - most) +
                 texture(cube, centre + min(leads, follows) / side).rgb * (most - middle) +
                 texture(cube, centre + max(leads, follows) / side).rgb * (middle - least) +
                 texture(cube, centre + 1.0 / side).rgb * least, 0.0, 1.0);
}

void main() {
    vec3 plain = texelFetch(lit, ivec2(gl_FragCoord.xy), 0).rgb;
    color = vec4(mix(plain, graded(plain, first_curves, first_cube, sides.x), shares.x), 1.0);
#ifdef TWO
    color.rgb += (graded(plain, second_curves, second_cube, sides.y) - plain) * shares.y;
#endif
})";

using Texel = std::array<float, 4>;

/// From 0 to 1, along one axis of a table.
float share_in(const art::Lut::Table& table, float input, std::size_t axis) {
    const float share = (input - table.least[axis]) / (table.most[axis] - table.least[axis]);
    return share > 0 ? std::min(share, 1.0F) : 0;
}

bool needs_curves(const art::Lut& lut) {
    const art::Lut::Table usual;
    return lut.curves.side > 0 || lut.cube.least != usual.least || lut.cube.most != usual.most;
}

/// For each value of a channel, where it lies in the cube.
gl::Texture curves_of(const art::Lut& lut) {
    const art::Lut::Table& curves = lut.curves;
    std::array<Texel, 256> texels{};
    for (std::size_t byte = 0; byte < texels.size(); ++byte) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            float value = float(byte) / 255;
            if (curves.side > 0) {
                const float steps = share_in(curves, value, axis) * float(curves.side - 1);
                const auto entry = std::size_t(std::min(int(steps), curves.side - 2));
                value = std::lerp(curves.entries[entry][axis], curves.entries[entry + 1][axis],
                                  steps - float(entry));
            }
            texels[byte][axis] = share_in(lut.cube, value, axis);
        }
    }
    return gl::make_texture({int(texels.size()), 1}, gl::floats, {}, texels.data());
}

gl::Texture cube_of(const art::Lut::Table& cube) {
    constexpr float largest_half = 60000;
    std::vector<Texel> texels;
    for (int corner = 0; corner < 8 && cube.side == 0; ++corner) {
        texels.push_back({float(corner & 1), float(corner >> 1 & 1), float(corner >> 2)});
    }
    const auto held = [&](float value) { return std::clamp(value, -largest_half, largest_half); };
    for (const art::Rgb& entry : cube.entries) {
        texels.push_back({held(entry[0]), held(entry[1]), held(entry[2])});
    }
    return gl::make_cube(std::max(cube.side, 2), gl::half_floats, texels.data());
}

} // namespace

GradePass::GradePass() : shader_(fragment) {}

const GradePass::Tables& GradePass::tables_of(const std::shared_ptr<const art::Lut>& lut) {
    const auto [entry, is_new] = tables_.try_emplace(lut);
    if (is_new) {
        entry->second = {curves_of(*lut), cube_of(lut->cube)};
    }
    return entry->second;
}

const gl::Framebuffer& GradePass::draw(const Scene& scene, Targets& targets) {
    const game::GradeBlend& blend = scene.grade;
    std::erase_if(tables_, [](const auto& entry) { return entry.first.use_count() == 1; });
    std::vector<std::pair<const Tables*, float>> shares;
    bool curves = false;
    for (const auto& [grade, share] :
         {std::pair{&blend.to, blend.amount}, {&blend.from, 1 - blend.amount}}) {
        if (grade->lut && share * grade->strength > 0) {
            shares.emplace_back(&tables_of(grade->lut), float(share * grade->strength));
            curves = curves || needs_curves(*grade->lut);
        }
    }
    if (shares.empty()) {
        return targets.on_lit;
    }
    const auto& [first, first_share] = shares.front();
    const auto& [second, second_share] = shares.back();
    graded_.resize(scene.camera.size);
    graded_.framebuffer.bind();
    gl::set_state({});
    shader_.use({shares.size() == 2 ? "TWO" : "ONE", curves ? "CURVES" : "NO_CURVES"})
        .set("lit", targets.lit)
        .set("first_curves", first->curves)
        .set("first_cube", first->cube)
        .set("second_curves", second->curves)
        .set("second_cube", second->cube)
        .set("sides", float(first->cube.size.width), float(second->cube.size.width))
        .set("shares", first_share, second_share);
    targets.cover(shader_);
    return graded_.framebuffer;
}

} // namespace curio::overhead
