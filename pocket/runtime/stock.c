#include "pocket.h"

IN_ZERO_PAGE

void place(void) {
    kind = thing_kind[thing];
    if (kind == KIND_MONSTER) {
        if (HAS_HOOKS && bodies == MOST_BODIES) {
            return;
        }
        body_x[bodies] = at_x;
        body_y[bodies] = at_y;
        body_thing[bodies] = thing;
        body_mind[bodies] = 0;
        if (HAS_SPEEDS) {
            body_effort[bodies] = 0;
        }
        harm = thing_value[thing];
        body_hp[bodies] = harm;
        ++bodies;
        return;
    }
    if (HAS_GOAL && kind == KIND_GOAL) {
        ++needed;
    }
    if (HAS_SPIKES && kind == KIND_SPIKES) {
        add_spikes();
    }
    put(thing);
}

void find_free_cell(void) {
    do {
        at_x = roll(COLUMNS);
        at_y = roll(MAP_END);
        inspect();
    } while (thing != FLOOR || in_box() || who() != NOBODY);
}

/// The plan gives how many of each thing there are on average, in eighths.
void stock(void) {
    static Byte stocked;
    static Byte count;

    stocked = TREASURE;
    do {
        count = roll(8);
        count += next_byte();
        while (count >= 8) {
            count -= 8;
            find_free_cell();
            thing = stocked;
            place();
        }
        ++stocked;
    } while (stocked != HERO);
}
