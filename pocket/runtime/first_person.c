// The level from the hero's eyes, in characters, with the nearby map beside it. Meanwhile the map
// goes on being drawn, out of sight.
//
// Every wall crosses the horizon, so a column shows just one: the nearest. Plane N is the near face
// of the cells N steps ahead, and the sides of those cells run from it to plane N + 1.
#include "pocket.h"

#include <string.h>

enum { ROW = 40, WIDTH = 26, MIDDLE = WIDTH / 2, HALF_ROWS = 10, ROWS = 2 * HALF_ROWS };
enum { DEPTH = 5, LANES = 3, MAP_LEFT = WIDTH + 1, MAP_WIDTH = ROW - MAP_LEFT, NO_WALL = 255 };
enum { AREA = MAP_TOP * ROW, AREA_SIZE = MAP_ROWS * ROW };

// Half the width and height of a wall on each plane.
static const Byte halves[DEPTH + 1] = {MIDDLE, 8, 5, 3, 2, 1};
// For each of the C64's colours.
static const Byte darker[] = {0, 15, 9, 14, 6, 11, 11, 8, 9, 11, 2, 11, 11, 5, 6, 12};
// The side of a picture in characters: on a door at each plane, and standing in each cell.
static const Byte door_sides[DEPTH] = {0, 16, 8, 4, 1};
static const Byte standing_sides[DEPTH] = {0, 8, 4, 1, 1};

// The picture is made here and then copied, so that it does not flicker.
static Byte codes[AREA_SIZE];
static Byte inks[AREA_SIZE];
// Of the wall in each column: twice its cell's depth, and one more for a side.
static Byte distances[WIDTH];

static Byte depth;
static signed char lane;
static signed char column;
static Byte half;
static Byte code;
static Byte edge;
static Byte distance;

void clear_hidden_map(void) {
    memset(hidden_codes + AREA, CODE_BLANK, AREA_SIZE);
}

void switch_view(void) {
    first_person = !first_person;
    if (first_person) {
        memcpy(hidden_codes + AREA, screen_codes + AREA, AREA_SIZE);
        memcpy(hidden_inks + AREA, screen_inks + AREA, AREA_SIZE);
        draw_view();
    } else {
        memcpy(screen_codes + AREA, hidden_codes + AREA, AREA_SIZE);
        memcpy(screen_inks + AREA, hidden_inks + AREA, AREA_SIZE);
    }
}

Byte steer(void) {
    if (!first_person) {
        facing = way;
        return 1;
    }
    way = (facing + way) & 3;
    if ((way ^ facing) & 1) {
        facing = way;
        draw_view();
        return 0;
    }
    return 1;
}

/// Moves the cursor to the cell at `depth` and `lane`. Returns whether it is on the map.
static Byte find_cell(void) {
    visit(0);
    switch (facing) {
    case NORTH:
        at_x += (Byte)lane;
        at_y -= depth;
        break;
    case EAST:
        at_x += depth;
        at_y += (Byte)lane;
        break;
    case SOUTH:
        at_x -= (Byte)lane;
        at_y += depth;
        break;
    default:
        at_x -= depth;
        at_y -= (Byte)lane;
    }
    return at_x < ROW && at_y < MAP_END;
}

/// A wall of `code`, `half` rows each side of the horizon, unless a nearer one is in `column`.
static void draw_column(void) {
    static Word at;
    static Byte rows;

    if ((Byte)column >= WIDTH || distances[(Byte)column] != NO_WALL) {
        return;
    }
    distances[(Byte)column] = distance;
    rows = half < HALF_ROWS ? half : HALF_ROWS;
    at = (Word)((HALF_ROWS - rows) * ROW + column);
    for (luck = rows + rows; luck; --luck) {
        codes[at] = code;
        inks[at] = ink;
        at += ROW;
    }
    if (edge && half <= HALF_ROWS) {
        codes[at - ROW] = edge + (CODE_SLOPE_HIGH_LEFT - CODE_SLOPE_LOW_LEFT);
        codes[(HALF_ROWS - rows) * ROW + column] = edge;
    }
}

static void draw_front(void) {
    static Byte count;

    half = halves[depth];
    code = thing_code[WALL];
    ink = thing_ink[WALL];
    if (depth > 2) {
        ink = darker[ink];
    }
    edge = 0;
    distance = depth + depth;
    column = (signed char)(MIDDLE + (lane + lane - 1) * half);
    for (count = half + half; count; --count) {
        draw_column();
        ++column;
    }
}

/// The face of the cell that looks towards the middle lane.
static void draw_side(void) {
    static Byte run;
    static Byte count;
    static Byte out;

    run = (Byte)(lane < 0 ? -lane : lane);
    run = (Byte)(run + run - 1);
    code = CODE_SIDE;
    ink = thing_ink[thing];
    if (depth > 1) {
        ink = darker[ink];
    }
    edge = run != 1 ? 0 : lane < 0 ? CODE_SLOPE_LOW_LEFT : CODE_SLOPE_LOW_RIGHT;
    distance = (Byte)(depth + depth + 1);
    half = halves[depth + 1];
    out = (Byte)(run * half);
    while (half != halves[depth]) {
        ++half;
        for (count = run; count; --count) {
            column = (signed char)(lane < 0 ? MIDDLE - 1 - out : MIDDLE + out);
            draw_column();
            ++out;
        }
    }
}

static void draw_walls(void) {
    static Byte faces;

    for (depth = 0; depth != DEPTH; ++depth) {
        // The fronts on a plane hide the sides behind it. Lanes go 0, -1, 1, -2 and outwards.
        for (faces = 0; faces != 2; ++faces) {
            for (lane = 0; lane >= -LANES; lane = (signed char)(lane < 0 ? -lane : -lane - 1)) {
                if (find_cell() && inspect() < KIND_DOORWAY) {
                    if (faces && lane) {
                        draw_side();
                    } else if (!faces && depth) {
                        draw_front();
                    }
                }
            }
        }
    }
}

/// The picture of `thing`, `side` characters square, centred on `column`, with its foot `half` rows
/// below the horizon. Walls nearer than `distance` hide it. A clear character is left as it was,
/// unless `edge` is set.
static void draw_picture(Byte side) {
    static const Byte* picture;
    static Word at;
    static Byte x;
    static Byte y;
    static Byte size;
    static Byte bit;

    size = side;
    picture = charset + thing_code[thing] * 8;
    ink = thing_ink[thing];
    column = (signed char)(column - size / 2);
    for (x = 0; x != size; ++x, ++column) {
        if ((Byte)column >= WIDTH || distances[(Byte)column] < distance) {
            continue;
        }
        at = (Word)((HALF_ROWS + half - size) * ROW + column);
        bit = (Byte)(size == 4 ? 6 - x - x : size == 8 ? 7 - x : 7 - x / 2);
        for (y = 0; y != size; ++y, at += ROW) {
            if (size == 1) {
                code = thing_code[thing];
            } else if (size == 4) {
                code = (Byte)(CODE_QUARTERS + ((picture[y + y] >> bit & 3) << 2) +
                              (picture[y + y + 1] >> bit & 3));
            } else {
                code =
                    picture[size == 8 ? y : y / 2] >> bit & 1 ? CODE_QUARTERS + 15 : CODE_QUARTERS;
            }
            if (edge || code != CODE_QUARTERS) {
                codes[at] = code;
                inks[at] = ink;
            }
        }
    }
}

static void draw_standing(void) {
    half = halves[depth] + halves[depth + 1];
    column = (signed char)(MIDDLE + lane * half);
    half = (Byte)((half + 1) / 2);
    draw_picture(standing_sides[depth]);
}

/// From far to near.
static void draw_things(void) {
    for (depth = DEPTH - 1; depth; --depth) {
        distance = depth + depth;
        for (lane = -LANES; lane != LANES + 1; ++lane) {
            if (!find_cell() || inspect() == KIND_WALL) {
                continue;
            }
            edge = 1;
            if (kind < KIND_DOORWAY) {
                half = halves[depth];
                column = (signed char)(MIDDLE + lane * 2 * half);
                draw_picture(door_sides[depth]);
                continue;
            }
            body = who();
            if (HAS_SHOTS && flame && hidden_codes[at_y * ROW + at_x] == thing_code[flame]) {
                thing = flame;
            } else if (body != NOBODY) {
                thing = body_thing[body];
            } else if (thing == FLOOR || kind == KIND_DOORWAY) {
                continue;
            }
            edge = 0;
            draw_standing();
        }
    }
}

static void draw_small_map(void) {
    static const Byte compass[] = {14, 5, 19, 23};
    static Word from;
    static Word to;

    visit(0);
    at_x = at_x < MAP_WIDTH / 2 ? 0 : at_x - MAP_WIDTH / 2;
    if (at_x > ROW - MAP_WIDTH) {
        at_x = ROW - MAP_WIDTH;
    }
    from = AREA + at_x;
    for (to = MAP_LEFT; to != AREA_SIZE + MAP_LEFT; to += ROW, from += ROW) {
        memcpy(codes + to, hidden_codes + from, MAP_WIDTH);
        memcpy(inks + to, hidden_inks + from, MAP_WIDTH);
    }
    codes[ROWS * ROW + MIDDLE] = compass[facing];
    inks[ROWS * ROW + MIDDLE] = INK_TEXT;
}

void draw_view(void) {
    static Word at;

    memset(distances, NO_WALL, WIDTH);
    memset(codes, CODE_BLANK, AREA_SIZE);
    memset(inks, thing_ink[FLOOR], AREA_SIZE);
    for (at = (HALF_ROWS + 1) * ROW; at != ROWS * ROW; at += ROW) {
        memset(codes + at, thing_code[FLOOR], WIDTH);
    }
    draw_walls();
    draw_things();
    draw_small_map();
    memcpy(screen_codes + AREA, codes, AREA_SIZE);
    memcpy(screen_inks + AREA, inks, AREA_SIZE);
}
