#include "games/fighter/content/library.h"

#include <string.h>

#include "config/folder.h"
#include "config/spelling.h"
#include "games/fighter/content/definition/definition.h"
#include "games/fighter/content/pack_reader.h"

static const struct character *find_by_id(const struct roster *roster, const char *id) {
    for (int i = 0; i < roster->count; i++) {
        if (spelling_same(id, roster->characters[i].id)) {
            return &roster->characters[i];
        }
    }
    return NULL;
}

int fighter_find(const struct roster *roster, const char *typed) {
    if (spelling_same(typed, "auto")) {
        return -1;
    }
    const struct character *found = find_by_id(roster, typed);
    for (int i = 0; !found && i < roster->count; i++) {
        found = spelling_same(typed, roster->characters[i].name) ? &roster->characters[i] : NULL;
    }
    return found ? (int)(found - roster->characters) : -1;
}

const struct roster *fighter_find_roster(const struct library *library, const char *rule_set,
                                         int version) {
    for (int i = 0; i < library->roster_count; i++) {
        const struct fighter_version *row = library->rosters[i].version;
        if (row->number == version && strcmp(row->rule_set, rule_set) == 0) {
            return &library->rosters[i];
        }
    }
    return NULL;
}

const struct roster *fighter_newest_roster(const struct library *library, const char *rule_set) {
    int version = 1;
    while (fighter_find_roster(library, rule_set, version + 1)) {
        version++;
    }
    return fighter_find_roster(library, rule_set, version);
}

// Lists the files that define one fighter of a version. Returns how many there are, or 0, with a
// problem added, if one that is needed is missing.
static int list_files(const struct library_source *source, const struct fighter_version *version,
                      const char *id, struct definition_text *texts, struct problems *problems) {
    int count = 0;
    bool has_own = false;
    for (int i = 0; i < DEFINITION_FILE_LIMIT && version->files[i]; i++) {
        g_autoptr(GString) name = g_string_new("fighters/");
        bool is_own = g_string_replace(g_string_append(name, version->files[i]), "*", id, 1) > 0;
        const struct asset *file = source->find_file(name->str);
        if (file) {
            texts[count++] = (struct definition_text){file->name, file->data};
            has_own |= is_own;
        } else if (!is_own) {
            problems_add(problems, name->str, 0, "is missing");
            return 0;
        }
    }
    if (!has_own) {
        problems_add(problems, "fighters", 0, "no file defines %s for version %d of %s", id,
                     version->number, version->rule_set);
        return 0;
    }
    return count;
}

static void add_shipped(struct roster *roster, const struct library_source *source, const char *id,
                        struct problems *problems) {
    struct definition_text texts[DEFINITION_FILE_LIMIT];
    int count = list_files(source, roster->version, id, texts, problems);
    struct character *character = &roster->characters[roster->count];
    if (count > 0 && fighter_define(character, texts, count, problems)) {
        character->id = g_strdup(id);
        roster->shipped = ++roster->count;
    } else {
        fighter_finish_character(character);
    }
}

static bool is_id_taken(const struct library *library, const char *id) {
    bool taken = spelling_same(id, "auto");
    for (int i = 0; i < library->roster_count; i++) {
        taken |= find_by_id(&library->rosters[i], id) != NULL;
    }
    return taken;
}

// Returns true if this entry of the owner's folder may be read as a pack.
static bool check_pack_folder(const struct library *library, const char *path, const char *name,
                              struct problems *problems) {
    struct problem_site site = {.problems = problems, .file = path};
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *lower = g_ascii_strdown(name, -1);
        if (g_str_has_suffix(lower, ".zip") || strcmp(lower, "fighter.ini") == 0) {
            problems_report(&site, "is not a pack; unpack each into a folder of its own");
        }
        return false;
    }
    if (library->pack_count == PACK_LIMIT) {
        return problems_report(&site, "is left out: the limit is %d packs", PACK_LIMIT);
    }
    if (!g_utf8_validate(name, -1, NULL) || strchr("\"'", name[0]) || strlen(name) > 40) {
        return problems_report(&site, "needs a plainer name of at most 40 letters; rename it");
    }
    if (is_id_taken(library, name)) {
        return problems_report(&site, "has a name that is taken; rename the folder");
    }
    return true;
}

static void add_pack(struct library *library, struct pack *pack) {
    library->packs[library->pack_count++] = pack;
    for (int i = 0; i < library->roster_count; i++) {
        struct roster *roster = &library->rosters[i];
        if (roster->shipped > 0) {
            fighter_character_from_pack(&roster->characters[roster->count++], pack,
                                        &roster->characters[0],
                                        roster->version->tuning->full_moves);
        }
    }
}

static void read_packs(struct library *library, const char *parent, struct problems *problems) {
    g_autofree char *folder = folder_find(parent, "fighters");
    if (!folder) {
        return;
    }
    g_autoptr(GPtrArray) names = folder_list(folder, problems);
    size_t room = (size_t)ALL_PACKS_MIB << 20;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (check_pack_folder(library, path, names->pdata[i], problems)) {
            struct pack *pack = fighter_read_pack(path, &room, problems);
            if (pack) {
                add_pack(library, pack);
            }
        }
    }
}

// Tells each character of a roster which roster it is in, and which character its pages show.
static void link_characters(struct library *library, int index) {
    struct roster *roster = &library->rosters[index];
    const char *other = roster->version->showcase;
    const struct roster *shown = other ? fighter_newest_roster(library, other) : NULL;
    for (int i = 0; i < roster->count; i++) {
        struct character *character = &roster->characters[i];
        const struct character *showcase = shown ? find_by_id(shown, character->id) : NULL;
        character->roster = index;
        character->showcase = showcase ? showcase : character;
    }
}

struct library *fighter_open_library_from(const struct library_source *source, const char *folder,
                                          struct problems *problems) {
    struct library *library = g_new0(struct library, 1);
    while (source->versions[library->roster_count].rule_set) {
        library->roster_count++;
    }
    library->rosters = g_new0(struct roster, library->roster_count);
    for (int i = 0; i < library->roster_count; i++) {
        const struct fighter_version *version = &source->versions[i];
        library->rosters[i].version = version;
        for (int place = 0; place < SHIPPED_LIMIT && version->roster[place]; place++) {
            add_shipped(&library->rosters[i], source, version->roster[place], problems);
        }
    }
    if (folder) {
        read_packs(library, folder, problems);
    }
    for (int i = 0; i < library->roster_count; i++) {
        link_characters(library, i);
    }
    return library;
}

void *fighter_open_library(const char *folder, struct problems *problems) {
    return fighter_open_library_from(&(struct library_source){fighter_versions, assets_find},
                                     folder, problems);
}

void fighter_close_library(void *opened) {
    struct library *library = opened;
    if (!library) {
        return;
    }
    for (int i = 0; i < library->roster_count; i++) {
        for (int place = 0; place < library->rosters[i].count; place++) {
            fighter_finish_character(&library->rosters[i].characters[place]);
        }
    }
    for (int i = 0; i < library->pack_count; i++) {
        fighter_destroy_pack(library->packs[i]);
    }
    g_free(library->rosters);
    g_free(library);
}
