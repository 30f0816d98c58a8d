#include "native.h"

#include "pocket.h"

#include <string.h>

#define SETTING(name) Byte name;
#define TABLE(name) const Byte*(name);
#include "exported.h"
#undef SETTING
#undef TABLE

typedef struct {
    const char* name;
    Byte* setting;
    const Byte** table;
} Slot;

static const Slot slots[] = {
#define SETTING(name) {#name, &(name), NULL},
#define TABLE(name) {#name, NULL, &(name)},
#include "exported.h"
    {NULL, NULL, NULL}};

static const Slot* slot_named(const char* name) {
    const Slot* slot = slots;
    while (slot->name != NULL && strcmp(slot->name, name) != 0) {
        ++slot;
    }
    return slot;
}

int pocket_set(const char* name, unsigned char value) {
    Byte* setting = slot_named(name)->setting;
    if (setting != NULL) {
        *setting = value;
    }
    return setting != NULL;
}

int pocket_set_table(const char* name, const unsigned char* bytes) {
    const Byte** table = slot_named(name)->table;
    if (table != NULL) {
        *table = bytes;
    }
    return table != NULL;
}

void pocket_start(unsigned short first_seed) {
    seed = first_seed;
    first_person = facing = 0;
    start_up();
}

void pocket_press(unsigned char petscii) {
    key = petscii;
    take_key();
}

void pocket_idle(void) {
    idle();
}

const unsigned char* pocket_codes(void) {
    return screen_codes;
}

const unsigned char* pocket_inks(void) {
    return screen_inks;
}

void pocket_new_game(unsigned short first_seed) {
    seed = first_seed;
    first_person = 0;
    new_game();
}

void pocket_next_level(void) {
    next_level();
}

unsigned char pocket_thing_at(unsigned char x, unsigned char y) {
    at_x = x;
    at_y = y;
    if (inspect() != KIND_WALL && who() != NOBODY) {
        return body_thing[who()];
    }
    return thing;
}

int pocket_harm(unsigned char attacker, unsigned char hit_roll, unsigned char damage_roll) {
    attack = attacker;
    victim = 0;
    luck = hit_roll;
    harm = damage_roll;
    body_hp[0] = 255;
    land_blow();
    return 255 - body_hp[0];
}
