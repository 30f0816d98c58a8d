// Which characters may be sent to a terminal, and what stands in for the others.
#pragma once

namespace curio::platform {

/// Makes the C library agree with the user's terminal on whether text is UTF-8, and returns whether
/// it is. Nothing else of the user's locale is taken up: a script has to sort, print and change
/// case alike for everyone.
bool take_up_encoding();

/// Always printable and exactly one column wide. With `utf8`, requires take_up_encoding().
char32_t for_terminal(char32_t character, bool utf8);

} // namespace curio::platform
