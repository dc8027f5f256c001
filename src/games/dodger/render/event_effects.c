#include "games/dodger/render/event_effects.h"

#include <glib.h>

#include "base/language.h"
#include "games/dodger/render/palette.h"
#include "games/dodger/render/players.h"
#include "games/dodger/render/sound.h"
#include "games/dodger/render/view.h"
#include "games/dodger/rules/events.h"
#include "games/dodger/rules/storm.h"
#include "gfx/sprite/paint.h"

// Adds the original game's burst of 10 to 25 white sparks, which drift with the wind.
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

static void on_burst(const struct scene *scene, const struct event *event) {
    struct dodger_view *view = scene->view;
    const struct dodger_tuning *tuning = scene->content;
    uint32_t colour = dodger_dot_colour((enum dot_kind)event->value, tuning->classic_art);
    throw_sparks(scene, event->at);
    effects_add(scene->effects, (struct particle){PARTICLE_RING, colour, 30, 16, .at = event->at});
    // Dots that burst together make one sound, and those that a nova bursts make a rising run.
    if (view->since_burst >= 3) {
        view->burst_run = view->since_burst < 40 ? view->burst_run + 1 : 0;
        view->since_burst = 0;
        dodger_play_sound(scene, event, "dodger/burst", view->burst_run);
        effects_shake(scene->effects, 2);
    }
}

static void on_graze(const struct scene *scene, const struct event *event) {
    const struct dodger *dodger =
        &((const struct dodger_state *)scene->state)->dodgers[event->player];
    struct dodger_view *view = scene->view;
    g_autofree char *points = g_strdup_printf("+%d", event->value);
    view->animations[event->player].alarm_left = 18;
    dodger_throw_stars(scene, vec_lerp(event->at, dodger->at, 0.3), COLOUR_TEXT, 4, 3.5);
    effects_popup_small(scene->effects, points, event->at,
                        colour_light(colour_of_player(event->player)));
    dodger_play_sound(scene, event, "dodger/graze", dodger_multiplier(dodger, scene->content) - 1);
}

static void on_pickup(const struct scene *scene, const struct event *event) {
    static const char *const names[POWER_COUNT] = {N_("SHIELD"), N_("SLOW TIME"), N_("SHRINK")};
    static const char *const sounds[POWER_COUNT] = {"dodger/shield", "dodger/slow",
                                                    "dodger/shrink"};
    const struct dodger_tuning *tuning = scene->content;
    const double reaches[POWER_COUNT] = {tuning->shield_blast, 320, 60};
    uint32_t colour = dodger_power_colour((enum power)event->value);
    dodger_add_shockwave(scene, event->at, reaches[event->value], colour);
    dodger_throw_stars(scene, event->at, colour, 14, 7);
    effects_popup(scene->effects, _(names[event->value]), event->at, colour);
    dodger_play_sound(scene, event, sounds[event->value], 0);
}

static void on_hit(const struct scene *scene, const struct event *event) {
    bool last = ((const struct dodger_state *)scene->state)->dodgers[event->player].lives == 0;
    uint32_t colour = dodger_player_colour(scene, event->player);
    throw_sparks(scene, event->at);
    dodger_throw_stars(scene, event->at, colour, last ? 40 : 16, last ? 13 : 8);
    dodger_add_shockwave(scene, event->at, 130, COLOUR_WHITE);
    if (last) {
        dodger_add_shockwave(scene, event->at, 340, colour);
    }
    effects_shake(scene->effects, last ? 18 : 12);
    effects_flash(scene->effects, COLOUR_TEXT);
    dodger_play_sound(scene, event, last ? "dodger/death" : "dodger/hit", 0);
}

static void on_wave_survived(const struct scene *scene, const struct event *event) {
    bool flawless = event->kind == DODGER_WAVE_FLAWLESS;
    g_autofree char *text = flawless ? g_strdup_printf(_("FLAWLESS +%d"), event->value)
                                     : g_strdup_printf("+%d", event->value);
    // Each player has a line of their own, clear of the next wave's name.
    struct vec at = {dodger_middle.x, DODGER_HEIGHT * (0.76 + 0.17 * event->player)};
    effects_popup(scene->effects, text, at, colour_of_player(event->player));
    dodger_throw_stars(scene, event->at, COLOUR_YELLOW, flawless ? 20 : 6, 7);
}

void dodger_on_event(const struct scene *scene, const struct event *event) {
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
        dodger_add_shockwave(scene, event->at, 60, colour);
        effects_popup(scene->effects, _("NOVA READY"), event->at, COLOUR_YELLOW);
        dodger_play_sound(scene, event, "dodger/charged", 0);
        break;
    case DODGER_FIRED:
        dodger_add_shockwave(scene, event->at, 170, COLOUR_YELLOW);
        dodger_throw_stars(scene, event->at, colour_light(colour), 30, 16);
        effects_shake(scene->effects, 9);
        effects_flash(scene->effects, colour);
        dodger_play_sound(scene, event, "dodger/nova", 0);
        break;
    case DODGER_MISFIRED:
        effects_add(scene->effects,
                    (struct particle){PARTICLE_RING, colour, 30, 12, .at = event->at});
        dodger_play_sound(scene, event, "dodger/misfire", 0);
        break;
    case DODGER_PICKED_UP:
        on_pickup(scene, event);
        break;
    case DODGER_POWER_ENDED:
        dodger_throw_stars(scene, event->at, dodger_power_colour((enum power)event->value), 6, 4);
        dodger_play_sound(scene, event, "dodger/spent", 0);
        break;
    case DODGER_HIT:
        on_hit(scene, event);
        break;
    case DODGER_FORMATION_LAUNCHED:
        if (event->value == FORMATION_METEORS || event->value == FORMATION_SNARE ||
            event->value == FORMATION_HUNTERS) {
            dodger_play_sound(scene, event, "dodger/warning", 0);
        }
        break;
    case DODGER_METEOR_FELL:
        effects_shake(scene->effects, 2.5);
        dodger_play_sound(scene, event, "dodger/meteor", 0);
        break;
    case DODGER_WAVE_SURVIVED:
    case DODGER_WAVE_FLAWLESS:
        on_wave_survived(scene, event);
        break;
    case DODGER_WAVE_BEGAN:
        dodger_play_sound(scene, event, "dodger/wave", 0);
        break;
    }
}
