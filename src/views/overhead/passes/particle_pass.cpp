#include "views/overhead/passes/passes.hpp"

namespace curio::overhead {
namespace {

constexpr const char* vertex = R"(
layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 place_and_size;
layout(location = 2) in vec4 own_color;
uniform mat4 to_view;
uniform vec3 half_view;
uniform float tallness;
out vec2 uv;
flat out vec4 tint;
void main() {
    vec3 at = (to_view * vec4(place_and_size.xyz, 1.0)).xyz;
    vec2 clear = clearness(at);
    tint = own_color * clear.x * clear.y;
    uv = vec2(corner.x, 1.0 - corner.y);
    // It comes forward by its radius, so that the floor does not slice it.
    at += vec3((corner - 0.5) * vec2(1.0, tallness), 0.5) * place_and_size.w;
    gl_Position = vec4(at / half_view * vec3(1.0, 1.0, -1.0), 1.0);
})";

constexpr const char* fragment = R"(
uniform sampler2D picture;
in vec2 uv;
flat in vec4 tint;
out vec4 color;
void main() {
#ifdef PICTURE
    color = texture(picture, uv) * tint;
#else
    float inside = max(1.0 - 4.0 * dot(uv - 0.5, uv - 0.5), 0.0);
    color = tint * inside * inside;
#endif
})";

} // namespace

ParticlePass::ParticlePass() : shader_(fog_reading + std::string(vertex), fragment) {
    glBindVertexArray(inputs_.name());
    feed_corners(corners_);
}

void ParticlePass::draw(const Scene& scene, Targets& targets) {
    targets.on_lit.bind();
    gl::set_state({.depth_test = GL_LESS, .blend_old = GL_ONE_MINUS_SRC_ALPHA});
    glBindVertexArray(inputs_.name());
    for (const auto& [picture, motes] : scene.motes) {
        gl::Uniforms uniforms = shader_.use({picture != nullptr ? "PICTURE" : "DOT"});
        const Size shape = picture != nullptr ? picture->size : Size{1, 1};
        set_fog(uniforms, scene);
        uniforms.set("to_view", scene.camera.world_to_view())
            .set("half_view", scene.camera.half)
            .set("tallness", float(shape.height) / float(shape.width));
        if (picture != nullptr) {
            uniforms.set("picture", *picture);
        }
        gl::fill<Mote>(motes_, GL_ARRAY_BUFFER, motes);
        gl::feed_instances(1, 2, sizeof(Mote), 0);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(motes.size()));
        ++targets.tally.draw_calls;
    }
}

} // namespace curio::overhead
