#include "cabinet/link/cabinet_link.h"

#include "cabinet/play/challenge.h"
#include "cabinet/play/panels.h"
#include "engine/replay/options_json.h"

enum {
    // These rests keep another cabinet from pestering whoever wants to play here.
    REST_AFTER_NO_ANSWER = 5 * TICKS_PER_SECOND,
    REST_AFTER_REFUSAL = 30 * TICKS_PER_SECOND,
    REST_AFTER_CHALLENGE = 60 * TICKS_PER_SECOND,
    // An invitation that fails within this time may have crossed the partner's own.
    CROSSING_TICKS = 2 * TICKS_PER_SECOND,
    // The cabinet with the lower id tries again first, so that the two do not cross again.
    FIRST_RETRY_TICKS = TICKS_PER_SECOND / 2,
    SECOND_RETRY_TICKS = 3 * TICKS_PER_SECOND,
};

void cabinet_link_init(struct cabinet_link *link, struct link_transport *transport,
                       struct playthrough *playthrough, struct game_selection *selection) {
    *link = (struct cabinet_link){
        .playthrough = playthrough,
        .selection = selection,
        .session = {transport, selection->collection, .neighbours = &link->neighbours},
        // The id is new at each start, so that cloned cards differ.
        .id = g_random_int_range(1, G_MAXINT32),
    };
}

static void close_session(struct cabinet_link *link, enum link_failure reason) {
    session_close(&link->session, reason);
    link->is_engaged = link->is_asking = false;
}

void cabinet_link_hang_up(struct cabinet_link *link) {
    close_session(link, LINK_LEFT);
}

void cabinet_link_finish(struct cabinet_link *link) {
    if (link->session.transport) {
        cabinet_link_hang_up(link);
    }
}

static bool is_on(const struct cabinet_link *link) {
    return link->session.transport && (link->selection->collection->settings->network.enabled ||
                                       link->session.state != SESSION_IDLE);
}

// Returns true if an invitation may take this page's place.
static bool is_free(const struct cabinet_link *link, enum page_id page) {
    bool is_between_games = page == PAGE_MENU || page == PAGE_ATTRACT || page == PAGE_TITLE ||
                            page == PAGE_LINK_CHOICE || page == PAGE_LINK_WAIT ||
                            (page == PAGE_GAME_OVER && link->playthrough->is_linked);
    return is_between_games && !link->is_engaged;
}

// Returns the game that is being played here, if it can be challenged.
static const struct game *open_game(const struct cabinet_link *link, enum page_id page) {
    return page == PAGE_PLAY && challenge_is_open(link->playthrough)
               ? link->playthrough->options->game
               : NULL;
}

// Returns the index of the invitation's game, or -1 if it is not on the menu.
static int index_of_invited_game(const struct cabinet_link *link) {
    const struct collection *collection = link->selection->collection;
    for (int i = 0; i < collection->game_count; i++) {
        if (collection->games[i] == link->session.options->game &&
            game_selection_is_shown(link->selection, i)) {
            return i;
        }
    }
    return -1;
}

static struct transition take_invitation(struct cabinet_link *link, enum page_id page) {
    bool is_challenge = open_game(link, page) == link->session.options->game;
    int rest_ticks = is_challenge ? REST_AFTER_CHALLENGE : REST_AFTER_NO_ANSWER;
    if (link->is_asking) {
        link->rest_ticks = rest_ticks;
        if (!is_challenge && page != PAGE_LINK_INVITATION) {
            close_session(link, LINK_BUSY);
        }
    } else if (link->session.mode == NO_LINK_MODE || index_of_invited_game(link) < 0) {
        close_session(link, LINK_OTHER_GAME);
    } else if (link->rest_ticks > 0 || !(is_challenge || is_free(link, page))) {
        close_session(link, LINK_BUSY);
    } else {
        link->is_asking = true;
        link->rest_ticks = rest_ticks;
        page_play_sound(link->playthrough->setup.mixer, "cabinet/link");
        if (!is_challenge) {
            return REPLACE_PAGE(PAGE_LINK_INVITATION, .link = {.from = page});
        }
    }
    return STAY_ON_PAGE;
}

// A cabinet has only one connection, so two that invite each other at the same moment both fail.
static void retry_if_crossed(struct cabinet_link *link) {
    const struct neighbour *partner = neighbours_find(&link->neighbours, link->partner);
    enum link_failure failure = link->session.failure;
    if (partner && (failure == LINK_BUSY || failure == LINK_LOST || failure == LINK_NO_ANSWER)) {
        link->retry_ticks = link->id < partner->id ? FIRST_RETRY_TICKS : SECOND_RETRY_TICKS;
        cabinet_link_hang_up(link);
    }
}

static void step_session(struct cabinet_link *link) {
    struct session *session = &link->session;
    bool may_cross = session->state == SESSION_INVITING && session->state_ticks < CROSSING_TICKS;
    session_receive(session);
    if (may_cross) {
        retry_if_crossed(link);
    }
    // Only `marquee link` stops a match at a given tick. A credit buys a whole one.
    bool has_begun = session->state == SESSION_PLAYING || session->state == SESSION_FINISHED;
    if ((has_begun || session->state == SESSION_CHOOSING) &&
        session->terms.tick_limit < LINK_TICK_LIMIT) {
        session_fail(session, LINK_GARBLED);
    }
}

struct transition cabinet_link_receive(struct cabinet_link *link, enum page_id page) {
    if (!is_on(link)) {
        link->neighbours.count = 0;
        return STAY_ON_PAGE;
    }
    if (link->is_engaged && !link->playthrough->is_linked) {
        cabinet_link_hang_up(link);
    }
    count_down(&link->rest_ticks);
    count_down(&link->retry_ticks);
    step_session(link);
    if (link->session.state == SESSION_INVITED) {
        return take_invitation(link, page);
    }
    if (link->session.state == SESSION_FAILED && !link->is_engaged) {
        cabinet_link_hang_up(link);
    }
    // On any other page the news waits, since the owner is busy or a score is being named.
    bool shows_failure =
        page == PAGE_LOBBY || page == PAGE_HELP || page == PAGE_LINK_WAIT || page == PAGE_LINK_PLAY;
    return link->session.state == SESSION_FAILED && shows_failure
               ? REPLACE_PAGE(PAGE_LINK_FAILURE, .link = {.failure = link->session.failure})
               : STAY_ON_PAGE;
}

void cabinet_link_send(struct cabinet_link *link, enum page_id page) {
    if (!is_on(link)) {
        return;
    }
    const struct settings *settings = link->selection->collection->settings;
    bool is_open = link->rest_ticks == 0 && !link->is_asking;
    const struct game *game = is_open ? open_game(link, page) : NULL;
    struct message announcement = {
        MESSAGE_ANNOUNCE,
        .id = link->id,
        .is_free = is_open && is_free(link, page),
        .wants_answer = !setting_is_auto(settings->link.peer),
    };
    message_set_text(announcement.group, settings->link.group);
    message_set_text(announcement.name, settings->cabinet.name);
    message_set_text(announcement.game, game ? game->id : "");
    neighbours_step(&link->neighbours, link->session.transport, &announcement);
    session_send(&link->session);
}

int cabinet_link_offers(const struct cabinet_link *link, const struct game_options *options,
                        const struct neighbour *offers[NEIGHBOUR_LIMIT]) {
    int count = 0;
    for (int i = 0; i < link->neighbours.count && rule_set_mode_for_two(game_rule_set(options));
         i++) {
        if (neighbour_can_play(&link->neighbours.list[i], options->game->id)) {
            offers[count++] = &link->neighbours.list[i];
        }
    }
    return count;
}

const char *cabinet_link_name(const char *name) {
    return name[0] ? name : _("Other cabinet");
}

static bool is_continue(const struct playthrough *playthrough, const struct game_options *options) {
    if (!playthrough->continue_options || playthrough->has_challenger ||
        playthrough->continue_options->game != options->game) {
        return false;
    }
    json_t *ours = options_to_json(playthrough->continue_options);
    json_t *theirs = options_to_json(options);
    bool is_same = json_equal(ours, theirs);
    json_decref(ours);
    json_decref(theirs);
    return is_same;
}

bool cabinet_link_continues(const struct cabinet_link *link) {
    return link->session.options && is_continue(link->playthrough, link->session.options);
}

static void seat(struct playthrough *playthrough, const struct game_options *options,
                 const struct game_mode *mode, int player) {
    if (!is_continue(playthrough, options)) {
        bool has_challenger = playthrough->has_challenger;
        g_autofree struct game_options *copy = game_options_copy(options);
        playthrough_change_mode(playthrough, copy, mode);
        playthrough->has_challenger = has_challenger;
    }
    playthrough->is_linked = playthrough->second_panel_used = true;
    playthrough->local_player = player;
}

static void give_panel(struct playthrough *playthrough, int panel,
                       const struct player_input *input) {
    playthrough->side = panel ^ playthrough->local_player;
    playthrough->steered_side = panel;
    playthrough->uses_both_panels = input->on_desktop;
}

bool cabinet_link_host(struct cabinet_link *link, const struct game_options *options,
                       const struct game_mode *mode, const struct player_input *input) {
    if (!playthrough_request_credits(link->playthrough, 1)) {
        return false;
    }
    seat(link->playthrough, options, mode, 0);
    give_panel(link->playthrough, panels_confirming(input), input);
    return true;
}

bool cabinet_link_host_again(struct cabinet_link *link, const struct player_input *input) {
    return cabinet_link_host(link, playthrough_next_options(link->playthrough),
                             link->playthrough->mode, input);
}

enum link_failure cabinet_link_invite(struct cabinet_link *link) {
    const struct playthrough *playthrough = link->playthrough;
    const struct game_options *options = playthrough_next_options(playthrough);
    const struct neighbour *partner = neighbours_find(&link->neighbours, link->partner);
    if (!partner || !neighbour_can_play(partner, options->game->id) || link->retry_ticks > 0) {
        return partner ? LINK_BUSY : LINK_NO_ANSWER;
    }
    struct link_terms terms = {rng_next(playthrough->setup.rng),
                               link->selection->collection->settings->link.delay, LINK_TICK_LIMIT};
    session_invite(&link->session, &link->partner, options,
                   (int)(playthrough->mode - game_rule_set(options)->modes), terms);
    link->is_engaged = true;
    return LINK_NO_FAILURE;
}

bool cabinet_link_accept(struct cabinet_link *link, const struct player_input *input) {
    struct playthrough *playthrough = link->playthrough;
    if (playthrough_is_in_match(playthrough)) {
        challenge_interrupt(playthrough);
        link->guest_panel = playthrough->side;
    } else if (playthrough_request_credits(playthrough, 1)) {
        link->guest_panel = panels_confirming(input);
    } else {
        return false;
    }
    session_accept(&link->session, LINK_TICK_LIMIT);
    link->partner = link->session.other_address;
    message_set_text(link->partner_name, link->session.other_name);
    link->selection->index = index_of_invited_game(link);
    link->is_asking = false;
    link->is_engaged = playthrough->is_linked = true;
    link->rest_ticks = 0;
    return true;
}

void cabinet_link_decline(struct cabinet_link *link) {
    close_session(link, LINK_DECLINED);
    link->rest_ticks = REST_AFTER_REFUSAL;
}

void cabinet_link_seat_guest(struct cabinet_link *link, const struct player_input *input) {
    const struct game_options *options = link->session.options;
    seat(link->playthrough, options, &game_rule_set(options)->modes[link->session.mode], 1);
    give_panel(link->playthrough, link->guest_panel, input);
}

json_t *cabinet_link_describe(const struct cabinet_link *link) {
    json_t *neighbours = json_array();
    for (int i = 0; i < link->neighbours.count; i++) {
        const struct neighbour *neighbour = &link->neighbours.list[i];
        json_array_append_new(neighbours, json_pack("{s:s, s:b}", "name", neighbour->name, "free",
                                                    neighbour->is_free));
    }
    const struct playthrough *playthrough = link->playthrough;
    return json_pack("{s:o, s:o}", "neighbours", neighbours, "player",
                     playthrough->is_linked ? json_integer(playthrough->local_player + 1)
                                            : json_null());
}
