#include "cabinet/game_selection.h"

const struct game *game_selection_game(const struct game_selection *selection) {
    return selection->collection->games[selection->index];
}

const struct game_options *game_selection_options(const struct game_selection *selection) {
    return selection->collection->options[selection->index];
}

bool game_selection_is_shown(const struct game_selection *selection, int index) {
    const struct collection *collection = selection->collection;
    if (collection->menu.single_game) {
        return index == (int)collection->menu.single_game - 1;
    }
    bool any = false;
    for (int i = 0; i < collection->game_count; i++) {
        any |= collection->menu.shown[i];
    }
    return !any || collection->menu.shown[index];
}

int game_selection_neighbour(const struct game_selection *selection, int step) {
    int count = selection->collection->game_count;
    int index = (selection->index + step + count) % count;
    while (!game_selection_is_shown(selection, index)) {
        index = (index + (step < 0 ? count - 1 : 1)) % count;
    }
    return index;
}
