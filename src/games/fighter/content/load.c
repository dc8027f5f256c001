#include "games/fighter/content/load.h"

#include "config/spelling.h"
#include "games/fighter/options.h"
#include "games/fighter/rules/field.h"

_Static_assert(SHIPPED_LIMIT + MAX_PLAYERS <= FIGHTER_LIMIT, "a roster and two packs must fit");

// Adds the character to the content unless it is there already, and returns its index.
static int add_fighter(struct loaded_content *loaded, const struct character *character) {
    struct fighter_content *content = &loaded->rules;
    for (int i = 0; i < content->fighter_count; i++) {
        if (loaded->characters[i] == character) {
            return i;
        }
    }
    loaded->characters[content->fighter_count] = character;
    content->fighters[content->fighter_count] =
        (struct fighter_entry){character->stats, character->stage};
    return content->fighter_count++;
}

static bool choose_fighter(struct loaded_content *loaded, const struct roster *roster, int player,
                           const char *typed, struct problems *problems) {
    int index = fighter_find(roster, typed);
    loaded->rules.chosen[player] = index < 0 ? -1 : add_fighter(loaded, &roster->characters[index]);
    return index >= 0 || fighter_accept_auto(roster, player, typed, problems);
}

bool fighter_accept_auto(const struct roster *roster, int player, const char *typed,
                         struct problems *problems) {
    if (setting_is_auto(typed)) {
        return true;
    }
    const char *ids[ROSTER_LIMIT + 1] = {0};
    for (int i = 0; i < roster->count; i++) {
        ids[i] = roster->characters[i].id;
    }
    g_autofree char *hint = spelling_hint(typed, ids, "", "");
    problems_add(problems, "fighter", 0, "fighter%d: there is no fighter \"%.40s\"%s", player + 1,
                 typed, hint);
    return false;
}

const struct roster *fighter_request_roster(const struct load_request *request,
                                            struct problems *problems) {
    const struct fighter_options *options = request->options;
    const char *rule_set = game_rule_set(&options->common)->name;
    const struct roster *roster = fighter_find_roster(request->library, rule_set, request->version);
    if (!roster || roster->shipped == 0) {
        problems_add(problems, "fighter", 0, "version %d of %s has no fighters", request->version,
                     rule_set);
        return NULL;
    }
    return roster;
}

void *fighter_load(const struct load_request *request, struct problems *problems) {
    const struct fighter_options *options = request->options;
    const struct roster *roster = fighter_request_roster(request, problems);
    if (!roster) {
        return NULL;
    }
    if (options->stage > STAGE_COUNT || options->bout > BOUT_COUNT) {
        problems_add(problems, "fighter", 0, "%s",
                     options->bout > BOUT_COUNT
                         ? "bout: only deluxe has more than 4 bouts"
                         : "stage: only deluxe has the temple and the tower");
        return NULL;
    }
    g_autofree struct loaded_content *loaded = g_new0(struct loaded_content, 1);
    struct fighter_content *content = &loaded->rules;
    content->tuning = *roster->version->tuning;
    content->shipped = roster->shipped;
    content->stage = (int)options->stage - 1;
    content->difficulty = (int)options->common.difficulty;
    content->first_bout = options->bout - 1;
    content->practice = options->practice;
    for (int i = 0; i < roster->shipped; i++) {
        add_fighter(loaded, &roster->characters[i]);
    }
    bool found = true;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        found &= choose_fighter(loaded, roster, player, options->fighters[player], problems);
    }
    return found ? g_steal_pointer(&loaded) : NULL;
}

bool fighter_has_owner_content(const void *loaded) {
    const struct fighter_content *content = loaded;
    return content->fighter_count > content->shipped;
}
