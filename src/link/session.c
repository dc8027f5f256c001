#include "link/session.h"

#include "engine/replay/options_json.h"

enum {
    // No more than this is read in a tick, so a flood cannot hold up a frame.
    EVENTS_PER_TICK = 32,
    WAIT_MESSAGE_TICKS = TICKS_PER_SECOND / 4,
    SILENCE_TICKS = 5 * TICKS_PER_SECOND,
    CONNECT_TICKS = 10 * TICKS_PER_SECOND,
    // This allows for naming an interrupted score, a lobby and the help.
    CHOOSING_TICKS = 90 * TICKS_PER_SECOND,
};

static void enter(struct session *session, enum session_state state) {
    session->state = state;
    session->state_ticks = 0;
}

static bool send_message(struct session *session, struct message message,
                         const struct game_options *options) {
    const struct settings *settings = session->collection->settings;
    message_set_text(message.group, settings->link.group);
    message_set_text(message.name, settings->cabinet.name);
    message_set_text(message.game, options ? options->game->id : "");
    message.options = options ? options_to_json(options) : NULL;
    struct link_bytes bytes;
    bool fits = message_write(&message, &bytes);
    if (fits) {
        session->transport->send(session->transport, &bytes, message.kind != MESSAGE_WAIT);
    }
    json_decref(message.options);
    return fits;
}

static void hang_up(struct session *session) {
    session->transport->disconnect(session->transport);
    session->is_connected = false;
}

static void leave(struct session *session, enum link_failure reason) {
    if (session->is_connected) {
        send_message(session, (struct message){MESSAGE_LEAVE, .failure = reason}, NULL);
    }
    hang_up(session);
}

void session_fail(struct session *session, enum link_failure failure) {
    leave(session, failure);
    session->failure = failure;
    enter(session, SESSION_FAILED);
}

// Only the name of a map or a fighter can make the options too long for a message.
static void send_options(struct session *session, struct message message,
                         const struct game_options *options) {
    if (!send_message(session, message, options)) {
        session_fail(session, LINK_OTHER_CONTENT);
    }
}

void session_close(struct session *session, enum link_failure reason) {
    leave(session, reason);
    rollback_destroy(session->rollback);
    g_free(session->options);
    g_free(session->guest_options);
    *session = (struct session){session->transport, session->collection,
                                .neighbours = session->neighbours};
}

void session_invite(struct session *session, const struct link_address *address,
                    const struct game_options *options, int mode, struct link_terms terms) {
    session_close(session, LINK_BUSY);
    session->is_host = true;
    session->waits_for_caller = !address;
    session->options = game_options_copy(options);
    session->mode = mode;
    session->terms = terms;
    enter(session, SESSION_INVITING);
    if (address) {
        session->transport->connect(session->transport, *address);
    }
}

void session_call(struct session *session, struct link_address address) {
    session_close(session, LINK_BUSY);
    enter(session, SESSION_CONNECTING);
    session->transport->connect(session->transport, address);
}

void session_accept(struct session *session, int tick_limit) {
    session->terms.tick_limit = tick_limit;
    send_message(session, (struct message){MESSAGE_ACCEPT, .tick_limit = tick_limit}, NULL);
    enter(session, SESSION_CHOOSING);
}

// Makes the match. It fails if this end lacks a map or fighter that the options name.
static bool start_match(struct session *session) {
    struct problems problems = {0};
    session->rollback = rollback_create(
        &(struct rollback_setup){
            .match = {session->options,
                      collection_library(session->collection, session->options->game),
                      .players = MAX_PLAYERS, .seed = session->terms.seed},
            .player = !session->is_host,
            .delay = session->terms.delay,
            .tick_limit = session->terms.tick_limit,
        },
        &problems);
    problems_finish(&problems);
    if (session->rollback) {
        enter(session, SESSION_PLAYING);
    } else {
        session_fail(session, LINK_OTHER_CONTENT);
    }
    return session->rollback;
}

static void start_if_both_have_chosen(struct session *session) {
    if (!session->has_chosen || !session->guest_options) {
        return;
    }
    const struct game_lobby *lobby = game_rule_set(session->options)->lobby;
    if (lobby && lobby->add_second_player && session->mode != NO_LINK_MODE) {
        lobby->add_second_player(session->options, session->guest_options);
    }
    if (start_match(session)) {
        const struct link_terms *terms = &session->terms;
        const struct match *match = session->rollback->confirmed;
        send_options(session,
                     (struct message){MESSAGE_START, .rules_version = match->setup.rules_version,
                                      .delay = terms->delay, .tick_limit = terms->tick_limit,
                                      .seed = terms->seed, .content_hash = match->content_hash},
                     session->options);
    }
}

void session_choose(struct session *session, const struct game_options *options) {
    session->has_chosen = true;
    if (session->is_host) {
        struct game_options *chosen = game_options_copy(options);
        g_free(session->options);
        session->options = chosen;
        start_if_both_have_chosen(session);
    } else {
        send_options(session, (struct message){.kind = MESSAGE_CHOICE}, options);
    }
}

// Returns the message's options, or NULL. After the invitation they must be for its rule set.
static struct game_options *read_options(const struct session *session,
                                         const struct message *message) {
    const struct game *game = game_find(session->collection->games, message->game);
    g_autofree struct game_options *options = game ? game_options_create(game) : NULL;
    bool is_valid =
        options && options_from_json(options, message->options) &&
        (!session->options || game_rule_set(options) == game_rule_set(session->options));
    return is_valid ? g_steal_pointer(&options) : NULL;
}

static bool is_mode_for_two(const struct rule_set *rule_set, int index) {
    for (int i = 0; rule_set->modes[i].label; i++) {
        if (i == index) {
            return rule_set->modes[i].people == MAX_PLAYERS;
        }
    }
    return index == NO_LINK_MODE;
}

static enum link_failure take_invitation(struct session *session, const struct message *message) {
    char group[LINK_NAME_SIZE];
    message_set_text(group, session->collection->settings->link.group);
    if (g_ascii_strcasecmp(group, message->group) != 0) {
        return LINK_OTHER_GROUP;
    }
    session->options = read_options(session, message);
    if (!session->options || !is_mode_for_two(game_rule_set(session->options), message->mode)) {
        return LINK_OTHER_VERSION;
    }
    session->mode = message->mode;
    enter(session, SESSION_INVITED);
    return LINK_NO_FAILURE;
}

static enum link_failure take_start(struct session *session, const struct message *message) {
    struct game_options *options = read_options(session, message);
    if (!options) {
        return LINK_GARBLED;
    }
    g_free(session->options);
    session->options = options;
    if (message->rules_version != game_rule_set(options)->version) {
        return LINK_OTHER_VERSION;
    }
    if (message->delay > DELAY_LIMIT || message->tick_limit > session->terms.tick_limit) {
        return LINK_GARBLED;
    }
    session->terms = (struct link_terms){message->seed, message->delay, message->tick_limit};
    return start_match(session) &&
                   session->rollback->confirmed->content_hash != message->content_hash
               ? LINK_OTHER_CONTENT
               : LINK_NO_FAILURE;
}

// Each kind of message has one state in which it makes sense, so none can be sent again and again.
static enum link_failure take_message(struct session *session, const struct message *message) {
    enum session_state state = session->state;
    bool is_host = session->is_host;
    if (!message->is_same_version) {
        return LINK_OTHER_VERSION;
    }
    message_set_text(session->other_name, message->name);
    if (message->kind == MESSAGE_LEAVE) {
        return message->failure ? message->failure : LINK_LEFT;
    }
    if (message->kind == MESSAGE_INVITE && state == SESSION_CONNECTING) {
        return take_invitation(session, message);
    }
    if (message->kind == MESSAGE_INVITE && state == SESSION_INVITING) {
        return LINK_BUSY;
    }
    if (message->kind == MESSAGE_ACCEPT && state == SESSION_INVITING) {
        session->terms.tick_limit = MIN(session->terms.tick_limit, message->tick_limit);
        enter(session, SESSION_CHOOSING);
        return LINK_NO_FAILURE;
    }
    if (message->kind == MESSAGE_CHOICE && state == SESSION_CHOOSING && is_host &&
        !session->guest_options && (session->guest_options = read_options(session, message))) {
        start_if_both_have_chosen(session);
        return LINK_NO_FAILURE;
    }
    if (message->kind == MESSAGE_START && state == SESSION_CHOOSING && !is_host &&
        session->has_chosen) {
        return take_start(session, message);
    }
    return message->kind == MESSAGE_WAIT ? LINK_NO_FAILURE : LINK_GARBLED;
}

static enum link_failure take_bytes(struct session *session, const struct link_bytes *bytes) {
    session->silent_ticks = 0;
    if (controls_packet_is_in(bytes)) {
        struct controls_packet packet;
        if (!controls_packet_read(&packet, bytes)) {
            return LINK_GARBLED;
        }
        // Controls can overtake the message that starts their match.
        if (session->state == SESSION_PLAYING) {
            pacing_receive(&session->pacing, &packet);
            rollback_receive(session->rollback, &packet);
        }
        return LINK_NO_FAILURE;
    }
    struct message message;
    if (!message_read(&message, bytes)) {
        return LINK_GARBLED;
    }
    enum link_failure failure = take_message(session, &message);
    json_decref(message.options);
    return failure;
}

static void take_connection(struct session *session) {
    session->is_connected = true;
    session->silent_ticks = 0;
    if (session->state == SESSION_INVITING) {
        enter(session, SESSION_INVITING);
        send_options(session, (struct message){MESSAGE_INVITE, .mode = session->mode},
                     session->options);
    } else if (session->state == SESSION_IDLE || session->state == SESSION_CONNECTING) {
        enter(session, SESSION_CONNECTING);
    } else {
        leave(session, LINK_BUSY);
    }
}

static void send_controls(struct session *session, bool reliable) {
    struct controls_packet packet;
    struct link_bytes bytes;
    rollback_fill_packet(session->rollback, &packet);
    pacing_fill_packet(&session->pacing, &packet);
    controls_packet_write(&packet, &bytes);
    session->transport->send(session->transport, &bytes, reliable);
}

static void correct_match(struct session *session) {
    rollback_correct(session->rollback);
    if (session->rollback->has_desynced) {
        session_fail(session, LINK_DESYNC);
    } else if (session->rollback->has_agreed_end) {
        // The other end may not have had this end's last hash yet.
        send_controls(session, true);
        hang_up(session);
        enter(session, SESSION_FINISHED);
    }
}

static void end_early(struct session *session, enum link_failure failure) {
    // What came just before the other end hung up may have finished the match.
    if (session->state == SESSION_PLAYING) {
        correct_match(session);
    }
    if (session->state != SESSION_FINISHED && session->state != SESSION_FAILED) {
        session_fail(session, failure);
    }
}

static void take_event(struct session *session, const struct link_event *event) {
    if (event->kind == LINK_EVENT_ANNOUNCEMENT) {
        if (session->neighbours) {
            neighbours_receive(session->neighbours, event);
        }
    } else if (event->kind == LINK_EVENT_CONNECTED) {
        session->other_address = event->from;
        take_connection(session);
    } else if (event->kind == LINK_EVENT_DISCONNECTED) {
        bool was_connected = session->is_connected;
        session->is_connected = false;
        if (session->state != SESSION_IDLE) {
            end_early(session, was_connected ? LINK_LOST : LINK_NO_ANSWER);
        }
    } else if (session->is_connected) {
        enum link_failure failure = take_bytes(session, &event->bytes);
        if (failure) {
            end_early(session, failure);
        }
    }
}

static enum link_failure check_time(const struct session *session) {
    enum session_state state = session->state;
    int ticks = session->state_ticks;
    if (!session->is_connected) {
        bool is_calling = (state == SESSION_INVITING && !session->waits_for_caller) ||
                          state == SESSION_CONNECTING;
        return is_calling && ticks > CONNECT_TICKS ? LINK_NO_ANSWER : LINK_NO_FAILURE;
    }
    if (session->silent_ticks > SILENCE_TICKS || session->stall_debt > SILENCE_TICKS ||
        (state == SESSION_CONNECTING && ticks > SILENCE_TICKS)) {
        return LINK_LOST;
    }
    if ((state == SESSION_INVITING || state == SESSION_INVITED) && ticks > INVITATION_TICKS) {
        return LINK_DECLINED;
    }
    return state == SESSION_CHOOSING && ticks > CHOOSING_TICKS ? LINK_LEFT : LINK_NO_FAILURE;
}

// Decides whether the match moves in this frame. `stall_debt` rises in each frame that does not
// move and falls in each that does, so a link that mostly stalls times out like a dead one.
static void pace(struct session *session) {
    const struct rollback *rollback = session->rollback;
    bool is_warm = session->pacing.frame >= WARM_UP_FRAMES;
    bool moves =
        !pacing_should_wait(&session->pacing, is_warm) && (!is_warm || rollback_can_step(rollback));
    session->may_play = moves && is_warm;
    session->pacing.frame += moves && !is_warm;
    session->stall_debt = moves ? MAX(session->stall_debt - 1, 0) : session->stall_debt + 1;
    session->stalled_ticks += is_warm && !moves && !rollback->latest.is_last &&
                              rollback->shown->progress.tick < rollback->tick_limit;
}

void session_receive(struct session *session) {
    struct link_event event;
    session->may_play = false;
    session->state_ticks += session->state_ticks < G_MAXINT;
    session->silent_ticks += session->is_connected;
    for (int i = 0; i < EVENTS_PER_TICK && session->transport->receive(session->transport, &event);
         i++) {
        take_event(session, &event);
    }
    if (session->state == SESSION_PLAYING) {
        correct_match(session);
    }
    enum link_failure failure = check_time(session);
    if (failure) {
        session_fail(session, failure);
    } else if (session->state == SESSION_PLAYING) {
        pace(session);
    }
}

bool session_can_play(const struct session *session) {
    return session->may_play;
}

void session_hold(struct session *session) {
    session->pacing.frame++;
    session->may_play = false;
}

void session_play(struct session *session, struct controls controls) {
    rollback_step(session->rollback, controls);
    session_hold(session);
}

void session_send(struct session *session) {
    if (session->state == SESSION_PLAYING) {
        send_controls(session, false);
    } else if (session->is_connected && session->state_ticks % WAIT_MESSAGE_TICKS == 0) {
        send_message(session, (struct message){.kind = MESSAGE_WAIT}, NULL);
    }
}
