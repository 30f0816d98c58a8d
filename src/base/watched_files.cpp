#include "base/watched_files.hpp"

#include "base/file_names.hpp"

#include <algorithm>

namespace curio {
namespace {

const std::string& inside(const std::string& name) {
    if (is_absolute(name) || (joined("", name) + "/").starts_with("../")) {
        refuse_outside(name);
    }
    return name;
}

} // namespace

Files::Entry WatchedFiles::find(const std::string& name) const {
    const Entry entry = files_->find(inside(name));
    if (entry == Entry::file) {
        note(name);
    }
    return entry;
}

std::string WatchedFiles::read(const std::string& name) const {
    note(inside(name));
    return files_->read(name);
}

std::vector<std::string> WatchedFiles::list(const std::string& folder) const {
    return files_->list(inside(folder));
}

void WatchedFiles::note(const std::string& name) const {
    const std::lock_guard lock(mutex_);
    used_.insert(joined("", name));
}

std::set<std::string> WatchedFiles::used() const {
    const std::lock_guard lock(mutex_);
    return used_;
}

std::vector<std::string> WatchedFiles::unused() const {
    // Links can make a folder hold itself, so the walk needs an end.
    constexpr std::size_t most_entries = 20'000;
    const std::set<std::string> asked_for = used();
    std::vector<std::string> others;
    std::vector<std::string> folders{""};
    std::size_t entries = 0;
    for (std::size_t next = 0; next < folders.size() && entries < most_entries; ++next) {
        for (const std::string& entry : files_->list(folders[next])) {
            ++entries;
            const std::string name = joined(folders[next], entry);
            Entry found = Entry::missing;
            if (!entry.starts_with('.') && !asked_for.contains(name)) {
                Problems().attempt([&] { found = files_->find(name); });
            }
            if (found != Entry::missing) {
                (found == Entry::file ? others : folders).push_back(name);
            }
        }
    }
    std::sort(others.begin(), others.end());
    return others;
}

} // namespace curio
