// Dodger's screen: the sky, the field and the HUD.
#include <glib.h>

#include "engine/hud.h"
#include "games/dodger/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    NAME_TAG_TICKS = 3 * TICKS_PER_SECOND,
    LIFE_PITCH = 32,
    DIAL_SIZE = 56,
};

enum backdrop {
    BACKDROP_PREVIEW = 1,
    BACKDROP_DEADLY_EDGE = 2,
};

// Where one player's gauges are.
struct station {
    struct rect score, multiplier;
    struct vec lives;
    struct vec dials, dial_pitch; // the nova's, and then one for each power
};

struct layout {
    struct rect field, wave, time;
    struct station stations[MAX_PLAYERS]; // with one player, the second has the best score
    struct vec hero;
    double hero_scale;
};

static struct rect mirrored(struct rect rect, double width) {
    rect.x = width - rect.x - rect.width;
    return rect;
}

static void lay_out_landscape(struct layout *layout, double width) {
    struct rect safe = canvas_safe_area(width);
    struct station *first = &layout->stations[0];
    bool wide = canvas_shape(width) == SHAPE_WIDE;
    struct rect room = wide ? (struct rect){safe.x + 116, 104, safe.width - 232, 584}
                            : (struct rect){safe.x + 4, 100, safe.width - 8, 528};
    layout->field = rect_fit(room, DODGER_WIDTH, DODGER_HEIGHT);
    struct rect bar = wide ? rect_inset(layout->field, -2) : safe;
    first->score = (struct rect){bar.x, 31, bar.width * 0.22, 54};
    layout->wave = (struct rect){bar.x + bar.width * 0.24, 31, bar.width * 0.33, 54};
    layout->time = (struct rect){bar.x + bar.width * 0.59, 31, bar.width * 0.17, 54};
    if (wide) {
        double x = layout->field.x - 68;
        first->lives = (struct vec){x, layout->field.y + 22};
        first->multiplier = (struct rect){x - 50, first->lives.y + 30, 106, 40};
        first->dials = (struct vec){x, first->lives.y + 114};
        first->dial_pitch = (struct vec){0, DIAL_SIZE + 10};
    } else {
        first->lives = (struct vec){safe.x + 50, 665};
        first->multiplier = (struct rect){safe.x + 102, 645, 104, 40};
        first->dials = (struct vec){safe.x + 240, 665};
        first->dial_pitch = (struct vec){fmin(DIAL_SIZE + 2, (safe.width / 2 - 268) / 3), 0};
    }
}

static void lay_out_upright(struct layout *layout, double width) {
    struct rect safe = canvas_safe_area(width);
    struct station *first = &layout->stations[0];
    double half = safe.width / 2 - 8;
    layout->field =
        rect_fit((struct rect){safe.x, 0, safe.width, 330}, DODGER_WIDTH, DODGER_HEIGHT);
    layout->field.y = 212;
    double below = layout->field.y + layout->field.height;
    first->score = (struct rect){safe.x, 32, half, 94};
    layout->wave = (struct rect){safe.x, 140, safe.width * 0.6, 54};
    layout->time = (struct rect){safe.x + safe.width * 0.6 + 14, 140, safe.width * 0.4 - 14, 54};
    first->lives = (struct vec){safe.x + 50, below + 34};
    first->multiplier = (struct rect){safe.x, below + 118, 106, 40};
    first->dials = (struct vec){safe.x + 28, below + 86};
    first->dial_pitch = (struct vec){46, 0};
    layout->hero_scale = clamp((CANVAS_HEIGHT - below - 140) / HERO_HEIGHT, 0, 0.6);
    layout->hero = (struct vec){width / 2, (below + 130 + CANVAS_HEIGHT) / 2};
}

static struct layout lay_out(double width, bool preview) {
    struct layout layout = {0};
    if (preview) {
        layout.field = rect_fit(rect_inset(canvas_whole(width), 18), DODGER_WIDTH, DODGER_HEIGHT);
    } else if (canvas_shape(width) == SHAPE_TALL) {
        lay_out_upright(&layout, width);
    } else {
        lay_out_landscape(&layout, width);
    }
    struct station first = layout.stations[0];
    layout.stations[1] = (struct station){
        mirrored(first.score, width),
        mirrored(first.multiplier, width),
        {width - first.lives.x, first.lives.y},
        {width - first.dials.x, first.dials.y},
        {-first.dial_pitch.x, first.dial_pitch.y},
    };
    return layout;
}

struct rect dodger_field(double canvas_width) {
    return lay_out(canvas_width, false).field;
}

// The sky and the field's frame are one sprite, so a frame starts with one plain copy.
static void paint_backdrop(cairo_t *cr, const struct sprite *sprite) {
    dodger_paint_sky(cr, sprite);
    dodger_paint_window(cr, lay_out(sprite->box.width, sprite->variant & BACKDROP_PREVIEW).field,
                        sprite->variant & BACKDROP_DEADLY_EDGE ? 0xff4a3a : dodger_game.colour);
}

static void paint_life(cairo_t *cr, const struct sprite *sprite) {
    if (sprite->variant < MAX_PLAYERS) {
        dodger_paint_spark(cr, sprite->variant, sprite->variant ? 11.5 : 13, MOOD_CALM,
                           (struct vec){0});
    } else {
        path_circle(cr, 0, 0, 9);
        paint_solid(cr, COLOUR_EDGE, 2, 9);
    }
}

// The variant counts the steps that are lit, and then which dial it is: a power's, or the nova's.
static void paint_dial(cairo_t *cr, const struct sprite *sprite) {
    int steps = sprite->variant % (DIAL_STEPS + 1);
    int which = sprite->variant / (DIAL_STEPS + 1);
    double radius = which == POWER_COUNT ? DIAL_SIZE / 2.0 - 5 : DIAL_SIZE / 2.0 - 8;
    path_circle(cr, 0, 0, radius + 3);
    paint_solid(cr, COLOUR_PANEL, 2, 0);
    path_circle(cr, 0, 0, radius);
    paint_stroke(cr, COLOUR_EDGE, 1, 4);
    if (steps > 0) {
        cairo_arc(cr, 0, 0, radius, -TAU / 4, TAU * ((double)steps / DIAL_STEPS - 0.25));
        paint_stroke(cr, sprite->colour, 1, 4.5);
    }
    if (which == POWER_COUNT) {
        dodger_paint_nova(cr, radius - 6, steps == DIAL_STEPS ? COLOUR_TEXT : 0x7668b8);
    } else {
        dodger_paint_pickup(cr, (enum power)which, radius - 5);
    }
}

static void draw_dial(const struct canvas *canvas, struct vec at, int which, int steps,
                      uint32_t colour) {
    struct sprite dial = {paint_dial, rect_around((struct vec){0}, DIAL_SIZE, DIAL_SIZE), colour,
                          .variant = which * (DIAL_STEPS + 1) + steps, .set_size = DIAL_STEPS + 1};
    sprite_draw(canvas, &dial, at);
}

static void draw_gauges(const struct scene *scene, const struct canvas *canvas,
                        const struct station *station, int player) {
    const struct dodger_rules *rules = scene->content;
    const struct dodger *dodger = &((const struct dodger_state *)scene->state)->dodgers[player];
    for (int life = 0; rules->lives > 1 && life < rules->lives; life++) {
        struct sprite icon = {
            paint_life, {-18, -18, 36, 36}, .variant = life < dodger->lives ? player : MAX_PLAYERS};
        double x = station->lives.x + LIFE_PITCH * (life - (rules->lives - 1) / 2.0);
        sprite_draw(canvas, &icon, (struct vec){x, station->lives.y});
    }
    if (dodger_multiplier(dodger, rules) > 1) {
        hud_draw_multiplier(canvas, station->multiplier, dodger_multiplier(dodger, rules),
                            (double)dodger->chain_left / rules->chain_ticks);
    }
    struct vec at = station->dials;
    if (rules->nova_grazes > 0 && dodger->lives > 0) {
        draw_dial(canvas, at, POWER_COUNT, DIAL_STEPS * dodger->charge / rules->nova_grazes,
                  colour_of_player(player));
        at = vec_add(at, station->dial_pitch);
    }
    for (int power = 0; power < POWER_COUNT; power++) {
        if (dodger->powers[power] > 0) {
            draw_dial(canvas, at, power,
                      DIAL_STEPS * dodger->powers[power] / rules->power_ticks[power],
                      dodger_power_colour((enum power)power));
            at = vec_add(at, station->dial_pitch);
        }
    }
    if (dodger_charged(dodger, rules)) {
        struct vec badge = {19, 14 + 2 * ease_wave(scene->age, 40)};
        widget_control(canvas, vec_add(station->dials, badge), 28, CONTROL_BUTTON1);
    }
}

static void draw_wave(const struct scene *scene, const struct canvas *canvas, struct rect rect) {
    const struct dodger_state *state = scene->state;
    const struct dodger_rules *rules = scene->content;
    if (state->wave == 0) {
        g_autofree char *digits = g_strdup_printf("%.1f", state->difficulty);
        hud_draw_figure(canvas, rect, _("WIND"), digits, dodger_game.colour);
        return;
    }
    g_autofree char *title =
        g_strdup_printf("%d · %s", state->wave, _(dodger_wave(state->wave)->name));
    widget_panel(canvas, rect, dodger_game.colour);
    text_draw(canvas, title, (struct vec){rect_centre(rect).x, rect.y + 21},
              (struct text_style){
                  .size = TEXT_SMALL + 3, .colour = COLOUR_TEXT, .max_width = rect.width - 24});
    widget_meter(canvas, (struct rect){rect.x + 18, rect.y + 39, rect.width - 36, 7},
                 (double)state->wave_age / rules->wave_ticks, dodger_game.colour);
}

static void draw_hud(const struct scene *scene, const struct canvas *canvas,
                     const struct layout *layout) {
    const struct dodger_state *state = scene->state;
    if (layout->hero_scale > 0.3) {
        struct sprite hero = {.paint = dodger_paint_hero,
                              .box = rect_around((struct vec){0}, HERO_WIDTH, HERO_HEIGHT)};
        canvas_push_offset(canvas, layout->hero, layout->hero_scale);
        sprite_draw(canvas, &hero, (struct vec){0, 5 * ease_wave(scene->age, 140)});
        canvas_pop(canvas);
    }
    for (int player = 0; player < scene->players; player++) {
        hud_draw_score(scene, canvas, layout->stations[player].score, player);
    }
    if (scene->players == 1) {
        hud_draw_best(scene, canvas, layout->stations[1].score);
    }
    for (int player = 0; player < state->players; player++) {
        draw_gauges(scene, canvas, &layout->stations[scene->turn + player], player);
    }
    draw_wave(scene, canvas, layout->wave);
    hud_draw_time(canvas, layout->time, state->ticks, dodger_game.colour);
}

// These go under the storm, so that words never hide a dot.
static void draw_words(const struct scene *scene, const struct canvas *canvas, struct rect field) {
    const struct dodger_state *state = scene->state;
    double scale = field.width / DODGER_WIDTH;
    if (state->wave > 0 && state->ticks > 0 && !state->over) {
        struct vec at = {rect_centre(field).x, field.y + field.height * 0.2};
        canvas_push_offset(canvas, at, clamp(scale * 0.8, 0.5, 1));
        hud_draw_call(canvas, _(dodger_wave(state->wave)->name), (struct vec){0},
                      dodger_game.colour, state->wave_age, DODGER_LULL_TICKS);
        canvas_pop(canvas);
    }
    effects_draw_popups(scene->effects, canvas, field, scale);
    for (int player = 0; state->ticks < NAME_TAG_TICKS && player < state->players; player++) {
        struct vec at = vec_scale(state->dodgers[player].at, scale);
        if (state->dodgers[player].lives > 0) {
            hud_draw_name_tag(scene, canvas,
                              (struct vec){field.x + at.x, field.y + fmax(at.y - 14 * scale, 52)},
                              scene->turn + player);
        }
    }
}

// Each wave colours the sky in its own way, and slow time turns it blue.
static void draw_tint(const struct dodger_state *state, const struct canvas *canvas,
                      struct rect field) {
    static const uint32_t tints[DODGER_WAVES] = {0x2a2a90, 0x00609a, 0x6a20b0, 0x4a2c80, 0x203cc0,
                                                 0x007860, 0x083048, 0x8020a0, 0x00788c, 0x000000};
    if (state->wave > 0) {
        uint32_t tint = colour_mix(tints[MAX(state->wave - 2, 0) % DODGER_WAVES],
                                   tints[(state->wave - 1) % DODGER_WAVES], state->wave_age / 60.0);
        canvas_fill(canvas, field, colour_mix(tint, 0x3c8cff, 2 * (1 - state->pace)), 0.24);
    }
}

// Until leave_field, drawing is in the field's units, cut to it and shaken.
static struct canvas enter_field(const struct scene *scene, const struct canvas *canvas,
                                 struct rect rect) {
    struct canvas field = canvas_push(canvas, rect, DODGER_HEIGHT);
    // The menu's card is small, so it looks closer and follows the player.
    double zoom = scene->preview ? 1.6 : 1;
    struct vec watched = ((const struct dodger_view *)scene->view)->watched;
    struct vec pan = vec_scale(vec_add(dodger_middle, watched), 1 - zoom);
    canvas_push_offset(&field, vec_add(scene->effects->shake, pan), zoom);
    return field;
}

static void leave_field(const struct canvas *field) {
    canvas_pop(field);
    canvas_pop(field);
}

void dodger_draw(const struct scene *scene, const struct canvas *canvas) {
    const struct dodger_state *state = scene->state;
    const struct dodger_rules *rules = scene->content;
    struct layout layout = lay_out(canvas->width, scene->preview);
    sprite_draw_backdrop(canvas, paint_backdrop,
                         (scene->preview ? BACKDROP_PREVIEW : 0) |
                             (rules->walled ? 0 : BACKDROP_DEADLY_EDGE));
    draw_tint(state, canvas, layout.field);

    struct canvas field = enter_field(scene, canvas, layout.field);
    dodger_draw_stars(scene, &field);
    for (int player = 0; player < state->players; player++) {
        dodger_draw_trail(scene, &field, player);
    }
    effects_draw_particles(scene->effects, &field);
    leave_field(&field);
    if (!scene->preview) {
        draw_words(scene, canvas, layout.field);
    }
    field = enter_field(scene, canvas, layout.field);
    dodger_draw_storm(scene, &field);
    for (int player = 0; player < state->players; player++) {
        dodger_draw_player(scene, &field, player);
    }
    leave_field(&field);
    if (!scene->preview) {
        draw_hud(scene, canvas, &layout);
    }
}
