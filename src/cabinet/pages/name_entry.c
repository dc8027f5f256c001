// This page follows every match that is not continued at once, and asks for three initials from
// each player with a score that earned a place.
#include <string.h>

#include "cabinet/page.h"
#include "cabinet/play/challenge.h"
#include "cabinet/play/scoring.h"
#include "cabinet/playthrough.h"
#include "cabinet/widgets/sheet.h"
#include "config/values/initials.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    REFUSAL_TICKS = 3 * TICKS_PER_SECOND,
    TIME_LIMIT = 40 * TICKS_PER_SECOND,
    CHALLENGE_TIME_LIMIT = 20 * TICKS_PER_SECOND, // It is shorter, because a challenger is waiting.
};

struct name_entry {
    struct playthrough *playthrough;
    const struct store *store;
    int player;
    int score; // The id of the best of the scores that are being named.
    struct name_entry_args args;
    int time_limit;

    int letters[INITIALS]; // These are indexes into the alphabet, which wrap round.
    int cursor;
    int refused_ticks;               // This counts down after a name that the owner refuses.
    int last_turn, ticks_since_turn; // The wheel under the cursor last turned by -1 or 1.
};

static char letter_at(int index) {
    int count = (int)strlen(initials_alphabet);
    return initials_alphabet[(index % count + count) % count];
}

static struct rect wheel_box(double width, int place) {
    double pitch = fmin(136, sheet_inside(width).width / INITIALS);
    return rect_around((struct vec){width / 2 + (place - 1) * pitch, 410}, pitch - 22, 124);
}

static struct rect done_box(double width) {
    return rect_around((struct vec){width / 2, 578}, 170, 46);
}

// Returns the page that follows once no score needs a name.
static struct transition go_on(const struct page_setup *setup) {
    struct name_entry_args args = setup->args.name_entry;
    if (args.leave_for) {
        return REPLACE_PAGE(args.leave_for);
    }
    if (setup->playthrough->has_challenger && setup->playthrough->is_linked) {
        return REPLACE_PAGE(PAGE_LINK_WAIT, .link = {.has_accepted = true});
    }
    if (setup->playthrough->has_challenger) {
        challenge_seat(setup->playthrough);
        page_play_sound(setup->mixer, "cabinet/choose");
        return REPLACE_PAGE(PAGE_LOBBY);
    }
    return args.named_score ? REPLACE_PAGE(PAGE_SCORES, .scores = {args.named_score})
                            : REPLACE_PAGE(PAGE_GAME_OVER, .game_over = {args.silent});
}

// A player who never moved has no best. Only the rule sets without stages enter such a score.
static bool is_best(const struct name_entry *entry) {
    const struct playthrough *playthrough = entry->playthrough;
    return store_rank(entry->store, store_find_score(entry->store, entry->score)) == 1 &&
           (playthrough->records[entry->player].has_moved || playthrough->continues_used > 0 ||
            game_rule_set(playthrough->options)->progress);
}

// Returns true if the announcer calls a new record.
static bool is_record(const struct name_entry *entry) {
    return game_rule_set(entry->playthrough->options)->progress && is_best(entry);
}

static struct transition open_name_entry(void *memory, const struct page_setup *setup) {
    struct playthrough *playthrough = setup->playthrough;
    if (setup->args.name_entry.leave_for) {
        playthrough_quit(playthrough);
    }
    int player = scoring_unnamed_player(playthrough);
    if (player < 0) {
        return go_on(setup);
    }
    struct name_entry *entry = memory;
    *entry = (struct name_entry){
        .playthrough = playthrough,
        .store = setup->store,
        .player = player,
        .score = scoring_best_unnamed(playthrough, player),
        .args = setup->args.name_entry,
        .time_limit = playthrough->has_challenger ? CHALLENGE_TIME_LIMIT : TIME_LIMIT,
    };
    page_play_sound(setup->mixer, "cabinet/win");
    if (game_rule_set(playthrough->options)->progress) {
        mixer_play_tune(setup->mixer, playthrough->options->game->title_tune);
    }
    if (is_record(entry)) {
        mixer_play_call(setup->mixer, "cabinet/new_record");
    }
    return STAY_ON_PAGE;
}

// The owner may have cleared the score, or a store that has only now been read may hold ten better.
static struct transition skip_if_score_is_gone(const struct name_entry *entry) {
    return store_find_score(entry->store, entry->score)
               ? STAY_ON_PAGE
               : REPLACE_PAGE(PAGE_NAME_ENTRY, .name_entry = entry->args);
}

static struct transition resume_name_entry(void *memory, enum page_id popped) {
    (void)popped;
    return skip_if_score_is_gone(memory);
}

// The places from `length` on are question marks.
static void spell_name(const struct name_entry *entry, int length, char name[INITIALS + 1]) {
    g_strlcpy(name, "???", INITIALS + 1);
    for (int i = 0; i < length; i++) {
        name[i] = letter_at(entry->letters[i]);
    }
}

static bool is_refused(const struct name_entry *entry) {
    char name[INITIALS + 1];
    spell_name(entry, INITIALS, name);
    return initials_are_refused(
        entry->playthrough->setup.collection->settings->cabinet.refused_initials, name);
}

static void save_draft(const struct name_entry *entry) {
    char name[INITIALS + 1];
    spell_name(entry, entry->cursor, name);
    scoring_save_draft(entry->playthrough, entry->player, name);
}

// A refused name gets here only when the time is up. The score is then kept without one.
static struct transition save_name(const struct name_entry *entry) {
    char name[INITIALS + 1];
    spell_name(entry, is_refused(entry) ? 0 : INITIALS, name);
    scoring_name(entry->playthrough, entry->player, name);
    struct name_entry_args next = entry->args;
    next.named_score = entry->score;
    return REPLACE_PAGE(PAGE_NAME_ENTRY, .name_entry = next);
}

// Returns the presses that count. A challenger's never do, nor a bystander's on a cabinet that
// charges, nor the other player's in a game for two on two panels.
static struct nav nav_of_player(const struct name_entry *entry, const struct player_input *input) {
    const struct playthrough *playthrough = entry->playthrough;
    if (playthrough->has_challenger) {
        return input->navs[playthrough->side];
    }
    bool alone = playthrough_people(playthrough) == 1 || playthrough->is_linked;
    bool is_open = !alone || credits_are_free(playthrough->setup.credits);
    if ((is_open && !playthrough->second_panel_used) || (alone && playthrough->uses_both_panels)) {
        return input->nav;
    }
    // There is only one touch screen, whichever panel it belongs to.
    struct nav nav = is_open ? input->nav : input->navs[entry->player ^ playthrough->side];
    nav.pressed = input->navs[entry->player ^ playthrough->side].pressed;
    return nav;
}

// Moves the cursor to a wheel that was tapped, and returns which way the tap turns it, or 0.
static int tap_wheel(struct name_entry *entry, const struct player_input *input) {
    for (int place = 0; place < INITIALS; place++) {
        struct rect wheel = wheel_box(input->canvas_width, place);
        if (rect_contains(rect_around(rect_centre(wheel), wheel.width, 270), input->nav.tap)) {
            entry->cursor = place;
            return input->nav.tap.y < wheel.y ? -1 : 1;
        }
    }
    return 0;
}

static struct transition step_name_entry(void *memory, const struct page_context *context) {
    struct name_entry *entry = memory;
    const struct player_input *input = context->input;
    struct transition skip = skip_if_score_is_gone(entry);
    entry->ticks_since_turn++;
    if (skip.kind != TRANSITION_STAY || context->age < IGNORE_INPUT_TICKS) {
        return skip;
    }
    count_down(&entry->refused_ticks);
    struct nav nav = nav_of_player(entry, input);
    unsigned pressed = nav.pressed;
    int turn = nav.tapped ? tap_wheel(entry, input) : presses_down(pressed);
    bool tapped_done = nav.tapped && rect_contains(done_box(input->canvas_width), nav.tap);
    bool accepted = pressed & HELD_BUTTON1;
    bool is_done =
        (accepted && entry->cursor == INITIALS - 1) || pressed & HELD_START || tapped_done;
    if ((is_done && !is_refused(entry)) || context->age > entry->time_limit) {
        page_play_sound(context->mixer, "cabinet/choose");
        return save_name(entry);
    }
    if (is_done) {
        entry->refused_ticks = REFUSAL_TICKS;
        page_play_sound(context->mixer, "cabinet/refuse");
    } else if (turn) {
        entry->letters[entry->cursor] += turn;
        entry->last_turn = turn;
        entry->ticks_since_turn = 0;
        page_play_sound(context->mixer, "cabinet/move");
    } else if (accepted || pressed & (HELD_LEFT | HELD_RIGHT | HELD_BUTTON2)) {
        int step = accepted || pressed & HELD_RIGHT ? 1 : -1;
        entry->cursor = clamp_int(entry->cursor + step, 0, INITIALS - 1);
        save_draft(entry);
        page_play_sound(context->mixer, step > 0 ? "cabinet/count" : "cabinet/back");
    }
    return STAY_ON_PAGE;
}

static void draw_wheel(const struct name_entry *entry, const struct canvas *canvas, int place) {
    struct rect box = wheel_box(canvas->width, place);
    struct vec at = rect_centre(box);
    bool active = place == entry->cursor;
    uint32_t colour = active ? COLOUR_YELLOW : COLOUR_EDGE;
    for (int side = -1; side <= 1; side += 2) {
        text_draw(
            canvas, (char[]){letter_at(entry->letters[place] + side), '\0'},
            (struct vec){at.x, at.y + side * 98},
            (struct text_style){.size = TEXT_LARGE, .colour = active ? COLOUR_MUTED : COLOUR_EDGE});
    }
    widget_panel(canvas, box, colour);
    at.y += active ? entry->last_turn * 26 * (1 - ease_out(entry->ticks_since_turn / 7.0)) : 0;
    text_draw(
        canvas, (char[]){letter_at(entry->letters[place]), '\0'}, (struct vec){at.x - 3, at.y - 4},
        (struct text_style){.size = 104, .colour = active ? colour : COLOUR_TEXT, .display = true});
}

static void draw_name_entry(const void *memory, const struct page_context *context,
                            const struct canvas *canvas) {
    const struct name_entry *entry = memory;
    const struct score *score = store_find_score(entry->store, entry->score);
    entry->playthrough->options->game->art->draw_backdrop(canvas);
    // Under the PIN page this page is drawn but not stepped, so it cannot leave when its score
    // goes.
    if (!score) {
        return;
    }
    int rank = store_rank(entry->store, score);
    uint32_t colour = colour_of_player(entry->player);
    const char *headline = is_best(entry) ? _("NEW BEST!") : _("TOP TEN");
    struct rect inside =
        sheet_draw(canvas, is_record(entry) ? _("NEW RECORD!") : headline, COLOUR_YELLOW);
    double middle = canvas->width / 2;
    footer_draw_confetti_above(canvas, context->age);
    for (int side = -1; inside.width > 800 && side <= 1; side += 2) {
        widget_rosette(canvas,
                       (struct vec){middle + side * inside.width * 0.37,
                                    400 + 6 * side * ease_wave(context->age, 90)},
                       rank);
    }
    g_autofree char *place =
        entry->playthrough->has_challenger
            ? g_strdup_printf(_("Number %d. A challenger waits!"), rank)
            : g_strdup_printf(_("Player %d is number %d"), entry->player + 1, rank);
    bool refuses = entry->refused_ticks > 0;
    text_draw(canvas, refuses ? _("Please pick other initials") : place, (struct vec){middle, 136},
              (struct text_style){.size = 32,
                                  .colour = refuses ? COLOUR_WARNING : colour,
                                  .max_width = inside.width});
    text_draw_number(
        canvas, (int)lround(score->points * ease_out(context->age / 40.0)),
        (struct vec){middle, 202},
        (struct text_style){
            .size = 84, .colour = COLOUR_TEXT, .max_width = inside.width, .display = true});
    widget_meter(canvas, rect_around((struct vec){middle, 264}, 300, 12),
                 1 - (double)context->age / entry->time_limit, colour);
    for (int i = 0; i < INITIALS; i++) {
        draw_wheel(entry, canvas, i);
    }
    widget_pill(canvas, done_box(canvas->width), COLOUR_EDGE);
    text_draw(canvas, _("Done"), rect_centre(done_box(canvas->width)),
              (struct text_style){.size = TEXT_BODY, .colour = COLOUR_TEXT});
    page_draw_footer(context, canvas,
                     (struct hint[]){{N_("Letter"), CONTROL_UP},
                                     {N_("Next"), CONTROL_BUTTON1},
                                     {N_("Done"), CONTROL_START},
                                     {0}});
}

const struct page name_entry_page = {
    .screen = "name-entry",
    .name = "name-entry",
    .fades_in = true,
    .memory_size = sizeof(struct name_entry),
    .open = open_name_entry,
    .resume = resume_name_entry,
    .step = step_name_entry,
    .draw = draw_name_entry,
};
