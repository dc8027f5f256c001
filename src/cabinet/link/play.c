// This page plays a linked match until both cabinets agree on its end. The ordinary play page then
// shows the closing scene. The picture runs ahead on a prediction, but credits, medals and scores
// follow only the confirmed match.
#include <inttypes.h>

#include "base/log.h"
#include "cabinet/link/cabinet_link.h"
#include "cabinet/play/joining.h"
#include "cabinet/play/panels.h"
#include "cabinet/play/play_tab.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    COUNT_TICKS = 3 * TICKS_PER_SECOND,
    LEAVE_HOLD_TICKS = 2 * TICKS_PER_SECOND,
    LEAVE_HINT_TICKS = 2 * TICKS_PER_SECOND,
    // This is long, since a player may be watching the other's turn.
    ABANDONED_TICKS = 5 * 60 * TICKS_PER_SECOND,
    SLOW_HINT_TICKS = TICKS_PER_SECOND / 2,
};

struct link_play {
    struct cabinet_link *link;
    struct playthrough *playthrough;
    int turn;
    int hold_ticks; // Both cabinets keep the match still for this long, before a turn.
    int stalled_ticks;
    bool wants_to_join;
    int leave_held_ticks, leave_hint_ticks;
};

static void on_confirmed(void *data, const struct game_status *before,
                         const struct controls controls[MAX_PLAYERS], const struct events *events) {
    struct link_play *play = data;
    struct playthrough *playthrough = play->playthrough;
    int player = playthrough->local_player;
    if (controls[player].held & HELD_START && before->can_join[player] && !before->over) {
        joining_admit(playthrough, player);
    }
    playthrough_note_tick(playthrough, controls, events);
    if (playthrough->match->progress.turn != play->turn) {
        play->turn = playthrough->match->progress.turn;
        play->hold_ticks = COUNT_TICKS;
    }
}

static struct transition open_play(void *memory, const struct page_setup *setup) {
    struct link_play *play = memory;
    struct rollback *rollback = setup->link->session.rollback;
    *play = (struct link_play){setup->link, .playthrough = setup->playthrough};
    // A continue is ranked with its game, so the host cannot slip other options into one.
    if (!cabinet_link_continues(play->link)) {
        playthrough_decline_continue(play->playthrough);
    }
    if (!playthrough_start_linked(play->playthrough, rollback)) {
        return REPLACE_PAGE(PAGE_TITLE);
    }
    log_line("link: playing %s as player %d", play->playthrough->options->game->id,
             play->playthrough->local_player + 1);
    rollback->view = play->playthrough->view;
    rollback->listener = (struct rollback_listener){on_confirmed, play};
    play->hold_ticks = rollback->shown->rule_set->counts_itself_in ? 0 : COUNT_TICKS;
    panels_ignore_presses(play->playthrough, setup->input);
    player_input_reset_idle(setup->input);
    return STAY_ON_PAGE;
}

static void close_play(void *memory) {
    struct link_play *play = memory;
    struct rollback *rollback = play->link->session.rollback;
    if (rollback) {
        rollback->view = NULL;
        rollback->listener = (struct rollback_listener){0};
    }
    playthrough_book_time(play->playthrough);
}

static struct transition hand_over(struct link_play *play) {
    struct playthrough *playthrough = play->playthrough;
    // Handing over plays on as far as this end's picture has run, so the agreed hash is this one.
    log_line("link: the match is over, with the hash %016" PRIx64,
             match_hash(play->link->session.rollback->confirmed));
    rollback_hand_over(play->link->session.rollback, &playthrough->match, &playthrough->recording);
    playthrough->borrows_match = false;
    cabinet_link_hang_up(play->link);
    return REPLACE_PAGE(PAGE_PLAY);
}

// Start buys a player who is out back in. Nobody can pause, but holding it leaves the match.
static bool leaves(struct link_play *play, const struct player_input *input) {
    struct playthrough *playthrough = play->playthrough;
    int panel = playthrough->local_player ^ playthrough->side;
    bool both = playthrough->uses_both_panels;
    bool pressed = (both ? input->nav : input->navs[panel]).pressed & HELD_START;
    bool held = (both ? player_input_held(input) : input->panel.players[panel].held) & HELD_START;
    bool is_out = match_status(playthrough->view->match).can_join[playthrough->local_player];
    bool joins = pressed && is_out && playthrough_request_credits(playthrough, 1);
    play->wants_to_join |= joins;
    play->leave_held_ticks =
        held && !joins && (pressed || play->leave_held_ticks) ? play->leave_held_ticks + 1 : 0;
    play->leave_hint_ticks =
        play->leave_held_ticks ? LEAVE_HINT_TICKS : MAX(play->leave_hint_ticks - 1, 0);
    const struct credits *credits = playthrough->setup.credits;
    playthrough->view->join_prompt = is_out ? credits_join_prompt(credits) : N_("WATCHING");
    playthrough->view->join_price = is_out ? credits_join_price(credits) : NULL;
    return play->leave_held_ticks >= LEAVE_HOLD_TICKS || input->idle_ticks > ABANDONED_TICKS;
}

static void count_down_to_turn(struct link_play *play, struct mixer *mixer) {
    if (play->hold_ticks % TICKS_PER_SECOND == 0) {
        page_play_sound(mixer, "cabinet/count");
    }
    if (--play->hold_ticks == 0) {
        page_play_sound(mixer, "cabinet/go");
    }
    session_hold(&play->link->session);
    match_view_idle(play->playthrough->view);
}

static struct transition step_play(void *memory, const struct page_context *context) {
    struct link_play *play = memory;
    struct session *session = &play->link->session;
    if (session->state == SESSION_FINISHED) {
        return hand_over(play);
    }
    if (leaves(play, context->input)) {
        playthrough_quit(play->playthrough);
        cabinet_link_hang_up(play->link);
        return REPLACE_PAGE(PAGE_NAME_ENTRY, .name_entry = {.leave_for = PAGE_TITLE});
    }
    struct controls controls[MAX_PLAYERS];
    panels_route_controls(play->playthrough, context->input, controls);
    bool is_warm = session->pacing.frame >= WARM_UP_FRAMES;
    play->stalled_ticks = is_warm && !session_can_play(session) ? play->stalled_ticks + 1 : 0;
    if (!is_warm) {
        match_view_idle(play->playthrough->view);
    } else if (session_can_play(session) && play->hold_ticks > 0) {
        count_down_to_turn(play, context->mixer);
    } else if (session_can_play(session)) {
        struct controls own = controls[play->playthrough->local_player];
        own.held |= play->wants_to_join ? HELD_START : 0;
        play->wants_to_join = false;
        session_play(session, own);
    }
    return STAY_ON_PAGE;
}

// Says which player is this cabinet's, or whose turn it is, while the match stands still.
static void draw_count(const struct link_play *play, const struct canvas *canvas) {
    const struct match *match = play->playthrough->match;
    int player = play->playthrough->local_player;
    const char *label = match->turns == 1      ? player ? _("YOU ARE 2P") : _("YOU ARE 1P")
                             : play->turn == player ? _("YOUR TURN")
                                               : _("THEIR TURN");
    struct rect field = match->rule_set->renderer->field(canvas->width);
    struct vec at = {canvas->width / 2, field.y + field.height * 0.3};
    text_draw(
        canvas, label, at,
        (struct text_style){.size = 72,
                            .colour = colour_of_player(match->turns == 1 ? player : play->turn),
                            .max_width = canvas->width * 0.88,
                            .display = true});
    if (play->hold_ticks > 0 && play->hold_ticks < COUNT_TICKS) {
        char digit[] = {(char)('1' + play->hold_ticks / TICKS_PER_SECOND), '\0'};
        int into_count = TICKS_PER_SECOND - 1 - play->hold_ticks % TICKS_PER_SECOND;
        text_draw_transformed(
            canvas, digit, (struct vec){at.x, at.y + 112},
            (struct text_style){.size = 130, .colour = COLOUR_YELLOW, .display = true},
            transform_of(ease_pop(0.25 + into_count / 12.0), 1));
    }
}

static void draw_play(const void *memory, const struct page_context *context,
                      const struct canvas *canvas) {
    (void)context;
    const struct link_play *play = memory;
    const struct match_view *view = play->playthrough->view;
    match_view_draw(view, canvas);
    if (play->hold_ticks > 0 || view->match->progress.tick == 0) {
        draw_count(play, canvas);
    }
    struct tab news = {0};
    if (play->leave_hint_ticks > 0) {
        news = (struct tab){_("Hold to leave"), COLOUR_MUTED,
                            (double)play->leave_held_ticks / LEAVE_HOLD_TICKS};
    } else if (play->stalled_ticks > SLOW_HINT_TICKS) {
        news = (struct tab){_("Waiting for the link"), .colour = COLOUR_WARNING};
    }
    play_tab_draw(play->playthrough, canvas, news);
}

// The other player cannot be kept waiting for the owner's pages.
static struct page_status play_status(const void *memory) {
    (void)memory;
    return (struct page_status){.is_busy = true};
}

const struct page link_play_page = {
    .screen = "game",
    .name = "link-play",
    .shows_play = true,
    .memory_size = sizeof(struct link_play),
    .open = open_play,
    .close = close_play,
    .step = step_play,
    .draw = draw_play,
    .status = play_status,
};
