#include "games/fighter/render/update.h"

#include <string.h>

#include "base/language.h"
#include "engine/hud.h"
#include "games/fighter/render/actor/timing.h"
#include "games/fighter/render/stage/stage.h"
#include "games/fighter/render/view.h"
#include "games/fighter/rules/rounds.h"
#include "gfx/sprite/paint.h"

static void add_spark(const struct scene *scene, enum spark_kind kind, struct vec at, int way) {
    struct fighter_view *view = scene->view;
    POOL_ADD(view->sparks, (struct spark){kind, at, way, .life = SPARK_TICKS});
}

static void play_sound(const struct scene *scene, const char *effect, const struct event *event,
                       int semitones) {
    hud_play_at(scene, effect, event->at.x, FIELD_WIDTH, semitones);
}

static uint32_t special_colour(const struct scene *scene, int player) {
    struct actor actor = fighter_scene_actor(scene, player);
    return actor_colour(&actor);
}

static void add_burst(const struct scene *scene, const struct event *event, uint32_t colour) {
    effects_add(scene->effects, (struct particle){PARTICLE_RING, colour, 90, 16, .at = event->at});
    effects_burst(scene->effects,
                  (struct particle){PARTICLE_GLOW, colour, 22, 26, .at = event->at, .drag = 0.1},
                  12, 13);
}

static void on_hit(const struct scene *scene, const struct event *event) {
    const struct fighter_state *state = scene->state;
    struct fighter_view *view = scene->view;
    const struct body *victim = &state->bodies[!event->player];
    bool light = action_is_light(event->value);
    int way = state->bodies[event->player].facing;
    view->struck_ticks[!event->player] = light ? 2 : 4;
    add_spark(scene, light ? SPARK_LIGHT : SPARK_HEAVY, event->at, way);
    effects_burst(scene->effects,
                  (struct particle){PARTICLE_STAR, COLOUR_YELLOW, 15, 26, .at = event->at,
                                    .speed = {way * 6, -2}, .drift = {0, 5}, .drag = 0.09},
                  light ? 5 : 12, light ? 11 : 17);
    effects_shake(scene->effects, victim->health == 0 ? 14 : light ? 2.5 : 8);
    play_sound(scene, light ? "fighter/light" : "fighter/heavy", event, victim->combo - 1);
    if (event->value == ACTION_SPECIAL) {
        add_burst(scene, event, special_colour(scene, event->player));
    }
    if (victim->health == 0) {
        effects_flash(scene->effects, COLOUR_WHITE);
    }
    if (victim->combo > 1) {
        view->combos[event->player] = victim->combo;
        view->combo_damages[event->player] = victim->combo_damage;
        view->combo_ticks[event->player] = COMBO_SHOWN_TICKS;
    }
    view->excitement = MAX(view->excitement, light ? 0 : 50);
}

static void on_phase(const struct scene *scene, int phase) {
    const struct fighter_state *state = scene->state;
    static const char *const sounds[] = {
        [PHASE_VERSUS] = "fighter/versus", [PHASE_CALL] = "fighter/round",
        [PHASE_FIGHT] = "fighter/fight",   [PHASE_FINISH] = "fighter/knock_out",
        [PHASE_CHEER] = "fighter/cheer",   [PHASE_RESULT] = "fighter/versus",
        [PHASE_ENDING] = "fighter/cheer",
    };
    bool time_out = phase == PHASE_FINISH && state->time_left == 0;
    mixer_play_effect(scene->mixer, time_out ? "fighter/fight" : sounds[phase], 0, 0);
    if (phase == PHASE_FINISH) {
        ((struct fighter_view *)scene->view)->excitement = FINISH_TICKS + CHEER_TICKS;
    }
}

static void kick_up_dust(const struct scene *scene, const struct event *event, double apart) {
    for (int way = -1; way <= 1; way += 2) {
        add_spark(scene, SPARK_DUST, (struct vec){event->at.x + way * apart, FLOOR}, way);
    }
}

static void on_event(const struct scene *scene, const struct event *event) {
    const struct fighter_state *state = scene->state;
    struct fighter_view *view = scene->view;
    struct vec overhead = {event->at.x, event->at.y - 340};
    // Bigger fighters sound deeper.
    int pitch = (146 - fighter_stats(state, scene->content, event->player)->width) / 7;
    switch ((enum fighter_event)event->kind) {
    case FIGHTER_SWUNG:
        play_sound(scene,
                   event->value == ACTION_SPECIAL  ? "fighter/gather"
                   : action_is_light(event->value) ? "fighter/swish"
                                                   : "fighter/swing",
                   event, pitch);
        break;
    case FIGHTER_HIT:
        on_hit(scene, event);
        break;
    case FIGHTER_BLOCKED:
        add_spark(scene, SPARK_BLOCK, event->at, state->bodies[event->player].facing);
        play_sound(scene, "fighter/block", event, action_is_light(event->value) ? 3 : -2);
        break;
    case FIGHTER_FIRED:
        play_sound(scene, "fighter/shot", event, pitch);
        add_spark(scene, SPARK_DUST, event->at, -state->bodies[event->player].facing);
        break;
    case FIGHTER_GRABBED:
        play_sound(scene, "fighter/grab", event, pitch);
        break;
    case FIGHTER_BROKE_FREE:
        play_sound(scene, "fighter/block", event, 7);
        effects_popup(scene->effects, _("ESCAPE!"), overhead, COLOUR_PLAYER1);
        break;
    case FIGHTER_SHOT_BURST:
        add_burst(scene, event, special_colour(scene, event->player));
        play_sound(scene, "fighter/burst", event, 0);
        break;
    case FIGHTER_JUMPED:
    case FIGHTER_LANDED:
        kick_up_dust(scene, event, 20);
        view->landed_ticks[event->player] = event->kind == FIGHTER_LANDED ? 4 : 0;
        play_sound(scene, event->kind == FIGHTER_LANDED ? "fighter/land" : "fighter/jump", event,
                   pitch);
        break;
    case FIGHTER_DASHED:
        add_spark(scene, SPARK_DUST, event->at, -event->value);
        play_sound(scene, "fighter/swish", event, pitch - 7);
        break;
    case FIGHTER_FLOORED:
        kick_up_dust(scene, event, 90);
        effects_shake(scene->effects, 7);
        play_sound(scene, "fighter/floor", event, 0);
        break;
    case FIGHTER_COUNTERED:
        effects_popup(scene->effects, _("COUNTER!"), overhead, COLOUR_YELLOW);
        break;
    case FIGHTER_SPECIAL_READY:
        play_sound(scene, "fighter/ready", event, 0);
        break;
    case FIGHTER_PHASE_BEGAN:
        on_phase(scene, event->value);
        break;
    }
}

// Light gathers in the hand that is about to throw the special.
static void gather_light(const struct scene *scene, int player) {
    const struct body *body = &((const struct fighter_state *)scene->state)->bodies[player];
    const struct move *move =
        &fighter_stats(scene->state, scene->content, player)->moves[ACTION_SPECIAL];
    struct actor actor = fighter_scene_actor(scene, player);
    const struct fighter_figure *figure = actor.character->figure;
    if (!figure || body->action != ACTION_SPECIAL || body->age >= move->startup) {
        return;
    }
    const struct animation *animation = &figure->animations[ACTION_SPECIAL];
    int index = fighter_picture_index(animation, move, ACTION_SPECIAL, body->age);
    struct vec hand =
        vec_scale(fighter_solve_skeleton(&figure->bones, &animation->pictures[index].pose)
                      .tips[animation->limb],
                  figure->scale);
    struct vec at = {(double)body->x / SUBUNITS + body->facing * hand.x, FLOOR + hand.y};
    struct vec away = fighter_rotate((struct vec){70, 0}, scene->age * 137);
    uint32_t colour = special_colour(scene, player);
    effects_add(scene->effects, (struct particle){PARTICLE_GLOW, colour, 56, 3, .at = at});
    effects_add(scene->effects,
                (struct particle){PARTICLE_STAR, colour_light(colour), 15, 7,
                                  .at = vec_add(at, away), .speed = vec_scale(away, -1 / 7.0)});
}

static void update_player(const struct scene *scene, int player) {
    const struct fighter_state *state = scene->state;
    struct fighter_view *view = scene->view;
    const struct body *body = &state->bodies[player];
    struct health_bar *bar = &view->health_bars[player];
    if (body->health > bar->health) {
        *bar = (struct health_bar){body->health, 0, body->health, body->health};
    } else if (body->health < bar->health) {
        *bar = (struct health_bar){body->health, 0, fighter_bar_green(bar), fighter_bar_trail(bar)};
    } else {
        bar->since += bar->since < TRAIL_TICKS;
    }
    gather_light(scene, player);
    view->combo_ticks[player] -= view->combo_ticks[player] > 0;
    view->struck_ticks[player] -= view->struck_ticks[player] > 0;
    view->landed_ticks[player] -= view->landed_ticks[player] > 0;
    if (body->shot.live && scene->age % 2 == 0) {
        struct vec at = field_point(body->shot.x, body->shot.y);
        effects_burst(scene->effects,
                      (struct particle){PARTICLE_GLOW, special_colour(scene, player), 22, 22,
                                        .at = at, .drift = {0, -2}, .drag = 0.1},
                      1, 5);
    }
}

static void record_input(struct fighter_view *view, int held) {
    if (held != view->history[0].held) {
        memmove(view->history + 1, view->history, (HISTORY_LIMIT - 1) * sizeof(*view->history));
        view->history[0] = (struct input_row){held, 0};
    }
    view->history[0].ticks += view->history[0].ticks < 99;
}

void fighter_update(const struct scene *scene, const struct events *events) {
    const struct fighter_state *state = scene->state;
    struct fighter_view *view = scene->view;
    POOL_STEP(view->sparks);
    update_player(scene, 0);
    update_player(scene, 1);
    record_input(view, state->bodies[0].input.held);
    view->clock += state->hit_stop == 0;
    view->excitement -= view->excitement > 0;
    view->stopped = state->winner != WINNER_NONE && state->phase_age == view->phase_age;
    view->phase_age = state->phase_age;
    if (!view->begun) {
        view->begun = true;
        on_phase(scene, state->phase);
    }
    for (int i = 0; i < events->count; i++) {
        on_event(scene, &events->list[i]);
    }
    bool in_bout = state->phase > PHASE_VERSUS && state->phase < PHASE_RESULT;
    bool decided = state->phase >= PHASE_FINISH && state->bout_winner != WINNER_NONE;
    mixer_play_tune(scene->mixer, !in_bout  ? "fighter/title"
                                  : decided ? NULL
                                            : fighter_stage_tune(state->stage));
}
