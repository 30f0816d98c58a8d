// What food, potions and spells do.
#include "pocket.h"

void take_effect(void) {
    harm = HERO_HP - body_hp[0];
    if (thing_value[thing] < harm) {
        harm = thing_value[thing];
    }
    body_hp[0] += harm;
    if (HAS_MANA) {
        harm = HERO_MANA - mana;
        if (thing_mana[thing] < harm) {
            harm = thing_mana[thing];
        }
        mana += harm;
    }
    if (HAS_SURVEY && thing_reveals[thing]) {
        begin_survey();
    }
}
