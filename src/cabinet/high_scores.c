#include "cabinet/high_scores.h"

#include <string.h>

static const char daily_prefix[] = "daily-";

// Adds each option that is off the standard to a table's name.
static void append_house_rules(GString *name, const struct game_options *options) {
    const struct standard_option *option = game_rule_set(options)->standard_options;
    for (; option && option->key; option++) {
        const struct setting *row = setting_find(options->game->options, option->key);
        g_autofree char *value = setting_format(row, options);
        g_autofree char *usual = g_strdup_printf("%d", option->auto_values[options->difficulty]);
        if (strcmp(value, row->fallback) != 0 && strcmp(value, usual) != 0) {
            g_string_append_printf(name, "-%s=%s", row->key, value);
        }
    }
}

static struct score_table table_of(const struct game_options *options, int rules_version) {
    const struct rule_set *rule_set = game_rule_set(options);
    enum difficulty difficulty =
        rule_set->has_one_top_ten ? DIFFICULTY_NORMAL : options->difficulty;
    g_autoptr(GString) name = g_string_new(difficulty_names[difficulty]);
    append_house_rules(name, options);
    return (struct score_table){options->game->id, rule_set->name, rules_version,
                                g_intern_string(name->str)};
}

struct score_table high_scores_table_of_options(const struct game_options *options) {
    return table_of(options, game_rule_set(options)->version);
}

struct score_table high_scores_table_of_match(const struct match *match) {
    return table_of(match->options, match->setup.rules_version);
}

struct score_table high_scores_table_of_day(const struct game_options *options, const char *day) {
    struct score_table table = high_scores_table_of_options(options);
    g_autofree char *name = g_strconcat(daily_prefix, day, NULL);
    table.difficulty = g_intern_string(name);
    return table;
}

bool high_scores_is_standard(struct score_table table) {
    return g_strv_contains(difficulty_names, table.difficulty);
}

const char *high_scores_day_of(struct score_table table) {
    return g_str_has_prefix(table.difficulty, daily_prefix) &&
                   strlen(table.difficulty) == strlen(daily_prefix) + strlen("YYYY-MM-DD")
               ? table.difficulty + strlen(daily_prefix)
               : NULL;
}

// Returns a house rule such as "lives=5" in words. The caller frees it.
static char *describe_house_rule(const char *rule) {
    g_auto(GStrv) parts = g_strsplit(rule, "=", 2);
    const char *key = parts[0] ? parts[0] : "";
    const char *value = parts[0] && parts[1] ? parts[1] : "";
    if (strcmp(key, "lives") == 0) {
        return strcmp(value, "1") == 0 ? g_strdup(_("1 life"))
                                       : g_strdup_printf(_("%s lives"), value);
    }
    if (strcmp(key, "stage") == 0 || strcmp(key, "wave") == 0 || strcmp(key, "bout") == 0) {
        return g_strdup_printf(_("from stage %s"), value);
    }
    if (strcmp(key, "length") == 0) {
        return g_strdup_printf(_("length %s"), value);
    }
    return g_strdup(strcmp(key, "bonus") == 0 ? _("bonus round") : rule);
}

char *high_scores_house_rules(struct score_table table) {
    if (high_scores_is_standard(table) || high_scores_day_of(table)) {
        return NULL;
    }
    g_auto(GStrv) parts = g_strsplit(table.difficulty, "-", 0);
    GString *words = g_string_new(NULL);
    for (int i = 0; parts[i]; i++) {
        g_autofree char *part = i == 0 ? g_strdup(_(parts[i])) : describe_house_rule(parts[i]);
        g_string_append_printf(words, "%s%s", i == 0 ? "" : " · ", part);
    }
    return g_string_free(words, FALSE);
}

char *high_scores_label(struct score_table table) {
    if (high_scores_day_of(table)) {
        return g_strdup_printf(_("daily %s"), high_scores_day_of(table) + strlen("YYYY-"));
    }
    return g_strdup(high_scores_is_standard(table) ? _(table.difficulty) : _("house rules"));
}

const struct rule_set *high_scores_rule_set(const struct game *game, struct score_table table) {
    const struct rule_set *const *rule_set = game->rule_sets;
    while (*rule_set && strcmp((*rule_set)->name, table.rules) != 0) {
        rule_set++;
    }
    return *rule_set;
}

const struct medal *high_scores_medals(const struct game *game, struct score_table table) {
    const struct rule_set *rule_set = high_scores_rule_set(game, table);
    return rule_set ? rule_set->medals : NULL;
}

bool high_scores_is_current(const struct game *game, struct score_table table) {
    const struct rule_set *rule_set = high_scores_rule_set(game, table);
    return rule_set && strcmp(table.game, game->id) == 0 &&
           table.rules_version == rule_set->version;
}

struct score_table high_scores_next_table(const struct store *store, const struct game *game,
                                          struct score_table table, int step) {
    const GPtrArray *all = store_scores(store);
    int count = (int)all->len;
    int from = 0;
    while (from < count &&
           !score_table_equal(((const struct score *)all->pdata[from])->table, table)) {
        from++;
    }
    // A table that is empty comes before the first and after the last.
    from -= from == count && step > 0;
    for (int i = 1; i <= count; i++) {
        const struct score *score = all->pdata[(from + count + i * step) % count];
        if (high_scores_is_current(game, score->table) && !score_table_equal(score->table, table)) {
            return score->table;
        }
    }
    return table;
}

int high_scores_best(const struct store *store, struct score_table table) {
    const struct score *top[TOP_TEN];
    return store_top_ten(store, table, top) > 0 ? top[0]->points : 0;
}
