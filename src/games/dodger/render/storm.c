#include "games/dodger/render/storm.h"

#include "games/dodger/render/art/dots.h"
#include "games/dodger/render/art/powers.h"
#include "games/dodger/render/art/shapes.h"
#include "games/dodger/render/palette.h"
#include "games/dodger/render/view.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    CHEVRON_SPACING = 34
};

// Marks the path of a meteor with chevrons, all of which light up just before it falls.
static void draw_meteor_path(const struct canvas *field, const struct dot *dot, uint32_t colour) {
    struct vec spacing = vec_scale(vec_unit(dot->own_speed), CHEVRON_SPACING);
    struct sprite dim = dodger_chevron(colour, dot->own_speed, dot->warning_left < 14 ? 2 : 0);
    struct sprite lit = dodger_chevron(colour, dot->own_speed, dot->warning_left < 14 ? 2 : 1);
    for (int i = 0; i < 1.5 * DODGER_WIDTH / CHEVRON_SPACING; i++) {
        struct vec at = vec_add(dot->at, vec_scale(spacing, i));
        if (dodger_in_field(at)) {
            sprite_draw(field, (i + dot->warning_left / 2) % 8 < 2 ? &lit : &dim, at);
        }
    }
}

static void draw_warning(const struct canvas *field, const struct dot *dot, uint32_t colour) {
    if (dot->kind == DOT_METEOR) {
        draw_meteor_path(field, dot, colour);
    } else {
        struct sprite ring = dodger_warning_ring(colour, clamp_int(dot->warning_left / 7, 0, 8));
        sprite_draw(field, &ring, dot->at);
    }
}

static void draw_pickup(const struct scene *scene, const struct canvas *field, enum power power) {
    const struct dodger_tuning *tuning = scene->content;
    const struct dot *pickup = &((const struct dodger_state *)scene->state)->pickups[power];
    if (pickup->radius > 0) {
        struct sprite sprite = tuning->classic_art ? dodger_green_dot(pickup->radius)
                                                   : dodger_pickup(power, pickup->radius);
        sprite_draw(field, &sprite, pickup->at);
    }
}

static void draw_shockwaves(const struct dodger_view *view, const struct canvas *field) {
    POOL_FOR_EACH (ring, view->shockwaves) {
        double left = (double)(ring->life - ring->age) / ring->life;
        dodger_draw_ring(field, ring->at, ring->reach * ease_out(1.05 - left), ring->colour, left);
    }
}

static void draw_novas(const struct scene *scene, const struct canvas *field) {
    const struct dodger_state *state = scene->state;
    const struct dodger_tuning *tuning = scene->content;
    for (int player = 0; player < state->players; player++) {
        const struct dodger *dodger = &state->dodgers[player];
        if (dodger->nova_radius > 0) {
            dodger_draw_ring(field, dodger->nova_at, dodger->nova_radius, colour_of_player(player),
                             fmin(1.6, 0.3 + (tuning->nova_reach - dodger->nova_radius) / 50));
        }
    }
}

void dodger_draw_storm(const struct scene *scene, const struct canvas *field) {
    const struct dodger_state *state = scene->state;
    bool classic_art = ((const struct dodger_tuning *)scene->content)->classic_art;
    struct rect visible = rect_inset((struct rect){0, 0, DODGER_WIDTH, DODGER_HEIGHT}, -60);
    draw_shockwaves(scene->view, field);
    draw_novas(scene, field);
    for (enum power power = 0; power < POWER_COUNT; power++) {
        draw_pickup(scene, field, power);
    }
    for (const struct dot *dot = state->dots; dot < state->dots + state->dot_count; dot++) {
        if (dot->warning_left > 0) {
            draw_warning(field, dot, dodger_dot_colour(dot->kind, classic_art));
        } else if (rect_contains(visible, dot->at)) {
            struct sprite sprite =
                dodger_flying_dot(dot->kind, classic_art, dot->radius, dot->moved);
            sprite_draw(field, &sprite, dot->at);
        }
    }
}
