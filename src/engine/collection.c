#include "engine/collection.h"

#include <glib.h>

#include "config/pins.h"
#include "config/settings_file.h"

// Only the game can tell whether an option names something that its library has.
static void try_options(struct collection *collection, const struct game *game, const char *path) {
    struct problems found = {0};
    void *content = game->load(collection_options(collection, game),
                               collection_library(collection, game), &found);
    if (content) {
        game->unload(content);
    }
    for (int i = 0; i < found.count; i++) {
        problems_add(&collection->problems, path, 0, "[%s]: %s", game->id, found.list[i].cause);
    }
    problems_finish(&found);
}

static struct collection *open_all(const char *settings_path, bool is_safe) {
    struct collection *collection = g_new0(struct collection, 1);
    collection->settings = games_create_settings();
    collection->libraries = g_new0(void *, game_count);
    collection->is_safe = is_safe;
    g_autofree char *folder = NULL;
    if (settings_path) {
        folder = is_safe ? NULL : g_path_get_dirname(settings_path);
        collection->found_file =
            settings_file_read(collection->settings, settings_path, &collection->problems);
        collection->file_is_broken = collection->problems.count > 0;
        collection->path = g_strdup(settings_path);
        pins_read(settings_find(collection->settings, "gpio"), (int[PINS_LINES]){0}, settings_path,
                  &collection->problems);
    }
    for (int i = 0; i < game_count; i++) {
        if (games[i]->open_library) {
            collection->libraries[i] = games[i]->open_library(folder, &collection->problems);
        }
        if (collection->found_file) {
            try_options(collection, games[i], settings_path);
        }
    }
    return collection;
}

struct collection *collection_open(const char *settings_path) {
    return open_all(settings_path, false);
}

struct collection *collection_open_safely(const char *settings_path) {
    return open_all(settings_path, true);
}

void collection_close(struct collection *collection) {
    if (!collection) {
        return;
    }
    for (int i = 0; i < game_count; i++) {
        if (games[i]->close_library) {
            games[i]->close_library(collection->libraries[i]);
        }
    }
    g_free(collection->libraries);
    g_free(collection->path);
    problems_finish(&collection->problems);
    settings_destroy(collection->settings);
    g_free(collection);
}

struct section *collection_options(const struct collection *collection, const struct game *game) {
    return settings_find(collection->settings, game->id);
}

const void *collection_library(const struct collection *collection, const struct game *game) {
    for (int i = 0; i < game_count; i++) {
        if (games[i] == game) {
            return collection->libraries[i];
        }
    }
    return NULL;
}
