; Where each machine keeps things. Export writes settings.inc.
        .include "settings.inc"

BLANK   = 32

.if .defined(__VIC20__)
ROWS    = 23
SCREEN  = $1E00
COLOURS = $9600
; The half of the colour memory that the screen does not use. It is four bits wide.
MAP     = $9400
MAP_MASK = $0F
CLOCK   = $A0
WHITE   = 1

.elseif .defined(__C64__)
ROWS    = 25
SCREEN  = $0400
COLOURS = $D800
MAP     = $CC00
MAP_MASK = $FF
HIDDEN_CODES = $C400
HIDDEN_INKS = $C800
CLOCK   = $A0
WHITE   = 1

.elseif .defined(__C16__)
ROWS    = 25
SCREEN  = $0C00
COLOURS = $0800
MAP     = $3C00
MAP_MASK = $FF
CLOCK   = $A3
WHITE   = $71

.elseif .defined(__PET__)
ROWS    = 25
SCREEN  = $8000
MAP     = $7C00
MAP_MASK = $FF
CLOCK   = $8D
; The number of the screen's last column: 39 or 79.
LINE_END = $D5
.endif
