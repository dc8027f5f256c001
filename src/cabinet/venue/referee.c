#include "cabinet/venue/referee.h"

#include <string.h>

#include "cabinet/high_scores.h"
#include "cabinet/play/daily.h"
#include "engine/replay/replay_file.h"
#include "store/books/day.h"

enum {
    TICKS_BETWEEN_RESTS = 1000,
};

struct replay_referee {
    struct referee referee;
    struct collection *collection; // A game's library is opened when it is first needed.
};

// Sets the starting stage back to what the table's name says, because a continue is a new match
// that starts at a later stage but stays in the first one's table. The options that choose a stage
// are the standard ones whose `auto_values` are 0.
static void rewind_to_first_stage(struct game_options *options, const char *table_name) {
    const struct rule_set *rule_set = game_rule_set(options);
    const struct standard_option *option =
        rule_set->continue_options ? rule_set->standard_options : NULL;
    for (; option && option->key; option++) {
        if (option->auto_values[DIFFICULTY_NORMAL] == 0) {
            const struct setting *row = setting_find(options->game->options, option->key);
            g_autofree char *lead = g_strdup_printf("-%s=", row->key);
            const char *found = strstr(table_name, lead);
            const char *start = found ? found + strlen(lead) : row->fallback;
            g_autofree char *value = g_strndup(start, strcspn(start, "-"));
            setting_parse(row, value, options, NULL);
        }
    }
}

static bool belongs_in_table(const struct replay *replay, struct score_table claimed) {
    g_autofree struct game_options *options = game_options_copy(replay->options);
    rewind_to_first_stage(options, claimed.difficulty);
    struct score_table table = high_scores_table_of_options(options);
    table.rules_version = replay->rules_version;
    const char *day = high_scores_day_of(claimed);
    if (!day) {
        return score_table_equal(table, claimed);
    }
    claimed.difficulty = difficulty_names[DIFFICULTY_NORMAL];
    return score_table_equal(table, claimed) && game_rule_set(options)->progress &&
           replay->players == 1 && day_parse(day) != NO_DAY && replay->seed == daily_seed(day);
}

// A friend who joined has a score too, although the match began for one. A player who is out has
// theirs entered at once, so the match need not be over.
static bool has_person_with(const struct match *match, int points) {
    struct game_status status = match_status(match);
    for (int player = 0; player < match->progress.players && !status.unranked; player++) {
        if (!match->setup.computer[player] && status.scores[player] == points) {
            return true;
        }
    }
    return false;
}

static enum verdict play(struct replay *replay, struct match *match, int points,
                         bool (*rest)(void *data), void *data) {
    struct controls controls[MAX_PLAYERS];
    struct events events;
    while (replay_play(replay, controls)) {
        match_step(match, controls, &events);
        if (match->progress.tick % TICKS_BETWEEN_RESTS == 0 && !rest(data)) {
            return VERDICT_NONE;
        }
    }
    return replay_agrees(replay, match) && has_person_with(match, points) ? VERDICT_PASSED
                                                                          : VERDICT_FAILED;
}

static enum verdict judge(struct referee *referee, const struct listed_score *score,
                          const char *text, bool (*rest)(void *data), void *data) {
    struct collection *collection = ((struct replay_referee *)referee)->collection;
    struct replay *replay = replay_parse(text, collection->games, NULL);
    struct match *match = NULL;
    if (replay && replay->ticks <= REFEREE_TICK_LIMIT &&
        belongs_in_table(replay, listed_score_table(score))) {
        collection_open_library(collection, replay->options->game);
        match = replay_start(replay, collection, NULL);
    }
    enum verdict verdict = match ? play(replay, match, score->points, rest, data) : VERDICT_FAILED;
    match_destroy(match);
    replay_destroy(replay);
    return verdict;
}

struct referee *referee_create(const struct game *const *games) {
    struct replay_referee *referee = g_new(struct replay_referee, 1);
    *referee = (struct replay_referee){{judge}, collection_create(games)};
    return &referee->referee;
}

void referee_destroy(struct referee *referee) {
    collection_close(((struct replay_referee *)referee)->collection);
    g_free(referee);
}
