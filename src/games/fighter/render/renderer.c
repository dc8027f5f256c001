#include "games/fighter/render/renderer.h"

#include "games/fighter/render/bout.h"
#include "games/fighter/render/pages.h"
#include "games/fighter/render/update.h"
#include "games/fighter/render/view.h"

static void draw(const struct scene *scene, const struct canvas *canvas) {
    const struct fighter_state *state = scene->state;
    if (state->phase == PHASE_VERSUS) {
        fighter_draw_page(scene, canvas);
        // The bout's sprites are painted while the versus page shows.
        struct canvas prefetch = canvas_prefetch(canvas);
        fighter_draw_bout(scene, &prefetch);
    } else if (state->phase >= PHASE_RESULT) {
        fighter_draw_page(scene, canvas);
    } else {
        fighter_draw_bout(scene, canvas);
    }
}

static const struct game_hit hits[] = {
    {FIGHTER_BLOCKED, RUMBLE_LIGHT, HIT_OPPONENT},
    {FIGHTER_HIT, RUMBLE_MEDIUM, HIT_OPPONENT},
    {0},
};

const struct game_renderer fighter_renderer = {
    .view_size = sizeof(struct fighter_view),
    .update = fighter_update,
    .draw = draw,
    .field = fighter_field_box,
    .notice_box = fighter_notice_box,
    .hits = hits,
    .is_side_view = true,
};
