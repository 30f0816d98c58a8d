#include "pocket.h"

static Byte chosen;

static void work_spell(void) {
    if (HAS_MANA) {
        mana -= thing_cost[chosen];
    }
    if (HAS_SOUND) {
        play_sound(SOUND_SPELL);
    }
    thing = chosen;
    take_effect();
    if (HAS_SHOTS && thing_shot[chosen]) {
        attack = thing_shot[chosen];
        fire_shot();
    }
    pass_time();
}

void cast(Byte spell) {
    chosen = spell + SPELL_THINGS;
    if (thing_cost[chosen] > (HAS_MANA ? mana : 0)) {
        if (HAS_MESSAGES) {
            tell(text_no_mana);
        }
    } else if (HAS_SHOTS && thing_shot[chosen] && !(HAS_FIRST_PERSON && first_person)) {
        mode = AIMING;
        if (HAS_MESSAGES) {
            tell(text_which_way);
        } else {
            prompt(text_which_way);
        }
    } else {
        way = facing;
        work_spell();
    }
}

/// `way` is the action of the key that was pressed. Any but a direction takes the spell back.
void cast_aimed(void) {
    mode = PLAYING;
    if (HAS_MESSAGES) {
        clear_messages();
    } else {
        draw_gear();
    }
    if (way < WAIT) {
        facing = way;
        work_spell();
    }
}

void regain_mana(void) {
    ++turns_rested;
    if (MANA_EVERY && turns_rested == MANA_EVERY) {
        turns_rested = 0;
        if (mana != HERO_MANA) {
            ++mana;
        }
    }
}
