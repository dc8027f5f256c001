#include "games/rabbit/render/scenery.h"

#include "games/rabbit/render/art/character.h"
#include "games/rabbit/render/art/decorations.h"
#include "games/rabbit/render/art/gate.h"
#include "games/rabbit/render/art/paper.h"
#include "games/rabbit/render/art/valley.h"
#include "games/rabbit/render/view.h"
#include "gfx/ui/ease.h"

enum {
    FADE_TICKS = 40, // One hour fades into the next over this time.
    PETALS = 10,
    MIN_SIDE_WIDTH = 100, // Less room than this beside the gate is left undecorated.
};

struct PACKED scenery_params {
    int boards, hour;
};

// The valley, the lanes and the pillars are one sprite, so a frame starts with one plain copy.
PAINTER(rabbit_scenery_sprite, struct scenery_params) {
    struct rabbit_layout layout = rabbit_layout(sprite->box.width, params->boards);
    // Where the lanes fill the screen, the sky must show through them.
    bool narrow = layout.boards == 1 && layout.fields[0].x < MIN_SIDE_WIDTH;
    bool pillars_cut = layout.fields[0].x < PILLAR_WIDTH;
    rabbit_paint_valley(cr, sprite->box.width, params->hour);
    for (int board = 0; board < layout.boards; board++) {
        struct rect field = layout.fields[board];
        enum couplet couplet = board + 1 < layout.boards ? COUPLET_MIDDLE : COUPLET_RIGHT;
        paint_push(cr, field.x, field.y, field.width / RABBIT_WIDTH, 0);
        rabbit_paint_lanes(cr, narrow);
        if (board == 0) {
            rabbit_paint_pillar(cr, -PILLAR_WIDTH / 2.0, pillars_cut ? NO_COUPLET : COUPLET_LEFT);
        }
        rabbit_paint_pillar(cr, RABBIT_WIDTH + PILLAR_WIDTH / 2.0,
                            pillars_cut ? NO_COUPLET : couplet);
        cairo_restore(cr);
    }
}

static struct sprite backdrop_of_stage(const struct scene *scene, const struct canvas *canvas,
                                       int boards, int stage) {
    struct scenery_params params = {boards, rabbit_hour(scene->content, stage)};
    struct sprite sprite = rabbit_scenery_sprite(canvas_whole(canvas->width), params);
    sprite.opaque = true;
    return sprite;
}

// Draws this stage's backdrop, fading it in over the last one's, and prefetches the next.
static void draw_backdrop(const struct scene *scene, const struct canvas *canvas, int boards) {
    const struct rabbit_view *view = scene->view;
    int stage = ((const struct rabbit_state *)scene->state)->stage;
    bool fading = view->stage_age < FADE_TICKS &&
                  rabbit_hour(scene->content, stage - 1) != rabbit_hour(scene->content, stage);
    sprite_draw_opaque(canvas,
                       backdrop_of_stage(scene, canvas, boards, fading ? stage - 1 : stage));
    struct canvas prefetch = canvas_prefetch(canvas);
    sprite_draw_opaque(&prefetch, backdrop_of_stage(scene, canvas, boards, stage + 1));
    if (fading) {
        struct sprite backdrop = backdrop_of_stage(scene, canvas, boards, stage);
        sprite_draw_transformed(canvas, &backdrop, (struct vec){0},
                                transform_of(1, (double)view->stage_age / FADE_TICKS));
    }
}

// Draws the fireworks within `span` of the canvas's edges.
static void draw_fireworks(const struct rabbit_view *view, const struct canvas *canvas,
                           double span) {
    POOL_FOR_EACH (firework, view->fireworks) {
        struct sprite sprite =
            rabbit_firework(firework->colour, firework->age * FIREWORK_STEPS / firework->life);
        double x = firework->at.x * span;
        sprite_draw(canvas, &sprite,
                    (struct vec){firework->on_right ? canvas->width - x : x, firework->at.y});
    }
}

// Draws petals that fall beside the gate, where there is `room` on each side.
static void draw_petals(const struct scene *scene, const struct canvas *canvas, double room) {
    for (int i = 0; i < PETALS; i++) {
        double fallen = fmod(scene->age * (0.6 + 0.05 * i) + 173 * i, CANVAS_HEIGHT + 40) - 20;
        double x =
            (room - 30) * (i * 7 % PETALS + 0.5) / PETALS + 20 * ease_wave(fallen + 40 * i, 190);
        struct sprite petal = rabbit_petal((int)(fallen + 20) / 9 % PETAL_ANGLES);
        sprite_draw(canvas, &petal, (struct vec){i % 2 ? x : canvas->width - x, fallen});
    }
}

// A spectator jumps for joy when its player does well, and hides its eyes at a hit.
static void draw_spectator(const struct scene *scene, const struct canvas *canvas, double x,
                           int index) {
    const struct rabbit_state *state = scene->state;
    const struct rabbit_view *view = scene->view;
    int player = index % 2 % state->players;
    const struct rabbit_animation *animation = &view->animations[player];
    enum mood mood = (view->age + 53 * index) % 200 < 190 ? MOOD_CALM : MOOD_BLINK;
    double jump = 0;
    if (animation->struck_age < 70 || state->rabbits[player].lives == 0) {
        mood = MOOD_DUCKED;
    } else if (animation->glad_age < 24) {
        mood = MOOD_GLAD;
        jump = (14 + 3 * (index % 3)) * ease_wave(animation->glad_age, 48);
    }
    struct sprite sprite = rabbit_character(SPECTATOR, mood);
    struct rect air = {x - 50, 560, 100, 104};
    canvas_push(canvas, air, air.height);
    sprite_draw_resized(canvas, sprite, (struct vec){50, 108 - jump * 0.8},
                        index / 2 % 2 ? 0.42 : 0.52);
    canvas_pop(canvas);
}

static void draw_spectators(const struct scene *scene, const struct canvas *canvas, double room) {
    struct sprite bush = rabbit_bush();
    for (int i = 0; i < 6; i++) {
        int rank = i / 2;
        double x = room - 56 - 78 * rank;
        if (x > 60) {
            x = i % 2 ? canvas->width - x : x;
            draw_spectator(scene, canvas, x, i);
            sprite_draw(canvas, &bush, (struct vec){x - 2, 678});
        }
    }
}

// Draws the lanterns that fit within `room` of the canvas's edges, where the scores leave space.
static void draw_lanterns(const struct scene *scene, const struct canvas *canvas, double room) {
    for (int i = 0; i < 4; i++) {
        int rank = i / 2;
        double x = room - 44 - 70 * rank;
        if (x > 20) {
            struct vec at = {i % 2 ? canvas->width - x : x, 18 + 46 * rank};
            int lean = (int)lround(4 * ease_wave(scene->age + 37 * i, 150));
            struct sprite cord = rabbit_cord(at.y);
            struct sprite lantern = rabbit_lantern(lean);
            sprite_draw(canvas, &cord, (struct vec){at.x, 0});
            sprite_draw(canvas, &lantern, at);
        }
    }
}

void rabbit_draw_scenery(const struct scene *scene, const struct canvas *canvas,
                         const struct rabbit_layout *layout) {
    const struct rabbit_view *view = scene->view;
    double room = layout->fields[0].x - PILLAR_WIDTH;
    draw_backdrop(scene, canvas, layout->boards);
    if (room > MIN_SIDE_WIDTH) {
        draw_fireworks(view, canvas, room - 60);
        draw_petals(scene, canvas, room);
        draw_spectators(scene, canvas, room);
        draw_lanterns(scene, canvas, scene->preview ? room - 40 : layout->huds[0].score.x);
    } else if (view->stage_age < STAGE_BANNER_TICKS) {
        // Fireworks in the lanes would be confused with hammers, so they show only between stages.
        draw_fireworks(view, canvas, canvas->width / 2 - 60);
    }
}
