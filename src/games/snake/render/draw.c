// Snake's screen: the garden, the board and the HUD.
#include <glib.h>

#include "engine/hud.h"
#include "games/snake/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    FIREFLIES = 14,
    NAME_TAG_TICKS = 5 * TICKS_PER_SECOND,
};

// A panel with no width is not shown.
struct layout {
    struct rect field;
    struct rect scores[MAX_PLAYERS]; // with one player, the second has the best score
    struct rect combos[MAX_PLAYERS];
    struct rect level, length;
    struct vec hero;
    double hero_scale;
};

static struct layout lay_out(double width) {
    struct rect safe = canvas_safe_area(width);
    double right = safe.x + safe.width;
    struct layout layout = {0};
    enum canvas_shape shape = canvas_shape(width);
    if (shape == SHAPE_WIDE) {
        struct rect room = {safe.x + 178, safe.y + 14, safe.width - 356, safe.height - 28};
        layout.field = rect_fit(room, FIELD_WIDTH, FIELD_HEIGHT);
        double side = fmin(layout.field.x - safe.x - 30, 220);
        double xs[] = {layout.field.x - 30 - side, layout.field.x + layout.field.width + 30};
        for (int i = 0; i < MAX_PLAYERS; i++) {
            layout.scores[i] = (struct rect){xs[i], 44, side, 112};
            layout.combos[i] = (struct rect){xs[i], 176, side, 40};
        }
        layout.length = (struct rect){xs[0], 250, side, 100};
        layout.level = (struct rect){xs[1], 250, side, 100};
        return layout;
    }
    if (shape == SHAPE_BOX) {
        struct rect room = {safe.x + 14, 112, safe.width - 28, 568};
        layout.field = rect_fit(room, FIELD_WIDTH, FIELD_HEIGHT);
        double plate = safe.width * 0.22;
        double combo = safe.width * 0.15;
        layout.scores[0] = (struct rect){safe.x, 32, plate, 54};
        layout.scores[1] = (struct rect){right - plate, 32, plate, 54};
        layout.combos[0] = (struct rect){safe.x + plate + 14, 39, combo, 40};
        layout.combos[1] = (struct rect){right - plate - 14 - combo, 39, combo, 40};
        layout.level = rect_around((struct vec){width / 2, 59}, 140, 54);
        return layout;
    }
    layout.field = rect_fit((struct rect){safe.x, 196, safe.width, 380}, FIELD_WIDTH, FIELD_HEIGHT);
    layout.field.y = 196;
    double half = safe.width / 2 - 8;
    double below = layout.field.y + layout.field.height + 24;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        layout.scores[i] = (struct rect){i ? right - half : safe.x, 32, half, 96};
        layout.combos[i] = (struct rect){layout.scores[i].x, 140, half, 40};
    }
    layout.length = (struct rect){safe.x, below, half, 52};
    layout.level = (struct rect){right - half, below, half, 52};
    layout.hero_scale = clamp((CANVAS_HEIGHT - below - 72) / HERO_HEIGHT, 0.05, 1);
    layout.hero = (struct vec){width / 2, (below + 60 + CANVAS_HEIGHT) / 2};
    return layout;
}

struct rect snake_field(double canvas_width) {
    return lay_out(canvas_width).field;
}

enum fruit snake_fruit_of(const struct snake_rules *rules, int eaten) {
    return rules->classic_colours ? FRUIT_BLUEBERRY : (enum fruit)(eaten % FRUIT_KINDS_IN_TURN);
}

static void paint_fruit(cairo_t *cr, const struct sprite *sprite) {
    paint_glow(cr, 0, 0, sprite->box.width / 2, sprite->colour, 0.7);
    snake_paint_fruit(cr, (enum fruit)sprite->variant);
}

static void draw_fruit(const struct canvas *field, enum fruit fruit, struct cell cell, int age) {
    uint32_t glow = fruit == FRUIT_BLUEBERRY ? COLOUR_WHITE : 0xfff0a0;
    struct sprite sprite = {paint_fruit, {-44, -44, 88, 88}, glow, .variant = (int)fruit};
    struct vec at = vec_scale(cell_centre(cell), CELL);
    at.y -= 1.5 + 1.5 * ease_wave(age, 50);
    sprite_draw_transformed(field, &sprite, at, transform_of(ease_pop(age / 12.0), 1));
}

static void paint_bonus_clock(cairo_t *cr, const struct sprite *sprite) {
    for (int dot = 0; dot < sprite->variant; dot++) {
        path_circle(cr, 26 * sin(TAU * dot / 12), -26 * cos(TAU * dot / 12), 2.6);
        paint_solid(cr, COLOUR_YELLOW, 1.2, 0);
    }
}

static void paint_sprout(cairo_t *cr, const struct sprite *sprite) {
    path_rounded(cr, rect_inset(sprite->box, 2.5), 4);
    paint_fill(cr, COLOUR_YELLOW, 0.15 + 0.12 * sprite->variant);
    path_rounded(cr, rect_inset(sprite->box, 2.5), 4);
    paint_stroke(cr, COLOUR_YELLOW, 0.9, 1.6);
}

static void draw_walls(const struct scene *scene, const struct canvas *field) {
    const struct snake_state *state = scene->state;
    const struct snake_view *view = scene->view;
    for (int16_t y = 0; y < SNAKE_ROWS; y++) {
        for (int16_t x = 0; x < SNAKE_COLUMNS; x++) {
            struct vec at = vec_scale(cell_centre((struct cell){x, y}), CELL);
            if (state->ground[y][x] == GROUND_SPROUT) {
                int pulse = (int)lround(2 + 2 * ease_wave(scene->age + 2 * (x + y), 36));
                struct rect box = rect_around((struct vec){0}, CELL, CELL);
                sprite_draw(field, &(struct sprite){paint_sprout, box, .variant = pulse}, at);
            } else if (state->ground[y][x] == GROUND_WALL) {
                struct sprite stone = {
                    snake_paint_stone, {-16, -16, 32, 32}, .variant = (x * 7 + y * 13 + x * y) % 5};
                sprite_draw_transformed(
                    field, &stone, at,
                    transform_of(ease_pop(0.3 + view->wall_ages[y][x] / 12.0), 1));
            }
        }
    }
}

static void draw_field(const struct scene *scene, const struct canvas *field) {
    const struct snake_state *state = scene->state;
    const struct snake_rules *rules = scene->content;
    const struct snake_view *view = scene->view;
    struct rect board = rect_inset((struct rect){0, 0, FIELD_WIDTH, FIELD_HEIGHT}, -2.5 * FENCE);
    sprite_draw(field,
                &(struct sprite){snake_paint_board, board, .variant = rules->classic_colours},
                (struct vec){0});
    draw_walls(scene, field);
    if (!state->filled) {
        draw_fruit(field, snake_fruit_of(rules, state->eaten), state->food, view->food_age);
    }
    if (state->bonus_left > 0) {
        int dots = 1 + 12 * (state->bonus_left - 1) / rules->bonus_ticks;
        draw_fruit(field, FRUIT_STAR, state->bonus, view->bonus_age);
        sprite_draw(field, &(struct sprite){paint_bonus_clock, {-31, -31, 62, 62}, .variant = dots},
                    vec_scale(cell_centre(state->bonus), CELL));
    }
    for (int player = 0; player < state->players; player++) {
        snake_draw_snake(scene, field, player);
    }
    effects_draw_particles(scene->effects, field);
}

static void paint_firefly(cairo_t *cr, const struct sprite *sprite) {
    paint_glow(cr, 0, 0, 16, 0xe8ff8a, 0.2 * sprite->variant);
    path_circle(cr, 0, 0, 2);
    paint_fill(cr, 0xfbffd0, 0.25 * sprite->variant);
}

static void draw_garden(const struct scene *scene, const struct canvas *canvas) {
    sprite_draw_backdrop(canvas, snake_paint_garden, 0);
    for (int i = 0; i < FIREFLIES; i++) {
        double edge = 90 + 70 * ease_wave(scene->age + 211 * i, 700 + 37 * i);
        struct vec at = {i % 2 ? edge : canvas->width - edge,
                         500 + 170 * ease_wave(scene->age + 389 * i, 900 + 61 * i)};
        int brightness = (int)lround(2.5 + 1.5 * ease_wave(scene->age + 29 * i, 130));
        sprite_draw(canvas,
                    &(struct sprite){paint_firefly, {-16, -16, 32, 32}, .variant = brightness}, at);
    }
}

static void draw_combo(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                       const struct snake *snake) {
    const struct snake_rules *rules = scene->content;
    if (snake->combo_left == 0 || snake->combo == 0) {
        return;
    }
    // It shows what the next fruit is worth, which is the reason to hurry.
    hud_draw_multiplier(canvas, rect, MIN(snake->combo + 1, rules->top_combo),
                        (double)snake->combo_left / rules->combo_ticks);
}

static void draw_figure(const struct canvas *canvas, struct rect rect, const char *label,
                        int number) {
    g_autofree char *digits = g_strdup_printf("%d", number);
    if (rect.width > 0) {
        hud_draw_figure(canvas, rect, label, digits, snake_game.colour);
    }
}

static void draw_hud(const struct scene *scene, const struct canvas *canvas,
                     const struct layout *layout) {
    const struct snake_state *state = scene->state;
    const struct snake_rules *rules = scene->content;
    for (int player = 0; player < scene->players; player++) {
        hud_draw_score(scene, canvas, layout->scores[player], player);
    }
    if (scene->players == 1) {
        hud_draw_best(scene, canvas, layout->scores[1]);
    }
    for (int player = 0; player < state->players; player++) {
        draw_combo(scene, canvas, layout->combos[player], &state->snakes[player]);
    }
    if (state->players == 1) {
        draw_figure(canvas, layout->length, _("LENGTH"), state->snakes[0].length);
    } else {
        draw_figure(canvas, layout->length, _("FRUIT"), state->eaten);
    }
    if (rules->fruit_per_level > 0) {
        draw_figure(canvas, layout->level, _("LEVEL"), state->level);
    } else {
        draw_figure(canvas, layout->level, _("ROOM"), SNAKE_CELLS - state->snakes[0].length);
    }
    if (layout->hero_scale > 0.3) {
        canvas_push_offset(canvas, layout->hero, layout->hero_scale);
        struct rect box = rect_around((struct vec){0}, HERO_WIDTH, HERO_HEIGHT);
        sprite_draw(canvas, &(struct sprite){.paint = snake_paint_hero, .box = box},
                    (struct vec){0});
        canvas_pop(canvas);
    }
}

static void draw_calls(const struct scene *scene, const struct canvas *canvas, struct rect field) {
    const struct snake_state *state = scene->state;
    const struct snake_view *view = scene->view;
    double scale = field.width / FIELD_WIDTH;
    effects_draw_popups(scene->effects, canvas, field, scale);
    for (int player = 0; state->players == 2 && view->age < NAME_TAG_TICKS && player < 2;
         player++) {
        struct vec head = vec_scale(snake_point(scene, player, 0), scale);
        hud_draw_name_tag(scene, canvas, (struct vec){field.x + head.x, field.y + head.y}, player);
    }
    if (state->level > 1) {
        // On the fence, where it hides no cell that matters.
        g_autofree char *call = g_strdup_printf(_("LEVEL %d"), state->level);
        canvas_push_offset(canvas, (struct vec){rect_centre(field).x, field.y + 6}, 0.6);
        hud_draw_call(canvas, call, (struct vec){0}, snake_game.colour, view->level_age,
                      LEVEL_CALL_TICKS);
        canvas_pop(canvas);
    }
}

// The menu's card is small, so it looks closer and follows the snake as far as the fence.
static struct rect close_up(const struct snake_view *view, double width) {
    double scale = 2.6;
    struct vec size = {FIELD_WIDTH * scale, FIELD_HEIGHT * scale};
    struct vec play = {fmax(size.x - width, 0) / 2 + 50, fmax(size.y - CANVAS_HEIGHT, 0) / 2 + 50};
    struct vec middle = {width / 2 - clamp(view->watched.x * scale, -play.x, play.x),
                         CANVAS_HEIGHT / 2.0 - clamp(view->watched.y * scale, -play.y, play.y)};
    return rect_around(middle, size.x, size.y);
}

void snake_draw(const struct scene *scene, const struct canvas *canvas) {
    struct layout layout = lay_out(canvas->width);
    if (scene->preview) {
        layout.field = close_up(scene->view, canvas->width);
    }
    draw_garden(scene, canvas);
    canvas_push_offset(canvas,
                       vec_add((struct vec){layout.field.x, layout.field.y}, scene->effects->shake),
                       layout.field.width / FIELD_WIDTH);
    draw_field(scene, canvas);
    canvas_pop(canvas);
    if (!scene->preview) {
        draw_hud(scene, canvas, &layout);
        draw_calls(scene, canvas, layout.field);
    }
}
