// The pocket runtime: a small roguelike for the 6502. A game's own C files include this.
//
// cc65 passes arguments on a slow stack of its own, at about ten bytes a call, so most functions
// here work on a few shared variables in the zero page. Each says which it reads.
#ifndef POCKET_H
#define POCKET_H

typedef unsigned char Byte;
typedef unsigned short Word;

#include "numbers.h"

// Export writes this, with the game's settings and a THING_NAME for each of its things.
#include "game.h"

#ifndef SHARED
#define SHARED extern
#endif

#ifdef __CC65__
#define IN_ZERO_PAGE _Pragma("bss-name(\"ZEROPAGE\")")
#define IN_LOW_MEMORY _Pragma("bss-name(\"LOW\")")
#define FAST(type, name)                                                                           \
    SHARED type name;                                                                              \
    _Pragma("zpsym(\"" #name "\")")
#else
#define IN_ZERO_PAGE
#define IN_LOW_MEMORY
#define FAST(type, name) SHARED type name;
#endif

// The cursor: the cell that is being looked at or changed. Rows count from the top of the screen.
FAST(Byte, at_x)
FAST(Byte, at_y)
FAST(Byte, way)
FAST(Byte, thing)
FAST(Byte, kind)
FAST(Byte, body)

// The box that the hero can see, with its walls.
FAST(Byte, left)
FAST(Byte, right)
FAST(Byte, top)
FAST(Byte, bottom)

// A blow: the thing that deals it, the body that takes it, its roll from 0 to 99, and its damage.
FAST(Byte, attack)
FAST(Byte, victim)
FAST(Byte, luck)
FAST(Byte, harm)
// The shot that was last fired.
FAST(Byte, flame)

FAST(Byte, mode)
FAST(Byte, key)
FAST(Byte, ink)
FAST(Byte, pen_x)
// Where the part of the HUD that seldom changes was last drawn, or 0 if it must be drawn again.
FAST(Byte, hud_split)

FAST(Word, seed)
FAST(Byte, level)
FAST(const Byte*, plan)
FAST(Byte, bodies)
// How many of the goal's items lie on this level. Its exit is shut until there are none.
FAST(Byte, needed)

FAST(Word, gold)
FAST(Word, banked)
FAST(Byte, keys)
FAST(Byte, gate_keys)
FAST(Byte, mana)
FAST(Byte, turns_rested)
FAST(Byte, potions)
FAST(Byte, weapon)
FAST(Byte, armour)
FAST(Byte, facing)
FAST(Byte, first_person)

// Body 0 is the hero. A dead monster lies in row 0, where nothing meets it.
extern Byte body_x[MOST_BODIES];
extern Byte body_y[MOST_BODIES];
extern Byte body_thing[MOST_BODIES];
extern Byte body_hp[MOST_BODIES];
// The turns for which it will go on hunting.
extern Byte body_mind[MOST_BODIES];
// What it has saved up towards its next action, with HAS_SPEEDS.
extern Byte body_effort[MOST_BODIES];

// The machine: assembly in 6502/, and C in native/.

/// From 0 to one less than `limit`, each as likely.
Byte roll(Byte limit);
/// Starts the dice afresh from `seed` and `level`.
void seed_dice(void);
void add_clock_to_seed(void);
/// The byte at `plan`, which moves on.
Byte next_byte(void);

/// Blanks the screen, and fills the map with wall.
void clear_screen(void);
/// Sets `thing` and `kind` from the cursor's cell, and returns the kind.
Byte inspect(void);
/// Changes the cursor's cell.
void put(Byte new_thing);
/// Shows a thing at the cursor, if the cell has been seen.
void draw(Byte shown);
void redraw(void);
/// Shows every cell of the box that has not been seen yet.
void light_box(void);
Byte in_box(void);
/// The body at the cursor, or NOBODY.
Byte who(void);
/// Moves the cursor to a body, and sets `thing`.
void visit(Byte which);
/// Moves the cursor one cell along `way`.
void step(void);

/// Moves the pen to the start of a row. What passes the row's end is lost.
void pen_to(Byte row);
void print_code(Byte code);
/// Screen codes, up to END.
void print(const Byte* text);
void print_number(Word number);
void blank_rest(void);

// The screen, and where the map is drawn in first person. Only the C64 names them.
extern Byte screen_codes[];
extern Byte screen_inks[];
extern Byte hidden_codes[];
extern Byte hidden_inks[];

/// 0 is silence, and 255 the highest.
void tone(Byte pitch);
void noise(Byte pitch);

// What the machine calls.

void start_up(void);
/// Acts on `key`, a PETSCII code.
void take_key(void);
/// Every 4 ms or so while no key waits.
void idle(void);

// The rules. A function of a feature that is left out does nothing.

void new_game(void);
void next_level(void);
void end_game(Byte outcome);
void pass_time(void);

void generate(void);
void unpack_map(void);
/// Moves the cursor to an empty piece of floor outside the box. There must be one.
void find_free_cell(void);
/// Puts `thing`, which may be a monster, at the cursor.
void place(void);
void stock(void);

/// Sets the box from where the hero stands, and shows it.
void look(void);
void draw_bodies(void);
/// Moves `body` to the cursor, whose cell has just been inspected.
void move_body(void);
/// The hero steps along `way`, or strikes or opens what is there.
void walk(void);
void move_monsters(void);
/// `body` strikes the hero or steps closer: once, or as often as its speed allows.
void hunt(void);
void hunt_at_speed(void);

/// `attack` is aimed at `victim`. These three move the cursor.
void strike(void);
/// The same, with the rolls already in `luck` and `harm`.
void land_blow(void);
/// `victim` loses `harm`.
void wound(void);

/// Works the effect of `thing`.
void take_effect(void);
void drink(void);
void cast(Byte spell);
void cast_aimed(void);
void regain_mana(void);
/// Fires `attack` along `way`.
void fire_shot(void);
void clear_flames(void);
/// `flame` will be shown at the cursor, when the game is next idle.
void add_flame(void);
void play_flames(void);
void begin_survey(void);
void survey(void);
void stop_survey(void);

void clear_spikes(void);
void add_spikes(void);
void arm_spikes(void);
void work_spikes(void);

void read_stakes(void);
void earn(void);
void answer(void);

// What the player sees and hears.

void draw_hud(void);
void draw_gear(void);
void draw_carried(void);
/// In the second row, until the next key.
void prompt(const Byte* text);

void clear_messages(void);
void tell(const Byte* text);
/// The title of `thing`, and then the text.
void tell_of(const Byte* text);
void tell_of_blow(void);
void tell_of_miss(void);
/// For a game's own files: plain text, as a message.
void announce(const char* text);
void print_title(Byte named);

void show_title(void);
void show_ending(void);

void play_sound(Byte sound);
void slide_sound(void);

void switch_view(void);
/// Turns the key's `way` into the map's, and returns whether it is a step. In first person, left
/// and right turn, which is free.
Byte steer(void);
void clear_hidden_map(void);
void draw_view(void);

// A game's own files may define any of these.

/// When a level has been made, and before it is played.
void hook_level(void);
/// After the monsters and traps of each turn.
void hook_turn(void);
/// Before the key in `key` is acted on in play. It may change it, and 0 is no key.
void hook_key(void);

#endif
