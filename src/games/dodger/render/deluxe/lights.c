#include "games/dodger/render/deluxe/lights.h"

#include <glib.h>

#include "games/dodger/render/art/powers.h"
#include "games/dodger/render/art/shapes.h"
#include "games/dodger/render/art/spark.h"
#include "games/dodger/render/deluxe/art/props.h"
#include "games/dodger/render/deluxe/palette.h"
#include "games/dodger/render/deluxe/view.h"
#include "games/dodger/rules/deluxe/actors/sparks.h"
#include "games/dodger/rules/deluxe/geometry.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    LIGHT_TICKS = 14,
    RING_SPRITE_REACH = 220, // A larger ring is too rare to be worth a place in the cache.
    FADING_TICKS = 80,       // Whatever is about to run out dims or pulses for this long.
    BEAM_POINTS = 24,
    TETHER_REACH = 240,
    AURA_RADIUS = 22,
};

static void draw_blasts(const struct scene *scene, const struct field_canvas *field) {
    const struct deluxe_view *view = scene->view;
    POOL_FOR_EACH (ripple, view->ripples) {
        if (!ripple->lit || ripple->age >= LIGHT_TICKS) {
            continue;
        }
        int frame = ripple->age * BLAST_FRAMES / LIGHT_TICKS;
        if (!scene->effects->calm) {
            field_draw(field, dodger_blast_flame(ripple->colour, frame), ripple->at, 1);
        }
        // The ring stops where the blast does, which is half as far as its ripple goes.
        double reach = ripple->reach / 2;
        if (reach <= RING_SPRITE_REACH) {
            field_draw(field, dodger_blast_ring(reach, ripple->colour, frame), ripple->at, 1);
        } else {
            dodger_draw_ring(&field->canvas, field_point(field, ripple->at),
                             reach * ease_out((ripple->age + 1.0) / LIGHT_TICKS), ripple->colour,
                             1 - 0.7 * ripple->age / LIGHT_TICKS);
        }
    }
    POOL_FOR_EACH (streak, view->streaks) {
        double speed = fabs(streak->speed.x) + fabs(streak->speed.y);
        int size = speed > 7 ? 2 : speed > 2.5;
        field_draw(field, dodger_streak(streak->colour, field_point(field, streak->speed), size),
                   streak->at, MIN((streak->life - streak->age) / 18.0, 0.85));
    }
}

static void draw_strand(const struct field_canvas *field, const struct deluxe_state *state,
                        double phase, double reach, uint32_t colour, double alpha) {
    struct vec from = state->sparks[0].at;
    struct vec to = state->sparks[1].at;
    struct vec side = dodger_perpendicular(deluxe_towards(from, to));
    struct vec outline[2 * BEAM_POINTS];
    for (int i = 0; i < BEAM_POINTS; i++) {
        double along = i / (BEAM_POINTS - 1.0);
        double swing = phase == 0 ? 0 : 7 * sin(along * TAU / 2) * sin(phase + 3 * TAU * along);
        struct vec at = vec_lerp(from, to, along);
        outline[i] = field_point(field, deluxe_ahead(at, side, swing + reach));
        outline[2 * BEAM_POINTS - 1 - i] =
            field_point(field, deluxe_ahead(at, side, swing - reach));
    }
    canvas_fill_polygon(&field->canvas, outline, COUNT_OF(outline), colour, alpha);
}

static void draw_beam(const struct scene *scene, const struct field_canvas *field) {
    const struct deluxe_state *state = scene->state;
    const struct spark *sparks = state->sparks;
    if (state->beam_left > 0) {
        double strength = clamp((double)state->beam_left / FADING_TICKS, 0.3, 1);
        draw_strand(field, state, 0, 10 * strength, BEAM_COLOUR, 0.45);
        draw_strand(field, state, 1 + 0.4 * scene->age, 1.4, COLOUR_PLAYER1, strength);
        draw_strand(field, state, 1 + TAU / 2 + 0.4 * scene->age, 1.4, COLOUR_PLAYER2, strength);
        draw_strand(field, state, 0, 2.6 * strength, COLOUR_WHITE, 1);
        return;
    }
    // Glints run between two players who could light the beam, to draw them together.
    bool ready = sparks[0].lives > 0 && sparks[1].lives > 0 && state->beam_rest == 0 &&
                 deluxe_within(sparks[0].at, sparks[1].at, TETHER_REACH);
    for (int i = 0; ready && i < 8; i++) {
        int step = i / 2 * 10 + scene->age % 10;
        double along = step / 80.0;
        field_draw(field, dodger_glint(), vec_lerp(sparks[i % 2].at, sparks[1 - i % 2].at, along),
                   0.6);
    }
}

static void draw_trail(const struct scene *scene, const struct field_canvas *field, int player) {
    const struct spark *spark = &((const struct deluxe_state *)scene->state)->sparks[player];
    const struct spark_view *view = &((const struct deluxe_view *)scene->view)->sparks[player];
    struct vec points[SPARK_TRAIL];
    for (int i = 0; i < view->trail_count; i++) {
        points[i] = field_point(field, view->trail[i]);
    }
    if (view->trail_count >= 4) {
        uint32_t colour = spark->shield > 0 ? SHIELD_RIM : colour_of_player(player);
        dodger_draw_ribbon(&field->canvas, points, view->trail_count, 22, colour, 0.45);
        dodger_draw_ribbon(&field->canvas, points, view->trail_count * 3 / 4, 10,
                           colour_light(colour), 0.85);
    }
}

void dodger_draw_lights(const struct scene *scene, const struct field_canvas *field) {
    const struct deluxe_state *state = scene->state;
    draw_blasts(scene, field);
    for (const struct shard *shard = state->shards; shard < state->shards + state->shard_count;
         shard++) {
        int turn = (shard->ticks_left / 5 + (int)(shard->at.x / 60)) % SHARD_TURNS;
        field_draw(field, dodger_shard(turn), shard->at,
                   clamp((double)shard->ticks_left / FADING_TICKS, 0.25, 1));
    }
    const struct pickup *pickup = &state->pickup;
    if (pickup->ticks_left > 0) {
        field_draw(field, dodger_pickup(pickup->power, 16), pickup->at,
                   clamp((double)pickup->ticks_left / FADING_TICKS, 0.3, 1));
    }
    draw_beam(scene, field);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (state->sparks[player].lives > 0) {
            field_draw(field, dodger_shadow(AURA_RADIUS + 7), state->sparks[player].at, 1);
            draw_trail(scene, field, player);
            field_draw(field, dodger_light(SPARK_GLOW_RADIUS, colour_of_player(player)),
                       state->sparks[player].at, 1);
        }
    }
}

static enum mood mood_of(const struct deluxe_state *state, const struct spark *spark, int age) {
    if (spark->shield > 0 || state->blast_count > 0 || state->beam_left > 0) {
        return MOOD_FIERCE;
    }
    for (int i = 0; i < state->enemy_count; i++) {
        if (deluxe_within(state->enemies[i].at, spark->at, 70)) {
            return MOOD_ALARMED;
        }
    }
    return age % 170 > 162 ? MOOD_BLINK : MOOD_CALM;
}

static void draw_spark(const struct scene *scene, const struct field_canvas *field, int player) {
    const struct deluxe_state *state = scene->state;
    const struct deluxe_tuning *tuning = &((const struct deluxe_content *)scene->content)->tuning;
    const struct spark *spark = &state->sparks[player];
    if (spark->shield > 0) {
        bool dim = spark->shield < FADING_TICKS && spark->shield / 11 % 2;
        field_draw(field, dodger_shield(SHIELD_REACH + 2), spark->at, dim ? 0.35 : 1);
    } else {
        field_draw(
            field,
            dodger_aura(player, AURA_RADIUS, AURA_STEPS * spark->charge / tuning->nova_shards),
            spark->at, 1);
    }
    for (int i = 0; spark->charge == tuning->nova_shards && i < 3; i++) {
        struct vec arm = deluxe_direction(scene->age / 110.0 + i / 3.0);
        field_draw(field, dodger_glint(), deluxe_ahead(spark->at, arm, AURA_RADIUS), 1);
    }
    enum mood mood = mood_of(state, spark, scene->age + 60 * player);
    field_draw(field,
               dodger_spark(player, player ? 11.5 : 13.5, mood, field_point(field, spark->moved)),
               spark->at, spark->invulnerable / 11 % 2 ? 0.5 : 1);
}

void dodger_draw_sparks(const struct scene *scene, const struct field_canvas *field) {
    const struct deluxe_state *state = scene->state;
    for (const struct strike *each = state->strikes; each < state->strikes + STRIKE_LIMIT; each++) {
        if (each->age > 0) {
            uint32_t colour = colour_of_player(each->player);
            field_draw(field, dodger_streak(colour, field_point(field, each->speed), 2),
                       vec_sub(each->at, each->speed), 1);
            field_draw(field, dodger_flare(colour), each->at, 1);
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (state->sparks[player].lives > 0) {
            draw_spark(scene, field, player);
        }
    }
}
