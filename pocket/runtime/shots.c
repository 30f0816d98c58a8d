// A shot lands in the turn that it is fired. Its flames stay on the screen for a moment, or until
// the next turn, so that the game never waits for them.
#include "pocket.h"

enum { MOST_FLAMES = 32, MOST_LIT = 12, FLAME_TICKS = 60 };

static Byte flame_x[MOST_FLAMES];
static Byte flame_y[MOST_FLAMES];
// Barrels that have yet to burst.
static Byte lit_x[MOST_LIT];
static Byte lit_y[MOST_LIT];
static Byte lit_thing[MOST_LIT];

IN_ZERO_PAGE

static Byte flames;
static Byte ticks_left;
static Byte just_fired;
static Byte lit;
static Byte shot;

static void show_flame(void) {
    if (flames != MOST_FLAMES) {
        flame_x[flames] = at_x;
        flame_y[flames] = at_y;
        ++flames;
        draw(shot);
    }
}

void fade_flames(void) {
    while (flames) {
        --flames;
        at_x = flame_x[flames];
        at_y = flame_y[flames];
        redraw();
    }
}

void age_flames(void) {
    if (!just_fired) {
        fade_flames();
    }
    just_fired = 0;
}

void cool_flames(void) {
    if (flames && !--ticks_left) {
        fade_flames();
        show_turn();
    }
}

static void light_barrel(void) {
    if (HAS_BARRELS && kind == KIND_BARREL && lit != MOST_LIT) {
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
                light_barrel();
                show_flame();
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

    fade_flames();
    just_fired = 1;
    shot = attack;
    ticks_left = FLAME_TICKS;
    visit(0);
    for (range = thing_value[shot]; range; --range) {
        step();
        if (inspect() < KIND_DOORWAY) {
            way ^= 2;
            step();
            break;
        }
        if (kind == KIND_BARREL || who() != NOBODY) {
            break;
        }
        show_flame();
    }
    // With no blast, it harms only what stopped it.
    if (thing_blast[shot] || who()) {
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
