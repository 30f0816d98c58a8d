#pragma once

namespace curio {

/// Marks English that a player may read, so that tools/phrases.py lists it for translators. It is
/// translated where it is shown, so that no World depends on a language.
constexpr const char* phrase(const char* english) {
    return english;
}

} // namespace curio
