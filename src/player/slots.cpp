#include "player/slots.hpp"

#include "base/disk.hpp"
#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <ctime>
#include <random>

namespace curio::player {
namespace {

/// The hash keeps apart two titles that are spelt alike here. Saves are found by this name, so it
/// can never change.
std::string folder_name(const std::string& title) {
    std::string name = lower_case(title.substr(0, 40));
    for (char& c : name) {
        c = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ? c : '-';
    }
    return name + "-" + Hash().add(title).hex().substr(8);
}

} // namespace

Slots::Slots(const std::string& data_folder, const std::string& title)
    : folder_(joined(data_folder, folder_name(title))) {}

std::string Slots::file(std::string_view slot) const {
    return fmt::format("{}/{}.save", folder_, slot);
}

std::optional<std::string_view> Slots::newest() const {
    std::optional<std::string_view> newest;
    std::filesystem::file_time_type latest;
    for (std::string_view slot : slot_names) {
        std::error_code absent;
        const auto written = std::filesystem::last_write_time(path_from(file(slot)), absent);
        if (!absent && (!newest || written >= latest)) {
            newest = slot;
            latest = written;
        }
    }
    return newest;
}

std::string Slots::new_replay_file() const {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> date{};
    std::strftime(date.data(), date.size(), "%Y-%m-%d-%H%M%S", std::localtime(&now));
    return fmt::format("{}/replays/{}-{:08x}.replay", folder_, date.data(), std::random_device{}());
}

} // namespace curio::player
