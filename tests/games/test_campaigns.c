// The best bot plays each game with stages to its ending, and this watches all that a player would
// see and hear on the way: every stage, boss and tally, in each shape and language.
#include "engine/match_view.h"
#include "engine/medal.h"
#include "gfx/frame.h"
#include "gfx/ui/text.h"
#include "support/legibility.h"
#include "support/matches.h"
#include "support/testing.h"
#include "support/text_faults.h"

enum {
    LOOK_TICKS = 70, // Little that is meant to be read goes by sooner than this.
    LOOKS_FOR_EACH_PAINTING = 40,
    LONGEST_MATCH_TICKS = 60 * 60 * TICKS_PER_SECOND,
};

static const struct frame_shape shapes[] = {{256, 144}, {192, 144}, {81, 144}};
static const char *const languages[] = {"en", "zh"};

// This is what is being drawn, for the text watcher.
static struct {
    const struct match *match;
    const struct match_view *view;
    int language, width;
} drawing;
// These are never rendered, so their painters sleep.
static struct frame *unpainted[COUNT_OF(shapes)];
static GHashTable *complaints; // The fault of each text, and where it was first seen.
static GHashTable *illegible;  // What is too small at 320x240.
static GHashTable *edge_texts; // The tick in which a text was last seen at a place off the screen.

// Text may slide on and off the screen, so it is at fault only if it stands still there.
static bool was_there_at_last_look(const struct canvas *canvas, const char *text, struct rect box) {
    int tick = drawing.match->progress.tick;
    char *key = g_strdup_printf("%s %d %.0f", text, drawing.width,
                                canvas_to_screen(canvas, (struct vec){box.x, box.y}).x);
    bool was_there = GPOINTER_TO_INT(g_hash_table_lookup(edge_texts, key)) == tick - LOOK_TICKS;
    g_hash_table_insert(edge_texts, key, GINT_TO_POINTER(tick));
    return was_there && tick > LOOK_TICKS;
}

static void check_text(const struct canvas *canvas, const char *text, struct rect box, double size,
                       bool cut) {
    const char *fault = text_fault(canvas, text, box, size, cut, drawing.width, drawing.language);
    if (!fault || (fault == TEXT_FAULT_OFF_SCREEN && !was_there_at_last_look(canvas, text, box))) {
        return;
    }
    const struct match *match = drawing.match;
    char *complaint = g_strdup_printf("%s: \"%s\" %s", match->game->id, text, fault);
    if (g_hash_table_add(complaints, complaint)) {
        print_error("%s (%s, stage %d, tick %d, %d wide)\n", complaint, languages[drawing.language],
                    match_game_progress(match).stage, match->progress.tick, drawing.width);
    }
}

static void paint(const struct match_view *view, struct frame_shape shape) {
    struct frame *frame = frame_create(shape);
    match_view_draw(view, frame_canvas(frame));
    frame_render(frame);
    assert_int_equal(sprite_cache_counts(frame_sprites(frame)).failed, 0);
    frame_destroy(frame);
}

static void draw_view(const struct canvas *canvas) {
    match_view_draw(drawing.view, canvas);
}

// Labels move about a field and cross each other, so only their sizes are checked.
static void check_legibility(const struct match_view *view) {
    drawing.view = view;
    legibility_check(draw_view, view->match->game->id, false, illegible);
    text_watch(check_text);
}

// Painting is slow, so it is done now and then, in one shape after another. Chinese is shorter than
// English, so it too takes the shapes in turn, for two looks each.
static void look(const struct match_view *view, int language) {
    int count = view->match->progress.tick / LOOK_TICKS;
    drawing.match = view->match;
    drawing.language = language;
    if (count % LOOKS_FOR_EACH_PAINTING == 1) {
        check_legibility(view);
    }
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        if (language > 0 && count / 2 % COUNT_OF(shapes) != i) {
            continue;
        }
        bool paints = language == 0 && count % LOOKS_FOR_EACH_PAINTING == 0 &&
                      count / LOOKS_FOR_EACH_PAINTING % COUNT_OF(shapes) == i;
        drawing.width = shapes[i].width;
        if (paints) {
            paint(view, shapes[i]);
        } else {
            match_view_draw(view, frame_canvas(unpainted[i]));
            frame_discard(unpainted[i]);
        }
    }
}

static void check_progress(const struct match *match, struct game_progress before) {
    struct game_progress now = match_game_progress(match);
    const char *broken =
        match->rule_set->rules->check_invariants(match_state(match), match->content);
    if (broken) {
        fail_msg("%s, stage %d: %s", match->game->id, now.stage, broken);
    }
    assert_in_range(now.stage, before.stage, MIN(before.stage + 1, now.stages));
    assert_true(now.best_chain >= before.best_chain);
    assert_true(!now.cleared || (match_status(match).over && now.stage == now.stages));
    assert_in_range(match->progress.tick, 0, LONGEST_MATCH_TICKS);
}

// This has a bit for each medal that the bot has won in the game being watched.
static unsigned medals_won;

static void note_medals(const struct match *match, const struct events *events) {
    const struct medal *medals = match->rule_set->medals;
    struct medal_tick tick = {match_state(match), match->content, events, .player = 0};
    for (int i = 0; medals && medals[i].id; i++) {
        assert_in_range(i, 0, MEDAL_LIMIT - 1);
        bool is_won = medals[i].is_won(&tick);
        // No medal is a gift.
        assert_false(is_won && match->progress.tick < 5 * TICKS_PER_SECOND);
        medals_won |= (unsigned)is_won << i;
    }
}

// Each language has a view of its own, since pop-ups are translated as they appear. Returns true if
// the last stage had a boss.
static bool watch_match(struct match *match, struct mixer *mixer) {
    struct match_view *views[COUNT_OF(languages)];
    for (int i = 0; i < COUNT_OF(languages); i++) {
        language_set(languages[i]);
        views[i] = match_view_create(match, (struct match_view_setup){i == 0 ? mixer : NULL});
    }
    bool met_last_boss = false;
    while (!match_finished(match)) {
        struct controls controls[MAX_PLAYERS] = {0};
        struct events events;
        struct game_progress before = match_game_progress(match);
        met_last_boss |= before.boss && before.stage == before.stages;
        // Nobody may pay to join once the last boss has gone.
        assert_false(met_last_boss && !before.boss && match_status(match).can_join[1]);
        match_play_bots(match, controls);
        match_step(match, controls, &events);
        check_progress(match, before);
        note_medals(match, &events);
        for (int i = 0; i < COUNT_OF(languages); i++) {
            language_set(languages[i]);
            match_view_update(views[i], &events);
            if (match->progress.tick % LOOK_TICKS == 0) {
                look(views[i], i);
            }
        }
    }
    for (int i = 0; i < COUNT_OF(languages); i++) {
        match_view_destroy(views[i]);
    }
    return met_last_boss;
}

static void watch_campaign(struct match_setup setup) {
    struct mixer *mixer = mixer_create(100);
    medals_won = 0;
    bool met_last_boss = false;
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        unpainted[i] = frame_create(shapes[i]);
    }
    for (struct match *match = matches_create(setup); match; match = matches_try_again(match)) {
        met_last_boss |= watch_match(match, mixer);
    }
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        frame_destroy(unpainted[i]);
    }
    assert_true(met_last_boss);
    // The bot takes risks for points, so it may miss one medal.
    assert_true(!game_rule_set(setup.options)->medals ||
                __builtin_popcount(medals_won) >= MEDAL_LIMIT - 1);
    assert_int_equal(mixer_unknown_names(mixer), 0);
    mixer_destroy(mixer);
}

TEST(all_text_is_translated_and_fits_and_every_sound_exists_up_to_the_ending) {
    complaints = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    edge_texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    illegible = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    text_watch(check_text);
    matches_for_each_campaign(watch_campaign);
    g_autofree char **sentences = (char **)g_hash_table_get_keys_as_array(illegible, NULL);
    g_autofree char *all = g_strjoinv("\n", sentences);
    g_hash_table_unref(illegible);
    assert_string_equal(all, "");
    assert_int_equal(g_hash_table_size(complaints), 0);
    g_hash_table_unref(complaints);
    g_hash_table_unref(edge_texts);
}

RUN_TESTS(T(all_text_is_translated_and_fits_and_every_sound_exists_up_to_the_ending))
