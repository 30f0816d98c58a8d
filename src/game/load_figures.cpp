#include "game/load_figures.hpp"

#include "base/suggest.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <numbers>

namespace curio::game {
namespace {

/// What artists call each Act's clip, the likeliest first.
constexpr std::array<std::string_view, act_names.size()> usual_words{
    "idle stand",
    "walk walking run running move fly",
    "attack melee shoot punch",
    "hit hurt damage",
    "die death dead",
    "open opening rise"};

/// The clip with the fewest other words, so "Armature|Walk" is taken before "Walk_Backwards".
const art::Clip* clip_with(std::string_view word, const art::Model& model) {
    const art::Clip* best = nullptr;
    std::size_t fewest = SIZE_MAX;
    for (const art::Clip& clip : model.clips) {
        std::string spaced;
        char before = ' ';
        for (char c : clip.name.substr(clip.name.rfind('|') + 1)) {
            const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
            const bool capital = c >= 'A' && c <= 'Z';
            spaced += capital && is_small(before) ? " " : "";
            spaced += capital || is_small(c) ? c : ' ';
            before = c;
        }
        spaced = lower_case(spaced);
        const std::vector<std::string_view> all = words(spaced);
        if (all.size() < fewest && std::ranges::count(all, word) > 0) {
            best = &clip;
            fewest = all.size();
        }
    }
    return best;
}

const art::Clip* guessed_clip(std::size_t act, const art::Model& model) {
    for (std::string_view word : words(usual_words[act])) {
        if (const art::Clip* clip = clip_with(word, model)) {
            return clip;
        }
    }
    return nullptr;
}

const art::Clip* named_clip(const Section& key, const art::Model& model) {
    std::vector<std::string> names;
    for (const art::Clip& clip : model.clips) {
        if (clip.name == key.text()) {
            return &clip;
        }
        names.push_back(clip.name);
    }
    throw Error(key.origin(),
                fmt::format("the model has no clip \"{}\".{}", key.text(),
                            names.empty() ? " It has none at all; export it with its animations."
                                          : suggest_or_list(key.text(), names)));
}

art::Vec3 three_numbers(const Section& key, float unless_set, bool one_will_do) {
    std::vector<double> numbers = key.given() ? key.numbers() : std::vector<double>(3, unless_set);
    if (numbers.size() == 1 && one_will_do) {
        numbers.assign(3, key.numbers()[0]);
    }
    if (numbers.size() != 3) {
        throw Error(key.origin(), fmt::format("`{}` must be {}[x, y, z].", key.name(),
                                              one_will_do ? "one number, or " : ""));
    }
    return {static_cast<float>(numbers[0]), static_cast<float>(numbers[1]),
            static_cast<float>(numbers[2])};
}

Section file_of(const Section& model) {
    return model["file"].or_else(model);
}

} // namespace

Figure FigureLoader::figure(const Section& variant, const Section& model) {
    const auto key = [&](const char* name) { return variant[name].or_else(model[name]); };
    const Section file = file_of(variant).has_value() ? file_of(variant) : file_of(model);
    if (!file.has_value()) {
        throw Error(variant.origin(),
                    fmt::format("{} has no model. Give it a `file`.", variant.path()));
    }
    const Files& files = *file.source().files;
    const std::string path = file.existing_path(variant.path());
    std::shared_ptr<const art::Model>& shared = models_[files.shown(path)];
    if (!shared) {
        shared = std::make_shared<art::Model>(formats::read_gltf(files, path, textures_));
    }
    if (shared->meshes.empty() && shared->lamps.empty()) {
        problems_->warn({files.shown(path)},
                        "the model's scene has no triangles, so nothing shows.");
    }
    Figure figure{shared, {}, key("tint").color(), variant["weight"].integer()};
    const art::Transform standing{
        {0, static_cast<float>(key("lift").number()), 0},
        art::turn_by(static_cast<float>(-key("turn").number() * std::numbers::pi / 180)),
        three_numbers(key("scale"), 1, true)};
    figure.fit =
        standing.matrix() * art::Transform{three_numbers(key("pivot"), 0, false) * -1}.matrix();

    for (std::size_t act = 0; act < act_names.size(); ++act) {
        const std::string name(act_names[act]);
        const Section clip = variant["clips"][name].or_else(model["clips"][name]);
        figure.clips[act] = !clip.given()         ? guessed_clip(act, *shared)
                            : clip.text().empty() ? nullptr
                                                  : named_clip(clip, *shared);
    }
    // A spinning coin's one clip is seldom given a name.
    if (shared->clips.size() == 1 && !key("clips").given() && figure.clips == Figure{}.clips) {
        figure.clips[static_cast<std::size_t>(Act::idle)] = shared->clips.data();
    }
    return figure;
}

Variants FigureLoader::variants(const Section& model) {
    std::vector<Section> all = model["variants"].entries();
    if (model.given() && (all.empty() || file_of(model).has_value())) {
        all.insert(all.begin(), model);
    }
    Variants variants;
    for (const Section& variant : all) {
        problems_->attempt([&] { variants.push_back(figure(variant, model)); });
    }
    std::erase_if(variants, [](const Figure& figure) { return figure.weight == 0; });
    return variants;
}

} // namespace curio::game
