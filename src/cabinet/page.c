#include "cabinet/page.h"

#include "engine/game.h"
#include "gfx/palette.h"

struct page_status page_status_of_choices(const struct choices *choices) {
    return (struct page_status){.row = choices->labels[choices->selected],
                                .choice = choices->selected};
}

int page_idle_ticks(const struct page_context *context) {
    return MIN(context->input->idle_ticks, context->age);
}

void page_play_sound(struct mixer *mixer, const char *effect) {
    mixer_play_effect(mixer, effect, 0, 0);
}

void page_call_title(struct mixer *mixer, const struct game_options *options) {
    if (game_rule_set(options)->progress) {
        g_autofree char *call = g_strconcat(options->game->id, "/title", NULL);
        mixer_play_call(mixer, call);
    }
}

void page_draw_footer(const struct page_context *context, const struct canvas *canvas,
                      const struct hint *hints) {
    footer_draw(canvas, (struct footer){.keys = &context->keys[0], .hints = hints});
}

void page_draw_footer_with_credits(const struct page_context *context, const struct canvas *canvas,
                                   const struct hint *hints) {
    const struct credits *credits = context->credits;
    // The coin notice stands in for the label while it lasts.
    bool has_notice = credits->coin_ticks > 0 && credits->refused_ticks == 0;
    g_autofree char *label = has_notice ? g_strdup("") : credits_label(credits);
    // Odd coins are a request for the rest, and an upright menu has no other place for the price.
    if (label[0] && credits->prices->price[0] && !credits_are_free(credits) &&
        credits->refused_ticks == 0 && credits->shown + credits->shown_odd_coins > 0) {
        g_autofree char *count = label;
        label = g_strdup_printf("%s · %s", count, credits->prices->price);
    }
    footer_draw(canvas, (struct footer){&context->keys[0], hints, label, credits->refused_ticks});
}

struct canvas page_push_above(const struct canvas *canvas, double y) {
    return canvas_push(canvas, (struct rect){0, 0, canvas->width, y}, CANVAS_HEIGHT);
}

void page_darken(const struct canvas *canvas, double amount) {
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_GROUND, amount);
}
