// Where one game's saves and replays lie, in the user's data folder.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace curio::player {

inline constexpr std::string_view autosave_slot = "autosave";
inline constexpr std::array<std::string_view, 6> slot_names{"slot-1", "slot-2", "slot-3",
                                                            "slot-4", "slot-5", autosave_slot};

class Slots {
public:
    /// Whatever the title holds, every file is below `data_folder`.
    Slots(const std::string& data_folder, const std::string& title);

    /// It need not exist.
    std::string file(std::string_view slot) const;
    /// The slot that was written last, if any was.
    std::optional<std::string_view> newest() const;
    /// "2026-12-25 15:08", in local time. Empty if the slot is.
    std::string written(std::string_view slot) const;
    std::string scores_file() const { return folder_ + "/scores.toml"; }
    /// A name that no other replay has, which sorts by time.
    std::string new_replay_file() const;

private:
    std::string folder_;
};

} // namespace curio::player
