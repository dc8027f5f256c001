// The pages between fights: versus, the result and the ending.
#include "games/fighter/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

static bool is_tall(const struct canvas *canvas) {
    return canvas_shape(canvas->width) == SHAPE_TALL;
}

// The first fighter's colour is the sprite's, and the second's its variant.
static void paint_split(cairo_t *cr, const struct sprite *sprite) {
    struct rect box = sprite->box;
    fighter_paint_rays(cr, box, (struct vec){box.width * 0.2, 340}, sprite->colour);
    static const double zigzag[][2] = {{60, -10},  {0, 250}, {44, 270},
                                       {-44, 450}, {0, 470}, {-60, 730}};
    for (int i = 0; i < COUNT_OF(zigzag); i++) {
        cairo_line_to(cr, box.width / 2 + zigzag[i][0] * fmin(box.width / 900, 1), zigzag[i][1]);
    }
    cairo_line_to(cr, box.width + 20, 730);
    cairo_line_to(cr, box.width + 20, -10);
    cairo_path_t *crack = cairo_copy_path(cr);
    cairo_save(cr);
    cairo_clip(cr);
    fighter_paint_rays(cr, box, (struct vec){box.width * 0.8, 340}, (uint32_t)sprite->variant);
    cairo_restore(cr);
    cairo_append_path(cr, crack);
    paint_stroke(cr, COLOUR_TEXT, 1, 8);
    cairo_path_destroy(crack);
}

static void paint_glory(cairo_t *cr, const struct sprite *sprite) {
    struct vec hub = {sprite->box.width * (sprite->box.width < 800 ? 0.5 : 0.25), 300};
    fighter_paint_rays(cr, sprite->box, hub, (uint32_t)sprite->variant);
}

// Large, so it holds one picture rather than fill the cache with an animation.
static void draw_statue(const struct canvas *canvas, struct actor actor, int action,
                        struct vec feet, double scale) {
    actor.rules = RULES_ARCADE;
    canvas_push_offset(canvas, feet, scale);
    fighter_draw_actor(canvas, &actor, action, action == ACTION_WIN ? 10 : 0, (struct vec){0});
    canvas_pop(canvas);
}

static uint32_t glow_of(const struct actor *actor) {
    return actor->character->colours[actor->palette];
}

static struct text_style headline(double size, uint32_t colour, double max_width) {
    return (struct text_style){
        .size = size, .colour = colour, .max_width = max_width, .display = true};
}

void fighter_draw_versus(const struct canvas *canvas, const struct actor actors[MAX_PLAYERS],
                         int age) {
    double width = canvas->width;
    bool tall = is_tall(canvas);
    struct sprite ground = {paint_split, canvas_whole(width), glow_of(&actors[0]),
                            (int)glow_of(&actors[1]), .opaque = true};
    sprite_draw(canvas, &ground, (struct vec){0});
    double away = width * 0.3 + width / 2 * (1 - ease_out(age / 18.0));
    for (int player = 0; player < MAX_PLAYERS; player++) {
        draw_statue(canvas, actors[player], ACTION_IDLE,
                    (struct vec){width / 2 - actors[player].facing * away, tall ? 520 : 720},
                    tall ? 0.85 : fmin(width / 680, 1.65));
    }
    canvas_fill(canvas, (struct rect){0, 530, width, 190}, COLOUR_GROUND, 0.86);
    canvas_fill(canvas, (struct rect){0, 526, width, 4}, COLOUR_YELLOW, 1);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct character *character = actors[player].character;
        double x = width / 2 - actors[player].facing * (away - 0.05 * width);
        text_draw(canvas, fighter_name(character), (struct vec){x, 568},
                  headline(tall ? 48 : 64, colour_of_player(player), width * 0.4));
        text_draw(canvas, _(character->role), (struct vec){x, 618},
                  (struct text_style){
                      .size = TEXT_SMALL + 2, .colour = COLOUR_TEXT, .max_width = width * 0.43});
    }
    text_draw_transformed(canvas, _("VS"), (struct vec){width / 2, tall ? 176 : 340},
                          headline(tall ? 110 : 170, COLOUR_YELLOW, 0),
                          transform_of(ease_pop((age - 12) / 12.0), 1));
}

// Who has been beaten, who is next, and who is still to come.
static void draw_ladder(const struct scene *scene, const struct canvas *canvas, int beaten) {
    const struct fighter_content *content = scene->content;
    const struct fighter_state *state = scene->state;
    for (int bout = 0; bout < BOUT_COUNT; bout++) {
        int who = content->chosen[1] >= 0 ? content->chosen[1]
                                          : fighter_ladder_opponent(content, state->who[0], bout);
        struct actor actor = {content->cast[who].character, RULES_ARCADE, who == state->who[0],
                              .facing = -1};
        struct rect box = rect_around(
            (struct vec){canvas->width / 2 + (bout - (BOUT_COUNT - 1) / 2.0) * 80, 66}, 60, 60);
        widget_panel(canvas, rect_inset(box, -3), bout == beaten ? COLOUR_YELLOW : COLOUR_EDGE);
        fighter_draw_portrait(canvas, &actor, bout < beaten ? FACE_OUT : FACE_CALM, box);
    }
}

// Once the game is over, the cabinet has the buttons, and start moves on.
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

// `late` is the share of the way in that the winner has still to slide.
static void draw_glory(const struct canvas *canvas, const struct actor *actor, int action,
                       double late) {
    double width = canvas->width;
    bool tall = is_tall(canvas);
    sprite_draw_backdrop(canvas, paint_glory, (int)glow_of(actor));
    draw_statue(canvas, *actor, action,
                (struct vec){width * (tall ? 0.5 : 0.25) - 300 * late, tall ? 430 : 680},
                tall ? 0.84 : fmin(width / 860, 1.5));
}

// Draws the winner in their glory, and returns the panel for the words.
static struct rect draw_winner(const struct canvas *canvas, const struct actor *actor, int action,
                               const char *title, const struct scene *scene) {
    const struct fighter_state *state = scene->state;
    int age = state->phase_age;
    double width = canvas->width;
    bool tall = is_tall(canvas);
    struct rect safe = canvas_safe_area(width);
    struct rect panel = tall ? (struct rect){safe.x + 4, 400, safe.width - 8, 240}
                             : (struct rect){width * 0.48, 270, width * 0.46, 330};
    draw_glory(canvas, actor, action, 1 - ease_out(age / 18.0));
    if (state->phase == PHASE_ENDING) {
        widget_confetti(canvas, scene->age);
    }
    widget_panel(canvas, panel, glow_of(actor));
    text_draw_transformed(canvas, title,
                          (struct vec){rect_centre(panel).x, panel.y - (tall ? 22 : 66)},
                          headline(tall ? 60 : 100, COLOUR_YELLOW, panel.width - 10),
                          transform_of(ease_pop(age / 14.0), 1));
    return rect_inset(panel, tall ? 14 : 28);
}

static void draw_figure_row(const struct canvas *canvas, struct rect box, int row,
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

static void draw_saying(const struct canvas *canvas, const char *text, struct rect box,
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
    const struct record *record = &state->records[player];
    struct actor actor = fighter_actor(scene, player);
    actor.facing = 1;
    g_autofree char *title =
        drawn ? g_strdup(_("DRAW")) : g_strdup_printf(_("%s WINS"), fighter_name(actor.character));
    struct rect box = draw_winner(canvas, &actor, drawn ? ACTION_LOSE : ACTION_WIN, title, scene);
    double share = ease_out((state->phase_age - 14) / 30.0);
    bool climbing = state->scored && state->bout_winner == 1;
    draw_saying(canvas,
                drawn ? _("Nobody takes the belt tonight.") : fighter_boast(actor.character), box,
                0.35);
    draw_figure_row(canvas, box, 3, _("Blows landed"), (int)lround(record->hits * share));
    draw_figure_row(canvas, box, 2, _("Best combo"), (int)lround(record->best_combo * share));
    draw_figure_row(canvas, box, 1, climbing ? _("Bonus") : _("Perfect rounds"),
                    (int)lround((climbing ? state->bonus : record->perfects) * share));
    draw_figure_row(canvas, box, 0, climbing ? _("Score") : _("Health left"),
                    climbing ? state->score - (int)lround(state->bonus * (1 - share))
                             : state->bodies[player].health);
}

static void draw_ending(const struct scene *scene, const struct canvas *canvas) {
    struct actor actor = fighter_actor(scene, 0);
    struct rect box = draw_winner(canvas, &actor, ACTION_WIN, _("CHAMPION"), scene);
    draw_saying(canvas, _(actor.character->ending), box, 0.8);
    draw_figure_row(canvas, box, 0, _("Score"), scene->scores[0]);
    draw_ladder(scene, canvas, BOUT_COUNT);
}

void fighter_draw_page(const struct scene *scene, const struct canvas *canvas) {
    const struct fighter_state *state = scene->state;
    if (((const struct fighter_view *)scene->view)->retired) {
        struct actor winner = fighter_actor(scene, state->winner == 2);
        winner.facing = 1;
        draw_glory(canvas, &winner, state->winner == WINNER_DRAW ? ACTION_LOSE : ACTION_WIN, 0);
        return;
    }
    if (state->phase == PHASE_VERSUS) {
        fighter_draw_versus(canvas,
                            (struct actor[]){fighter_actor(scene, 0), fighter_actor(scene, 1)},
                            state->phase_age);
        draw_ladder(scene, canvas, state->bout);
    } else if (state->phase == PHASE_RESULT) {
        draw_result(scene, canvas);
    } else {
        draw_ending(scene, canvas);
    }
    draw_hint(scene, canvas);
}
