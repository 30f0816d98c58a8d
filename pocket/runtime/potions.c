// The pack has room for one kind of thing.
#include "pocket.h"

void drink(void) {
    if (!potions) {
        if (HAS_MESSAGES) {
            tell(text_no_potion);
        }
        return;
    }
    --potions;
    thing = POTION;
    take_effect();
    if (HAS_SOUND) {
        play_sound(SOUND_SPELL);
    }
    draw_gear();
    pass_time();
}
