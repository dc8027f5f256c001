#include "cabinet/widgets/choices.h"

#include <glib.h>

#include "base/language.h"
#include "gfx/palette.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

void choices_add(struct choices *choices, const char *label) {
    g_assert(choices->count < CHOICE_LIMIT);
    choices->labels[choices->count++] = label;
}

static struct rect row_at(const struct choices *choices, struct rect box, double row) {
    double pitch = box.height / choices->count;
    return (struct rect){box.x, box.y + row * pitch, box.width, pitch};
}

int choices_step(struct choices *choices, const struct nav *nav, struct rect box,
                 struct mixer *mixer) {
    choices->idle_ticks = nav->pressed || nav->tapped ? 0 : choices->idle_ticks + 1;
    bool chosen = nav_confirms(nav);
    if (!chosen && nav_step(nav)) {
        choices->selected = (choices->selected + nav_step(nav) + choices->count) % choices->count;
        mixer_play_effect(mixer, "cabinet/move", 0, 0);
    }
    for (int row = 0; nav->tapped && row < choices->count; row++) {
        if (rect_contains(row_at(choices, box, row), nav->tap)) {
            choices->selected = row;
            chosen = true;
        }
    }
    choices->highlight = ease_towards(choices->highlight, choices->selected, 0.5);
    return chosen ? choices->selected : CHOICE_NONE;
}

void choices_draw(const struct choices *choices, const struct canvas *canvas, struct rect box) {
    struct rect lit = rect_inset(row_at(choices, box, choices->highlight), 4);
    widget_pill(canvas, lit, COLOUR_YELLOW);
    for (int row = 0; row < choices->count; row++) {
        bool on_pill = fabs(choices->highlight - row) < 0.5;
        struct vec at = rect_centre(row_at(choices, box, row));
        text_draw(canvas, _(choices->labels[row]), (struct vec){at.x, at.y - 2},
                  (struct text_style){.size = fmin(36, round(lit.height * 0.74)),
                                      .colour = on_pill ? COLOUR_INK : COLOUR_TEXT,
                                      .max_width = box.width - 40,
                                      .bare = on_pill});
    }
}
