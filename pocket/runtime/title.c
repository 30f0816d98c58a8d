// The title screen, and the box that ends a game.
#include "pocket.h"

static void print_page(void) {
    static Byte row;
    static Byte code;
    static Byte count;

    while ((row = next_byte()) != END) {
        pen_to(row);
        pen_x = next_byte();
        ink = next_byte();
        while ((code = next_byte()) != END) {
            count = 1;
            if (code == REPEAT) {
                count = next_byte();
                code = next_byte();
            }
            for (; count; --count) {
                print_code(code);
            }
        }
    }
}

void show_title(void) {
    mode = AT_TITLE;
    clear_screen();
    plan = page_title;
    print_page();
}

void show_ending(void) {
    plan = mode == HAS_WON ? page_won : page_lost;
    // The page leaves the pen where the numbers go.
    print_page();
    print(text_score);
    if (HAS_BANKING) {
        print_number(mode == HAS_WON ? banked + gold : banked);
    } else {
        print_number(mode == HAS_WON ? gold : 0);
    }
    print(text_seed);
    print_number(seed);
}
