// Items, culled and gathered so that all which look alike take one draw call, however many.
#pragma once

#include "gl/shader.hpp"
#include "views/overhead/scene.hpp"

#include <functional>

namespace curio::overhead {

struct Tally {
    int draw_calls = 0;
    int triangles = 0;
};

class Batches {
public:
    /// The start of a vertex shader: its inputs, and `in_world()`, `normal_in_world()`, `uv_of()`.
    static const char* const vertex_inputs;
    /// For a fragment shader: `painted(uv)`, which discards the holes in a paint.
    static const char* const painting;

    struct Batch {
        /// The first of its items.
        const Item* like = nullptr;
        bool mirrored = false;
        bool faded = false;
        std::vector<const Item*> items;
    };

    /// Takes those that are `wanted` and that the camera sees. They must outlive the drawing.
    void gather(std::span<const Item> items, const Camera& camera,
                const std::function<bool(const Item&)>& wanted);
    /// `prepare` puts a shader in use for each batch.
    void draw(Tally& tally, const std::function<void(const Batch&)>& prepare) const;
    bool empty() const { return batches_.empty(); }

private:
    std::vector<Batch> batches_;
    gl::Object instances_{gl::Kind::buffer};
    gl::Object inputs_{gl::Kind::vertex_array};
};

/// Uses the variant with `painted()` as this paint needs it. `for_color` is false where only its
/// holes matter.
gl::Uniforms use_with_paint(gl::Shader& shader, const Paint& paint, bool for_color,
                            std::vector<std::string> flags = {});

} // namespace curio::overhead
