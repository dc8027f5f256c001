#include "engine/match_view.h"

#include <glib.h>
#include <string.h>

#include "gfx/ui/ease.h"

struct show *show_create(struct match *match, struct show_setup setup) {
    if (!match) {
        return NULL;
    }
    struct show *show = g_new0(struct show, 1);
    show->match = match;
    effects_init(&show->effects, match->setup.seed, setup.calm);
    const bool *computer = match->setup.computer;
    bool alone = match->setup.players == 1;
    show->scene = (struct scene){
        .content = match->content,
        .state = match_state(match),
        .view = g_malloc0(match->setup.game->look->view_size),
        .effects = &show->effects,
        .mixer = setup.mixer,
        .players = match->setup.players,
        .names = {"1P", alone || (computer[1] && !computer[0]) ? "CPU" : "2P"},
        .best = setup.best,
        .preview = setup.preview,
    };
    show_idle(show);
    return show;
}

void show_destroy(struct show *show) {
    if (show) {
        match_destroy(show->match);
        g_free(show->scene.view);
        g_free(show);
    }
}

static void count_up_scores(struct scene *scene, const struct game_status *status) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int gap = status->scores[player] - scene->scores[player];
        // A score that creeps up in every tick does not pop; a jump does.
        scene->score_pops[player] = gap >= 8 ? 1 : ease_towards(scene->score_pops[player], 0, 0.25);
        scene->scores[player] += gap > 0 ? (gap + 3) / 4 : gap;
    }
}

static void update(struct show *show, const struct events *events) {
    struct scene *scene = &show->scene;
    const struct match *match = show->match;
    const struct game_look *look = match->setup.game->look;
    if (scene->turn != match->progress.turn) {
        scene->turn = match->progress.turn;
        scene->state = match_state(match);
        memset(scene->view, 0, look->view_size);
        effects_init(&show->effects, match->setup.seed, show->effects.calm);
    }
    scene->age++;
    struct game_status status = match_status(match);
    count_up_scores(scene, &status);
    effects_step(&show->effects);
    look->update(scene, events);
}

void show_step(struct show *show, const struct controls controls[MAX_PLAYERS]) {
    struct events events;
    memcpy(show->played, controls, sizeof(show->played));
    match_play_bots(show->match, show->played);
    match_step(show->match, show->played, &events);
    update(show, &events);
}

void show_idle(struct show *show) {
    static const struct events none;
    update(show, &none);
}

void show_draw(const struct show *show, const struct canvas *canvas) {
    show->match->setup.game->look->draw(&show->scene, canvas);
    effects_draw_flash(&show->effects, canvas);
}
