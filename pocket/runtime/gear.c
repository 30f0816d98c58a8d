// The second row, where there is room to show what is carried.
#include "pocket.h"

static void print_thing(Byte shown) {
    if (shown != HERO) {
        if (HAS_COLOUR) {
            ink = thing_ink[shown];
        }
        print_code(thing_code[shown]);
    }
}

void draw_carried(void) {
    pen_to(1);
    print_thing(weapon);
    if (HAS_ARMOUR) {
        print_thing(armour);
    }
    if (HAS_POTIONS) {
        print_thing(POTION);
        print_number(potions);
    }
    if (HAS_COLOUR) {
        ink = INK_FAINT;
    }
    print(text_help);
    blank_rest();
}
