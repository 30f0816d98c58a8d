// A game from its start to its ending, and the order of a turn.
#include "pocket.h"

IN_ZERO_PAGE

static Byte action;

void start_up(void) {
    if (HAS_TITLE) {
        show_title();
    } else {
        new_game();
    }
}

void new_game(void) {
    add_clock_to_seed();
    gold = 0;
    keys = level = 0;
    plan = level_plans;
    body_hp[0] = HERO_HP;
    body_thing[0] = HERO;
    weapon = FIRST_WEAPON;
    if (HAS_DEFENCE) {
        armour = FIRST_ARMOUR;
    }
    if (HAS_GATES) {
        gate_keys = 0;
    }
    if (HAS_MANA) {
        mana = HERO_MANA;
        turns_rested = 0;
    }
    if (HAS_POTIONS) {
        potions = FIRST_POTIONS;
    }
    if (HAS_BANKING) {
        banked = 0;
    }
    next_level();
}

static void show_turn(void) {
    draw_hud();
    if (HAS_FIRST_PERSON && first_person) {
        draw_view();
    }
}

void next_level(void) {
    ++level;
    bodies = 1;
    needed = mode = PLAYING;
    if (HAS_SHOTS) {
        clear_flames();
    }
    if (HAS_SURVEY) {
        stop_survey();
    }
    if (HAS_SPIKES) {
        clear_spikes();
    }
    if (HAS_FIRST_PERSON) {
        clear_hidden_map();
    }
    if (HAS_WIDE_HUD) {
        hud_split = 0;
    }
    clear_screen();
    seed_dice();
    if (HAS_MESSAGES) {
        clear_messages();
        tell(plan);
        while (next_byte() != END) {
        }
    }
    if (HAS_BANKING) {
        read_stakes();
    }
    if (HAS_MAPS && (!HAS_GENERATOR || next_byte())) {
        unpack_map();
    } else if (HAS_GENERATOR) {
        generate();
        stock();
    }
    if (HAS_HOOKS) {
        hook_level();
    }
    if (HAS_SOUND) {
        play_sound(SOUND_STAIRS);
    }
    draw_bodies();
    draw_gear();
    show_turn();
}

void end_game(Byte outcome) {
    mode = outcome;
    prompt(mode == HAS_WON ? text_won : text_lost);
    if (HAS_SOUND) {
        play_sound(mode == HAS_WON ? SOUND_WON : SOUND_LOST);
    }
    if (HAS_TITLE) {
        show_ending();
    }
}

void pass_time(void) {
    if (HAS_MANA) {
        regain_mana();
    }
    move_monsters();
    if (HAS_SPIKES) {
        work_spikes();
    }
    if (HAS_HOOKS) {
        hook_turn();
        draw_bodies();
    }
    show_turn();
    if (!body_hp[0]) {
        end_game(HAS_LOST);
    }
}

static void take_exit(void) {
    if (level == LEVELS) {
        end_game(HAS_WON);
    } else if (ASKS_AT_EXITS) {
        mode = ASKING;
        prompt(text_go_on);
    } else {
        next_level();
    }
}

static void act(void) {
    if (action < WAIT) {
        way = action;
        if (HAS_FIRST_PERSON && !steer()) {
            return;
        }
        walk();
        if (mode == LEAVING) {
            take_exit();
            return;
        }
        pass_time();
    } else if (action == WAIT) {
        pass_time();
    } else if (HAS_POTIONS && action == DRINK) {
        drink();
    } else if (HAS_FIRST_PERSON && action == VIEW) {
        switch_view();
    } else if (HAS_SPELLS && action != NO_ACTION) {
        cast(action - FIRST_SPELL);
    }
}

void take_key(void) {
    if (HAS_HOOKS && mode == PLAYING) {
        hook_key();
    }
    for (action = 0; key_codes[action] && key_codes[action] != key; ++action) {
    }
    action = key_actions[action];

    if (HAS_TITLE && mode == AT_TITLE) {
        new_game();
    } else if (mode >= HAS_WON) {
        // A direction that is still held down does not skip the ending.
        if (action >= WAIT) {
            ++seed;
            new_game();
        }
    } else if (ASKS_AT_EXITS && mode == ASKING) {
        answer();
    } else if (HAS_SHOTS && mode == AIMING) {
        way = action;
        cast_aimed();
    } else {
        if (HAS_MESSAGES && action != NO_ACTION) {
            clear_messages();
        }
        act();
    }
}

void idle(void) {
    if (HAS_SOUND) {
        slide_sound();
    }
    if (HAS_SHOTS && mode < HAS_WON) {
        play_flames();
    }
    if (HAS_SURVEY && mode < HAS_WON) {
        survey();
    }
}
