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
    g_autofree char *label = credits_label(context->credits);
    footer_draw(canvas,
                (struct footer){&context->keys[0], hints, label, context->credits->refused_ticks});
}

void page_darken(const struct canvas *canvas, double amount) {
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_GROUND, amount);
}
