#include "games/fighter/render/deluxe/renderer.h"

#include "games/fighter/render/deluxe/bout/bout.h"
#include "games/fighter/render/deluxe/pages/pages.h"
#include "games/fighter/render/deluxe/update.h"
#include "games/fighter/render/deluxe/view.h"

static void draw(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_fighter_state *state = scene->state;
    if (!fighter_deluxe_shows_page(scene)) {
        fighter_deluxe_draw_bout(scene, canvas);
        return;
    }
    fighter_deluxe_draw_page(scene, canvas);
    if (state->phase == DELUXE_VERSUS) {
        // The bout's sprites are painted while the versus page shows.
        struct canvas prefetch = canvas_prefetch(canvas);
        fighter_deluxe_draw_bout(scene, &prefetch);
    }
}

const struct game_renderer fighter_deluxe_renderer = {
    .view_size = sizeof(struct deluxe_view),
    .update = fighter_deluxe_update,
    .draw = draw,
    .field = canvas_whole,
};
