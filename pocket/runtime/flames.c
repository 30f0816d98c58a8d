// The flight of a shot and its blast. They are shown afterwards, a cell at a time while the game is
// idle, so that it never waits for them.
#include "pocket.h"

enum { MOST_FLAMES = 48, TICKS_TO_SPREAD = 3, TICKS_TO_BURN = 25 };

static Byte flame_x[MOST_FLAMES];
static Byte flame_y[MOST_FLAMES];
// How many have got so far.
static Byte added;
static Byte shown;
static Byte faded;
static Byte ticks_left;

void clear_flames(void) {
    added = shown = faded = ticks_left = 0;
}

void add_flame(void) {
    if (added != MOST_FLAMES) {
        flame_x[added] = at_x;
        flame_y[added] = at_y;
        ++added;
    }
}

void play_flames(void) {
    if (ticks_left) {
        --ticks_left;
    } else if (shown != added) {
        at_x = flame_x[shown];
        at_y = flame_y[shown];
        draw(flame);
        ++shown;
        ticks_left = shown == added ? TICKS_TO_BURN : TICKS_TO_SPREAD - 1;
    } else if (added) {
        at_x = flame_x[faded];
        at_y = flame_y[faded];
        redraw();
        ++faded;
        if (faded == added) {
            clear_flames();
            draw_bodies();
        }
    } else {
        return;
    }
    // First person shows the blast at its height, and then gone.
    if (HAS_FIRST_PERSON && first_person && (ticks_left == TICKS_TO_BURN || !added)) {
        draw_view();
    }
}
