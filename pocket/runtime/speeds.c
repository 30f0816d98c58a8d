// A quick monster steps twice in some turns, but strikes only once, and a slow one misses some. One
// that never moves still strikes every turn.
#include "pocket.h"

IN_LOW_MEMORY

Byte body_effort[MOST_BODIES];

IN_ZERO_PAGE

void hunt_at_speed(void) {
    static Byte effort;

    effort = thing_speed[thing];
    if (!effort) {
        effort = FULL_SPEED;
    }
    // Once it has struck, the hero is its victim.
    victim = NOBODY;
    for (effort += body_effort[body]; effort >= FULL_SPEED; effort -= FULL_SPEED) {
        if (victim) {
            hunt();
        }
    }
    body_effort[body] = effort;
}
