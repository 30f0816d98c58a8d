// The pocket runtime, as the desktop drives it. There is one of it in a program.
#ifndef POCKET_NATIVE_H
#define POCKET_NATIVE_H

#ifdef __cplusplus
extern "C" {
#endif

/// Bytes from one row of the screen or the map to the next.
enum { POCKET_ROW = 40 };

/// By the names in exported.h. Each returns whether there is such a name. A table is not copied.
int pocket_set(const char* name, unsigned char value);
int pocket_set_table(const char* name, const unsigned char* bytes);

/// As if switched on, with a clock that makes the first game's seed this one.
void pocket_start(unsigned short first_seed);
void pocket_press(unsigned char petscii);
void pocket_idle(void);
const unsigned char* pocket_codes(void);
const unsigned char* pocket_inks(void);

/// Skip the title, and skip a level.
void pocket_new_game(unsigned short first_seed);
void pocket_next_level(void);
/// The body on a cell, or else what lies there.
unsigned char pocket_thing_at(unsigned char x, unsigned char y);

/// The damage that a hero of 255 health takes from a thing's attack, with these
/// rolls.
int pocket_harm(unsigned char attacker, unsigned char hit_roll, unsigned char damage_roll);

#ifdef __cplusplus
}
#endif

#endif
