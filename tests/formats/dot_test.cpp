#include "formats/dot.hpp"

#include "dungeon/text_map.hpp"

#include <gtest/gtest.h>

namespace curio::test {
namespace {

TEST(Dot, ShowsWhatEachLockGuardsAndWhereItsKeyLies) {
    EXPECT_EQ(formats::write_dot(dungeon::read_text_map("am$$+k@A>#+k", "map")),
              R"(digraph level {
    rankdir=LR;
    node [shape=box, style=filled, fillcolor=white];
    r0 [label="region 0\ngate key a\n2 treasures\n1 monster"];
    r1 [label="start\n1 key", penwidth=3];
    r2 [label="region 2\n1 key"];
    r3 [label="locked door\n4,0", shape=octagon, fillcolor=gold];
    r4 [label="gate A\n7,0", shape=hexagon, fillcolor=lightblue];
    r5 [label="exit\n8,0", shape=doublecircle, fillcolor=palegreen];
    r6 [label="locked door\n10,0", shape=octagon, fillcolor=gold];
    r1 -> r3;
    r1 -> r4;
    r3 -> r0;
    r4 -> r5;
    r2 -> r6;
    r0 -> r4 [style=dashed, constraint=false];
}
)");
}

} // namespace
} // namespace curio::test
