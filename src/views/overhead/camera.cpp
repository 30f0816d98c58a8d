#include "views/overhead/camera.hpp"

#include <cmath>

namespace curio::overhead {

Matrix matrix_of(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
    return {
        {x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, origin.x, origin.y, origin.z, 1}};
}

Camera::Camera(Vec3 target, float yaw, float pitch, float cells, Size pixels) : size(pixels) {
    const Vec3 ahead{std::sin(radians(yaw)), 0, -std::cos(radians(yaw))};
    right = {-ahead.z, 0, ahead.x};
    up = ahead * std::sin(radians(pitch)) + Vec3{0, std::cos(radians(pitch)), 0};
    back = cross(right, up);
    const float pixel = cells / float(size.height);
    half = {pixel * float(size.width) / 2, cells / 2, 2 * cells + 16};
    pan = way(target);
    pan.x = std::round(pan.x / pixel) * pixel;
    pan.y = std::round(pan.y / pixel) * pixel;
}

Vec3 Camera::way(Vec3 in_world) const {
    return {dot(in_world, right), dot(in_world, up), dot(in_world, back)};
}

Matrix Camera::world_to_view() const {
    return matrix_of(way({1, 0, 0}), way({0, 1, 0}), way({0, 0, 1}), pan * -1);
}

Matrix Camera::view_to_world() const {
    return matrix_of(right, up, back, right * pan.x + up * pan.y + back * pan.z);
}

Matrix Camera::world_to_clip() const {
    return matrix_of({1 / half.x, 0, 0}, {0, 1 / half.y, 0}, {0, 0, -1 / half.z}, {}) *
           world_to_view();
}

bool Camera::sees(Vec3 centre, float radius) const {
    const Vec3 at = point(centre);
    return std::abs(at.x) < half.x + radius && std::abs(at.y) < half.y + radius;
}

float Camera::reach() const {
    return std::hypot(half.x, half.y / back.y);
}

Point Camera::pixel_of(Vec3 in_world, Size picture) const {
    const Vec3 at = point(in_world);
    return {int(std::floor((1 + at.x / half.x) * float(picture.width) / 2)),
            int(std::floor((1 - at.y / half.y) * float(picture.height) / 2))};
}

Vec3 Camera::point_at(Point pixel, Size picture, float height) const {
    const Vec3 through =
        view_to_world().point({(float(2 * pixel.x + 1) / float(picture.width) - 1) * half.x,
                               (1 - float(2 * pixel.y + 1) / float(picture.height)) * half.y, 0});
    return through + back * ((height - through.y) / back.y);
}

} // namespace curio::overhead
