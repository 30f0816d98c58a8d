#include "player/steering.hpp"

namespace curio::player {
namespace {

/// A direction is rounded to about one part in this many.
constexpr int fineness = 32;
/// The rules say when a weapon is ready. A held trigger asks this often, in ticks.
constexpr int trigger_ticks = 3;

} // namespace

Point way_in_world(Facing on_screen, const Viewer* viewer) {
    // An isometric camera puts each way between two of the grid's. A lean to the right settles it.
    const Point leaning =
        step(on_screen) * rules::cell_size + step(turned(on_screen, 1)) * (rules::cell_size / 8);
    return step(rules::facing_of(viewer != nullptr ? viewer->way_for(leaning) : leaning));
}

void Steering::take(const platform::Input& input) {
    sticks_ = input.sticks;
    pointer_ = input.pointer ? input.pointer : pointer_;
    for (const platform::Press& press : input.presses) {
        if (press.button == Button::mouse_left) {
            pointer_ = press.pointer;
        } else if (press.button >= Button::pad_a) {
            pointer_.reset();
        }
    }
}

std::vector<rules::Command> Steering::commands(const rules::Session& session,
                                               const Controls& controls, const Viewer& viewer,
                                               Size picture) {
    const auto in_world = [&](Point on_screen) {
        return on_screen == Point{}
                   ? Point{}
                   : rules::scaled_to(viewer.way_for(rules::scaled_to(on_screen, rules::cell_size)),
                                      fineness);
    };
    Point keys;
    for (const Facing facing : facings) {
        keys = keys + step(facing) * (controls.holds(std::string(name_of(facing))) ? 1 : 0);
    }
    const Point walk = in_world(sticks_[0] != Point{} ? sticks_[0] : keys);
    Point aim = sticks_[1] != Point{} ? in_world(sticks_[1]) : walk;
    const auto target =
        pointer_ && sticks_[1] == Point{} ? viewer.position_at(*pointer_, picture) : std::nullopt;
    if (const auto player = rules::thing_with_id(session.world(), rules::player_id);
        target && player) {
        aim = rules::scaled_to(*target - player->position, fineness);
    }
    std::vector<rules::Command> commands;
    if (walk != walking_) {
        walking_ = walk;
        commands.push_back({.verb = rules::Verb::move, .way = walk});
    }
    if (aim != aiming_ && aim != Point{}) {
        aiming_ = aim;
        commands.push_back({.verb = rules::Verb::aim, .way = aim});
    }
    if ((controls.holds("fire") || controls.holds("point")) &&
        rules::time_of(session.world()) % trigger_ticks == 0) {
        commands.push_back({rules::Verb::fire});
    }
    return commands;
}

} // namespace curio::player
