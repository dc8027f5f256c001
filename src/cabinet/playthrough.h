// A playthrough says who plays what, and on whose credit. It begins when people choose a mode on a
// game's title page, and lasts through their matches and continues until they leave that game.
// It charges for each match, plays and records it, and books its time. Its other jobs are in play/.
#pragma once

#include "cabinet/credits.h"
#include "cabinet/machine/host.h"
#include "cabinet/player_input.h"
#include "engine/match_view.h"
#include "engine/medal.h"
#include "engine/replay/replay.h"
#include "input/seating.h"
#include "link/rollback.h"

// Everything here must outlive the playthrough.
struct playthrough_setup {
    const struct collection *collection;
    struct store *store;
    struct credits *credits;
    struct mixer *mixer;
    struct rng *rng; // Each match takes its seed from this.
    const struct host *host;
};

// This is what one player has done since they last paid.
struct player_record {
    bool has_moved;
    bool is_out;      // They are out, or have not joined, while the match goes on without them.
    bool is_entered;  // Their score is final, and has been entered if it earned a place.
    bool joined_late; // They joined, or bought back in, after the first stage.
    unsigned medals, shown_medals; // These have a bit for each of the rule set's medals.
};

struct medal_news {
    const struct medal *medal; // This is NULL while there is none to show.
    int player, age;
};

// It starts as {0}, apart from `setup`. Pages may read the fields, but only a lobby changes
// anything directly, namely the options.
struct playthrough {
    struct playthrough_setup setup;
    const struct game_mode *mode; // This is NULL while there is no playthrough.
    struct game_options *options;
    char day[sizeof("YYYY-MM-DD")]; // This is empty unless it is the daily challenge.

    // These last from the start of a game through its continues.
    struct score_table table;
    int continues_used;

    struct match *match; // This is NULL until play begins, and stays after the match has ended.
    struct match_view *view;
    struct replay *recording; // This is NULL once the match has ended.
    bool was_charged;         // The match was not free.
    int unbooked_ticks;

    // These are set when the match ends.
    struct game_options *continue_options; // This is NULL if the match cannot be continued.

    // These are the ids of each player's scores that need a name, with 0 in the free places. There
    // are several after a continue, or after buying back in.
    int unnamed_scores[MAX_PLAYERS][TOP_TEN];
    bool has_new_best; // A score of this match has come first in its table.
    struct player_record records[MAX_PLAYERS];
    struct medal_news medal_news;
    int last_winner, wins; // Who won the last duel, counting from 1, and how many in a row.

    bool has_friend;             // A friend has joined a mode for one, and may continue too.
    bool friend_is_next;         // That friend joins the new match as soon as its rules allow.
    int idle_ticks[MAX_PLAYERS]; // The ticks of play since each panel was touched.

    // This is true from a challenge until its match starts. The player who was interrupted, or
    // who stays on as the winner, plays that match without paying again, so nobody can back out.
    bool has_challenger;

    // In a linked playthrough only `local_player` is at this cabinet, and pays here. Until both
    // cabinets agree on the end, `match` and `recording` are the link's confirmed ones.
    bool is_linked, borrows_match;
    int local_player;

    int side;                        // Player 1's panel, which in a mode for two is the first.
    int steered_side;                // The panel whose joystick was moved last.
    bool uses_both_panels;           // The other panel controls the lone player too.
    bool second_panel_used;          // Until it has been, both players take turns on the first.
    unsigned held_over[MAX_PLAYERS]; // These buttons are ignored until they are let go.
};

// Ends any playthrough, and begins one in which the panel that has just pressed is the lone
// player's. The options are copied. Returns false, with a sound and no change, if there are too few
// credits. Nothing is charged until a match starts.
bool playthrough_begin(struct playthrough *playthrough, const struct game_options *options,
                       const struct game_mode *mode, const struct player_input *input);

// Does the same for today's challenge. It also returns false if the clock is not set.
bool playthrough_begin_daily(struct playthrough *playthrough, const struct game_options *options,
                             const struct player_input *input);

// Starts afresh in this mode, with a copy of the options. A reserved credit stays reserved.
void playthrough_change_mode(struct playthrough *playthrough, const struct game_options *options,
                             const struct game_mode *mode);

// Ends the playthrough, if there is one. A match that is still in progress is dropped, and a credit
// that was reserved for a challenge is given back.
void playthrough_end(struct playthrough *playthrough);

// Returns the number of people who are playing, with any friend who has joined.
static inline int playthrough_people(const struct playthrough *playthrough) {
    return playthrough->mode->people + playthrough->has_friend;
}

// Returns the options of the next match, which continues the last one if that can be continued.
static inline const struct game_options *
playthrough_next_options(const struct playthrough *playthrough) {
    return playthrough->continue_options ? playthrough->continue_options : playthrough->options;
}

// Returns true if a person at this cabinet plays as this player.
static inline bool playthrough_is_local(const struct playthrough *playthrough, int player) {
    return playthrough->is_linked ? player == playthrough->local_player
                                  : player < playthrough_people(playthrough);
}

// Returns true if there are this many credits. If not, it makes a sound and asks for a coin.
static inline bool playthrough_request_credits(struct playthrough *playthrough, int count) {
    bool enough = credits_request(playthrough->setup.credits, count);
    if (!enough) {
        mixer_play_effect(playthrough->setup.mixer, "cabinet/refuse", 0, 0);
    }
    return enough;
}

// Returns the fewest credits that start the next match.
int playthrough_price(const struct playthrough *playthrough);

// Charges for a match and starts it. It continues the last one, if that can be continued. Returns
// false, with a sound and no change, if there are too few credits. Two friends continue together,
// unless there is only one credit or one has left. Then, and in a new game, whoever has pressed
// plays alone.
bool playthrough_start_match(struct playthrough *playthrough, const struct player_input *input);

// Does the same for a linked match, which the rollback has made and goes on owning.
bool playthrough_start_linked(struct playthrough *playthrough, const struct rollback *rollback);

// Returns how often the game can still be continued, or -1 if there is no limit.
int playthrough_continues_left(const struct playthrough *playthrough);

// Gives up the chance to continue, so that the next match starts from the beginning.
void playthrough_decline_continue(struct playthrough *playthrough);

// Drops the match in progress, whose scores do not count. Earlier scores may still need names.
void playthrough_quit(struct playthrough *playthrough);

// Returns true if a match has started and has not ended, even if it is paused.
bool playthrough_is_in_match(const struct playthrough *playthrough);

// Plays, shows and records one tick of the match. Whoever asks to join is charged and joins, or is
// asked for a coin.
void playthrough_step(struct playthrough *playthrough, const struct player_input *input);

// Updates the medals, scores and books after the match has played a tick. playthrough_step does
// this itself.
void playthrough_note_tick(struct playthrough *playthrough,
                           const struct controls controls[MAX_PLAYERS],
                           const struct events *events);

// Adds the whole seconds that have been played since the last call to the bookkeeping.
void playthrough_book_time(struct playthrough *playthrough);

// Returns the ticks that are left of paid practice, or -1 if the match has no time limit.
int playthrough_ticks_left(const struct playthrough *playthrough);

// Ends the match, and enters each person's score that earns a place. A score is saved at once and
// named later, so that a power cut cannot lose it in between.
void playthrough_end_match(struct playthrough *playthrough);

// Returns the "playthrough" field of the cabinet's state line, which is null without a match. The
// caller releases it.
json_t *playthrough_describe(const struct playthrough *playthrough);
