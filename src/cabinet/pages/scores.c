// This page shows a game's top tens, and lets people pick a score to watch. Its medals have a
// sheet too, and so have the venue's top tens.
#include "cabinet/game_selection.h"
#include "cabinet/high_scores.h"
#include "cabinet/page.h"
#include "cabinet/play/panels.h"
#include "cabinet/show/medal_art.h"
#include "cabinet/venue/score_sheets.h"
#include "cabinet/widgets/scoreboard.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "venue/ranking.h"

enum {
    IDLE_LIMIT = 20 * TICKS_PER_SECOND,
    NO_SCORE = TOP_TEN, // This is the cursor's place when it is on no score.
};

struct scores {
    const struct store *store;
    const struct playthrough *playthrough;
    GArray *const *venue_top_tens;
    const struct game *game;
    bool follows_match, is_venue;
    struct score_table table, first_table;
    const struct medal *medals; // This is NULL if the game has none.
    int medals_age;             // This is 0 unless the sheet of medals is shown.
    int place; // The sheets that have been turned to the right, or below 0 to the left.
    int cursor;
    int highlighted; // The id of the score that was last named or watched, or 0.
};

static struct transition open_scores(void *memory, const struct page_setup *setup) {
    const struct game_options *options = game_selection_options(setup->selection);
    int new_score = setup->args.scores.new_score;
    const struct score *score = store_find_score(setup->store, new_score);
    struct scores *scores = memory;
    *scores = (struct scores){
        .store = setup->store,
        .playthrough = setup->playthrough,
        .venue_top_tens = setup->venue_top_tens,
        .game = options->game,
        .follows_match = new_score != 0,
        .table = score ? score->table : high_scores_table_of_options(options),
        .cursor = NO_SCORE,
        .highlighted = new_score,
        .medals = game_rule_set(options)->medals,
    };
    scores->first_table = scores->table;
    return STAY_ON_PAGE;
}

static struct transition resume_scores(void *memory, enum page_id popped) {
    struct scores *scores = memory;
    scores->cursor = NO_SCORE;
    return popped == PAGE_REPLAY || popped == PAGE_PIN ? STAY_ON_PAGE : POP_PAGE;
}

static GArray *list_sheets(const struct scores *scores) {
    return score_sheets_list(scores->store, *scores->venue_top_tens, scores->game,
                             scores->first_table, scores->place < 0 ? -1 : 1);
}

// Either direction leads through the other tables, then to the medals, and then back to the first.
static void turn_sheet(struct scores *scores, int step) {
    scores->place += step;
    g_autoptr(GArray) sheets = list_sheets(scores);
    guint index = ABS(scores->place);
    struct score_sheet sheet =
        g_array_index(sheets, struct score_sheet, index < sheets->len ? index : 0);
    scores->table = sheet.table;
    scores->is_venue = sheet.is_venue;
    scores->medals_age = scores->medals && index == sheets->len;
    if (index >= sheets->len && !scores->medals_age) {
        scores->place = 0;
    }
    scores->cursor = NO_SCORE;
}

// Returns how many scores can be picked. The cabinet keeps no replays of the venue's.
static int own_top_ten(const struct scores *scores, const struct score *top[TOP_TEN]) {
    return scores->medals_age || scores->is_venue
               ? 0
               : store_top_ten(scores->store, scores->table, top);
}

// The cursor goes round the table's `count` scores and one more place, which is on none of them.
static void move_cursor(struct scores *scores, const struct nav *nav, double width, int count) {
    int step = presses_down(nav->pressed);
    int place = nav->tapped ? count : (MIN(scores->cursor, count) + step + count + 1) % (count + 1);
    for (int rank = 0; nav->tapped && rank < count; rank++) {
        place = rect_contains(scoreboard_row(width, rank), nav->tap) ? rank : place;
    }
    scores->cursor = place < count ? place : NO_SCORE;
}

static struct transition step_scores(void *memory, const struct page_context *context) {
    struct scores *scores = memory;
    // The game is not over while it can be continued.
    struct nav presses = scores->playthrough->continue_options
                             ? panels_nav(scores->playthrough, context->input)
                             : context->input->nav;
    const struct nav *nav = &presses;
    if (nav_step(nav)) {
        page_play_sound(context->mixer, "cabinet/move");
    }
    scores->medals_age += scores->medals_age > 0;
    if (nav->pressed & (HELD_LEFT | HELD_RIGHT)) {
        turn_sheet(scores, nav->pressed & HELD_LEFT ? -1 : 1);
    }
    const struct score *top[TOP_TEN];
    move_cursor(scores, nav, context->input->canvas_width, own_top_ten(scores, top));

    bool chose = nav_confirms(nav) || nav->tapped;
    if (chose && scores->cursor != NO_SCORE) {
        scores->highlighted = top[scores->cursor]->id;
        page_play_sound(context->mixer, "cabinet/choose");
        return PUSH_PAGE(PAGE_REPLAY, .replay = {scores->highlighted});
    }
    if (chose || nav_goes_back(nav) || page_idle_ticks(context) > IDLE_LIMIT) {
        page_play_sound(context->mixer, "cabinet/back");
        return scores->follows_match ? REPLACE_PAGE(PAGE_GAME_OVER, .game_over = {.silent = true})
                                     : REPLACE_PAGE(PAGE_TITLE);
    }
    return STAY_ON_PAGE;
}

static void draw_footer(const struct scores *scores, const struct page_context *context,
                        const struct canvas *canvas) {
    struct hint hints[] = {{scores->cursor != NO_SCORE ? N_("Watch") : N_("OK"), CONTROL_BUTTON1},
                           {N_("Pick a replay"), CONTROL_UP},
                           {N_("Back"), CONTROL_BUTTON2},
                           {scores->medals ? N_("Medals") : NULL, CONTROL_LEFT},
                           {0}};
    if (scores->is_venue) {
        hints[1] = (struct hint){N_("High scores"), CONTROL_RIGHT};
        hints[3].action = NULL;
    } else if (top_tens_find(*scores->venue_top_tens, scores->table, &(int){0})) {
        hints[3] = (struct hint){N_("Venue"), CONTROL_RIGHT};
    }
    page_draw_footer(context, canvas, hints);
}

static void draw_scores(const void *memory, const struct page_context *context,
                        const struct canvas *canvas) {
    const struct scores *scores = memory;
    if (scores->medals_age) {
        medal_art_draw_guide(canvas, scores->game, scores->medals, scores->medals_age);
        page_draw_footer(
            context, canvas,
            (struct hint[]){{N_("OK"), CONTROL_BUTTON1}, {N_("High scores"), CONTROL_RIGHT}, {0}});
        return;
    }
    g_autoptr(GArray) sheets = list_sheets(scores);
    struct scoreboard board = {scores->game,
                               scores->table,
                               .selected = scores->cursor,
                               .age = context->age,
                               .has_others = sheets->len > 1 || scores->medals,
                               .venue_top_tens = scores->is_venue ? *scores->venue_top_tens : NULL};
    int count = own_top_ten(scores, board.scores);
    scoreboard_draw(&board, canvas);
    for (int rank = 0; rank < count; rank++) {
        if (board.scores[rank]->id == scores->highlighted && rank != scores->cursor) {
            canvas_fill(canvas, scoreboard_row(canvas->width, rank), COLOUR_PLAYER1,
                        0.2 + 0.12 * sin(context->age / 8.0));
        }
    }
    draw_footer(scores, context, canvas);
    if (store_is_saving(scores->store)) {
        text_draw(canvas, _("Saving…"), (struct vec){canvas->width / 2, FOOTER_TOP - 14},
                  (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_WARNING});
    }
}

const struct page scores_page = {
    .screen = "scores",
    .name = "scores",
    .fades_in = true,
    .memory_size = sizeof(struct scores),
    .open = open_scores,
    .resume = resume_scores,
    .step = step_scores,
    .draw = draw_scores,
};
