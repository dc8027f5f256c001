#include "cabinet/service/lamps.h"

#include "base/language.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    WIDTH = 340,
    HEIGHT = 128,
};

static const struct lamp {
    const char *label;
    struct rect box;
} lamps[CONTROL_COUNT] = {
    {"↑", {42, 4, 38, 38}},   {"↓", {42, 80, 38, 38}},          {"←", {4, 42, 38, 38}},
    {"→", {80, 42, 38, 38}},  {"1", {128, 20, 38, 38}},         {"2", {172, 20, 38, 38}},
    {"3", {216, 20, 38, 38}}, {"4", {128, 66, 38, 38}},         {"5", {172, 66, 38, 38}},
    {"6", {216, 66, 38, 38}}, {N_("Start"), {264, 20, 74, 38}}, {N_("Coin"), {264, 66, 74, 38}},
};

static void draw_player(const struct canvas *canvas, struct vec corner, int player, unsigned held) {
    uint32_t colour = colour_of_player(player);
    canvas_push_offset(canvas, corner, 1);
    text_draw(canvas, player ? "2P" : "1P", (struct vec){60, 61},
              (struct text_style){.size = TEXT_SMALL, .colour = colour});
    for (int control = 0; control < CONTROL_COUNT; control++) {
        bool lit = held >> control & 1;
        widget_pill(canvas, lamps[control].box, lit ? colour : COLOUR_EDGE);
        text_draw(canvas, _(lamps[control].label),
                  vec_sub(rect_centre(lamps[control].box), (struct vec){1, 2}),
                  (struct text_style){
                      .size = TEXT_SMALL, .colour = lit ? COLOUR_INK : COLOUR_TEXT, .bare = true});
    }
    canvas_pop(canvas);
}

double lamps_draw(const struct canvas *canvas, struct rect box, const struct panel *panel,
                  unsigned seats) {
    int count = (int)((seats & 1) + (seats >> 1 & 1));
    int across = box.width >= 2 * WIDTH ? count : 1;
    int place = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (seats >> player & 1) {
            int line = place / across;
            struct vec corner = {box.x + box.width * (place % across + 0.5) / across - WIDTH / 2.0,
                                 box.y + line * HEIGHT};
            draw_player(canvas, corner, player, panel->players[player].held);
            place++;
        }
    }
    return across == 1 ? count * HEIGHT : HEIGHT;
}
