// A .d64 file: the 683 sectors of a Commodore 1541 disk.
#pragma once

#include <string>
#include <string_view>

namespace curio::pocket {

/// A disk that holds one program, of at most 64 KiB. The disk and the program both take the name,
/// as far as a directory can spell it.
std::string disk_image(std::string_view name, std::string_view program);

} // namespace curio::pocket
