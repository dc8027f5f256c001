#include "store/merge.h"

#include <string.h>

struct merge {
    const struct contents *base, *memory;
    struct contents *result; // It starts as a copy of what is on the disk.
};

static void merge_count(const struct merge *merge, const char *key) {
    int64_t before = contents_count(merge->base, key);
    int64_t on_disk = contents_count(merge->result, key);
    contents_set_count(merge->result, key, on_disk + contents_count(merge->memory, key) - before);
}

// The disk may have come back with an id while another was made in memory. The disk's id is kept,
// since backups and the venue know it.
static bool is_cabinet_id(const char *kind, const char *key) {
    return strcmp(kind, KIND_CABINET) == 0 && strcmp(key, CABINET_ID) == 0;
}

static void merge_value(const struct merge *merge, const char *kind, const char *key) {
    const char *before = contents_get(merge->base, kind, key);
    const char *now = contents_get(merge->memory, kind, key);
    const char *on_disk = contents_get(merge->result, kind, key);
    if (!now && g_strcmp0(before, on_disk) == 0) {
        contents_set(merge->result, kind, key, NULL);
    } else if (strcmp(kind, KIND_COUNT) == 0) {
        merge_count(merge, key);
    } else if (now && strcmp(kind, KIND_LOG) == 0) {
        contents_append_log(merge->result, now);
    } else if (now && !(on_disk && is_cabinet_id(kind, key))) {
        contents_set(merge->result, kind, key, now);
    }
}

// A setting that has changed in marquee.ini overrides an older change in the service menu, even one
// that could not be read when the file was.
static void drop_overridden_setting(const struct merge *merge, const char *key) {
    if (g_strcmp0(contents_get(merge->memory, KIND_FILE_SETTING, key),
                  contents_get(merge->result, KIND_FILE_SETTING, key)) != 0) {
        contents_set(merge->result, KIND_MENU_SETTING, key, NULL);
    }
}

static void merge_values(const struct merge *merge) {
    g_autoptr(GArray) changes = contents_compare(merge->base, merge->memory);
    for (guint i = 0; i < changes->len; i++) {
        const struct difference *change = &g_array_index(changes, struct difference, i);
        if (g_strcmp0(change->kind, KIND_FILE_SETTING) == 0) {
            drop_overridden_setting(merge, change->key);
        }
    }
    for (guint i = 0; i < changes->len; i++) {
        const struct difference *change = &g_array_index(changes, struct difference, i);
        if (change->kind && strcmp(change->kind, KIND_LEDGER) != 0) {
            merge_value(merge, change->kind, change->key);
        }
    }
}

static void merge_ledger(const struct merge *merge) {
    g_autoptr(GArray) changes = ledger_subtract(merge->memory->ledger, merge->base->ledger);
    for (guint i = 0; i < changes->len; i++) {
        const struct ledger_entry *change = &g_array_index(changes, struct ledger_entry, i);
        for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
            ledger_add(merge->result->ledger, change->day, change->game, figure,
                       change->figures[figure]);
        }
    }
}

// Returns the same score in other contents, or NULL. A row alone is no proof, since rows are
// reused.
static struct score *find_same(const struct contents *contents, const struct score *score) {
    struct score *found = contents_find_row(contents, score->row);
    return found && score_same_result(found, score) ? found : NULL;
}

static void merge_old_score(const struct merge *merge, const struct score *before) {
    const struct score *now = find_same(merge->memory, before);
    struct score *on_disk = find_same(merge->result, before);
    if (on_disk && !now) {
        g_ptr_array_remove(merge->result->scores, on_disk);
    } else if (on_disk) {
        on_disk->id = now->id;
        if (strcmp(now->name, before->name) != 0) {
            score_rename(on_disk, now->name);
        }
    }
}

static void merge_new_score(const struct merge *merge, const struct score *score) {
    // A score that was restored from a backup may be on the disk already, under another name if
    // it has been named since. Each score on the disk is matched once, since two players can draw.
    for (guint i = 0; i < merge->result->scores->len; i++) {
        struct score *on_disk = merge->result->scores->pdata[i];
        if (!on_disk->id && score_same_result(on_disk, score)) {
            on_disk->id = score->id;
            return;
        }
    }
    if (contents_qualifies(merge->result, score->table, score->points)) {
        contents_add_score(merge->result, score_copy(score));
    }
}

struct contents *merge_contents(const struct contents *base, const struct contents *memory,
                                const struct contents *disk) {
    struct merge merge = {base, memory, contents_copy(disk)};
    merge_values(&merge);
    merge_ledger(&merge);
    for (guint i = 0; i < base->scores->len; i++) {
        merge_old_score(&merge, base->scores->pdata[i]);
    }
    for (guint i = 0; i < memory->scores->len; i++) {
        if (!find_same(base, memory->scores->pdata[i])) {
            merge_new_score(&merge, memory->scores->pdata[i]);
        }
    }
    return merge.result;
}
