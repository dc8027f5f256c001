#include "games/tanks/render/event_effects.h"

#include <glib.h>

#include "base/language.h"
#include "games/tanks/render/palette.h"
#include "games/tanks/render/view.h"
#include "games/tanks/rules/state.h"
#include "gfx/sprite/paint.h"

enum {
    RECOIL_TICKS = 9,
    GAUGE_GLOW_TICKS = 64,
};

static void throw_sparks(const struct scene *scene, struct vec at, uint32_t colour, int count) {
    effects_burst(scene->effects,
                  (struct particle){PARTICLE_STAR, colour, 5, 20, .at = at, .drag = 0.12}, count,
                  4);
}

static void add_ring(const struct scene *scene, struct vec at, uint32_t colour, double radius) {
    effects_add(scene->effects, (struct particle){PARTICLE_RING, colour, radius, 22, .at = at});
}

static void explode(const struct scene *scene, struct vec at, uint32_t colour) {
    struct tanks_view *view = scene->view;
    POOL_ADD(view->litter.scorches, (struct mark){at, .side = 64, .life = POOL_FOREVER});
    tanks_throw_debris(scene, (struct debris){DEBRIS_SMOKE, 20, 80, .at = at}, 9, 3.4, 18);
    tanks_throw_debris(scene, (struct debris){DEBRIS_FIRE, 16, 30, .at = at}, 9, 4, 9);
    tanks_throw_debris(scene, (struct debris){DEBRIS_FIRE, 34, 28, .at = at}, 1, 0, 0);
    tanks_throw_debris(scene, (struct debris){DEBRIS_SCRAP, 6, 46, .at = at}, 9, 8, 0);
    throw_sparks(scene, at, colour, 14);
    add_ring(scene, at, COLOUR_TEXT, 64);
    effects_shake(scene->effects, 13);
    effects_flash(scene->effects, FIRE_SCREEN_FLASH);
}

static void show_headline(const struct scene *scene, const char *text, uint32_t colour) {
    struct tanks_view *view = scene->view;
    view->headline = text;
    view->headline_colour = colour;
    view->headline_age = 0;
}

static void show_points(const struct scene *scene, const struct event *event) {
    if (event->value > 0) {
        g_autofree char *points = g_strdup_printf("+%d", event->value);
        effects_popup(scene->effects, points, event->at, COLOUR_YELLOW);
    }
}

static void show_power(const struct scene *scene, const struct event *event) {
    static const char *const names[POWER_KINDS] = {N_("BIGGER"),      N_("SMALLER"),
                                                   N_("EXTRA LIFE"),  N_("FASTER"),
                                                   N_("FAST SHELLS"), N_("QUICK RELOAD")};
    struct tanks_view *view = scene->view;
    uint32_t colour = tanks_power_colours[event->value];
    view->tanks[event->player].power_glow[event->value] = GAUGE_GLOW_TICKS;
    effects_popup(scene->effects, _(names[event->value]), event->at, colour);
    throw_sparks(scene, event->at, colour, 14);
    add_ring(scene, event->at, colour, 36);
}

static void on_flag_event(const struct scene *scene, const struct event *event) {
    uint32_t colour = colour_of_player(event->player);
    add_ring(scene, event->at, colour, 64);
    if (event->kind == TANKS_FLAG_TAKEN) {
        show_headline(scene, _("FLAG TAKEN!"), colour);
    } else if (event->kind == TANKS_FLAG_DROPPED) {
        show_headline(scene, _("FLAG DROPPED"), colour);
    } else if (event->kind == TANKS_FLAG_RETURNED) {
        show_headline(scene, _("FLAG SAVED"), colour);
    } else {
        show_headline(scene, _("CAPTURED!"), colour_of_player(!event->player));
        effects_flash(scene->effects, COLOUR_YELLOW);
        effects_burst(
            scene->effects,
            (struct particle){PARTICLE_STAR, COLOUR_YELLOW, 10, 70, .at = event->at, .drag = 0.05},
            40, 9);
    }
}

void tanks_on_event(const struct scene *scene, const struct event *event) {
    const struct tanks_state *state = scene->state;
    struct tanks_view *view = scene->view;
    const struct tank *tank = &state->tanks[event->player];
    uint32_t colour = colour_of_player(event->player);
    struct vec at = event->at;
    switch ((enum tanks_event)event->kind) {
    case TANKS_FIRED:
        view->tanks[event->player].recoil_left = RECOIL_TICKS;
        tanks_throw_debris(scene, (struct debris){DEBRIS_DUST, 8, 26, .at = at}, 2, 1.2, 3);
        break;
    case TANKS_WOOD_BROKE:
        tanks_throw_debris(scene, (struct debris){DEBRIS_DUST, 10, 28, .at = at}, 1, 1, 0);
        tanks_throw_debris(scene, (struct debris){DEBRIS_SPLINTER, 6, 34, .at = at}, 4, 4, 0);
        effects_shake(scene->effects, 1.5);
        break;
    case TANKS_SHELL_STOPPED:
        tanks_throw_debris(scene, (struct debris){DEBRIS_FIRE, 8, 12, .at = at}, 1, 0, 0);
        throw_sparks(scene, at, COLOUR_YELLOW, 5);
        break;
    case TANKS_SHELLS_COLLIDED:
        tanks_throw_debris(scene, (struct debris){DEBRIS_FIRE, 16, 18, .at = at}, 1, 0, 0);
        throw_sparks(scene, at, COLOUR_TEXT, 10);
        add_ring(scene, at, COLOUR_TEXT, 36);
        show_points(scene, event);
        break;
    case TANKS_SHIELD_HIT:
        throw_sparks(scene, at, colour, 8);
        break;
    case TANKS_HIT:
        explode(scene, at, colour);
        show_points(scene, event);
        if (tank->lives == 0 && !tank->out) {
            show_headline(scene, _("LAST LIFE!"), colour);
        }
        break;
    case TANKS_RESPAWNED:
        add_ring(scene, at, colour, 64);
        break;
    case TANKS_POWERUP_APPEARED:
        view->powerup_age = 0;
        add_ring(scene, at, COLOUR_TEXT, 36);
        break;
    case TANKS_POWERUP_TAKEN:
        show_power(scene, event);
        break;
    case TANKS_FLAG_TAKEN:
    case TANKS_FLAG_DROPPED:
    case TANKS_FLAG_RETURNED:
    case TANKS_FLAG_CAPTURED:
        on_flag_event(scene, event);
        break;
    case TANKS_STAGE_BEGAN:
        *view = (struct tanks_view){0};
        break;
    case TANKS_STAGE_CLEARED:
        break;
    }
}
