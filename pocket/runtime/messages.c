// The two rows at the bottom: what the hero did, and what was done to the hero.
#include "pocket.h"

// A message that would begin further right is left out.
enum { LAST_START = 22 };

static Byte columns[2];

IN_ZERO_PAGE

static Byte line;

void clear_messages(void) {
    for (line = 0; line != 2; ++line) {
        if (columns[line]) {
            columns[line] = 0;
            pen_to(MAP_END + line);
            blank_rest();
        }
    }
}

/// Returns whether there is room on `line`.
static Byte begin(void) {
    if (columns[line] > LAST_START) {
        return 0;
    }
    pen_to(MAP_END + line);
    pen_x = columns[line];
    ink = line ? INK_HURT : INK_TEXT;
    return 1;
}

static void finish(void) {
    ++pen_x;
    columns[line] = pen_x;
}

void print_title(Byte named) {
    print(titles + (thing_title_high[named] << 8 | thing_title_low[named]));
}

void tell(const Byte* text) {
    line = 0;
    if (begin()) {
        print(text);
        finish();
    }
}

void tell_of(const Byte* text) {
    line = 0;
    if (begin()) {
        print_title(thing);
        print(text);
        finish();
    }
}

/// Begins with the monster or trap of a blow, whichever side it is on.
static Byte begin_blow(void) {
    line = 0;
    if (!victim) {
        line = 1;
    }
    if (!begin()) {
        return 0;
    }
    print_title(victim ? body_thing[victim] : attack);
    return 1;
}

void tell_of_miss(void) {
    if (begin_blow()) {
        print(victim ? text_dodges : text_misses);
        finish();
    }
}

void tell_of_blow(void) {
    if (begin_blow()) {
        if (victim && !body_hp[victim]) {
            print(text_dies);
        } else {
            print(victim ? text_takes : text_hits);
            print_number(harm);
            print_code(CODE_FULL_STOP);
        }
        finish();
    }
}

void announce(const char* text) {
    line = 0;
    if (HAS_HOOKS && begin()) {
        // A letter's screen code is the low bits of its PETSCII, in either case.
        for (; *text; ++text) {
            print_code((Byte)(*text & 0x3F));
        }
        finish();
    }
}
