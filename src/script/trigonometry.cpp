#include "script/library.hpp"

#include <cmath>
#include <numbers>

namespace curio::script {
namespace {

using std::numbers::pi;

/// The series of sin if `power` is 1, and of cos if it is 0.
double wave(double angle, int power) {
    const double x = std::remainder(angle, 2 * pi);
    double sum = 1;
    for (int n = 30 + power; n > 1; n -= 2) {
        sum = 1 - sum * x * x / (n * (n - 1));
    }
    return power == 1 ? x * sum : sum;
}

/// For a slope from 0 to 1. Halving the angle twice makes the series short.
double angle_of(double slope) {
    for (int i = 0; i < 2; ++i) {
        slope /= 1 + std::sqrt(1 + slope * slope);
    }
    double sum = 0;
    for (int n = 25; n > 0; n -= 2) {
        sum = 1.0 / n - slope * slope * sum;
    }
    return 4 * slope * sum;
}

template <int Power>
int sine(lua_State* lua) {
    lua_pushnumber(lua, wave(luaL_checknumber(lua, 1), Power));
    return 1;
}

int arc_tangent(lua_State* lua) {
    const double y = luaL_checknumber(lua, 1);
    const double x = luaL_optnumber(lua, 2, 1);
    double angle = 0;
    if (y != 0) {
        angle = std::abs(y) > std::abs(x) ? pi / 2 - angle_of(std::abs(x / y))
                                          : angle_of(std::abs(y / x));
    }
    lua_pushnumber(lua, std::copysign(x < 0 ? pi - angle : angle, y));
    return 1;
}

} // namespace

void add_trigonometry(lua_State* lua) {
    add_functions(lua, {{"sin", sine<1>}, {"cos", sine<0>}, {"atan", arc_tangent}});
}

} // namespace curio::script
