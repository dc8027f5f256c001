// This page asks for the PIN on the way to an owner's page, or has the owner choose a new one. It
// lies over the page that was open, which goes on if the PIN is not given.
#include <string.h>

#include "cabinet/configuration.h"
#include "cabinet/page.h"
#include "gfx/palette.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    NEW_DIGITS = 4,
    IDLE_LIMIT = 20 * TICKS_PER_SECOND,
    TIME_LIMIT = 120 * TICKS_PER_SECOND,
    // Somebody's game is waiting, so these are short.
    MATCH_IDLE_LIMIT = 10 * TICKS_PER_SECOND,
    MATCH_TICKS_PER_DIGIT = 7 * TICKS_PER_SECOND,
    SHAKE_TICKS = TICKS_PER_SECOND / 2,
    WHEEL_PITCH = 88,
};

struct pin_entry {
    struct configuration *configuration;
    struct player_input *input;
    struct pin_args args;
    struct wizard_args wizard;

    int length;
    char digits[PIN_DIGITS_LIMIT + 1]; // These have been picked so far.
    char first[PIN_DIGITS_LIMIT + 1];  // A new PIN is here while it is repeated.
    int wheel;
    int last_turn, ticks_since_turn;
    bool was_refused;
    int shake_ticks;
    char row[24];
};

static bool chooses_new_pin(const struct pin_entry *entry) {
    return entry->args.leads_to == PAGE_NONE;
}

static int wait_seconds(const struct pin_entry *entry) {
    return chooses_new_pin(entry) ? 0 : pin_lock_wait(&entry->configuration->pin_lock);
}

static struct rect panel_box(double width) {
    return rect_around((struct vec){width / 2, 350}, fmin(canvas_safe_area(width).width - 4, 600),
                       520);
}

static struct rect wheel_box(double width) {
    return rect_around((struct vec){width / 2, 372}, 112, 116);
}

static struct rect cancel_box(double width) {
    return rect_around((struct vec){width / 2, 570}, 170, 46);
}

// The state line says which digit is asked for, and never what is picked.
static void name_row(struct pin_entry *entry) {
    g_snprintf(entry->row, sizeof(entry->row), "%s %d", entry->first[0] ? "again" : "digit",
               (int)strlen(entry->digits) + 1);
}

static struct transition open_pin(void *memory, const struct page_setup *setup) {
    struct pin_entry *entry = memory;
    *entry = (struct pin_entry){.configuration = setup->configuration,
                                .input = setup->input,
                                .args = setup->args.pin,
                                .wizard = setup->args.wizard};
    entry->length =
        chooses_new_pin(entry) ? NEW_DIGITS : pin_lock_digits(&entry->configuration->pin_lock);
    name_row(entry);
    return STAY_ON_PAGE;
}

static void close_pin(void *memory) {
    struct pin_entry *entry = memory;
    player_input_reset_idle(entry->input);
}

static struct transition refuse(struct pin_entry *entry, struct mixer *mixer) {
    page_play_sound(mixer, "cabinet/refuse");
    entry->was_refused = true;
    entry->shake_ticks = SHAKE_TICKS;
    entry->digits[0] = entry->first[0] = '\0';
    return entry->args.over_match ? POP_PAGE : STAY_ON_PAGE;
}

static struct transition submit(struct pin_entry *entry, struct mixer *mixer) {
    struct configuration *configuration = entry->configuration;
    if (!chooses_new_pin(entry)) {
        if (!pin_lock_try(&configuration->pin_lock, entry->digits)) {
            return refuse(entry, mixer);
        }
        page_play_sound(mixer, "cabinet/choose");
        return REPLACE_PAGE(entry->args.leads_to, .wizard = entry->wizard);
    }
    if (!entry->first[0]) {
        g_strlcpy(entry->first, entry->digits, sizeof(entry->first));
        entry->digits[0] = '\0';
        page_play_sound(mixer, "cabinet/choose");
        return STAY_ON_PAGE;
    }
    if (strcmp(entry->first, entry->digits) != 0) {
        return refuse(entry, mixer);
    }
    configuration_change_field(configuration, configuration->settings->cabinet.pin, entry->digits);
    page_play_sound(mixer, "cabinet/win");
    return POP_PAGE;
}

static struct transition pick_digit(struct pin_entry *entry, unsigned pressed,
                                    struct mixer *mixer) {
    int count = (int)strlen(entry->digits);
    int turn = -presses_down(pressed);
    if (turn) {
        entry->wheel = (entry->wheel + turn + 10) % 10;
        entry->last_turn = turn;
        entry->ticks_since_turn = 0;
        page_play_sound(mixer, "cabinet/move");
    } else if (pressed & (HELD_BUTTON1 | HELD_START | HELD_RIGHT)) {
        entry->digits[count] = (char)('0' + entry->wheel);
        entry->digits[count + 1] = '\0';
        entry->wheel = 0;
        entry->was_refused = false;
        if (count + 1 == entry->length) {
            return submit(entry, mixer);
        }
        page_play_sound(mixer, "cabinet/count");
    } else if (pressed & (HELD_LEFT | HELD_BUTTON2) && count > 0) {
        entry->digits[count - 1] = '\0';
        page_play_sound(mixer, "cabinet/back");
    }
    return STAY_ON_PAGE;
}

// Returns the presses of this tick, with a tap on or beside the wheel as the press it stands for.
static unsigned presses_of(const struct player_input *input) {
    struct rect wheel = wheel_box(input->canvas_width);
    struct vec tap = input->nav.tap;
    if (input->nav.tapped) {
        if (!rect_contains(rect_around(rect_centre(wheel), 2 * wheel.width, 260), tap)) {
            return 0;
        }
        return tap.y < wheel.y                  ? HELD_UP
               : tap.y > wheel.y + wheel.height ? HELD_DOWN
                                                : HELD_BUTTON1;
    }
    // A stick that brushes a diagonal on its way up or down must not take a digit.
    bool is_turning = player_input_held(input) & (HELD_UP | HELD_DOWN);
    return input->nav.pressed & ~(is_turning ? HELD_LEFT | HELD_RIGHT : 0U);
}

static int ticks_left(const struct pin_entry *entry, const struct page_context *context) {
    bool over_match = entry->args.over_match;
    int limit = over_match ? MAX(entry->length, NEW_DIGITS) * MATCH_TICKS_PER_DIGIT : TIME_LIMIT;
    int idle_limit = over_match ? MATCH_IDLE_LIMIT : IDLE_LIMIT;
    return MIN(limit - context->age, idle_limit - page_idle_ticks(context));
}

static struct transition step_pin(void *memory, const struct page_context *context) {
    struct pin_entry *entry = memory;
    const struct player_input *input = context->input;
    entry->ticks_since_turn++;
    count_down(&entry->shake_ticks);
    if (entry->args.over_match && context->age < IGNORE_INPUT_TICKS) {
        return STAY_ON_PAGE;
    }
    unsigned pressed = presses_of(input);
    bool waits = wait_seconds(entry) > 0;
    bool tapped_cancel =
        input->nav.tapped && rect_contains(cancel_box(input->canvas_width), input->nav.tap);
    bool backs_out = !entry->digits[0] && pressed & (HELD_BUTTON2 | HELD_LEFT);
    // Whoever pays has come to play.
    bool has_paid = !chooses_new_pin(entry) && input->nav.pressed & HELD_COIN;
    if (has_paid) {
        return POP_PAGE;
    }
    if (backs_out || tapped_cancel || ticks_left(entry, context) <= 0) {
        page_play_sound(context->mixer, "cabinet/back");
        return POP_PAGE;
    }
    struct transition next = waits ? STAY_ON_PAGE : pick_digit(entry, pressed, context->mixer);
    name_row(entry);
    return next;
}

static void draw_dots(const struct pin_entry *entry, const struct canvas *canvas,
                      struct rect panel) {
    int picked = (int)strlen(entry->digits);
    double pitch = fmin(46, (panel.width - 40) / entry->length);
    double shake = entry->shake_ticks * 0.4 * ease_wave(entry->shake_ticks, 8);
    for (int i = 0; i < entry->length; i++) {
        struct vec at = {canvas->width / 2 + (i - (entry->length - 1) / 2.0) * pitch + shake, 220};
        double size = round(pitch * 0.62);
        uint32_t colour = entry->shake_ticks ? COLOUR_PLAYER2
                          : i < picked       ? COLOUR_YELLOW
                                             : COLOUR_EDGE;
        widget_pill(canvas, rect_around(at, size, size), colour);
    }
}

static void draw_wheel(const struct pin_entry *entry, const struct canvas *canvas) {
    struct rect box = wheel_box(canvas->width);
    struct vec at = rect_centre(box);
    for (int side = -1; side <= 1; side += 2) {
        text_draw(canvas, (char[]){(char)('0' + (entry->wheel - side + 10) % 10), '\0'},
                  (struct vec){at.x, at.y + side * WHEEL_PITCH},
                  (struct text_style){.size = TEXT_LARGE, .colour = COLOUR_MUTED});
    }
    widget_panel(canvas, box, COLOUR_YELLOW);
    at.y -= entry->last_turn * 22 * (1 - ease_out(entry->ticks_since_turn / 7.0));
    text_draw(canvas, (char[]){(char)('0' + entry->wheel), '\0'}, (struct vec){at.x - 3, at.y - 4},
              (struct text_style){.size = 96, .colour = COLOUR_YELLOW, .display = true});
}

static void draw_wait(const struct canvas *canvas, struct rect panel, int seconds) {
    g_autofree char *time = g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
    text_draw_digits(canvas, time, (struct vec){canvas->width / 2, 326},
                     (struct text_style){.size = 96, .colour = COLOUR_WARNING, .display = true});
    text_draw_wrapped(canvas, _("Forgotten it? Change pin in marquee.ini on the card."),
                      (struct rect){panel.x + 20, 394, panel.width - 40, 104},
                      (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_MUTED});
}

static const char *prompt_of(const struct pin_entry *entry) {
    if (!chooses_new_pin(entry)) {
        return wait_seconds(entry) > 0 ? N_("Wrong PIN. Please wait.") : N_("For the owner only");
    }
    return entry->first[0]      ? N_("Enter it once more")
           : entry->was_refused ? N_("They differed. Start again.")
                                : N_("Choose a new PIN");
}

static void draw_pin(const void *memory, const struct page_context *context,
                     const struct canvas *canvas) {
    const struct pin_entry *entry = memory;
    struct rect panel = panel_box(canvas->width);
    double middle = canvas->width / 2;
    int wait = wait_seconds(entry);
    page_darken(canvas, 0.9);
    widget_panel(canvas, panel, COLOUR_PLAYER1);
    text_draw(canvas, _("PIN"), (struct vec){middle, panel.y - 4},
              (struct text_style){.size = 68, .colour = COLOUR_PLAYER1, .display = true});
    text_draw(canvas, _(prompt_of(entry)), (struct vec){middle, 168},
              (struct text_style){
                  .size = TEXT_BODY, .colour = COLOUR_TEXT, .max_width = panel.width - 30});
    draw_dots(entry, canvas, panel);
    if (wait > 0) {
        draw_wait(canvas, panel, wait);
    } else {
        draw_wheel(entry, canvas);
        int idle_limit = entry->args.over_match ? MATCH_IDLE_LIMIT : IDLE_LIMIT;
        widget_meter(canvas, rect_around((struct vec){middle, 518}, 260, 12),
                     (double)ticks_left(entry, context) / idle_limit, COLOUR_PLAYER1);
    }
    widget_pill(canvas, cancel_box(canvas->width), COLOUR_EDGE);
    text_draw(canvas, _("Cancel"), rect_centre(cancel_box(canvas->width)),
              (struct text_style){.size = TEXT_BODY, .colour = COLOUR_TEXT});
    static const struct hint hints[] = {{N_("Digit"), CONTROL_UP},
                                        {N_("Next"), CONTROL_BUTTON1},
                                        {N_("Back"), CONTROL_BUTTON2},
                                        {0}};
    page_draw_footer(context, canvas, wait > 0 ? &hints[2] : hints);
}

static struct page_status pin_status(const void *memory) {
    const struct pin_entry *entry = memory;
    return (struct page_status){.row = wait_seconds(entry) > 0 ? "wait" : entry->row};
}

const struct page pin_page = {
    .name = "pin",
    .is_overlay = true,
    .memory_size = sizeof(struct pin_entry),
    .open = open_pin,
    .close = close_pin,
    .step = step_pin,
    .draw = draw_pin,
    .status = pin_status,
};
