// What a step does.
#include "pocket.h"

static void pick_up(void) {
    if (HAS_WIDE_HUD && kind <= KIND_TREASURE) {
        hud_split = 0;
    }
    if (HAS_MESSAGES) {
        tell_of(text_found);
    }
    if (HAS_SOUND) {
        play_sound(SOUND_PICK_UP);
    }
    // Weapons and armour are numbered from the best to the worst.
    if (kind == KIND_KEY) {
        ++keys;
    } else if (kind == KIND_TREASURE) {
        if (HAS_BANKING) {
            earn();
        } else {
            gold += thing_value[thing];
        }
    } else if (HAS_GOAL && kind == KIND_GOAL) {
        --needed;
    } else if (HAS_GATES && kind == KIND_GATE_KEY) {
        gate_keys |= thing_value[thing];
    } else if (HAS_POTIONS && kind == KIND_POTION) {
        ++potions;
    } else if (HAS_WEAPONS && kind == KIND_WEAPON) {
        if (thing < weapon) {
            weapon = thing;
        }
    } else if (HAS_ARMOUR && kind == KIND_ARMOUR) {
        if (thing < armour) {
            armour = thing;
        }
    } else {
        take_effect();
    }
    if (HAS_GEAR && kind >= KIND_POTION) {
        draw_gear();
    }
}

static void open_door(void) {
    if (HAS_GATES && kind == KIND_GATE && !(gate_keys & thing_value[thing])) {
        tell_of(text_locked);
        return;
    }
    if (kind == KIND_LOCK) {
        if (!keys) {
            if (HAS_MESSAGES) {
                tell_of(text_locked);
            }
            return;
        }
        --keys;
        if (HAS_WIDE_HUD) {
            hud_split = 0;
        }
    }
    if (HAS_MESSAGES && kind != KIND_DOOR) {
        tell_of(text_unlocked);
    }
    if (HAS_SOUND) {
        play_sound(SOUND_DOOR);
    }
    put(OPEN_DOOR);
}

void walk(void) {
    visit(0);
    step();
    victim = who();
    if (victim != NOBODY) {
        attack = weapon;
        strike();
        return;
    }
    if (!inspect()) {
        return;
    }
    if (kind < KIND_DOORWAY) {
        open_door();
    } else if (kind == KIND_EXIT) {
        if (HAS_GOAL && needed) {
            if (HAS_MESSAGES) {
                tell(text_barred);
            }
            return;
        }
        mode = LEAVING;
    } else if (HAS_BARRELS && kind == KIND_BARREL) {
        if (HAS_MESSAGES) {
            tell_of(text_tipped);
        }
        put(FLOOR);
    } else {
        if (kind >= KIND_KEY) {
            put(FLOOR);
            pick_up();
        }
        body = 0;
        move_body();
        look();
    }
}
