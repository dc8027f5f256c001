#include "engine/match.h"

#include <glib.h>
#include <inttypes.h>

struct match *match_create(const struct match_setup *setup, struct problems *problems) {
    const struct game *game = setup->game;
    void *content = game->load(setup->options, setup->library, problems);
    if (!content) {
        return NULL;
    }
    struct match *match = g_new0(struct match, 1);
    match->setup = *setup;
    match->setup.options = match->options = section_copy(setup->options);
    match->content = content;
    bool in_turns = game->classic_takes_turns && section_is(setup->options, "rules", "classic");
    match->turns = in_turns ? setup->players : 1;
    for (int turn = 0; turn < match->turns; turn++) {
        // The same seed for each turn keeps the contest fair.
        match->states[turn] = g_malloc0(game->rules->state_size);
        game->rules->start(match->states[turn], content, in_turns ? 1 : setup->players,
                           setup->seed);
    }
    for (int player = 0; player < setup->players; player++) {
        match->bots[player] = (struct bot){
            .player = in_turns ? 0 : player,
            .skill = setup->skill,
            .rng = rng_seeded(setup->seed, 'b' + player),
            .memory = g_malloc0(game->bot->memory_size),
        };
    }
    return match;
}

struct match *match_create_or_default(const struct match_setup *setup) {
    struct problems problems = {0};
    struct match *match = match_create(setup, &problems);
    if (!match) {
        struct section *defaults = section_create(setup->game->id, setup->game->options);
        struct match_setup plain = *setup;
        plain.options = defaults;
        match = match_create(&plain, &problems);
        section_destroy(defaults);
    }
    problems_print(&problems);
    problems_finish(&problems);
    return match;
}

void match_destroy(struct match *match) {
    if (!match) {
        return;
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        g_free(match->states[i]);
        g_free(match->bots[i].memory);
    }
    match->setup.game->unload(match->content);
    section_destroy(match->options);
    g_free(match);
}

const void *match_state(const struct match *match) {
    return match->states[match->progress.turn];
}

void match_play_bots(struct match *match, struct controls controls[MAX_PLAYERS]) {
    for (int player = 0; player < match->setup.players; player++) {
        bool playing = match->turns == 1 || match->progress.turn == player;
        if (match->setup.computer[player] && playing) {
            controls[player] = match->setup.game->bot->play(&match->bots[player],
                                                            match_state(match), match->content);
        }
    }
}

void match_step(struct match *match, const struct controls controls[MAX_PLAYERS],
                struct events *events) {
    const struct game *game = match->setup.game;
    struct match_progress *progress = &match->progress;
    void *state = match->states[progress->turn];
    struct controls given[MAX_PLAYERS] = {controls[progress->turn]};
    if (match->turns == 1 && match->setup.players == 2) {
        given[1] = controls[1];
    }

    events->count = 0;
    progress->tick++;
    progress->closing += game->rules->status(state).over;
    game->rules->step(state, match->content, given, events);
    if (progress->closing >= game->closing_ticks && progress->turn + 1 < match->turns) {
        progress->turn++;
        progress->closing = 0;
        events->count = 0;
    }
}

struct game_status match_status(const struct match *match) {
    const struct game_rules *rules = match->setup.game->rules;
    struct game_status first = rules->status(match->states[0]);
    if (match->turns == 1) {
        return first;
    }
    struct game_status second = rules->status(match->states[1]);
    int lead = first.scores[0] - second.scores[0];
    int winner = lead > 0 ? 1 : lead < 0 ? 2 : WINNER_DRAW;
    return (struct game_status){second.over, second.over ? winner : WINNER_NONE,
                                .scores = {first.scores[0], second.scores[0]}};
}

bool match_finished(const struct match *match) {
    return match->progress.closing >= match->setup.game->closing_ticks;
}

uint64_t match_hash(const struct match *match) {
    struct hash hash = hash_start();
    hash_int(&hash, match->progress.turn);
    for (int turn = 0; turn < match->turns; turn++) {
        match->setup.game->rules->hash(match->states[turn], &hash);
    }
    return hash.value;
}

bool match_identify(const struct match *match, uint64_t *content_hash) {
    const struct game *game = match->setup.game;
    struct hash hash = hash_start();
    bool owners = game->identify && game->identify(match->content, &hash);
    *content_hash = hash.value;
    return owners;
}

json_t *match_state_line(int tick, bool over, uint64_t hash) {
    char digits[17];
    g_snprintf(digits, sizeof(digits), "%016" PRIx64, hash);
    return json_pack("{s:i, s:b, s:s}", "tick", tick, "over", over, "hash", digits);
}

json_t *match_describe(const struct match *match) {
    const struct game *game = match->setup.game;
    struct game_status status = match_status(match);
    json_t *line = match_state_line(match->progress.tick, status.over, match_hash(match));
    json_object_update_new(line, game->describe(match_state(match), match->content));
    json_object_set_new(line, "winner", game_describe_winner(status.winner));
    if (match->turns > 1) {
        json_t *players = json_array();
        for (int turn = 0; turn < match->turns; turn++) {
            json_t *alone = game->describe(match->states[turn], match->content);
            json_array_extend(players, json_object_get(alone, "players"));
            json_decref(alone);
        }
        json_object_set_new(line, "players", players);
        json_object_set_new(line, "turn", json_integer(match->progress.turn + 1));
    }
    return line;
}
