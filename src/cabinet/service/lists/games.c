// This list chooses the games and their options.
#include "cabinet/service/lists.h"
#include "gfx/ui/text.h"

// The label is translated already, and has a %s for the game's title. A game that has no such
// setting gets no row.
static void add_game_setting(GArray *rows, const char *label, const struct game *game,
                             const struct service_menu *menu, const void *field) {
    if (!section_list_find_field(&menu->configuration->settings->sections, field, &(int){0})) {
        return;
    }
    struct row *row = rows_add_setting(rows, "", menu, field);
    g_autoptr(GString) text = g_string_new(label);
    g_string_replace(text, "%s", _(game->title), 1);
    text_copy(row->label, text->str, sizeof(row->label));
}

static void fill_games(const struct service_menu *menu, GArray *rows) {
    const struct collection *collection = menu->configuration->collection;
    const struct settings *settings = collection->settings;
    rows_add_setting(rows, N_("Start at"), menu, &collection->menu.boot_into);
    rows_add_setting(rows, N_("Minutes before dimming"), menu, &settings->cabinet.dim_after);
    for (int i = 0; i < collection->game_count; i++) {
        const struct game *game = collection->games[i];
        const struct game_options *options = collection->options[i];
        add_game_setting(rows, _("%s: on the menu"), game, menu, &collection->menu.shown[i]);
        add_game_setting(rows, _("%s: rules"), game, menu, &options->rules);
        add_game_setting(rows, _("%s: difficulty"), game, menu, &options->difficulty);
    }
    // Scripts count their way to the rows above, so newer ones follow them.
    rows_add_setting(rows, N_("One game only"), menu, &collection->menu.single_game);
    rows_add_setting(rows, N_("Winner stays on"), menu, &settings->cabinet.winner_stays_on);
    if (settings->cabinet.winner_stays_on) {
        rows_add_setting(rows, N_("Most wins in a row"), menu, &settings->cabinet.win_limit);
    }
    for (int i = 0; i < collection->game_count; i++) {
        const struct game *game = collection->games[i];
        const struct game_options *options = collection->options[i];
        if (game_rule_set(options)->progress) {
            add_game_setting(rows, _("%s: lives"), game, menu, &options->lives);
        }
        if (game_rule_set(options)->continue_options) {
            add_game_setting(rows, _("%s: continues"), game, menu, &options->continues);
        }
    }
    struct row *row =
        rows_add_text(rows, N_("Refused initials"), menu, settings->cabinet.refused_initials);
    // Customers can see this screen, and the list is of rude words.
    text_copy(row->value, "…", sizeof(row->value));
    text_copy(row->note, _("Put commas between them. ? is any letter, and NONE allows all."),
              sizeof(row->note));
    row->example = "ABC, X?Z";
    rows_add_list(rows, menu, &network_list);
}

const struct row_list games_list = {.title = N_("Games"), .fill = fill_games};
