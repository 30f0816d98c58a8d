// A quick monster acts twice in some turns, and a slow one misses some. One that never moves still
// strikes every turn.
#include "pocket.h"

static Byte saved[MOST_BODIES];

IN_ZERO_PAGE

void hunt_at_speed(void) {
    static Byte effort;

    effort = thing_speed[thing];
    if (!effort) {
        effort = FULL_SPEED;
    }
    for (effort += saved[body]; effort >= FULL_SPEED; effort -= FULL_SPEED) {
        hunt();
    }
    saved[body] = effort;
}
