// How the picture and the sound answer what happens.
#include <glib.h>

#include "engine/hud.h"
#include "games/tanks/render/render.h"
#include "gfx/sprite/paint.h"

enum {
    RECOIL_TICKS = 9,
    TRACK_PITCH = 10,
    GAUGE_GLOW_TICKS = 64,
};

// Throws copies of `model` every way. Each waits up to `delay` ticks before it appears.
static void throw_bits(const struct scene *scene, struct bit model, int count, double speed,
                       int delay) {
    struct tanks_view *view = scene->view;
    struct rng *rng = &scene->effects->rng;
    for (int i = 0; i < count; i++) {
        struct bit bit = model;
        double angle = rng_between(rng, 0, TAU);
        double own_speed = speed * rng_between(rng, 0.35, 1);
        bit.speed =
            vec_add(model.speed, vec_scale((struct vec){cos(angle), sin(angle)}, own_speed));
        bit.life = (int)(model.life * rng_between(rng, 0.7, 1));
        bit.age = -rng_below(rng, delay + 1);
        view->bits[view->next_bit] = bit;
        view->next_bit = (view->next_bit + 1) % BIT_LIMIT;
    }
}

static void throw_sparks(const struct scene *scene, struct vec at, uint32_t colour, int count) {
    effects_burst(scene->effects,
                  (struct particle){PARTICLE_STAR, colour, 5, 20, .at = at, .drag = 0.12}, count,
                  4);
}

static void ring(const struct scene *scene, struct vec at, uint32_t colour, double radius) {
    effects_add(scene->effects, (struct particle){PARTICLE_RING, colour, radius, 22, .at = at});
}

static void explode(const struct scene *scene, struct vec at, uint32_t colour) {
    struct tanks_view *view = scene->view;
    view->scorches[view->next_scorch] = (struct mark){.at = at, .side = 64};
    view->next_scorch = (view->next_scorch + 1) % SCORCH_LIMIT;
    throw_bits(scene, (struct bit){BIT_SMOKE, 20, 80, .at = at}, 9, 3.4, 18);
    throw_bits(scene, (struct bit){BIT_FIRE, 16, 30, .at = at}, 9, 4, 9);
    throw_bits(scene, (struct bit){BIT_FIRE, 34, 28, .at = at}, 1, 0, 0);
    throw_bits(scene, (struct bit){BIT_SCRAP, 6, 46, .at = at}, 9, 8, 0);
    throw_sparks(scene, at, colour, 14);
    ring(scene, at, COLOUR_TEXT, 64);
    effects_shake(scene->effects, 13);
    effects_flash(scene->effects, 0xffd9a0);
}

static void call(const struct scene *scene, const char *text, uint32_t colour) {
    struct tanks_view *view = scene->view;
    view->call = text;
    view->call_colour = colour;
    view->call_age = 0;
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
    uint32_t colour = tanks_power_colour((enum power)event->value);
    view->figures[event->player].power_glow[event->value] = GAUGE_GLOW_TICKS;
    effects_popup(scene->effects, _(names[event->value]), event->at, colour);
    throw_sparks(scene, event->at, colour, 14);
    ring(scene, event->at, colour, 36);
}

static void react_to_flag(const struct scene *scene, const struct event *event) {
    uint32_t colour = colour_of_player(event->player);
    ring(scene, event->at, colour, 64);
    if (event->kind == TANKS_FLAG_TAKEN) {
        call(scene, _("FLAG TAKEN!"), colour);
    } else if (event->kind == TANKS_FLAG_DROPPED) {
        call(scene, _("FLAG DROPPED"), colour);
    } else if (event->kind == TANKS_FLAG_RETURNED) {
        call(scene, _("FLAG SAVED"), colour);
    } else {
        call(scene, _("CAPTURED!"), colour_of_player(!event->player));
        effects_flash(scene->effects, COLOUR_YELLOW);
        effects_burst(
            scene->effects,
            (struct particle){PARTICLE_STAR, COLOUR_YELLOW, 10, 70, .at = event->at, .drag = 0.05},
            40, 9);
    }
}

static void react(const struct scene *scene, const struct event *event) {
    const struct tanks_state *state = scene->state;
    struct tanks_view *view = scene->view;
    const struct tank *tank = &state->tanks[event->player];
    uint32_t colour = colour_of_player(event->player);
    struct vec at = event->at;
    switch ((enum tanks_event)event->kind) {
    case TANKS_FIRED:
        view->figures[event->player].recoil_left = RECOIL_TICKS;
        throw_bits(scene, (struct bit){BIT_DUST, 8, 26, .at = at}, 2, 1.2, 3);
        break;
    case TANKS_WOOD_BROKE:
        throw_bits(scene, (struct bit){BIT_DUST, 10, 28, .at = at}, 1, 1, 0);
        throw_bits(scene, (struct bit){BIT_SPLINTER, 6, 34, .at = at}, 4, 4, 0);
        effects_shake(scene->effects, 1.5);
        break;
    case TANKS_SHELL_STOPPED:
        throw_bits(scene, (struct bit){BIT_FIRE, 8, 12, .at = at}, 1, 0, 0);
        throw_sparks(scene, at, COLOUR_YELLOW, 5);
        break;
    case TANKS_SHELLS_MET:
        throw_bits(scene, (struct bit){BIT_FIRE, 16, 18, .at = at}, 1, 0, 0);
        throw_sparks(scene, at, COLOUR_TEXT, 10);
        ring(scene, at, COLOUR_TEXT, 36);
        show_points(scene, event);
        break;
    case TANKS_SHIELD_HELD:
        throw_sparks(scene, at, colour, 8);
        break;
    case TANKS_HIT:
        explode(scene, at, colour);
        show_points(scene, event);
        if (tank->lives == 0 && !tank->out) {
            call(scene, _("LAST LIFE!"), colour);
        }
        break;
    case TANKS_RESPAWNED:
        ring(scene, at, colour, 64);
        break;
    case TANKS_POWERUP_CAME:
        view->powerup_age = 0;
        ring(scene, at, COLOUR_TEXT, 36);
        break;
    case TANKS_POWERUP_TAKEN:
        show_power(scene, event);
        break;
    case TANKS_FLAG_TAKEN:
    case TANKS_FLAG_DROPPED:
    case TANKS_FLAG_RETURNED:
    case TANKS_FLAG_CAPTURED:
        react_to_flag(scene, event);
        break;
    case TANKS_STAGE_BEGAN:
        *view = (struct tanks_view){0};
        break;
    case TANKS_STAGE_CLEARED:
        break;
    }
}

static void play_sounds(const struct scene *scene, const struct events *events) {
    static const char *const sounds[] = {
        [TANKS_FIRED] = "tanks/fire",          [TANKS_WOOD_BROKE] = "tanks/wood",
        [TANKS_SHELL_STOPPED] = "tanks/iron",  [TANKS_SHELLS_MET] = "tanks/parry",
        [TANKS_SHIELD_HELD] = "tanks/shield",  [TANKS_HIT] = "tanks/explode",
        [TANKS_RESPAWNED] = "tanks/respawn",   [TANKS_POWERUP_CAME] = "tanks/drop",
        [TANKS_POWERUP_TAKEN] = "tanks/power", [TANKS_FLAG_TAKEN] = "tanks/alarm",
        [TANKS_FLAG_DROPPED] = "tanks/drop",   [TANKS_FLAG_RETURNED] = "tanks/power",
        [TANKS_FLAG_CAPTURED] = "tanks/bugle", [TANKS_STAGE_CLEARED] = "tanks/bugle",
        [TANKS_STAGE_BEGAN] = "tanks/roll",
    };
    const struct tanks_state *state = scene->state;
    for (int i = 0; i < events->count; i++) {
        const struct event *event = &events->list[i];
        // A row of planks breaks with one crack.
        if (i > 0 && event->kind == TANKS_WOOD_BROKE && event[-1].kind == TANKS_WOOD_BROKE) {
            continue;
        }
        // A larger gun is deeper.
        int side = state->tanks[event->player].box.width / UNIT;
        hud_play_at(scene, sounds[event->kind], event->at.x, FIELD_SIDE,
                    event->kind == TANKS_FIRED ? (30 - side) / 3 : 0);
    }
}

static void roll(const struct scene *scene, int player) {
    const struct tanks_state *state = scene->state;
    const struct tank *tank = &state->tanks[player];
    struct tanks_view *view = scene->view;
    struct tank_figure *figure = &view->figures[player];
    struct vec at = box_centre(tank->box);
    // The state also says "moving" while the game is paused, so this goes by the ground covered.
    double distance = vec_length(vec_sub(at, figure->was_at));
    figure->was_at = at;
    if (!tank->moving || distance > TRACK_PITCH) {
        return;
    }
    figure->rolled += distance;
    figure->since_track += distance;
    if (figure->since_track < TRACK_PITCH) {
        return;
    }
    int side = tank->box.width / UNIT;
    struct vec back = {-heading_step(tank->heading).x, -heading_step(tank->heading).y};
    figure->since_track -= TRACK_PITCH;
    view->tracks[view->next_track] =
        (struct mark){vec_add(at, vec_scale(back, figure->since_track)), side, view->age,
                      heading_upright(tank->heading)};
    view->next_track = (view->next_track + 1) % TRACK_LIMIT;
    throw_bits(scene, (struct bit){BIT_DUST, 6, 24, .at = vec_add(at, vec_scale(back, side * 0.6))},
               1, 1, 0);
    if ((int)(figure->rolled / TRACK_PITCH) % 2 == 0) {
        hud_play_at(scene, "tanks/tread", at.x, FIELD_SIDE, 3 * player);
    }
}

static void animate_tank(const struct scene *scene, int player) {
    const struct tank *tank = &((const struct tanks_state *)scene->state)->tanks[player];
    struct tanks_view *view = scene->view;
    struct tank_figure *figure = &view->figures[player];
    // The gun swings ahead of the hull, because it can fire at once.
    double wanted = atan2(heading_step(tank->heading).y, heading_step(tank->heading).x);
    figure->hull_angle += remainder(wanted - figure->hull_angle, TAU) * (view->age ? 0.4 : 1);
    figure->gun_angle += remainder(wanted - figure->gun_angle, TAU) * (view->age ? 0.75 : 1);
    figure->recoil_left -= figure->recoil_left > 0;
    for (int power = 0; power < POWER_KINDS; power++) {
        figure->power_glow[power] -= figure->power_glow[power] > 0;
    }
    roll(scene, player);
    struct bit smoke = {BIT_SMOKE, 10, 50, .at = box_centre(tank->box), .speed = {0.5, -2}};
    if (!tank_on_field(tank) && view->age % 6 == 0) {
        throw_bits(scene, smoke, 1, 1, 0);
        throw_bits(scene, (struct bit){BIT_FIRE, 8, 22, .at = smoke.at, .speed = {0, -1}}, 1, 1, 0);
    } else if (tank->lives == 0 && view->age % 14 == 0) {
        throw_bits(scene, smoke, 1, 0.6, 0);
    }
}

// Between the tanks, but never far from the first.
static void follow_action(const struct scene *scene) {
    const struct tanks_state *state = scene->state;
    struct tanks_view *view = scene->view;
    double first = box_centre(state->tanks[0].box).y;
    double middle = (first + box_centre(state->tanks[1].box).y) / 2;
    view->focus_y = lerp(view->focus_y, clamp(middle, first - 90, first + 90), 0.06);
}

void tanks_update(const struct scene *scene, const struct events *events) {
    const struct tanks_state *state = scene->state;
    struct tanks_view *view = scene->view;
    play_sounds(scene, events);
    for (int i = 0; i < events->count; i++) {
        react(scene, &events->list[i]);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        animate_tank(scene, player);
    }
    for (int i = 0; i < BIT_LIMIT; i++) {
        struct bit *bit = &view->bits[i];
        if (bit->age < bit->life && ++bit->age > 0) {
            bit->at = vec_add(bit->at, bit->speed);
            bit->speed = vec_scale(bit->speed, 0.9);
        }
    }
    follow_action(scene);
    view->age++;
    view->powerup_age++;
    view->call_age++;
    bool quiet = state->winner != WINNER_NONE || state->break_left > 0;
    mixer_play_tune(scene->mixer, quiet ? NULL : "tanks/march");
}
