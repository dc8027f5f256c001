#include "support/fighter_manual.h"

#include <string.h>

#include "games/fighter/content/library.h"
#include "games/fighter/content/story/story_file.h"
#include "games/fighter/render/deluxe/practice/notation.h"
#include "games/fighter/rules/deluxe/state.h"

#define FIRST_MARKER "<!-- `make config` writes the move list from here. -->\n"
#define LAST_MARKER "<!-- The move list ends here. -->\n"

static void add_notation(GString *text, struct notation notation) {
    static const char *const arrows[HELD_DIRECTIONS + 1] = {[HELD_UP] = "↑",
                                                            [HELD_DOWN] = "↓",
                                                            [HELD_LEFT] = "←",
                                                            [HELD_RIGHT] = "→",
                                                            [HELD_DOWN | HELD_LEFT] = "↙",
                                                            [HELD_DOWN | HELD_RIGHT] = "↘"};
    for (const unsigned *step = notation.steps; *step; step++) {
        g_string_append_printf(text, "%s%s", arrows[*step], step[1] ? "" : " + ");
    }
    for (int button = 0; button < 4; button++) {
        if (notation.buttons & HELD_BUTTON1 << button) {
            bool has_more = notation.buttons & HELD_BUTTON2 << button;
            g_string_append_printf(text, "%d%s", button + 1, has_more ? " or " : "");
        }
    }
    g_string_append(text, " | ");
}

static int damage_of(const struct move_list *list, const struct deluxe_move *move) {
    return move->damage + (move->then == NO_MOVE ? 0 : list->moves[move->then].damage);
}

static void add_figure(GString *text, int light, int heavy) {
    g_string_append_printf(text, "%d", light);
    if (heavy != light) {
        g_string_append_printf(text, " / %d", heavy);
    }
    g_string_append(text, " | ");
}

// Returns a bit for each of the notes that are true of the move.
static unsigned notes_of(const struct deluxe_move *move) {
    const bool truths[] = {
        move->traits & TRAIT_SHOOTS && !(move->traits & TRAIT_TRAP),
        move->traits & TRAIT_TRAP,
        move->traits & TRAIT_GRABS,
        move->traits & TRAIT_CATCHES,
        move->traits & TRAIT_PASSES,
        move->guard == GUARD_LOW,
        move->guard == GUARD_HIGH,
        move->evades == EVADES_AIR,
        move->evades == EVADES_SHOTS,
        move->evades == EVADES_ARMOUR,
        move->evades == EVADES_ALL,
        move->stance == STANCE_AIR,
        move->traits & TRAIT_RAGE,
    };
    unsigned bits = 0;
    for (int i = 0; i < COUNT_OF(truths); i++) {
        bits |= (unsigned)truths[i] << i;
    }
    return bits;
}

static void add_notes(GString *text, unsigned light, unsigned heavy) {
    static const char *const notes[] = {"shot",          "trap",   "grab",       "counter",
                                        "crosses sides", "low",    "overhead",   "beats jumps",
                                        "dodges shots",  "armour", "invincible", "in the air",
                                        "second phase"};
    const char *comma = "";
    for (int i = 0; i < COUNT_OF(notes); i++) {
        if ((light | heavy) >> i & 1) {
            g_string_append_printf(text, "%s%s%s", comma, notes[i],
                                   !(heavy >> i & 1)   ? " (1)"
                                   : !(light >> i & 1) ? " (2)"
                                                       : "");
            comma = ", ";
        }
    }
    g_string_append(text, " |\n");
}

static void add_move(GString *text, const struct move_list *list, const struct deluxe_move *move,
                     bool follows) {
    const struct deluxe_move *heavy = move;
    for (int i = 0; i < list->move_count; i++) {
        heavy = strcmp(list->moves[i].family, move->family) == 0 ? &list->moves[i] : heavy;
    }
    struct notation motion = fighter_motion_of(move);
    if (heavy == move && move->button != PRESS_EITHER && !follows) {
        motion.buttons = move->button == PRESS_HEAVY ? HEAVY_BUTTON : LIGHT_BUTTON;
    }
    g_string_append_printf(text, "| %s%s | %s", move->title,
                           move->kind == MOVE_SUPER ? " (super)" : "", follows ? "then " : "");
    add_notation(text, motion);
    add_notation(text, fighter_shortcut_of(list, move));
    add_figure(text, move->startup, heavy->startup);
    add_figure(text, move->recovery, heavy->recovery);
    add_figure(text, damage_of(list, move), damage_of(list, heavy));
    add_notes(text, notes_of(move), notes_of(heavy));
}

static bool is_first_of_family(const struct move_list *list, const struct deluxe_move *move) {
    const struct deluxe_move *first = list->moves;
    while (strcmp(first->family, move->family) != 0) {
        first++;
    }
    return first == move;
}

static void add_fighter(GString *text, const struct character *character) {
    const struct move_list *list = character->moves;
    const struct story *story = fighter_story(character->id);
    g_string_append_printf(text, "\n### %s\n\n%s, with %d health.%s%s\n\n", character->name,
                           character->role, list->body.health, story->plan ? " " : "",
                           story->plan ? story->plan : "");
    g_string_append(text, "| move | motion | one button | start-up | recovery | damage | notes |\n"
                          "| --- | --- | --- | --- | --- | --- | --- |\n");
    for (int i = 0; i < list->move_count; i++) {
        const struct deluxe_move *move = &list->moves[i];
        bool is_own = move->kind >= MOVE_SPECIAL || strcmp(move->id, "command") == 0;
        if (!is_own || move->button == PRESS_NONE || !is_first_of_family(list, move)) {
            continue;
        }
        add_move(text, list, move, false);
        for (int parts = 0; move->again != NO_MOVE && parts < ROUTE_LIMIT; parts++) {
            move = &list->moves[move->again];
            add_move(text, list, move, true);
        }
    }
}

char *fighter_manual_with_moves(const char *page) {
    const char *first = strstr(page, FIRST_MARKER);
    const char *last = first ? strstr(first, LAST_MARKER) : NULL;
    if (!last) {
        return NULL;
    }
    GString *text = g_string_new_len(page, first - page);
    g_string_append(text, FIRST_MARKER);
    const struct roster *roster = fighter_shipped_roster("deluxe");
    for (int i = 0; i < roster->shipped; i++) {
        add_fighter(text, &roster->characters[i]);
    }
    add_fighter(text, &roster->boss);
    g_string_append_printf(text, "\n%s", last);
    return g_string_free(text, FALSE);
}
