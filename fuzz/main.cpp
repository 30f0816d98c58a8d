// libFuzzer's entry points. CURIO_FUZZ names the target, and CURIO_FUZZ_SEEDS a folder to put its
// seeds in. With no target named, the program lists them.
#include "target.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <cstdlib>
#include <fstream>

namespace curio::fuzz {
namespace {

void (*read_input)(std::string_view) = nullptr;

void choose_target(std::string_view name, const char* seed_folder) {
    std::string names;
    for (const auto& group : {image_targets(), game_targets(), map_targets(), media_targets()}) {
        for (const Target& target : group) {
            names += fmt::format("{}\n", target.name);
            if (target.name != name) {
                continue;
            }
            read_input = target.read;
            int number = 0;
            for (const std::string& seed : seed_folder != nullptr ? target.seeds() : Inputs{}) {
                std::ofstream(fmt::format("{}/seed-{}", seed_folder, number++)) << seed;
            }
        }
    }
    if (read_input == nullptr) {
        fmt::print("{}", names);
        std::exit(name.empty() ? 0 : 2);
    }
}

} // namespace

void require(bool holds, std::string_view what) {
    if (!holds) {
        fmt::print(stderr, "This should hold, and does not: {}\n", what);
        std::abort();
    }
}

} // namespace curio::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer and the linker choose these names.
extern "C" {

int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    const char* name = std::getenv("CURIO_FUZZ");
    curio::fuzz::choose_target(name != nullptr ? name : "", std::getenv("CURIO_FUZZ_SEEDS"));
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        curio::fuzz::read_input({reinterpret_cast<const char*>(data), size});
    } catch (const curio::Error& refusal) {
        curio::fuzz::require(*refusal.what() != '\0', "a refusal says why");
    }
    return 0;
}

int __real_inflateInit2_(z_streamp stream, int bits, const char* version, int size);

/// With zlib's checksum on, no change to compressed data would reach the code that uses it.
int __wrap_inflateInit2_(z_streamp stream, int bits, const char* version, int size) {
    const int status = __real_inflateInit2_(stream, bits, version, size);
    return status == Z_OK ? inflateValidate(stream, 0) : status;
}
}
// NOLINTEND(readability-identifier-naming)
