#include "views/first_person/transition.hpp"

#include <cmath>
#include <numbers>

namespace curio::first_person {
namespace {

/// Magnifies about the vanishing point.
void zoom(const art::Image& from, Rect viewport, const raster::Perspective& perspective,
          double scale, art::Image& into) {
    const Rect far = perspective.walls().back();
    const double x = viewport.x + std::clamp(far.x + far.width / 2.0, 0.0, double(viewport.width));
    const double y = viewport.y + perspective.horizon();
    for (Point p : points(viewport)) {
        into[p] = from[{static_cast<int>(x + (p.x + 0.5 - x) / scale),
                        static_cast<int>(y + (p.y + 0.5 - y) / scale)}];
    }
}

/// `after` lies `span` pixels to the right of `before`, and the view pans from one to the other.
/// Where they overlap, the one nearer in time shows.
void pan(const art::Image& before, const art::Image& after, Rect viewport, int span,
         double progress, art::Image& into) {
    const int moved = static_cast<int>(std::lround(span * progress));
    for (Point p : points(viewport)) {
        const Point in_before{p.x + moved, p.y};
        const Point in_after{p.x + moved - span, p.y};
        const bool old =
            viewport.contains(in_before) && (progress < 0.5 || !viewport.contains(in_after));
        into[p] = old ? before[in_before] : after[in_after];
    }
}

} // namespace

Motion motion_between(rules::Pose from, rules::Pose to) {
    if (from.cell == to.cell) {
        return to.facing == turned(from.facing, -1)  ? Motion::turn_left
               : to.facing == turned(from.facing, 1) ? Motion::turn_right
                                                     : Motion::none;
    }
    constexpr std::array steps{Motion::forward, Motion::right, Motion::back, Motion::left};
    for (std::size_t quarters = 0; quarters < steps.size() && from.facing == to.facing;
         ++quarters) {
        if (to.cell == from.cell + step(turned(from.facing, static_cast<int>(quarters)))) {
            return steps[quarters];
        }
    }
    return Motion::none;
}

void Transition::draw(const art::Image& after, Rect viewport,
                      const raster::Perspective& perspective, double progress,
                      art::Image& into) const {
    into = after;
    // A flat picture can move at only one distance's rate; the middle of the next cell looks best.
    const double growth = perspective.plane(1.5).width / perspective.plane(2.5).width;
    const int cell_width = std::min(static_cast<int>(perspective.plane(1.5).width), viewport.width);
    const double eased = progress * (2 - progress);
    const int hand = motion == Motion::left || motion == Motion::turn_left ? -1 : 1;
    switch (motion) {
    case Motion::none:
        break;
    case Motion::forward:
        zoom(before, viewport, perspective, std::pow(growth, progress), into);
        break;
    case Motion::back:
        zoom(after, viewport, perspective, std::pow(growth, 1 - progress), into);
        break;
    case Motion::bump:
        zoom(after, viewport, perspective, 1 + 0.05 * std::sin(progress * std::numbers::pi), into);
        break;
    case Motion::left:
    case Motion::right:
        pan(before, after, viewport, hand * cell_width, eased, into);
        break;
    case Motion::turn_left:
    case Motion::turn_right:
        pan(before, after, viewport, hand * viewport.width, eased, into);
        break;
    }
}

} // namespace curio::first_person
