// The hero and the monsters stand on the map, and are no part of it.
#include "pocket.h"

IN_LOW_MEMORY

Byte body_x[MOST_BODIES];
Byte body_y[MOST_BODIES];
Byte body_thing[MOST_BODIES];
Byte body_hp[MOST_BODIES];
Byte body_mind[MOST_BODIES];

void move_body(void) {
    static Byte to_x;
    static Byte to_y;

    if (HAS_SPIKES && kind == KIND_SPIKES) {
        arm_spikes();
    }
    to_x = at_x;
    to_y = at_y;
    visit(body);
    redraw();
    body_x[body] = to_x;
    body_y[body] = to_y;
    visit(body);
    draw(thing);
}

void draw_bodies(void) {
    body = 0;
    do {
        visit(body);
        if (at_y) {
            draw(thing);
        }
        ++body;
    } while (body != bodies);
}
