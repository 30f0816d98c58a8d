#include "rules/saving/escape.hpp"

#include <fmt/core.h>

#include <charconv>

namespace curio::rules::saving {

std::string escaped(std::string_view bytes) {
    std::string text;
    for (char c : bytes) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < ' ' || byte > '~' || c == '%' || c == '"' || c == '\\') {
            text += fmt::format("%{:02X}", byte);
        } else {
            text += c;
        }
    }
    return text;
}

std::optional<std::string> unescaped(std::string_view text) {
    std::string bytes;
    for (std::size_t i = 0; i < text.size(); ++i) {
        auto byte = static_cast<unsigned char>(text[i]);
        if (byte == '%') {
            const std::string_view digits = text.substr(i + 1, 2);
            const char* end = digits.data() + digits.size();
            if (digits.size() < 2 || std::from_chars(digits.data(), end, byte, 16).ptr != end) {
                return std::nullopt;
            }
            i += 2;
        }
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

} // namespace curio::rules::saving
