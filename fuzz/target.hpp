// One reader under the fuzzer. An Error is a fine answer to any input; anything else is a finding.
#pragma once

#include "base/files.hpp"
#include "base/problems.hpp"

#include <memory>
#include <string_view>

namespace curio::fuzz {

using Inputs = std::vector<std::string>;

struct Target {
    std::string_view name;
    void (*read)(std::string_view input);
    /// Sound inputs to start from.
    Inputs (*seeds)();
};

std::vector<Target> image_targets();
std::vector<Target> game_targets();
std::vector<Target> map_targets();
std::vector<Target> media_targets();

/// An input can be several files. It begins with the one called `first`, and each line
/// "=== NAME" begins another.
std::shared_ptr<MemoryFiles> unbundled(std::string_view input, const std::string& first);

/// The files with this ending in the checkout, and in ../shared/corpus if that is there. Each is
/// bundled with the files beside it that it names.
Inputs samples(const std::string& ending);

/// The manual's examples in this language.
Inputs examples(const std::string& language);

Inputs operator+(Inputs first, const Inputs& second);

/// A file of the checkout.
std::string sample(const std::string& name);

/// Stops the run, so that the input is kept.
void require(bool holds, std::string_view what);

} // namespace curio::fuzz
