#include "cabinet/playthrough.h"

#include "cabinet/bookkeeping.h"
#include "cabinet/high_scores.h"
#include "engine/replay_file.h"

enum {
    PAID_PRACTICE_TICKS = 2 * 60 * TICKS_PER_SECOND,
    // A friend who touched nothing for this long before the game ended has left.
    ABSENT_TICKS = 10 * TICKS_PER_SECOND,
    // Play time is booked this often, so that a power cut loses little of it.
    BOOKING_TICKS = 30 * TICKS_PER_SECOND,
};

static bool can_pay(struct playthrough *playthrough, int people) {
    bool enough = credits_request(playthrough->setup.credits, people);
    if (!enough) {
        mixer_play_effect(playthrough->setup.mixer, "cabinet/refuse", 0, 0);
    }
    return enough;
}

static void drop_match(struct playthrough *playthrough) {
    g_clear_pointer(&playthrough->view, match_view_destroy);
    g_clear_pointer(&playthrough->match, match_destroy);
    g_clear_pointer(&playthrough->recording, replay_destroy);
    g_clear_pointer(&playthrough->continue_options, g_free);
}

static void clear(struct playthrough *playthrough) {
    drop_match(playthrough);
    g_free(playthrough->options);
    *playthrough = (struct playthrough){.setup = playthrough->setup};
}

static void choose_mode(struct playthrough *playthrough, const struct game_options *options,
                        const struct game_mode *mode) {
    playthrough->mode = mode;
    playthrough->options = game_options_copy(options);
    if (mode->set_options) {
        mode->set_options(playthrough->options);
    }
}

bool playthrough_begin(struct playthrough *playthrough, const struct game_options *options,
                       const struct game_mode *mode, const struct player_input *input) {
    if (!can_pay(playthrough, mode->people)) {
        return false;
    }
    playthrough_end(playthrough);
    choose_mode(playthrough, options, mode);
    // At a cabinet, a lone player keeps to one panel, so that a bystander cannot interfere. On a
    // desktop's keyboard, both sets of keys are theirs.
    playthrough->side = mode->people == 1 && nav_confirms(&input->navs[1]);
    playthrough->steered_side = playthrough->side;
    playthrough->uses_both_panels = input->on_desktop;
    return true;
}

void playthrough_end(struct playthrough *playthrough) {
    credits_release(playthrough->setup.credits);
    clear(playthrough);
}

int playthrough_people(const struct playthrough *playthrough) {
    return playthrough->mode->people + playthrough->has_friend;
}

// Leaves the game to whichever of two friends has just pressed, who then is player 1.
static void part_friends(struct playthrough *playthrough, const struct player_input *input) {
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
    return continues_alone(playthrough) ? 1
                                        : playthrough->mode->people - playthrough->has_challenger;
}

static bool friend_continues(const struct playthrough *playthrough,
                             const struct player_input *input) {
    int other_panel =
        nav_confirms(&input->navs[!playthrough->side]) ? playthrough->side : !playthrough->side;
    return playthrough->continue_options && credits_can_pay(playthrough->setup.credits, 1) &&
           playthrough->idle_ticks[other_panel] < ABSENT_TICKS;
}

bool playthrough_start_match(struct playthrough *playthrough, const struct player_input *input) {
    const struct playthrough_setup *setup = &playthrough->setup;
    const struct game *game = playthrough->options->game;
    int due = playthrough_price(playthrough);
    if (!can_pay(playthrough, due)) {
        return false;
    }
    if (continues_alone(playthrough) && playthrough->mode->people == 2) {
        playthrough->mode = &playthrough->match->rule_set->modes[0];
        playthrough->has_friend = true;
    }
    const struct game_mode *mode = playthrough->mode;
    credits_spend(setup->credits, due);
    bookkeeping_add_play(setup->store, game->id);
    playthrough->was_charged = !credits_are_free(setup->credits);
    playthrough->has_challenger = false;
    playthrough->has_new_best = playthrough->is_entered[0] = playthrough->is_entered[1] = false;
    if (playthrough->has_friend && !friend_continues(playthrough, input)) {
        part_friends(playthrough, input);
    }
    playthrough->friend_is_next = playthrough->has_friend;

    struct match *match = match_create_or_default(&(struct match_setup){
        .options =
            playthrough->continue_options ? playthrough->continue_options : playthrough->options,
        .library = collection_library(setup->collection, game),
        .players = mode->people + mode->against_computer,
        .seed = rng_next(setup->rng),
        .computer = {false, mode->against_computer},
        .skill = SKILL_GOOD,
    });
    struct match_view_setup view = {
        .mixer = setup->mixer,
        .calm = !setup->collection->settings->display.flashes,
        .best = high_scores_best(setup->store, high_scores_table_of_match(match)),
    };
    drop_match(playthrough);
    playthrough->match = match;
    playthrough->view = match_view_create(match, view);
    playthrough->view->invites_challenger = mode->open_to_challenge && match->rule_set->progress;
    playthrough->recording = replay_create(match);
    return true;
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

void playthrough_ignore_presses(struct playthrough *playthrough, const struct player_input *input) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        playthrough->held_over[player] = input->navs[player].pressed & ~HELD_DIRECTIONS;
    }
}

void playthrough_route_navs(const struct playthrough *playthrough, const struct player_input *input,
                            struct nav players[MAX_PLAYERS]) {
    bool alone = playthrough_people(playthrough) == 1;
    int side = playthrough->side;
    players[0] = alone && playthrough->uses_both_panels ? input->nav : input->navs[side];
    players[1] = alone ? (struct nav){0} : input->navs[!side];
}

// Turns a touch on the screen into a touch on the player's field.
static void place_touch(const struct match *match, int player, struct controls *controls,
                        double canvas_width) {
    const struct game_renderer *renderer = match->rule_set->renderer;
    bool has_own_field =
        renderer->field_of_player && match->progress.players == 2 && match->turns == 1;
    struct rect field = has_own_field ? renderer->field_of_player(canvas_width, player)
                                      : renderer->field(canvas_width);
    struct vec at = controls_touch_point(controls, canvas_width, CANVAS_HEIGHT);
    controls->touch_x = (int)lround(clamp((at.x - field.x) / field.width, 0, 1) * TOUCH_FULL);
    controls->touch_y = (int)lround(clamp((at.y - field.y) / field.height, 0, 1) * TOUCH_FULL);
}

// Returns the controls on one panel as the match is to be given them.
static struct controls read_panel(struct playthrough *playthrough, const struct player_input *input,
                                  int panel) {
    const struct match *match = playthrough->match;
    struct controls controls = input->panel.players[panel];
    playthrough->held_over[panel] &= controls.held;
    controls.held &= ~(playthrough->held_over[panel] | HELD_START | HELD_COIN);
    bool is_idle = controls_equal(&input->panel.players[panel], &(struct controls){0});
    playthrough->idle_ticks[panel] = is_idle ? playthrough->idle_ticks[panel] + 1 : 0;
    if (controls.held & HELD_DIRECTIONS) {
        playthrough->steered_side = panel;
    }
    if (controls.touching) {
        place_touch(match, panel ^ playthrough->side, &controls, input->canvas_width);
    }
    const struct game_renderer *renderer = match->rule_set->renderer;
    return renderer->turn_controls ? renderer->turn_controls(controls, input->canvas_width)
                                   : controls;
}

// Gives the controls of each player, from whichever panels control that player.
static void route_controls(struct playthrough *playthrough, const struct player_input *input,
                           struct controls players[MAX_PLAYERS]) {
    struct controls panels[MAX_PLAYERS] = {read_panel(playthrough, input, 0),
                                           read_panel(playthrough, input, 1)};
    playthrough->second_panel_used |= panels[1].held != 0;
    players[0] = panels[playthrough->side];
    players[1] = panels[!playthrough->side];
    if (playthrough_people(playthrough) == 1) {
        players[0] =
            playthrough->uses_both_panels ? controls_merge(panels[0], panels[1]) : players[0];
        players[1] = (struct controls){0};
    } else if (playthrough->match->turns > 1 && !playthrough->second_panel_used) {
        players[1] = controls_merge(players[0], players[1]);
    }
}

// Returns today as YYYY-MM-DD, or NULL if the clock is not set. The caller frees it.
static char *format_today(const struct host *host) {
    int64_t seconds = host->now();
    g_autoptr(GDateTime) now = seconds ? g_date_time_new_from_unix_local(seconds) : NULL;
    return now ? g_date_time_format(now, "%F") : NULL;
}

// All the scores are of one top ten, so a place is free once the new score has been added to it.
static void note_unnamed_score(struct playthrough *playthrough, int player, int id) {
    int *place = playthrough->unnamed_scores[player];
    for (int i = 1; i < TOP_TEN && store_find_score(playthrough->setup.store, *place); i++) {
        place++;
    }
    *place = id;
}

// Enters a player's score as it stands, with the replay so far, if it earns a place.
static void enter_score(struct playthrough *playthrough, int player) {
    const struct match *match = playthrough->match;
    struct store *store = playthrough->setup.store;
    struct game_status status = match_status(match);
    struct score_table table = high_scores_table_of_match(match);
    int points = status.scores[player];
    bool was_entered = playthrough->is_entered[player];
    playthrough->is_entered[player] = true;
    if (was_entered || status.unranked || playthrough->mode->practice ||
        match_has_owner_content(match) || !store_qualifies(store, table, points)) {
        return;
    }
    replay_finish(playthrough->recording, match);
    g_autofree char *date = format_today(playthrough->setup.host);
    g_autofree char *replay = replay_format(playthrough->recording);
    playthrough->has_new_best |= points > high_scores_best(store, table);
    note_unnamed_score(playthrough, player,
                       store_add_score(store, table, points, "???", date, replay));
}

unsigned playthrough_who_asks_to_join(const struct playthrough *playthrough,
                                      const struct player_input *input) {
    const struct match *match = playthrough->match;
    struct game_status status = match_status(match);
    unsigned asking = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        // A keyboard's start keys are numbered like the players, whichever keys each plays with.
        int panel = input->on_desktop ? player : player ^ playthrough->side;
        bool asks =
            input->navs[panel].pressed & HELD_START || (player == 1 && playthrough->friend_is_next);
        if (asks && status.can_join[player] && !status.over && !match->setup.computer[player]) {
            asking |= 1U << player;
        }
    }
    return asking;
}

// Charges a player who joins. Returns false, with a sound and no change, if there is no credit.
static bool admit(struct playthrough *playthrough, int player) {
    const struct playthrough_setup *setup = &playthrough->setup;
    playthrough->friend_is_next &= player == 0;
    if (!can_pay(playthrough, 1)) {
        return false;
    }
    credits_spend(setup->credits, 1);
    bookkeeping_add_play(setup->store, playthrough->options->game->id);
    mixer_play_effect(setup->mixer, "cabinet/choose", 0, 0);
    playthrough->is_entered[player] = false;
    if (player == 1 && playthrough_people(playthrough) == 1) {
        // On a desktop the first player keeps the keys that they have been steering with.
        playthrough->side =
            playthrough->uses_both_panels ? playthrough->steered_side : playthrough->side;
        playthrough->has_friend = playthrough->second_panel_used = true;
        playthrough->uses_both_panels = false;
    }
    return true;
}

void playthrough_step(struct playthrough *playthrough, const struct player_input *input) {
    struct controls controls[MAX_PLAYERS];
    struct events events;
    unsigned asking = playthrough_who_asks_to_join(playthrough, input);
    route_controls(playthrough, input, controls);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (asking & 1U << player && admit(playthrough, player)) {
            controls[player].held |= HELD_START;
        }
    }
    playthrough->view->join_prompt = credits_join_prompt(playthrough->setup.credits);
    match_play_bots(playthrough->match, controls);
    match_step(playthrough->match, controls, &events);
    match_view_update(playthrough->view, &events);
    replay_record(playthrough->recording, controls);
    // The score of a player who is out is final, however the other's game ends.
    for (int player = 0; player < playthrough_people(playthrough); player++) {
        if (match_status(playthrough->match).can_join[player]) {
            enter_score(playthrough, player);
        }
    }
    if (++playthrough->unbooked_ticks >= BOOKING_TICKS) {
        playthrough_book_time(playthrough);
    }
}

void playthrough_book_time(struct playthrough *playthrough) {
    bookkeeping_add_seconds(playthrough->setup.store, playthrough->options->game->id,
                            playthrough->unbooked_ticks / TICKS_PER_SECOND);
    playthrough->unbooked_ticks %= TICKS_PER_SECOND;
}

int playthrough_ticks_left(const struct playthrough *playthrough) {
    bool timed = playthrough->mode->practice && !credits_are_free(playthrough->setup.credits);
    return timed ? MAX(PAID_PRACTICE_TICKS - playthrough->match->progress.tick, 0) : -1;
}

bool playthrough_loses_device(const struct playthrough *playthrough,
                              const struct input_device *device, const struct device_event *event) {
    bool uses_both = playthrough_people(playthrough) == 2 || playthrough->uses_both_panels;
    unsigned seats = uses_both ? SEAT_BOTH : 1U << playthrough->side;
    return event->kind == DEVICE_REMOVED && device->used && device->seats & seats;
}

void playthrough_end_match(struct playthrough *playthrough) {
    for (int player = 0; player < playthrough_people(playthrough); player++) {
        enter_score(playthrough, player);
    }
    g_clear_pointer(&playthrough->recording, replay_destroy);
    playthrough->continue_options = match_continue_options(playthrough->match);
}

// A score needs no name once it has been cleared or pushed out of its table.
int playthrough_best_unnamed_score(const struct playthrough *playthrough, int player) {
    const struct score *best = NULL;
    for (int i = 0; i < TOP_TEN; i++) {
        const struct score *score =
            store_find_score(playthrough->setup.store, playthrough->unnamed_scores[player][i]);
        best = score && (!best || score_compare(score, best) < 0) ? score : best;
    }
    return best ? best->id : 0;
}

int playthrough_unnamed_player(const struct playthrough *playthrough) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (playthrough_best_unnamed_score(playthrough, player)) {
            return player;
        }
    }
    return -1;
}

void playthrough_name_scores(struct playthrough *playthrough, int player, const char *name) {
    int *ids = playthrough->unnamed_scores[player];
    for (int i = 0; i < TOP_TEN; i++) {
        if (store_find_score(playthrough->setup.store, ids[i])) {
            store_rename_score(playthrough->setup.store, ids[i], name);
        }
        ids[i] = 0;
    }
}

bool playthrough_is_challenged(const struct playthrough *playthrough,
                               const struct player_input *input) {
    // A game may know its winner some time before it is over, and must then be left to end.
    struct game_status status = match_status(playthrough->match);
    return playthrough->mode->open_to_challenge &&
           input->navs[!playthrough->side].pressed & HELD_START && !status.over &&
           status.winner == WINNER_NONE;
}

bool playthrough_accept_challenge(struct playthrough *playthrough) {
    if (!can_pay(playthrough, 1)) {
        return false;
    }
    playthrough_end_match(playthrough);
    playthrough->has_challenger = true;
    if (playthrough->was_charged) {
        credits_reserve(playthrough->setup.credits);
    }
    return true;
}

const struct game_mode *playthrough_mode_for_two(const struct rule_set *rule_set,
                                                 const struct game_mode *alone) {
    bool is_after = false;
    for (const struct game_mode *mode = rule_set->modes; mode->label; mode++) {
        if (is_after && mode->people == 2 && rule_set->progress) {
            return mode;
        }
        is_after |= mode == alone;
    }
    return rule_set_mode_for_two(rule_set);
}

void playthrough_seat_challenger(struct playthrough *playthrough) {
    // A challenge starts from the settings, without what the lone player's mode and lobby chose.
    const struct game_options *options =
        collection_options(playthrough->setup.collection, playthrough->options->game);
    g_autofree struct game_options *interrupted = g_steal_pointer(&playthrough->options);
    // The owner may have changed to a rule set that has no mode for two since the match began.
    if (!rule_set_mode_for_two(game_rule_set(options))) {
        options = interrupted;
    }
    const struct game_mode *mode =
        playthrough_mode_for_two(game_rule_set(options), playthrough->mode);
    clear(playthrough);
    choose_mode(playthrough, options, mode);
    playthrough->has_challenger = true;
}
