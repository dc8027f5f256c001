#include "games/fighter/lobby.h"

#include "games/fighter/options.h"
#include "games/fighter/render/deluxe/pages/select.h"
#include "games/fighter/render/select_page.h"

enum {
    LOBBY_VERSUS_TICKS = 110
};

// Moves one player's cursor. Returns false if the player wants to leave.
static bool step_cursor(struct lobby *lobby, int player, const struct nav *nav, double width) {
    const struct roster *roster = fighter_lobby_roster(lobby);
    struct cursor *cursor = &((struct selection *)lobby->memory)->cursors[player];
    int choice = (cursor->choice + nav_step(nav) + roster->count) % roster->count;
    bool confirms = nav_confirms(nav) || lobby->age >= CHOICE_TICKS;
    for (int i = 0; nav->tapped && i < roster->count; i++) {
        if (rect_contains(fighter_select_tile_box(lobby, i, width), nav->tap)) {
            confirms |= i == cursor->choice;
            choice = i;
        }
    }
    cursor->age++;
    if (nav_goes_back(nav)) {
        mixer_play_effect(lobby->mixer, "cabinet/back", 0, 0);
        bool was_confirmed = cursor->confirmed;
        cursor->confirmed = false;
        return was_confirmed;
    }
    if (!cursor->confirmed && (confirms || choice != cursor->choice)) {
        *cursor = (struct cursor){choice, confirms, 0};
        mixer_play_effect(lobby->mixer, confirms ? "fighter/heavy" : "fighter/swish", player - 0.5,
                          0);
    }
    return true;
}

static enum lobby_result step(struct lobby *lobby, const struct nav navs[MAX_PLAYERS],
                              double canvas_width) {
    const struct roster *roster = fighter_lobby_roster(lobby);
    struct selection *selection = lobby->memory;
    struct fighter_options *options = lobby->options;
    int people = MIN(lobby->people, MAX_PLAYERS);
    bool all_confirmed = true;
    for (int player = 0; player < people; player++) {
        struct cursor *cursor = &selection->cursors[player];
        if (lobby->age == 0) {
            int named = fighter_find(roster, options->fighters[player]);
            cursor->choice = named >= 0 ? named : player % roster->count;
        }
        if (!step_cursor(lobby, player, &navs[player], canvas_width)) {
            return LOBBY_LEFT;
        }
        all_confirmed &= cursor->confirmed;
    }
    selection->ready_ticks = all_confirmed ? selection->ready_ticks + 1 : 0;
    int versus = selection->ready_ticks - POSING_TICKS;
    if (versus == 0 && people == 2) {
        mixer_play_effect(lobby->mixer, "fighter/versus", 0, 0);
    }
    struct nav either = nav_either(navs);
    bool skipping = selection->ready_ticks > 1 && (nav_confirms(&either) || either.tapped);
    if (versus < (people == 2 ? LOBBY_VERSUS_TICKS : 0) && !skipping) {
        return LOBBY_OPEN;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        // A lone player's opponents are the ladder's.
        g_strlcpy(options->fighters[player],
                  player < people ? roster->characters[selection->cursors[player].choice].id
                                  : "auto",
                  SETTING_TEXT_SIZE);
    }
    return LOBBY_READY;
}

static void add_second_player(void *memory, const void *guest_options) {
    struct fighter_options *options = memory;
    const struct fighter_options *guest = guest_options;
    g_strlcpy(options->fighters[1], guest->fighters[0], SETTING_TEXT_SIZE);
}

const struct game_lobby fighter_lobby = {sizeof(struct selection), step, fighter_draw_select_page,
                                         add_second_player};
const struct game_lobby fighter_deluxe_lobby = {sizeof(struct selection), step,
                                                fighter_deluxe_draw_select_page, add_second_player};
