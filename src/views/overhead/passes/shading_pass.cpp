#include "views/overhead/passes/passes.hpp"

namespace curio::overhead {
namespace {

// Light multiplies colours as image files hold them, so a strength of 1 shows the art as painted.
constexpr const char* fragment = R"(
uniform sampler2D colors;
uniform sampler2D lamplight;
uniform sampler2D walls;
uniform sampler2DShadow shadows;
uniform mat4 to_shadows;
uniform mat4 to_walls;
uniform vec2 shadow_texel_and_bias;
uniform vec3 upwards;
uniform vec3 to_sun;
uniform vec3 sun;
uniform vec3 ambient;
uniform vec3 fog_color;
uniform vec3 height_fog_color;
out vec4 color;

float sunlit(Surface surface) {
#ifdef SHADOWS
    vec3 off = surface.at + (surface.normal + to_sun * 0.5) * shadow_texel_and_bias.y;
    vec3 at = (to_shadows * vec4(off, 1.0)).xyz;
#ifdef SOFT
    vec3 a = vec3(0.9, 0.3, 0.0) * shadow_texel_and_bias.x, b = vec3(-a.y, a.x, 0.0);
    return (texture(shadows, at + a) + texture(shadows, at - a) + texture(shadows, at + b) +
            texture(shadows, at - b)) / 4.0;
#else
    return texture(shadows, at);
#endif
#else
    return 1.0;
#endif
}

// Less light reaches the foot of a wall.
float openness(Surface surface) {
#ifdef CREVICES
    vec3 at = (to_walls * vec4(surface.at, 1.0)).xyz;
    return 1.0 - 0.8 * min(texture(walls, at.xz).r, 0.5) * max(1.0 - 2.0 * abs(at.y), 0.0);
#else
    return 1.0;
#endif
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Surface surface = surface_at(pixel);
    vec4 own = texelFetch(colors, pixel, 0);
    vec3 light = ambient * (0.8 + 0.2 * dot(surface.normal, upwards)) +
                 sun * max(dot(surface.normal, to_sun), 0.0) * sunlit(surface) +
                 texelFetch(lamplight, pixel, 0).rgb * most_lamplight;
    vec3 lit = own.rgb * mix(light * openness(surface), vec3(1.0), own.a);
    // What is too bright to show turns towards white.
    lit = min(lit + 0.25 * max(max(lit.r, max(lit.g, lit.b)) - 1.0, 0.0), 1.0);
    vec2 clear = clearness(surface.at);
    color = vec4(mix(height_fog_color, mix(fog_color, lit, clear.x), clear.y), 1.0);
})";

} // namespace

ShadingPass::ShadingPass() : shader_(surface_reading + std::string(fog_reading) + fragment) {}

void ShadingPass::draw(const Scene& scene, const gl::Texture* shadows, Targets& targets) {
    const game::Outlook& outlook = *scene.outlook;
    const Camera& camera = scene.camera;
    const bool crevices = scene.walls != nullptr && scene.quality != game::Quality::low;
    targets.on_lit.bind();
    gl::set_state({.depth_test = GL_GREATER});
    gl::Uniforms uniforms = shader_.use({shadows != nullptr ? "SHADOWS" : "NO_SHADOWS",
                                         scene.quality == game::Quality::high ? "SOFT" : "HARD",
                                         crevices ? "CREVICES" : "NO_CREVICES"});
    set_surfaces(uniforms, scene, targets);
    set_fog(uniforms, scene);
    uniforms.set("colors", targets.colors)
        .set("lamplight", targets.lamplight)
        .set("upwards", camera.way({0, 1, 0}))
        .set("to_sun", camera.way(scene.sun.back))
        .set("sun", shade_of(outlook.sun.color) * outlook.sun.strength)
        .set("ambient", shade_of(outlook.ambient.color) * outlook.ambient.strength)
        .set("fog_color", shade_of(outlook.fog.color))
        .set("height_fog_color", shade_of(outlook.height_fog.color));
    if (shadows != nullptr) {
        const Matrix to_texture = matrix_of({0.5F, 0, 0}, {0, 0.5F, 0}, {0, 0, 0.5F}, white * 0.5F);
        const float texel = 1 / float(shadows->size.height);
        uniforms.set("shadows", *shadows)
            .set("to_shadows", to_texture * scene.sun.world_to_clip() * camera.view_to_world())
            .set("shadow_texel_and_bias", texel, 0.005F + 3.2F * scene.sun.half.y * texel);
    }
    if (crevices) {
        const Vec3 texel{1 / float(scene.walls->size.width), 0,
                         1 / float(scene.walls->size.height)};
        const Matrix to_texture = matrix_of({texel.x, 0, 0}, {0, 1, 0}, {0, 0, texel.z}, texel);
        uniforms.set("walls", *scene.walls).set("to_walls", to_texture * camera.view_to_world());
    }
    targets.cover(shader_);
}

} // namespace curio::overhead
