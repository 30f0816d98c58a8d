; Text, straight to the screen. It shares its row with cells.s, so pen_to comes before each use.
        .include "machine.inc"
        .importzp codes, inks, _pen_x, _ink, ptr1, tmp1, tmp2
        .import find_row
        .export _pen_to, _print, _print_code, _print_number, _blank_rest

END     = 255
ZERO    = $30

        .code
_pen_to:
        tay
        lda #0
        sta _pen_x
        jmp find_row

; The text's address is moved back by the pen's column, so that one index serves for both.
_print: sec
        sbc _pen_x
        sta ptr1
        bcs :+
        dex
:       stx ptr1 + 1
        ldy _pen_x
next:   lda (ptr1), y
        cmp #END
        beq :+
        cpy #COLUMNS
        bcs :+
        sta (codes), y
.if HAS_COLOUR
        lda _ink
        sta (inks), y
.endif
        iny
        bne next
:       sty _pen_x
        rts

; Keeps X.
_print_code:
        ldy _pen_x
        cpy #COLUMNS
        bcs done
        sta (codes), y
.if HAS_COLOUR
        lda _ink
        sta (inks), y
.endif
        inc _pen_x
done:   rts

_blank_rest:
        lda #BLANK
        ldy _pen_x
:       cpy #COLUMNS
        bcs done
        sta (codes), y
        iny
        bne :-

; Counts how often each power of ten goes into the number. tmp2 is set once a digit is printed.
_print_number:
        sta ptr1
        stx ptr1 + 1
        txa
        beq :+
        ldx #2
:       inx
        lda #0
        sta tmp2
power:  lda #0
        sta tmp1
:       sec
        lda ptr1
        sbc powers_low, x
        tay
        lda ptr1 + 1
        sbc powers_high, x
        bcc :+
        sta ptr1 + 1
        sty ptr1
        inc tmp1
        inc tmp2
        bne :-
:       lda tmp2
        beq :+
        lda tmp1
        jsr digit
:       dex
        bpl power
        lda ptr1
digit:  ora #ZERO
        bne _print_code

        .rodata
powers_low:
        .lobytes 10, 100, 1000, 10000
powers_high:
        .hibytes 10, 100, 1000, 10000
