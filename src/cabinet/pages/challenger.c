// This page freezes a lone player's match for a moment, to announce that they have been challenged.
#include "cabinet/page.h"
#include "cabinet/playthrough.h"
#include "gfx/palette.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    SHOWN_TICKS = 100,
    BAND_Y = 330,
    BAND_HEIGHT = 230,
};

struct challenger {
    const struct playthrough *playthrough;
};

static struct transition open_challenger(void *memory, const struct page_setup *setup) {
    struct challenger *challenger = memory;
    challenger->playthrough = setup->playthrough;
    mixer_play_tune(setup->mixer, setup->playthrough->options->game->title_tune);
    page_play_sound(setup->mixer, "cabinet/go");
    mixer_play_call(setup->mixer, "cabinet/new_challenger");
    return STAY_ON_PAGE;
}

static struct transition resume_challenger(void *memory, enum page_id popped) {
    (void)memory, (void)popped;
    return REPLACE_PAGE(PAGE_NAME_ENTRY);
}

static struct transition step_challenger(void *memory, const struct page_context *context) {
    (void)memory;
    bool skips = context->age > IGNORE_INPUT_TICKS && context->input->nav.pressed & HELD_START;
    return skips || context->age >= SHOWN_TICKS ? REPLACE_PAGE(PAGE_NAME_ENTRY) : STAY_ON_PAGE;
}

// Stripes race along the band's edges, the upper one way and the lower the other.
static void draw_stripes(const struct canvas *canvas, struct rect band, int age) {
    const double pitch = 72;
    const double height = 16;
    for (int lower = 0; lower <= 1; lower++) {
        double y = lower ? band.y + band.height - height : band.y;
        double shift = fmod(age * 5, pitch) * (lower ? -1 : 1);
        canvas_fill(canvas, (struct rect){0, y, canvas->width, height}, COLOUR_PLAYER2, 1);
        for (int stripe = -1; stripe <= canvas->width / pitch + 1; stripe++) {
            canvas_fill(canvas, (struct rect){stripe * pitch + shift, y, pitch / 2, height},
                        COLOUR_YELLOW, 1);
        }
    }
}

static void draw_challenger(const void *memory, const struct page_context *context,
                            const struct canvas *canvas) {
    const struct challenger *challenger = memory;
    double arrival = ease_out(context->age / 12.0);
    struct vec middle = {canvas->width / 2, BAND_Y};
    struct rect band = rect_around(middle, canvas->width, BAND_HEIGHT * arrival);
    match_view_draw(challenger->playthrough->view, canvas);
    page_darken(canvas, 0.5 * arrival);
    canvas_fill(canvas, band, COLOUR_INK, 0.92);
    draw_stripes(canvas, band, context->age);
    text_draw_transformed(canvas, _("NEW CHALLENGER!"), middle,
                          (struct text_style){.size = 128,
                                              .colour = COLOUR_PLAYER2,
                                              .max_width = canvas->width * 0.88,
                                              .display = true},
                          transform_of(ease_pop(context->age / 16.0), 1));
}

const struct page challenger_page = {
    .screen = "game",
    .name = "challenger",
    .memory_size = sizeof(struct challenger),
    .open = open_challenger,
    .resume = resume_challenger,
    .step = step_challenger,
    .draw = draw_challenger,
};
