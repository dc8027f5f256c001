// Snake's picture and sound. The field is drawn in units of which a cell has CELL.
#pragma once

#include "engine/game.h"
#include "games/snake/rules/rules.h"

enum {
    CELL = 20,
    FIELD_WIDTH = SNAKE_COLUMNS * CELL,
    FIELD_HEIGHT = SNAKE_ROWS * CELL,
    FENCE = 16, // its thickness, outside the field
    BULGE_LIMIT = 6,
    LEVEL_CALL_TICKS = 80,
};

enum tip_icon {
    TIP_FRUIT,
    TIP_BERRY,
    TIP_BONUS,
    TIP_STONE,
    TIP_CRASH,
};

enum fruit {
    FRUIT_APPLE,
    FRUIT_ORANGE,
    FRUIT_CHERRIES,
    FRUIT_STRAWBERRY,
    FRUIT_KINDS_IN_TURN,
    FRUIT_STAR = FRUIT_KINDS_IN_TURN,
    FRUIT_BLUEBERRY, // classic's
};

enum face {
    FACE_CALM,
    FACE_TONGUE,
    FACE_GAPE,
    FACE_DAZED,
    FACE_COUNT,
};

struct skin {
    uint32_t body, head, marks;
    bool spotted; // with a crest; otherwise diamonds, so that players differ by more than colour
};

// The distances are in cells from the head, and 0 where there is no bulge.
struct snake_figure {
    double angle;
    double bulges[BULGE_LIMIT];
};

struct snake_view {
    struct snake_figure figures[MAX_PLAYERS];
    int age;            // of this turn
    struct vec watched; // by the menu's card, from the middle of the field
    int food_age, bonus_age, level_age, over_age;
    uint8_t wall_ages[SNAKE_ROWS][SNAKE_COLUMNS];
};

extern const struct game snake_game;

// react.c
void snake_update(const struct scene *scene, const struct events *events);

// draw.c
void snake_draw(const struct scene *scene, const struct canvas *canvas);
struct rect snake_field(double canvas_width);
enum fruit snake_fruit_of(const struct snake_rules *rules, int eaten);

// draw_body.c
struct skin snake_skin(const struct scene *scene, int player);
void snake_draw_snake(const struct scene *scene, const struct canvas *field, int player);
// The middle of the body, `along` cells behind the head as it is drawn.
struct vec snake_point(const struct scene *scene, int player, double along);

// art_garden.c. The board's variant is 1 for classic's colours.
void snake_paint_garden(cairo_t *cr, const struct sprite *sprite);
void snake_paint_board(cairo_t *cr, const struct sprite *sprite);
void snake_paint_stone(cairo_t *cr, const struct sprite *sprite);

// art_fruit.c. A fruit is about a cell and a half across, around the origin.
void snake_paint_fruit(cairo_t *cr, enum fruit fruit);
uint32_t snake_fruit_colour(enum fruit fruit);

// art_snake.c. A head is seen from above and faces right; its pupils are drawn apart.
void snake_paint_head(cairo_t *cr, uint32_t colour, bool crested, enum face face);
void snake_paint_hero(cairo_t *cr, const struct sprite *sprite);
void snake_paint_tip_icon(cairo_t *cr, const struct sprite *sprite);
