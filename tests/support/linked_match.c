#include "support/linked_match.h"

#include "engine/replay/replay_file.h"
#include "link/link_bot.h"
#include "support/matches.h"

void linked_match_start(struct linked_match *linked, const struct game_options *options,
                        struct link_terms terms) {
    *linked = (struct linked_match){.network = {.round_trip_ms = 100,
                                                .jitter_ms = 20,
                                                .loss = 0.05,
                                                .rng = rng_seeded(terms.seed, 'n')}};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        linked->ends[i] = (struct linked_end){
            .session = {fake_network_host(&linked->network, i), matches_collection()},
            .frame_ms = 1000 / (i == (int)(terms.seed % 2) ? 60 : 59.94),
            .next_frame_ms = i * (double)(terms.seed % 16),
            .rng = rng_seeded(terms.seed, 'p' + i),
            .bot = {.skill = SKILL_GOOD},
        };
    }
    session_invite(&linked->ends[0].session, &(struct link_address){.port = 1}, options,
                   NO_LINK_MODE, terms);
}

static bool is_done(const struct linked_end *end) {
    return end->session.state == SESSION_FINISHED || end->session.state == SESSION_FAILED;
}

static struct controls next_controls(struct linked_end *end) {
    if (end->has_bot) {
        return link_bot_play(&end->bot, end->session.rollback);
    }
    matches_random_controls(&end->rng, &end->controls);
    return end->controls;
}

bool linked_match_step(struct linked_match *linked) {
    struct linked_end *end =
        &linked->ends[linked->ends[1].next_frame_ms < linked->ends[0].next_frame_ms];
    struct session *session = &end->session;
    linked->network.now_ms = end->next_frame_ms;
    end->next_frame_ms += end->frame_ms;
    session_receive(session);
    if (session->state == SESSION_INVITED) {
        session_accept(session, LINK_TICK_LIMIT);
    }
    if (session->state == SESSION_CHOOSING && !session->has_chosen) {
        session_choose(session, session->options);
    }
    if (session_can_play(session)) {
        session_play(session, next_controls(end));
        end->frames_in_play++;
    }
    session_send(session);
    return !is_done(&linked->ends[0]) || !is_done(&linked->ends[1]);
}

static bool replay_leads_to(const struct rollback *rollback, uint64_t hash) {
    replay_finish(rollback->replay, rollback->confirmed);
    g_autofree char *text = replay_format(rollback->replay);
    struct replay *replay = replay_parse(text, games, NULL);
    struct match *match = replay ? replay_start(replay, matches_collection(), NULL) : NULL;
    struct controls controls[MAX_PLAYERS];
    struct events events;
    while (match && replay_play(replay, controls)) {
        match_step(match, controls, &events);
    }
    bool agrees = match && replay_agrees(replay, match) && match_hash(match) == hash;
    match_destroy(match);
    replay_destroy(replay);
    return agrees;
}

bool linked_match_agrees(const struct linked_match *linked) {
    const struct session *host = &linked->ends[0].session, *guest = &linked->ends[1].session;
    return host->state == SESSION_FINISHED && guest->state == SESSION_FINISHED &&
           replay_leads_to(host->rollback, match_hash(guest->rollback->confirmed)) &&
           replay_leads_to(guest->rollback, match_hash(host->rollback->confirmed));
}

void linked_match_finish(struct linked_match *linked) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        session_close(&linked->ends[i].session, LINK_LEFT);
        g_free(linked->ends[i].bot.memory);
    }
    fake_network_finish(&linked->network);
}
