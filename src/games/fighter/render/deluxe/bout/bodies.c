#include "games/fighter/render/deluxe/bout/bodies.h"

#include "games/fighter/render/deluxe/bout/playback.h"
#include "games/fighter/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"

enum {
    DIZZY_STARS = 4,
};

void fighter_draw_shadows(const struct scene *scene, const struct canvas *field) {
    for (int player = 0; player < deluxe_body_count(scene->state); player++) {
        struct vec feet = fighter_body_feet(scene, player);
        double width = 250 - 35 * MIN((int)(FLOOR - feet.y) / 70, 4);
        fighter_draw_shadow(field, player, feet.x, width);
    }
}

PLAIN_PAINTER(fighter_dizzy_star_sprite) {
    path_star(cr, 0, 0, 19, 9, 5);
    paint_solid(cr, COLOUR_YELLOW, 3, 3);
}

static void draw_dizzy_stars(const struct canvas *field, struct vec head, int age) {
    struct sprite star = fighter_dizzy_star_sprite(rect_around((struct vec){0}, 48, 48));
    for (int i = 0; i < DIZZY_STARS; i++) {
        double angle = TAU * (age / 44.0 + (double)i / DIZZY_STARS);
        sprite_draw(field, &star, vec_add(head, (struct vec){72 * cos(angle), 18 * sin(angle)}));
    }
}

static struct tint tint_of(const struct scene *scene, int player) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_view *view = scene->view;
    const struct deluxe_body *body = &state->bodies[player];
    const struct deluxe_move *move = deluxe_current_move(state, scene->content, player);
    const struct side_view *side = &view->sides[player];
    if (view->impact_ticks > 0) {
        return (struct tint){COLOUR_INK, 1, 0};
    }
    if (side->flash_ticks > 0 && !scene->effects->calm) {
        return (struct tint){side->flash_colour, fmin(0.14 * side->flash_ticks, 0.6), 0};
    }
    if (state->freeze > 0 && state->freezer != player) {
        return (struct tint){COLOUR_SHADE, 0.5, 0};
    }
    if (move && move->evades == EVADES_ARMOUR && !body->armour_spent &&
        age_span_has(move->evading, body->age)) {
        return (struct tint){FLASH_ARMOUR, 0.35, 0};
    }
    if (move && move->traits & TRAIT_PASSES && move->damage == 0 &&
        age_span_has(move->travelling, body->age)) {
        return (struct tint){fighter_deluxe_colour(scene, player), 0.8, 0.4};
    }
    return (struct tint){0};
}

static void draw_ghosts(const struct scene *scene, const struct canvas *field, int player) {
    const struct deluxe_view *view = scene->view;
    struct vec feet = fighter_body_feet(scene, player);
    POOL_FOR_EACH (ghost, view->sides[player].ghosts) {
        if (view->impact_ticks == 0 && vec_length(vec_sub(ghost->feet, feet)) > 20) {
            struct actor actor = ghost->actor;
            actor.tint = (struct tint){actor_colour(&actor), 0.75,
                                       lerp(0.3, 0.85, (double)ghost->age / GHOST_TICKS)};
            fighter_draw_playback(field, &actor, &ghost->playback, ghost->feet);
        }
    }
}

static void draw_body(const struct scene *scene, const struct canvas *field, int player) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_body *body = &state->bodies[player];
    struct actor actor = fighter_deluxe_actor(scene, player);
    actor.moving = true;
    actor.tint = tint_of(scene, player);
    struct vec feet = fighter_body_feet(scene, player);
    bool struck = deluxe_is_reeling(body) || deluxe_is_blocking(body);
    if (struck && state->hit_stop > 0 && !scene->effects->calm) {
        feet.x += (state->hit_stop / 2 % 2 ? 1 : -1) * MIN(state->hit_stop + 1, 9);
    }
    struct playback playback = fighter_body_playback(scene, player);
    fighter_draw_playback(field, &actor, &playback, feet);
    if (body->action == BODY_DIZZY) {
        int height = deluxe_move_list(state, scene->content, player)->body.height;
        draw_dizzy_stars(field, (struct vec){feet.x + 20 * body->facing, feet.y - height - 20},
                         body->age);
    }
}

void fighter_draw_bodies(const struct scene *scene, const struct canvas *field) {
    const struct deluxe_fighter_state *state = scene->state;
    int count = deluxe_body_count(state);
    int front = state->bodies[1].action == BODY_MOVE && state->bodies[0].action != BODY_MOVE;
    front = state->round_winner > 0 ? state->round_winner - 1 : front;
    // Whoever is on the floor would be lost behind the other, or seem to be stood on.
    if (state->bodies[!front].action == BODY_DOWN ||
        (fighter_is_carried(scene, !front) && fighter_body_playback(scene, front).hits > 1)) {
        front = !front;
    }
    front = state->freeze > 0 ? state->freezer : front;
    for (int player = 0; player < count; player++) {
        draw_ghosts(scene, field, player);
    }
    if (count == MAX_PLAYERS) {
        draw_body(scene, field, !front);
    }
    draw_body(scene, field, count == MAX_PLAYERS ? front : 0);
}

void fighter_prefetch_poses(struct mock_up *mock_up, const struct canvas *field, int player) {
    struct actor actor = fighter_deluxe_actor(&mock_up->scene, player);
    if (actor.character->pack) {
        for (int action = 0; action < ACTION_COUNT; action++) {
            if (mock_up_counts_drawing(mock_up)) {
                fighter_prefetch_action(field, &actor, action);
            }
        }
        return;
    }
    g_autoptr(GArray) playbacks = fighter_list_playbacks(&mock_up->scene, player);
    for (guint i = 0; i < playbacks->len; i++) {
        if (mock_up_counts_drawing(mock_up)) {
            fighter_prefetch_playback(field, &actor, &g_array_index(playbacks, struct playback, i));
        }
    }
}
