// CURIO_WIDE compiles a hot function twice, and the loader picks the AVX2 one where the processor
// has it. Elsewhere it does nothing.
#pragma once

#include <cstdint> // for __GLIBC__

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define CURIO_WIDE [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define CURIO_WIDE
#endif
