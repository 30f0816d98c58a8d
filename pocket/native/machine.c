// In C, what 6502/ does in assembly. The tests hold the two to the same screens.
#include "native.h"
#include "pocket.h"

#include <string.h>

enum { CELLS = POCKET_ROW * 25, DICE_TOP = 1 << 23, DICE_FEEDBACK = 0x87 };

Byte screen_codes[CELLS];
Byte screen_inks[CELLS];
Byte hidden_codes[CELLS];
Byte hidden_inks[CELLS];

static Byte map[CELLS];
static int pen_y;
static unsigned long dice;

Byte roll(Byte limit) {
    unsigned rolled = 0;
    do {
        rolled = 0;
        for (unsigned bits = limit; bits != 0; bits >>= 1) {
            const unsigned out = (dice & DICE_TOP) != 0;
            dice = dice << 1 ^ (out ? DICE_FEEDBACK : 0);
            rolled = rolled << 1 | out;
        }
    } while (rolled >= limit);
    return (Byte)rolled;
}

void seed_dice(void) {
    dice = (seed & 0xFFUL) << 16 | (seed & 0xFF00UL) | level;
}

void add_clock_to_seed(void) {}

Byte next_byte(void) {
    return *plan++;
}

void clear_screen(void) {
    memset(screen_codes, CODE_BLANK, CELLS);
    memset(map, WALL, CELLS);
}

static int cursor(void) {
    return at_y * POCKET_ROW + at_x;
}

/// Shows a thing in a cell, if the cell has been seen or if it has not, as asked.
static void show(int cell, Byte shown, int if_seen) {
    Byte* codes = first_person ? hidden_codes : screen_codes;
    Byte* inks = first_person ? hidden_inks : screen_inks;
    if ((codes[cell] != CODE_BLANK) == if_seen) {
        codes[cell] = thing_code[shown];
        inks[cell] = thing_ink[shown];
    }
}

Byte inspect(void) {
    thing = map[cursor()];
    kind = thing_kind[thing];
    return kind;
}

void put(Byte new_thing) {
    map[cursor()] = new_thing;
    redraw();
}

void draw(Byte shown) {
    show(cursor(), shown, 1);
}

void redraw(void) {
    draw(map[cursor()]);
}

void light_box(void) {
    for (at_y = top; at_y <= bottom; ++at_y) {
        for (int cell = at_y * POCKET_ROW + left; cell <= at_y * POCKET_ROW + right; ++cell) {
            show(cell, map[cell], 0);
        }
    }
}

Byte in_box(void) {
    return at_x >= left && at_x <= right && at_y >= top && at_y <= bottom;
}

Byte who(void) {
    Byte found = (Byte)(bodies - 1);
    while (found != NOBODY && (body_x[found] != at_x || body_y[found] != at_y)) {
        --found;
    }
    return found;
}

void visit(Byte which) {
    at_x = body_x[which];
    at_y = body_y[which];
    thing = body_thing[which];
}

void step(void) {
    at_x = (Byte)(at_x + (way == EAST) - (way == WEST));
    at_y = (Byte)(at_y + (way == SOUTH) - (way == NORTH));
}

void pen_to(Byte row) {
    pen_y = row;
    pen_x = 0;
}

void print_code(Byte code) {
    if (pen_x < COLUMNS) {
        screen_codes[pen_y * POCKET_ROW + pen_x] = code;
        screen_inks[pen_y * POCKET_ROW + pen_x] = ink;
        ++pen_x;
    }
}

void print(const Byte* text) {
    for (; *text != END; ++text) {
        print_code(*text);
    }
}

void print_number(Word number) {
    if (number >= 10) {
        print_number(number / 10);
    }
    print_code((Byte)('0' + number % 10));
}

void blank_rest(void) {
    for (int x = pen_x; x < COLUMNS; ++x) {
        screen_codes[pen_y * POCKET_ROW + x] = CODE_BLANK;
    }
}

// The native build is silent, and a game's own C files run only on the 6502.

void tone(Byte pitch) {
    (void)pitch;
}

void noise(Byte pitch) {
    (void)pitch;
}

void hook_level(void) {}
void hook_turn(void) {}
void hook_key(void) {}
