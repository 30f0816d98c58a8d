// The numbers that the runtime and export agree on.
#ifndef POCKET_NUMBERS_H
#define POCKET_NUMBERS_H

// The map's rows on the screen.
enum { MAP_TOP = 2, MAP_ROWS = 21, MAP_END = MAP_TOP + MAP_ROWS };

// A generated level is a grid of plots, with a room in each. They are numbered in reading order,
// with one number unused between rows.
enum { PLOT_ROWS = 3, PLOT_HEIGHT = 7, MOST_PLOTS = 14 };

enum { MOST_BODIES = 21, MOST_SPIKES = 24, NOBODY = 255, REPEAT = 254, END = 255 };

// The things that every game has. Its own follow, up to HERO, and then what never lies in a cell.
// A doorway looks like floor.
enum { WALL, DOOR, LOCK, OPEN_DOOR, DOORWAY, FLOOR, EXIT, KEY, TREASURE };

// Light stops at a doorway and all before it. From KIND_KEY on, a thing is picked up.
enum {
    KIND_WALL,
    KIND_DOOR,
    KIND_LOCK,
    KIND_GATE,
    KIND_DOORWAY,
    KIND_FLOOR,
    KIND_EXIT,
    KIND_BARREL,
    KIND_SPIKES,
    KIND_MONSTER,
    KIND_KEY,
    KIND_GATE_KEY,
    KIND_TREASURE,
    KIND_GOAL,
    KIND_EFFECT,
    KIND_POTION,
    KIND_WEAPON,
    KIND_ARMOUR
};

// The first four are also the values of `way`.
enum { NORTH, EAST, SOUTH, WEST, WAIT, DRINK, VIEW, FIRST_SPELL, NO_ACTION = 255 };

enum { PLAYING, LEAVING, AIMING, ASKING, AT_TITLE, HAS_WON, HAS_LOST };

// Which of its victim's stats an attack heeds.
enum { HEEDS_GUARD = 1, HEEDS_DODGE = 2 };

// A monster of this speed acts once a turn.
enum { FULL_SPEED = 50 };

// A packed map is runs. A byte below this is one thing; any other is a count added to it.
enum { RUN = 128 };

// Screen codes. The first-person view has those from 128: each bit of a quarter's number is one
// corner, in reading order, and each slope is named for the corner that it fills.
enum {
    CODE_BLANK = 32,
    CODE_FULL_STOP = 46,
    CODE_QUARTERS = 128,
    CODE_SIDE = CODE_QUARTERS + 16,
    CODE_SLOPE_LOW_LEFT,
    CODE_SLOPE_LOW_RIGHT,
    CODE_SLOPE_HIGH_LEFT,
    CODE_SLOPE_HIGH_RIGHT
};

enum {
    SOUND_HIT,
    SOUND_HURT,
    SOUND_DOOR,
    SOUND_PICK_UP,
    SOUND_SPELL,
    SOUND_BLAST,
    SOUND_STAIRS,
    SOUND_WON,
    SOUND_LOST
};

#endif
