#include "cabinet/widgets/control_guide.h"

#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"

enum {
    LINE_HEIGHT = 44,
    HINT_GAP = 22,
    LABEL_WIDTH = 40, // The room for "1P" or "2P", if both players are shown.
};

// Adds one player's lines below those that the guide has.
static void place_hints(struct control_guide *guide, int player, double left, double room) {
    double widths[CONTROL_COUNT];
    for (int i = 0; i < guide->count; i++) {
        widths[i] = hint_width(&guide->keys[player], guide->hints[i]);
    }
    for (int first = 0, end = 0; first < guide->count; first = end) {
        double width = widths[end++];
        while (end < guide->count && width + HINT_GAP + widths[end] <= room) {
            width += HINT_GAP + widths[end++];
        }
        struct vec at = {left + (room - width) / 2, guide->height + LINE_HEIGHT / 2.0};
        for (int i = first; i < end; i++) {
            guide->places[player][i] = at;
            at.x += widths[i] + HINT_GAP;
        }
        guide->height += LINE_HEIGHT;
    }
}

struct control_guide control_guide_measure(const struct rule_set *rule_set,
                                           const struct key_names keys[MAX_PLAYERS], int players,
                                           bool can_pause, double width) {
    struct control_guide guide = {.keys = keys, .players = players};
    for (const struct game_control *row = rule_set->controls;
         row->action && guide.count < CONTROL_COUNT - 1; row++) {
        guide.hints[guide.count++] = (struct hint){row->action, row->control};
    }
    if (can_pause) {
        guide.hints[guide.count++] = (struct hint){N_("Pause"), CONTROL_START};
    }
    double indent = players > 1 ? LABEL_WIDTH : 0;
    for (int player = 0; player < players; player++) {
        place_hints(&guide, player, indent, width - indent);
    }
    return guide;
}

void control_guide_draw(const struct control_guide *guide, const struct canvas *canvas,
                        struct vec top_left) {
    for (int player = 0; player < guide->players; player++) {
        const struct vec *places = guide->places[player];
        for (int i = 0; i < guide->count; i++) {
            hint_draw(canvas, &guide->keys[player], guide->hints[i], vec_add(top_left, places[i]));
        }
        if (guide->players > 1) {
            text_draw(canvas, player ? "2P" : "1P",
                      vec_add(top_left, (struct vec){LABEL_WIDTH / 2.0, places[0].y}),
                      (struct text_style){.size = TEXT_BODY, .colour = colour_of_player(player)});
        }
    }
}
