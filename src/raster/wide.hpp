// What lets the hot loops move 32 bytes at a time.
#pragma once

#include <cstdint>
#include <new>
#include <vector>

/// Compiles a function twice, and the loader picks the AVX2 one where the processor has it.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define CURIO_WIDE [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define CURIO_WIDE
#endif

namespace curio::raster {

/// Allocates from the start of a line of the cache. A move that straddles two lines costs double.
template <typename T>
struct LineAligned {
    using value_type = T;
    static constexpr std::align_val_t line{64};

    LineAligned() = default;
    template <typename Other>
    LineAligned(LineAligned<Other>) {}

    T* allocate(std::size_t count) {
        return static_cast<T*>(operator new(count * sizeof(T), line));
    }
    void deallocate(T* memory, std::size_t) { operator delete(memory, line); }
    friend bool operator==(LineAligned, LineAligned) = default;
};

using AlignedBytes = std::vector<std::uint8_t, LineAligned<std::uint8_t>>;

} // namespace curio::raster
