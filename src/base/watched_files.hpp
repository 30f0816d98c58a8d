// A game's files, with a note of each that anything asks for.
#pragma once

#include "base/files.hpp"

#include <memory>
#include <mutex>
#include <set>

namespace curio {

/// Also refuses any name that leads out of the game, whatever holds the files.
class WatchedFiles : public Files {
public:
    explicit WatchedFiles(std::shared_ptr<const Files> files) : files_(std::move(files)) {}

    Entry find(const std::string& name) const override;
    std::string read(const std::string& name) const override;
    std::vector<std::string> list(const std::string& folder) const override;
    std::string shown(const std::string& name) const override { return files_->shown(name); }

    /// The files that have been found or read so far.
    std::set<std::string> used() const;
    /// All the others, sorted, but for hidden ones and links that lead out of the game.
    std::vector<std::string> unused() const;

private:
    void note(const std::string& name) const;

    std::shared_ptr<const Files> files_;
    mutable std::mutex mutex_;
    mutable std::set<std::string> used_;
};

} // namespace curio
