#include "cabinet/play/play_tab.h"

#include "cabinet/show/medal_art.h"
#include "cabinet/show/price.h"
#include "gfx/sprite/paint.h"

// The last medal is won as the ending starts, when the game's own place could cover a caption.
static struct rect medal_room(const struct match *match, double canvas_width) {
    struct rect safe = canvas_safe_area(canvas_width);
    return match_game_progress(match).cleared
               ? (struct rect){safe.x, FOOTER_TOP, safe.width, safe.y + safe.height - FOOTER_TOP}
               : tab_room(match->rule_set->renderer, canvas_width);
}

void play_tab_draw(const struct playthrough *playthrough, const struct canvas *canvas,
                   struct tab news) {
    const struct credits *credits = playthrough->setup.credits;
    const struct game_renderer *renderer = playthrough->match->rule_set->renderer;
    const struct medal_news *won = &playthrough->medal_news;
    int seconds = (playthrough_ticks_left(playthrough) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (credits->refused_ticks > 0) {
        g_autofree char *prompt = price_prompt(credits->prices);
        tab_draw(canvas, renderer, (struct tab){prompt, .colour = COLOUR_PLAYER2});
    } else if (credits->coin_ticks > 0) {
        return; // The coin notice has the tab's place.
    } else if (news.text) {
        tab_draw(canvas, renderer, news);
    } else if (won->medal) {
        bool is_shared = playthrough_people(playthrough) == 2;
        medal_art_draw_banner(canvas, won->medal, medal_room(playthrough->match, canvas->width),
                              is_shared ? colour_of_player(won->player) : COLOUR_YELLOW, won->age);
    } else if (seconds > 0) {
        g_autofree char *left = g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
        tab_draw(canvas, renderer, (struct tab){left, .colour = COLOUR_YELLOW});
    }
}
