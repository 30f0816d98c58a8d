#include "formats/gltf/rig.hpp"

#include "formats/gltf/materials.hpp"

#include <fmt/core.h>

namespace curio::formats::gltf {
namespace {

using art::Track;
using art::Vec3;

/// Each row holds the quaternion times one of its own parts. The largest is the most exact.
art::Quaternion turn_to(Vec3 x, Vec3 y, Vec3 z) {
    const std::array<art::Quaternion, 4> rows{{
        {1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
        {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
        {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
        {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z},
    }};
    std::size_t best = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        best = rows[i][i] > rows[best][best] ? i : best;
    }
    return art::unit(rows[best]);
}

/// glTF allows no shear in a node's matrix.
art::Transform taken_apart(const art::Matrix& matrix) {
    const Vec3 x = unit(matrix.column(0)) * (matrix.mirrors() ? -1.0F : 1.0F);
    const Vec3 y = unit(matrix.column(1));
    const Vec3 z = unit(matrix.column(2));
    return {matrix.column(3),
            turn_to(x, y, z),
            {dot(x, matrix.column(0)), dot(y, matrix.column(1)), dot(z, matrix.column(2))}};
}

art::Transform rest_of(const tinygltf::Node& node, const Document& file) {
    const auto numbers = [&]<std::size_t Count>(const std::vector<double>& given,
                                                std::array<float, Count> values) {
        if (!given.empty() && given.size() != Count) {
            file.refuse(fmt::format("the transform of node \"{}\" has {} numbers where {} belong",
                                    node.name, given.size(), Count));
        }
        std::transform(given.begin(), given.end(), values.begin(), narrowed);
        return values;
    };
    if (!node.matrix.empty()) {
        return taken_apart({numbers(node.matrix, art::Matrix{}.values)});
    }
    const auto at = numbers(node.translation, std::array{0.0F, 0.0F, 0.0F});
    const auto scale = numbers(node.scale, std::array{1.0F, 1.0F, 1.0F});
    return {{at[0], at[1], at[2]},
            art::unit(numbers(node.rotation, art::no_turn)),
            {scale[0], scale[1], scale[2]}};
}

std::vector<int> read_nodes(const Document& file, art::Model& model) {
    const std::vector<tinygltf::Node>& nodes = file.parsed().nodes;
    std::vector<int> parents(nodes.size());
    for (const tinygltf::Node& node : nodes) {
        for (int child : node.children) {
            if (++parents[file.checked(child, nodes.size(), "node")] > 1) {
                file.refuse(fmt::format("node {} has two parents", child));
            }
        }
    }
    std::vector<int> places(nodes.size());
    std::vector<std::size_t> order;
    const auto add = [&](std::size_t index, int parent) {
        places[index] = static_cast<int>(order.size());
        order.push_back(index);
        model.nodes.push_back({nodes[index].name, parent, rest_of(nodes[index], file)});
    };
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (parents[index] == 0) {
            add(index, -1);
        }
    }
    for (std::size_t done = 0; done < order.size(); ++done) {
        for (int child : nodes[order[done]].children) {
            add(static_cast<std::size_t>(child), static_cast<int>(done));
        }
    }
    if (order.size() < nodes.size()) {
        file.refuse("a node is its own ancestor");
    }
    return places;
}

void read_keys(Document& file, const tinygltf::AnimationSampler& sampler, Track& track) {
    if (sampler.interpolation == "STEP") {
        track.curve = Track::Curve::step;
    } else if (sampler.interpolation == "CUBICSPLINE") {
        track.curve = Track::Curve::cubic;
    } else if (sampler.interpolation != "LINEAR") {
        file.refuse(fmt::format("there is no interpolation \"{}\"", sampler.interpolation));
    }
    const bool cubic = track.curve == Track::Curve::cubic;
    const std::size_t width = track.property == Track::Property::rotation ? 4 : 3;
    const Numbers values = file.numbers(sampler.output, width, width);
    if (values.count != track.times.size() * (cubic ? 3 : 1)) {
        file.refuse(fmt::format("accessor {} has {} values for {} times", sampler.output,
                                values.count, track.times.size()));
    }
    track.values.resize(values.count);
    for (std::size_t i = 0; i < values.count; ++i) {
        std::copy_n(values[i], width, track.values[i].begin());
        if (width == 4 && !cubic) {
            track.values[i] = art::unit(track.values[i]);
        }
    }
}

art::Clip read_clip(Document& file, const tinygltf::Animation& animation,
                    const std::vector<int>& places) {
    static const std::map<std::string, Track::Property> properties{
        {"translation", Track::Property::translation},
        {"rotation", Track::Property::rotation},
        {"scale", Track::Property::scale}};
    art::Clip clip{animation.name};
    for (const tinygltf::AnimationChannel& channel : animation.channels) {
        const auto& sampler = file.at(animation.samplers, channel.sampler, "animation sampler");
        Track track;
        track.times = file.numbers(sampler.input, 1, 1).values;
        if (!std::is_sorted(track.times.begin(), track.times.end())) {
            file.refuse(fmt::format("the times of animation \"{}\" run backwards", clip.name));
        }
        clip.seconds = std::max(clip.seconds, track.times.back());
        if (const auto property = properties.find(channel.target_path);
            property != properties.end()) {
            track.node = static_cast<std::size_t>(file.at(places, channel.target_node, "node"));
            track.property = property->second;
            read_keys(file, sampler, track);
            clip.tracks.push_back(std::move(track));
        }
    }
    return clip;
}

} // namespace

std::vector<int> read_rig(Document& file, art::Model& model) {
    std::vector<int> places = read_nodes(file, model);
    for (const tinygltf::Animation& animation : file.parsed().animations) {
        model.clips.push_back(read_clip(file, animation, places));
    }
    return places;
}

} // namespace curio::formats::gltf
