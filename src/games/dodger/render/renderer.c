// Calls the parts of the renderer in their order, once a tick and once a frame.
#include "games/dodger/render/renderer.h"

#include "games/dodger/render/background.h"
#include "games/dodger/render/event_effects.h"
#include "games/dodger/render/hud.h"
#include "games/dodger/render/players.h"
#include "games/dodger/render/sound.h"
#include "games/dodger/render/storm.h"
#include "games/dodger/render/view.h"
#include "games/dodger/rules/events.h"

static void update(const struct scene *scene, const struct events *events) {
    for (int i = 0; i < events->count; i++) {
        dodger_on_event(scene, &events->list[i]);
    }
    dodger_step_view(scene);
    mixer_play_tune(scene->mixer, dodger_tune(scene->state));
}

// Returns a canvas that is in the field's units, clipped to it and shaken, until leave_field.
static struct canvas enter_field(const struct scene *scene, const struct canvas *canvas,
                                 struct rect rect) {
    struct canvas field = canvas_push(canvas, rect, DODGER_HEIGHT);
    // A menu card is small, so its camera zooms in and follows the player.
    double zoom = scene->preview ? 1.6 : 1;
    struct vec camera = ((const struct dodger_view *)scene->view)->camera;
    struct vec pan = vec_scale(vec_add(dodger_middle, camera), 1 - zoom);
    canvas_push_offset(&field, vec_add(scene->effects->shake, pan), zoom);
    return field;
}

static void leave_field(const struct canvas *field) {
    canvas_pop(field);
    canvas_pop(field);
}

static void draw(const struct scene *scene, const struct canvas *canvas) {
    const struct dodger_state *state = scene->state;
    struct dodger_layout layout = dodger_layout(canvas->width, scene->preview);
    dodger_draw_backdrop(scene, canvas, layout.field);

    struct canvas field = enter_field(scene, canvas, layout.field);
    dodger_draw_stars(scene, &field);
    for (int player = 0; player < state->players; player++) {
        dodger_draw_trail(scene, &field, player);
    }
    effects_draw_particles(scene->effects, &field);
    leave_field(&field);
    // Words go under the storm, so that they never hide a dot.
    if (!scene->preview) {
        dodger_draw_words(scene, canvas, layout.field);
    }
    field = enter_field(scene, canvas, layout.field);
    dodger_draw_storm(scene, &field);
    for (int player = 0; player < state->players; player++) {
        dodger_draw_player(scene, &field, player);
    }
    leave_field(&field);
    if (!scene->preview) {
        dodger_draw_hud(scene, canvas, &layout);
    }
}

static const struct game_hit hits[] = {
    {DODGER_HIT, RUMBLE_HEAVY, HIT_PLAYER},
    {0},
};

const struct game_renderer dodger_renderer = {
    .view_size = sizeof(struct dodger_view),
    .update = update,
    .draw = draw,
    .field = dodger_field,
    .hits = hits,
};
