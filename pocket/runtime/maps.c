// Hand-made levels. The plan has the start, the map's first column and the one past its last, the
// same for its rows, and then its cells in runs.
#include "pocket.h"

void unpack_map(void) {
    static Byte count;
    static Byte packed;

    body_x[0] = next_byte();
    body_y[0] = next_byte();
    at_x = left = next_byte();
    right = next_byte();
    at_y = next_byte();
    bottom = next_byte();
    do {
        count = 1;
        packed = next_byte();
        if (packed >= RUN) {
            count = packed - RUN;
            packed = next_byte();
        }
        do {
            put(FLOOR);
            thing = packed;
            place();
            ++at_x;
            if (at_x == right) {
                at_x = left;
                ++at_y;
            }
            --count;
        } while (count);
    } while (at_y != bottom);
    look();
}
