// A shot lands in the turn that it is fired, and the barrels that it sets off burst in that turn
// too.
#include "pocket.h"

enum { MOST_LIT = 32 };

// Barrels that have yet to burst.
static Byte lit_x[MOST_LIT];
static Byte lit_y[MOST_LIT];
static Byte lit_thing[MOST_LIT];

IN_ZERO_PAGE

static Byte lit;

static void light_barrel(void) {
    if (lit != MOST_LIT) {
        lit_x[lit] = at_x;
        lit_y[lit] = at_y;
        lit_thing[lit] = thing;
        ++lit;
        put(FLOOR);
    }
}

/// `attack` strikes all round the cursor.
static void burst(void) {
    static Byte first_x;
    static Byte first_y;
    static Byte side;
    static Byte apart;

    side = thing_blast[attack];
    first_x = at_x - side;
    first_y = at_y - side;
    side += side;
    ++side;
    for (victim = 0; victim != bodies; ++victim) {
        apart = body_x[victim];
        apart -= first_x;
        if (apart < side) {
            apart = body_y[victim];
            apart -= first_y;
            if (apart < side) {
                strike();
            }
        }
    }
    at_y = first_y;
    for (apart = side; apart; --apart) {
        at_x = first_x;
        for (harm = side; harm; --harm) {
            if (inspect() >= KIND_DOORWAY) {
                if (HAS_BARRELS && kind == KIND_BARREL) {
                    light_barrel();
                }
                add_flame();
            }
            ++at_x;
        }
        ++at_y;
    }
    if (HAS_SOUND && side != 1) {
        play_sound(SOUND_BLAST);
    }
}

void fire_shot(void) {
    static Byte range;

    flame = attack;
    visit(0);
    for (range = thing_value[attack]; range; --range) {
        step();
        if (inspect() < KIND_DOORWAY) {
            way ^= 2;
            step();
            break;
        }
        if (kind == KIND_BARREL || who() != NOBODY) {
            break;
        }
        add_flame();
    }
    // With no blast, it harms only what stopped it.
    if (thing_blast[attack] || who()) {
        burst();
    }
    while (HAS_BARRELS && lit) {
        --lit;
        at_x = lit_x[lit];
        at_y = lit_y[lit];
        attack = lit_thing[lit];
        burst();
    }
}
