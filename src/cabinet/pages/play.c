// The match itself.
#include "cabinet/ranking.h"
#include "cabinet/widgets/hints.h"
#include "gfx/sprite/paint.h"

enum {
    ABANDONED_TICKS = 60 * TICKS_PER_SECOND,
    PAID_PRACTICE_TICKS = 2 * 60 * TICKS_PER_SECOND,
    // Play time is written down this often, and at the end.
    BOOKING_TICKS = 30 * TICKS_PER_SECOND,
};

static void book(struct cabinet *cabinet, const char *what, int amount) {
    g_autofree char *key = g_strjoin(".", what, games[cabinet->chosen]->id, NULL);
    store_add_count(cabinet->store, key, amount);
}

void page_begin_match(struct cabinet *cabinet, const struct game_options *options) {
    struct visit *visit = &cabinet->visit;
    int due = visit->mode->people - visit->prepaid;
    if (!page_can_pay(cabinet, due)) {
        return;
    }
    credits_spend(&cabinet->credits, due);
    visit->prepaid = 0;
    book(cabinet, "plays", 1);
    const struct game *game = games[cabinet->chosen];
    struct match_setup setup = {
        .options = options,
        .library = collection_library(cabinet->setup.collection, game),
        .players = visit->mode->people + visit->mode->against_computer,
        .seed = rng_next(&cabinet->rng),
        .computer = {false, visit->mode->against_computer},
        .skill = SKILL_GOOD,
    };
    struct match *match = match_create_or_default(&setup);
    show_destroy(visit->show);
    visit->show = page_make_show(cabinet, match, false, false);
    visit->replay = replay_create(match);

    cabinet->idle_ticks = 0;
    page_open(cabinet, match->rule_set->counts_itself_in ? &play_page : &countdown_page);
}

static void open_play(struct cabinet *cabinet) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        cabinet->visit.stale[player] = cabinet->navs[player].pressed & ~HELD_DIRECTIONS;
    }
}

static void book_time(struct cabinet *cabinet) {
    int *ticks = &cabinet->visit.unbooked_ticks;
    book(cabinet, "seconds", *ticks / TICKS_PER_SECOND);
    *ticks %= TICKS_PER_SECOND;
}

static void accept_challenge(struct cabinet *cabinet) {
    if (page_can_pay(cabinet, 1)) {
        book_time(cabinet);
        ranking_enter(cabinet->store, &cabinet->visit, &cabinet->setup.host);
        page_begin_visit(cabinet, rule_set_mode_for_two(game_rule_set(cabinet->visit.options)));
        cabinet->visit.prepaid = 1;
    }
}

// Or a negative number, where there is no limit.
static int practice_ticks_left(const struct cabinet *cabinet) {
    bool timed = cabinet->visit.mode->practice && !credits_are_free(&cabinet->credits);
    return timed ? MAX(PAID_PRACTICE_TICKS - cabinet->visit.show->match->progress.tick, 0) : -1;
}

static void step_play(struct cabinet *cabinet) {
    struct visit *visit = &cabinet->visit;
    struct show *show = visit->show;
    bool over = match_status(show->match).over;
    if (visit->mode->open_to_challenge && !over &&
        cabinet->navs[!visit->side].pressed & HELD_START) {
        accept_challenge(cabinet);
        return;
    }
    bool pressed_start = cabinet->nav.pressed & HELD_START;
    if (pressed_start && !over) {
        page_open(cabinet, &pause_page);
        return;
    }
    int turn = show->match->progress.turn;
    struct controls controls[MAX_PLAYERS];
    visit_route_controls(visit, &cabinet->panel, cabinet->width, controls);
    show_step(show, controls);
    replay_record(visit->replay, show->played);
    if (++visit->unbooked_ticks >= BOOKING_TICKS) {
        book_time(cabinet);
    }
    if (show->match->progress.turn != turn) {
        page_open(cabinet, &countdown_page);
    } else if (match_finished(show->match) || pressed_start || practice_ticks_left(cabinet) == 0) {
        ranking_enter(cabinet->store, visit, &cabinet->setup.host);
        cabinet->marked_score = 0;
        page_open(cabinet, &name_page);
    } else if (cabinet->idle_ticks > ABANDONED_TICKS && !over) {
        page_open(cabinet, &attract_page);
    }
}

static void draw_play(const struct cabinet *cabinet, const struct canvas *canvas) {
    page_draw_match(cabinet, canvas, 0);
    int seconds = (practice_ticks_left(cabinet) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (cabinet->credits.refused_ticks > 0) {
        hints_draw_tag(canvas, _("INSERT COIN"), COLOUR_PLAYER2);
    } else if (seconds > 0) {
        g_autofree char *left = g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
        hints_draw_tag(canvas, left, COLOUR_YELLOW);
    }
}

const struct page play_page = {
    "game",           "play", false, .open = open_play, .close = book_time, .step = step_play,
    .draw = draw_play};
