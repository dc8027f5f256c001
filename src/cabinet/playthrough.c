#include "cabinet/playthrough.h"

#include "cabinet/high_scores.h"
#include "cabinet/machine/clock.h"
#include "cabinet/play/daily.h"
#include "cabinet/play/joining.h"
#include "cabinet/play/medals.h"
#include "cabinet/play/panels.h"
#include "cabinet/play/scoring.h"
#include "cabinet/play/winner.h"

enum {
    PAID_PRACTICE_TICKS = 2 * 60 * TICKS_PER_SECOND,
    // A friend who touched nothing for this long before the game ended has left.
    ABSENT_TICKS = 10 * TICKS_PER_SECOND,
    // Play time is booked this often, so that a power cut loses little of it.
    BOOKING_TICKS = 30 * TICKS_PER_SECOND,
};

static void drop_match(struct playthrough *playthrough) {
    g_clear_pointer(&playthrough->view, match_view_destroy);
    if (playthrough->borrows_match) {
        playthrough->match = NULL;
        playthrough->recording = NULL;
        playthrough->borrows_match = false;
    }
    g_clear_pointer(&playthrough->match, match_destroy);
    g_clear_pointer(&playthrough->recording, replay_destroy);
    g_clear_pointer(&playthrough->continue_options, g_free);
}

static void clear(struct playthrough *playthrough) {
    drop_match(playthrough);
    g_free(playthrough->options);
    *playthrough = (struct playthrough){.setup = playthrough->setup};
}

void playthrough_change_mode(struct playthrough *playthrough, const struct game_options *options,
                             const struct game_mode *mode) {
    clear(playthrough);
    playthrough->mode = mode;
    playthrough->options = game_options_copy(options);
    if (mode->set_options) {
        mode->set_options(playthrough->options);
    }
}

bool playthrough_begin(struct playthrough *playthrough, const struct game_options *options,
                       const struct game_mode *mode, const struct player_input *input) {
    if (!playthrough_request_credits(playthrough, mode->people)) {
        return false;
    }
    playthrough_end(playthrough);
    playthrough_change_mode(playthrough, options, mode);
    // At a cabinet, a lone player keeps to one panel, so that a bystander cannot interfere. On a
    // desktop's keyboard, both sets of keys are theirs.
    playthrough->side = mode->people == 1 && panels_confirming(input);
    playthrough->steered_side = playthrough->side;
    playthrough->uses_both_panels = input->on_desktop;
    return true;
}

bool playthrough_begin_daily(struct playthrough *playthrough, const struct game_options *options,
                             const struct player_input *input) {
    g_autofree char *day = clock_date(playthrough->setup.host, playthrough->setup.store);
    g_autofree struct game_options *standard = daily_options(options);
    if (!day || !playthrough_begin(playthrough, standard, game_rule_set(standard)->modes, input)) {
        return false;
    }
    g_strlcpy(playthrough->day, day, sizeof(playthrough->day));
    return true;
}

void playthrough_end(struct playthrough *playthrough) {
    credits_release(playthrough->setup.credits);
    clear(playthrough);
}

// Leaves the game to whoever has just pressed, who then is player 1.
static void leave_to_presser(struct playthrough *playthrough, const struct player_input *input) {
    if (nav_confirms(&input->navs[!playthrough->side])) {
        playthrough->side = !playthrough->side;
        for (int i = 0; i < TOP_TEN; i++) {
            int first = playthrough->unnamed_scores[0][i];
            playthrough->unnamed_scores[0][i] = playthrough->unnamed_scores[1][i];
            playthrough->unnamed_scores[1][i] = first;
        }
    }
    playthrough->has_friend = false;
    playthrough->uses_both_panels = input->on_desktop;
}

// A game that friends can join is continued by one of them, and the other joins.
static bool continues_alone(const struct playthrough *playthrough) {
    return playthrough->continue_options && playthrough->match->rule_set->can_be_joined;
}

int playthrough_price(const struct playthrough *playthrough) {
    int payers = playthrough->is_linked ? 1 : playthrough->mode->people;
    return continues_alone(playthrough) ? 1 : payers - playthrough->has_challenger;
}

static bool friend_continues(const struct playthrough *playthrough,
                             const struct player_input *input) {
    int other_panel =
        nav_confirms(&input->navs[!playthrough->side]) ? playthrough->side : !playthrough->side;
    return playthrough->continue_options && credits_can_pay(playthrough->setup.credits, 1) &&
           playthrough->idle_ticks[other_panel] < ABSENT_TICKS;
}

// A daily challenge that is played again after midnight is the new day's.
static void begin_game(struct playthrough *playthrough) {
    const struct playthrough_setup *setup = &playthrough->setup;
    g_autofree char *today = playthrough->day[0] ? clock_date(setup->host, setup->store) : NULL;
    if (today) {
        g_strlcpy(playthrough->day, today, sizeof(playthrough->day));
    }
    playthrough->continues_used = 0;
}

static void take_match(struct playthrough *playthrough, struct match *match,
                       const struct match *shown, struct replay *recording) {
    const struct playthrough_setup *setup = &playthrough->setup;
    const struct game_mode *mode = playthrough->mode;
    if (playthrough->continue_options) {
        // A continue keeps its game's table, although it starts at a later stage.
        playthrough->continues_used++;
    } else {
        playthrough->table = playthrough->day[0]
                                 ? high_scores_table_of_day(match->options, playthrough->day)
                                 : high_scores_table_of_match(match);
    }
    struct match_view_setup view = {
        .mixer = setup->mixer,
        .calm = !setup->collection->settings->display.flashes,
        .best = high_scores_best(setup->store, playthrough->table),
    };
    drop_match(playthrough);
    playthrough->match = match;
    playthrough->view = match_view_create(shown, view);
    playthrough->view->invites_challenger = mode->open_to_challenge && match->rule_set->progress;
    playthrough->recording = recording;
    playthrough->has_new_best = false;
    playthrough->records[0] = playthrough->records[1] = (struct player_record){0};
    playthrough->medal_news = (struct medal_news){0};
}

static void create_match(struct playthrough *playthrough) {
    const struct playthrough_setup *setup = &playthrough->setup;
    const struct game_mode *mode = playthrough->mode;
    const struct game_options *options = playthrough_next_options(playthrough);
    struct match *match = match_create_or_default(&(struct match_setup){
        .options = options,
        .library = collection_library(setup->collection, options->game),
        .players = mode->people + mode->against_computer,
        .seed = playthrough->day[0] ? daily_seed(playthrough->day) : rng_next(setup->rng),
        .computer = {false, mode->against_computer},
        .skill = SKILL_GOOD,
    });
    take_match(playthrough, match, match, replay_create(match));
}

// Returns false, with a sound and no change, if there are too few credits.
static bool charge(struct playthrough *playthrough) {
    struct credits *credits = playthrough->setup.credits;
    int due = playthrough_price(playthrough);
    if (!playthrough_request_credits(playthrough, due)) {
        return false;
    }
    credits_spend(credits, due, playthrough->options->game->id,
                  playthrough->continue_options ? PURCHASE_CONTINUE : PURCHASE_PLAY);
    playthrough->was_charged = !credits_are_free(credits);
    // A winner who has had to pay again starts a new run of wins.
    playthrough->wins = playthrough->has_challenger ? playthrough->wins : 0;
    playthrough->has_challenger = false;
    if (!playthrough->continue_options) {
        begin_game(playthrough);
    }
    return true;
}

bool playthrough_start_match(struct playthrough *playthrough, const struct player_input *input) {
    if (!charge(playthrough)) {
        return false;
    }
    if (continues_alone(playthrough) && playthrough->mode->people == 2) {
        playthrough->mode = &playthrough->match->rule_set->modes[0];
        playthrough->has_friend = true;
    }
    bool plays_again_alone =
        playthrough->match && !playthrough->continue_options && playthrough->mode->people == 1;
    if (plays_again_alone || (playthrough->has_friend && !friend_continues(playthrough, input))) {
        leave_to_presser(playthrough, input);
    }
    playthrough->friend_is_next = playthrough->has_friend;
    create_match(playthrough);
    return true;
}

bool playthrough_start_linked(struct playthrough *playthrough, const struct rollback *rollback) {
    if (!charge(playthrough)) {
        return false;
    }
    take_match(playthrough, rollback->confirmed, rollback->shown, rollback->replay);
    playthrough->borrows_match = true;
    // The other player's score and medals belong to their own cabinet.
    playthrough->records[!playthrough->local_player] =
        (struct player_record){.is_out = true, .is_entered = true};
    return true;
}

int playthrough_continues_left(const struct playthrough *playthrough) {
    int limit = (int)playthrough->options->continues - 1;
    return limit < 0 ? -1 : MAX(limit - playthrough->continues_used, 0);
}

void playthrough_decline_continue(struct playthrough *playthrough) {
    g_clear_pointer(&playthrough->continue_options, g_free);
}

void playthrough_quit(struct playthrough *playthrough) {
    drop_match(playthrough);
}

bool playthrough_is_in_match(const struct playthrough *playthrough) {
    return playthrough->recording;
}

void playthrough_step(struct playthrough *playthrough, const struct player_input *input) {
    struct controls controls[MAX_PLAYERS];
    struct events events;
    unsigned asking = joining_who_asks(playthrough, input);
    panels_route_controls(playthrough, input, controls);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (asking & 1U << player && joining_admit(playthrough, player)) {
            controls[player].held |= HELD_START;
        }
    }
    playthrough->view->join_prompt = credits_join_prompt(playthrough->setup.credits);
    playthrough->view->join_price = credits_join_price(playthrough->setup.credits);
    match_play_bots(playthrough->match, controls);
    match_step(playthrough->match, controls, &events);
    match_view_update(playthrough->view, &events);
    replay_record(playthrough->recording, controls);
    playthrough_note_tick(playthrough, controls, &events);
}

void playthrough_note_tick(struct playthrough *playthrough,
                           const struct controls controls[MAX_PLAYERS],
                           const struct events *events) {
    scoring_note_moves(playthrough, controls);
    medals_award(playthrough, events);
    // The score of a player who is out is final, however the other's game ends.
    struct game_status status = match_status(playthrough->match);
    for (int player = 0; player < MAX_PLAYERS && !status.over; player++) {
        if (!playthrough_is_local(playthrough, player)) {
            continue;
        }
        playthrough->records[player].is_out = status.can_join[player];
        if (status.can_join[player]) {
            scoring_enter(playthrough, player);
        }
    }
    if (++playthrough->unbooked_ticks >= BOOKING_TICKS) {
        playthrough_book_time(playthrough);
    }
}

void playthrough_book_time(struct playthrough *playthrough) {
    credits_book_time(playthrough->setup.credits, playthrough->options->game->id,
                      playthrough->unbooked_ticks / TICKS_PER_SECOND);
    playthrough->unbooked_ticks %= TICKS_PER_SECOND;
}

int playthrough_ticks_left(const struct playthrough *playthrough) {
    bool timed = playthrough->mode->practice && !credits_are_free(playthrough->setup.credits);
    return timed ? MAX(PAID_PRACTICE_TICKS - playthrough->match->progress.tick, 0) : -1;
}

void playthrough_end_match(struct playthrough *playthrough) {
    for (int player = 0; player < playthrough_people(playthrough); player++) {
        scoring_enter(playthrough, player);
    }
    g_clear_pointer(&playthrough->recording, replay_destroy);
    if (playthrough_continues_left(playthrough) != 0) {
        playthrough->continue_options = match_continue_options(playthrough->match);
    }
    winner_count_win(playthrough);
}

json_t *playthrough_describe(const struct playthrough *playthrough) {
    if (!playthrough->match) {
        return json_null();
    }
    const struct medal *medals = playthrough->match->rule_set->medals;
    int left = playthrough_continues_left(playthrough);
    return json_pack("{s:s, s:o, s:i, s:[o, o]}", "table", playthrough->table.difficulty,
                     "continues_left", left < 0 ? json_null() : json_integer(left), "wins",
                     playthrough->wins, "medals",
                     medals_describe(medals, playthrough->records[0].medals),
                     medals_describe(medals, playthrough->records[1].medals));
}
