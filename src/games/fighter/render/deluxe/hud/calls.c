#include "games/fighter/render/deluxe/hud/calls.h"

#include "base/language.h"
#include "engine/hud.h"
#include "games/fighter/render/deluxe/bout/playback.h"
#include "games/fighter/render/deluxe/effects/cues.h"
#include "games/fighter/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"

enum {
    FIGHT_AGE = DELUXE_CALL_TICKS - CALL_FIGHT_TICKS,
    WIN_CRY_AGE = 56,                  // The winner waits for the announcer.
    LAST_TICKS = 5 * TICKS_PER_SECOND, // The clock is heard for this long before it runs out.
    STRIKE_GAP = 22,                   // Lightning strikes around the boss this often.
};

struct call {
    char text[64];        // It is empty if there is no call.
    const char *subtitle; // It may be NULL.
    const char *speech, *sound;
    uint32_t colour;
    double size;
    int from, to; // It shows between these ages of the phase.
};

static struct call call_of(const char *text, const char *speech, const char *sound, int to) {
    struct call call = {.speech = speech,
                        .sound = sound,
                        .colour = COLOUR_YELLOW,
                        .size = 1.3,
                        .from = 1,
                        .to = to};
    text_copy(call.text, text, sizeof(call.text));
    return call;
}

static struct call opening_call(const struct scene *scene) {
    const struct deluxe_content *content = scene->content;
    const struct deluxe_fighter_state *state = scene->state;
    if (state->phase_age >= FIGHT_AGE) {
        bool bonus = state->bonus.playing;
        struct call call =
            call_of(bonus ? _("SMASH!") : _("FIGHT!"), bonus ? "fighter/smash" : "fighter/fight",
                    "fighter-deluxe/gong", DELUXE_CALL_TICKS);
        call.from = FIGHT_AGE;
        call.colour = FIGHTER_COLOUR;
        call.size = 1.9;
        return call;
    }
    if (state->bonus.playing) {
        struct call call =
            call_of(_("BONUS ROUND"), "cabinet/bonus_round", "fighter/round", FIGHT_AGE);
        call.subtitle = _("Smash melons. Leave firecrackers alone.");
        return call;
    }
    if (content->practice) {
        return call_of(_("PRACTICE"), "fighter/practice", "fighter/round", FIGHT_AGE);
    }
    if (state->round == 2 * content->rounds_to_win - 1) {
        return call_of(_("FINAL ROUND"), "fighter/final_round", "fighter/round", FIGHT_AGE);
    }
    g_autofree char *text = g_strdup_printf(_("ROUND %d"), state->round);
    // The announcer has only the number for the third and fourth rounds of a long bout.
    static const char *const voices[] = {"fighter/round_1", "fighter/round_2", "cabinet/count_3",
                                         "cabinet/count_4"};
    return call_of(text, voices[clamp_int(state->round - 1, 0, COUNT_OF(voices) - 1)],
                   "fighter/round", FIGHT_AGE);
}

static struct call finish_call(const struct deluxe_fighter_state *state) {
    int beaten =
        state->bonus.playing ? 0 : (state->bodies[0].health == 0) + (state->bodies[1].health == 0);
    struct call call =
        beaten == 0   ? call_of(_("TIME UP"), "fighter/time_up", "fighter-deluxe/gong", 0)
        : beaten == 1 ? call_of(_("K.O."), "fighter/knock_out", NULL, 0)
                      : call_of(_("DOUBLE K.O."), "fighter/double_knock_out", NULL, 0);
    call.subtitle = beaten == 1 && state->super_finish ? _("SUPER FINISH!") : NULL;
    call.colour = CALL_FINISH;
    call.size = beaten == 1 ? 2.0 : call.size;
    call.from = 2;
    call.to = DELUXE_FINISH_TICKS - 20;
    return call;
}

static struct call cheer_call(const struct scene *scene) {
    const struct deluxe_fighter_state *state = scene->state;
    int winner = state->round_winner - 1;
    if (state->bonus.playing) {
        return call_of(_("TIME UP"), "fighter/time_up", "fighter/cheer", DELUXE_CHEER_TICKS);
    }
    if (winner < 0) {
        return call_of(_("DRAW"), "cabinet/draw", NULL, DELUXE_CHEER_TICKS);
    }
    g_autofree char *wins = g_strdup_printf(_("%s WINS"), scene->names[winner]);
    struct call call =
        deluxe_won_perfectly(state, scene->content, winner)
            ? call_of(_("PERFECT!"), "cabinet/perfect", NULL, 0)
        : state->players > 1
            ? call_of(wins, winner ? "cabinet/player_2_wins" : "cabinet/player_1_wins", NULL, 0)
        : winner == 0 ? call_of(_("VICTORY!"), "fighter/victory", NULL, 0)
                      : call_of(_("YOU LOSE"), "fighter/you_lose", NULL, 0);
    call.sound = winner < state->players ? "fighter/cheer" : NULL;
    call.colour = colour_of_player(winner);
    call.to = DELUXE_CHEER_TICKS;
    return call;
}

static struct call current_call(const struct scene *scene) {
    const struct deluxe_fighter_state *state = scene->state;
    struct call overload;
    switch (state->phase) {
    case DELUXE_RAGE:
        overload = call_of(_("OVERLOAD!"), "fighter/overload", "fighter-deluxe/thunder",
                           DELUXE_RAGE_TICKS);
        overload.from = OVERLOAD_AGE;
        overload.colour = fighter_deluxe_actor(scene, 1).character->colours[1];
        return overload;
    case DELUXE_CALL:
        return opening_call(scene);
    case DELUXE_FINISH:
        return finish_call(state);
    case DELUXE_CHEER:
        return cheer_call(scene);
    default:
        return (struct call){0};
    }
}

// Lightning strikes on each side of the boss in turn, and at last on the boss.
static void storm_around_boss(const struct scene *scene) {
    const struct deluxe_fighter_state *state = scene->state;
    int age = state->phase_age;
    int x = deluxe_floor_x(&state->bodies[1]);
    if (age == OVERLOAD_AGE) {
        fighter_strike_floor(scene, 1, BURST_LIGHTNING, x, 0);
        fighter_strike_floor(scene, 1, BURST_LIGHTNING, x - 240, 4);
        fighter_strike_floor(scene, 1, BURST_LIGHTNING, x + 240, 4);
        effects_flash(scene->effects, COLOUR_WHITE);
        effects_shake(scene->effects, 16);
    } else if (age < OVERLOAD_AGE - 10 && age % STRIKE_GAP == 6) {
        fighter_strike_floor(scene, 1, BURST_LIGHTNING, x + (age / STRIKE_GAP % 2 ? 220 : -220), 0);
        mixer_play_effect(scene->mixer, "fighter-deluxe/zap", 0.3, -age / 11);
        effects_shake(scene->effects, 6);
    } else if (age == OVERLOAD_AGE + WIN_CRY_AGE) {
        fighter_cry(scene, 1, "win");
    }
}

void fighter_play_calls(const struct scene *scene) {
    const struct deluxe_fighter_state *state = scene->state;
    struct call call = current_call(scene);
    if (call.text[0] && state->phase_age == call.from) {
        mixer_play_call(scene->mixer, call.speech);
        if (call.sound) {
            mixer_play_effect(scene->mixer, call.sound, 0, 0);
        }
    }
    if (state->phase == DELUXE_FIGHT && state->time_left > 0 && state->time_left <= LAST_TICKS &&
        state->time_left % TICKS_PER_SECOND == 0) {
        mixer_play_effect(scene->mixer, "fighter-deluxe/clock", 0, 0);
    }
    if (state->phase == DELUXE_ENTRANCE) {
        struct boss_card boss = fighter_deluxe_boss_card(scene);
        boss_play_entrance(scene, &boss, state->phase_age);
    }
    if (state->phase == DELUXE_ENTRANCE || state->phase == DELUXE_RAGE) {
        storm_around_boss(scene);
    }
    if (state->phase == DELUXE_CHEER && state->phase_age == WIN_CRY_AGE &&
        state->round_winner > 0) {
        int winner = state->round_winner - 1;
        fighter_cry(scene, winner, fighter_body_playback(scene, winner).clip->cry);
    }
}

void fighter_draw_calls(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_view *view = scene->view;
    bool upright = canvas_shape(canvas->width) == SHAPE_TALL;
    if (state->phase == DELUXE_ENTRANCE) {
        struct boss_card boss = fighter_deluxe_boss_card(scene);
        boss_draw_entrance(canvas, &boss, upright ? 170 : 115, state->phase_age);
    }
    struct call call = current_call(scene);
    int age = state->phase_age - call.from;
    if (!call.text[0] || age < 0 || state->phase_age >= call.to || view->impact_ticks > 0) {
        return;
    }
    double size = upright ? fmin(call.size - 0.4, 1.3) : call.size;
    struct vec at = {canvas->width / 2, upright ? 258 : state->phase == DELUXE_RAGE ? 100 : 205};
    struct canvas larger = canvas_with_width(canvas, canvas->width / size);
    canvas_push_offset(canvas, at, size);
    hud_draw_call(&larger, call.text, (struct vec){0}, call.colour, age, call.to - call.from);
    canvas_pop(canvas);
    if (call.subtitle) {
        text_draw_wrapped(canvas, call.subtitle,
                          rect_around((struct vec){at.x, at.y + 42 * size + 26},
                                      canvas_safe_area(canvas->width).width, 76),
                          (struct text_style){.size = upright ? TEXT_SMALL : TEXT_BODY + 6,
                                              .colour = COLOUR_TEXT});
    }
}
