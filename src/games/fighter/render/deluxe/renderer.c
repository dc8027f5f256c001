#include "games/fighter/render/deluxe/renderer.h"

#include "games/fighter/render/deluxe/bout/bout.h"
#include "games/fighter/render/deluxe/hud/meter.h"
#include "games/fighter/render/deluxe/pages/chart.h"
#include "games/fighter/render/deluxe/pages/pages.h"
#include "games/fighter/render/deluxe/prefetch.h"
#include "games/fighter/render/deluxe/update.h"
#include "games/fighter/render/deluxe/view.h"

static void draw(const struct scene *scene, const struct canvas *canvas) {
    (fighter_deluxe_shows_page(scene) ? fighter_deluxe_draw_page
                                      : fighter_deluxe_draw_bout)(scene, canvas);
}

static const struct game_hit hits[] = {
    {DELUXE_BLOCKED, RUMBLE_LIGHT, HIT_OPPONENT},     {DELUXE_ABSORBED, RUMBLE_LIGHT, HIT_PLAYER},
    {DELUXE_GUARD_BROKE, RUMBLE_MEDIUM, HIT_PLAYER},  {DELUXE_HIT, RUMBLE_MEDIUM, HIT_OPPONENT},
    {DELUXE_KNOCKED_OUT, RUMBLE_HEAVY, HIT_OPPONENT}, {0},
};

const struct game_renderer fighter_deluxe_renderer = {
    .view_size = sizeof(struct deluxe_view),
    .update = fighter_deluxe_update,
    .draw = draw,
    .stage_to_load = fighter_deluxe_stage_to_load,
    .prefetch_stage = fighter_deluxe_prefetch_stage,
    .field = canvas_whole,
    .notice_box = fighter_deluxe_notice_box,
    .draw_chart = fighter_draw_chart,
    .hits = hits,
    .is_side_view = true,
};
