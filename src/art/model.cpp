#include "art/model.hpp"

#include <algorithm>

namespace curio::art {
namespace {

using Value = std::array<float, 4>;

/// The Hermite spline from key `i` to the next, which is `span` seconds later.
Value along_cubic(const Track& track, std::size_t i, float t, float span) {
    const float arrived = t * t * (3 - 2 * t);
    const float leaving = span * t * (t - 1) * (t - 1);
    const float arriving = span * t * t * (t - 1);
    const Value* key = &track.values[3 * i];
    Value value{};
    for (std::size_t c = 0; c < value.size(); ++c) {
        value[c] = (1 - arrived) * key[1][c] + leaving * key[2][c] + arriving * key[3][c] +
                   arrived * key[4][c];
    }
    return value;
}

Value value_at(const Track& track, float seconds) {
    const bool cubic = track.curve == Track::Curve::cubic;
    const auto passed = static_cast<std::size_t>(
        std::upper_bound(track.times.begin(), track.times.end(), seconds) - track.times.begin());
    const std::size_t i = passed == 0 ? 0 : passed - 1;
    Value value = track.values[cubic ? 3 * i + 1 : i];
    if (passed == 0 || passed == track.times.size() || track.curve == Track::Curve::step) {
        return value;
    }
    const float span = track.times[i + 1] - track.times[i];
    const float t = (seconds - track.times[i]) / span;
    if (cubic) {
        return along_cubic(track, i, t, span);
    }
    if (track.property == Track::Property::rotation) {
        return slerp(value, track.values[i + 1], t);
    }
    for (std::size_t c = 0; c < value.size(); ++c) {
        value[c] += (track.values[i + 1][c] - value[c]) * t;
    }
    return value;
}

} // namespace

Pose rest_pose(const Model& model) {
    Pose pose;
    pose.reserve(model.nodes.size());
    for (const Node& node : model.nodes) {
        pose.push_back(node.rest);
    }
    return pose;
}

void apply_clip(const Clip& clip, float seconds, Pose& pose) {
    for (const Track& track : clip.tracks) {
        const Value value = value_at(track, seconds);
        Transform& node = pose[track.node];
        if (track.property == Track::Property::rotation) {
            node.rotation = unit(value);
        } else {
            Vec3& vector = track.property == Track::Property::scale ? node.scale : node.translation;
            vector = {value[0], value[1], value[2]};
        }
    }
}

void blend(Pose& pose, const Pose& towards, float amount) {
    for (std::size_t i = 0; i < pose.size(); ++i) {
        pose[i] = mix(pose[i], towards[i], amount);
    }
}

std::vector<Matrix> node_matrices(const Model& model, const Pose& pose) {
    std::vector<Matrix> matrices(pose.size());
    for (std::size_t i = 0; i < pose.size(); ++i) {
        const int parent = model.nodes[i].parent;
        const Matrix own = pose[i].matrix();
        matrices[i] = parent < 0 ? own : matrices[static_cast<std::size_t>(parent)] * own;
    }
    return matrices;
}

std::vector<Matrix> bone_matrices(const Model& model, const Pose& pose, const Matrix& placed) {
    const std::vector<Matrix> nodes = node_matrices(model, pose);
    std::vector<Matrix> matrices;
    matrices.reserve(model.bones.size());
    for (const Bone& bone : model.bones) {
        const Matrix node = bone.node < 0 ? Matrix{} : nodes[static_cast<std::size_t>(bone.node)];
        matrices.push_back(placed * node * bone.inverse_bind);
    }
    return matrices;
}

Vertex skinned(Vertex vertex, std::span<const Matrix> bones) {
    Matrix matrix = bones[vertex.bones[0]];
    for (std::size_t i = 1; i < vertex.weights.size() && vertex.weights[i] > 0; ++i) {
        const auto& first = bones[vertex.bones[0]].values;
        const auto& other = bones[vertex.bones[i]].values;
        for (std::size_t k = 0; k < first.size(); ++k) {
            matrix.values[k] += (other[k] - first[k]) * vertex.weights[i];
        }
    }
    vertex.position = matrix.point(vertex.position);
    vertex.normal = matrix.normal(vertex.normal);
    return vertex;
}

} // namespace curio::art
