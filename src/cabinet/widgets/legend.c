#include "cabinet/widgets/legend.h"

#include "cabinet/widgets/hints.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"

enum {
    CONTROL_PITCH = 44,
    CONTROL_GAP = 22,
};

// Flows one player's controls into centred lines from the top of `box`, and returns their height.
// With no canvas it only measures.
static double flow_controls(const struct cabinet *cabinet, const struct canvas *canvas,
                            const struct game_options *options, int player, struct rect box) {
    struct hint hints[CONTROL_COUNT + 1] = {0};
    int count = 0;
    for (const struct game_control *row = game_rule_set(options)->controls; row->action; row++) {
        if (count < CONTROL_COUNT - 1) {
            hints[count++] = (struct hint){row->action, row->control};
        }
    }
    hints[count++] = (struct hint){N_("Pause"), CONTROL_START};
    double y = box.y;
    for (int first = 0, end = 0; first < count; first = end) {
        double width = hints_width(cabinet, player, hints[end++]);
        while (end < count &&
               width + CONTROL_GAP + hints_width(cabinet, player, hints[end]) <= box.width) {
            width += CONTROL_GAP + hints_width(cabinet, player, hints[end++]);
        }
        struct vec at = {box.x + (box.width - width) / 2, y + CONTROL_PITCH / 2.0};
        for (int i = first; canvas && i < end; i++) {
            hints_draw(cabinet, canvas, player, hints[i], at);
            at.x += hints_width(cabinet, player, hints[i]) + CONTROL_GAP;
        }
        y += CONTROL_PITCH;
    }
    return y - box.y;
}

double legend_draw(const struct cabinet *cabinet, const struct canvas *canvas,
                   const struct game_options *options, int people, struct rect box) {
    // Two people at one keyboard have different keys; two panels are alike.
    int shown = cabinet->layout == LAYOUT_DESKTOP ? people : 1;
    double indent = shown > 1 ? 40 : 0;
    struct rect lines = {box.x + indent, box.y + box.height, box.width - indent, 0};
    for (int player = shown - 1; player >= 0; player--) {
        lines.y -= flow_controls(cabinet, NULL, options, player, lines);
        flow_controls(cabinet, canvas, options, player, lines);
        if (canvas && shown > 1) {
            text_draw(canvas, player ? "2P" : "1P",
                      (struct vec){box.x + indent / 2, lines.y + CONTROL_PITCH / 2.0},
                      (struct text_style){.size = TEXT_BODY, .colour = colour_of_player(player)});
        }
    }
    return box.y + box.height - lines.y;
}
