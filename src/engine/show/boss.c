#include "engine/show/boss.h"

#include "base/language.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    NAME_AGE = 70, // The warning gives way to the name at this age.
    OPENING_TICKS = 12,
    TAPE_HEIGHT = 22,
    STRIPE_PITCH = 48,
    TRAIL_WAIT_TICKS = 30,
    BAR_THICKNESS = 20,
};

void boss_play_entrance(const struct scene *scene, const struct boss_card *boss, int age) {
    if (age == 1) {
        mixer_play_effect(scene->mixer, "cabinet/siren", 0, 0);
        mixer_play_call(scene->mixer, "cabinet/warning");
    } else if (age == NAME_AGE) {
        mixer_play_effect(scene->mixer, "cabinet/slam", 0, 0);
        mixer_play_call(scene->mixer, boss->call);
        effects_shake(scene->effects, 9);
    }
}

PAINTER(boss_tape_sprite, struct colour_params) {
    paint_source(cr, COLOUR_INK, 1);
    cairo_paint(cr);
    for (int x = -STRIPE_PITCH; x < sprite->box.width; x += STRIPE_PITCH) {
        cairo_move_to(cr, x, TAPE_HEIGHT - 3);
        cairo_rel_line_to(cr, TAPE_HEIGHT - 6, 6 - TAPE_HEIGHT);
        cairo_rel_line_to(cr, STRIPE_PITCH / 2.0, 0);
        cairo_rel_line_to(cr, 6 - TAPE_HEIGHT, TAPE_HEIGHT - 6);
    }
    paint_fill(cr, params->colour, 1);
}

// The two tapes slide in opposite directions.
static void draw_band(const struct canvas *canvas, uint32_t colour, struct rect band, int age) {
    canvas_fill(canvas, band, COLOUR_INK, 0.8);
    struct sprite tape =
        boss_tape_sprite((struct rect){0, 0, canvas->width + STRIPE_PITCH, TAPE_HEIGHT},
                         (struct colour_params){colour});
    int slide = 2 * age % STRIPE_PITCH;
    sprite_draw(canvas, &tape, (struct vec){-slide, band.y});
    sprite_draw(canvas, &tape,
                (struct vec){slide - STRIPE_PITCH, band.y + band.height - TAPE_HEIGHT});
}

void boss_draw_entrance(const struct canvas *canvas, const struct boss_card *boss, double y,
                        int age) {
    double open = ease_out((double)fmin(age, BOSS_ENTRANCE_TICKS - age) / OPENING_TICKS);
    if (open <= 0) {
        return;
    }
    double height = lerp(TAPE_HEIGHT, BOSS_BAND_HEIGHT, open);
    bool named = age >= NAME_AGE;
    draw_band(canvas, named ? boss->colour : COLOUR_YELLOW,
              (struct rect){0, y - height / 2, canvas->width, height}, age);

    double middle = canvas->width / 2;
    double shown = clamp(4 * open - 3, 0, 1);
    struct text_style style = {.size = 84,
                               .colour = COLOUR_WARNING,
                               .max_width = canvas_safe_area(canvas->width).width,
                               .display = true};
    if (!named) {
        text_draw_transformed(canvas, _("WARNING"), (struct vec){middle, y}, style,
                              transform_of(1, shown * (0.92 + 0.08 * ease_wave(age, 30))));
    }
    // Until they are due, the name and title are drawn with no alpha, which prefetches them.
    style.size = 70;
    style.colour = boss->colour;
    double arrived = ease_out((age - NAME_AGE + 1) / 9.0);
    // The name zooms in from no wider than the screen.
    double width = fmin(text_width(_(boss->name), style.size), style.max_width);
    double zoom = fmin(1.7, canvas->width / width);
    text_draw_transformed(canvas, _(boss->name), (struct vec){middle, y - 17}, style,
                          transform_of(lerp(zoom, 1, arrived), arrived * shown));
    style = (struct text_style){TEXT_BODY, COLOUR_TEXT, .max_width = style.max_width};
    double followed = ease_out((age - NAME_AGE - 10) / 16.0);
    text_draw_transformed(canvas, _(boss->title),
                          (struct vec){middle + 60 * (1 - followed), y + 40}, style,
                          transform_of(1, followed * shown));
}

void boss_bar_update(struct boss_bar *bar, double share) {
    share = clamp(share, 0, 1);
    bar->since_hit = share < bar->share ? 0 : bar->since_hit + (bar->since_hit < TRAIL_WAIT_TICKS);
    bar->share = fmin(share, bar->share + 1.0 / TICKS_PER_SECOND);
    if (bar->since_hit >= TRAIL_WAIT_TICKS) {
        bar->trail = ease_towards(bar->trail, bar->share, 0.1);
    }
    // Under steady fire the wait never ends, so the trail is also limited to a quarter of the bar.
    bar->trail = clamp(bar->trail, bar->share, bar->share + 0.25);
}

static void fill_share(const struct canvas *canvas, struct rect rect, double share,
                       uint32_t colour) {
    rect.width *= share;
    canvas_fill(canvas, rect, colour, 1);
}

void boss_bar_draw(const struct canvas *canvas, const struct boss_bar *bar,
                   const struct boss_card *boss, struct rect rect, int phases) {
    text_draw(canvas, _(boss->name), (struct vec){rect_centre(rect).x, rect.y + 13},
              (struct text_style){TEXT_SMALL + 2, boss->colour, .max_width = rect.width});
    struct rect frame = {rect.x, rect.y + BOSS_BAR_HEIGHT - BAR_THICKNESS - 2, rect.width,
                         BAR_THICKNESS + 2};
    canvas_fill(canvas, frame, COLOUR_INK, 1);
    canvas_fill(canvas, rect_inset(frame, 2), colour_shade(boss->colour), 1);
    struct rect track = rect_inset(frame, 4);
    canvas_fill(canvas, track, COLOUR_GROUND, 1);
    fill_share(canvas, track, bar->trail, COLOUR_TEXT);
    fill_share(canvas, track, bar->share, boss->colour);
    fill_share(canvas, (struct rect){track.x, track.y, track.width, 5}, bar->share,
               colour_light(boss->colour));
    for (int phase = 1; phase < phases; phase++) {
        canvas_fill(
            canvas,
            (struct rect){track.x + track.width * phase / phases - 2, track.y, 4, track.height},
            COLOUR_INK, 1);
    }
}
