// Attract mode runs while nobody is there. Each game in turn tells its story and plays itself, and
// then shows how to play and its top ten. A banner below all this keeps the price in view.
#include "cabinet/demo.h"
#include "cabinet/game_selection.h"
#include "cabinet/high_scores.h"
#include "cabinet/page.h"
#include "cabinet/play/daily.h"
#include "cabinet/playthrough.h"
#include "cabinet/show/banner.h"
#include "cabinet/widgets/how_to_play.h"
#include "cabinet/widgets/scoreboard.h"
#include "venue/ranking.h"

// These count from the end of a game's story. Five games all have their turn within five minutes.
enum {
    PLAY_ENDS = 30 * TICKS_PER_SECOND,
    HELP_ENDS = PLAY_ENDS + 9 * TICKS_PER_SECOND,
    OTHER_SCORES_START = HELP_ENDS + 4 * TICKS_PER_SECOND,
    SCORES_END = HELP_ENDS + 8 * TICKS_PER_SECOND,
    // The venue's table and its daily challenge follow, for this long each, if they have scores.
    VENUE_TABLE_TICKS = 5 * TICKS_PER_SECOND,
};

enum {
    // Behind the story, the demo plays this many ticks in each, which is three minutes in all.
    SKIP_SPEED = 24,
    PREFETCH_TICKS = TICKS_PER_SECOND / 2,
    FADE_TICKS = 12,
    // A benchmark waits for its demo to get to its start, for this much play at most.
    LONGEST_SKIP = 60 * 60 * TICKS_PER_SECOND,
};

struct attract {
    const struct store *store;
    const struct host *host;
    GArray *const *venue_top_tens;
    struct game_selection *selection;
    struct demo_setup *demos;
    struct demo *demo;
    int story_ticks; // This is 0 if there is no story.
};

static enum demo_start pick_start(const struct attract *attract) {
    if (attract->demos->endless) {
        return attract->demos->endless_start;
    }
    // Only a story gives the time to play as far as a boss.
    return attract->story_ticks && rng_chance(attract->demos->rng, 0.6) ? DEMO_FROM_LATE_BOSS
                                                                        : DEMO_FROM_LATE_STAGE;
}

static struct transition open_attract(void *memory, const struct page_setup *setup) {
    bool with_sound = setup->collection->settings->cabinet.attract_sound;
    const struct game_options *options = game_selection_options(setup->selection);
    const struct game *game = options->game;
    bool has_story =
        game->art->draw_story && game_rule_set(options)->progress && !setup->demos->endless;
    playthrough_end(setup->playthrough);
    if (!with_sound) {
        mixer_play_tune(setup->mixer, NULL);
    } else if (has_story) {
        mixer_play_tune(setup->mixer, game->title_tune);
        page_call_title(setup->mixer, options);
    }
    struct attract *attract = memory;
    *attract = (struct attract){.store = setup->store,
                                .host = setup->host,
                                .venue_top_tens = setup->venue_top_tens,
                                .selection = setup->selection,
                                .demos = setup->demos,
                                .story_ticks = has_story ? STORY_TICKS : 0};
    attract->demo = demo_create(setup->demos, game, with_sound ? DEMO_WITH_SOUND : DEMO_SILENT,
                                pick_start(attract));
    if (setup->demos->endless) {
        demo_skip_ahead(attract->demo, LONGEST_SKIP);
    }
    return STAY_ON_PAGE;
}

static void close_attract(void *memory) {
    struct attract *attract = memory;
    demo_destroy(attract->demo);
}

static bool is_playing(const struct attract *attract, int age) {
    return attract->demos->endless || age < PLAY_ENDS;
}

// Returns true if one of the venue's tables has its turn at this age, and sets `*table` to it.
static bool find_venue_table(const struct attract *attract, int age, struct score_table *table) {
    const struct game_options *options = game_selection_options(attract->selection);
    struct score_table tables[2] = {high_scores_table_of_options(options)};
    int count = 1 + daily_table_of_today(options, attract->host, attract->store, &tables[1]);
    int turn = (age - SCORES_END) / VENUE_TABLE_TICKS;
    for (int i = 0; i < count && age >= SCORES_END; i++) {
        if (top_tens_find(*attract->venue_top_tens, tables[i], &(int){0}) && turn-- == 0) {
            *table = tables[i];
            return true;
        }
    }
    return false;
}

static struct transition step_attract(void *memory, const struct page_context *context) {
    struct attract *attract = memory;
    if (context->input->nav.pressed || context->input->nav.tapped) {
        attract->demos->endless = false;
        page_play_sound(context->mixer, "cabinet/choose");
        return REPLACE_PAGE(PAGE_MENU);
    }
    int age = context->age - attract->story_ticks;
    if (age < 0) {
        demo_skip_ahead(attract->demo, SKIP_SPEED);
    } else if (is_playing(attract, age)) {
        attract->demo->view->join_prompt = credits_join_prompt(context->credits);
        attract->demo->view->join_price = credits_join_price(context->credits);
        demo_step(attract->demo);
    } else if (age >= SCORES_END && !find_venue_table(attract, age, &(struct score_table){0})) {
        attract->selection->index = game_selection_neighbour(attract->selection, 1);
        return REPLACE_PAGE(PAGE_ATTRACT);
    }
    return STAY_ON_PAGE;
}

// Today's challenge takes the second half of the time once someone has played it. Until then
// another table does, such as one of an earlier release's rules.
static void draw_top_ten(const struct attract *attract, const struct canvas *canvas, int age) {
    const struct game_options *options = game_selection_options(attract->selection);
    struct scoreboard board = {options->game, high_scores_table_of_options(options), .selected = -1,
                               .age = age - HELP_ENDS};
    if (find_venue_table(attract, age, &board.table)) {
        board.venue_top_tens = *attract->venue_top_tens;
        board.age = (age - SCORES_END) % VENUE_TABLE_TICKS;
    } else if (age >= OTHER_SCORES_START) {
        struct score_table today;
        bool is_played = daily_table_of_today(options, attract->host, attract->store, &today) &&
                         high_scores_best(attract->store, today) > 0;
        board.table =
            is_played ? today : high_scores_next_table(attract->store, board.game, board.table, 1);
    }
    store_top_ten(attract->store, board.table, board.scores);
    scoreboard_draw(&board, canvas);
}

// `age` counts up to 0.
static void draw_story(const struct attract *attract, const struct canvas *canvas, int age) {
    attract->demo->game->art->draw_story(canvas, STORY_TICKS + age);
    if (age > -PREFETCH_TICKS) {
        struct canvas unseen = canvas_prefetch(canvas);
        match_view_draw(attract->demo->view, &unseen);
    }
}

// The story and the game are shrunk to fit above the banner, so that it covers none of them.
static void draw_scene(const struct attract *attract, const struct canvas *canvas, int age) {
    struct canvas above = page_push_above(canvas, BANNER_TOP);
    if (age < 0) {
        draw_story(attract, &above, age);
    } else {
        match_view_draw(attract->demo->view, &above);
    }
    if (attract->story_ticks && ABS(age) < FADE_TICKS) {
        page_darken(&above, 1 - (double)ABS(age) / FADE_TICKS);
    }
    canvas_pop(canvas);
}

static void draw_attract(const void *memory, const struct page_context *context,
                         const struct canvas *canvas) {
    const struct attract *attract = memory;
    int age = context->age - attract->story_ticks;
    if (attract->demos->endless) {
        match_view_draw(attract->demo->view, canvas);
        return;
    }
    if (age < PLAY_ENDS) {
        draw_scene(attract, canvas, age);
    } else if (age < HELP_ENDS) {
        struct how_to_play help = {game_selection_options(attract->selection), context->keys,
                                   .players = 1, .age = age - PLAY_ENDS,
                                   .time_left =
                                       (double)(HELP_ENDS - age) / (HELP_ENDS - PLAY_ENDS)};
        how_to_play_draw(&help, canvas);
    } else {
        draw_top_ten(attract, canvas, age);
    }
    banner_draw(&(struct banner){attract->demos->collection, context->credits, attract->demo->game,
                                 context->age},
                canvas);
}

static struct page_status attract_status(const void *memory) {
    const struct attract *attract = memory;
    return (struct page_status){.may_dim = !attract->demos->endless};
}

const struct page attract_page = {
    .screen = "attract",
    .name = "attract",
    .fades_in = true,
    .hold_opens_wizard = true,
    .memory_size = sizeof(struct attract),
    .open = open_attract,
    .close = close_attract,
    .step = step_attract,
    .draw = draw_attract,
    .status = attract_status,
};
