// Defines the variables that pocket.h shares.
#ifdef __CC65__
_Pragma("bss-name(\"ZEROPAGE\")")
#endif

#define SHARED
#include "pocket.h"
