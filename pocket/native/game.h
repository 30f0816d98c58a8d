// Natively, one build plays any game, so what export works out is held in variables.
#ifndef POCKET_GAME_H
#define POCKET_GAME_H

#define SETTING(name) extern Byte name;
#define TABLE(name) extern const Byte*(name);
#include "exported.h"
#undef SETTING
#undef TABLE

#endif
