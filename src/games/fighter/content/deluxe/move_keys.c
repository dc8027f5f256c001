#include "games/fighter/content/deluxe/move_keys.h"

#include <glib.h>
#include <string.h>

#include "config/spelling.h"
#include "config/text_file.h"
#include "games/fighter/content/names.h"

enum {
    KEY_LIMIT = 32,
    NUMBER_LIMIT = 2 * CARRY_LIMIT,
};

// A key sets from `least` to `most` whole numbers in a row, or one field from a list of names.
struct key {
    const char *name;
    size_t offset;
    int least, most, low, high;
    const char *const *names;
};

// Each list of names is in the order of its enum.
#define NAMES(...) .names = ((const char *const[]){__VA_ARGS__, NULL})
#define BODY(field) offsetof(struct move_list, body.field), 1, 1
#define MOVE(field) .offset = offsetof(struct deluxe_move, field)

static const struct key body_keys[] = {
    {"health", BODY(health), 100, 3000, NULL}, {"width", BODY(width), 60, 240, NULL},
    {"height", BODY(height), 150, 450, NULL},  {"crouch", BODY(crouch_height), 80, 400, NULL},
    {"walk", BODY(walk), 50, 1000, NULL},      {"retreat", BODY(retreat), 50, 1000, NULL},
    {"run", BODY(run), 50, 1500, NULL},        {"jump", BODY(jump), 500, 2500, NULL},
    {"hop", BODY(hop), 500, 2500, NULL},       {"leap", BODY(leap), 50, 1000, NULL},
    {"gravity", BODY(gravity), 40, 200, NULL}, {0},
};

static const struct key move_keys[] = {
    {"kind", MOVE(kind), NAMES("normal", "throw", "special", "super")},
    {"stance", MOVE(stance), NAMES("standing", "crouching", "air")},
    {"motion", MOVE(motion),
     NAMES("none", "forward", "down_forward", "quarter_forward", "quarter_back", "zigzag",
           "half_back", "double_quarter")},
    {"button", MOVE(button), NAMES("none", "light", "heavy", "either")},
    {"shortcut", MOVE(shortcut), NAMES("none", "neutral", "forward", "down", "back")},
    {"traits", MOVE(traits),
     NAMES("chains", "cancels", "grabs", "juggles", "floors", "passes", "catches", "shoots", "trap",
           "aimed", "rage")},
    {"guard", MOVE(guard), NAMES("either", "low", "high")},
    {"evades", MOVE(evades), NAMES("nothing", "air", "shots", "armour", "all")},
    {"gif", MOVE(gif), .names = fighter_action_names},
    {"ticks", MOVE(startup), 3, 3, 1, 240, NULL},
    {"hits", MOVE(hits), 1, 1, 1, 30, NULL},
    {"damage", MOVE(damage), 1, 1, 0, 600, NULL},
    {"stun", MOVE(stun), 2, 2, 1, 60, NULL},
    {"stop", MOVE(stop), 1, 1, 0, 30, NULL},
    {"push", MOVE(push), 1, 1, 0, 2000, NULL},
    {"launch", MOVE(launch), 1, 1, 0, 2500, NULL},
    {"box", MOVE(box), 4, 4, -900, 900, NULL},
    {"limb", MOVE(limb), 4, 4, -900, 900, NULL},
    {"travel", MOVE(travel), 2, 2, -2500, 2500, NULL},
    {"travelling", MOVE(travelling), 2, 2, 0, 240, NULL},
    {"dive", MOVE(dive), 2, 2, -2500, 2500, NULL},
    {"evading", MOVE(evading), 2, 2, 0, 240, NULL},
    {"flight", MOVE(flight), 1, 3, 0, 2500, NULL},
    {"shot", MOVE(shot_delay), 2, 2, 0, 600, NULL},
    {"carry", MOVE(carry), 2, NUMBER_LIMIT, -600, 600, NULL},
    {0},
};

static const struct key *find_key(const struct key *keys, const char *name,
                                  const struct problem_site *site) {
    const char *names[KEY_LIMIT] = {0};
    for (int i = 0; keys[i].name; i++) {
        if (strcmp(keys[i].name, name) == 0) {
            return &keys[i];
        }
        names[i] = keys[i].name;
    }
    int index = spelling_read(name, names, site);
    return index < 0 ? NULL : &keys[index];
}

static bool read_traits(const struct key *key, const char *value, int *traits,
                        const struct problem_site *site) {
    g_auto(GStrv) words = g_strsplit(value, ",", -1);
    *traits = 0;
    for (char **word = words; *word && strcmp(value, "none") != 0; word++) {
        int index = spelling_read(*word, key->names, site);
        if (index < 0) {
            return false;
        }
        *traits |= 1 << index;
    }
    return true;
}

// Returns how many numbers were stored, or 0 with a problem reported.
static int read_numbers(const struct key *key, const char *value, void *target,
                        const struct problem_site *site) {
    g_auto(GStrv) words = g_strsplit(value, ",", -1);
    int count = (int)g_strv_length(words);
    int numbers[NUMBER_LIMIT] = {0};
    if (count < key->least || count > key->most) {
        return problems_report(site, "%s takes at %s %d, and \"%.40s\" has %d numbers", key->name,
                               count < key->least ? "least" : "most",
                               count < key->least ? key->least : key->most, value, count);
    }
    for (int i = 0; i < count; i++) {
        double number;
        if (!text_file_number(words[i], key->low, key->high, &number) || number != (int)number) {
            return problems_report(site, "%s: \"%.40s\" is not a whole number from %d to %d",
                                   key->name, words[i], key->low, key->high);
        }
        numbers[i] = (int)number;
    }
    memcpy((char *)target + key->offset, numbers, (size_t)key->most * sizeof(int));
    return count;
}

bool fighter_deluxe_set_body_key(struct move_list *list, const char *name, const char *value,
                                 const struct problem_site *site) {
    const struct key *key = find_key(body_keys, name, site);
    return key && read_numbers(key, value, list, site) > 0;
}

bool fighter_deluxe_set_move_key(struct deluxe_move *move, const char *name, const char *value,
                                 const struct problem_site *site) {
    const struct key *key = find_key(move_keys, name, site);
    if (!key) {
        return false;
    }
    if (key->offset == offsetof(struct deluxe_move, traits)) {
        return read_traits(key, value, &move->traits, site);
    }
    if (key->names) {
        int index = spelling_read(value, key->names, site);
        memcpy((char *)move + key->offset, &(int){MAX(index, 0)}, sizeof(int));
        return index >= 0;
    }
    int count = read_numbers(key, value, move, site);
    if (key->offset == offsetof(struct deluxe_move, carry)) {
        move->carry_count = count / 2;
        return count % 2 == 0 ? count > 0 : problems_report(site, "carry takes pairs of numbers");
    }
    return count > 0;
}

static const char *check_links(const struct move_list *list, const struct deluxe_move *move) {
    if (move->traits & (TRAIT_GRABS | TRAIT_CATCHES) && move->then == NO_MOVE) {
        return "grabs or catches, so it needs a then";
    }
    if (move->then != NO_MOVE && list->moves[move->then].carry_count == 0) {
        return "has a then that has no carry";
    }
    if (move->then != NO_MOVE && move->traits & TRAIT_SHOOTS) {
        return "shoots, so it cannot have a then";
    }
    int steps = 0;
    for (int next = move->again; next != NO_MOVE; next = list->moves[next].again) {
        if (++steps > list->move_count) {
            return "has an again that goes round in a circle";
        }
    }
    return NULL;
}

const char *fighter_deluxe_check_move(const struct move_list *list,
                                      const struct deluxe_move *move) {
    bool carries = move->carry_count > 0;
    if (move->startup == 0) {
        return "has no ticks";
    }
    if (move->hits > move->active) {
        return "has more hits than active ticks";
    }
    if (move->box.width < 0 || move->box.height < 0 || move->limb.width < 0 ||
        move->limb.height < 0) {
        return "has a box of negative size";
    }
    if (move->box.width == 0 && !carries && (move->damage > 0 || move->traits & TRAIT_GRABS)) {
        return "needs a box";
    }
    if (carries && (move->button != PRESS_NONE || move->shortcut != SHORTCUT_NONE ||
                    move->then != NO_MOVE || move->again != NO_MOVE || move->travel.y != 0 ||
                    move->dive.y != 0 || move->traits & ~TRAIT_FLOORS)) {
        return "carries, so it can have no button, shortcut, then, again, rise or trait but floors";
    }
    if (carries && move->launch == 0) {
        return "carries, so it needs a launch";
    }
    if (move->travel.y < 0 ||
        (move->travel.y > 0 && move->travelling.to > move->startup + move->active)) {
        return "may travel only upward, and only until its active ticks are over";
    }
    if (move->traits & TRAIT_SHOOTS && move->hits > 1) {
        return "shoots, so it has one hit";
    }
    return check_links(list, move);
}
