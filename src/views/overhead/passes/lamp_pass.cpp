// Each tile of the screen is an instance that carries its own lamps, four or eight at a time, as
// flat inputs. So the fragment shader has no loop and indexes no array, which a processor that
// draws would have to do a pixel at a time.
#include "views/overhead/passes/passes.hpp"

#include <cmath>

namespace curio::overhead {
namespace {

constexpr const char* fragment = R"(
out vec4 color;
void main() {
    Surface surface = surface_at(ivec2(gl_FragCoord.xy));
    vec3 sum = lamp_shares(surface, v0, v1, v2, v3) * mat3x4(v4, v5, v6);
#if GROUPS == 2
    sum += lamp_shares(surface, v7, v8, v9, v10) * mat3x4(v11, v12, v13);
#endif
    color = vec4(sum / most_lamplight, 0.0);
})";

/// Four lamps, a field at a time: x, y, z, 1 / radius², red, green, blue.
constexpr std::size_t fields = 7;
constexpr std::size_t group = 4;

/// `pattern` for each vec4 that a tile carries, with its number for @ and its input's for $.
std::string for_each_carried(std::string_view pattern) {
    std::string text;
    for (std::size_t i = 0; i < 2 * fields; ++i) {
        text += i == fields ? "#if GROUPS == 2\n" : "";
        for (const char c : pattern) {
            text += c == '@'   ? std::to_string(i)
                    : c == '$' ? std::to_string(i + 2)
                               : std::string{c};
        }
    }
    return text + "#endif\n";
}

std::string vertex_source() {
    return "layout(location = 0) in vec2 corner;\nlayout(location = 1) in vec4 tile;\n" +
           for_each_carried("layout(location = $) in vec4 given@; flat out vec4 v@;\n") +
           "void main() {\n" + for_each_carried("v@ = given@;\n") +
           "gl_Position = vec4(mix(tile.xy, tile.zw, corner), 1.0, 1.0); }";
}

/// For each tile, the lamps whose circles touch it, in the camera's space.
Grid<std::vector<Lamp>> lamps_by_tile(const Scene& scene, int side) {
    const Camera& camera = scene.camera;
    Grid<std::vector<Lamp>> tiles(
        {(camera.size.width + side - 1) / side, (camera.size.height + side - 1) / side});
    const float tiles_a_cell = float(camera.size.height) / (2 * camera.half.y * float(side));
    for (Lamp lamp : scene.lamps) {
        lamp.at = camera.point(lamp.at);
        const float x = (lamp.at.x + camera.half.x) * tiles_a_cell;
        const float y = (lamp.at.y + camera.half.y) * tiles_a_cell;
        const float radius = lamp.radius * tiles_a_cell;
        const auto whole = [](float at, int count) {
            return int(at > 0 ? std::min(at, float(count)) : 0);
        };
        for (const Point tile : points(Rect::between(
                 whole(x - radius, tiles.width()), whole(y - radius, tiles.height()),
                 whole(x + radius + 1, tiles.width()), whole(y + radius + 1, tiles.height())))) {
            const float dx = x - std::clamp(x, float(tile.x), float(tile.x + 1));
            const float dy = y - std::clamp(y, float(tile.y), float(tile.y + 1));
            if (dx * dx + dy * dy < radius * radius) {
                tiles[tile].push_back(lamp);
            }
        }
    }
    return tiles;
}

void append_group(std::vector<float>& values, std::span<const Lamp> lamps) {
    const std::size_t first = values.size();
    values.resize(first + fields * group);
    for (std::size_t i = 0; i < std::min(lamps.size(), group); ++i) {
        const auto& [at, color, radius] = lamps[i];
        const std::array own{at.x, at.y, at.z, 1 / (radius * radius), color.x, color.y, color.z};
        for (std::size_t field = 0; field < fields; ++field) {
            values[first + field * group + i] = own[field];
        }
    }
}

} // namespace

// The light wraps a little way round, so that a figure is never black beside a lamp.
const char* const LampPass::falloff = R"(
vec4 lamp_shares(Surface surface, vec4 x, vec4 y, vec4 z, vec4 inverse_square_radius) {
    x -= surface.at.x;
    y -= surface.at.y;
    z -= surface.at.z;
    vec4 square = x * x + y * y + z * z;
    vec4 near = max(1.0 - square * inverse_square_radius, 0.0);
    vec4 facing = (x * surface.normal.x + y * surface.normal.y + z * surface.normal.z) *
                  inversesqrt(square + 0.01);
    return near * near * max(facing * 0.7 + 0.3, 0.0);
}
)";

LampPass::LampPass()
    : shader_(vertex_source(), surface_reading + std::string(falloff) +
                                   for_each_carried("flat in vec4 v@;\n") + fragment) {
    for (const gl::Object& inputs : inputs_) {
        glBindVertexArray(inputs.name());
        feed_corners(corners_);
    }
}

void LampPass::draw(const Scene& scene, Targets& targets) {
    const Size size = scene.camera.size;
    const int side = 32 * std::max(1, size.height / 360);
    const Grid<std::vector<Lamp>> tiles = lamps_by_tile(scene, side);
    // The instances with one group, and those with two.
    std::array<std::vector<float>, 2> instances;
    for (const Point tile : points(tiles.size())) {
        const auto edge = [&](int index, int pixels) {
            return float(2 * std::min(index * side, pixels)) / float(pixels) - 1;
        };
        for (std::span<const Lamp> left = tiles[tile]; !left.empty();) {
            const std::size_t groups = left.size() > group ? 2 : 1;
            std::vector<float>& values = instances[groups - 1];
            values.insert(values.end(),
                          {edge(tile.x, size.width), edge(tile.y, size.height),
                           edge(tile.x + 1, size.width), edge(tile.y + 1, size.height)});
            for (std::size_t i = 0; i < groups; ++i) {
                append_group(values, left);
                left = left.subspan(std::min(left.size(), group));
            }
        }
    }

    targets.on_lamplight.bind();
    gl::set_state({.depth_test = GL_GREATER, .blend_old = GL_ONE});
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    for (std::size_t i = 0; i < instances.size(); ++i) {
        const std::size_t vectors = 1 + fields * (i + 1);
        if (instances[i].empty()) {
            continue;
        }
        gl::Uniforms uniforms = shader_.use({"GROUPS " + std::to_string(i + 1)});
        set_surfaces(uniforms, scene, targets);
        glBindVertexArray(inputs_[i].name());
        gl::fill<float>(tiles_, GL_ARRAY_BUFFER, instances[i]);
        gl::feed_instances(1, GLuint(vectors), vectors * 4 * sizeof(float), 0);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, GLsizei(instances[i].size() / 4 / vectors));
        ++targets.tally.draw_calls;
    }
}

} // namespace curio::overhead
