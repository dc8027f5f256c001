// This page counts three, two, one: before a match, before the second player's turn, and after a
// pause.
#include "cabinet/page.h"
#include "cabinet/play/panels.h"
#include "cabinet/playthrough.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    COUNTS = 3,
};

struct countdown {
    const struct playthrough *playthrough;
    bool after_pause;
    int ticks_each;
};

static struct transition open_countdown(void *memory, const struct page_setup *setup) {
    struct countdown *countdown = memory;
    countdown->playthrough = setup->playthrough;
    countdown->after_pause = setup->args.countdown.reason == COUNTDOWN_AFTER_PAUSE;
    countdown->ticks_each = countdown->after_pause ? TICKS_PER_SECOND / 3 : TICKS_PER_SECOND;
    if (setup->args.countdown.reason == COUNTDOWN_NEW_MATCH) {
        player_input_reset_idle(setup->input);
        if (setup->playthrough->match->rule_set->counts_itself_in) {
            return REPLACE_PAGE(PAGE_PLAY);
        }
    }
    page_play_sound(setup->mixer, "cabinet/count");
    return STAY_ON_PAGE;
}

static struct transition resume_countdown(void *memory, enum page_id popped) {
    (void)memory;
    // A player who hammers the buttons at the PIN page must not land on "Quit".
    return popped == PAGE_PIN ? STAY_ON_PAGE : REPLACE_PAGE(PAGE_PAUSE);
}

static struct transition pause_if_unplugged(void *memory, const struct input_device *device,
                                            const struct device_event *event) {
    const struct countdown *countdown = memory;
    return panels_lose_device(countdown->playthrough, device, event)
               ? REPLACE_PAGE(PAGE_PAUSE, .pause = {device->seats})
               : STAY_ON_PAGE;
}

static struct transition step_countdown(void *memory, const struct page_context *context) {
    const struct countdown *countdown = memory;
    match_view_idle(countdown->playthrough->view);
    struct nav nav = panels_nav(countdown->playthrough, context->input);
    if (context->age == COUNTS * countdown->ticks_each || nav_confirms(&nav)) {
        page_play_sound(context->mixer, "cabinet/go");
        return REPLACE_PAGE(PAGE_PLAY);
    }
    if (context->age % countdown->ticks_each == 0) {
        page_play_sound(context->mixer, "cabinet/count");
    }
    return STAY_ON_PAGE;
}

static void draw_countdown(const void *memory, const struct page_context *context,
                           const struct canvas *canvas) {
    const struct countdown *countdown = memory;
    const struct match *match = countdown->playthrough->match;
    int into_count = context->age % countdown->ticks_each;
    char digit[] = {(char)('0' + COUNTS - context->age / countdown->ticks_each), '\0'};
    struct rect field = match->rule_set->renderer->field(canvas->width);
    // The digit is above the middle of the field, because most games put the player there.
    struct vec at = {canvas->width / 2, field.y + field.height * 0.2};
    double size = fmin(130, round(field.height * 0.24));
    match_view_draw(countdown->playthrough->view, canvas);
    if (countdown->after_pause) {
        // The picture brightens slowly, so that the digits stand out from whatever is there.
        double progress = (double)context->age / (COUNTS * countdown->ticks_each);
        page_darken(canvas, 0.55 * (1 - ease_in_out(progress)));
    }
    text_draw_transformed(
        canvas, digit, at,
        (struct text_style){.size = size, .colour = COLOUR_YELLOW, .display = true},
        transform_of(ease_pop(0.25 + into_count / 12.0), 1));
    if (match->turns > 1) {
        int turn = match->progress.turn;
        text_draw(
            canvas, turn ? _("PLAYER 2") : _("PLAYER 1"),
            (struct vec){at.x, at.y + size * 0.6 + 84},
            (struct text_style){.size = 64, .colour = colour_of_player(turn), .display = true});
    }
    // The hint is not in a footer, which would hide players who start at the bottom.
    struct hint hint = {N_("Go now"), CONTROL_BUTTON1};
    double width = hint_width(&context->keys[0], hint);
    struct vec middle = {at.x, at.y + size * 0.6 + 18};
    widget_pill(canvas, rect_around(middle, width + 36, 48), COLOUR_PANEL);
    hint_draw(canvas, &context->keys[0], hint, (struct vec){middle.x - width / 2, middle.y});
}

const struct page countdown_page = {
    .screen = "game",
    .name = "countdown",
    .shows_play = true,
    .memory_size = sizeof(struct countdown),
    .open = open_countdown,
    .resume = resume_countdown,
    .step = step_countdown,
    .draw = draw_countdown,
    .on_device_event = pause_if_unplugged,
};
