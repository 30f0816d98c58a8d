        .include "machine.inc"
        .export set_up_machine, read_stick, stick_codes

KEYBOARD_ROWS = $FD30
TED_KEYS   = $FF08
TED_PITCH  = $FF0F
TED_SOUND  = $FF11
TED_SOURCE = $FF12
TED_CHARACTERS = $FF13
TED_PAPER  = $FF15
TED_BORDER = $FF19

set_up_machine:
        lda #0
        sta TED_PAPER
        sta TED_BORDER
.if HAS_PICTURES
        lda TED_SOURCE
        and #$FB                        ; Characters from RAM,
        sta TED_SOURCE
        lda #$10                        ; at $1000.
        sta TED_CHARACTERS
.endif
        rts

; Port 1, with no row of the keyboard selected.
read_stick:
        lda #$FF
        sta KEYBOARD_ROWS
        lda #$FB
        sta TED_KEYS
        lda TED_KEYS
        and #$4F
        rts

; Up, right, down, left and fire. A switch that is closed reads as 0.
stick_codes:
        .byte $4E, $47, $4D, $4B, $0F

.if HAS_SOUND
        .export _tone, _noise
; The second voice, at volume 6.
_noise: ldx #$46
        bne voice
_tone:  ldx #$26
voice:  sta TED_PITCH
        tay
        bne :+
        tax
:       lda #3
        sta TED_PITCH + 1
        stx TED_SOUND
        rts
.endif
