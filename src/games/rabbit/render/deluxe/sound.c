#include "games/rabbit/render/deluxe/sound.h"

#include <glib.h>

#include "engine/hud.h"
#include "engine/show/ending.h"
#include "games/rabbit/content/deluxe/reader.h"
#include "games/rabbit/render/deluxe/cards.h"
#include "games/rabbit/render/deluxe/view.h"
#include "games/rabbit/rules/deluxe/events.h"

// Some sounds rise along the tunes' own scale, given here in semitones.
static const int pentatonic[] = {0, 2, 4, 7, 9, 12, 14, 16};

// Each hazard has a sound as it is thrown, which announces it, and others as it lands and strikes.
static const struct {
    const char *thrown, *waiting, *striking;
} hazard_sounds[DROP_KINDS] = {
    [DROP_HAMMER] = {"rabbit/toss", NULL, "rabbit/thud"},
    [DROP_SWERVER] = {"rabbit/flutter", NULL, "rabbit/thud"},
    [DROP_LONG_SWERVER] = {"rabbit/flutter", NULL, "rabbit/thud"},
    [DROP_BOUNCER] = {"rabbit/twang", NULL, "rabbit/boing"},
    [DROP_DOUBLE_BOUNCER] = {"rabbit/twang", NULL, "rabbit/boing"},
    [DROP_FEINT] = {"rabbit/reel", "rabbit/jerk", "rabbit/thud"},
    [DROP_MALLET] = {"rabbit/heave", NULL, "rabbit/quake"},
    [DROP_FLOOD] = {"rabbit/slosh", NULL, "rabbit/surge"},
    [DROP_SPLASH] = {"rabbit/slosh", NULL, "rabbit/surge"},
    [DROP_FIRECRACKER] = {"rabbit/whistle", "rabbit/fuse", "rabbit/bang"},
    [DROP_PINWHEEL] = {"rabbit/whistle", "rabbit/fuse", "rabbit/bang"},
    [DROP_SEEKER] = {"rabbit/stare", NULL, "rabbit/thud"},
};

static const char *effect_of(const struct event *event) {
    static const char *const effects[DELUXE_EVENTS] = {
        [ON_HOP] = "rabbit/hop",           [ON_LOCK] = "rabbit/lock",
        [ON_CLOSE_DODGE] = "rabbit/close", [ON_CARROT] = "rabbit/munch",
        [ON_PEACH] = "rabbit/peach",       [ON_EXTRA_LIFE] = "rabbit/peach",
        [ON_COIN] = "rabbit/coin",         [ON_ENVELOPE] = "rabbit/riches",
        [ON_INGOT] = "rabbit/riches",      [ON_MULTIPLIER] = "rabbit/multiply",
        [ON_LAPSE] = "rabbit/lapse",       [ON_SHIELD] = "rabbit/bubble",
        [ON_HURT] = "rabbit/bonk",         [ON_THROW] = "rabbit/throw",
        [ON_EMPTY] = "rabbit/pass",        [ON_SMASH] = "rabbit/smash",
        [ON_TIGER_HIT] = "rabbit/smack",   [ON_GUARD] = "rabbit/clang",
        [ON_VOLLEY] = "rabbit/volley",     [ON_JOIN] = "rabbit/peach",
        [ON_BOSS_PHASE] = "rabbit/roar",   [ON_BOSS_DEFEAT] = "rabbit/stage",
    };
    switch (event->kind) {
    case ON_DROP:
        return hazard_sounds[event->value].thrown;
    case ON_LAND:
        return hazard_sounds[event->value].waiting;
    case ON_STRIKE:
        return hazard_sounds[event->value].striking;
    default:
        return effects[event->kind];
    }
}

static int pitch_of(const struct scene *scene, const struct event *event) {
    const struct rabbit_player *rabbit =
        &((const struct rabbit_deluxe_state *)scene->state)->rabbits[event->player];
    switch (event->kind) {
    case ON_HOP:
        return pentatonic[rabbit->lane] - 5 * event->player;
    case ON_CLOSE_DODGE:
    case ON_CARROT:
    case ON_MULTIPLIER:
        return pentatonic[rabbit_chain_multiplier(rabbit) - 1];
    case ON_COIN:
        return pentatonic[rabbit->feats.caught[0] % COUNT_OF(pentatonic)];
    default:
        return 0;
    }
}

// Returns where the event is across all the boards, from 0 to 1.
static double side_of(const struct rabbit_deluxe_state *state, const struct event *event) {
    return (rabbit_board_of(state, event->player) + (event->at.x + 0.5) / RABBIT_LANES) /
           rabbit_board_count(state);
}

// A row of two hammers sounds once, so that it is no louder than one.
static bool repeats_earlier(const struct events *events, int index) {
    const struct event *event = &events->list[index];
    for (int i = 0; i < index; i++) {
        if (events->list[i].player == event->player &&
            effect_of(&events->list[i]) == effect_of(event)) {
            return true;
        }
    }
    return false;
}

static void play_events(const struct scene *scene, const struct events *events) {
    const struct rabbit_deluxe_state *state = scene->state;
    for (int i = 0; i < events->count; i++) {
        const struct event *event = &events->list[i];
        if (effect_of(event) && !repeats_earlier(events, i)) {
            hud_play_at(scene, effect_of(event), side_of(state, event), 1, pitch_of(scene, event));
        }
        if (event->kind == ON_HURT) {
            mixer_play_cry(scene->mixer, "rabbit/laugh", 0);
            if (state->rabbits[event->player].lives == 0) {
                mixer_play_effect(scene->mixer, "rabbit/out", 0, 0);
            }
        } else if (event->kind == ON_TIGER_HIT) {
            mixer_play_cry(scene->mixer, "rabbit/ouch", side_of(state, event) - 0.5);
        } else if (event->kind == ON_BOSS_DEFEAT) {
            mixer_play_cry(scene->mixer, "rabbit/no", 0);
        } else if (event->kind == ON_EXTRA_LIFE) {
            mixer_play_call(scene->mixer, "cabinet/extra_life");
        }
    }
}

static void play_round(const struct scene *scene, const struct rabbit_round *round) {
    const struct rabbit_deluxe_state *state = scene->state;
    const struct deluxe_view *view = scene->view;
    char name[ROUND_TEXT_SIZE + 8];
    g_snprintf(name, sizeof(name), "rabbit/%s", round->tune);
    mixer_play_tune_at(scene->mixer, name, state->clock);
    if (state->clock == 2 && round->kind != ROUND_BOSS) {
        g_snprintf(name, sizeof(name), "rabbit/%s", rabbit_place_names[round->place]);
        mixer_play_call(scene->mixer, round->kind == ROUND_BONUS ? "cabinet/bonus_round" : name);
    }
    for (int board = 0; board < rabbit_board_count(state); board++) {
        const struct tiger_ages *tiger = &view->tigers[board];
        if (tiger->mood_age == 0 && tiger->mood >= TIGER_TIRED) {
            mixer_play_effect(scene->mixer,
                              tiger->mood == TIGER_TIRED ? "rabbit/pant" : "rabbit/roar", 0, 0);
        }
    }
    if (view->backdrop_age == 0 && view->backdrop.light != LIGHT_FULL) {
        mixer_play_effect(scene->mixer, "rabbit/gust", 0, 0);
    }
}

void rabbit_play_deluxe_sound(const struct scene *scene, const struct events *events) {
    const struct rabbit_deluxe_state *state = scene->state;
    const struct rabbit_round *round = rabbit_round(state, scene->content);
    play_events(scene, events);
    if (state->cleared) {
        ending_play(scene, "rabbit/new_year");
        return;
    }
    if (state->over || state->step != STEP_PLAY) {
        mixer_play_tune(scene->mixer, NULL);
    }
    // In a pause the tune plays on by itself, and is put back in step when the clock runs again.
    if (state->over || !((const struct deluxe_view *)scene->view)->clock_runs) {
        return;
    }
    if (state->step == STEP_PLAY) {
        play_round(scene, round);
    } else if (state->step == STEP_ENTRANCE) {
        struct boss_card card = rabbit_boss_card(round);
        boss_play_entrance(scene, &card, state->clock);
    } else if (state->step == STEP_TALLY) {
        struct tally tally = rabbit_tally(scene);
        tally_play(scene, &tally, state->clock);
    } else if (state->clock < 130 && state->clock % 12 == 0) {
        mixer_play_effect(scene->mixer, "rabbit/bang", 0, state->clock / 24);
    }
}
