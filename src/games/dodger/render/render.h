// Dodger's picture and sound.
#pragma once

#include "engine/game.h"
#include "games/dodger/rules/rules.h"

enum {
    TRAIL_LENGTH = 60,
    SHOCK_LIMIT = 6,
    SHOCK_TICKS = 30,
    STAR_LAYERS = 3,
    FADING_TICKS = 100, // a power shows that it is running out for this long
    DIAL_STEPS = 30,
};

enum {
    CLASSIC_PLAYER = 0x8ff1ff,
    CLASSIC_TRAIL = 0x648d93,
    CLASSIC_RED = 0xff0000,
    SHIELD_RIM = 0x00ffcc,
    SHIELD_FILL = 0x167a66,
};

enum tip_icon {
    TIP_DOTS,
    TIP_MOVE,
    TIP_GREEN_DOT,
    TIP_GRAZE,
    TIP_NOVA,
    TIP_PICKUPS,
};

enum mood {
    MOOD_CALM,
    MOOD_BLINK,
    MOOD_ALARMED,
    MOOD_FIERCE,
    MOOD_COUNT,
};

// A ring that spreads and fades.
struct shock {
    struct vec at;
    double reach;
    uint32_t colour;
    int ticks_left;
};

struct dodger_figure {
    struct vec trail[TRAIL_LENGTH]; // the newest first
    int trail_count;
    double radius; // easing towards the real one
    int alarm;     // ticks left of the look that a near miss gives
};

struct dodger_view {
    struct dodger_figure figures[MAX_PLAYERS];
    struct shock shocks[SHOCK_LIMIT];
    int next_shock;
    struct vec blown;   // how far the wind has carried the nearest stars
    struct vec watched; // from the middle, trailing the first player
    int age;            // of this turn
    int burst_run, burst_rest;
};

extern const struct game dodger_game;

// react.c
void dodger_update(const struct scene *scene, const struct events *events);
const char *dodger_tune(const struct dodger_state *state);

// draw.c
void dodger_draw(const struct scene *scene, const struct canvas *canvas);
struct rect dodger_field(double canvas_width);

// draw_storm.c and draw_player.c, on a canvas in the field's units.
void dodger_draw_stars(const struct scene *scene, const struct canvas *field);
void dodger_draw_storm(const struct scene *scene, const struct canvas *field);
void dodger_draw_trail(const struct scene *scene, const struct canvas *field, int player);
void dodger_draw_player(const struct scene *scene, const struct canvas *field, int player);
uint32_t dodger_player_colour(const struct scene *scene, int player);
// The shield's radius as drawn with this many ticks left, or 0 while it blinks off.
int dodger_shield_radius(int ticks_left);

// art_sky.c
void dodger_paint_sky(cairo_t *cr, const struct sprite *sprite);
// Dims the sky inside `field`, and frames it.
void dodger_paint_window(cairo_t *cr, struct rect field, uint32_t edge);

// art_sparks.c. Each is painted around the origin.
uint32_t dodger_dot_colour(const struct dodger_rules *rules, enum dot_kind kind);
uint32_t dodger_power_colour(enum power power);
// A dot that flies to the right, with its tail behind it.
void dodger_paint_dot(cairo_t *cr, enum dot_kind kind, uint32_t colour, double radius, double tail);
// Player 1 is round and player 2 a star, so that they differ by more than colour.
void dodger_paint_spark(cairo_t *cr, int player, double radius, enum mood mood, struct vec gaze);
void dodger_paint_shield(cairo_t *cr, double radius);
void dodger_paint_pickup(cairo_t *cr, enum power power, double radius);
void dodger_paint_nova(cairo_t *cr, double radius, uint32_t colour);

// art_poster.c
void dodger_paint_hero(cairo_t *cr, const struct sprite *sprite);
void dodger_paint_tip_icon(cairo_t *cr, const struct sprite *sprite);
