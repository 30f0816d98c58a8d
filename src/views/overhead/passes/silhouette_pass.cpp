// Characters are drawn again with the depth test inverted, only where the stencil says that a wall
// is in front. So a limb, the floor or another character can never set it off.
#include "views/overhead/passes/passes.hpp"

namespace curio::overhead {
namespace {

constexpr const char* vertex = R"(
uniform mat4 to_clip;
uniform float forward;
out vec2 uv;
void main() {
    uv = uv_of();
    gl_Position = to_clip * in_world();
    gl_Position.z -= forward;
})";

constexpr const char* fragment = R"(
uniform vec3 solid;
in vec2 uv;
out vec4 color;
void main() {
    painted(uv);
    color = vec4(solid, 1.0);
})";

/// A sword that pokes less than this far into the wall behind is not hidden by it.
constexpr float leeway = 0.3F;

} // namespace

SilhouettePass::SilhouettePass()
    : shader_(Batches::vertex_inputs + std::string(vertex),
              Batches::painting + std::string(fragment)) {}

void SilhouettePass::draw(const Scene& scene, Targets& targets) {
    const game::Outlook& outlook = *scene.outlook;
    if (!outlook.silhouette) {
        return;
    }
    targets.on_lit.bind();
    gl::set_state({.depth_test = GL_GREATER, .stencil_test = true});
    glStencilFunc(GL_EQUAL, 1, 0xff);
    // Each pixel is drawn once, and the player comes first.
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    batches_.gather(scene.items, scene.camera, [](const Item& item) {
        return (item.role == Role::player || item.role == Role::monster) && item.opacity == 1;
    });
    batches_.draw(targets.tally, [&](const Batches::Batch& batch) {
        const bool player = batch.like->role == Role::player;
        (batch.like->paint.two_sided ? glDisable : glEnable)(GL_CULL_FACE);
        use_with_paint(shader_, batch.like->paint, false)
            .set("to_clip", scene.camera.world_to_clip())
            .set("forward", leeway / scene.camera.half.z)
            .set("solid",
                 shade_of(player ? outlook.player_silhouette : outlook.monster_silhouette));
    });
}

} // namespace curio::overhead
