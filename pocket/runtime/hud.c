// The two rows on top: the numbers, and then what is carried and the keys, or a question.
#include "pocket.h"

void draw_hud(void) {
    pen_to(0);
    if (HAS_COLOUR) {
        ink = INK_TEXT;
        if (body_hp[0] <= HERO_HP / 3) {
            ink = INK_HURT;
        }
    }
    print(text_hp);
    print_number(body_hp[0]);
    if (HAS_WIDE_HUD) {
        print(text_most_hp);
    }
    if (HAS_MANA) {
        if (HAS_COLOUR) {
            ink = INK_MAGIC;
        }
        print(text_mana);
        print_number(mana);
    }
    if (HAS_WIDE_HUD && !HAS_HOOKS && pen_x == hud_split) {
        return;
    }
    if (HAS_WIDE_HUD) {
        hud_split = pen_x;
    }
    if (HAS_COLOUR) {
        ink = INK_GOLD;
    }
    print(text_keys);
    print_number(keys);
    print(text_gold);
    print_number(gold);
    if (HAS_BANKING && banked) {
        print(text_bank);
        print_number(banked);
    }
    if (HAS_COLOUR) {
        ink = INK_TEXT;
    }
    print(text_level);
    print_number(level);
    blank_rest();
}

void draw_gear(void) {
    if (HAS_GEAR) {
        draw_carried();
    } else {
        prompt(text_help);
    }
}

void prompt(const Byte* text) {
    pen_to(1);
    if (HAS_COLOUR) {
        ink = INK_TEXT;
    }
    print(text);
    blank_rest();
}
