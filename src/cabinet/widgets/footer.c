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
    TAG_HEIGHT = 44,
    TAB_HEIGHT = 28,
    SHAKE_ENDS = 90, // The credits shake while more refused ticks than this are left.
};

const struct hint footer_list_hints[] = {
    {N_("Choose"), CONTROL_UP}, {N_("OK"), CONTROL_BUTTON1}, {N_("Back"), CONTROL_BUTTON2}, {0}};

static void draw_credits(const struct canvas *canvas, const struct footer *footer, struct vec at,
                         enum text_align align) {
    int refused = footer->refused_ticks;
    at.x += refused > SHAKE_ENDS ? 6 * ease_wave(refused, 8) : 0;
    text_draw(canvas, footer->credits, at,
              (struct text_style){.size = TEXT_SMALL + 4,
                                  .colour = refused ? COLOUR_PLAYER2 : COLOUR_YELLOW,
                                  .align = align});
}

void footer_draw(const struct canvas *canvas, struct footer footer) {
    struct rect safe = canvas_safe_area(canvas->width);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    double gap = tall ? HINT_GAP / 2.0 : HINT_GAP;
    double middle = safe.y + safe.height - LINE_HEIGHT / 2.0;
    canvas_fill(canvas, (struct rect){0, FOOTER_TOP, canvas->width, CANVAS_HEIGHT - FOOTER_TOP},
                COLOUR_INK, 0.72);
    canvas_fill(canvas, (struct rect){0, FOOTER_TOP, canvas->width, 2}, COLOUR_EDGE, 1);

    double widths[CONTROL_COUNT];
    double total = -gap;
    int count = 0;
    for (; count < CONTROL_COUNT && footer.hints[count].action; count++) {
        widths[count] = hint_width(footer.keys, footer.hints[count]);
        if (total + gap + widths[count] > safe.width) {
            break;
        }
        total = total + gap + widths[count];
    }
    double x = footer.credits && !tall ? safe.x : (canvas->width - total) / 2;
    for (int i = 0; i < count; i++) {
        hint_draw(canvas, footer.keys, footer.hints[i], (struct vec){x, middle});
        x += widths[i] + gap;
    }
    if (footer.credits && tall) {
        draw_credits(canvas, &footer, (struct vec){canvas->width / 2, FOOTER_TOP - 18},
                     ALIGN_CENTRE);
    } else if (footer.credits) {
        draw_credits(canvas, &footer, (struct vec){safe.x + safe.width, middle}, ALIGN_RIGHT);
    }
}

static void draw_tag(const struct canvas *canvas, const char *text, uint32_t colour, double y) {
    struct vec at = {canvas->width / 2, y};
    widget_pill(canvas, rect_around(at, text_width(text, TEXT_BODY) + 44, TAG_HEIGHT), colour);
    text_draw(canvas, text, (struct vec){at.x, at.y - 2},
              (struct text_style){.size = TEXT_BODY, .colour = COLOUR_INK, .bare = true});
}

void footer_draw_tag(const struct canvas *canvas, const char *text, uint32_t colour) {
    draw_tag(canvas, text, colour, FOOTER_TOP + 28);
}

void footer_draw_tag_above(const struct canvas *canvas, const char *text, uint32_t colour) {
    draw_tag(canvas, text, colour, FOOTER_TOP - 28);
}

void footer_draw_tab(const struct canvas *canvas, struct rect field, const char *text,
                     uint32_t colour, double filled) {
    struct vec at = {canvas->width / 2, CANVAS_HEIGHT - TAB_HEIGHT / 2.0};
    double width = text_width(text, TEXT_SMALL) + 28;
    if (field.y + field.height > CANVAS_HEIGHT - TAB_HEIGHT + 4) {
        at.x = canvas_safe_area(canvas->width).x + width / 2;
    }
    struct rect tab = rect_around(at, width, TAB_HEIGHT);
    canvas_fill(canvas, (struct rect){tab.x - 3, tab.y, tab.width + 6, tab.height}, COLOUR_INK, 1);
    canvas_fill(canvas, tab, colour, 1);
    tab.width *= filled;
    canvas_fill(canvas, tab, COLOUR_YELLOW, 1);
    text_draw(canvas, text, (struct vec){at.x, at.y - 1},
              (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_INK, .bare = true});
}

void footer_draw_confetti_above(const struct canvas *canvas, int age) {
    struct canvas above =
        canvas_push(canvas, (struct rect){0, 0, canvas->width, FOOTER_TOP}, FOOTER_TOP);
    widget_confetti(&above, age);
    canvas_pop(canvas);
}
