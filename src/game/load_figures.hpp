// The keys that name a model, into Figures. Each file is read once.
#pragma once

#include "formats/gltf.hpp"
#include "game/models.hpp"
#include "game/settings.hpp"

namespace curio::game {

class FigureLoader {
public:
    explicit FigureLoader(Problems& problems) : problems_(&problems) {}

    /// Empty if the key is not given. A fault is collected, and leaves its variant out.
    Variants variants(const Section& model);

private:
    Figure figure(const Section& variant, const Section& model);

    Problems* problems_;
    std::map<std::string, std::shared_ptr<const art::Model>> models_;
    formats::SharedTextures textures_;
};

} // namespace curio::game
