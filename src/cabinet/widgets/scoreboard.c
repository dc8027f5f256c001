#include "cabinet/widgets/scoreboard.h"

#include <glib.h>

#include "cabinet/high_scores.h"
#include "cabinet/show/medal_art.h"
#include "cabinet/show/targets.h"
#include "cabinet/widgets/palette.h"
#include "cabinet/widgets/sheet.h"
#include "cabinet/widgets/title_art.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"
#include "venue/ranking.h"

enum {
    HEADING_HEIGHT = 40,
    NAME_END_LENGTH = 4,
    MEDAL_TURN_TICKS = 3 * TICKS_PER_SECOND,
    HEADING_TURN_TICKS = 2 * TICKS_PER_SECOND,
};

struct rect scoreboard_row(double canvas_width, int rank) {
    struct rect inside = sheet_inside(canvas_width);
    double width = fmin(inside.width, 620);
    double pitch = (inside.height - HEADING_HEIGHT) / TOP_TEN;
    return (struct rect){inside.x + inside.width - width, inside.y + HEADING_HEIGHT + rank * pitch,
                         width, pitch};
}

// Returns true if the medals have taken the date's place, as they do by turns in a narrow row.
static bool draw_medals(const struct scoreboard *board, const struct canvas *canvas,
                        struct rect row, const struct score *score) {
    const struct medal *list = high_scores_medals(board->game, board->table);
    bool narrow = row.width < 500;
    if (!list || !score->medals || (narrow && score->date && board->age / MEDAL_TURN_TICKS % 2)) {
        return false;
    }
    medal_art_draw_row(canvas, list, score->medals,
                       (struct rect){row.x + row.width * (narrow ? 0.65 : 0.52),
                                     row.y + (row.height - 36) / 2,
                                     row.width * (narrow ? 0.34 : 0.235), 36});
    return narrow;
}

// The points end at this share of a row's width. A wide row leaves room after them for medals.
static double points_end(const struct scoreboard *board, struct rect row) {
    return row.width >= 500 && high_scores_medals(board->game, board->table) ? 0.51 : 0.63;
}

static uint32_t colour_of_rank(int rank) {
    static const uint32_t medals[] = {COLOUR_YELLOW, SCOREBOARD_SILVER, SCOREBOARD_BRONZE};
    return rank < COUNT_OF(medals) ? medals[rank] : COLOUR_MUTED;
}

static void draw_row(const struct scoreboard *board, const struct canvas *canvas, struct rect row,
                     int rank) {
    const struct score *score = board->scores[rank];
    bool selected = rank == board->selected;
    bool narrow = row.width < 500;
    double y = rect_centre(row).y - 1;
    uint32_t colour = !score ? COLOUR_EDGE : colour_of_rank(rank);
    struct text_style style = {.size = narrow ? 28 : 36,
                               .colour = selected ? COLOUR_INK : colour,
                               .align = ALIGN_RIGHT,
                               .bare = selected};
    text_draw_number(canvas, rank + 1, (struct vec){row.x + row.width * 0.095, y}, style);
    style.colour = selected ? COLOUR_INK : score ? COLOUR_TEXT : COLOUR_EDGE;
    bool leaves_room = !narrow && high_scores_medals(board->game, board->table);
    style.max_width = row.width * (leaves_room ? 0.22 : 0.32);
    text_draw_number(canvas, score ? score->points : 0,
                     (struct vec){row.x + row.width * points_end(board, row), y}, style);
    style.align = ALIGN_LEFT;
    style.max_width = row.width * (leaves_room ? 0.15 : 0.18);
    text_draw(canvas, score ? score->name : "---", (struct vec){row.x + row.width * 0.13, y},
              style);
    if (score && !draw_medals(board, canvas, row, score) && score->date) {
        text_draw(canvas, score->date, (struct vec){row.x + row.width * 0.97, y},
                  (struct text_style){.size = narrow || leaves_room ? TEXT_SMALL : 28,
                                      .colour = selected ? COLOUR_INK : COLOUR_MUTED,
                                      .align = ALIGN_RIGHT,
                                      .max_width = leaves_room ? row.width * 0.205 : 0,
                                      .bare = selected});
    }
}

// Cabinets' names often differ only at the end, as "Red Lion 1" and "Red Lion 2" do, so a long one
// loses its middle.
static char *shorten_name(const char *name, double width) {
    char *shown = g_strdup(name);
    long length = g_utf8_strlen(name, -1);
    for (long kept = length - 1; kept > 0 && text_width(shown, TEXT_SMALL) > width; kept--) {
        g_autofree char *start = g_utf8_substring(name, 0, kept - MIN(kept / 2, NAME_END_LENGTH));
        g_free(shown);
        shown = g_strconcat(g_strchomp(start), "…",
                            g_utf8_offset_to_pointer(name, length - MIN(kept / 2, NAME_END_LENGTH)),
                            NULL);
    }
    return shown;
}

// The cabinet's name takes the place of the medals and the date. `entry` is NULL for an empty
// place.
static void draw_venue_row(const struct scoreboard *board, const struct canvas *canvas,
                           struct rect row, int rank, const struct venue_score *entry) {
    bool narrow = row.width < 500;
    double y = rect_centre(row).y - 1;
    struct text_style style = {.size = narrow ? 28 : 36,
                               .colour = entry ? colour_of_rank(rank) : COLOUR_EDGE,
                               .align = ALIGN_RIGHT};
    text_draw_number(canvas, rank + 1, (struct vec){row.x + row.width * 0.095, y}, style);
    style.colour = entry ? COLOUR_TEXT : COLOUR_EDGE;
    double points_right = narrow ? 0.55 : 0.51;
    style.max_width = row.width * (points_right - 0.29);
    text_draw_number(canvas, entry ? entry->score.points : 0,
                     (struct vec){row.x + row.width * points_right, y}, style);
    style.align = ALIGN_LEFT;
    style.max_width = row.width * 0.15;
    text_draw(canvas, entry ? entry->score.name : "---", (struct vec){row.x + row.width * 0.13, y},
              style);
    if (entry) {
        double left = points_right + 0.04;
        g_autofree char *name = shorten_name(entry->cabinet, row.width * (0.985 - left));
        text_draw(canvas, name, (struct vec){row.x + row.width * left, y},
                  (struct text_style){.size = TEXT_SMALL,
                                      .colour = entry->is_own ? board->game->colour : COLOUR_MUTED,
                                      .align = ALIGN_LEFT});
    }
}

PLAIN_PAINTER(cabinet_table_arrow_sprite) {
    path_svg(cr, "M -8 -11 L 9 0 L -8 11 Z");
    paint_solid(cr, COLOUR_YELLOW, 2, 3);
}

static void draw_arrows(const struct canvas *canvas, struct vec middle, double reach, int age) {
    struct sprite arrow = cabinet_table_arrow_sprite(rect_around((struct vec){0}, 30, 34));
    reach += 2 * ease_wave(age, 50);
    sprite_draw_altered(canvas, &arrow, (struct vec){middle.x - reach, middle.y}, true, 0);
    sprite_draw(canvas, &arrow, (struct vec){middle.x + reach, middle.y});
}

// Returns the line that names the table. The caller frees it.
static char *heading_of(const struct scoreboard *board, double room) {
    const char *title = _(board->game->title);
    g_autofree char *label = high_scores_label(board->table);
    // Only deluxe has a daily challenge, and an upright screen has no room to say both.
    if (high_scores_day_of(board->table)) {
        return g_strdup_printf("%s · %s", title, label);
    }
    g_autofree char *house_rules = high_scores_house_rules(board->table);
    if (!house_rules) {
        return g_strdup_printf("%s · %s · %s", title, _(board->table.rules), label);
    }
    g_autofree char *whole = g_strdup_printf("%s · %s · %s", title, label, house_rules);
    if (text_width(whole, TEXT_SMALL) <= room) {
        return g_steal_pointer(&whole);
    }
    // Where the whole does not fit, its halves take turns.
    return board->age / HEADING_TURN_TICKS % 2 ? g_steal_pointer(&house_rules)
                                               : g_strdup_printf("%s · %s", title, label);
}

void scoreboard_draw(const struct scoreboard *board, const struct canvas *canvas) {
    const struct game *game = board->game;
    game->art->draw_backdrop(canvas);
    struct rect inside =
        sheet_draw(canvas, board->venue_top_tens ? _("VENUE TOP TEN") : _("TOP TEN"), game->colour);
    struct vec at = {canvas->width / 2, inside.y + HEADING_HEIGHT / 2.0 - 2};
    double room = inside.width - (board->has_others ? 56 : 0);
    g_autofree char *heading = heading_of(board, room);
    text_draw(canvas, heading, at,
              (struct text_style){.size = 26, .colour = game->colour, .max_width = room});
    if (board->has_others) {
        draw_arrows(canvas, at, fmin(text_width(heading, 26), room) / 2 + 18, board->age);
    }
    double beside = scoreboard_row(canvas->width, 0).x - inside.x;
    if (beside > 100) {
        title_art_draw_hero(
            canvas, game,
            (struct vec){inside.x + beside / 2 - 8, 380 + 5 * ease_wave(board->age, 140)},
            beside / HERO_WIDTH);
    }
    int taken = 0;
    while (taken < TOP_TEN && board->scores[taken]) {
        taken++;
    }
    struct target targets[TOP_TEN];
    bool has_targets =
        targets_list(game, board->table, taken, taken ? board->scores[0]->points : 0, targets) > 0;
    int venue_count = 0;
    const struct venue_score *venue =
        top_tens_find(board->venue_top_tens, board->table, &venue_count);
    for (int rank = 0; rank < TOP_TEN && board->age >= 2 * rank - 4; rank++) {
        struct rect row = scoreboard_row(canvas->width, rank);
        if (rank == board->selected) {
            widget_pill(canvas, rect_inset(row, 2), COLOUR_YELLOW);
        } else if (rank % 2 == 0) {
            canvas_fill(canvas, row, COLOUR_EDGE, 0.18);
        }
        if (board->venue_top_tens) {
            draw_venue_row(board, canvas, row, rank, rank < venue_count ? &venue[rank] : NULL);
            continue;
        }
        if (rank < taken || !has_targets) {
            draw_row(board, canvas, row, rank);
            continue;
        }
        if (rank == taken && taken > 0) {
            canvas_fill(canvas, (struct rect){row.x, row.y - 1, row.width, 3}, COLOUR_PLAYER2, 0.8);
        }
        target_draw(&targets[rank - taken], canvas, row, points_end(board, row));
    }
}
