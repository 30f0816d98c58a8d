        .include "machine.inc"
        .export set_up_machine, read_stick, stick_codes

VIC_MEMORY = $9005
VIC_TONE   = $900B
VIC_NOISE  = $900D
VIC_VOLUME = $900E
VIC_PAPER  = $900F
VIA1_A     = $911F
VIA2_B     = $9120
VIA2_B_OUTPUTS = $9122
KEY_REPEAT = $028A

set_up_machine:
        lda #$08                        ; Black paper and border.
        sta VIC_PAPER
        lda #$80                        ; Every key repeats.
        sta KEY_REPEAT
.if HAS_PICTURES
        lda #$FC                        ; Characters at $1000.
        sta VIC_MEMORY
.endif
.if HAS_SOUND
        lda #10
        sta VIC_VOLUME
.endif
        rts

; Right shares a line with the keyboard, which is made an input for a moment.
read_stick:
        ldx #$7F
        stx VIA2_B_OUTPUTS
        lda VIA2_B
        ldx #$FF
        stx VIA2_B_OUTPUTS
        asl a
        lda VIA1_A
        and #$3C
        adc #0
        rts

; Up, right, down, left and fire. A switch that is closed reads as 0.
stick_codes:
        .byte $39, $3C, $35, $2D, $1D

.if HAS_SOUND
        .export _tone, _noise
; A voice is on while its top bit is set.
_noise: ldx #VIC_NOISE - VIC_TONE
        bne voice
_tone:  ldx #0
voice:  ldy #0
        sty VIC_TONE
        sty VIC_NOISE
        cmp #1
        ror a
        sta VIC_TONE, x
        rts
.endif
