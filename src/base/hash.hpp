// A 64-bit fingerprint (FNV-1a), the same on every platform. It detects change, not tampering.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace curio {

class Hash {
public:
    constexpr Hash& add_byte(std::uint8_t byte) {
        value_ = (value_ ^ byte) * 0x100000001b3;
        return *this;
    }

    constexpr Hash& add(std::int64_t number) {
        for (int shift = 0; shift < 64; shift += 8) {
            add_byte(static_cast<std::uint8_t>(number >> shift));
        }
        return *this;
    }

    constexpr Hash& add(std::string_view text) {
        add(static_cast<std::int64_t>(text.size()));
        for (char c : text) {
            add_byte(static_cast<std::uint8_t>(c));
        }
        return *this;
    }

    constexpr std::uint64_t value() const { return value_; }

    /// Sixteen hexadecimal digits.
    std::string hex() const {
        std::string digits;
        for (int shift = 60; shift >= 0; shift -= 4) {
            digits += "0123456789abcdef"[(value_ >> shift) & 15];
        }
        return digits;
    }

private:
    std::uint64_t value_ = 0xcbf29ce484222325;
};

} // namespace curio
