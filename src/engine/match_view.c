#include "engine/match_view.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "engine/loading.h"
#include "gfx/ui/ease.h"

enum {
    // An event that a rewind moves by up to this many ticks is still the same event.
    MOVED_EVENT_TICKS = 8,
};

struct match_view *match_view_create(const struct match *match, struct match_view_setup setup) {
    struct match_view *view = g_new0(struct match_view, 1);
    view->match = match;
    view->loading =
        loading_create(match->rule_set->renderer, &view->scene, match->rule_set->rules->state_size);
    view->join_prompt = setup.preview ? NULL : N_("PRESS START");
    effects_init(&view->effects, match->setup.seed, setup.calm);
    const bool *computer = match->setup.computer;
    bool alone = match->setup.players == 1;
    view->scene = (struct scene){
        .content = match->content,
        .state = match_state(match),
        .view = g_malloc0(match->rule_set->renderer->view_size),
        .effects = &view->effects,
        .mixer = setup.mixer,
        .names = {"1P", alone || (computer[1] && !computer[0]) ? "CPU" : "2P"},
        .best = setup.best,
        .is_demo = setup.is_demo,
        .preview = setup.preview,
    };
    match_view_idle(view);
    return view;
}

void match_view_destroy(struct match_view *view) {
    if (view) {
        g_free(view->scene.view);
        g_free(view->loading);
        g_free(view);
    }
}

static void count_up_scores(struct scene *scene, const struct game_status *status) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int gap = status->scores[player] - scene->scores[player];
        // A score that creeps up in every tick does not pop, but one that jumps does.
        scene->score_pops[player] = gap >= 8 ? 1 : ease_towards(scene->score_pops[player], 0, 0.25);
        scene->scores[player] += gap > 0 ? (gap + 3) / 4 : gap;
    }
}

static void show_who_can_join(struct match_view *view, const struct game_status *status) {
    struct scene *scene = &view->scene;
    scene->players = view->match->progress.players;
    if (status->can_join[1]) {
        scene->names[1] = "2P";
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        bool invited = player == 1 && view->invites_challenger && status->winner == WINNER_NONE;
        bool can_join = status->can_join[player] || invited;
        bool is_invited = can_join && !status->over && view->join_prompt;
        bool shows_price =
            view->join_price && view->join_price[0] && scene->age / TICKS_PER_SECOND % 2;
        scene->join_prompts[player] = !is_invited   ? NULL
                                      : shows_price ? view->join_price
                                                    : _(view->join_prompt);
    }
}

void match_view_rewind(struct match_view *view, int tick) {
    for (int i = 0; i < SHOWN_EVENT_LIMIT; i++) {
        view->shown[i].is_undone |= view->shown[i].tick > tick;
    }
}

// Returns the undone event that this one repeats, or NULL. The place and value of an event may
// differ a little the second time, so they are not compared.
static struct shown_event *find_undone(struct match_view *view, const struct event *event) {
    struct shown_event *nearest = NULL;
    int least_gap = MOVED_EVENT_TICKS + 1;
    for (int i = 0; i < SHOWN_EVENT_LIMIT; i++) {
        struct shown_event *shown = &view->shown[i];
        int gap = abs(shown->tick - event->tick);
        if (shown->is_undone && shown->kind == event->kind && shown->player == event->player &&
            gap < least_gap) {
            nearest = shown;
            least_gap = gap;
        }
    }
    return nearest;
}

void match_view_catch_up(struct match_view *view, const struct events *events) {
    for (int i = 0; i < events->count; i++) {
        const struct event *event = &events->list[i];
        struct shown_event *shown = find_undone(view, event);
        if (!shown) {
            events_add(&view->waiting, *event);
            shown = &view->shown[view->next_shown];
            view->next_shown = (view->next_shown + 1) % SHOWN_EVENT_LIMIT;
        }
        *shown = (struct shown_event){event->tick, event->kind, event->player, false};
    }
}

// A player who takes turns is player 1 of their own state.
static void note_hits(struct match_view *view, const struct event *event) {
    const struct match *match = view->match;
    for (const struct game_hit *hit = match->rule_set->renderer->hits; hit && hit->rumble; hit++) {
        for (int player = 0; hit->event == event->kind && player < MAX_PLAYERS; player++) {
            bool is_named = player == (match->turns > 1 ? match->progress.turn : event->player);
            if (hit->victim == HIT_BOTH || is_named == (hit->victim == HIT_PLAYER)) {
                view->rumble[player] = MAX(view->rumble[player], hit->rumble);
            }
        }
    }
}

void match_view_update(struct match_view *view, const struct events *events) {
    struct scene *scene = &view->scene;
    const struct match *match = view->match;
    const struct game_renderer *renderer = match->rule_set->renderer;
    if (scene->turn != match->progress.turn) {
        scene->turn = match->progress.turn;
        scene->state = match_state(match);
        memset(scene->view, 0, renderer->view_size);
        effects_init(&view->effects, match->setup.seed, view->effects.calm);
    }
    scene->age++;
    scene->closing = match->progress.closing;
    struct game_status status = match_status(match);
    count_up_scores(scene, &status);
    show_who_can_join(view, &status);
    effects_step(&view->effects);
    match_view_catch_up(view, events);
    for (int i = 0; i < view->waiting.count; i++) {
        note_hits(view, &view->waiting.list[i]);
    }
    renderer->update(scene, &view->waiting);
    view->waiting.count = 0;
}

void match_view_idle(struct match_view *view) {
    static const struct events none;
    // Bosses, tallies and endings play their sounds at set ages in the state. Those ages now stand
    // still, so the mixer is taken away, or a sound would repeat in every tick.
    struct mixer *mixer = view->scene.mixer;
    view->scene.mixer = view->match->rule_set->progress && view->scene.age > 0 ? NULL : mixer;
    match_view_update(view, &none);
    view->scene.mixer = mixer;
}

bool match_view_must_wait(struct match_view *view) {
    return loading_step(view->loading);
}

void match_view_draw(const struct match_view *view, const struct canvas *canvas) {
    loading_continue(view->loading, canvas);
    view->match->rule_set->renderer->draw(&view->scene, canvas);
    effects_draw_flash(&view->effects, canvas);
    loading_draw(view->loading, canvas);
}
