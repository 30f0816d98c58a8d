#include "views/overhead/passes/passes.hpp"

#include <cmath>

namespace curio::overhead {
namespace {

// Blending costs as much as sampling does, so one draw mixes several layers.
constexpr std::size_t layers_a_draw = 4;
constexpr const char* fragment = R"(
uniform sampler2D pictures[COUNT];
// A column for each layer.
uniform mat4 spans;
uniform mat4 tints;
uniform vec4 beneath;
out vec4 color;
#define LAY(i) lay(texture(pictures[i], spans[i].xy + uv * spans[i].zw) * tints[i])
void lay(vec4 layer) { color = layer + color * (1.0 - layer.a); }
void main() {
    color = beneath;
    LAY(0);
#if COUNT > 1
    LAY(1);
#endif
#if COUNT > 2
    LAY(2);
#endif
#if COUNT > 3
    LAY(3);
#endif
})";

/// A layer's `scale` and `drift` are for a screen with this many.
constexpr double rows = 360;

/// Its place on the picture at the screen's bottom left, and how much of the picture the screen
/// spans. Also sets the filter of the bound texture, which must be the layer's.
std::array<float, 4> span_of(const game::ParallaxLayer& settings, const Scene& scene) {
    const Camera& camera = scene.camera;
    const Size size = settings.image->size();
    const double texels_a_pixel = rows / settings.scale / camera.size.height;
    const double texels_a_cell = rows / settings.scale / (2 * camera.half.y);
    const bool pixel_for_pixel = std::abs(texels_a_pixel - 1) < 1e-4;
    // Twice its size is a whole repeat even if it is mirrored, and keeps the numbers small.
    const auto edge = [&](double pan, int drift, double pixels, int texels) {
        const double at = pan / settings.depth * texels_a_cell - drift * scene.seconds +
                          pixels / 2 * texels_a_pixel;
        return float(std::fmod((pixel_for_pixel ? std::round(at) : at) / texels, 2));
    };
    for (const GLenum filter :
         std::array<GLenum, 2>{GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        glTexParameteri(GL_TEXTURE_2D, filter, pixel_for_pixel ? GL_NEAREST : GL_LINEAR);
    }
    return {edge(camera.pan.x, settings.drift.x, -camera.size.width, size.width),
            edge(-camera.pan.y, settings.drift.y, camera.size.height, size.height),
            float(camera.size.width * texels_a_pixel / size.width),
            float(-camera.size.height * texels_a_pixel / size.height)};
}

} // namespace

ParallaxPass::ParallaxPass() : shader_(fragment) {}

void ParallaxPass::draw(const Scene& scene, Targets& targets) {
    const Vec3 background = shade_of(scene.outlook->background);
    targets.on_lit.bind();
    glClearColor(background.x, background.y, background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    for (std::size_t first = 0; first < scene.layers.size(); first += layers_a_draw) {
        const std::size_t count = std::min(layers_a_draw, scene.layers.size() - first);
        const bool furthest = first == 0;
        gl::set_state({.depth_test = GL_LEQUAL,
                       .blend_old = GLenum(furthest ? GL_ZERO : GL_ONE_MINUS_SRC_ALPHA)});
        gl::Uniforms uniforms = shader_.use({"COUNT " + std::to_string(count)});
        uniforms.set("beneath", furthest ? background : Vec3{}, furthest ? 1 : 0);
        Matrix spans;
        Matrix tints;
        for (std::size_t i = 0; i < count; ++i) {
            const auto [layer, texture] = scene.layers[first + i];
            const Vec3 tint = shade_of(layer->tint) * layer->opacity;
            uniforms.set(("pictures[" + std::to_string(i) + "]").c_str(), *texture);
            std::ranges::copy(span_of(*layer, scene), &spans.values[4 * i]);
            std::ranges::copy(std::array{tint.x, tint.y, tint.z, layer->opacity},
                              &tints.values[4 * i]);
        }
        uniforms.set("spans", spans).set("tints", tints);
        targets.cover(shader_);
    }
}

} // namespace curio::overhead
