// Chooses a figure's clip from what its thing is doing, and blends from one to the next. No GL.
#pragma once

#include "game/models.hpp"

namespace curio::overhead {

/// What a thing is doing, for as long as it does it.
struct Stance {
    bool walking = false;
    /// In its other state. The `open` clip runs to its end and stays; to shut, it runs back.
    bool open = false;
};

class Animator {
public:
    static constexpr float blend_seconds = 0.12F;

    /// The figure must outlive this. It starts settled in its stance; a different `phase`, in
    /// seconds, keeps a crowd out of step.
    explicit Animator(const game::Figure& figure, Stance stance = {}, float phase = 0);

    /// Plays `attack`, `hit` or `die` once, if the figure has it. A hit does not cut an attack
    /// short, and nothing follows dying, which stays on its last frame.
    void play(game::Act act);
    void advance(float seconds, Stance stance);

    const art::Pose& pose() const { return pose_; }
    game::Act act() const { return act_; }
    /// It has finished dying, or was told to die and has no clip for it.
    bool dead() const;

private:
    void change_to(game::Act act);
    float length_of(game::Act act) const;
    game::Act lasting_act(Stance stance) const;
    void strike_pose();

    const game::Figure* figure_;
    game::Act act_ = game::Act::idle;
    /// Into the present clip, and into the `open` one.
    float time_ = 0;
    float opened_ = 0;
    /// The pose at the last change, and how much of it still shows.
    art::Pose leaving_;
    float lingering_ = 0;
    art::Pose pose_;
};

} // namespace curio::overhead
