#include "views/overhead/passes/passes.hpp"

namespace curio::overhead {
namespace {

constexpr const char* vertex = R"(
uniform mat4 to_clip;
uniform mat4 to_view;
out vec2 uv;
out vec2 facing;
out vec3 own_color;
flat out vec4 multiplier;
flat out float own_glow;
#ifdef DITHER
uniform vec3 player;
uniform vec3 to_camera;
// Where it is on the screen from the player, how far in front, and how high.
out vec4 from_player;
#endif
void main() {
    vec4 at = in_world();
    uv = uv_of();
    facing = (mat3(to_view) * normal_in_world()).xy;
    own_color = vertex_color.rgb;
    multiplier = tint;
    own_glow = z_and_glow.w;
#ifdef DITHER
    vec3 away = at.xyz - player;
    from_player = vec4((mat3(to_view) * away).xy, dot(away, to_camera), at.y);
#endif
    gl_Position = to_clip * at;
})";

constexpr const char* fragment = R"(
uniform sampler2D glow_texture;
uniform vec3 glow;
in vec2 uv;
in vec2 facing;
in vec3 own_color;
flat in vec4 multiplier;
flat in float own_glow;
#ifdef DITHER
in vec4 from_player;
#endif
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 surface;

// A 4x4 Bayer matrix, between 0 and 1.
float threshold() {
    ivec2 p = ivec2(gl_FragCoord.xy);
    int mixed = p.x ^ p.y;
    return (float((mixed & 1) << 3 | (p.y & 1) << 2 | (mixed & 2) | (p.y & 2) >> 1) + 0.5) / 16.0;
}

void main() {
#ifdef FADED
    if (multiplier.a < threshold()) discard;
#endif
#ifdef DITHER
    float gone = clamp((1.7 - length(from_player.xy)) * 1.3, 0.0, 1.0) *
                 clamp(from_player.z * 4.0 - 0.8, 0.0, 1.0) * step(0.12, from_player.w);
    if (gone > threshold()) discard;
#endif
    vec3 given_off = glow;
#ifdef GLOW_TEXTURE
    given_off *= texture(glow_texture, uv).rgb;
#endif
    float share = max(given_off.r, max(given_off.g, given_off.b));
    color = vec4((painted(uv) * own_color * (1.0 - share) + given_off) * multiplier.rgb,
                 max(share, own_glow));
    surface = pack(gl_FrontFacing ? facing : -facing, gl_FragCoord.z);
})";

} // namespace

GeometryPass::GeometryPass()
    : shader_(Batches::vertex_inputs + std::string(vertex),
              Batches::painting + std::string(surface_reading) + fragment) {}

void GeometryPass::draw(const Scene& scene, Targets& targets) {
    const Camera& camera = scene.camera;
    targets.on_g_buffer.bind();
    gl::set_state({.depth_test = GL_LESS, .writes_depth = true, .stencil_test = true});
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glClearColor(0, 0, 1, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);

    batches_.gather(scene.items, camera, [](const Item&) { return true; });
    const Matrix to_clip = camera.world_to_clip();
    const Matrix to_view = camera.world_to_view();
    const Vec3 to_camera = art::unit(Vec3{camera.back.x, 0, camera.back.z});
    batches_.draw(targets.tally, [&](const Batches::Batch& batch) {
        const Paint& paint = batch.like->paint;
        const bool wall = batch.like->role == Role::wall;
        std::vector<std::string> flags;
        for (const auto& [flag, wanted] : {std::pair{"FADED", batch.faded},
                                           {"DITHER", wall && scene.outlook->dither_walls},
                                           {"GLOW_TEXTURE", paint.glow_texture != nullptr}}) {
            if (wanted) {
                flags.emplace_back(flag);
            }
        }
        gl::Uniforms uniforms = use_with_paint(shader_, paint, true, flags);
        uniforms.set("to_clip", to_clip).set("to_view", to_view).set("glow", paint.glow);
        uniforms.set("player", scene.player + Vec3{0, 0.4F, 0}).set("to_camera", to_camera);
        if (paint.glow_texture != nullptr) {
            uniforms.set("glow_texture", *paint.glow_texture);
        }
        (paint.two_sided ? glDisable : glEnable)(GL_CULL_FACE);
        glStencilFunc(GL_ALWAYS, wall ? 1 : 0, 0xff);
    });
}

} // namespace curio::overhead
