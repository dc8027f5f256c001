#include "cabinet/widgets/footer.h"

#include "base/language.h"
#include "engine/renderer.h"
#include "gfx/palette.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    LINE_HEIGHT = 40,
    HINT_GAP = 28,
    SHAKE_ENDS = 90, // The credits shake while more refused ticks than this are left.
};

const struct hint footer_list_hints[] = {
    {N_("Choose"), CONTROL_UP}, {N_("OK"), CONTROL_BUTTON1}, {N_("Back"), CONTROL_BUTTON2}, {0}};

static void draw_credits(const struct canvas *canvas, const struct footer *footer, struct vec at,
                         enum text_align align, double room) {
    int refused = footer->refused_ticks;
    at.x += refused > SHAKE_ENDS ? 6 * ease_wave(refused, 8) : 0;
    text_draw(canvas, footer->credits, at,
              (struct text_style){.size = TEXT_SMALL + 4,
                                  .colour = refused ? COLOUR_PLAYER2 : COLOUR_YELLOW,
                                  .align = align,
                                  .max_width = room});
}

void footer_draw(const struct canvas *canvas, struct footer footer) {
    struct rect safe = canvas_safe_area(canvas->width);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    double gap = tall ? HINT_GAP / 2.0 : HINT_GAP;
    double middle = safe.y + safe.height - LINE_HEIGHT / 2.0;
    canvas_fill(canvas, (struct rect){0, FOOTER_TOP, canvas->width, CANVAS_HEIGHT - FOOTER_TOP},
                COLOUR_INK, 0.9);
    canvas_fill(canvas, (struct rect){0, FOOTER_TOP, canvas->width, 2}, COLOUR_EDGE, 1);

    // A long price matters more than the last hints.
    double room = safe.width;
    if (footer.credits && !tall) {
        room -= fmin(text_width(footer.credits, TEXT_SMALL) + gap, 0.8 * safe.width);
    }
    double widths[CONTROL_COUNT];
    double total = -gap;
    int count = 0;
    for (; count < CONTROL_COUNT && footer.hints[count].action; count++) {
        widths[count] = hint_width(footer.keys, footer.hints[count]);
        if (total + gap + widths[count] > room) {
            break;
        }
        total = total + gap + widths[count];
    }
    double x = footer.credits && !tall ? safe.x : (canvas->width - total) / 2;
    for (int i = 0; i < count; i++) {
        hint_draw(canvas, footer.keys, footer.hints[i], (struct vec){x, middle});
        x += widths[i] + gap;
    }
    if (!footer.credits || !footer.credits[0]) {
        return;
    }
    if (tall) {
        draw_credits(canvas, &footer, (struct vec){canvas->width / 2, FOOTER_TOP - 18},
                     ALIGN_CENTRE, safe.width);
    } else {
        draw_credits(canvas, &footer, (struct vec){safe.x + safe.width, middle}, ALIGN_RIGHT,
                     safe.x + safe.width - x);
    }
}

void footer_draw_confetti_above(const struct canvas *canvas, int age) {
    struct canvas above =
        canvas_push(canvas, (struct rect){0, 0, canvas->width, FOOTER_TOP}, FOOTER_TOP);
    widget_confetti(&above, age);
    canvas_pop(canvas);
}
