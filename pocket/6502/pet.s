        .include "machine.inc"
        .export set_up_machine
        .exportzp wide

CHROUT     = $FFD2
CLEAR      = 147
VIA_TIMER  = $E848
VIA_SHIFT  = $E84A
VIA_MODE   = $E84B
VIA_LINES  = $E84C

        .zeropage
; Its top bit is set on an 80-column screen.
wide:   .res 1

        .code
set_up_machine:
        lda #CLEAR                      ; The game itself never touches the right half.
        jsr CHROUT
        lda #12                         ; Capitals and graphics.
        sta VIA_LINES
        lda LINE_END
        cmp #79
        bne :+
        dec wide
:       rts

.if HAS_SOUND
        .export _tone, _noise
; The shift register plays its eight bits round and round, at the timer's rate.
_noise: ldx #%01001011
        bne voice
_tone:  ldx #%00001111
voice:  tay
        beq :+
        ldy #$10
:       sty VIA_MODE
        stx VIA_SHIFT
        eor #$FF
        sta VIA_TIMER
        rts
.endif
