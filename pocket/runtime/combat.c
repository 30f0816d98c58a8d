// The desktop's formula, in bytes. Export has added power and aim in, and refused any number that
// could overflow here.
#include "pocket.h"

IN_ZERO_PAGE

static Byte spare;

void strike(void) {
    luck = roll(100);
    harm = roll(thing_spread[attack]);
    land_blow();
}

void land_blow(void) {
    static Byte shield;

    if (HAS_DEFENCE) {
        shield = armour;
        if (victim) {
            shield = body_thing[victim];
        }
        if (thing_heeds[attack] & HEEDS_DODGE) {
            luck += thing_dodge[shield];
        }
    }
    spare = thing_accuracy[attack];
    if (luck >= spare) {
        if (HAS_MESSAGES) {
            tell_of_miss();
        }
        return;
    }
    harm += thing_least[attack];
    if (HAS_DEFENCE && harm && (thing_heeds[attack] & HEEDS_GUARD)) {
        spare = thing_guard[shield];
        if (spare < harm) {
            harm -= spare;
        } else {
            harm = 1;
        }
    }
    wound();
}

void wound(void) {
    spare = body_hp[victim];
    if (spare < harm) {
        spare = harm;
    }
    spare -= harm;
    body_hp[victim] = spare;
    if (HAS_MESSAGES) {
        tell_of_blow();
    }
    if (HAS_SOUND) {
        play_sound(victim ? SOUND_HIT : SOUND_HURT);
    }
    if (!victim) {
        return;
    }
    visit(victim);
    if (!spare) {
        redraw();
        body_y[victim] = 0;
    } else if (HAS_SHOTS || HAS_SPIKES) {
        spare = thing_memory[thing];
        body_mind[victim] = spare;
    }
}
