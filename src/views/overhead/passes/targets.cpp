#include "views/overhead/passes/targets.hpp"

namespace curio::overhead {

void Targets::resize(Size size) {
    if (lit.size == size) {
        return;
    }
    colors = gl::make_texture(size, {}, gl::smoothly);
    surfaces = gl::make_texture(size);
    depth_and_stencil = gl::make_depth_and_stencil(size);
    lamplight = gl::make_texture(size, gl::ten_bits);
    lit = gl::make_texture(size);
    on_g_buffer = gl::Framebuffer({&colors, &surfaces}, &depth_and_stencil);
    on_lamplight = gl::Framebuffer({&lamplight}, &depth_and_stencil);
    on_lit = gl::Framebuffer({&lit}, &depth_and_stencil);
}

void Targets::cover(const gl::ScreenShader& shader) {
    shader.draw();
    ++tally.draw_calls;
}

void feed_corners(const gl::Object& buffer) {
    constexpr std::array<float, 8> corners{0, 0, 1, 0, 0, 1, 1, 1};
    gl::fill<float>(buffer, GL_ARRAY_BUFFER, corners, GL_STATIC_DRAW);
    gl::feed(0, 2, GL_FLOAT, 0, 0);
}

const char* const surface_reading = R"(
const float most_lamplight = 4.0;
uniform sampler2D surfaces;
uniform vec3 half_view;
uniform float pixel_size;
struct Surface { vec3 at; vec3 normal; };
vec4 pack(vec2 normal, float depth) {
    float high = floor(depth * 255.0);
    return vec4((normal + 1.0) * (127.0 / 255.0), high / 255.0, depth * 255.0 - high);
}
Surface surface_at(ivec2 pixel) {
    vec4 texel = texelFetch(surfaces, pixel, 0);
    vec2 normal = texel.xy * (255.0 / 127.0) - 1.0;
    float depth = texel.z + texel.w / 255.0;
    return Surface(
        vec3((vec2(pixel) + 0.5) * pixel_size - half_view.xy, (1.0 - 2.0 * depth) * half_view.z),
        vec3(normal, sqrt(max(0.0, 1.0 - dot(normal, normal)))));
}
)";

void set_surfaces(gl::Uniforms& uniforms, const Scene& scene, const Targets& targets) {
    const Camera& camera = scene.camera;
    uniforms.set("surfaces", targets.surfaces)
        .set("half_view", camera.half)
        .set("pixel_size", 2 * camera.half.y / float(camera.size.height));
}

// An orthographic camera has no eye. Distance is measured from a point a little in front of the
// target, and counted from the target, so that the player is clear and the far side is foggiest.
const char* const fog_reading = R"(
uniform vec2 fog_start_and_density;
uniform vec4 depth_in_height_fog;
vec2 clearness(vec3 at) {
    const float eye = 4.0;
    float beyond = distance(at, vec3(0.0, 0.0, eye)) - eye - fog_start_and_density.x;
    return exp(-max(vec2(beyond * fog_start_and_density.y,
                         dot(depth_in_height_fog, vec4(at, 1.0))), 0.0));
}
)";

void set_fog(gl::Uniforms& uniforms, const Scene& scene) {
    const game::Outlook& outlook = *scene.outlook;
    // Depth is stored in steps, and a floor at the fog's very top must stay clear.
    constexpr float tolerance = 0.005F;
    const float target_height = scene.camera.view_to_world().column(3).y;
    const float density = outlook.height_fog.density;
    uniforms
        .set("fog_start_and_density", outlook.fog.start, outlook.fog.density * outlook.fog_scale)
        .set("depth_in_height_fog", scene.camera.way({0, -density, 0}),
             (outlook.height_fog.top - tolerance - target_height) * density);
}

} // namespace curio::overhead
