; The BASIC line, and the loop that feeds keys to the game. The game never returns to BASIC, so it
; has BASIC's half of the zero page.
        .include "machine.inc"
        .importzp sp, _key, _seed, _plan
        .import _start_up, _take_key, _idle, set_up_machine, __STACK_TOP__
        .export _add_clock_to_seed, _next_byte, nothing

CHROUT  = $FFD2
GETIN   = $FFE4
; Keeps Shift and the Commodore key from switching the characters.
LOCK_CASE = 8
; Idle ticks between steps while the joystick is held.
STICK_REPEAT = 40

        .segment "LOADADDR"
        .word basic

        .segment "BASIC"
basic:  .word last, 1
        .byte $9E                       ; SYS
        .byte <(start / 1000 + '0'), <(start / 100 .mod 10 + '0')
        .byte <(start / 10 .mod 10 + '0'), <(start .mod 10 + '0'), 0
last:   .word 0
.if HAS_PICTURES
        ; The character set begins where BASIC does. Its first two characters are copied over this
        ; line once it has run, and the rest are loaded in place.
        .res 3
.endif

        .zeropage
stick_was: .res 1
stick_wait: .res 1

        .segment "STARTUP"
start:  lda #0
        ldx #ZERO_PAGE_END - 2
:       sta 1, x
        dex
        bne :-
.ifdef FIRST_SEED
        lda #<FIRST_SEED
        sta _seed
        lda #>FIRST_SEED
        sta _seed + 1
.endif
        lda #<__STACK_TOP__
        sta sp
        lda #>__STACK_TOP__
        sta sp + 1
.if HAS_PICTURES
        .import _charset, charset_head
        ldx #15
:       lda charset_head, x
        sta _charset, x
        dex
        bpl :-
        lda #LOCK_CASE
        jsr CHROUT
.endif
        jsr set_up_machine
        jsr _start_up

poll:   jsr GETIN
        tax
        bne pressed
.if HAS_JOYSTICK
        .import read_stick, stick_codes
        sei
        jsr read_stick
        cli
        cmp stick_was
        sta stick_was
        bne :+
        dec stick_wait
        bne rest
:       ldx #STICK_REPEAT
        stx stick_wait
        ; Only one switch at a time counts.
        ldx #4
:       cmp stick_codes, x
        beq pushed
        dex
        bpl :-
.endif
rest:
.if HAS_SOUND || HAS_SPELLS || HAS_SURVEY
        jsr _idle
.endif
        ldy #3
:       dex
        bne :-
        dey
        bne :-
        beq poll

.if HAS_JOYSTICK
pushed: lda stick_keys, x
.endif
pressed:
        sta _key
        jsr _take_key
        jmp poll

.if HAS_JOYSTICK
stick_keys:
        .byte $57, $44, $53, $41, $46   ; W, D, S, A and F
.endif

; The KERNAL's clock has its high byte first.
_add_clock_to_seed:
.ifndef FIRST_SEED
        clc
        lda CLOCK + 2
        adc _seed
        sta _seed
        lda CLOCK + 1
        adc _seed + 1
        sta _seed + 1
.endif
nothing:
        rts

_next_byte:
        ldx #0
        lda (_plan, x)
        inc _plan
        bne :+
        inc _plan + 1
:       rts
