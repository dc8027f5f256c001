// People's stay with one game, from their choice on its title page until they leave it: what they
// chose, the match that they are playing, and whose controls go where.
#pragma once

#include "cabinet/show.h"
#include "engine/replay_file.h"

// Starts as {0}.
struct visit {
    const struct game_mode *mode;
    struct game_options *options;
    struct game_options *continuation; // the options that carry on from the last match, or NULL
    int prepaid; // people whose match a challenger cut short, who is then held to it
    struct lobby lobby;
    struct show *show;        // NULL until play begins
    struct replay *replay;    // being recorded, until the match ends
    int entries[MAX_PLAYERS]; // the ids of its scores that still need a name, or 0
    bool new_best;
    int unbooked_ticks;
    unsigned unplugged; // the seats of the panel that the pause waits for

    int side;                    // the panel that a lone player chose from
    bool both_sides;             // the other works them too
    bool second_panel_used;      // until then, turns are taken on the first
    unsigned stale[MAX_PLAYERS]; // buttons still down from the page before
};

// Ends any visit before it. `options` are copied.
void visit_begin(struct visit *visit, const struct game_mode *mode,
                 const struct game_options *options);
void visit_finish(struct visit *visit);

// The panels' presses, by player.
void visit_route_navs(const struct visit *visit, const struct nav panels[MAX_PLAYERS],
                      struct nav players[MAX_PLAYERS]);

// The panels' controls, by player, with touches placed in the game's field.
void visit_route_controls(struct visit *visit, const struct panel *panel, double canvas_width,
                          struct controls players[MAX_PLAYERS]);
