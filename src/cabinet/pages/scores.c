// A game's top tens. Any entry can be watched.
#include "cabinet/ranking.h"
#include "cabinet/widgets/hints.h"
#include "cabinet/widgets/scoreboard.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"

enum {
    IDLE_LIMIT = 20 * TICKS_PER_SECOND,
    BACK = TOP_TEN, // the place of the cursor when it is on no score
};

struct memory {
    struct score_table table;
    int cursor;
};

static void open_scores(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    const struct score *marked = store_find_score(cabinet->store, cabinet->marked_score);
    *memory = (struct memory){marked ? marked->table : ranking_table(page_options(cabinet)), BACK};
}

// To the game's next table that has scores, or the one before.
static void turn_table(const struct cabinet *cabinet, struct memory *memory, int step) {
    const GPtrArray *scores = store_scores(cabinet->store);
    int count = (int)scores->len;
    int from = 0;
    while (from < count &&
           !score_table_equal(((const struct score *)scores->pdata[from])->table, memory->table)) {
        from++;
    }
    for (int i = 1; i <= count; i++) {
        const struct score *score = scores->pdata[(from + count + i * step) % count];
        if (ranking_is_current(games[cabinet->chosen], score->table) &&
            !score_table_equal(score->table, memory->table)) {
            *memory = (struct memory){score->table, BACK};
            return;
        }
    }
}

static void step_scores(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    const struct nav *nav = &cabinet->nav;
    if (nav_step(nav)) {
        page_sound(cabinet, "cabinet/move");
    }
    if (nav->pressed & (HELD_LEFT | HELD_RIGHT)) {
        turn_table(cabinet, memory, nav->pressed & HELD_LEFT ? -1 : 1);
    }
    const struct score *top[TOP_TEN];
    int count = store_top_ten(cabinet->store, memory->table, top);
    int step = !!(nav->pressed & HELD_DOWN) - !!(nav->pressed & HELD_UP);
    int place = nav->tapped ? count : (MIN(memory->cursor, count) + step + count + 1) % (count + 1);
    for (int rank = 0; nav->tapped && rank < count; rank++) {
        place = rect_contains(scoreboard_row(cabinet->width, rank), nav->tap) ? rank : place;
    }
    memory->cursor = place < count ? place : BACK;

    bool chose = nav_confirms(nav) || nav->tapped;
    if (chose && place < count) {
        cabinet->marked_score = top[place]->id;
        page_sound(cabinet, "cabinet/choose");
        page_open(cabinet, &replay_page);
    } else if (chose || nav_goes_back(nav) ||
               MIN(cabinet->idle_ticks, cabinet->page_age) > IDLE_LIMIT) {
        cabinet->marked_score = 0;
        page_sound(cabinet, "cabinet/back");
        page_open(cabinet, cabinet->visit.show ? &over_page : &title_page);
    }
}

static void draw_scores(const struct cabinet *cabinet, const struct canvas *canvas) {
    const struct memory *memory = cabinet->memory;
    const struct score *top[TOP_TEN];
    int count = store_top_ten(cabinet->store, memory->table, top);
    scoreboard_draw(cabinet, canvas, memory->table, memory->cursor, cabinet->page_age);
    for (int rank = 0; rank < count; rank++) {
        if (top[rank]->id == cabinet->marked_score && rank != memory->cursor) {
            canvas_fill(canvas, scoreboard_row(canvas->width, rank), COLOUR_PLAYER1,
                        0.2 + 0.12 * sin(cabinet->page_age / 8.0));
        }
    }
    bool on_a_score = memory->cursor != BACK;
    hints_draw_footer(cabinet, canvas,
                      (struct hint[]){{on_a_score ? N_("Watch") : N_("OK"), CONTROL_BUTTON1},
                                      {N_("Pick a replay"), CONTROL_UP},
                                      {N_("Back"), CONTROL_BUTTON2},
                                      {0}},
                      false);
    if (store_is_saving(cabinet->store)) {
        text_draw(canvas, _("Saving…"), (struct vec){canvas->width / 2, FOOTER_TOP - 14},
                  (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_WARNING});
    }
}

const struct page scores_page = {"scores",
                                 "scores",
                                 true,
                                 sizeof(struct memory),
                                 .open = open_scores,
                                 .step = step_scores,
                                 .draw = draw_scores};
