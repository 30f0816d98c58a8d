#include "views/overhead/animator.hpp"

#include <cmath>

namespace curio::overhead {
namespace {

using game::Act;

bool loops(Act act) {
    return act == Act::idle || act == Act::walk;
}

} // namespace

Animator::Animator(const game::Figure& figure, Stance stance, float phase)
    : figure_(&figure), opened_(stance.open ? length_of(Act::open) : 0),
      pose_(art::rest_pose(*figure.model)) {
    act_ = lasting_act(stance);
    advance(std::abs(phase), stance);
}

void Animator::play(Act act) {
    if (act_ == Act::die || (act == Act::hit && act_ == Act::attack)) {
        return;
    }
    if (act == Act::die || figure_->clip(act) != nullptr) {
        change_to(act);
    }
}

void Animator::advance(float seconds, Stance stance) {
    opened_ = std::clamp(opened_ + (stance.open ? seconds : -seconds), 0.0F, length_of(Act::open));
    const bool free = loops(act_) || (act_ != Act::die && time_ >= length_of(act_));
    if (free && act_ != lasting_act(stance)) {
        change_to(lasting_act(stance));
    }
    time_ += seconds;
    if (loops(act_)) {
        time_ = length_of(act_) > 0 ? std::fmod(time_, length_of(act_)) : 0;
    }
    lingering_ = std::max(0.0F, lingering_ - seconds / blend_seconds);
    strike_pose();
}

bool Animator::dead() const {
    return act_ == Act::die && time_ >= length_of(Act::die);
}

void Animator::change_to(Act act) {
    act_ = act;
    time_ = 0;
    leaving_ = pose_;
    lingering_ = 1;
}

float Animator::length_of(Act act) const {
    return figure_->clip(act) == nullptr ? 0 : figure_->clip(act)->seconds;
}

Act Animator::lasting_act(Stance stance) const {
    return stance.walking && figure_->clip(Act::walk) != nullptr ? Act::walk : Act::idle;
}

void Animator::strike_pose() {
    for (std::size_t i = 0; i < pose_.size(); ++i) {
        pose_[i] = figure_->model->nodes[i].rest;
    }
    // Opening is laid over the rest, so that a shrine's rings turn on as its flame sinks.
    const art::Clip* opening = figure_->clip(Act::open);
    if (opening != nullptr && opened_ == 0) {
        art::apply_clip(*opening, 0, pose_);
    }
    if (const art::Clip* clip = figure_->clip(act_)) {
        art::apply_clip(*clip, time_, pose_);
    }
    if (opening != nullptr && opened_ > 0) {
        art::apply_clip(*opening, opened_, pose_);
    }
    if (lingering_ > 0) {
        art::blend(pose_, leaving_, lingering_ * lingering_ * (3 - 2 * lingering_));
    }
}

} // namespace curio::overhead
