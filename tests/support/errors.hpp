// Checks on what a user is told.
#pragma once

#include "base/problems.hpp"

#include <gtest/gtest.h>

#include <string>

namespace curio::test {

/// The text of the Error that `work` throws, or "no error".
template <typename Work>
std::string error_from(Work&& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

/// For EXPECT_TRUE.
inline testing::AssertionResult says(const std::string& text, const std::string& part) {
    if (text.find(part) != std::string::npos) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "no \"" << part << "\" in:\n" << text;
}

} // namespace curio::test
