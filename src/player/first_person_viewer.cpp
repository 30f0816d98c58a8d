#include "player/viewer.hpp"
#include "views/first_person/transition.hpp"
#include "views/first_person/view.hpp"

#include <utility>

namespace curio::player {
namespace {

using first_person::Motion;

constexpr int frame_ms = 16;

class FirstPersonViewer : public Viewer {
public:
    FirstPersonViewer(const game::Game& game, const game::Preferences& preferences, Warn warn)
        : game_(game), preferences_(preferences), warn_(std::move(warn)), view_(game) {}

    /// A transition that is under way is cut short: the World never waits for the picture.
    void expect(const rules::Session& session, const rules::Command& command,
                std::int64_t clock_ms) override {
        view_.draw(session.world(), clock_ms);
        transition_.before = view_.screen().pixels;
        before_ = rules::player_pose(session.world());
        pushes_ = command.verb == rules::Verb::forward;
    }

    void hear(const rules::Session& session, std::int64_t clock_ms) override {
        if (const std::optional<rules::Pose> before = std::exchange(before_, std::nullopt)) {
            const rules::Pose after = rules::player_pose(session.world());
            transition_.motion = !preferences_.transitions ? Motion::none
                                 : before == after && pushes_
                                     ? Motion::bump
                                     : first_person::motion_between(*before, after);
            // Starting one frame in, the first picture after a press already shows movement.
            transition_began_ms_ = clock_ms - frame_ms;
        }
        for (const rules::Event& event : session.events()) {
            if (event.what == rules::Happening::arrived) {
                settle();
            }
        }
    }

    void settle() override { transition_.motion = Motion::none; }

    Scene draw(const rules::Session& session, std::int64_t clock_ms) override {
        const std::optional<int> redraw_ms = view_.draw(session.world(), clock_ms);
        for (const Problem& warning : view_.take_warnings()) {
            warn_(warning);
        }
        const double progress =
            double(clock_ms - transition_began_ms_) / preferences_.transition_ms;
        if (transition_.motion == Motion::none || progress >= 1) {
            show(view_.screen(), picture_);
            return {.picture = &picture_, .wake_in_ms = redraw_ms};
        }
        const game::LevelPlan& plan = *game_.find_level(rules::level_name(session.world()));
        moving_.palette = view_.screen().palette;
        transition_.draw(view_.screen().pixels, game_.screen.viewport,
                         game_.tilesets.at(plan.tileset).perspective, progress, moving_.pixels);
        show(moving_, picture_);
        return {.picture = &picture_, .wake_in_ms = frame_ms};
    }

private:
    const game::Game& game_;
    const game::Preferences& preferences_;
    Warn warn_;
    first_person::View view_;
    std::optional<rules::Pose> before_;
    bool pushes_ = false;
    first_person::Transition transition_;
    std::int64_t transition_began_ms_ = 0;
    raster::Screen moving_;
    art::Image picture_;
};

} // namespace

std::unique_ptr<Viewer> first_person_viewer(const game::Game& game,
                                            const game::Preferences& preferences, Warn warn) {
    return std::make_unique<FirstPersonViewer>(game, preferences, std::move(warn));
}

} // namespace curio::player
