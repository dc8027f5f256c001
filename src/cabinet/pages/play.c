// This page plays the match itself.
#include "cabinet/link/cabinet_link.h"
#include "cabinet/page.h"
#include "cabinet/play/challenge.h"
#include "cabinet/play/joining.h"
#include "cabinet/play/panels.h"
#include "cabinet/play/play_tab.h"
#include "cabinet/playthrough.h"
#include "gfx/palette.h"

enum {
    ABANDONED_TICKS = 60 * TICKS_PER_SECOND,
    // An ending is skipped by a new press after the first of these, held for the second.
    SKIP_FROM_TICKS = 2 * TICKS_PER_SECOND,
    SKIP_HOLD_TICKS = TICKS_PER_SECOND,
    SKIP_HINT_TICKS = 2 * TICKS_PER_SECOND,
    WAIT_HINT_TICKS = 2 * TICKS_PER_SECOND,
};

struct play {
    struct playthrough *playthrough;
    struct cabinet_link *link;
    int skip_held_ticks, skip_hint_ticks;
    int loading_ticks; // The player has been idle for this long only because the match waited.
    int wait_ticks; // This counts down after a bystander has asked to join a game that nobody can.
};

static struct transition open_play(void *memory, const struct page_setup *setup) {
    struct play *play = memory;
    play->playthrough = setup->playthrough;
    play->link = setup->link;
    panels_ignore_presses(play->playthrough, setup->input);
    return STAY_ON_PAGE;
}

static void book_time(void *memory) {
    struct play *play = memory;
    playthrough_book_time(play->playthrough);
}

static struct transition resume_play(void *memory, enum page_id popped) {
    (void)memory;
    // A player who hammers the buttons at the PIN page must not land on "Quit".
    return popped == PAGE_PIN ? REPLACE_PAGE(PAGE_COUNTDOWN, .countdown = {COUNTDOWN_AFTER_PAUSE})
                              : REPLACE_PAGE(PAGE_PAUSE);
}

static struct transition pause_if_unplugged(void *memory, const struct input_device *device,
                                            const struct device_event *event) {
    const struct play *play = memory;
    return panels_lose_device(play->playthrough, device, event)
               ? REPLACE_PAGE(PAGE_PAUSE, .pause = {device->seats})
               : STAY_ON_PAGE;
}

// People are still hammering or holding the buttons as a boss falls, and neither skips the ending.
static bool skips_ending(struct play *play, const struct player_input *input) {
    bool is_held = false;
    for (int panel = 0; panel < MAX_PLAYERS; panel++) {
        const struct controls *controls = &input->panel.players[panel];
        is_held |= panels_is_in_play(play->playthrough, panel) &&
                   (controls->held & (HELD_START | HELD_BUTTON1) || controls->touching);
    }
    struct nav nav = panels_nav(play->playthrough, input);
    bool is_new = (nav_confirms(&nav) || nav.tapped) &&
                  play->playthrough->match->progress.closing > SKIP_FROM_TICKS;
    play->skip_held_ticks =
        is_held && (is_new || play->skip_held_ticks) ? play->skip_held_ticks + 1 : 0;
    play->skip_hint_ticks =
        play->skip_held_ticks ? SKIP_HINT_TICKS : MAX(play->skip_hint_ticks - 1, 0);
    return play->skip_held_ticks >= SKIP_HOLD_TICKS;
}

static struct transition end_match(struct playthrough *playthrough) {
    playthrough_end_match(playthrough);
    // The rule sets without stages, and linked cabinets, offer their continue on the result page.
    bool counts_down = playthrough->continue_options && !playthrough->is_linked &&
                       playthrough->match->rule_set->progress;
    return REPLACE_PAGE(counts_down ? PAGE_CONTINUE : PAGE_NAME_ENTRY);
}

// Tells a bystander who cannot join what the next game costs, or that they must wait for it.
static void answer_bystander(struct play *play) {
    bool can_pay = playthrough_request_credits(play->playthrough, 1);
    play->wait_ticks = can_pay ? WAIT_HINT_TICKS : 0;
}

static struct transition step_play(void *memory, const struct page_context *context) {
    struct play *play = memory;
    struct playthrough *playthrough = play->playthrough;
    const struct player_input *input = context->input;
    const struct match *match = playthrough->match;
    bool challenges = challenge_is_made(playthrough, input);
    // A challenge from another cabinet needs the player's consent, which is their start button.
    bool takes_remote = play->link->is_asking && challenge_is_open(playthrough) &&
                        input->navs[playthrough->side].pressed & HELD_START;
    if ((takes_remote && cabinet_link_accept(play->link, input)) ||
        (challenges && challenge_accept(playthrough))) {
        return REPLACE_PAGE(match->rule_set->progress ? PAGE_CHALLENGER : PAGE_NAME_ENTRY);
    }
    // Start joins the match or else pauses it, and skips its closing animation once it is over.
    bool was_over = match_status(match).over;
    bool pressed_start = panels_nav(playthrough, input).pressed & HELD_START;
    count_down(&play->wait_ticks);
    if (input->nav.pressed & HELD_START && !was_over && !challenges &&
        !joining_who_asks(playthrough, input)) {
        if (pressed_start) {
            return REPLACE_PAGE(PAGE_PAUSE);
        }
        answer_bystander(play);
    }
    bool skips = was_over &&
                 (match_game_progress(match).cleared ? skips_ending(play, input) : pressed_start);
    // A friend who asks to join is not kept waiting, since the press would be lost.
    if (match_view_must_wait(playthrough->view) && !was_over &&
        !joining_who_asks(playthrough, input)) {
        play->loading_ticks++;
        return STAY_ON_PAGE;
    }
    int turn = match->progress.turn;
    playthrough_step(playthrough, input);
    if (match->progress.turn != turn) {
        return REPLACE_PAGE(PAGE_COUNTDOWN, .countdown = {COUNTDOWN_NEXT_TURN});
    }
    if (match_finished(match) || skips || playthrough_ticks_left(playthrough) == 0) {
        return end_match(playthrough);
    }
    play->loading_ticks = MIN(play->loading_ticks, input->idle_ticks);
    if (input->idle_ticks - play->loading_ticks > ABANDONED_TICKS && !was_over) {
        return REPLACE_PAGE(PAGE_NAME_ENTRY, .name_entry = {.leave_for = PAGE_ATTRACT});
    }
    return STAY_ON_PAGE;
}

static void draw_play(const void *memory, const struct page_context *context,
                      const struct canvas *canvas) {
    (void)context;
    const struct play *play = memory;
    struct tab news = {0};
    if (play->link->is_asking) {
        news = (struct tab){_("Link challenge! Press start"), COLOUR_PLAYER2,
                            1 - (double)play->link->session.state_ticks / INVITATION_TICKS};
    } else if (play->wait_ticks > 0) {
        news = (struct tab){_("Wait for the next game"), .colour = COLOUR_YELLOW};
    } else if (play->skip_hint_ticks > 0) {
        news = (struct tab){_("Hold to skip"), COLOUR_MUTED,
                            (double)play->skip_held_ticks / SKIP_HOLD_TICKS};
    }
    match_view_draw(play->playthrough->view, canvas);
    play_tab_draw(play->playthrough, canvas, news);
}

const struct page play_page = {
    .screen = "game",
    .name = "play",
    .shows_play = true,
    .memory_size = sizeof(struct play),
    .open = open_play,
    .close = book_time,
    .suspend = book_time,
    .resume = resume_play,
    .step = step_play,
    .draw = draw_play,
    .on_device_event = pause_if_unplugged,
};
