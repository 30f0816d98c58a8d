#include "views/overhead/passes/passes.hpp"

namespace curio::overhead {
namespace {

constexpr const char* vertex = R"(
uniform mat4 to_clip;
out vec2 uv;
void main() {
    uv = uv_of();
    gl_Position = to_clip * in_world();
})";

constexpr const char* fragment = R"(
in vec2 uv;
void main() { painted(uv); }
)";

/// Floors are left out: what lies under them is lost in the height fog.
bool casts(const Item& item) {
    return item.role != Role::ground && item.opacity > 0.5F;
}

/// Differs if the sun, or anything that claims to stand still, has changed.
std::size_t fingerprint_of(const Scene& scene) {
    std::size_t print = 0;
    const auto add = [&](const auto& value) {
        const std::string_view bytes(reinterpret_cast<const char*>(&value), sizeof value);
        print = print * 31 + std::hash<std::string_view>{}(bytes);
    };
    add(scene.sun.world_to_clip());
    for (const Item& item : scene.items) {
        if (item.still && casts(item)) {
            add(item.matrix);
            add(std::array<const void*, 2>{item.shape, item.paint.texture});
        }
    }
    return print;
}

} // namespace

ShadowPass::ShadowPass()
    : shader_(Batches::vertex_inputs + std::string(vertex),
              Batches::painting + std::string(fragment)) {}

const gl::Texture* ShadowPass::draw(const Scene& scene, Targets& targets) {
    const game::Outlook::Sun& sun = scene.outlook->sun;
    if (!sun.shadows || sun.strength == 0 || scene.quality == game::Quality::low) {
        return nullptr;
    }
    const Size size = scene.sun.size;
    const bool resized = all_.size != size;
    if (resized) {
        kept_ = gl::make_texture(size, gl::depths);
        all_ = gl::make_texture(size, gl::depths, gl::smoothly);
        on_kept_ = gl::Framebuffer({&kept_});
        on_all_ = gl::Framebuffer({&all_});
    }
    gl::set_state({.depth_test = GL_LESS, .writes_depth = true});
    if (const std::size_t print = fingerprint_of(scene); resized || print != kept_fingerprint_) {
        kept_fingerprint_ = print;
        on_kept_.bind();
        glClear(GL_DEPTH_BUFFER_BIT);
        cast(scene, true, targets);
    }
    on_kept_.copy_to(on_all_.name(), size, GL_DEPTH_BUFFER_BIT);
    cast(scene, false, targets);
    return &all_;
}

void ShadowPass::cast(const Scene& scene, bool still, Targets& targets) {
    batches_.gather(scene.items, scene.sun,
                    [&](const Item& item) { return item.still == still && casts(item); });
    const Matrix to_clip = scene.sun.world_to_clip();
    batches_.draw(targets.tally, [&](const Batches::Batch& batch) {
        use_with_paint(shader_, batch.like->paint, false).set("to_clip", to_clip);
    });
}

} // namespace curio::overhead
