// This page plays the match itself.
#include "cabinet/page.h"
#include "cabinet/playthrough.h"
#include "gfx/palette.h"

enum {
    ABANDONED_TICKS = 60 * TICKS_PER_SECOND,
};

struct play {
    struct playthrough *playthrough;
};

static struct transition open_play(void *memory, const struct page_setup *setup) {
    struct play *play = memory;
    play->playthrough = setup->playthrough;
    playthrough_ignore_presses(play->playthrough, setup->input);
    return STAY_ON_PAGE;
}

static void book_time(void *memory) {
    struct play *play = memory;
    playthrough_book_time(play->playthrough);
}

static struct transition resume_play(void *memory, enum page_id popped) {
    (void)memory, (void)popped;
    return REPLACE_PAGE(PAGE_PAUSE);
}

static struct transition pause_if_unplugged(void *memory, const struct input_device *device,
                                            const struct device_event *event) {
    const struct play *play = memory;
    return playthrough_loses_device(play->playthrough, device, event)
               ? REPLACE_PAGE(PAGE_PAUSE, .pause = {device->seats})
               : STAY_ON_PAGE;
}

static struct transition step_play(void *memory, const struct page_context *context) {
    struct play *play = memory;
    struct playthrough *playthrough = play->playthrough;
    const struct match *match = playthrough->match;
    if (playthrough_is_challenged(playthrough, context->input)) {
        return playthrough_accept_challenge(playthrough) ? REPLACE_PAGE(PAGE_NAME_ENTRY)
                                                         : STAY_ON_PAGE;
    }
    // Start pauses the match, or skips its closing animation once it is over.
    bool was_over = match_status(match).over;
    bool pressed_start = context->input->nav.pressed & HELD_START;
    if (pressed_start && !was_over) {
        return REPLACE_PAGE(PAGE_PAUSE);
    }
    int turn = match->progress.turn;
    playthrough_step(playthrough, context->input);
    if (match->progress.turn != turn) {
        return REPLACE_PAGE(PAGE_COUNTDOWN, .countdown = {COUNTDOWN_NEXT_TURN});
    }
    if (match_finished(match) || pressed_start || playthrough_ticks_left(playthrough) == 0) {
        playthrough_end_match(playthrough);
        return REPLACE_PAGE(PAGE_NAME_ENTRY);
    }
    if (context->input->idle_ticks > ABANDONED_TICKS && !was_over) {
        return REPLACE_PAGE(PAGE_ATTRACT);
    }
    return STAY_ON_PAGE;
}

static void draw_play(const void *memory, const struct page_context *context,
                      const struct canvas *canvas) {
    const struct play *play = memory;
    match_view_draw(play->playthrough->view, canvas);
    int seconds =
        (playthrough_ticks_left(play->playthrough) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (context->credits->refused_ticks > 0) {
        footer_draw_tag(canvas, _("INSERT COIN"), COLOUR_PLAYER2);
    } else if (seconds > 0) {
        g_autofree char *left = g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
        footer_draw_tag(canvas, left, COLOUR_YELLOW);
    }
}

const struct page play_page = {
    .screen = "game",
    .name = "play",
    .memory_size = sizeof(struct play),
    .open = open_play,
    .close = book_time,
    .suspend = book_time,
    .resume = resume_play,
    .step = step_play,
    .draw = draw_play,
    .on_device_event = pause_if_unplugged,
};
