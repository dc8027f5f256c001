#include "store/score.h"

#include <glib.h>
#include <string.h>

#include "base/log.h"

static int compare_numbers(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static int compare_tables(struct score_table a, struct score_table b) {
    int order = strcmp(a.game, b.game);
    order = order ? order : strcmp(a.rules, b.rules);
    order = order ? order : compare_numbers(a.rules_version, b.rules_version);
    return order ? order : strcmp(a.difficulty, b.difficulty);
}

bool score_table_equal(struct score_table a, struct score_table b) {
    return compare_tables(a, b) == 0;
}

struct score *score_create(struct score_table table, int points, const char *name, const char *date,
                           const char *replay) {
    struct score *score = g_new0(struct score, 1);
    score->table = (struct score_table){g_intern_string(table.game), g_intern_string(table.rules),
                                        table.rules_version, g_intern_string(table.difficulty)};
    score->points = points;
    score->name = g_ref_string_new(name);
    score->date = date ? g_ref_string_new(date) : NULL;
    score->replay = g_ref_string_new(replay);
    return score;
}

struct score *score_copy(const struct score *score) {
    g_ref_string_acquire(score->name);
    g_ref_string_acquire(score->replay);
    if (score->date) {
        g_ref_string_acquire(score->date);
    }
    return g_memdup2(score, sizeof(*score));
}

void score_destroy(struct score *score) {
    g_ref_string_release(score->name);
    g_ref_string_release(score->replay);
    g_clear_pointer(&score->date, g_ref_string_release);
    g_free(score);
}

void score_rename(struct score *score, const char *name) {
    char *old_name = score->name;
    score->name = g_ref_string_new(name);
    g_ref_string_release(old_name);
}

bool score_same_result(const struct score *a, const struct score *b) {
    // Replays are long, and copies of a score share theirs.
    return a->points == b->points && score_table_equal(a->table, b->table) &&
           (a->replay == b->replay || strcmp(a->replay, b->replay) == 0);
}

char *score_digest_replay(const char *replay, size_t size) {
    char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)replay, size);
    digest[REPLAY_DIGEST_LENGTH] = '\0';
    return digest;
}

char *score_mark(const char *replay_digest, int points) {
    return g_strdup_printf("%.12s-%d", replay_digest, points);
}

int score_compare(const struct score *a, const struct score *b) {
    int order = compare_tables(a->table, b->table);
    order = order ? order : compare_numbers(b->points, a->points);
    return order ? order : compare_numbers(a->row, b->row);
}

char *score_export_replay(const struct score *score, int rank, const char *folder) {
    struct score_table table = score->table;
    g_autofree char *rules = table.rules_version == 1
                                 ? g_strdup(table.rules)
                                 : g_strdup_printf("%s-v%d", table.rules, table.rules_version);
    g_autofree char *name =
        g_strdup_printf("%s-%s-%s-%02d.replay", table.game, rules, table.difficulty, rank);
    g_autofree char *path = g_build_filename(folder, g_strdelimit(name, "/", '_'), NULL);
    g_autoptr(GError) error = NULL;
    if (g_mkdir_with_parents(folder, 0755) != 0) {
        log_errno("cannot make the folder %s", folder);
        return NULL;
    }
    if (!g_file_set_contents(path, score->replay, -1, &error)) {
        log_line("%s", error->message);
        return NULL;
    }
    return g_steal_pointer(&path);
}
