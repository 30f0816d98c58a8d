// A monster notices a hero whose box it is in, and hunts by the straightest way until it forgets.
#include "pocket.h"

IN_ZERO_PAGE

static Byte far_x;
static Byte far_y;
static Byte way_x;
static Byte way_y;
static Byte mind;

static void measure(void) {
    visit(body);
    way_x = EAST;
    far_x = body_x[0] - at_x;
    if (far_x & 0x80) {
        way_x = WEST;
        far_x = at_x - body_x[0];
    }
    way_y = SOUTH;
    far_y = body_y[0] - at_y;
    if (far_y & 0x80) {
        way_y = NORTH;
        far_y = at_y - body_y[0];
    }
    // From here on, x is the longer side.
    if (far_x < far_y) {
        way = far_x;
        far_x = far_y;
        far_y = way;
        way = way_x;
        way_x = way_y;
        way_y = way;
    }
}

/// Along `way`, if there is room. Having moved, it has no second way to try.
static void try_step(void) {
    visit(body);
    step();
    if (inspect() >= KIND_DOORWAY && (!HAS_BARRELS || kind != KIND_BARREL) && who() == NOBODY) {
        far_y = 0;
        move_body();
    }
}

void hunt(void) {
    measure();
    if (far_x == 1 && !far_y) {
        attack = thing;
        victim = 0;
        strike();
        return;
    }
    if (HAS_SPEEDS && !thing_speed[thing]) {
        return;
    }
    way = way_x;
    try_step();
    if (far_y) {
        way = way_y;
        try_step();
    }
}

static void take_turn(void) {
    mind = body_mind[body];
    visit(body);
    if (in_box()) {
        draw(thing);
        measure();
        if (thing_sight[thing] >= far_x) {
            mind = thing_memory[thing];
        }
    }
    if (!mind) {
        return;
    }
    --mind;
    body_mind[body] = mind;
    if (HAS_SPEEDS) {
        hunt_at_speed();
    } else {
        hunt();
    }
}

void move_monsters(void) {
    for (body = 1; body != bodies; ++body) {
        if (body_y[body]) {
            take_turn();
        }
    }
}
