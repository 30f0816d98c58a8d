// Spikes are armed by whoever stands on them, rise after their delay, and sink a turn later.
#include "pocket.h"

static Byte spikes_x[MOST_SPIKES];
static Byte spikes_y[MOST_SPIKES];
// The turns until they sink, or 0 while they rest.
static Byte timers[MOST_SPIKES];

IN_ZERO_PAGE

static Byte count;
static Byte trap;
static Byte timer;

void clear_spikes(void) {
    count = 0;
}

void add_spikes(void) {
    if (count != MOST_SPIKES) {
        spikes_x[count] = at_x;
        spikes_y[count] = at_y;
        timers[count] = 0;
        ++count;
    }
}

void arm_spikes(void) {
    for (trap = 0; trap != count; ++trap) {
        if (spikes_x[trap] == at_x && spikes_y[trap] == at_y && !timers[trap]) {
            timer = thing_value[thing];
            timer += 2;
            timers[trap] = timer;
        }
    }
}

static void count_down(void) {
    at_x = spikes_x[trap];
    at_y = spikes_y[trap];
    inspect();
    victim = who();
    --timer;
    if (victim == NOBODY) {
        draw(timer == 1 ? thing_raised[thing] : thing);
    } else if (timer == 1) {
        attack = thing;
        strike();
    } else if (!timer) {
        timer = thing_value[thing];
        ++timer;
    }
    timers[trap] = timer;
}

void work_spikes(void) {
    for (trap = 0; trap != count; ++trap) {
        timer = timers[trap];
        if (timer) {
            count_down();
        }
    }
}
