#include "views/overhead/passes/passes.hpp"

namespace curio::overhead {
namespace {

constexpr const char* gather = R"(
uniform sampler2D colors;
uniform vec2 quarter;
out vec4 color;
vec3 given_off(vec2 corner) {
    vec4 own = texture(colors, uv + corner * quarter);
    return own.rgb * own.rgb * own.a;
}
void main() {
    vec2 clear = clearness(surface_at(ivec2(uv * vec2(textureSize(colors, 0)))).at);
    color = vec4((given_off(vec2(-1, -1)) + given_off(vec2(1, -1)) + given_off(vec2(-1, 1)) +
                  given_off(vec2(1, 1))) * (clear.x * clear.y / 4.0), 1.0);
})";

// Each tap between two texels weighs both.
constexpr const char* blur = R"(
uniform sampler2D picture;
uniform vec2 texel;
uniform float gain;
out vec4 color;
vec4 both_sides(float away) {
    return texture(picture, uv + texel * away) + texture(picture, uv - texel * away);
}
void main() {
    color = gain * (texture(picture, uv) * 0.2 + both_sides(1.42) * 0.29 + both_sides(3.3) * 0.11);
})";

constexpr const char* add = R"(
uniform sampler2D picture;
out vec4 color;
void main() { color = texture(picture, uv); }
)";

/// So that a halo is the same part of any screen.
constexpr int rows = 90;

bool gives_off_light(const Item& item) {
    return item.glow > 0 || item.paint.glow != Vec3{};
}

} // namespace

GlowPass::GlowPass()
    : gather_(surface_reading + std::string(fog_reading) + gather), blur_(blur), add_(add) {}

void GlowPass::draw(const Scene& scene, Targets& targets) {
    if (scene.outlook->glow == 0 || scene.quality == game::Quality::low ||
        std::none_of(scene.items.begin(), scene.items.end(), gives_off_light)) {
        return;
    }
    const Size full = scene.camera.size;
    const Size size{std::clamp(full.width * rows / full.height, 1, full.width), rows};
    const float across = 1 / float(size.width);
    const float down = 1 / float(size.height);
    for (gl::Canvas& canvas : small_) {
        canvas.resize(size, gl::smoothly);
    }
    gl::set_state({});
    small_[0].framebuffer.bind();
    gl::Uniforms uniforms = gather_.use();
    set_surfaces(uniforms, scene, targets);
    set_fog(uniforms, scene);
    uniforms.set("colors", targets.colors).set("quarter", across / 4, down / 4);
    targets.cover(gather_);

    small_[1].framebuffer.bind();
    blur_.use().set("picture", small_[0].texture).set("texel", across, 0).set("gain", 1);
    targets.cover(blur_);
    small_[0].framebuffer.bind();
    blur_.use()
        .set("picture", small_[1].texture)
        .set("texel", 0, down)
        .set("gain", scene.outlook->glow);
    targets.cover(blur_);

    targets.on_lit.bind();
    gl::set_state({.blend_old = GL_ONE_MINUS_SRC_COLOR});
    add_.use().set("picture", small_[0].texture);
    targets.cover(add_);
}

} // namespace curio::overhead
