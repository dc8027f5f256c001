// This page follows a lost game that has stages, and counts down from 9 while it can be continued.
#include "cabinet/page.h"
#include "cabinet/play/panels.h"
#include "cabinet/playthrough.h"
#include "cabinet/show/price.h"
#include "cabinet/widgets/palette.h"
#include "cabinet/widgets/stage_track.h"
#include "cabinet/widgets/title_art.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    FIRST_COUNT = 9,
    COUNT_TICKS = 70,
    QUESTION_TICKS = 50, // The announcer asks first, and no press counts until then.
    // A count that was hurried is spoken only after this time, so that calls do not pile up.
    HURRIED_CALL_TICKS = 20,
    // A press of button 1 spends a credit only after this pause, so that hammering it does not.
    CALM_TICKS = 20,
    GAME_OVER_TICKS = 100,
    FADE_TICKS = 30,
    DIAL_RADIUS = 128,
    DIAL_Y = 276,
    STAGE_LINE_Y = 436,
    HURRYING_BUTTONS = HELD_BUTTON2 | HELD_BUTTON3 | HELD_BUTTON4 | HELD_BUTTON5 | HELD_BUTTON6,
};

enum {
    ROW_CONTINUE,
    ROW_GIVE_UP,
};

struct continue_offer {
    struct playthrough *playthrough;
    struct choices choices;
    int count;     // It is -1 once the offer has ended.
    int count_age; // The ticks since the count changed.
    int call_age;  // The count is spoken at this age.
    int since_button;
};

static struct rect list_box(double width) {
    return rect_around((struct vec){width / 2, 548}, fmin(340, width * 0.8), 108);
}

static void set_count(struct continue_offer *offer, int count, int call_age) {
    offer->count = count;
    offer->count_age = 0;
    offer->call_age = call_age;
}

static struct transition open_continue(void *memory, const struct page_setup *setup) {
    struct continue_offer *offer = memory;
    *offer = (struct continue_offer){.playthrough = setup->playthrough,
                                     .count = FIRST_COUNT,
                                     .count_age = -QUESTION_TICKS,
                                     .call_age = 1};
    choices_add(&offer->choices, N_("Continue"));
    choices_add(&offer->choices, N_("Give up"));
    mixer_play_tune(setup->mixer, NULL);
    mixer_play_call(setup->mixer, "cabinet/continue");
    return STAY_ON_PAGE;
}

// The count starts again after the owner's pages.
static struct transition resume_continue(void *memory, enum page_id popped) {
    (void)popped;
    struct continue_offer *offer = memory;
    if (offer->count >= 0) {
        set_count(offer, FIRST_COUNT, 1);
    }
    return STAY_ON_PAGE;
}

static bool can_pay(const struct continue_offer *offer, const struct credits *credits) {
    return credits_can_pay(credits, playthrough_price(offer->playthrough));
}

static void sound_count(const struct continue_offer *offer, struct mixer *mixer) {
    if (offer->count_age == 1) {
        mixer_play_effect(mixer, "cabinet/heartbeat", 0, FIRST_COUNT - offer->count);
    }
    if (offer->count_age == offer->call_age) {
        g_autofree char *call = g_strdup_printf("cabinet/count_%d", offer->count);
        mixer_play_call(mixer, call);
    }
}

// Anyone's coin counts, and a friend who went out earlier may press start. All else is for those
// who played to the end.
static struct nav read_players(const struct playthrough *playthrough,
                               const struct player_input *input) {
    struct nav nav = panels_nav(playthrough, input);
    nav.pressed |=
        input->nav.pressed & (HELD_COIN | (playthrough_people(playthrough) == 2 ? HELD_START : 0));
    return nav;
}

// Changes the count as the players ask. Returns true if they have continued.
static bool take_input(struct continue_offer *offer, const struct page_context *context) {
    const struct player_input *input = context->input;
    struct nav nav = read_players(offer->playthrough, input);
    unsigned pressed = nav.pressed;
    int row = choices_step(&offer->choices, &nav, list_box(input->canvas_width), context->mixer);
    bool by_button = row != CHOICE_NONE && !(pressed & HELD_START) && !nav.tapped;
    if (pressed & HELD_COIN) {
        offer->choices.selected = ROW_CONTINUE;
        set_count(offer, FIRST_COUNT, HURRIED_CALL_TICKS);
    } else if (by_button && offer->since_button < CALM_TICKS && can_pay(offer, context->credits)) {
        return false;
    } else if (row == ROW_GIVE_UP && !(pressed & HELD_START)) {
        set_count(offer, -1, 0);
    } else if (pressed & HURRYING_BUTTONS || (by_button && !can_pay(offer, context->credits))) {
        set_count(offer, offer->count - 1, HURRIED_CALL_TICKS);
    } else if (row != CHOICE_NONE) {
        return playthrough_start_match(offer->playthrough, input);
    }
    return false;
}

static struct transition step_game_over(struct continue_offer *offer,
                                        const struct page_context *context) {
    if (offer->count_age == 1) {
        playthrough_decline_continue(offer->playthrough);
        page_play_sound(context->mixer, "cabinet/over");
        mixer_play_call(context->mixer, "cabinet/game_over");
    }
    struct nav nav = read_players(offer->playthrough, context->input);
    bool skips = offer->count_age > IGNORE_INPUT_TICKS && (nav_confirms(&nav) || nav.tapped);
    return skips || offer->count_age > GAME_OVER_TICKS
               ? REPLACE_PAGE(PAGE_NAME_ENTRY, .name_entry = {.silent = true})
               : STAY_ON_PAGE;
}

static struct transition step_continue(void *memory, const struct page_context *context) {
    struct continue_offer *offer = memory;
    unsigned pressed = read_players(offer->playthrough, context->input).pressed;
    offer->count_age++;
    if (offer->count < 0) {
        return step_game_over(offer, context);
    }
    sound_count(offer, context->mixer);
    if (offer->count_age > 0 && take_input(offer, context)) {
        page_play_sound(context->mixer, "cabinet/choose");
        return REPLACE_PAGE(PAGE_COUNTDOWN, .countdown = {COUNTDOWN_NEW_MATCH});
    }
    offer->since_button = pressed & HELD_BUTTON1 ? 0 : offer->since_button + 1;
    if (offer->count_age >= COUNT_TICKS) {
        set_count(offer, offer->count - 1, 1);
    }
    return STAY_ON_PAGE;
}

static uint32_t colour_of_count(int count) {
    return count > 5 ? COLOUR_YELLOW : count > 2 ? COLOUR_WARNING : CONTINUE_LAST_SECONDS;
}

struct PACKED dial_params {
    int count;
};

// The dial has a lit segment for each count that is left.
SET_PAINTER(cabinet_continue_dial_sprite, struct dial_params, count, FIRST_COUNT + 1) {
    uint32_t colour = colour_of_count(params->count);
    path_circle(cr, 0, 0, DIAL_RADIUS + 8);
    paint_fill(cr, COLOUR_INK, 0.9);
    paint_glow(cr, 0, 0, DIAL_RADIUS, colour, 0.45);
    for (int segment = 0; segment < FIRST_COUNT; segment++) {
        double from = TAU * ((segment + 0.07) / FIRST_COUNT - 0.25);
        double to = from + TAU * 0.86 / FIRST_COUNT;
        cairo_arc(cr, 0, 0, DIAL_RADIUS, from, to);
        cairo_arc_negative(cr, 0, 0, DIAL_RADIUS - 20, to, from);
        cairo_close_path(cr);
        paint_solid(cr, segment < params->count ? colour : CONTINUE_UNLIT, 2, 5);
    }
}

static void draw_dial(const struct continue_offer *offer, const struct canvas *canvas) {
    int age = offer->count_age;
    struct vec at = {canvas->width / 2, DIAL_Y};
    if (offer->count <= 3 && !offer->playthrough->view->effects.calm) {
        at.x += 9 * ease_wave(age, 5) * (1 - ease_out(age / 24.0));
    }
    struct sprite dial = cabinet_continue_dial_sprite(
        rect_around((struct vec){0}, 2 * DIAL_RADIUS + 20, 2 * DIAL_RADIUS + 20),
        (struct dial_params){offer->count});
    sprite_draw(canvas, &dial, at);
    struct text_style style = {
        .size = 216, .colour = colour_of_count(offer->count), .display = true};
    at = (struct vec){at.x - 6, at.y - 8};
    // Each digit falls onto the dial from above it.
    text_draw_transformed(canvas, (char[]){(char)('0' + offer->count), '\0'}, at, style,
                          transform_of(1.6 - 0.6 * ease_out(age / 10.0), age > 0));
    if (offer->count > 0) {
        struct canvas unseen = canvas_prefetch(canvas);
        style.colour = colour_of_count(offer->count - 1);
        text_draw(&unseen, (char[]){(char)('0' + offer->count - 1), '\0'}, at, style);
    }
}

static const char *score_label(const struct playthrough *playthrough, int player) {
    return playthrough_people(playthrough) == 1 ? _("SCORE")
                                                : playthrough->view->scene.names[player];
}

// The game's hero waits to one side, and the score that was reached is on the other.
static void draw_hero_and_scores(const struct continue_offer *offer, const struct canvas *canvas,
                                 int age) {
    const struct playthrough *playthrough = offer->playthrough;
    double room = fmin(canvas_safe_area(canvas->width).width / 2 - DIAL_RADIUS - 30, HERO_WIDTH);
    double reach = DIAL_RADIUS + 30 + room / 2 + 300 * (1 - ease_out(age / 24.0));
    title_art_draw_hero(canvas, playthrough->options->game,
                        (struct vec){canvas->width / 2 - reach, DIAL_Y + 5 * ease_wave(age, 140)},
                        0.9 * room / HERO_WIDTH);
    int people = playthrough_people(playthrough);
    for (int player = 0; player < people; player++) {
        struct vec at = {canvas->width / 2 + DIAL_RADIUS + 30 + room / 2,
                         DIAL_Y + 120 * (player - (people - 1) / 2.0)};
        text_draw(canvas, score_label(playthrough, player), (struct vec){at.x, at.y - 34},
                  (struct text_style){.size = TEXT_BODY, .colour = colour_of_player(player)});
        text_draw_number(
            canvas, match_status(playthrough->match).scores[player], (struct vec){at.x, at.y + 18},
            (struct text_style){
                .size = 64, .colour = COLOUR_TEXT, .max_width = room - 20, .display = true});
    }
}

static void draw_scores_in_a_row(const struct playthrough *playthrough,
                                 const struct canvas *canvas) {
    int people = playthrough_people(playthrough);
    struct rect safe = canvas_safe_area(canvas->width);
    double room = safe.width / people;
    for (int player = 0; player < people; player++) {
        g_autofree char *text = g_strdup_printf("%s %d", score_label(playthrough, player),
                                                match_status(playthrough->match).scores[player]);
        text_draw(canvas, text, (struct vec){safe.x + room * (player + 0.5), STAGE_LINE_Y},
                  (struct text_style){TEXT_BODY, colour_of_player(player), .max_width = room - 12});
    }
}

static void draw_stage_line(const struct continue_offer *offer, const struct canvas *canvas,
                            struct game_progress progress) {
    // An upright screen has no room for the scores beside the dial, so they take turns here.
    if (canvas_shape(canvas->width) == SHAPE_TALL && offer->count % 2 == 0) {
        draw_scores_in_a_row(offer->playthrough, canvas);
        return;
    }
    g_autofree char *stage = g_strdup_printf(_("STAGE %d OF %d"), progress.stage, progress.stages);
    int left = playthrough_continues_left(offer->playthrough);
    g_autofree char *limit = g_strdup_printf(_("CONTINUES LEFT: %d"), left);
    const char *line = left > 0 && offer->count / 2 % 2 == 0 ? limit : stage;
    text_draw(canvas, line, (struct vec){canvas->width / 2, STAGE_LINE_Y},
              (struct text_style){.size = TEXT_BODY,
                                  .colour = COLOUR_TEXT,
                                  .max_width = canvas_safe_area(canvas->width).width});
}

static void draw_offer(const struct continue_offer *offer, const struct page_context *context,
                       const struct canvas *canvas) {
    struct rect safe = canvas_safe_area(canvas->width);
    struct game_progress progress = match_game_progress(offer->playthrough->match);
    double middle = canvas->width / 2;
    text_draw_transformed(
        canvas, _("CONTINUE?"), (struct vec){middle, 78},
        (struct text_style){
            .size = 96, .colour = COLOUR_TEXT, .max_width = safe.width - 20, .display = true},
        transform_of(ease_pop(0.3 + context->age / 16.0), 1));
    if (canvas_shape(canvas->width) != SHAPE_TALL) {
        draw_hero_and_scores(offer, canvas, context->age);
    }
    draw_dial(offer, canvas);
    draw_stage_line(offer, canvas, progress);
    stage_track_draw(canvas, progress, rect_around((struct vec){middle, 472}, safe.width - 16, 30),
                     context->age);
    struct rect list = list_box(canvas->width);
    choices_draw(&offer->choices, canvas, list);
    bool needs_coin = !can_pay(offer, context->credits);
    if (needs_coin && offer->choices.selected == ROW_CONTINUE) {
        list.height /= 2;
        widget_pill(canvas, rect_inset(list, 4), COLOUR_PLAYER2);
        g_autofree char *prompt = price_prompt(context->credits->prices);
        text_draw(
            canvas, prompt, (struct vec){middle, rect_centre(list).y - 2},
            (struct text_style){.size = 34, .colour = COLOUR_TEXT, .max_width = list.width - 32});
    }
    page_draw_footer_with_credits(
        context, canvas,
        (struct hint[]){{N_("Choose"), CONTROL_UP},
                        {N_("OK"), needs_coin ? CONTROL_START : CONTROL_BUTTON1},
                        {N_("Hurry"), CONTROL_BUTTON2},
                        {0}});
}

// Rays spread from behind the dial, and fade towards the edges.
PLAIN_PAINTER(cabinet_continue_backdrop_sprite) {
    const int rays = 18;
    struct vec middle = {sprite->box.width / 2, DIAL_Y};
    double reach = fmax(sprite->box.width, CANVAS_HEIGHT);
    paint_source(cr, CONTINUE_DARK, 1);
    cairo_paint(cr);
    paint_glow(cr, middle.x, middle.y, 0.55 * reach, CONTINUE_GLOW, 0.9);
    for (int ray = 0; ray < rays; ray++) {
        cairo_move_to(cr, middle.x, middle.y);
        cairo_arc(cr, middle.x, middle.y, reach, TAU * ray / rays, TAU * (ray + 0.5) / rays);
    }
    paint_fill(cr, CONTINUE_DARK, 0.4);
}

// The lost game stands still and fades away.
static void draw_backdrop(const struct continue_offer *offer, const struct canvas *canvas,
                          int age) {
    struct sprite backdrop = cabinet_continue_backdrop_sprite(canvas_whole(canvas->width));
    backdrop.opaque = true;
    if (age < FADE_TICKS) {
        match_view_draw(offer->playthrough->view, canvas);
    }
    sprite_draw_transformed(canvas, &backdrop, (struct vec){0},
                            transform_of(1, ease_out((double)age / FADE_TICKS)));
}

static void draw_continue(const void *memory, const struct page_context *context,
                          const struct canvas *canvas) {
    const struct continue_offer *offer = memory;
    draw_backdrop(offer, canvas, context->age);
    if (offer->count >= 0) {
        draw_offer(offer, context, canvas);
        return;
    }
    text_draw_transformed(canvas, _("GAME OVER"), (struct vec){canvas->width / 2, 330},
                          (struct text_style){.size = 150,
                                              .colour = CONTINUE_LAST_SECONDS,
                                              .max_width = canvas->width * 0.86,
                                              .display = true},
                          transform_of(ease_pop(0.3 + offer->count_age / 14.0), 1));
}

static struct page_status continue_status(const void *memory) {
    const struct continue_offer *offer = memory;
    return page_status_of_choices(&offer->choices);
}

const struct page continue_page = {
    .screen = "game",
    .name = "continue",
    .memory_size = sizeof(struct continue_offer),
    .open = open_continue,
    .resume = resume_continue,
    .step = step_continue,
    .draw = draw_continue,
    .status = continue_status,
};
