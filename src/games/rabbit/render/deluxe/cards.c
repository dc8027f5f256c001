#include "games/rabbit/render/deluxe/cards.h"

#include "base/language.h"
#include "games/rabbit/render/deluxe/art/tokens.h"
#include "games/rabbit/render/deluxe/palette.h"
#include "games/rabbit/rules/deluxe/scoring.h"

struct boss_card rabbit_boss_card(const struct rabbit_round *round) {
    if (round->costume == COSTUME_GENERAL) {
        return (struct boss_card){round->title, N_("Star of the opera"), "rabbit/general",
                                  TIGER_FUR};
    }
    return (struct boss_card){round->title, N_("He will not give up his year"), "rabbit/emperor",
                              PAPER_GOLD};
}

static void draw_tally_icon(const struct canvas *canvas, int item, struct vec at) {
    struct sprite icon = rabbit_tally_icon((enum tally_item)item);
    sprite_draw(canvas, &icon, at);
}

struct tally rabbit_tally(const struct scene *scene) {
    static const char *const labels[TALLY_ITEMS] = {
        N_("Close dodges"),  N_("Hits on the tiger"), N_("Best chain"),
        N_("Seconds left"),  N_("Not a scratch"),     N_("Gold coins"),
        N_("Red envelopes"), N_("Gold ingots"),       N_("Caught them all"),
    };
    const struct rabbit_deluxe_state *state = scene->state;
    struct tally tally = {
        .colour = RABBIT_COLOUR, .players = state->players, .draw_icon = draw_tally_icon};
    for (enum tally_item item = 0; item < TALLY_ITEMS; item++) {
        struct tally_row row = {.label = labels[item], .icon = (int)item};
        bool shown = false;
        for (int player = 0; player < state->players; player++) {
            struct tally_entry entry = rabbit_tally_entry(state, scene->content, player, item);
            shown |= entry.shown;
            row.counts[player] = entry.count;
            row.points[player] = entry.points;
        }
        if (shown) {
            tally.rows[tally.row_count++] = row;
        }
    }
    if (rabbit_round(state, scene->content)->kind == ROUND_BONUS) {
        const int *all_caught = tally.rows[tally.row_count - 1].points;
        bool perfect = all_caught[0] || all_caught[1];
        tally.title = perfect ? _("PERFECT!") : _("GOOD FORTUNE!");
        tally.call = perfect ? "cabinet/perfect" : "rabbit/good_fortune";
    }
    return tally;
}
