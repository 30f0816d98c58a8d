#include "views/overhead/batches.hpp"

#include <cmath>

namespace curio::overhead {
namespace {

struct Instance {
    Vec3 x;
    float first_u;
    Vec3 y;
    float width_u;
    Vec3 z;
    float glow;
    Vec3 origin;
    float unused;
    Vec3 tint;
    float opacity;
};

Instance instance_of(const Item& item) {
    const Matrix& m = item.matrix;
    return {m.column(0), item.first_u, m.column(1), item.width_u, m.column(2),
            item.glow,   m.column(3),  0,           item.tint,    item.opacity};
}

bool in_view(const Item& item, const Camera& camera) {
    float stretch = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        stretch = std::max(stretch, dot(item.matrix.column(axis), item.matrix.column(axis)));
    }
    return camera.sees(item.matrix.point(item.shape->centre),
                       item.shape->radius * std::sqrt(stretch));
}

} // namespace

const char* const Batches::vertex_inputs = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texel;
layout(location = 3) in vec4 vertex_color;
layout(location = 4) in vec4 x_and_first_u;
layout(location = 5) in vec4 y_and_width_u;
layout(location = 6) in vec4 z_and_glow;
layout(location = 7) in vec4 origin;
layout(location = 8) in vec4 tint;
vec4 in_world() {
    return vec4(mat3(x_and_first_u.xyz, y_and_width_u.xyz, z_and_glow.xyz) * position + origin.xyz,
                1.0);
}
vec3 normal_in_world() {
    vec3 x = x_and_first_u.xyz, y = y_and_width_u.xyz, z = z_and_glow.xyz;
    mat3 cofactors = mat3(cross(y, z), cross(z, x), cross(x, y));
    return normalize(cofactors * normal) * sign(dot(x, cofactors[0]));
}
vec2 uv_of() { return vec2(x_and_first_u.w + texel.x * y_and_width_u.w, texel.y); }
)";

const char* const Batches::painting = R"(
uniform sampler2D paint;
uniform float cutoff;
vec3 painted(vec2 uv) {
#if defined(HOLES)
    vec4 texel = texture(paint, uv);
    if (texel.a < cutoff) discard;
    return texel.rgb / texel.a;
#elif defined(TEXTURE)
    return texture(paint, uv).rgb;
#else
    return vec3(1.0);
#endif
}
)";

void Batches::gather(std::span<const Item> items, const Camera& camera,
                     const std::function<bool(const Item&)>& wanted) {
    batches_.clear();
    for (const Item& item : items) {
        if (!wanted(item) || !in_view(item, camera)) {
            continue;
        }
        const Batch own{&item, item.matrix.mirrors(), item.opacity < 1};
        auto batch = std::find_if(batches_.begin(), batches_.end(), [&](const Batch& other) {
            return other.like->shape == item.shape && other.like->role == item.role &&
                   other.like->paint == item.paint && other.mirrored == own.mirrored &&
                   other.faded == own.faded;
        });
        batch = batch != batches_.end() ? batch : batches_.insert(batch, own);
        batch->items.push_back(&item);
    }
    std::stable_sort(batches_.begin(), batches_.end(),
                     [](const Batch& a, const Batch& b) { return a.like->role < b.like->role; });
    std::vector<Instance> instances;
    for (Batch& batch : batches_) {
        std::stable_sort(batch.items.begin(), batch.items.end(), [&](const Item* a, const Item* b) {
            return dot(a->matrix.column(3) - b->matrix.column(3), camera.back) > 0;
        });
        for (const Item* item : batch.items) {
            instances.push_back(instance_of(*item));
        }
    }
    gl::fill<Instance>(instances_, GL_ARRAY_BUFFER, instances);
}

void Batches::draw(Tally& tally, const std::function<void(const Batch&)>& prepare) const {
    glBindVertexArray(inputs_.name());
    std::size_t first = 0;
    for (const Batch& batch : batches_) {
        const Shape& shape = *batch.like->shape;
        const auto count = static_cast<int>(batch.items.size());
        prepare(batch);
        glFrontFace(batch.mirrored ? GL_CW : GL_CCW);
        shape.feed();
        glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
        gl::feed_instances(4, 5, sizeof(Instance), first * sizeof(Instance));
        glDrawElementsInstanced(GL_TRIANGLES, shape.index_count, GL_UNSIGNED_INT, nullptr, count);
        first += batch.items.size();
        ++tally.draw_calls;
        tally.triangles += shape.index_count / 3 * count;
    }
}

gl::Uniforms use_with_paint(gl::Shader& shader, const Paint& paint, bool for_color,
                            std::vector<std::string> flags) {
    const bool sampled = paint.texture != nullptr && (for_color || paint.cutoff > 0);
    if (sampled) {
        flags.emplace_back(paint.cutoff > 0 ? "HOLES" : "TEXTURE");
    }
    gl::Uniforms uniforms = shader.use(flags);
    if (sampled) {
        uniforms.set("paint", *paint.texture).set("cutoff", paint.cutoff);
    }
    return uniforms;
}

} // namespace curio::overhead
