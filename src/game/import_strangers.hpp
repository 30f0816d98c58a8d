// What in a Tiled or LDtk file has no meaning yet, each once, with the line that would give it one.
#pragma once

#include "game/import_names.hpp"

#include <set>

namespace curio::game {

class Strangers {
public:
    /// Where something was first seen. `cell` is as a message gives it.
    struct Sighting {
        Origin origin;
        std::string cell;
    };

    /// `outcome` is what becomes of it meanwhile: "is left out".
    void add_name(const std::string& name, const Sighting& where, const char* outcome);
    /// A tile with no name at all.
    void add_tile(const std::string& layer, const std::string& tileset, std::uint32_t id,
                  const Sighting& where);
    void add_property(const std::string& name, const std::string& owner, const Sighting& where);

    void report(const Vocabulary& vocabulary, Problems& problems) const;

private:
    struct Remark {
        Sighting where;
        std::string detail;
    };
    struct Tiles {
        Sighting where;
        std::set<std::uint32_t> ids;
    };

    std::map<std::string, Remark> names_;
    std::map<std::string, Remark> properties_;
    /// By layer and tileset.
    std::map<std::pair<std::string, std::string>, Tiles> tiles_;
};

} // namespace curio::game
