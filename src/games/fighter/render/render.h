// The fighter's picture and sound.
#pragma once

#include "engine/game.h"
#include "games/fighter/content/library.h"
#include "games/fighter/rules/rules.h"

enum {
    SPARK_LIMIT = 8,
    SPARK_TICKS = 12,
    HISTORY_LIMIT = 9,
    COMBO_SHOWN_TICKS = 70,
    GREEN_TICKS = 18, // for the bar's layers to catch up
    TRAIL_TICKS = 36,
    HORIZON = 560, // where a stage's floor starts
};

enum tip_icon {
    TIP_BLOCK,
    TIP_SWEEP,
    TIP_SPECIAL,
    TIP_THROW,
    TIP_UPPERCUT,
    TIP_COMBO,
    TIP_PUNCH,
    TIP_JUMP,
    TIP_CLOCK,
};

enum spark_kind {
    SPARK_LIGHT,
    SPARK_HEAVY,
    SPARK_BLOCK,
    SPARK_DUST,
};

struct spark {
    enum spark_kind kind;
    struct vec at;
    int way, ticks_left;
};

// Each layer of a health bar slides from where it was at the last change.
struct bar {
    int health, since;
    double green_from, trail_from;
};

struct input_row {
    int held, ticks;
};

struct fighter_view {
    struct bar bars[MAX_PLAYERS];
    struct spark sparks[SPARK_LIMIT];
    int next_spark;
    int combos[MAX_PLAYERS], combo_damages[MAX_PLAYERS], combo_ticks[MAX_PLAYERS]; // dealt
    int landed_ticks[MAX_PLAYERS], struck_ticks[MAX_PLAYERS];
    struct input_row history[HISTORY_LIMIT]; // the first player's, the latest first
    int clock;                               // stands still in hit-stop
    int excitement;                          // of the crowd, in ticks
    int phase_age;                           // as last seen
    bool begun;
    bool retired; // the cabinet has stopped the rules, and put its own page on top
};

// A match's content, as `load` makes it.
struct production {
    struct fighter_content content; // first, so that the rules can take this for it
    enum fighter_rule_set rules;
};

// Somebody to draw.
struct actor {
    const struct character *character;
    enum fighter_rule_set rules;
    int palette, facing;
    bool moving; // so its next picture is due soon
    bool lit;    // by the blow that has just landed
};

extern const struct game fighter_game;
extern const struct game_lobby fighter_lobby;

// react.c
void fighter_update(const struct scene *scene, const struct events *events);
double fighter_bar_green(const struct bar *bar);
double fighter_bar_trail(const struct bar *bar);

// draw.c
void fighter_draw(const struct scene *scene, const struct canvas *canvas);
struct rect fighter_field(double canvas_width);
struct actor fighter_actor(const struct scene *scene, int player);

// draw_hud.c
void fighter_draw_hud(const struct scene *scene, const struct canvas *canvas);

// draw_moves.c
void fighter_draw_move_list(const struct scene *scene, const struct canvas *canvas,
                            struct rect box);
void fighter_draw_history(const struct scene *scene, const struct canvas *canvas);

// draw_pages.c. Each covers the canvas.
void fighter_draw_versus(const struct canvas *canvas, const struct actor actors[MAX_PLAYERS],
                         int age);
void fighter_draw_page(const struct scene *scene, const struct canvas *canvas);

// draw_actor.c. The first two say which picture of an animation, or of a GIF, a body shows.
int fighter_picture_index(const struct animation *animation, const struct move *move, int action,
                          int age);
int fighter_reel_index(const struct actor *actor, int action, int age);

void fighter_draw_actor(const struct canvas *canvas, const struct actor *actor, int action, int age,
                        struct vec feet);
// Has their pictures painted ahead for a bout on this canvas, a few at each age, round and round.
void fighter_prefetch_actors(const struct canvas *canvas, const struct actor actors[MAX_PLAYERS],
                             int age);
// Head and shoulders on a ground of the fighter's colour, filling `box`.
void fighter_draw_portrait(const struct canvas *canvas, const struct actor *actor, enum face face,
                           struct rect box);

// art_stage.c, in the field's units. `seen` is the part of the plane that the screen shows.
void fighter_paint_stage(cairo_t *cr, int stage, struct rect seen);

// draw_stage.c
void fighter_draw_stage(const struct scene *scene, const struct canvas *field, struct rect seen);

// art_front.c
void fighter_paint_backdrop(cairo_t *cr, const struct sprite *sprite);
void fighter_paint_hero(cairo_t *cr, const struct sprite *sprite);
void fighter_paint_tip_icon(cairo_t *cr, const struct sprite *sprite);
// The variant is the kind times SPARK_TICKS, plus an even age, plus one if it faces left.
void fighter_paint_spark(cairo_t *cr, const struct sprite *sprite);
// A sunburst over the whole of `box`.
void fighter_paint_rays(cairo_t *cr, struct rect box, struct vec hub, uint32_t colour);
