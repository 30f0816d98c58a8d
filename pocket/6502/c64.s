        .include "machine.inc"
        .export set_up_machine, read_stick, stick_codes

BANKS      = $01
VIC_MEMORY = $D018
VIC_BORDER = $D020
VIC_PAPER  = $D021
SID_PITCH  = $D401
SID_WAVE   = $D404
SID_ATTACK = $D405
SID_SUSTAIN = $D406
SID_VOLUME = $D418
CIA1_A     = $DC00
KEY_REPEAT = $028A

.if HAS_FIRST_PERSON
        .export _screen_codes := SCREEN, _screen_inks := COLOURS
        .export _hidden_codes := HIDDEN_CODES, _hidden_inks := HIDDEN_INKS
.endif

set_up_machine:
        lda #$36                        ; RAM in place of BASIC.
        sta BANKS
        lda #0
        sta VIC_BORDER
        sta VIC_PAPER
.if HAS_SOUND
        sta SID_ATTACK
        lda #$A0
        sta SID_SUSTAIN
        lda #15
        sta SID_VOLUME
.endif
        lda #$80                        ; Every key repeats.
        sta KEY_REPEAT
.if HAS_PICTURES
        lda #$12                        ; Characters at $0800.
.else
        lda #$14                        ; The ROM's capitals and graphics.
.endif
        sta VIC_MEMORY
        rts

; Port 2.
read_stick:
        lda CIA1_A
        and #$1F
        rts

; Up, right, down, left and fire. A switch that is closed reads as 0.
stick_codes:
        .byte $1E, $17, $1D, $1B, $0F

.if HAS_SOUND
        .export _tone, _noise
_noise: ldx #$81
        bne voice
_tone:  ldx #$21                        ; A sawtooth, with its gate open.
voice:  tay
        bne :+
        dex
:       lsr a
        lsr a
        sta SID_PITCH
        stx SID_WAVE
        rts
.endif
