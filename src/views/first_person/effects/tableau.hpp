// One instant of the effects, as pictures and lights placed before the camera.
#pragma once

#include "art/image.hpp"
#include "rules/units.hpp"

#include <list>
#include <optional>

namespace curio::first_person {

/// The time between pictures while anything moves.
inline constexpr int frame_ms = 16;

/// In cells, as the camera sees it. The middle of its own cell is 0.5 ahead. `up` is from the
/// floor, in walls.
struct Spot {
    double ahead = 0;
    double right = 0;
    double up = 0;

    friend Spot operator+(Spot a, Spot b) {
        return {a.ahead + b.ahead, a.right + b.right, a.up + b.up};
    }
    friend Spot operator*(Spot a, double n) { return {a.ahead * n, a.right * n, a.up * n}; }
    friend Spot operator-(Spot a, Spot b) { return a + b * -1; }
    friend Spot between(Spot a, Spot b, double part) { return a + (b - a) * part; }
};

/// A picture that faces the camera.
struct Figure {
    /// Of the middle of its lower edge.
    Spot foot;
    /// Null for a square of its tint.
    const art::Image* sheet = nullptr;
    Rect frame{0, 0, 1, 1};
    /// In walls.
    double height = 0;
    /// Its width, as a multiple of what its shape asks for. Less than 0 is mirrored.
    double girth = 1;
    bool fogged = false;
    art::Color tint;
    double tinted = 0;
    /// How much of it has burnt away, from the top.
    double burnt = 0;
    double opacity = 1;
};

struct Light {
    Spot at;
    /// In walls.
    double radius = 0;
    art::Color color;
    double strength = 0;
};

struct Tableau {
    std::vector<Figure> figures;
    std::vector<Light> lights;
    /// Things that figures stand in for, so that the scene is to be drawn without them.
    std::vector<rules::Id> left_out;
    /// Pictures that were made for this instant.
    std::list<art::Image> props;

    /// Each is from 0 to 1. A wash colours the edges of the view.
    double shake = 0;
    double wash = 0;
    art::Color wash_color;
    std::optional<int> wake_in_ms;

    void wake_in(int ms) { wake_in_ms = std::min(wake_in_ms.value_or(ms), ms); }
};

} // namespace curio::first_person
