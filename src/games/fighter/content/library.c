#include "games/fighter/content/library.h"

#include <string.h>

#include "base/assets.h"
#include "base/language.h"
#include "config/spelling.h"

#define FOLDER "fighters/"
#define BASE FOLDER "shared/base.txt"
#define CLASSIC FOLDER "shared/classic.txt"

void fighter_finish_character(struct character *character) {
    for (int rules = 0; rules < RULE_SETS; rules++) {
        if (character->figures[rules]) {
            g_hash_table_unref(character->figures[rules]->parts);
            g_array_unref(character->figures[rules]->knots);
            g_free(character->figures[rules]);
        }
    }
    for (int action = 0; character->reels && action < ACTION_COUNT; action++) {
        fighter_finish_gif(&character->reels[action].gif);
    }
    void *owned[] = {character->id,    character->name,   character->role, character->special,
                     character->boast, character->ending, character->reels};
    for (int i = 0; i < COUNT_OF(owned); i++) {
        g_free(owned[i]);
    }
    *character = (struct character){0};
}

static void add_shipped(struct library *library, const struct asset *file,
                        struct problems *problems) {
    struct definition_text texts[] = {
        {BASE, assets_find(BASE)->data},
        {file->name, file->data},
        {CLASSIC, assets_find(CLASSIC)->data},
    };
    struct character *character = &library->characters[library->count];
    const char *name = file->name + strlen(FOLDER);
    character->id = g_strndup(name, strcspn(name, "."));
    if (fighter_define(character, RULES_ARCADE, texts, 2, problems) &&
        fighter_define(character, RULES_CLASSIC, texts, 3, problems)) {
        library->shipped = ++library->count;
    } else {
        fighter_finish_character(character);
    }
}

int fighter_find(const struct library *library, const char *typed) {
    for (int pass = 0; pass < 2 && !spelling_same(typed, "auto"); pass++) {
        for (int i = 0; i < library->count; i++) {
            const struct character *character = &library->characters[i];
            if (spelling_same(typed, pass == 0 ? character->id : character->name)) {
                return i;
            }
        }
    }
    return -1;
}

static void add_pack(struct library *library, const char *folder, const char *name, size_t *room,
                     struct problems *problems) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    int taken = fighter_find(library, name);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *lower = g_ascii_strdown(name, -1);
        if (g_str_has_suffix(lower, ".zip") || strcmp(lower, "fighter.ini") == 0) {
            problems_add(problems, path, 0, "is not a pack; unpack each into a folder of its own");
        }
    } else if (library->count - library->shipped == PACK_LIMIT) {
        problems_add(problems, path, 0, "is left out: the limit is %d packs", PACK_LIMIT);
    } else if (!g_utf8_validate(name, -1, NULL) || strchr("\"'", name[0]) || strlen(name) > 40) {
        problems_add(problems, path, 0, "needs a plainer name of at most 40 letters; rename it");
    } else if (spelling_same(name, "auto") ||
               (taken >= 0 && spelling_same(name, library->characters[taken].id))) {
        problems_add(problems, path, 0, "has a name that is taken; rename the folder");
    } else {
        struct character *character = &library->characters[library->count];
        character->id = g_strdup(name);
        if (fighter_read_pack(character, path, &library->characters[0], room, problems)) {
            library->count++;
        } else {
            fighter_finish_character(character);
        }
    }
}

static void add_packs(struct library *library, const char *beside, struct problems *problems) {
    g_autofree char *folder = folder_find(beside, "fighters");
    if (!folder) {
        return;
    }
    g_autoptr(GPtrArray) names = folder_list(folder, problems);
    size_t room = (size_t)ALL_PACKS_MIB << 20;
    for (guint i = 0; i < names->len; i++) {
        add_pack(library, folder, names->pdata[i], &room, problems);
    }
}

struct library *fighter_open_library(const char *folder, struct problems *problems) {
    struct library *library = g_new0(struct library, 1);
    for (const struct asset *file = assets_next(FOLDER, NULL); file;
         file = assets_next(FOLDER, file)) {
        if (!strchr(file->name + strlen(FOLDER), '/') &&
            library->count < ROSTER_LIMIT - PACK_LIMIT) {
            add_shipped(library, file, problems);
        }
    }
    if (folder && library->shipped > 0) {
        add_packs(library, folder, problems);
    }
    return library;
}

void fighter_close_library(struct library *library) {
    for (int i = 0; library && i < library->count; i++) {
        fighter_finish_character(&library->characters[i]);
    }
    g_free(library);
}

const char *fighter_name(const struct character *character) {
    return character->reels ? character->name : _(character->name);
}

const char *fighter_boast(const struct character *character) {
    if (!character->reels) {
        return _(character->boast);
    }
    return character->boast ? character->boast : _("Not bad for a guest.");
}
