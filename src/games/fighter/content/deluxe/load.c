#include "games/fighter/content/deluxe/load.h"

#include "config/spelling.h"
#include "games/fighter/content/library.h"
#include "games/fighter/content/load.h"
#include "games/fighter/options.h"
#include "games/fighter/rules/deluxe/content.h"

_Static_assert(SHIPPED_LIMIT + 1 + MAX_PLAYERS <= DELUXE_FIGHTER_LIMIT,
               "a roster, its boss and two packs must fit");

// Adds the character to the content unless it is there already, and returns its index.
static int add_fighter(struct deluxe_content *content, const struct character *character) {
    for (int i = 0; i < content->fighter_count; i++) {
        if (content->characters[i] == character) {
            return i;
        }
    }
    content->characters[content->fighter_count] = character;
    content->fighters[content->fighter_count] = character->moves;
    return content->fighter_count++;
}

// The select page does not offer the boss, but an option can name him, unless a pack has his id.
static bool choose_fighter(struct deluxe_content *content, const struct roster *roster, int player,
                           const char *typed, struct problems *problems) {
    int index = fighter_find(roster, typed);
    bool is_listed_id = index >= 0 && spelling_same(typed, roster->characters[index].id);
    if (!is_listed_id && content->boss >= 0 && spelling_same(typed, roster->boss.id)) {
        content->chosen[player] = content->boss;
        return true;
    }
    content->chosen[player] = index < 0 ? -1 : add_fighter(content, &roster->characters[index]);
    return index >= 0 || fighter_accept_auto(roster, player, typed, problems);
}

void *fighter_deluxe_load(const struct load_request *request, struct problems *problems) {
    const struct fighter_options *options = request->options;
    const struct roster *roster = fighter_request_roster(request, problems);
    if (!roster) {
        return NULL;
    }
    g_autofree struct deluxe_content *content = g_new0(struct deluxe_content, 1);
    content->shipped = roster->shipped;
    content->stage = (int)options->stage - 1;
    content->rounds_to_win = options->common.lives ? options->common.lives : ROUNDS_TO_WIN;
    content->first_bout = options->bout - 1;
    content->practice = options->practice;
    content->starts_with_bonus = options->bonus;
    for (int i = 0; i < roster->shipped; i++) {
        add_fighter(content, &roster->characters[i]);
    }
    content->boss = roster->boss.moves ? add_fighter(content, &roster->boss) : -1;
    bool found = true;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        found &= choose_fighter(content, roster, player, options->fighters[player], problems);
    }
    return found ? g_steal_pointer(&content) : NULL;
}

bool fighter_deluxe_has_owner_content(const void *loaded) {
    const struct deluxe_content *content = loaded;
    return content->characters[content->fighter_count - 1]->pack != NULL;
}
