#include "games/snake/render/deluxe/sound.h"

#include "engine/hud.h"
#include "engine/show/ending.h"
#include "games/snake/render/deluxe/enemies.h"
#include "games/snake/render/deluxe/messages.h"

enum {
    GREAT_CATCH = 6,
    VERDICT_AGE = 20,
};

static const char *const effects[MAZE_EVENT_KINDS] = {
    [MAZE_STAGE_BEGAN] = "snake/level",
    [MAZE_SET_OFF] = "snake/dash",
    [MAZE_JOINED] = "snake/bonus_came",
    [MAZE_TURNED] = "snake/turn",
    [MAZE_BUMPED] = "snake-deluxe/bump",
    [MAZE_DASHED] = "snake-deluxe/dash",
    [MAZE_DASH_REFUSED] = "snake-deluxe/refused",
    [MAZE_TUNNELLED] = "snake-deluxe/tunnel",
    [MAZE_ALARMED] = "snake-deluxe/alarm",
    [MAZE_CRASHED] = "snake/crash",
    [MAZE_BITTEN] = "snake-deluxe/bitten",
    [MAZE_ATE_BERRY] = "snake-deluxe/berry",
    [MAZE_ATE_PEPPER] = "snake-deluxe/pepper",
    [MAZE_ATE_LANTERN] = "snake-deluxe/lantern",
    [MAZE_ATE_FRUIT] = "snake/bonus",
    [MAZE_MULTIPLIED] = "snake-deluxe/faster",
    [MAZE_CHAIN_BROKE] = "snake/bonus_went",
    [MAZE_FRUIT_CAME] = "snake/bonus_came",
    [MAZE_TWIST_CAME] = "snake/level",
    [MAZE_REGREW] = "snake-deluxe/regrow",
    [MAZE_LOOP_CLOSED] = "snake-deluxe/loop",
    [MAZE_BEETLE_CAME] = "snake-deluxe/chitter",
    [MAZE_BEETLE_REARED] = "snake-deluxe/snort",
    [MAZE_BEETLE_FLIPPED] = "snake-deluxe/flip",
    [MAZE_BEETLE_SCORED] = "snake-deluxe/pop",
    [MAZE_GATES_WARNED] = "snake-deluxe/rustle",
    [MAZE_GATES_MOVED] = "snake/walls",
    [MAZE_BOSS_DAZED] = "snake-deluxe/dizzy",
    [MAZE_BOSS_HIT] = "snake-deluxe/squeeze",
    [MAZE_BOSS_ENRAGED] = "snake-deluxe/snarl",
    [MAZE_HURRIED] = "snake-deluxe/tock",
    [MAZE_STAGE_CLEARED] = "snake-deluxe/cleared",
    [MAZE_EXTRA_LIFE] = "snake/bonus",
};

static const char *const twists[TWIST_KINDS] = {
    [BEETLE_PATROL] = N_("PATROLS!"),
    [BEETLE_STAG] = N_("STAG BEETLES!"),
    [BEETLE_SCARAB] = N_("GOLDEN SCARABS!"),
    [BEETLE_MARCHER] = N_("MARCHERS!"),
    [BEETLE_HUNTER] = N_("HUNTERS!"),
    [BEETLE_SNAIL] = N_("SNAILS!"),
    [BEETLE_MOTH] = N_("MOTHS!"),
    [TWIST_PEPPERS] = N_("PEPPERS!"),
    [TWIST_LANTERNS] = N_("LANTERNS!"),
    [TWIST_SPOUTS] = N_("FOUNTAINS!"),
    [TWIST_OWL] = N_("THE OWL!"),
    [TWIST_HEDGES] = N_("THE HEDGES MOVE!"),
};

static const char *effect_of(const struct event *event) {
    static const char *const warnings[] = {[STRIKE_SPOUT] = "snake-deluxe/bubbles",
                                           [STRIKE_OWL] = "snake-deluxe/hoot",
                                           [STRIKE_POUNCE] = "snake-deluxe/leap",
                                           [STRIKE_RUSH] = "snake-deluxe/snarl"};
    static const char *const landings[] = {[STRIKE_SPOUT] = "snake-deluxe/splash",
                                           [STRIKE_OWL] = "snake-deluxe/dash",
                                           [STRIKE_POUNCE] = "snake/walls",
                                           [STRIKE_RUSH] = "snake-deluxe/dash"};
    return event->kind == MAZE_STRIKE_WARNED   ? warnings[event->value]
           : event->kind == MAZE_STRIKE_LANDED ? landings[event->value]
                                               : effects[event->kind];
}

// Berries and beetles climb a scale that suits every tune.
static int pitch_of(const struct maze_snake *snake, const struct event *event) {
    static const int scale[] = {0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24, 27};
    int multiplier = maze_multiplier(snake);
    int step = event->kind == MAZE_ATE_BERRY       ? multiplier - 1 + snake->chain % 4
               : event->kind == MAZE_MULTIPLIED    ? multiplier - 2
               : event->kind == MAZE_BEETLE_SCORED ? snake->streak - 1
                                                   : 0;
    return scale[clamp_int(step, 0, COUNT_OF(scale) - 1)];
}

static void show_call(const struct scene *scene, const char *words) {
    struct maze_view *view = scene->view;
    view->call = words;
    view->call_left = CALL_TICKS;
}

static void announce(const struct scene *scene, const char *name, const char *words) {
    mixer_play_call(scene->mixer, name);
    show_call(scene, words);
}

void snake_sound_event(const struct scene *scene, const struct event *event) {
    const struct maze_state *state = scene->state;
    const struct maze_snake *snake = &state->snakes[event->player];
    const struct maze_view *view = scene->view;
    if (effect_of(event)) {
        hud_play_at(scene, effect_of(event), event->at.x, MAZE_COLUMNS, pitch_of(snake, event));
    }
    if (event->kind == MAZE_SET_OFF && state->time <= 1 && event->player == 0) {
        announce(scene, "cabinet/go", _("GO!"));
    } else if (event->kind == MAZE_LOOP_CLOSED && event->value >= GREAT_CATCH) {
        announce(scene, "snake/great_catch", _("GREAT CATCH!"));
    } else if (event->kind == MAZE_MULTIPLIED && event->value == TOP_MULTIPLIER) {
        announce(scene, "snake/top_speed", _("TOP SPEED!"));
    } else if (event->kind == MAZE_ATE_PEPPER) {
        announce(scene, "snake/red_hot", _("RED HOT!"));
    } else if (event->kind == MAZE_HURRIED && event->value == HURRY_TICKS / TICKS_PER_SECOND) {
        announce(scene, "snake/hurry", _("HURRY UP!"));
    } else if (event->kind == MAZE_CRASHED && event->value == CAUSE_CLOCK && !state->duel) {
        announce(scene, "snake/out_of_time", _("OUT OF TIME"));
    } else if (event->kind == MAZE_EXTRA_LIFE && view->call_left < CALL_TICKS) {
        // Two players who win a life together share one call.
        announce(scene, "cabinet/extra_life", _("EXTRA LIFE"));
    } else if (event->kind == MAZE_TWIST_CAME) {
        show_call(scene, _(twists[event->value]));
    } else if (event->kind == MAZE_BOSS_ENRAGED) {
        announce(scene, "snake/look_out", _("LOOK OUT!"));
    } else if (event->kind == MAZE_BOSS_HIT) {
        mixer_play_cry(scene->mixer, "snake/ouch", 0);
    }
}

static const char *tune_of(const struct maze_stage *stage) {
    return stage->boss_phases            ? "snake-deluxe/mongoose"
           : stage->look >= LOOK_TOPIARY ? "snake-deluxe/palace"
           : stage->look >= LOOK_MOON    ? "snake-deluxe/night"
           : stage->look >= LOOK_BROOK   ? "snake-deluxe/water"
                                         : "snake-deluxe/kitchen";
}

void snake_sound_phase(const struct scene *scene) {
    static const char *const verdicts[] = {"cabinet/draw", "cabinet/player_1_wins",
                                           "cabinet/player_2_wins"};
    const struct maze_state *state = scene->state;
    const struct maze_stage *stage = scene_stage(scene);
    if (state->phase == PHASE_ENDING) {
        ending_play(scene, "snake-deluxe/feast");
        return;
    }
    // A garden's tune plays on through its tallies, so that all of it is heard.
    bool is_quiet =
        state->phase == PHASE_OVER || (stage->boss_phases && state->phase != PHASE_PLAY);
    mixer_play_tune(scene->mixer, is_quiet ? NULL : tune_of(stage));
    if (state->phase == PHASE_ENTRANCE) {
        boss_play_entrance(scene, snake_boss_card(stage), state->phase_age);
    } else if (state->phase == PHASE_TALLY) {
        struct tally tally = snake_tally(state);
        tally_play(scene, &tally, state->phase_age);
    } else if (state->phase == PHASE_ROUND_OVER && state->phase_age == VERDICT_AGE) {
        mixer_play_call(scene->mixer, verdicts[state->round_winner]);
    }
}
