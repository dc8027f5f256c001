#include "games/fighter/render/pages.h"

#include "base/language.h"
#include "games/fighter/content/load.h"
#include "games/fighter/render/actor/portrait.h"
#include "games/fighter/render/poster.h"
#include "games/fighter/render/view.h"
#include "games/fighter/rules/rounds.h"
#include "gfx/palette.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

static bool is_tall(const struct canvas *canvas) {
    return canvas_shape(canvas->width) == SHAPE_TALL;
}

// Draws the portraits of those who have been beaten, who is next, and who is still to come.
static void draw_ladder(const struct scene *scene, const struct canvas *canvas, int beaten) {
    const struct loaded_content *content = scene->content;
    const struct fighter_state *state = scene->state;
    for (int bout = 0; bout < BOUT_COUNT; bout++) {
        int who = fighter_ladder_opponent(&content->rules, state->fighters[0], bout);
        struct actor actor = {content->characters[who], .palette = who == state->fighters[0],
                              .facing = -1};
        struct rect box = rect_around(
            (struct vec){canvas->width / 2 + (bout - (BOUT_COUNT - 1) / 2.0) * 80, 66}, 60, 60);
        widget_panel(canvas, rect_inset(box, -3), bout == beaten ? COLOUR_YELLOW : COLOUR_EDGE);
        fighter_draw_portrait(canvas, &actor, bout < beaten ? FACE_OUT : FACE_CALM, box);
    }
}

// Names the button that moves on. Once the game is over the cabinet has the buttons, so it is
// start.
static void draw_hint(const struct scene *scene, const struct canvas *canvas) {
    const struct fighter_state *state = scene->state;
    if (scene->preview) {
        return;
    }
    widget_control(canvas, (struct vec){canvas->width / 2 - 36, 672}, 34,
                   state->winner == WINNER_NONE ? CONTROL_BUTTON1 : CONTROL_START);
    text_draw(
        canvas, _("Next"), (struct vec){canvas->width / 2 - 12, 672},
        (struct text_style){
            .size = TEXT_SMALL + 2, .colour = COLOUR_TEXT, .align = ALIGN_LEFT, .max_width = 160});
}

// Draws the winner, a title and an empty panel. Returns the part of the panel that is for words.
static struct rect draw_winner(const struct canvas *canvas, const struct actor *actor, int action,
                               const char *title, const struct scene *scene) {
    const struct fighter_state *state = scene->state;
    int age = state->phase_age;
    double width = canvas->width;
    bool tall = is_tall(canvas);
    struct rect safe = canvas_safe_area(width);
    struct rect panel = tall ? (struct rect){safe.x + 4, 400, safe.width - 8, 240}
                             : (struct rect){width * 0.48, 270, width * 0.46, 330};
    fighter_draw_poster(canvas, actor, action, 1 - ease_out(age / 18.0));
    if (state->phase == PHASE_ENDING) {
        widget_confetti(canvas, scene->age);
    }
    widget_panel(canvas, panel, actor_colour(actor));
    text_draw_transformed(canvas, title,
                          (struct vec){rect_centre(panel).x, panel.y - (tall ? 22 : 66)},
                          (struct text_style){.size = tall ? 60 : 100,
                                              .colour = COLOUR_YELLOW,
                                              .max_width = panel.width - 10,
                                              .display = true},
                          transform_of(ease_pop(age / 14.0), 1));
    return rect_inset(panel, tall ? 14 : 28);
}

// Draws a label and a number. Rows count up from the bottom of `box`.
static void draw_number_row(const struct canvas *canvas, struct rect box, int row,
                            const char *label, int number) {
    double pitch = box.height / 6.4;
    double y = box.y + box.height - (row + 0.5) * pitch;
    struct text_style style = {.size = is_tall(canvas) ? TEXT_SMALL + 2 : TEXT_BODY + 2,
                               .colour = COLOUR_MUTED,
                               .align = ALIGN_LEFT,
                               .max_width = box.width * 0.6};
    text_draw(canvas, label, (struct vec){box.x, y}, style);
    style.align = ALIGN_RIGHT;
    style.colour = COLOUR_YELLOW;
    text_draw_number(canvas, number, (struct vec){box.x + box.width, y}, style);
}

// Draws wrapped text in the top `share` of `box`.
static void draw_paragraph(const struct canvas *canvas, const char *text, struct rect box,
                           double share) {
    box.height *= share;
    text_draw_wrapped(canvas, text, box,
                      (struct text_style){.size = is_tall(canvas) ? TEXT_SMALL + 2 : TEXT_BODY + 4,
                                          .colour = COLOUR_TEXT});
}

static void draw_result(const struct scene *scene, const struct canvas *canvas) {
    const struct fighter_state *state = scene->state;
    bool drawn = state->bout_winner == WINNER_DRAW;
    int player = drawn ? 0 : state->bout_winner - 1;
    const struct bout_record *record = &state->records[player];
    struct actor actor = fighter_scene_actor(scene, player);
    actor.facing = 1;
    g_autofree char *title =
        drawn ? g_strdup(_("DRAW")) : g_strdup_printf(_("%s WINS"), fighter_name(actor.character));
    struct rect box = draw_winner(canvas, &actor, drawn ? ACTION_LOSE : ACTION_WIN, title, scene);
    double share = ease_out((state->phase_age - 14) / 30.0);
    bool climbing = state->is_ladder && state->bout_winner == 1;
    draw_paragraph(canvas,
                   drawn ? _("Nobody takes the belt tonight.") : fighter_boast(actor.character),
                   box, 0.35);
    draw_number_row(canvas, box, 3, _("Blows landed"), (int)lround(record->hits * share));
    draw_number_row(canvas, box, 2, _("Best combo"), (int)lround(record->best_combo * share));
    draw_number_row(canvas, box, 1, climbing ? _("Bonus") : _("Perfect rounds"),
                    (int)lround((climbing ? state->bonus : record->perfects) * share));
    draw_number_row(canvas, box, 0, climbing ? _("Score") : _("Health left"),
                    climbing ? state->score - (int)lround(state->bonus * (1 - share))
                             : state->bodies[player].health);
}

static void draw_ending(const struct scene *scene, const struct canvas *canvas) {
    struct actor actor = fighter_scene_actor(scene, 0);
    struct rect box = draw_winner(canvas, &actor, ACTION_WIN, _("CHAMPION"), scene);
    draw_paragraph(canvas, _(actor.character->ending), box, 0.8);
    draw_number_row(canvas, box, 0, _("Score"), scene->scores[0]);
    draw_ladder(scene, canvas, BOUT_COUNT);
}

void fighter_draw_page(const struct scene *scene, const struct canvas *canvas) {
    const struct fighter_state *state = scene->state;
    if (((const struct fighter_view *)scene->view)->stopped) {
        struct actor winner = fighter_scene_actor(scene, state->winner == 2);
        winner.facing = 1;
        fighter_draw_poster(canvas, &winner,
                            state->winner == WINNER_DRAW ? ACTION_LOSE : ACTION_WIN, 0);
        return;
    }
    if (state->phase == PHASE_VERSUS) {
        fighter_draw_versus(
            canvas, (struct actor[]){fighter_scene_actor(scene, 0), fighter_scene_actor(scene, 1)},
            state->phase_age);
        draw_ladder(scene, canvas, state->bout);
    } else if (state->phase == PHASE_RESULT) {
        draw_result(scene, canvas);
    } else {
        draw_ending(scene, canvas);
    }
    draw_hint(scene, canvas);
}
