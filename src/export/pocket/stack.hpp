// How deep a program's C stack can ever go, from the assembly that cc65 wrote for it.
#pragma once

#include <string>
#include <vector>

namespace curio::pocket {

struct Compiled {
    /// As messages name it.
    std::string file;
    std::string assembly;
};

/// Never less than the truth. Throws an Error, which names the function, for whatever has no such
/// bound: recursion, a call through a pointer, or a library function that is not known to be small.
int deepest_stack(const std::vector<Compiled>& files);

} // namespace curio::pocket
