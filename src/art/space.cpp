#include "art/space.hpp"

#include <cmath>
#include <numeric>

namespace curio::art {
namespace {

float dot(const Quaternion& a, const Quaternion& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

Matrix from_columns(Vec3 x, Vec3 y, Vec3 z, Vec3 at) {
    return {{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, at.x, at.y, at.z, 1}};
}

} // namespace

Vec3 unit(Vec3 way) {
    const float length = std::sqrt(dot(way, way));
    return std::isnormal(length) ? way * (1 / length) : Vec3{0, 1, 0};
}

Quaternion unit(Quaternion turn) {
    const float length = std::sqrt(dot(turn, turn));
    if (!std::isnormal(length)) {
        return no_turn;
    }
    for (float& part : turn) {
        part /= length;
    }
    return turn;
}

Quaternion slerp(Quaternion from, Quaternion to, float amount) {
    const float cosine = dot(from, to);
    float of_from = 1 - amount;
    float of_to = amount;
    // Over a tiny arc the sines vanish, and a straight line is as good.
    if (std::abs(cosine) < 0.9995F) {
        const float angle = std::acos(std::abs(cosine));
        of_from = std::sin(of_from * angle);
        of_to = std::sin(of_to * angle);
    }
    for (std::size_t i = 0; i < from.size(); ++i) {
        from[i] = from[i] * of_from + to[i] * (cosine < 0 ? -of_to : of_to);
    }
    return unit(from);
}

Quaternion turn_by(float radians) {
    return {0, std::sin(radians / 2), 0, std::cos(radians / 2)};
}

Vec3 Matrix::normal(Vec3 n) const {
    const Vec3 x = column(0);
    const Vec3 y = column(1);
    const Vec3 z = column(2);
    const Vec3 by_cofactors = cross(y, z) * n.x + cross(z, x) * n.y + cross(x, y) * n.z;
    return unit(by_cofactors * (mirrors() ? -1.0F : 1.0F));
}

Matrix operator*(const Matrix& outer, const Matrix& inner) {
    return from_columns(outer.way(inner.column(0)), outer.way(inner.column(1)),
                        outer.way(inner.column(2)), outer.point(inner.column(3)));
}

Matrix Transform::matrix() const {
    const Vec3 axis{rotation[0], rotation[1], rotation[2]};
    const auto turned = [&](Vec3 v) {
        return v + cross(axis, cross(axis, v) + v * rotation[3]) * 2;
    };
    return from_columns(turned({scale.x, 0, 0}), turned({0, scale.y, 0}), turned({0, 0, scale.z}),
                        translation);
}

Transform mix(const Transform& from, const Transform& to, float amount) {
    return {from.translation + (to.translation - from.translation) * amount,
            slerp(from.rotation, to.rotation, amount),
            from.scale + (to.scale - from.scale) * amount};
}

} // namespace curio::art
