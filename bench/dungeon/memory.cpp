// Counts what the program holds from operator new, while asked to.
#include "dungeon/parts.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

bool counting = false;
double held = 0;
double peak = 0;

} // namespace

void* operator new(std::size_t size) {
    void* block = std::malloc(std::max<std::size_t>(size, 1));
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    if (counting) {
        held += static_cast<double>(malloc_usable_size(block));
        peak = std::max(peak, held);
    }
    return block;
}

void operator delete(void* block) noexcept {
    if (counting) {
        held -= static_cast<double>(malloc_usable_size(block));
    }
    std::free(block);
}

void operator delete(void* block, std::size_t) noexcept {
    operator delete(block);
}

double curio::bench::peak_bytes(const std::function<void()>& work) {
    held = 0;
    peak = 0;
    counting = true;
    work();
    counting = false;
    return peak;
}
