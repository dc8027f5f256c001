#include "cabinet/show/targets.h"

#include <glib.h>

#include "cabinet/high_scores.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"

static const char *const titles[TOP_TEN] = {
    N_("Newcomer"), N_("Learner"), N_("Regular"), N_("Contender"), N_("Veteran"),
    N_("Hotshot"),  N_("Expert"),  N_("Master"),  N_("Superstar"), N_("Legend"),
};

// Keeps two figures of a number, and makes the second 0 or 5 from 30 up, as a person would.
static int round_off(double points) {
    int unit = 1;
    while (points / unit >= 100) {
        unit *= 10;
    }
    unit *= points / unit >= 30 ? 5 : 1;
    return (int)lround(points / unit) * unit;
}

int targets_list(const struct game *game, struct score_table table, int taken, int best,
                 struct target targets[TOP_TEN]) {
    const struct rule_set *rule_set = high_scores_rule_set(game, table);
    if (!rule_set || rule_set->lowest_target == 0) {
        return 0;
    }
    // Each target is the same multiple of the one before, since scores grow that way with skill.
    double ratio = (double)rule_set->highest_target / rule_set->lowest_target;
    struct target ladder[TOP_TEN];
    int beaten = 0;
    for (int i = 0; i < TOP_TEN; i++) {
        int points = round_off(rule_set->lowest_target * pow(ratio, i / (TOP_TEN - 1.0)));
        points = i > 0 ? MAX(points, ladder[i - 1].points + 1) : points;
        ladder[i] = (struct target){points, titles[i], best > points};
        beaten += ladder[i].is_beaten;
    }
    int count = TOP_TEN - taken;
    for (int i = 0; i < count; i++) {
        targets[i] = ladder[MIN(beaten, taken) + count - 1 - i];
    }
    return count;
}

struct PACKED mark_params {
    bool is_beaten;
};

PAINTER(cabinet_target_sprite, struct mark_params) {
    uint32_t colour = params->is_beaten ? COLOUR_EDGE : COLOUR_PLAYER2;
    path_circle(cr, 0, 0, 14);
    paint_solid(cr, colour, 2, 0);
    path_circle(cr, 0, 0, 9.5);
    paint_fill(cr, params->is_beaten ? COLOUR_PANEL : COLOUR_TEXT, 1);
    path_circle(cr, 0, 0, 5);
    paint_fill(cr, colour, 1);
    if (params->is_beaten) {
        path_svg(cr, "M -9 0 L -2 8 L 12 -11");
        paint_stroke(cr, COLOUR_PLAYER1, 1, 5);
    }
}

void target_draw(const struct target *target, const struct canvas *canvas, struct rect row,
                 double points_end) {
    bool narrow = row.width < 500;
    double y = rect_centre(row).y - 1;
    struct sprite mark = cabinet_target_sprite(rect_around((struct vec){0}, 36, 36),
                                               (struct mark_params){target->is_beaten});
    sprite_draw(canvas, &mark, (struct vec){row.x + row.width * (narrow ? 0.06 : 0.075), y + 1});
    struct text_style style = {.size = narrow ? TEXT_SMALL : 28,
                               .colour = target->is_beaten ? COLOUR_MUTED : COLOUR_PLAYER2,
                               .align = ALIGN_LEFT,
                               .max_width = row.width * (narrow ? 0.19 : 0.17)};
    text_draw(canvas, target->is_beaten ? _("BEATEN") : _("TARGET"),
              (struct vec){row.x + row.width * 0.13, y}, style);
    style.colour = COLOUR_MUTED;
    style.align = ALIGN_RIGHT;
    style.max_width = row.width * 0.3;
    text_draw(canvas, _(target->title), (struct vec){row.x + row.width * 0.97, y}, style);
    style.size = narrow ? 26 : 32;
    style.colour = target->is_beaten ? COLOUR_MUTED : COLOUR_PLAYER1;
    style.max_width = row.width * (points_end - (narrow ? 0.35 : 0.32));
    text_draw_number(canvas, target->points, (struct vec){row.x + row.width * points_end, y},
                     style);
}
