// Push your luck: treasure is worth more further down, and only banked gold outlives the hero.
#include "pocket.h"

// PETSCII, as the keyboard and the joystick's button give them.
enum { KEY_YES = 0x59, KEY_NO = 0x4E, KEY_FIRE = 0x46 };

// A percentage.
static Word reward;

void read_stakes(void) {
    reward = next_byte();
    reward |= (Word)(next_byte() << 8);
    if (level == HOME_LEVEL && gold) {
        banked += gold;
        gold = 0;
        if (HAS_MESSAGES) {
            tell(text_banked);
        }
    }
}

void earn(void) {
    gold += (Word)(thing_value[thing] * reward) / 100;
}

void answer(void) {
    if (key == KEY_YES || key == KEY_FIRE) {
        next_level();
    } else if (key == KEY_NO) {
        end_game(HAS_WON);
    }
}
