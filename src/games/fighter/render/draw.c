// The ring: stage, fighters, shots, sparks and calls.
#include "engine/hud.h"
#include "games/fighter/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    BOUNCE_TICKS = 7
};

struct rect fighter_field(double canvas_width) {
    struct rect field = rect_fit(canvas_whole(canvas_width), FIELD_WIDTH, FIELD_HEIGHT);
    // The HUD takes the room above, and on an upright screen the list of moves that below.
    field.y *= canvas_shape(canvas_width) == SHAPE_TALL ? 0.86 : 1.7;
    return field;
}

struct actor fighter_actor(const struct scene *scene, int player) {
    const struct production *production = scene->content;
    const struct fighter_state *state = scene->state;
    return (struct actor){production->content.cast[state->who[player]].character, production->rules,
                          player == 1 && state->who[0] == state->who[1],
                          .facing = player == 0 ? 1 : -1};
}

static void paint_shadow(cairo_t *cr, const struct sprite *sprite) {
    path_ellipse(cr, 0, 0, sprite->box.width / 2, sprite->box.height / 2, 0);
    paint_fill(cr, COLOUR_INK, 0.42);
    path_ellipse(cr, 0, 0, sprite->box.width / 2 - 3, sprite->box.height / 2 - 2, 0);
    paint_stroke(cr, sprite->colour, 0.55, 3);
}

static void draw_shadow(const struct scene *scene, const struct canvas *field, int player) {
    const struct fighter_state *state = scene->state;
    const struct body *body = &state->bodies[player];
    double width = fighter_build(state, scene->content, player)->height * 0.8 *
                   (1 - 0.1 * MIN(-body->y / FINE / 50, 5));
    struct sprite shadow = {paint_shadow, rect_around((struct vec){0}, width, width * 0.16),
                            .colour = colour_of_player(player)};
    sprite_draw(field, &shadow, (struct vec){(double)body->x / FINE, FLOOR - 2});
}

static void draw_body(const struct scene *scene, const struct canvas *field, int player) {
    const struct fighter_state *state = scene->state;
    const struct fighter_view *view = scene->view;
    const struct body *body = &state->bodies[player];
    struct actor actor = fighter_actor(scene, player);
    actor.facing = body->facing;
    actor.moving = true;
    actor.lit = view->struck_ticks[player] > 0 && !scene->effects->calm;
    struct vec feet = {(double)body->x / FINE, FLOOR + (double)body->y / FINE};
    int action = body->action;
    bool struck = action_reels(action) || action_blocks(action) || action == ACTION_FALL;
    if (struck && state->freeze > 0 && !scene->effects->calm) {
        feet.x += (state->freeze / 2 % 2 ? 1 : -1) * MIN(state->freeze, 7);
    }
    if (action == ACTION_FALL || action == ACTION_DOWN || action == ACTION_KO) {
        // A body at full length would have its head beyond the wall.
        double length = fighter_build(state, scene->content, player)->height * 0.6;
        double lain = action == ACTION_DOWN ? 1 : fmin(body->age / 20.0, 1);
        feet.x = lerp(feet.x, clamp(feet.x, length, FIELD_WIDTH - length), lain);
    }
    int age = body->age;
    if (action == ACTION_DOWN && body->health == 0 && age >= BOUNCE_TICKS) {
        action = ACTION_KO;
        age = ROUND_TICKS;
    }
    if (action == ACTION_IDLE && view->landed_ticks[player] > 0 && actor.character->figures[0]) {
        action = ACTION_CROUCH;
    }
    fighter_draw_actor(field, &actor, action, age, feet);
}

static void paint_shot(cairo_t *cr, const struct sprite *sprite) {
    const struct actor *actor = sprite->data;
    cairo_scale(cr, actor->facing, 1);
    paint_glow(cr, 0, 0, 80, sprite->colour, 0.9);
    fighter_paint_part(cr, actor->character->figures[actor->rules],
                       sprite->variant & 1 ? "shot.2" : "shot", actor->palette);
}

static void draw_shot(const struct scene *scene, const struct canvas *field, int player,
                      const struct shot *shot) {
    const struct fighter_content *content = scene->content;

    struct actor actor = fighter_actor(scene, player);
    if (actor.character->reels) {
        actor.character = content->cast[0].character;
    }
    actor.facing = shot->vx > 0 ? 1 : -1;
    struct sprite sprite = {paint_shot,
                            {actor.facing > 0 ? -124 : -80, -80, 204, 160},
                            actor.character->colours[actor.palette],
                            shot->age / 4 % 2 + 2 * actor.palette,
                            actor.character->id,
                            .data = &actor,
                            .data_size = sizeof(actor),
                            .set_size = 2};
    if (shot->live) {
        sprite_draw(field, &sprite,
                    (struct vec){(double)shot->x / FINE, FLOOR + (double)shot->y / FINE});
    }
}

static void draw_spark(const struct canvas *field, const struct spark *spark) {
    int age = (SPARK_TICKS - spark->ticks_left) / 2 * 2;
    double size = spark->kind == SPARK_HEAVY ? 250 : 160;
    struct sprite sprite = {fighter_paint_spark, rect_around((struct vec){0}, size, size),
                            .variant = (int)spark->kind * SPARK_TICKS + age + (spark->way < 0),
                            .set_size = SPARK_TICKS};
    if (spark->ticks_left > 0) {
        sprite_draw(field, &sprite, spark->at);
    }
}

static void prefetch_blows(const struct scene *scene, const struct canvas *field) {
    struct canvas ahead = canvas_prefetch(field);
    int step = scene->age % 4;
    draw_spark(&ahead, &(struct spark){(enum spark_kind)step, .ticks_left = SPARK_TICKS});
    draw_shot(scene, &ahead, step / 2, &(struct shot){.live = true, .vx = step % 2});
}

static void draw_box(const struct canvas *field, struct box box, uint32_t colour) {
    struct rect rect = {(double)box.x / FINE, FLOOR + (double)box.y / FINE,
                        (double)box.width / FINE, (double)box.height / FINE};
    canvas_fill(field, rect, colour, 0.18);
    for (int far = 0; box.width > 0 && far <= 1; far++) {
        canvas_fill(field, (struct rect){rect.x + far * (rect.width - 3), rect.y, 3, rect.height},
                    colour, 1);
        canvas_fill(field, (struct rect){rect.x, rect.y + far * (rect.height - 3), rect.width, 3},
                    colour, 1);
    }
}

static void draw_ring(const struct scene *scene, const struct canvas *field) {
    const struct fighter_content *content = scene->content;
    const struct fighter_state *state = scene->state;
    int front = action_attacks(state->bodies[1].action) && !action_attacks(state->bodies[0].action);
    front = state->round_winner > 0 ? state->round_winner - 1 : front;
    draw_shadow(scene, field, 0);
    draw_shadow(scene, field, 1);
    draw_body(scene, field, !front);
    draw_body(scene, field, front);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct body *body = &state->bodies[player];
        const struct build *build = fighter_build(state, content, player);
        draw_shot(scene, field, player, &body->shot);
        if (content->practice) {
            draw_box(field, fighter_hurt_box(body, build), 0x5ce67a);
            draw_box(field, fighter_attack_box(body, build), 0xff4757);
            draw_box(field, fighter_shot_box(body, build), 0xff4757);
        }
    }
    for (int i = 0; i < SPARK_LIMIT; i++) {
        draw_spark(field, &((const struct fighter_view *)scene->view)->sparks[i]);
    }
    effects_draw_particles(scene->effects, field);
}

static void draw_call(const struct scene *scene, const struct canvas *canvas, struct vec at) {
    const struct fighter_content *content = scene->content;
    const struct fighter_state *state = scene->state;
    int age = state->phase_age;
    int winner = state->round_winner - 1;
    int last_round = 2 * content->rules.rounds_to_win - 1;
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
        colour = fighter_game.colour;
        life = 32;
        size = 1.8;
    } else if (state->phase == PHASE_FINISH && state->freeze == 0) {
        bool knock_out = state->bodies[0].health == 0 || state->bodies[1].health == 0;
        text = g_strdup(!knock_out ? _("TIME UP") : winner < 0 ? _("DOUBLE K.O.") : _("K.O."));
        colour = 0xff4757;
        life = FINISH_TICKS;
        size = knock_out && winner >= 0 ? 2.3 : size;
    } else if (state->phase == PHASE_CHEER) {
        text = winner < 0 ? g_strdup(_("DRAW"))
               : state->bodies[winner].health == FULL_HEALTH
                   ? g_strdup(_("PERFECT!"))
                   : g_strdup_printf(_("%s WINS"),
                                     fighter_name(fighter_actor(scene, winner).character));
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

static void draw_bout(const struct scene *scene, const struct canvas *canvas) {
    const struct fighter_state *state = scene->state;
    struct rect window = fighter_field(canvas->width);
    double scale = window.width / FIELD_WIDTH;
    struct rect seen = {-window.x / scale, -window.y / scale, canvas->width / scale,
                        CANVAS_HEIGHT / scale};
    canvas_push_offset(canvas, vec_add((struct vec){window.x, window.y}, scene->effects->shake),
                       scale);
    struct canvas field = canvas_with_width(canvas, FIELD_WIDTH);
    fighter_draw_stage(scene, &field, seen);
    if (state->phase == PHASE_FINISH && state->time_left > 0) {
        // The lights go down on a knock-out.
        canvas_fill(&field, rect_inset(seen, -60), 0x30061c,
                    0.6 * (1 - ease_in_out((state->phase_age - 40) / 30.0)));
    }
    draw_ring(scene, &field);
    prefetch_blows(scene, &field);
    canvas_pop(canvas);
    effects_draw_popups(scene->effects, canvas, window, scale);
    fighter_draw_hud(scene, canvas);
    fighter_prefetch_actors(
        canvas, (struct actor[]){fighter_actor(scene, 0), fighter_actor(scene, 1)}, scene->age);
    draw_call(
        scene, canvas,
        (struct vec){canvas->width / 2, window.y + window.height * (scale < 0.5 ? 0.15 : 0.3)});
}

void fighter_draw(const struct scene *scene, const struct canvas *canvas) {
    const struct fighter_state *state = scene->state;
    struct canvas ahead = canvas_prefetch(canvas);
    if (state->phase == PHASE_VERSUS || state->phase >= PHASE_RESULT) {
        fighter_draw_page(scene, canvas);
    }
    if (state->phase < PHASE_RESULT) {
        draw_bout(scene, state->phase == PHASE_VERSUS ? &ahead : canvas);
    }
}
