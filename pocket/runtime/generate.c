// A random walk over the plots digs a room in each as it first arrives, and a passage from the room
// before. A lock begins a new zone. Its key lies in the zone on its near side, so a player who has
// searched all that is open holds a key for every lock in reach, in whatever order they are spent.
// A second way is only opened within a zone, and treasure or the exit is behind every lock.
#include "pocket.h"

#define ROOMS ((Byte)(PLOT_COLUMNS * PLOT_ROWS))
#define PLOTS ((Byte)(ROOMS + PLOT_ROWS - 1))
// How many places a room's edge can take, on each side of the three cells in its middle.
#define SLACK_LEFT ((Byte)((PLOT_WIDTH - 3) / 2))
#define SLACK_RIGHT ((Byte)((PLOT_WIDTH - 2) / 2))
#define SLACK_DOWN ((PLOT_HEIGHT - 3) / 2)

IN_LOW_MEMORY

// 0 until the plot has a room.
static Byte zones[MOST_PLOTS];

IN_ZERO_PAGE

static Byte plot;
static Byte from;
static Byte near_plot;
static Byte zone;
static Byte door;
static Byte rooms_left;
static Byte next_lock;
static Byte door_percent;
static Byte loop_percent;

static void dig_room(void) {
    zones[plot] = zone;
    left = plot_x[plot];
    right = roll(SLACK_RIGHT) + left;
    left -= roll(SLACK_LEFT);
    --left;
    ++right;
    at_y = plot_y[plot];
    bottom = roll(SLACK_DOWN) + at_y;
    at_y -= roll(SLACK_DOWN);
    --at_y;
    ++bottom;
    do {
        at_x = left;
        do {
            put(FLOOR);
            ++at_x;
        } while (right >= at_x);
        ++at_y;
    } while (bottom >= at_y);
}

/// One of the nine cells of `near_plot` that every room covers.
static void go_near_middle(void) {
    at_x = roll(3);
    at_x += plot_x[near_plot];
    --at_x;
    at_y = roll(3);
    at_y += plot_y[near_plot];
    --at_y;
}

static void find_floor(void) {
    do {
        go_near_middle();
    } while (inspect() != KIND_FLOOR || who() != NOBODY);
}

/// From the room `from`, along `way`, with `door` at the near end. It leaves `way` turned round.
static void dig_passage(void) {
    near_plot = from;
    go_near_middle();
    do {
        step();
    } while (inspect() != KIND_WALL);
    put(door);
    for (step(); inspect() == KIND_WALL; step()) {
        put(FLOOR);
    }
    way ^= 2;
    step();
    put(DOORWAY);
}

static void choose_door(void) {
    door = DOORWAY;
    luck = roll(100);
    if (luck < door_percent) {
        door = DOOR;
    }
}

/// Moves `plot` to a neighbour along `way`, and sets `zone` from the one that it left.
static void wander(void) {
    from = plot;
    zone = zones[plot];
    do {
        way = roll(4);
        plot = from;
        plot += plot_steps[way];
    } while (plot >= PLOTS || !plot_x[plot]);
}

static void dig_locked_room(void) {
    door = LOCK;
    next_lock -= LOCK_EVERY;
    do {
        near_plot = roll(PLOTS);
    } while (zones[near_plot] != zone);
    find_floor();
    put(KEY);
    zone = rooms_left + 2;
    dig_room();
    near_plot = plot;
    find_floor();
    put(TREASURE);
}

/// A new room has one passage, so any other that it is given is not there already.
static void dig_loop(void) {
    static Byte way_back;

    way_back = way;
    wander();
    luck = roll(100);
    if (way != way_back && zones[plot] == zone && luck < loop_percent) {
        choose_door();
        dig_passage();
    }
    plot = from;
}

void generate(void) {
    next_lock = next_byte();
    door_percent = next_byte();
    loop_percent = next_byte();
    for (plot = PLOTS - 1; plot != 255; --plot) {
        zones[plot] = 0;
    }
    do {
        plot = roll(PLOTS);
    } while (!plot_x[plot]);
    zone = 1;
    dig_room();
    near_plot = plot;
    go_near_middle();
    body_x[0] = at_x;
    body_y[0] = at_y;

    rooms_left = ROOMS - 1;
    do {
        do {
            wander();
        } while (zones[plot]);
        --rooms_left;
        if (rooms_left == next_lock) {
            dig_locked_room();
        } else {
            choose_door();
            dig_room();
        }
        dig_passage();
        dig_loop();
    } while (rooms_left);
    // Nobody can walk through an exit, and only the very middle always leaves a way round.
    at_x = plot_x[plot];
    at_y = plot_y[plot];
    put(EXIT);
    look();
}
