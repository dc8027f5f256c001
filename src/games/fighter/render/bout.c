#include "games/fighter/render/bout.h"

#include "base/language.h"
#include "engine/hud.h"
#include "games/fighter/render/hud.h"
#include "games/fighter/render/move_list.h"
#include "games/fighter/render/palette.h"
#include "games/fighter/render/stage/stage.h"
#include "games/fighter/render/view.h"
#include "games/fighter/rules/hitboxes.h"
#include "games/fighter/rules/rounds.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    BOUNCE_TICKS = 7 // A beaten fighter lies still after this long on the floor.
};

static void draw_shadow(const struct scene *scene, const struct canvas *field, int player) {
    const struct fighter_state *state = scene->state;
    const struct body *body = &state->bodies[player];
    double width = fighter_stats(state, scene->content, player)->height * 0.8 *
                   (1 - 0.1 * MIN(-body->y / SUBUNITS / 50, 5));
    fighter_draw_shadow(field, player, (double)body->x / SUBUNITS, width);
}

static void draw_body(const struct scene *scene, const struct canvas *field, int player) {
    const struct fighter_state *state = scene->state;
    const struct fighter_view *view = scene->view;
    const struct body *body = &state->bodies[player];
    struct actor actor = fighter_scene_actor(scene, player);
    actor.facing = body->facing;
    actor.moving = true;
    actor.lit = view->struck_ticks[player] > 0 && !scene->effects->calm;
    struct vec feet = field_point(body->x, body->y);
    int action = body->action;
    bool struck = action_is_stunned(action) || action_is_block(action) || action == ACTION_FALL;
    if (struck && state->hit_stop > 0 && !scene->effects->calm) {
        feet.x += (state->hit_stop / 2 % 2 ? 1 : -1) * MIN(state->hit_stop, 7);
    }
    if (action == ACTION_FALL || action == ACTION_DOWN || action == ACTION_KO) {
        // A body at full length would have its head beyond the wall.
        double length = fighter_stats(state, scene->content, player)->height * 0.6;
        double lain = action == ACTION_DOWN ? 1 : fmin(body->age / 20.0, 1);
        feet.x = lerp(feet.x, clamp(feet.x, length, FIELD_WIDTH - length), lain);
    }
    int age = body->age;
    if (action == ACTION_DOWN && body->health == 0 && age >= BOUNCE_TICKS) {
        action = ACTION_KO;
        age = ROUND_TICKS;
    }
    if (action == ACTION_IDLE && view->landed_ticks[player] > 0 && actor.character->figure) {
        action = ACTION_CROUCH;
    }
    fighter_draw_actor(field, &actor, action, age, feet);
}

static void draw_shot(const struct scene *scene, const struct canvas *field, int player,
                      const struct shot *shot) {
    if (shot->live) {
        struct actor actor = fighter_scene_actor(scene, player);
        actor.facing = shot->vx > 0 ? 1 : -1;
        fighter_draw_shot(field, &actor, shot->age, field_point(shot->x, shot->y));
    }
}

// Prefetches each player's shot, flying each way, in turn.
static void prefetch_shots(const struct scene *scene, const struct canvas *field) {
    struct canvas prefetch = canvas_prefetch(field);
    draw_shot(scene, &prefetch, scene->age / 2 % MAX_PLAYERS,
              &(struct shot){.live = true, .vx = scene->age % 2});
}

static void draw_fighters(const struct scene *scene, const struct canvas *field) {
    const struct fighter_content *content = scene->content;
    const struct fighter_state *state = scene->state;
    int front =
        action_is_attack(state->bodies[1].action) && !action_is_attack(state->bodies[0].action);
    front = state->round_winner > 0 ? state->round_winner - 1 : front;
    draw_shadow(scene, field, 0);
    draw_shadow(scene, field, 1);
    draw_body(scene, field, !front);
    draw_body(scene, field, front);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct body *body = &state->bodies[player];
        const struct stats *stats = fighter_stats(state, content, player);
        draw_shot(scene, field, player, &body->shot);
        if (content->practice) {
            fighter_draw_box(field, fighter_hurt_box(body, stats), BOUT_HURT_BOX);
            fighter_draw_box(field, fighter_attack_box(body, stats), BOUT_ATTACK_BOX);
            fighter_draw_box(field, fighter_shot_box(body, stats), BOUT_ATTACK_BOX);
        }
    }
    const struct fighter_view *view = scene->view;
    POOL_FOR_EACH (spark, view->sparks) {
        fighter_draw_spark(field, spark);
    }
    effects_draw_particles(scene->effects, field);
}

// Draws the words that open and close a round, such as FIGHT! and K.O.
static void draw_call(const struct scene *scene, const struct canvas *canvas, struct vec at) {
    const struct fighter_content *content = scene->content;
    const struct fighter_state *state = scene->state;
    int age = state->phase_age;
    int winner = state->round_winner - 1;
    int last_round = 2 * content->tuning.rounds_to_win - 1;
    g_autofree char *text = NULL;
    uint32_t colour = COLOUR_YELLOW;
    int life = CHEER_TICKS + 10;
    double size = 1.3;
    if (state->phase == PHASE_CALL) {
        text = content->practice            ? g_strdup(_("PRACTICE"))
               : state->round == last_round ? g_strdup(_("FINAL ROUND"))
                                            : g_strdup_printf(_("ROUND %d"), state->round);
    } else if (state->phase == PHASE_FIGHT && age < 32) {
        text = g_strdup(_("FIGHT!"));
        colour = FIGHTER_COLOUR;
        life = 32;
        size = 1.8;
    } else if (state->phase == PHASE_FINISH && state->hit_stop == 0) {
        bool knock_out = state->bodies[0].health == 0 || state->bodies[1].health == 0;
        text = g_strdup(!knock_out ? _("TIME UP") : winner < 0 ? _("DOUBLE K.O.") : _("K.O."));
        colour = CALL_FINISH;
        life = FINISH_TICKS;
        size = knock_out && winner >= 0 ? 2.3 : size;
    } else if (state->phase == PHASE_CHEER) {
        text = winner < 0 ? g_strdup(_("DRAW"))
               : state->bodies[winner].health == FULL_HEALTH
                   ? g_strdup(_("PERFECT!"))
                   : g_strdup_printf(_("%s WINS"),
                                     fighter_name(fighter_scene_actor(scene, winner).character));
        colour = winner < 0 ? colour : colour_of_player(winner);
    }
    if (text) {
        size = canvas_shape(canvas->width) == SHAPE_TALL ? fmin(size - 0.3, 1.4) : size;
        struct canvas larger = canvas_with_width(canvas, canvas->width / size);
        canvas_push_offset(canvas, at, size);
        hud_draw_call(&larger, text, (struct vec){0}, colour, age, life);
        canvas_pop(canvas);
    }
}

void fighter_draw_bout(const struct scene *scene, const struct canvas *canvas) {
    const struct fighter_state *state = scene->state;
    const struct fighter_view *view = scene->view;
    struct rect window = fighter_field_box(canvas->width);
    double scale = window.width / FIELD_WIDTH;
    struct rect seen = {-window.x / scale, -window.y / scale, canvas->width / scale,
                        CANVAS_HEIGHT / scale};
    canvas_push_offset(canvas, vec_add((struct vec){window.x, window.y}, scene->effects->shake),
                       scale);
    struct canvas field = canvas_with_width(canvas, FIELD_WIDTH);
    fighter_draw_stage(&field, state->stage, seen,
                       (struct stage_motion){view->clock, view->excitement});
    if (state->phase == PHASE_FINISH && state->time_left > 0) {
        // The lights go down on a knock-out.
        canvas_fill(&field, rect_inset(seen, -60), BOUT_KNOCK_OUT_VEIL,
                    0.6 * (1 - ease_in_out((state->phase_age - 40) / 30.0)));
    }
    draw_fighters(scene, &field);
    fighter_prefetch_sparks(&field, scene->age);
    prefetch_shots(scene, &field);
    canvas_pop(canvas);
    effects_draw_popups(scene->effects, canvas, window, scale);
    fighter_draw_hud(scene, canvas);
    struct actor actors[] = {fighter_scene_actor(scene, 0), fighter_scene_actor(scene, 1)};
    fighter_prefetch_actors(canvas, actors, scale, scene->age);
    draw_call(
        scene, canvas,
        (struct vec){canvas->width / 2, window.y + window.height * (scale < 0.5 ? 0.15 : 0.3)});
}
