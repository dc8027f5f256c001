#include "cabinet/play/daily.h"

#include <string.h>

#include "cabinet/machine/clock.h"

bool daily_table_of_today(const struct game_options *options, const struct host *host,
                          const struct store *store, struct score_table *table) {
    g_autofree char *day = game_rule_set(options)->progress ? clock_date(host, store) : NULL;
    if (day) {
        *table = high_scores_table_of_day(options, day);
    }
    return day;
}

struct game_options *daily_options(const struct game_options *options) {
    struct game_options *standard = game_options_create(options->game);
    standard->rules = options->rules;
    standard->continues = options->continues;
    // This option suits the game to the cabinet's trackball, and is no part of the challenge.
    const struct setting *row = setting_find(options->game->options, "pointer_speed");
    if (row) {
        g_autofree char *value = setting_format(row, options);
        setting_parse(row, value, standard, NULL);
    }
    return standard;
}

uint64_t daily_seed(const char *day) {
    struct hash hash = hash_start();
    for (; *day; day++) {
        hash_int(&hash, *day);
    }
    return hash.value;
}

// The store lists each table's scores together, and a game's daily tables by their date.
void daily_prune(struct store *store, struct score_table today) {
    struct score_table last = today;
    int days = 1;
    for (guint i = store_scores(store)->len; i-- > 0;) {
        const struct score *score = store_scores(store)->pdata[i];
        if (strcmp(score->table.game, today.game) != 0 || !high_scores_day_of(score->table) ||
            score_table_equal(score->table, today)) {
            continue;
        }
        days += !score_table_equal(score->table, last);
        last = score->table;
        if (days > DAILY_KEPT_DAYS) {
            store_expire_score(store, score->id);
        }
    }
}
