#include "views/overhead/scene.hpp"

#include <cmath>
#include <cstddef>

namespace curio::overhead {

Shape::Shape(std::span<const art::Vertex> vertices, std::span<const std::uint32_t> indices)
    : index_count(static_cast<int>(indices.size())) {
    // The index buffer's binding belongs to a vertex array, and must not disturb another's.
    const gl::Object scratch(gl::Kind::vertex_array);
    glBindVertexArray(scratch.name());
    gl::fill(indices_, GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
    move(vertices);
}

void Shape::move(std::span<const art::Vertex> vertices) {
    gl::fill(vertices_, GL_ARRAY_BUFFER, vertices, GL_DYNAMIC_DRAW);
    Vec3 least = vertices.empty() ? Vec3{} : vertices.front().position;
    Vec3 most = least;
    for (const art::Vertex& vertex : vertices) {
        const Vec3 at = vertex.position;
        least = {std::min(least.x, at.x), std::min(least.y, at.y), std::min(least.z, at.z)};
        most = {std::max(most.x, at.x), std::max(most.y, at.y), std::max(most.z, at.z)};
    }
    centre = mix(least, most, 0.5F);
    radius = std::sqrt(dot(most - centre, most - centre));
}

void Shape::feed() const {
    constexpr std::size_t stride = sizeof(art::Vertex);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    gl::feed(0, 3, GL_FLOAT, stride, offsetof(art::Vertex, position));
    gl::feed(1, 3, GL_FLOAT, stride, offsetof(art::Vertex, normal));
    gl::feed(2, 2, GL_FLOAT, stride, offsetof(art::Vertex, uv));
    gl::feed(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(art::Vertex, color));
}

} // namespace curio::overhead
