#include "engine/collection.h"

#include <glib.h>
#include <string.h>

#include "config/settings_file.h"
#include "engine/owner_text.h"
#include "gfx/ui/logo.h"
#include "input/pads/pad_list.h"

// The table of the [menu] section depends on the games, so it is made at run time.
struct menu_table {
    const char *first_pages[GAME_LIMIT + 2];
    const char *single_games[GAME_LIMIT + 2];
    char *helps[GAME_LIMIT];
    struct setting rows[GAME_LIMIT + 3];
};

static struct menu_table *create_menu_table(const struct collection *collection) {
    struct menu_table *table = g_new0(struct menu_table, 1);
    table->first_pages[0] = "menu";
    table->rows[0] = (struct setting){
        "boot_into", CHOICE_FIELD(struct menu_settings, boot_into), "menu",
        .choices = table->first_pages,
        .help = "What the cabinet shows at power-on: menu, or a game's name as below."};
    for (int i = 0; i < collection->game_count; i++) {
        const char *id = collection->games[i]->id;
        table->first_pages[i + 1] = id;
        table->single_games[i + 1] = id;
        table->helps[i] = g_strdup_printf("no hides %s from the menu.", id);
        table->rows[i + 1] = (struct setting){id, SWITCH_FIELD(struct menu_settings, shown[i]),
                                              "yes", .help = table->helps[i]};
    }
    table->single_games[0] = "no";
    table->rows[collection->game_count + 1] = (struct setting){
        "single_game", CHOICE_FIELD(struct menu_settings, single_game), "no",
        .choices = table->single_games,
        .help = "A game's name makes this a cabinet for that game alone, with no menu."};
    return table;
}

struct collection *collection_create(const struct game *const *games) {
    struct collection *collection = g_new0(struct collection, 1);
    collection->games = games;
    while (games[collection->game_count]) {
        collection->game_count++;
    }
    g_assert(collection->game_count <= GAME_LIMIT);
    collection->settings = settings_create();
    collection->menu_table = create_menu_table(collection);
    struct section_list *sections = &collection->settings->sections;
    section_list_add(sections, "menu", collection->menu_table->rows, &collection->menu);
    for (int i = 0; i < collection->game_count; i++) {
        collection->options[i] = game_options_create(games[i]);
        section_list_add(sections, games[i]->id, games[i]->options, collection->options[i]);
    }
    return collection;
}

// Only the game can tell whether an option names something that its library has.
static void check_options(struct collection *collection, int index) {
    // Loading takes a while, and the defaults are known to be good.
    g_autofree struct game_options *defaults = game_options_create(collection->games[index]);
    if (memcmp(defaults, collection->options[index], collection->games[index]->options_size) == 0) {
        return;
    }
    const struct rule_set *rule_set = game_rule_set(collection->options[index]);
    struct load_request request = {collection->options[index], collection->libraries[index],
                                   rule_set->version};
    struct problems found = {0};
    void *content = rule_set->load(&request, &found);
    if (content) {
        rule_set->unload(content);
    }
    for (int i = 0; i < found.count; i++) {
        problems_add(&collection->problems, collection->path, 0, "[%s]: %s",
                     collection->games[index]->id, found.list[i].cause);
    }
    problems_finish(&found);
}

static struct collection *open_all(const struct game *const *games, const char *settings_path,
                                   bool is_safe) {
    struct collection *collection = collection_create(games);
    collection->is_safe = is_safe;
    g_autofree char *folder = NULL;
    if (settings_path) {
        folder = is_safe ? NULL : g_path_get_dirname(settings_path);
        collection->found_file = settings_file_read(&collection->settings->sections, settings_path,
                                                    &collection->problems);
        collection->file_is_broken = problems_have_mistakes(&collection->problems);
        owner_text_check_settings(&collection->settings->sections, settings_path,
                                  &collection->problems);
        if (collection->file_is_broken) {
            screen_mode_guard_file(&collection->settings->display.mode, settings_path,
                                   &collection->problems);
        }
        collection->path = g_strdup(settings_path);
        pins_read(&collection->settings->gpio, (int[PINS_LINES]){0}, settings_path,
                  &collection->problems);
        wiring_read(&collection->settings->outputs, &collection->settings->gpio,
                    (struct wire[OUTPUT_COUNT]){0}, settings_path, &collection->problems);
    }
    collection->logo = folder ? logo_read(folder, &collection->problems) : NULL;
    collection->pad_list = folder ? pad_list_open(folder, &collection->problems) : NULL;
    for (int i = 0; i < collection->game_count; i++) {
        if (games[i]->open_library) {
            collection->libraries[i] = games[i]->open_library(folder, &collection->problems);
        }
        if (collection->found_file) {
            check_options(collection, i);
        }
    }
    return collection;
}

struct collection *collection_open(const struct game *const *games, const char *settings_path) {
    return open_all(games, settings_path, false);
}

struct collection *collection_open_safely(const struct game *const *games,
                                          const char *settings_path) {
    return open_all(games, settings_path, true);
}

void collection_close(struct collection *collection) {
    if (!collection) {
        return;
    }
    for (int i = 0; i < collection->game_count; i++) {
        if (collection->libraries[i]) {
            collection->games[i]->close_library(collection->libraries[i]);
        }
        g_free(collection->options[i]);
        g_free(collection->menu_table->helps[i]);
    }
    g_free(collection->menu_table);
    g_free(collection->pad_list);
    g_free(collection->path);
    logo_destroy(collection->logo);
    problems_finish(&collection->problems);
    settings_destroy(collection->settings);
    g_free(collection);
}

static int index_of(const struct collection *collection, const struct game *game) {
    int index = 0;
    while (index < collection->game_count && collection->games[index] != game) {
        index++;
    }
    g_assert(index < collection->game_count);
    return index;
}

struct game_options *collection_options(const struct collection *collection,
                                        const struct game *game) {
    return collection->options[index_of(collection, game)];
}

const void *collection_library(const struct collection *collection, const struct game *game) {
    return collection->libraries[index_of(collection, game)];
}

void collection_open_library(struct collection *collection, const struct game *game) {
    void **library = &collection->libraries[index_of(collection, game)];
    if (game->open_library && !*library) {
        *library = game->open_library(NULL, &collection->problems);
    }
}
