#include "engine/show/ending.h"

#include <glib.h>

#include "base/language.h"
#include "engine/hud.h"
#include "gfx/palette.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    FADE_TICKS = 14,
    CONGRATULATIONS_TICKS = 150,
    UPRIGHT_LINES = 3, // The band has room for so many lines of body text.
};

static int count_captions(const char *const *captions) {
    int count = 0;
    while (captions[count]) {
        count++;
    }
    return count;
}

int caption_index(const char *const *captions, int age, int ticks) {
    int count = count_captions(captions);
    return CLAMP(age * count / ticks, 0, MAX(count - 1, 0));
}

void caption_draw(const struct canvas *canvas, const char *const *captions, int age, int ticks) {
    int count = count_captions(captions);
    if (count == 0) {
        return;
    }
    int index = caption_index(captions, age, ticks);
    struct rect band = {0, CAPTION_TOP + 10, canvas->width, FOOTER_TOP - CAPTION_TOP - 14};
    canvas_fill(canvas, band, COLOUR_INK, 0.72 * ease_out((double)age / FADE_TICKS));

    // Each caption rises into the band.
    struct rect safe = canvas_safe_area(canvas->width);
    double width = fmin(safe.width, 1000);
    double rise = round(16 * (1 - ease_out((age - (double)index * ticks / count) / FADE_TICKS)));
    const char *text = _(captions[index]);
    double size = 36;
    if (canvas_shape(canvas->width) == SHAPE_TALL) {
        size = text_count_lines(text, TEXT_BODY, width) <= UPRIGHT_LINES ? TEXT_BODY : TEXT_SMALL;
    }
    text_draw_wrapped(canvas, text,
                      (struct rect){(canvas->width - width) / 2, band.y + rise, width, band.height},
                      (struct text_style){.size = size, .colour = COLOUR_TEXT});
}

void ending_play(const struct scene *scene, const char *tune) {
    mixer_play_tune(scene->mixer, tune);
    if (scene->closing == 1) {
        mixer_play_call(scene->mixer, "cabinet/congratulations");
    } else if (scene->closing == ENDING_STORY_TICKS) {
        mixer_play_call(scene->mixer, "cabinet/the_end");
    }
}

static void draw_the_end(const struct scene *scene, const struct canvas *canvas, int age) {
    widget_confetti(canvas, age);
    hud_draw_call(canvas, _("THE END"), (struct vec){canvas->width / 2, 110}, COLOUR_YELLOW, age,
                  ENDING_TICKS);
    int players = scene->players;
    bool stacked = canvas_shape(canvas->width) == SHAPE_TALL;
    double drop = round(240 * (1 - ease_out((age - 20) / 24.0)));
    for (int player = 0; player < players; player++) {
        double place = player - (players - 1) / 2.0;
        struct rect plate = {canvas->width / 2 - 150 + (stacked ? 0 : 330 * place),
                             545 + (stacked ? 68 * place : 0) + drop, 300, 56};
        hud_draw_score(scene, canvas, plate, player);
    }
}

void ending_draw(const struct scene *scene, const struct canvas *canvas,
                 const char *const *captions) {
    int age = scene->closing;
    if (age >= ENDING_STORY_TICKS) {
        draw_the_end(scene, canvas, age - ENDING_STORY_TICKS);
        return;
    }
    hud_draw_call(canvas, _("CONGRATULATIONS"), (struct vec){canvas->width / 2, 110}, COLOUR_YELLOW,
                  age, CONGRATULATIONS_TICKS);
    caption_draw(canvas, captions, age, ENDING_STORY_TICKS);
}
