// How the picture and the sound answer what happens.
#include <glib.h>
#include <string.h>

#include "engine/hud.h"
#include "games/dodger/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

// Runs of grazes and of bursts climb the tunes' own scale.
static const int ladder[] = {0, 3, 5, 7, 10, 12, 15, 17};

static void sound(const struct scene *scene, const struct event *event, const char *effect,
                  int rung) {
    hud_play_at(scene, effect, event->at.x, DODGER_WIDTH, ladder[MIN(rung, COUNT_OF(ladder) - 1)]);
}

static void add_shock(const struct scene *scene, struct vec at, double reach, uint32_t colour) {
    struct dodger_view *view = scene->view;
    view->shocks[view->next_shock] = (struct shock){at, reach, colour, SHOCK_TICKS};
    view->next_shock = (view->next_shock + 1) % SHOCK_LIMIT;
}

static void throw_sparks(const struct scene *scene, struct vec at) {
    struct rng *rng = &scene->effects->rng;
    for (int count = 10 + rng_below(rng, 16); count > 0; count--) {
        double angle = rng_between(rng, 0, TAU);
        struct particle spark = {PARTICLE_GLOW,
                                 COLOUR_WHITE,
                                 5,
                                 50,
                                 .at = {at.x + 10 * cos(angle), at.y + 10 * sin(angle)},
                                 .drift = dodger_wind(scene->state),
                                 .drag = 0.04};
        spark.speed.x = rng_between(rng, -4, 4);
        spark.speed.y = rng_between(rng, -4, 4);
        effects_add(scene->effects, spark);
    }
}

static void throw_stars(const struct scene *scene, struct vec at, uint32_t colour, int count,
                        double speed) {
    effects_burst(scene->effects,
                  (struct particle){PARTICLE_STAR, colour, 7, 32, .at = at, .drag = 0.08}, count,
                  speed);
}

static void on_burst(const struct scene *scene, const struct event *event) {
    struct dodger_view *view = scene->view;
    uint32_t colour = dodger_dot_colour(scene->content, (enum dot_kind)event->value);
    throw_sparks(scene, event->at);
    effects_add(scene->effects, (struct particle){PARTICLE_RING, colour, 30, 16, .at = event->at});
    // A crowd that bursts at once is one sound, and a nova a rising run.
    if (view->burst_rest >= 3) {
        view->burst_run = view->burst_rest < 40 ? view->burst_run + 1 : 0;
        view->burst_rest = 0;
        sound(scene, event, "dodger/burst", view->burst_run);
        effects_shake(scene->effects, 2);
    }
}

static void on_graze(const struct scene *scene, const struct event *event) {
    const struct dodger *dodger =
        &((const struct dodger_state *)scene->state)->dodgers[event->player];
    struct dodger_view *view = scene->view;
    g_autofree char *points = g_strdup_printf("+%d", event->value);
    view->figures[event->player].alarm = 18;
    throw_stars(scene, vec_lerp(event->at, dodger->at, 0.3), COLOUR_TEXT, 4, 3.5);
    effects_popup_small(scene->effects, points, event->at,
                        colour_light(colour_of_player(event->player)));
    sound(scene, event, "dodger/graze", dodger_multiplier(dodger, scene->content) - 1);
}

static void on_pickup(const struct scene *scene, const struct event *event) {
    static const char *const names[POWER_COUNT] = {N_("SHIELD"), N_("SLOW TIME"), N_("SHRINK")};
    static const char *const sounds[POWER_COUNT] = {"dodger/shield", "dodger/slow",
                                                    "dodger/shrink"};
    static const double reaches[POWER_COUNT] = {DODGER_SHIELD_BLAST, 320, 60};
    uint32_t colour = dodger_power_colour((enum power)event->value);
    add_shock(scene, event->at, reaches[event->value], colour);
    throw_stars(scene, event->at, colour, 14, 7);
    effects_popup(scene->effects, _(names[event->value]), event->at, colour);
    sound(scene, event, sounds[event->value], 0);
}

static void on_hit(const struct scene *scene, const struct event *event) {
    bool last = ((const struct dodger_state *)scene->state)->dodgers[event->player].lives == 0;
    uint32_t colour = dodger_player_colour(scene, event->player);
    throw_sparks(scene, event->at);
    throw_stars(scene, event->at, colour, last ? 40 : 16, last ? 13 : 8);
    add_shock(scene, event->at, 130, COLOUR_WHITE);
    if (last) {
        add_shock(scene, event->at, 340, colour);
    }
    effects_shake(scene->effects, last ? 18 : 12);
    effects_flash(scene->effects, COLOUR_TEXT);
    sound(scene, event, last ? "dodger/death" : "dodger/hit", 0);
}

static void on_wave_paid(const struct scene *scene, const struct event *event) {
    bool flawless = event->kind == DODGER_WAVE_FLAWLESS;
    g_autofree char *text = flawless ? g_strdup_printf(_("FLAWLESS +%d"), event->value)
                                     : g_strdup_printf("+%d", event->value);
    // A line for each player, clear of the next wave's name.
    struct vec at = {dodger_middle.x, DODGER_HEIGHT * (0.76 + 0.17 * event->player)};
    effects_popup(scene->effects, text, at, colour_of_player(event->player));
    throw_stars(scene, event->at, COLOUR_YELLOW, flawless ? 20 : 6, 7);
}

static void react(const struct scene *scene, const struct event *event) {
    uint32_t colour = colour_of_player(event->player);
    switch ((enum dodger_event)event->kind) {
    case DODGER_BURST:
        on_burst(scene, event);
        break;
    case DODGER_GRAZED:
        on_graze(scene, event);
        break;
    case DODGER_MULTIPLIED:
        effects_add(scene->effects,
                    (struct particle){PARTICLE_RING, COLOUR_YELLOW, 48, 18, .at = event->at});
        break;
    case DODGER_CHARGED:
        add_shock(scene, event->at, 60, colour);
        effects_popup(scene->effects, _("NOVA READY"), event->at, COLOUR_YELLOW);
        sound(scene, event, "dodger/charged", 0);
        break;
    case DODGER_FIRED:
        add_shock(scene, event->at, 170, COLOUR_YELLOW);
        throw_stars(scene, event->at, colour_light(colour), 30, 16);
        effects_shake(scene->effects, 9);
        effects_flash(scene->effects, colour);
        sound(scene, event, "dodger/nova", 0);
        break;
    case DODGER_MISFIRED:
        effects_add(scene->effects,
                    (struct particle){PARTICLE_RING, colour, 30, 12, .at = event->at});
        sound(scene, event, "dodger/misfire", 0);
        break;
    case DODGER_PICKED_UP:
        on_pickup(scene, event);
        break;
    case DODGER_POWER_ENDED:
        throw_stars(scene, event->at, dodger_power_colour((enum power)event->value), 6, 4);
        sound(scene, event, "dodger/spent", 0);
        break;
    case DODGER_HIT:
        on_hit(scene, event);
        break;
    case DODGER_WARNED:
        if (event->value == FORMATION_METEORS || event->value == FORMATION_SNARE ||
            event->value == FORMATION_HUNTERS) {
            sound(scene, event, "dodger/warning", 0);
        }
        break;
    case DODGER_METEOR_FELL:
        effects_shake(scene->effects, 2.5);
        sound(scene, event, "dodger/meteor", 0);
        break;
    case DODGER_WAVE_PAID:
    case DODGER_WAVE_FLAWLESS:
        on_wave_paid(scene, event);
        break;
    case DODGER_WAVE_BEGAN:
        sound(scene, event, "dodger/wave", 0);
        break;
    }
}

static void animate_figure(const struct scene *scene, int player, struct vec wind) {
    const struct dodger *dodger = &((const struct dodger_state *)scene->state)->dodgers[player];
    struct dodger_figure *figure = &((struct dodger_view *)scene->view)->figures[player];
    struct vec *trail = figure->trail;
    for (int i = 0; i < figure->trail_count; i++) {
        trail[i] = vec_add(trail[i], wind);
    }
    // Each point leans towards its neighbours, which rounds off the corners that a stick makes.
    for (int i = 1; i + 1 < figure->trail_count; i++) {
        trail[i] = vec_lerp(trail[i], vec_lerp(trail[i - 1], trail[i + 1], 0.5), 0.3);
    }
    if (dodger->lives > 0) {
        memmove(trail + 1, trail, (TRAIL_LENGTH - 1) * sizeof(*trail));
        trail[0] = dodger->at;
        figure->trail_count += figure->trail_count < TRAIL_LENGTH;
    } else {
        figure->trail_count -= figure->trail_count > 0;
    }
    // It wavers between its sizes before shrinking ends, as a warning.
    const struct dodger_rules *rules = scene->content;
    int shrink = dodger->powers[POWER_SHRINK];
    bool wavering = shrink < FADING_TICKS && shrink / 10 % 2 == 0;
    figure->radius =
        ease_towards(figure->radius, wavering ? rules->radius : dodger_radius(dodger, rules), 0.25);
    figure->alarm -= figure->alarm > 0;
}

static void shed_glitter(const struct scene *scene) {
    const struct dodger_state *state = scene->state;
    const struct dodger_view *view = scene->view;
    for (enum power power = 0; view->age % 5 == 0 && power < POWER_COUNT; power++) {
        if (state->pickups[power].radius > 0) {
            throw_stars(scene, state->pickups[power].at, dodger_power_colour(power), 1, 3);
        }
    }
}

const char *dodger_tune(const struct dodger_state *state) {
    if (state->ticks == 0 || state->over) {
        return "dodger/idle";
    }
    return dodger_anyone_has(state, POWER_SHIELD) ? "dodger/lively" : "dodger/calm";
}

void dodger_update(const struct scene *scene, const struct events *events) {
    const struct dodger_state *state = scene->state;
    struct dodger_view *view = scene->view;
    for (int i = 0; i < events->count; i++) {
        react(scene, &events->list[i]);
    }
    if (state->freeze == 0) {
        struct vec wind = dodger_wind(state);
        view->blown = vec_add(view->blown, wind);
        for (int player = 0; player < state->players; player++) {
            animate_figure(scene, player, wind);
        }
        shed_glitter(scene);
    }
    for (int i = 0; i < SHOCK_LIMIT; i++) {
        view->shocks[i].ticks_left -= view->shocks[i].ticks_left > 0;
    }
    view->watched = vec_lerp(view->watched, vec_sub(state->dodgers[0].at, dodger_middle), 0.06);
    view->age++;
    view->burst_rest++;
    mixer_play_tune(scene->mixer, dodger_tune(state));
}
