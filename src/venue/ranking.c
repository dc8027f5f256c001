#include "venue/ranking.h"

#include <string.h>

enum {
    ALL_LISTS_SIZE_LIMIT = 16 << 20,
};

// This is one listed score on its way to a top ten.
struct entry {
    const struct listed_score *score;
    const struct score_list *list;
    guint list_index;
};

static GHashTable *create_set(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void ranking_init(struct ranking *ranking) {
    *ranking = (struct ranking){
        .lists = g_hash_table_new_full(g_str_hash, g_str_equal, NULL,
                                       (GDestroyNotify)score_list_destroy),
        .verdicts = create_set(),
        .missing = create_set(),
        .top_tens = g_array_new(FALSE, FALSE, sizeof(struct venue_score)),
        .candidates = g_array_new(FALSE, FALSE, sizeof(struct candidate)),
    };
}

void ranking_finish(struct ranking *ranking) {
    g_hash_table_unref(ranking->lists);
    g_hash_table_unref(ranking->verdicts);
    g_hash_table_unref(ranking->missing);
    g_array_unref(ranking->top_tens);
    g_array_unref(ranking->candidates);
}

static size_t size_of(const struct score_list *list) {
    return list && list->message ? strlen(list->message) : 0;
}

void ranking_remove_list(struct ranking *ranking, const char *id) {
    ranking->size -= size_of(g_hash_table_lookup(ranking->lists, id));
    ranking->is_stale |= g_hash_table_remove(ranking->lists, id);
}

static gboolean starts_with(void *key, void *unused G_GNUC_UNUSED, void *prefix) {
    return g_str_has_prefix(key, prefix);
}

bool ranking_add_list(struct ranking *ranking, struct score_list *list) {
    struct score_list *last = g_hash_table_lookup(ranking->lists, list->sender.id);
    bool is_newer = !last || list->sender.revision > last->sender.revision;
    bool has_room = (last || g_hash_table_size(ranking->lists) < CABINET_LIMIT) &&
                    ranking->size - size_of(last) + size_of(list) <= ALL_LISTS_SIZE_LIMIT;
    // A cabinet sends its list after its replays, so those that were missing may be there now.
    ranking->is_stale |=
        g_hash_table_foreach_remove(ranking->missing, starts_with, list->sender.id) > 0;
    if (list->message && !(is_newer && has_room)) {
        score_list_destroy(list);
        return false;
    }
    ranking_remove_list(ranking, list->sender.id);
    g_hash_table_insert(ranking->lists, list->sender.id, list);
    ranking->size += size_of(list);
    ranking->is_stale = true;
    return true;
}

static int compare_lists(const void *a, const void *b) {
    return sender_compare(&(*(const struct score_list *const *)a)->sender,
                          &(*(const struct score_list *const *)b)->sender);
}

GPtrArray *ranking_lists(const struct ranking *ranking) {
    GPtrArray *lists = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, ranking->lists);
    for (void *list; g_hash_table_iter_next(&each, NULL, &list);) {
        g_ptr_array_add(lists, list);
    }
    g_ptr_array_sort(lists, compare_lists);
    return lists;
}

static char *verdict_key(const struct listed_score *score) {
    return g_strdup_printf("%s %s %s %d %s %d", score->replay, score->game, score->rules,
                           score->rules_version, score->difficulty, score->points);
}

static char *missing_key(const char *cabinet_id, const struct listed_score *score) {
    return g_strjoin(" ", cabinet_id, score->replay, NULL);
}

void ranking_judge(struct ranking *ranking, const struct candidate *candidate,
                   enum verdict verdict) {
    if (verdict == VERDICT_MISSING) {
        g_hash_table_add(ranking->missing, missing_key(candidate->cabinet_id, &candidate->score));
    } else {
        g_hash_table_insert(ranking->verdicts, verdict_key(&candidate->score),
                            GINT_TO_POINTER(verdict));
    }
    ranking->is_stale = true;
}

void ranking_retry(struct ranking *ranking) {
    ranking->is_stale |= g_hash_table_size(ranking->missing) > 0;
    g_hash_table_remove_all(ranking->missing);
}

// Returns a table from "FAMILY MARK" to the lists that have deleted that score.
static GHashTable *index_deletions(const GPtrArray *lists) {
    GHashTable *deletions =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < lists->len; i++) {
        struct score_list *list = lists->pdata[i];
        for (char **mark = list->deleted; *mark; mark++) {
            g_autofree char *key =
                g_strdup_printf("%.*s %s", FAMILY_LENGTH, list->sender.id, *mark);
            if (!g_hash_table_contains(deletions, key)) {
                g_hash_table_insert(deletions, g_strdup(key), g_ptr_array_new());
            }
            g_ptr_array_add(g_hash_table_lookup(deletions, key), list);
        }
    }
    return deletions;
}

// A score from before a card was cloned is on both cards, and deleting it on one is enough. But an
// original that is still in use keeps its scores when a copy is cleared. It shows that it is in use
// by naming the copy among its heirs.
static bool is_deleted(GHashTable *deletions, const struct entry *entry) {
    const struct score_list *list = entry->list;
    g_autofree char *mark = score_mark(entry->score->replay, entry->score->points);
    g_autofree char *key = g_strdup_printf("%.*s %s", FAMILY_LENGTH, list->sender.id, mark);
    const GPtrArray *deleters = g_hash_table_lookup(deletions, key);
    for (guint i = 0; deleters && i < deleters->len; i++) {
        const struct score_list *deleter = deleters->pdata[i];
        if (!g_strv_contains((const char *const *)list->heirs, deleter->sender.id)) {
            return true;
        }
    }
    return false;
}

// GLib's sort is stable, so equal scores stay in the order of their lists.
static int compare_entries(const void *a, const void *b) {
    return listed_score_compare(((const struct entry *)a)->score, ((const struct entry *)b)->score);
}

static GArray *sort_entries(const GPtrArray *lists) {
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(struct entry));
    for (guint i = 0; i < lists->len; i++) {
        const struct score_list *list = lists->pdata[i];
        for (guint j = 0; j < list->scores->len; j++) {
            struct entry entry = {&g_array_index(list->scores, struct listed_score, j), list, i};
            g_array_append_val(entries, entry);
        }
    }
    g_array_sort(entries, compare_entries);
    return entries;
}

// One match can be in several lists, because a card was cloned or a backup was restored elsewhere.
// Two players who draw have the same replay too, but in one list, or under different names.
static bool is_copy(const struct entry *entry, const struct entry *const *taken, int count) {
    for (int i = 0; i < count; i++) {
        const struct entry *other = taken[i];
        if (other->list != entry->list && other->score->points == entry->score->points &&
            strcmp(other->score->replay, entry->score->replay) == 0 &&
            (sender_same_family(&other->list->sender, &entry->list->sender) ||
             strcmp(other->score->name, entry->score->name) == 0)) {
            return true;
        }
    }
    return false;
}

struct update {
    struct ranking *ranking;
    GHashTable *deletions;
    GPtrArray *labels;
    GArray *top_tens;
    GArray *candidates[TOP_TEN]; // These are by the place that they would take.
};

static void add_row(struct update *update, const struct entry *entry, int rank) {
    // The row starts as zeroes, padding included, so that rows can be compared as memory.
    g_array_set_size(update->top_tens, update->top_tens->len + 1);
    struct venue_score *row =
        &g_array_index(update->top_tens, struct venue_score, update->top_tens->len - 1);
    row->score = *entry->score;
    row->rank = rank;
    row->is_own = !entry->list->message;
    g_strlcpy(row->cabinet_id, entry->list->sender.id, sizeof(row->cabinet_id));
    g_strlcpy(row->cabinet, update->labels->pdata[entry->list_index], sizeof(row->cabinet));
}

static void rank_table(struct update *update, const struct entry *entries, guint count) {
    struct ranking *ranking = update->ranking;
    const struct entry *shown[TOP_TEN];
    int shown_count = 0;
    int unchecked = 0;
    for (const struct entry *entry = entries; entry < entries + count && shown_count < TOP_TEN;
         entry++) {
        g_autofree char *key = verdict_key(entry->score);
        enum verdict verdict = GPOINTER_TO_INT(g_hash_table_lookup(ranking->verdicts, key));
        bool is_wanted = verdict == VERDICT_PASSED || shown_count + unchecked < TOP_TEN;
        ranking->failed_count += verdict == VERDICT_FAILED;
        if (!is_wanted || verdict == VERDICT_FAILED || is_deleted(update->deletions, entry) ||
            is_copy(entry, shown, shown_count)) {
            continue;
        }
        g_autofree char *missing = missing_key(entry->list->sender.id, entry->score);
        if (verdict == VERDICT_PASSED) {
            shown[shown_count++] = entry;
            add_row(update, entry, shown_count);
        } else if (!g_hash_table_contains(ranking->missing, missing)) {
            struct candidate candidate = {.score = *entry->score};
            g_strlcpy(candidate.cabinet_id, entry->list->sender.id, sizeof(candidate.cabinet_id));
            g_array_append_val(update->candidates[shown_count + unchecked], candidate);
            unchecked++;
        }
    }
}

// Verdicts on scores that no list has any longer would otherwise pile up.
static void prune_verdicts(struct ranking *ranking, const GArray *entries) {
    if (g_hash_table_size(ranking->verdicts) <= 2 * entries->len + LISTED_SCORE_LIMIT) {
        return;
    }
    GHashTable *kept = create_set();
    for (guint i = 0; i < entries->len; i++) {
        g_autofree char *key = verdict_key(g_array_index(entries, struct entry, i).score);
        void *verdict = g_hash_table_lookup(ranking->verdicts, key);
        if (verdict) {
            g_hash_table_insert(kept, g_steal_pointer(&key), verdict);
        }
    }
    g_hash_table_unref(ranking->verdicts);
    ranking->verdicts = kept;
}

bool ranking_update(struct ranking *ranking) {
    g_autoptr(GPtrArray) lists = ranking_lists(ranking);
    g_autoptr(GArray) entries = sort_entries(lists);
    g_autoptr(GHashTable) deletions = index_deletions(lists);
    // The cast is safe because the sender is the first field of struct score_list.
    g_autoptr(GPtrArray) labels = senders_label((void *)lists->pdata, lists->len);
    struct update update = {ranking, deletions, labels,
                            .top_tens = g_array_new(FALSE, TRUE, sizeof(struct venue_score))};
    for (int place = 0; place < TOP_TEN; place++) {
        update.candidates[place] = g_array_new(FALSE, FALSE, sizeof(struct candidate));
    }
    ranking->failed_count = 0;
    const struct entry *all = (void *)entries->data;
    for (guint first = 0, end = 0; first < entries->len; first = end) {
        struct score_table table = listed_score_table(all[first].score);
        while (end < entries->len && score_table_equal(listed_score_table(all[end].score), table)) {
            end++;
        }
        rank_table(&update, all + first, end - first);
    }
    g_array_set_size(ranking->candidates, 0);
    for (int place = 0; place < TOP_TEN; place++) {
        GArray *some = update.candidates[place];
        g_array_append_vals(ranking->candidates, some->data, some->len);
        g_array_unref(some);
    }
    prune_verdicts(ranking, entries);

    GArray *last = ranking->top_tens;
    bool differs = last->len != update.top_tens->len ||
                   (last->len > 0 && memcmp(last->data, update.top_tens->data,
                                            last->len * sizeof(struct venue_score)) != 0);
    ranking->top_tens = differs ? update.top_tens : last;
    g_array_unref(differs ? last : update.top_tens);
    ranking->is_stale = false;
    return differs;
}

const struct venue_score *top_tens_find(const GArray *top_tens, struct score_table table,
                                        int *count) {
    const struct venue_score *first = NULL;
    *count = 0;
    for (guint i = 0; top_tens && i < top_tens->len && *count < TOP_TEN; i++) {
        const struct venue_score *row = &g_array_index(top_tens, struct venue_score, i);
        if (score_table_equal(listed_score_table(&row->score), table)) {
            first = first ? first : row;
            ++*count;
        }
    }
    return first;
}
