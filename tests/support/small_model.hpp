// A glTF file small enough to reckon with by hand: one triangle on a node that moves.
#pragma once

#include "base/files.hpp"

#include <vector>

namespace curio::test {

/// "models/m.gltf" and its buffer. The triangle is (0,0,0), (1,0,0), (0,1,0). Each clip lasts two
/// seconds, and moves it along x, from 0 to 4 but for "Hurt", which stays at 4, and "open", which
/// doubles its size.
inline std::map<std::string, std::string> small_model() {
    const std::vector<float> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, // positions
                                     0, 2,                      // times
                                     0, 0, 0, 4, 0, 0,          // from and to
                                     9, 9, 9, 0, 0, 0, 3, 0, 0, 1, 0, 0,
                                     4, 0, 0, 9, 9, 9, // the same, with slopes 3 and 1
                                     4, 0, 0, 4, 0, 0, 1, 1, 1, 2, 2, 2};
    const auto clip = [](const std::string& name, const std::string& curve, int output,
                         const std::string& path = "translation") {
        return R"({"name":")" + name + R"(","samplers":[{"input":1,"output":)" +
               std::to_string(output) + R"(,"interpolation":")" + curve +
               R"("}],"channels":[{"sampler":0,"target":{"node":0,"path":")" + path + "\"}}]}";
    };
    const std::string json = R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],
"nodes":[{"children":[1]},{"mesh":0}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
"buffers":[{"uri":"the%20buffer.bin","byteLength":188}],
"bufferViews":[{"buffer":0,"byteLength":188}],
"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"},
{"bufferView":0,"byteOffset":36,"componentType":5126,"count":2,"type":"SCALAR"},
{"bufferView":0,"byteOffset":44,"componentType":5126,"count":2,"type":"VEC3"},
{"bufferView":0,"byteOffset":68,"componentType":5126,"count":6,"type":"VEC3"},
{"bufferView":0,"byteOffset":140,"componentType":5126,"count":2,"type":"VEC3"},
{"bufferView":0,"byteOffset":164,"componentType":5126,"count":2,"type":"VEC3"}],
"animations":[)" + clip("Walk_Backwards", "STEP", 2) +
                             "," + clip("Armature|Walk", "LINEAR", 2) + "," +
                             clip("meleeAttack2", "CUBICSPLINE", 3) + "," +
                             clip("Hurt", "LINEAR", 4) + "," + clip("Death", "LINEAR", 2) + "," +
                             clip("open", "LINEAR", 5, "scale") + "]}";
    return {{"models/m.gltf", json},
            {"models/the buffer.bin",
             std::string(reinterpret_cast<const char*>(numbers.data()), numbers.size() * 4)}};
}

} // namespace curio::test
