#include "views/overhead/passes/passes.hpp"

#include <cmath>

namespace curio::overhead {
namespace {

constexpr const char* fragment = R"(
uniform sampler2D picture;
uniform vec2 middle;
uniform vec2 span;
uniform vec4 tint;
out vec4 color;
void main() { color = texture(picture, middle + (uv - 0.5) * span) * tint; }
)";

/// A layer's `scale` and `drift` are for a screen with this many.
constexpr double rows = 360;

} // namespace

ParallaxPass::ParallaxPass() : shader_(fragment) {}

void ParallaxPass::draw(const Scene& scene, Targets& targets) {
    const Camera& camera = scene.camera;
    const Vec3 background = shade_of(scene.outlook->background);
    targets.on_lit.bind();
    gl::set_state({.depth_test = GL_LEQUAL, .blend_old = GL_ONE_MINUS_SRC_ALPHA});
    glClearColor(background.x, background.y, background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    for (const auto& [layer, texture] : scene.layers) {
        const Size size = layer->image->size();
        const double texels_a_cell = rows / (2 * camera.half.y * layer->scale);
        // Twice its size is a whole repeat even if it is mirrored, and keeps the numbers small.
        const auto middle = [&](double pan, int drift, int texels) {
            const double shift = pan / layer->depth * texels_a_cell - drift * scene.seconds;
            return float(std::fmod(shift / texels, 2));
        };
        shader_.use()
            .set("picture", *texture)
            .set("middle", middle(camera.pan.x, layer->drift.x, size.width),
                 middle(-camera.pan.y, layer->drift.y, size.height))
            .set("span", float(2 * camera.half.x * texels_a_cell / size.width),
                 float(-2 * camera.half.y * texels_a_cell / size.height))
            .set("tint", shade_of(layer->tint) * layer->opacity, layer->opacity);
        targets.cover(shader_);
    }
}

} // namespace curio::overhead
