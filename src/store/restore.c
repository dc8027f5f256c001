#include "store/restore.h"

#include <string.h>

#include "config/settings_file.h"
#include "config/text_file.h"
#include "store/books/books.h"
#include "store/identity.h"
#include "store/saved_settings.h"

enum backup_origin restore_origin(const struct backup *backup, const struct store *store) {
    const char *id = contents_get(backup->contents, KIND_CABINET, CABINET_ID);
    if (!id) {
        return FROM_UNKNOWN_CABINET;
    }
    return g_strcmp0(id, store_get(store, KIND_CABINET, CABINET_ID)) == 0 ? FROM_THIS_CABINET
                                                                          : FROM_ANOTHER_CABINET;
}

unsigned restore_usual_parts(const struct backup *backup, const struct store *store) {
    return restore_origin(backup, store) == FROM_THIS_CABINET
               ? EVERY_PART
               : PART_SCORES | PART_SETTINGS | PART_FILES;
}

// Returns how many of the first `length` scores record the same result as `score`.
static int count_same(const GPtrArray *scores, guint length, const struct score *score) {
    int count = 0;
    for (guint i = 0; i < length; i++) {
        count += score_same_result(scores->pdata[i], score);
    }
    return count;
}

// Names are not compared, since a score may have been named after the backup was made. Results are
// counted instead, because two players who draw have the same one.
static void restore_scores(const struct contents *contents, struct store *store) {
    for (guint i = 0; i < contents->scores->len; i++) {
        const struct score *score = contents->scores->pdata[i];
        const GPtrArray *stored = store_scores(store);
        if (store_qualifies(store, score->table, score->points) &&
            count_same(stored, stored->len, score) < count_same(contents->scores, i + 1, score)) {
            int id = store_add_score(store, score->table, score->points, score->name, score->date,
                                     score->replay);
            store_set_medals(store, id, score->medals);
        }
    }
}

static void restore_mappings(const struct contents *contents, struct store *store) {
    g_auto(GStrv) addresses = contents_keys(contents, KIND_MAPPING);
    for (char **address = addresses; *address; address++) {
        store_set(store, KIND_MAPPING, *address, contents_get(contents, KIND_MAPPING, *address));
    }
}

enum backup_part restore_part_of(const struct settings *settings, const struct section *section,
                                 int row) {
    const struct cabinet_settings *cabinet = &settings->cabinet;
    const void *fields = section->fields;
    const void *field = section_field(section, row);
    // A shortcut to the owner's pages may be safe only behind a PIN, so they are restored together.
    bool guards_access =
        field == &cabinet->pin || field == &cabinet->service_chord || field == &cabinet->wizard;
    if (guards_access || section->rows[row].kind == SETTING_BINDING ||
        fields == &settings->players[0] || fields == &settings->players[1] ||
        fields == &settings->gpio || fields == &settings->outputs || field == &cabinet->keyboard ||
        field == &cabinet->shift_key) {
        return PART_CONTROLS;
    }
    // A backup has no password for the broker, so the cabinet keeps its own, and its user.
    if (field == &settings->venue.password || field == &settings->venue.user) {
        return 0;
    }
    if (fields == &settings->display || fields == &settings->audio) {
        return PART_SCREEN_AND_SOUND;
    }
    // Two cabinets must not end up with one name or one address.
    return field == &settings->cabinet.name || field == &settings->network.address ? PART_BOOKS
                                                                                   : PART_SETTINGS;
}

static void restore_settings(const struct backup *backup, unsigned parts, struct store *store,
                             struct settings *settings, struct settings *scratch) {
    struct problems problems = {0};
    g_auto(GStrv) lines = text_file_split(backup->ini);
    settings_file_parse(&scratch->sections, "the backup's marquee.ini", lines, &problems);
    bool is_old = restore_origin(backup, store) == FROM_UNKNOWN_CABINET;
    for (int i = 0; i < settings->sections.count; i++) {
        struct section *section = settings->sections.list[i];
        const struct section *backed_up = scratch->sections.list[i];
        for (int row = 0; row < section->count; row++) {
            // If the file has a mistake, a setting that it lacks may not have been at its default.
            // Earlier releases had none of the settings that are empty by default, such as the PIN.
            bool lack_is_default =
                !problems_have_mistakes(&problems) && (!is_old || section->rows[row].fallback[0]);
            bool is_known = lack_is_default || backed_up->origins[row] == ORIGIN_FILE;
            g_autofree char *current = section_format(section, row);
            g_autofree char *value = section_format(backed_up, row);
            if (parts & restore_part_of(settings, section, row) && is_known &&
                strcmp(current, value) != 0) {
                saved_settings_change(store, section, section->rows[row].key, value);
            }
        }
    }
    problems_print(&problems);
    problems_finish(&problems);
}

void restore_parts(const struct backup *backup, unsigned parts, struct store *store,
                   struct settings *settings, struct settings *scratch) {
    if (parts & PART_SCORES) {
        restore_scores(backup->contents, store);
    }
    if (parts & PART_CONTROLS) {
        restore_mappings(backup->contents, store);
    }
    if (parts & PART_BOOKS && !store_is_incomplete(store)) {
        books_restore(store, backup->contents);
        identity_inherit_books(store, backup->contents);
    }
    restore_settings(backup, parts, store, settings, scratch);
}
