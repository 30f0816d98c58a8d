// Each sound is a pitch that slides while the game is idle.
#include "pocket.h"

// In the order of numbers.h. The slide is added every 4 ms, and wraps round, which makes the runs.
static const Byte pitches[] = {200, 110, 60, 170, 90, 150, 200, 100, 150};
static const Byte slides[] = {248, 252, 2, 4, 3, 255, 254, 5, 255};
static const Byte lengths[] = {12, 20, 16, 18, 45, 110, 50, 180, 140};

IN_ZERO_PAGE

static Byte playing;
static Byte pitch;
static Byte ticks_left;

void play_sound(Byte sound) {
    static Byte wanted;

    wanted = sound;
    // A longer sound in the same turn is not cut off by the blows that follow it.
    if (lengths[wanted] >= ticks_left) {
        playing = wanted;
        pitch = pitches[wanted];
        ticks_left = lengths[wanted];
    }
}

void slide_sound(void) {
    if (!ticks_left) {
        return;
    }
    pitch += slides[playing];
    --ticks_left;
    if (!ticks_left) {
        tone(0);
    } else if (playing == SOUND_HIT || playing == SOUND_BLAST || playing == SOUND_DOOR) {
        noise(pitch | 1);
    } else {
        tone(pitch | 1);
    }
}
