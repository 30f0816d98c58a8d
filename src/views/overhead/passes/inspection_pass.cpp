#include "views/overhead/passes/passes.hpp"

namespace curio::overhead {
namespace {

constexpr const char* fragment = R"(
uniform sampler2D colors;
uniform sampler2D lamplight;
out vec4 color;
void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Surface surface = surface_at(pixel);
    vec4 own = texelFetch(colors, pixel, 0);
    vec3 layers[5] = vec3[5](own.rgb, vec3(own.a), surface.normal * 0.5 + 0.5,
                             vec3(0.5 + 0.25 * surface.at.z / half_view.y),
                             texelFetch(lamplight, pixel, 0).rgb * most_lamplight);
    color = vec4(layers[LAYER - 1], 1.0);
})";

} // namespace

InspectionPass::InspectionPass() : shader_(surface_reading + std::string(fragment)) {}

const gl::Framebuffer& InspectionPass::draw(const Scene& scene, Showing layer, Targets& targets) {
    targets.on_lit.bind();
    gl::set_state({.depth_test = GL_GREATER});
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    gl::Uniforms uniforms = shader_.use({"LAYER " + std::to_string(static_cast<int>(layer))});
    set_surfaces(uniforms, scene, targets);
    uniforms.set("colors", targets.colors).set("lamplight", targets.lamplight);
    targets.cover(shader_);
    return targets.on_lit;
}

} // namespace curio::overhead
