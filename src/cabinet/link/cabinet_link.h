// Joins the cabinet to the others of its group. It tells them whether it can be invited, and puts
// their invitations to whoever is there. The pages in this folder do the rest:
//
//     host    title -> choice -> wait -> lobby -> help -> wait -> play
//     guest       invitation  -> wait -> lobby -> help -> wait -> play
//
// The link is given up as soon as the playthrough ends, whichever page ends it.
#pragma once

#include "cabinet/game_selection.h"
#include "cabinet/page.h"
#include "cabinet/playthrough.h"
#include "link/session.h"

// Pages may read the fields.
struct cabinet_link {
    struct playthrough *playthrough;
    struct game_selection *selection;
    struct session session;
    struct neighbours neighbours;
    int id;

    bool is_asking;  // An invitation has been put to the people here, who have not answered yet.
    bool is_engaged; // Somebody here has invited the partner, or accepted its invitation.
    int rest_ticks;  // Invitations are refused until this has counted down.
    int retry_ticks; // None is sent until this has.

    struct link_address partner;
    char partner_name[LINK_NAME_SIZE];
    int guest_panel; // The invitation was accepted on this panel.
};

// With a NULL transport, the cabinet never has a neighbour.
void cabinet_link_init(struct cabinet_link *link, struct link_transport *transport,
                       struct playthrough *playthrough, struct game_selection *selection);

// Call this after the playthrough has ended.
void cabinet_link_finish(struct cabinet_link *link);

// Call these before and after the top page's step. The first may replace that page, for an
// invitation or a failure.
struct transition cabinet_link_receive(struct cabinet_link *link, enum page_id page);
void cabinet_link_send(struct cabinet_link *link, enum page_id page);

// Lists the neighbours that can be invited to this game now, and returns how many there are.
int cabinet_link_offers(const struct cabinet_link *link, const struct game_options *options,
                        const struct neighbour *offers[NEIGHBOUR_LIMIT]);

// Returns what to call a cabinet on the screen, in the cabinet's language if it has no name.
const char *cabinet_link_name(const char *name);

// Makes the playthrough player 1 of a match against the partner, who is not invited yet. Returns
// false, with a sound and no change, if there is no credit.
bool cabinet_link_host(struct cabinet_link *link, const struct game_options *options,
                       const struct game_mode *mode, const struct player_input *input);

// Does the same after a linked match, to continue it or to play again.
bool cabinet_link_host_again(struct cabinet_link *link, const struct player_input *input);

// Invites the partner, if it can be invited now. Otherwise it returns why not.
enum link_failure cabinet_link_invite(struct cabinet_link *link);

// Returns true if the invitation is to continue the game that this cabinet has just lost.
bool cabinet_link_continues(const struct cabinet_link *link);

// Answers the invitation. Accepting it returns false, with a sound, if there is no credit. If it
// interrupts a match, that match ends and its credit pays for the new one.
bool cabinet_link_accept(struct cabinet_link *link, const struct player_input *input);
void cabinet_link_decline(struct cabinet_link *link);

// Makes the playthrough player 2 of the match that was accepted.
void cabinet_link_seat_guest(struct cabinet_link *link, const struct player_input *input);

// Ends the session. Unless the match has been handed over, the playthrough must have dropped it.
void cabinet_link_hang_up(struct cabinet_link *link);

// Returns the "link" field of the cabinet's state line. The caller releases it.
json_t *cabinet_link_describe(const struct cabinet_link *link);
