; A 24-bit shift register with the feedback x^24 + x^7 + x^2 + x + 1. The level's number is its low
; byte, so no seed can leave it all zeros.
        .importzp _seed, _level, tmp1, tmp2
        .export _seed_dice, _roll

        .zeropage
dice:   .res 3

        .code
_seed_dice:
        lda _level
        sta dice
        lda _seed + 1
        sta dice + 1
        lda _seed
        sta dice + 2
        rts

; Takes as many bits as the limit has, until they make a number below it.
_roll:  sta tmp1
again:  lda tmp1
        sta tmp2
        lda #0
next:   asl dice
        rol dice + 1
        rol dice + 2
        bcc :+
        tax
        lda dice
        eor #$87
        sta dice
        txa
:       rol a
        lsr tmp2
        bne next
        cmp tmp1
        bcs again
        ldx #0
        rts
