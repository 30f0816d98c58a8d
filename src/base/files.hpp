// Where a game's files come from: a folder, or memory. Read only. Names are UTF-8, with "/".
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace curio {

class Files {
public:
    enum class Entry { missing, file, folder };

    virtual ~Files() = default;

    /// Like read() and list(), throws an Error for a name that is out of bounds.
    virtual Entry find(const std::string& name) const = 0;
    virtual std::string read(const std::string& name) const = 0;
    /// The names directly in a folder ("" is the top), without the folder's own, sorted.
    virtual std::vector<std::string> list(const std::string& folder) const = 0;
    /// The file as a message should name it.
    virtual std::string shown(const std::string& name) const { return name; }

    bool has_file(const std::string& name) const { return find(name) == Entry::file; }
    /// As plain UTF-8, however it was saved.
    std::string read_text(const std::string& name) const;
};

/// Anything on the disk, from the working directory: for paths on the command line.
class DiskFiles : public Files {
public:
    Entry find(const std::string& name) const override;
    std::string read(const std::string& name) const override;
    std::vector<std::string> list(const std::string& folder) const override;
};

/// One folder, and nothing outside it, whether by "..", an absolute path or a link.
class FolderFiles : public Files {
public:
    explicit FolderFiles(std::filesystem::path root) : root_(std::move(root)) {}

    Entry find(const std::string& name) const override;
    std::string read(const std::string& name) const override;
    std::vector<std::string> list(const std::string& folder) const override;
    std::string shown(const std::string& name) const override;

private:
    std::string on_disk(const std::string& name) const;

    std::filesystem::path root_;
};

class MemoryFiles : public Files {
public:
    /// Each file's bytes, by its name.
    std::map<std::string, std::string> contents;

    MemoryFiles() = default;
    explicit MemoryFiles(std::map<std::string, std::string> files) : contents(std::move(files)) {}

    Entry find(const std::string& name) const override;
    std::string read(const std::string& name) const override;
    std::vector<std::string> list(const std::string& folder) const override;
};

/// `name` below `folder`, tidied: backslashes become "/", and "." and ".." are resolved.
std::string joined(const std::string& folder, const std::string& name);
std::string folder_of(const std::string& name);
/// The same name with another ending, such as ".toml".
std::string with_ending(const std::string& name, const std::string& ending);

/// ` Did you mean "art/brick.png"?`, or nothing. Mends a slip in any part of the path.
std::string suggest_file(const Files& files, const std::string& name);

} // namespace curio
