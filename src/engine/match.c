#include "engine/match.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

static void start_turns(struct match *match) {
    const struct rule_set *rule_set = match->rule_set;
    match->turns = rule_set->takes_turns ? match->setup.players : 1;
    for (int turn = 0; turn < match->turns; turn++) {
        // Using the same seed for each turn keeps the contest fair.
        match->states[turn] = g_malloc0(rule_set->rules->state_size);
        rule_set->rules->start(match->states[turn], match->content,
                               rule_set->takes_turns ? 1 : match->setup.players, match->setup.seed);
    }
}

static void start_bots(struct match *match) {
    const struct rule_set *rule_set = match->rule_set;
    // The opponent does not take player 2's place if a friend can join in it.
    match->has_opponent = rule_set->opponent && match->setup.players == 1 &&
                          !rule_set->rules->status(match->states[0]).can_join[1];
    for (int player = 0; player < MAX_PLAYERS; player++) {
        bool is_opponent = match->has_opponent && player == 1;
        match->bot_kinds[player] = is_opponent ? rule_set->opponent : rule_set->bot;
        match->bots[player] = (struct bot){
            .player = rule_set->takes_turns ? 0 : player,
            // The difficulty sets the opponent's skill, even when player 1 is a bot.
            .skill = is_opponent ? (enum skill)match->options->difficulty : match->setup.skill,
            .cautious = match->setup.cautious && !is_opponent,
            .rng = rng_seeded(match->setup.seed, 'b' + player),
            .memory = g_malloc0(match->bot_kinds[player]->memory_size),
        };
    }
}

struct match *match_create(const struct match_setup *setup, struct problems *problems) {
    const struct game *game = setup->options->game;
    const struct rule_set *rule_set = game_rule_set(setup->options);
    int version = setup->rules_version ? setup->rules_version : rule_set->version;
    if (version < 1 || version > rule_set->version) {
        problems_add(problems, game->id, 0, "the %s rules have no version %d; the newest is %d",
                     rule_set->name, version, rule_set->version);
        return NULL;
    }
    void *content =
        rule_set->load(&(struct load_request){setup->options, setup->library, version}, problems);
    if (!content) {
        return NULL;
    }
    struct match *match = g_new(struct match, 1);
    *match = (struct match){*setup, game_options_copy(setup->options), game, rule_set,
                            .content = content};
    match->setup.options = match->options;
    match->setup.rules_version = version;
    match->progress.players = setup->players;
    start_turns(match);
    start_bots(match);

    struct hash used = hash_start();
    if (rule_set->hash_used_content) {
        rule_set->hash_used_content(content, match->states[0], &used);
    }
    match->content_hash = used.value;
    return match;
}

struct match *match_create_or_default(const struct match_setup *setup) {
    struct problems problems = {0};
    struct match *match = match_create(setup, &problems);
    if (!match) {
        g_autofree struct game_options *defaults = game_options_create(setup->options->game);
        struct match_setup plain = *setup;
        plain.options = defaults;
        plain.rules_version = 0;
        match = match_create(&plain, &problems);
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
    match->rule_set->unload(match->content);
    g_free(match->options);
    g_free(match);
}

const void *match_state(const struct match *match) {
    return match->states[match->progress.turn];
}

static bool bot_is_playing(const struct match *match, int player) {
    if (player >= match->setup.players) {
        return match->has_opponent;
    }
    return match->setup.computer[player] && (match->turns == 1 || match->progress.turn == player);
}

void match_play_bots(struct match *match, struct controls controls[MAX_PLAYERS]) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (bot_is_playing(match, player)) {
            controls[player] = match->bot_kinds[player]->play(&match->bots[player],
                                                              match_state(match), match->content);
        }
    }
}

void match_step(struct match *match, const struct controls controls[MAX_PLAYERS],
                struct events *events) {
    const struct rule_set *rule_set = match->rule_set;
    struct match_progress *progress = &match->progress;
    void *state = match->states[progress->turn];
    struct controls given[MAX_PLAYERS] = {controls[progress->turn]};
    if (match->has_opponent || rule_set->can_be_joined ||
        (match->turns == 1 && match->setup.players == 2)) {
        given[1] = controls[1];
    }

    events->count = 0;
    progress->tick++;
    struct game_status before = rule_set->rules->status(state);
    progress->closing += before.over;
    if (before.can_join[1] && given[1].held & HELD_START) {
        progress->players = MAX_PLAYERS;
    }
    rule_set->rules->step(state, match->content, given, events);
    for (int i = 0; i < events->count; i++) {
        events->list[i].tick = progress->tick;
    }
    if (progress->closing >= rule_set->closing_ticks && progress->turn + 1 < match->turns) {
        progress->turn++;
        progress->closing = 0;
        events->count = 0;
    }
}

// This is the fixed part of a snapshot. The states and then the bots' memories follow it.
struct snapshot_head {
    struct match_progress progress;
    struct rng bot_rngs[MAX_PLAYERS];
};

struct memory_block {
    void *memory;
    size_t size;
};

// Lists the blocks of memory that follow the head of a snapshot, and returns how many there are.
static int list_blocks(const struct match *match, struct memory_block blocks[2 * MAX_PLAYERS]) {
    int count = 0;
    for (int turn = 0; turn < match->turns; turn++) {
        blocks[count++] =
            (struct memory_block){match->states[turn], match->rule_set->rules->state_size};
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (match->bots[player].memory) {
            blocks[count++] = (struct memory_block){match->bots[player].memory,
                                                    match->bot_kinds[player]->memory_size};
        }
    }
    return count;
}

size_t match_snapshot_size(const struct match *match) {
    struct memory_block blocks[2 * MAX_PLAYERS];
    size_t size = sizeof(struct snapshot_head);
    for (int i = 0, count = list_blocks(match, blocks); i < count; i++) {
        size += blocks[i].size;
    }
    return size;
}

void match_save(const struct match *match, void *snapshot) {
    struct snapshot_head head = {match->progress,
                                 .bot_rngs = {match->bots[0].rng, match->bots[1].rng}};
    char *to = mempcpy(snapshot, &head, sizeof(head));
    struct memory_block blocks[2 * MAX_PLAYERS];
    for (int i = 0, count = list_blocks(match, blocks); i < count; i++) {
        to = mempcpy(to, blocks[i].memory, blocks[i].size);
    }
}

void match_load(struct match *match, const void *snapshot) {
    struct snapshot_head head;
    memcpy(&head, snapshot, sizeof(head));
    match->progress = head.progress;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        match->bots[player].rng = head.bot_rngs[player];
    }
    const char *from = (const char *)snapshot + sizeof(head);
    struct memory_block blocks[2 * MAX_PLAYERS];
    for (int i = 0, count = list_blocks(match, blocks); i < count; i++) {
        memcpy(blocks[i].memory, from, blocks[i].size);
        from += blocks[i].size;
    }
}

struct game_status match_status(const struct match *match) {
    const struct game_rules *rules = match->rule_set->rules;
    struct game_status first = rules->status(match->states[0]);
    if (match->turns == 1) {
        return first;
    }
    struct game_status second = rules->status(match->states[1]);
    int winner = winner_by_higher(first.scores[0], second.scores[0]);
    return (struct game_status){second.over, second.over ? winner : WINNER_NONE,
                                .scores = {first.scores[0], second.scores[0]}};
}

struct game_progress match_game_progress(const struct match *match) {
    const struct rule_set *rule_set = match->rule_set;
    return rule_set->progress ? rule_set->progress(match_state(match), match->content)
                              : (struct game_progress){0};
}

bool match_finished(const struct match *match) {
    int closing = match->progress.closing;
    return closing >= match->rule_set->closing_ticks &&
           (closing >= ENDING_TICKS || !match_game_progress(match).cleared);
}

uint64_t match_hash(const struct match *match) {
    struct hash hash = hash_start();
    hash_int(&hash, match->progress.turn);
    for (int turn = 0; turn < match->turns; turn++) {
        match->rule_set->rules->hash(match->states[turn], &hash);
    }
    return hash.value;
}

bool match_has_owner_content(const struct match *match) {
    return match->rule_set->has_owner_content && match->rule_set->has_owner_content(match->content);
}

struct game_options *match_continue_options(const struct match *match) {
    g_autofree struct game_options *options = game_options_copy(match->options);
    bool can_continue =
        match->rule_set->continue_options &&
        match->rule_set->continue_options(match_state(match), match->content, options);
    return can_continue ? g_steal_pointer(&options) : NULL;
}

json_t *match_state_line(int tick, bool over, uint64_t hash) {
    char digits[17];
    g_snprintf(digits, sizeof(digits), "%016" PRIx64, hash);
    return json_pack("{s:i, s:b, s:s}", "tick", tick, "over", over, "hash", digits);
}

json_t *match_describe(const struct match *match) {
    const struct rule_set *rule_set = match->rule_set;
    struct game_status status = match_status(match);
    json_t *line = match_state_line(match->progress.tick, status.over, match_hash(match));
    json_object_update_new(line, rule_set->describe(match_state(match), match->content));
    json_object_set_new(line, "winner", game_describe_winner(status.winner));
    if (rule_set->progress) {
        struct game_progress progress = match_game_progress(match);
        json_object_set_new(line, "progress",
                            json_pack("{s:i, s:i, s:s?, s:b}", "stage", progress.stage, "stages",
                                      progress.stages, "boss", progress.boss, "cleared",
                                      progress.cleared));
    }
    if (match->turns > 1) {
        json_t *players = json_array();
        for (int turn = 0; turn < match->turns; turn++) {
            json_t *alone = rule_set->describe(match->states[turn], match->content);
            json_array_extend(players, json_object_get(alone, "players"));
            json_decref(alone);
        }
        json_object_set_new(line, "players", players);
        json_object_set_new(line, "turn", json_integer(match->progress.turn + 1));
    }
    return line;
}
