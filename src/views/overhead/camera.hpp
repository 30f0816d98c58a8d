// An orthographic camera: the player's, or the sun's. Its own space is measured in cells from its
// target, with x to the right, y up the picture and z towards the eye.
#pragma once

#include "art/space.hpp"
#include "base/geometry.hpp"

namespace curio::overhead {

using art::Matrix;
using art::Vec3;

inline constexpr float pi = 3.14159265F;

constexpr float radians(float degrees) {
    return degrees * pi / 180;
}

class Camera {
public:
    Camera() = default;
    /// It looks `yaw` degrees clockwise from north and `pitch` degrees down, and shows `cells` from
    /// top to bottom. It moves by whole pixels, so that what stands still never shimmers.
    Camera(Vec3 target, float yaw, float pitch, float cells, Size pixels);

    Vec3 way(Vec3 in_world) const;
    Vec3 point(Vec3 in_world) const { return way(in_world) - pan; }
    Matrix world_to_view() const;
    Matrix view_to_world() const;
    /// Into the cube from -1 to 1.
    Matrix world_to_clip() const;

    bool sees(Vec3 centre, float radius) const;
    /// How far from its target the floor can be seen.
    float reach() const;
    /// On a picture of this size, which covers the camera's, from its top left.
    Point pixel_of(Vec3 in_world, Size picture) const;
    Vec3 point_at(Point pixel, Size picture, float height) const;

    Size size;
    /// Its axes, in the world.
    Vec3 right;
    Vec3 up;
    Vec3 back;
    /// Its target, along those axes.
    Vec3 pan;
    /// Half the size of the box that it sees.
    Vec3 half;
};

/// The matrix with these columns.
Matrix matrix_of(Vec3 x, Vec3 y, Vec3 z, Vec3 origin);

} // namespace curio::overhead
