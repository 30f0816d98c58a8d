// The hero sees the box between the first things that stop light each way. In a room, that is the
// room; in a passage, the passage; and in a doorway, a strip of both.
#include "pocket.h"

IN_ZERO_PAGE

// No less than a generated room needs. It keeps a hand-made hall within a turn's time.
static const Byte reaches[] = {5, 8, 5, 8};

/// To the edge of the box along `way`, which then turns clockwise.
static void gaze(void) {
    static Byte reach;

    reach = reaches[way];
    visit(0);
    do {
        step();
        --reach;
    } while (reach && inspect() >= KIND_FLOOR);
    ++way;
}

void look(void) {
    way = NORTH;
    gaze();
    top = at_y;
    gaze();
    right = at_x;
    gaze();
    bottom = at_y;
    gaze();
    left = at_x;
    light_box();
}
