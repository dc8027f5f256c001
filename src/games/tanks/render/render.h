// The picture and sound of tanks. The field is drawn in its own units, ten to a cell.
#pragma once

#include "engine/game.h"
#include "games/tanks/rules/rules.h"

enum {
    TANKS_COLOUR = 0xffa93d,
    COLOUR_WOOD = 0xe0964a,
    COLOUR_IRON = 0xa9b4d6,
    COLOUR_FIRE = 0xff7a2e,
    TILE = CELL / UNIT,
    FIELD_SIDE = GRID * TILE,
    RIM = 11, // the barrier's thickness, outside the field
    TRACK_LIMIT = 140,
    TRACK_TICKS = 300,
    SCORCH_LIMIT = 10,
    BIT_LIMIT = 160,
    BIT_STEPS = 10,
    TANK_ANGLES = 16,
    TREAD_PHASES = 3,
    CALL_TICKS = 80,
};

// After the power-ups, whose icons have their own numbers.
enum tip_icon {
    TIP_WALLS = POWER_KINDS,
    TIP_HIT,
    TIP_FLAG,
};

enum bit_kind {
    BIT_FIRE,
    BIT_SMOKE,
    BIT_DUST,
    BIT_SPLINTER,
    BIT_SCRAP,
};

// A particle of a kind that only this game has.
struct bit {
    enum bit_kind kind;
    int radius, life;
    int age; // negative while it waits to appear
    struct vec at, speed;
};

// Something left on the ground. A side of 0 is no mark.
struct mark {
    struct vec at;
    int side, born;
    bool upright;
};

struct tank_figure {
    double hull_angle, gun_angle; // from facing right
    struct vec was_at;
    double rolled, since_track;
    int recoil_left;
    int power_glow[POWER_KINDS]; // ticks left, on the HUD
};

struct tanks_view {
    struct tank_figure figures[MAX_PLAYERS];
    struct mark tracks[TRACK_LIMIT], scorches[SCORCH_LIMIT];
    struct bit bits[BIT_LIMIT];
    int next_track, next_scorch, next_bit;
    int age; // on this map
    int powerup_age;
    double focus_y;   // where the action is, for a picture too low to show the whole field
    const char *call; // a headline, or NULL
    uint32_t call_colour;
    int call_age;
};

extern const struct game tanks_game;
extern const struct game_lobby tanks_lobby;

// react.c
void tanks_update(const struct scene *scene, const struct events *events);

// draw.c
void tanks_draw(const struct scene *scene, const struct canvas *canvas);
struct rect tanks_field(double canvas_width);

// draw_field.c, on a canvas in the field's units.
void tanks_draw_field(const struct scene *scene, const struct canvas *field);

// draw_panel.c: a player's lives, flags and power-ups.
void tanks_draw_panel(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                      int player);

// art_ground.c. The sprites that show a map take it from tanks_map_sprite.
struct sprite tanks_map_sprite(sprite_painter *paint, struct rect box, const struct tanks_map *map);
// The barrier, the ground, the bases and the iron, over a box RIM larger than the field.
void tanks_paint_board(cairo_t *cr, const struct sprite *sprite);
// All of a map, small, filling its box.
void tanks_paint_thumbnail(cairo_t *cr, const struct sprite *sprite);
// One cell from the origin. `joined` has the HELD_ bit of each side where the wall goes on, and
// `grain` is from 0 to 5.
void tanks_paint_wood(cairo_t *cr, unsigned joined, int grain);
void tanks_paint_iron(cairo_t *cr, unsigned joined);
unsigned tanks_joined(const struct grid *grid, int x, int y);

// art_tank.c: from above and facing right, for a tank of side 100 around the origin.
void tanks_paint_hull(cairo_t *cr, uint32_t colour, int player, int tread_phase);
void tanks_paint_turret(cairo_t *cr, uint32_t colour, int player);
void tanks_paint_whole_tank(cairo_t *cr, uint32_t colour, int player);

// art_things.c. Each is about 100 across, around the origin.
uint32_t tanks_power_colour(enum power power);
void tanks_paint_power_symbol(cairo_t *cr, enum power power);
void tanks_paint_power(cairo_t *cr, enum power power);
void tanks_paint_flag(cairo_t *cr, uint32_t colour, int player, int flutter);
// The variant is the kind times BIT_STEPS, plus the step of its life.
void tanks_paint_bit(cairo_t *cr, const struct sprite *sprite);
void tanks_paint_tip_icon(cairo_t *cr, const struct sprite *sprite);

// art_desert.c
void tanks_paint_desert(cairo_t *cr, const struct sprite *sprite);

// art_hero.c
void tanks_paint_hero(cairo_t *cr, const struct sprite *sprite);
enum mood {
    MOOD_KEEN,
    MOOD_GLAD,
    MOOD_DAZED,
    MOOD_COUNT,
};
// A tank's commander, head and shoulders, about 100 across around the origin.
void tanks_paint_commander(cairo_t *cr, int player, enum mood mood);
