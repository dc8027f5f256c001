// Plays the match behind a score.
#include "cabinet/widgets/hints.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    FAST_FORWARD = 6,
    LINGER_TICKS = TICKS_PER_SECOND,
    MESSAGE_TICKS = 8 * TICKS_PER_SECOND,
};

struct memory {
    struct replay *replay;
    struct problems problems; // These say why it cannot be shown.
    char *name;               // It is a copy, because the score may leave the store while it plays.
    int since_end;
};

static void open_replay(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    const struct score *score = store_find_score(cabinet->store, cabinet->marked_score);
    struct problem_site site = {.problems = &memory->problems};
    memory->name = g_strdup(score->name);
    memory->replay = replay_parse(score->replay, games, &site);
    struct match *match =
        memory->replay ? replay_start(memory->replay, cabinet->setup.collection, &site) : NULL;
    show_destroy(cabinet->demo);
    cabinet->demo = page_make_show(cabinet, match, false, false);
}

static void close_replay(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    replay_destroy(memory->replay);
    g_free(memory->name);
    problems_finish(&memory->problems);
}

static void step_replay(struct cabinet *cabinet) {
    struct memory *memory = cabinet->memory;
    const struct controls *players = cabinet->panel.players;
    int pace = (players[0].held | players[1].held) & HELD_RIGHT ? FAST_FORWARD : 1;
    for (int i = 0; i < pace; i++) {
        struct controls controls[MAX_PLAYERS];
        if (cabinet->demo && replay_play(memory->replay, controls)) {
            struct events events;
            match_step(cabinet->demo->match, controls, &events);
            match_view_update(cabinet->demo->view, &events);
        } else {
            memory->since_end++;
        }
    }
    if (nav_confirms(&cabinet->nav) || nav_goes_back(&cabinet->nav) || cabinet->nav.tapped ||
        memory->since_end > (cabinet->demo ? LINGER_TICKS : MESSAGE_TICKS)) {
        cabinet->idle_ticks = 0;
        mixer_play_tune(cabinet->setup.mixer, games[cabinet->chosen]->title_tune);
        page_open(cabinet, &scores_page);
    }
}

static void draw_replay(const struct cabinet *cabinet, const struct canvas *canvas) {
    const struct memory *memory = cabinet->memory;
    if (!cabinet->demo) {
        page_draw_scenery(cabinet, canvas);
        text_draw_wrapped(canvas, memory->problems.list[0].cause,
                          page_draw_sheet(canvas, _("REPLAY"), COLOUR_WARNING),
                          (struct text_style){.size = 36, .colour = COLOUR_TEXT});
        hints_draw_footer(cabinet, canvas, (struct hint[]){{N_("Back"), CONTROL_BUTTON1}, {0}},
                          false);
        return;
    }
    match_view_draw(cabinet->demo->view, canvas);
    if (cabinet->page_age < 3 * TICKS_PER_SECOND) {
        hints_draw_footer(cabinet, canvas,
                          (struct hint[]){{N_("Back"), CONTROL_BUTTON1},
                                          {N_("Right: faster"), CONTROL_RIGHT},
                                          {0}},
                          false);
    } else {
        g_autofree char *label = g_strdup_printf(_("REPLAY: %s"), memory->name);
        hints_draw_tag(canvas, label, COLOUR_PLAYER1);
    }
}

const struct page replay_page = {"replay",
                                 "replay",
                                 true,
                                 sizeof(struct memory),
                                 open_replay,
                                 close_replay,
                                 .step = step_replay,
                                 .draw = draw_replay};
