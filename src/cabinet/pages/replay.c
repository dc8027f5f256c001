// This page plays the match behind a score.
//
// Only its end shows whether a replay is true, and playing a long one through at once would stall
// the screen. So a second, unseen match races ahead of the picture, a little in each tick. The
// picture is marked as unchecked until that match ends, and is stopped if it ends wrongly.
#include "cabinet/game_selection.h"
#include "cabinet/high_scores.h"
#include "cabinet/page.h"
#include "cabinet/widgets/sheet.h"
#include "engine/match_view.h"
#include "engine/replay/replay_file.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"

enum {
    FAST_FORWARD = 6,
    // The unseen match plays this many ticks in each tick, so it checks a minute in a second.
    CHECK_SPEED = 60,
    // A check that is over sooner than this is not mentioned, because its label would only flash.
    CHECK_LABEL_FROM = TICKS_PER_SECOND / 4,
    LINGER_TICKS = TICKS_PER_SECOND,
    MESSAGE_TICKS = 8 * TICKS_PER_SECOND,
};

struct replay_viewer {
    const struct game *game;
    struct player_input *input;
    char *name; // It is a copy, because the score may leave the store while it plays.

    struct replay *replay;
    struct match *match; // This and the view are NULL if the replay cannot be shown.
    struct match_view *view;
    struct problems problems; // The first of these then says why.
    int ticks_since_end;

    struct replay
        check_replay; // This shares the controls of `replay`, but has its own place in them.
    struct match *check_match; // This is NULL once the check is over.
};

static struct transition open_replay(void *memory, const struct page_setup *setup) {
    struct replay_viewer *viewer = memory;
    const struct score *score = store_find_score(setup->store, setup->args.replay.score);
    struct problem_site site = {.problems = &viewer->problems};
    viewer->game = game_selection_game(setup->selection);
    viewer->input = setup->input;
    viewer->name = g_strdup(score->name);
    viewer->replay = replay_parse(score->replay, setup->collection->games, &site);
    viewer->match = viewer->replay ? replay_start(viewer->replay, setup->collection, &site) : NULL;
    if (viewer->match) {
        struct score_table table = score->table;
        table.rules_version = viewer->match->setup.rules_version;
        struct match_view_setup view = {
            .mixer = setup->mixer,
            .calm = !setup->collection->settings->display.flashes,
            .best = high_scores_best(setup->store, table),
        };
        viewer->view = match_view_create(viewer->match, view);
        viewer->view->join_prompt = NULL;
        viewer->check_replay = *viewer->replay;
        viewer->check_match = replay_start(&viewer->check_replay, setup->collection, &site);
    }
    return STAY_ON_PAGE;
}

static void stop_picture(struct replay_viewer *viewer) {
    g_clear_pointer(&viewer->view, match_view_destroy);
    g_clear_pointer(&viewer->match, match_destroy);
}

static void close_replay(void *memory) {
    struct replay_viewer *viewer = memory;
    stop_picture(viewer);
    match_destroy(viewer->check_match);
    replay_destroy(viewer->replay);
    problems_finish(&viewer->problems);
    g_free(viewer->name);
}

// Plays the next tick of a replay. Returns false if there is none.
static bool play_tick(struct replay *replay, struct match *match, struct events *events) {
    struct controls controls[MAX_PLAYERS];
    if (!replay_play(replay, controls)) {
        return false;
    }
    match_step(match, controls, events);
    return true;
}

// Plays a part of the unseen match. Returns false if it has now ended, and wrongly.
static bool check_ahead(struct replay_viewer *viewer) {
    struct events events;
    for (int tick = 0; tick < CHECK_SPEED; tick++) {
        if (!play_tick(&viewer->check_replay, viewer->check_match, &events)) {
            bool agrees = replay_agrees(&viewer->check_replay, viewer->check_match);
            g_clear_pointer(&viewer->check_match, match_destroy);
            return agrees;
        }
    }
    return true;
}

static struct transition step_replay(void *memory, const struct page_context *context) {
    struct replay_viewer *viewer = memory;
    if (viewer->check_match && !check_ahead(viewer)) {
        stop_picture(viewer);
        mixer_play_tune(context->mixer, NULL);
        problems_report(
            &(struct problem_site){.problems = &viewer->problems}, "%s",
            _("This replay does not play out as it was recorded, so it cannot be shown."));
    }
    int speed = player_input_held(context->input) & HELD_RIGHT ? FAST_FORWARD : 1;
    speed = viewer->match && match_view_must_wait(viewer->view) ? 0 : speed;
    for (int tick = 0; tick < (viewer->match ? speed : 1); tick++) {
        struct events events;
        if (viewer->match && play_tick(viewer->replay, viewer->match, &events)) {
            match_view_update(viewer->view, &events);
        } else {
            viewer->ticks_since_end++;
        }
    }
    const struct nav *nav = &context->input->nav;
    if (nav_confirms(nav) || nav_goes_back(nav) || nav->tapped ||
        viewer->ticks_since_end > (viewer->match ? LINGER_TICKS : MESSAGE_TICKS)) {
        player_input_reset_idle(viewer->input);
        mixer_play_tune(context->mixer, viewer->game->title_tune);
        return POP_PAGE;
    }
    return STAY_ON_PAGE;
}

static void draw_replay(const void *memory, const struct page_context *context,
                        const struct canvas *canvas) {
    const struct replay_viewer *viewer = memory;
    if (!viewer->match) {
        viewer->game->art->draw_backdrop(canvas);
        text_draw_wrapped(canvas, viewer->problems.list[0].cause,
                          sheet_draw(canvas, _("REPLAY"), COLOUR_WARNING),
                          (struct text_style){.size = 36, .colour = COLOUR_TEXT});
        page_draw_footer(context, canvas, (struct hint[]){{N_("Back"), CONTROL_BUTTON1}, {0}});
        return;
    }
    // An upright screen has the label on a line of its own above the footer.
    double bottom = FOOTER_TOP - (canvas_shape(canvas->width) == SHAPE_TALL ? 38 : 0);
    struct canvas above = page_push_above(canvas, bottom);
    match_view_draw(viewer->view, &above);
    canvas_pop(canvas);
    canvas_fill(canvas, (struct rect){0, bottom, canvas->width, CANVAS_HEIGHT - bottom},
                COLOUR_GROUND, 1);
    g_autofree char *label =
        !viewer->check_match
            ? g_strdup_printf(_("REPLAY: %s"), viewer->name)
            : g_strdup(context->age >= CHECK_LABEL_FROM ? _("Checking this replay…") : "");
    struct hint hints[] = {
        {N_("Back"), CONTROL_BUTTON1}, {N_("Right: faster"), CONTROL_RIGHT}, {0}};
    footer_draw(canvas,
                (struct footer){.keys = &context->keys[0], .hints = hints, .credits = label});
}

static struct page_status replay_status(const void *memory) {
    const struct replay_viewer *viewer = memory;
    return (struct page_status){.has_own_match = true, .match = viewer->match};
}

const struct page replay_page = {
    .screen = "replay",
    .name = "replay",
    .fades_in = true,
    .memory_size = sizeof(struct replay_viewer),
    .open = open_replay,
    .close = close_replay,
    .step = step_replay,
    .draw = draw_replay,
    .status = replay_status,
};
