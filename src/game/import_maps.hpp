// The Tiled and LDtk files of a game, made into its levels.
#pragma once

#include "game/import_level.hpp"

namespace curio::game {

class Importer {
public:
    /// Requires the game's things, legend and tilesets.
    Importer(const Section& root, const Game& game, Problems& problems);

    /// Adds the file's level of the name `which` to `levels`, or if that is "" all of them. Each is
    /// otherwise like `base`, and where there are several it takes the editor's name for it.
    /// Throws an Error; at `asked`, if there is no such level.
    void add(const Files& files, const std::string& name, const std::string& which,
             const Origin& asked, const LevelPlan& base, std::vector<LevelPlan>& levels);

    /// Joins wires and destinations, now that all levels are there, and lists what has no meaning.
    /// A level that has no start, and that nothing leads to, is left with its start off the map.
    void finish(std::vector<LevelPlan>& levels);

private:
    struct Made {
        std::size_t plan = 0;
        std::size_t map = 0;
        std::vector<Link> links;
        ObjectCells things;
    };

    struct Opened {
        Opened(formats::EditorFile read, const Vocabulary& vocabulary, Problems& problems)
            : file(std::move(read)), job{file, vocabulary, problems} {}

        formats::EditorFile file;
        Importing job;
        std::vector<Made> made;
    };

    class Linker;

    Opened& open(const Files& files, const std::string& name);

    const Game& game_;
    Problems& problems_;
    Vocabulary vocabulary_;
    /// By the name that a message shows.
    std::map<std::string, Opened> opened_;
};

} // namespace curio::game
