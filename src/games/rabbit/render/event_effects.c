#include "games/rabbit/render/event_effects.h"

#include <glib.h>

#include "base/language.h"
#include "games/rabbit/render/art/burrow.h"
#include "games/rabbit/render/palette.h"
#include "games/rabbit/render/view.h"
#include "games/rabbit/rules/events.h"

// Throws copies of `model` upwards, to fall back down.
static void add_fountain(struct effects *effects, struct particle model, int count, double speed) {
    model.speed.y = -speed * 0.7;
    model.drift.y = 4;
    model.drag = 0.07;
    effects_burst(effects, model, count, speed);
}

static void show_points(struct effects *effects, const struct event *event, double y,
                        uint32_t colour) {
    g_autofree char *points = g_strdup_printf("+%d", event->value);
    effects_popup(effects, points, (struct vec){event->at.x, y}, colour);
}

static void celebrate(struct effects *effects, struct vec at, uint32_t colour) {
    at.y -= 40;
    effects_add(effects, (struct particle){PARTICLE_RING, PAPER_CREAM, 60, 16, .at = at});
    add_fountain(effects, (struct particle){PARTICLE_BLOB, colour, 5, 26, .at = at}, 8, 6);
    add_fountain(effects, (struct particle){PARTICLE_STAR, PAPER_GOLD, 10, 32, .at = at}, 5, 7);
}

void rabbit_on_event(const struct scene *scene, const struct event *event) {
    const struct rabbit_tuning *tuning = scene->content;
    struct rabbit_view *view = scene->view;
    struct rabbit_animation *animation = &view->animations[event->player];
    struct effects *own = &view->own_effects[event->player];
    struct vec hole = {event->at.x, HOLE_Y};
    switch ((enum rabbit_event)event->kind) {
    case RABBIT_MOVED:
        animation->previous_lane = event->value;
        animation->hop_age = 0;
        animation->crouch = 0;
        add_fountain(own, (struct particle){PARTICLE_BLOB, PAPER_GOLD, 4, 18, .at = hole}, 6, 6);
        break;
    case RABBIT_LANDED:
        view->landing_ages[(int)(event->at.x / LANE_WIDTH)] = 0;
        add_fountain(scene->effects,
                     (struct particle){PARTICLE_STAR, PAPER_CREAM, 8, 16, .at = hole}, 5, 9);
        break;
    case RABBIT_PASSED:
        if (tuning->top_multiplier == 1) {
            show_points(own, event, 500, COLOUR_TEXT);
        }
        break;
    case RABBIT_DODGED:
        animation->glad_age = 0;
        effects_add(own, (struct particle){PARTICLE_RING, PAPER_JADE, 70, 16, .at = event->at});
        // The word is on the ground, where it hides no hammer.
        effects_popup(own, _("CLOSE!"), (struct vec){event->at.x, 674}, PAPER_JADE);
        effects_shake(scene->effects, 2);
        break;
    case RABBIT_ATE:
        animation->glad_age = 0;
        celebrate(own, event->at, PAPER_CARROT);
        show_points(own, event, 520, COLOUR_YELLOW);
        break;
    case RABBIT_GAINED_LIFE:
        animation->glad_age = 0;
        celebrate(own, event->at, PAPER_PINK);
        effects_popup(own, _("EXTRA LIFE"), (struct vec){event->at.x, 500}, PAPER_PINK);
        break;
    case RABBIT_MULTIPLIED:
        animation->multiplier_age = 0;
        rabbit_launch_firework(scene, 0);
        break;
    case RABBIT_SWING_BEGAN:
        break;
    case RABBIT_STRUCK:
        animation->struck_age = 0;
        effects_shake(scene->effects, 13);
        effects_flash(scene->effects, PAPER_CREAM);
        add_fountain(own, (struct particle){PARTICLE_STAR, PAPER_GOLD, 14, 44, .at = event->at}, 16,
                     11);
        break;
    case RABBIT_PERFECT:
        animation->perfect_age = animation->glad_age = 0;
        show_points(own, event, 470, COLOUR_YELLOW);
        break;
    case RABBIT_STAGE_BEGAN:
        view->stage_age = 0;
        for (int i = 0; i < FIREWORKS; i++) {
            rabbit_launch_firework(scene, 9 * i);
        }
        break;
    }
}
