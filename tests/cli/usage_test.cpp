#include "support/errors.hpp"
#include "support/program.hpp"

namespace curio::test {
namespace {

TEST(Usage, AnUnknownCommandIsBadInput) {
    const Result result = run_curio({"dance"});
    EXPECT_EQ(result.status, 2);
    EXPECT_TRUE(says(result.err, "no command \"dance\""));
}

} // namespace
} // namespace curio::test
