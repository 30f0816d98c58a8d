// The map spell. It sweeps down the level while the game is idle, so that it holds up no turn.
#include "pocket.h"

enum { CELLS_AT_A_TIME = 12 };

static Byte next_x;
// 0 when there is no sweep.
static Byte next_y;

void begin_survey(void) {
    next_x = 0;
    next_y = MAP_TOP + 1;
}

void stop_survey(void) {
    next_y = 0;
}

void survey(void) {
    static Byte count;
    static Byte box[4];

    if (!next_y) {
        return;
    }
    box[NORTH] = top;
    box[EAST] = right;
    box[SOUTH] = bottom;
    box[WEST] = left;
    for (count = CELLS_AT_A_TIME; count && next_y; --count) {
        at_x = next_x;
        at_y = next_y;
        if (inspect() != KIND_WALL) {
            left = at_x - 1;
            right = at_x + 1;
            top = at_y - 1;
            bottom = at_y + 1;
            light_box();
        }
        ++next_x;
        if (next_x == COLUMNS) {
            next_x = 0;
            ++next_y;
            if (next_y == MAP_END - 1) {
                next_y = 0;
                draw_bodies();
                if (HAS_FIRST_PERSON && first_person) {
                    draw_view();
                }
            }
        }
    }
    top = box[NORTH];
    right = box[EAST];
    bottom = box[SOUTH];
    left = box[WEST];
}
