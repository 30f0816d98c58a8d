// Points, turns and matrices for models: x is east, y is up, z is south, and a cell is 1 wide.
// Plain floats, laid out as GL and GLM lay them out.
#pragma once

#include <array>

namespace curio::art {

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float n) { return {a.x * n, a.y * n, a.z * n}; }
};

constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// One long. No way at all becomes up.
Vec3 unit(Vec3 way);

/// x, y, z, w.
using Quaternion = std::array<float, 4>;
inline constexpr Quaternion no_turn{0, 0, 0, 1};

/// One long. Nothing at all becomes no turn.
Quaternion unit(Quaternion turn);
/// `amount` of the way, by the shorter arc and at an even pace.
Quaternion slerp(Quaternion from, Quaternion to, float amount);
/// About the upright. A quarter turn (pi / 2) takes south to east.
Quaternion turn_by(float radians);

/// Column by column. The last row is always 0, 0, 0, 1.
struct Matrix {
    std::array<float, 16> values{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    Vec3 column(std::size_t i) const {
        return {values[4 * i], values[4 * i + 1], values[4 * i + 2]};
    }
    Vec3 way(Vec3 v) const { return column(0) * v.x + column(1) * v.y + column(2) * v.z; }
    Vec3 point(Vec3 p) const { return way(p) + column(3); }
    /// Still square to its surface after an uneven scale, and one long.
    Vec3 normal(Vec3 n) const;
    bool mirrors() const { return dot(cross(column(0), column(1)), column(2)) < 0; }

    friend bool operator==(const Matrix&, const Matrix&) = default;
};

/// `inner` first, then `outer`.
Matrix operator*(const Matrix& outer, const Matrix& inner);

/// Scales, then turns, then moves.
struct Transform {
    Vec3 translation;
    Quaternion rotation = no_turn;
    Vec3 scale{1, 1, 1};

    Matrix matrix() const;
};

Transform mix(const Transform& from, const Transform& to, float amount);

} // namespace curio::art
