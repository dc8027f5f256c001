#include "cabinet/widgets/hints.h"

#include <glib.h>

#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    PICTURE_SIZE = 40,
    PICTURE_GAP = 8,
    HINT_GAP = 28,
};

const struct hint hints_for_lists[] = {
    {N_("Choose"), CONTROL_UP}, {N_("OK"), CONTROL_BUTTON1}, {N_("Back"), CONTROL_BUTTON2}, {0}};

// Returns NULL where a stick or a button is to be shown.
static char *key_cap(const struct cabinet *cabinet, int player, enum control control) {
    const struct settings *settings = cabinet->settings;
    enum key_layout layout = cabinet->layout;
    if (layout != LAYOUT_DESKTOP) {
        return NULL;
    }
    if (control > CONTROL_RIGHT) {
        return defaults_key_cap(settings, layout, player, control);
    }
    static const enum control order[] = {CONTROL_UP, CONTROL_LEFT, CONTROL_DOWN, CONTROL_RIGHT};
    GString *caps = g_string_new(NULL);
    for (int i = 0; i < COUNT_OF(order); i++) {
        g_autofree char *cap = defaults_key_cap(settings, layout, player, order[i]);
        g_string_append(caps, cap ? cap : "");
    }
    return g_string_free(caps, caps->len == 0);
}

double hints_width(const struct cabinet *cabinet, int player, struct hint hint) {
    g_autofree char *cap = key_cap(cabinet, player, hint.control);
    return (cap ? widget_key_width(cap) : PICTURE_SIZE) + PICTURE_GAP +
           text_width(_(hint.action), TEXT_SMALL + 2);
}

void hints_draw(const struct cabinet *cabinet, const struct canvas *canvas, int player,
                struct hint hint, struct vec left) {
    g_autofree char *cap = key_cap(cabinet, player, hint.control);
    double width = cap ? widget_key_width(cap) : PICTURE_SIZE;
    struct vec middle = {left.x + width / 2, left.y};
    if (cap) {
        widget_key(canvas, middle, cap);
    } else {
        widget_control(canvas, middle, PICTURE_SIZE, hint.control);
    }
    text_draw(
        canvas, _(hint.action), (struct vec){left.x + width + PICTURE_GAP, left.y},
        (struct text_style){.size = TEXT_SMALL + 2, .colour = COLOUR_TEXT, .align = ALIGN_LEFT});
}

static void draw_credits(const struct cabinet *cabinet, const struct canvas *canvas, struct vec at,
                         enum text_align align) {
    g_autofree char *label = credits_label(&cabinet->credits);
    int refused = cabinet->credits.refused_ticks;
    at.x += refused > 90 ? 6 * ease_wave(refused, 8) : 0;
    text_draw(canvas, label, at,
              (struct text_style){.size = TEXT_SMALL + 4,
                                  .colour = refused ? COLOUR_PLAYER2 : COLOUR_YELLOW,
                                  .align = align});
}

void hints_draw_footer(const struct cabinet *cabinet, const struct canvas *canvas,
                       const struct hint *hints, bool with_credits) {
    struct rect safe = canvas_safe_area(canvas->width);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    double gap = tall ? HINT_GAP / 2.0 : HINT_GAP;
    double middle = safe.y + safe.height - PICTURE_SIZE / 2.0;
    canvas_fill(canvas, (struct rect){0, FOOTER_TOP, canvas->width, CANVAS_HEIGHT - FOOTER_TOP},
                COLOUR_INK, 0.72);
    canvas_fill(canvas, (struct rect){0, FOOTER_TOP, canvas->width, 2}, COLOUR_EDGE, 1);

    // On a narrow screen the last hints give way.
    int count = 0;
    double width = -gap;
    for (; hints[count].action; count++) {
        double wider = width + gap + hints_width(cabinet, 0, hints[count]);
        if (wider > safe.width) {
            break;
        }
        width = wider;
    }
    double x = with_credits && !tall ? safe.x : (canvas->width - width) / 2;
    for (int i = 0; i < count; i++) {
        hints_draw(cabinet, canvas, 0, hints[i], (struct vec){x, middle});
        x += hints_width(cabinet, 0, hints[i]) + gap;
    }
    if (with_credits && tall) {
        draw_credits(cabinet, canvas, (struct vec){canvas->width / 2, FOOTER_TOP - 18},
                     ALIGN_CENTRE);
    } else if (with_credits) {
        draw_credits(cabinet, canvas, (struct vec){safe.x + safe.width, middle}, ALIGN_RIGHT);
    }
}

void hints_draw_tag(const struct canvas *canvas, const char *text, uint32_t colour) {
    struct vec at = {canvas->width / 2, 668};
    widget_pill(canvas, rect_around(at, text_width(text, TEXT_BODY) + 44, 44), colour);
    text_draw(canvas, text, (struct vec){at.x, at.y - 2},
              (struct text_style){.size = TEXT_BODY, .colour = COLOUR_INK, .bare = true});
}
