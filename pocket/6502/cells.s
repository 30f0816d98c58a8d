; The map, and its picture on the screen. The map, the screen and the colours have one layout and lie
; a whole number of pages apart, so one row's address gives all three. A cell has been seen if the
; screen is not blank there.
        .include "machine.inc"
        .importzp _at_x, _at_y, _way, _thing, _kind, _left, _right, _top, _bottom, _bodies
        .import _thing_kind, _thing_code, _body_x, _body_y, _body_thing
        .export _clear_screen, _inspect, _put, _draw, _redraw, _light_box, _in_box
        .export _who, _visit, _step, find_row
        .exportzp codes, inks

        .zeropage
map:    .res 2
codes:  .res 2
inks:   .res 2

        .rodata
row_low:
        .repeat ROWS, row
        .byte <(SCREEN + row * COLUMNS)
        .endrepeat
.if ROWS * COLUMNS > 512
row_high:
        .repeat ROWS, row
        .byte >(SCREEN + row * COLUMNS)
        .endrepeat
.endif
step_x: .byte 0, 1, 0
step_y: .byte 255, 0, 1, 0              ; Its first is also the last of step_x.

; Loads the thing in column Y into X.
.macro get_thing
        lda (map), y
    .if MAP_MASK <> $FF
        and #MAP_MASK
    .endif
        tax
.endmacro

; Shows thing X in column Y.
.macro show_thing
        lda _thing_code, x
        sta (codes), y
    .if HAS_COLOUR
        .import _thing_ink
        lda _thing_ink, x
        sta (inks), y
    .endif
.endmacro

        .code
; Points at the cursor's row, and loads its column into Y. Keeps X.
find_cell:
        ldy _at_y
.if HAS_FIRST_PERSON
        .importzp _first_person
        lda _first_person
        beq find_row
        jsr find_row
        lda map + 1
        eor #>(MAP ^ HIDDEN_CODES)
        sta codes + 1
        eor #>(HIDDEN_CODES ^ HIDDEN_INKS)
        sta inks + 1
        rts
.endif
; The same for row Y of the screen itself.
find_row:
        lda row_low, y
        sta map
        sta codes
        sta inks
.if ROWS * COLUMNS > 512
        lda row_high, y
.else
        cpy #256 / COLUMNS + 1
        lda #>SCREEN >> 1
        rol a
.endif
        sta codes + 1
        eor #>(SCREEN ^ MAP)
        sta map + 1
.ifdef COLOURS
        eor #>(MAP ^ COLOURS)
        sta inks + 1
.endif
.ifdef LINE_END
        ; An 80-column screen's rows are twice as far apart.
        .importzp wide
        bit wide
        bpl :+
        asl codes
        lda codes + 1
        rol a
        ora #>SCREEN
        sta codes + 1
:
.endif
        ldy _at_x
        rts

_clear_screen:
        ldx #ROWS - 1
clear_row:
        txa
        tay
        jsr find_row
        ldy #COLUMNS - 1
:       lda #BLANK
        sta (codes), y
.if .defined(COLOURS) && HAS_COLOUR = 0
        lda #WHITE
        sta (inks), y
.endif
        lda #0                          ; WALL
        sta (map), y
        dey
        bpl :-
        dex
        bpl clear_row
        rts

_inspect:
        jsr find_cell
        get_thing
        stx _thing
        lda _thing_kind, x
        sta _kind
        ldx #0
        rts

_put:   tax
        jsr find_cell
        txa
        sta (map), y
_redraw:
        jsr find_cell
        get_thing
        txa
_draw:  tax
        jsr find_cell
        lda (codes), y
        cmp #BLANK
        beq :+
        show_thing
:       rts

_light_box:
        lda _top
        sta _at_y
light_row:
        jsr find_cell
        ldy _left
        dey
light_cell:
        iny
        lda (codes), y
        cmp #BLANK
        bne :+
        get_thing
        show_thing
:       cpy _right
        bne light_cell
        lda _at_y
        inc _at_y
        cmp _bottom
        bne light_row
        rts

_in_box:
        ldx #0
        lda _at_x
        cmp _left
        bcc :+
        lda _right
        cmp _at_x
        bcc :+
        lda _at_y
        cmp _top
        bcc :+
        lda _bottom
        cmp _at_y
:       txa
        rol a
        rts

_who:   ldy _bodies
other_x:
        lda _at_x
:       dey
        bmi :+
        cmp _body_x, y
        bne :-
        lda _at_y
        cmp _body_y, y
        bne other_x
:       ldx #0
        tya
        rts

_visit: tay
        lda _body_x, y
        sta _at_x
        lda _body_y, y
        sta _at_y
        lda _body_thing, y
        sta _thing
        rts

_step:  ldy _way
        clc
        lda step_x, y
        adc _at_x
        sta _at_x
        clc
        lda step_y, y
        adc _at_y
        sta _at_y
        rts
