#include "player/archive.hpp"

#include "base/disk.hpp"
#include "base/files.hpp"
#include "rules/saving/save.hpp"
#include "script/scripts.hpp"

#include <fmt/core.h>

#include <utility>

namespace curio::player {
namespace {

constexpr int record_every_ms = 5000;

std::pair<std::size_t, int> progress_of(const rules::Session& session) {
    const std::vector<rules::Repeated>& history = session.history();
    return {history.size(), history.empty() ? 0 : history.back().count};
}

bool over(const rules::Playthrough& played) {
    return rules::outcome_of(played.session.world()) != rules::Outcome::playing;
}

} // namespace

Archive::Archive(std::shared_ptr<const game::Game> game, Keeping keeping, Warn warn)
    : game_(std::move(game)), keeping_(std::move(keeping)), warn_(std::move(warn)),
      slots_(keeping_.data_folder, game_->title), replay_file_(slots_.new_replay_file()) {
    for (std::size_t slot = 0; slot_names[slot] != autosave_slot; ++slot) {
        slot_ = slots_.file(slot_names[slot]) == keeping_.opened ? slot : slot_;
    }
}

rules::Playthrough Archive::new_game(const rules::Start& start) const {
    return rules::start_playing(game_, start, keeping_.overrides, script::make_scripts(*game_));
}

void Archive::put_away(const rules::Playthrough& played) {
    record(played);
    replay_file_ = slots_.new_replay_file();
    recorded_ = {};
}

std::string Archive::next_slot() {
    slot_ = (slot_ + 1) % slot_names.size();
    keeping_.offer.clear();
    const bool used = DiskFiles{}.has_file(slots_.file(slot_names[slot_]));
    return fmt::format("Now using {}{}.", slot_title(), used ? "" : ", which is empty");
}

std::string Archive::save(const rules::Playthrough& played) {
    if (over(played) || keeping_.data_folder.empty()) {
        return over(played) ? "The game is over." : "There is no folder for saves.";
    }
    keeping_.offer.clear();
    const bool saved = attempt([&] { save_to_disk(played, slots_.file(slot_names[slot_])); });
    return saved ? fmt::format("Saved in {}.", slot_title())
                 : "The game could not be saved. Is the disk full?";
}

Archive::Loaded Archive::load() {
    const std::string offered = std::exchange(keeping_.offer, "");
    const std::string file = offered.empty() ? slots_.file(slot_names[slot_]) : offered;
    if (offered.empty() && (keeping_.data_folder.empty() || !DiskFiles{}.has_file(file))) {
        return {.news = fmt::format("There is nothing in {}.", slot_title())};
    }
    Loaded loaded;
    if (attempt([&] { loaded.played = read_save(file); })) {
        loaded.news = fmt::format("Loaded {}.", offered.empty() ? slot_title() : "the save before");
        return loaded;
    }
    keeping_.offer = rules::previous_save(file, game_).value_or("");
    return {.news = keeping_.offer.empty() ? "That save is damaged, or does not fit this game."
                                           : offer()};
}

rules::Playthrough Archive::read_save(const std::string& file) const {
    return rules::read_save(read_file(path_from(file)), file, game_, script::make_scripts(*game_));
}

std::string Archive::offer() const {
    if (keeping_.offer.empty()) {
        return "";
    }
    const auto& controls = game_->preferences.controls;
    const auto bound = std::find_if(controls.begin(), controls.end(),
                                    [](const auto& control) { return control.second == "load"; });
    return fmt::format(
        "That save is damaged, or does not fit this game.\nPress {} to load the one before it.",
        bound == controls.end() ? "Load" : label_of(bound->first));
}

bool Archive::autosave(const rules::Playthrough& played) {
    if (keeping_.data_folder.empty() || over(played) || played.session.history().empty()) {
        return true;
    }
    return attempt([&] { save_to_disk(played, slots_.file(autosave_slot)); });
}

void Archive::record(const rules::Playthrough& played) {
    until_record_ms_.reset();
    const auto progress = progress_of(played.session);
    const bool is_new = std::exchange(recorded_, progress) != progress;
    for (const std::string& file :
         {is_new && !keeping_.data_folder.empty() ? replay_file_ : "", keeping_.record}) {
        if (!file.empty()) {
            attempt([&] { write_file(path_from(file), write_recording(played.recording())); });
        }
    }
}

std::optional<int> Archive::pass(int elapsed_ms, const rules::Playthrough& played) {
    const bool records = !keeping_.data_folder.empty() || !keeping_.record.empty();
    if (records && progress_of(played.session) != recorded_) {
        until_record_ms_ = until_record_ms_ ? *until_record_ms_ - elapsed_ms : record_every_ms;
        if (until_record_ms_ <= 0 || over(played)) {
            record(played);
        }
    }
    return until_record_ms_;
}

bool Archive::attempt(const std::function<void()>& work) const {
    Problems problems;
    const bool finished = problems.attempt(work);
    std::for_each(problems.all().begin(), problems.all().end(), warn_);
    return finished;
}

std::string Archive::slot_title() const {
    return slot_names[slot_] == autosave_slot ? "the autosave" : fmt::format("slot {}", slot_ + 1);
}

} // namespace curio::player
