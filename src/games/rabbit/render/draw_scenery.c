// Everything behind and beside the play: the valley, the gate, lanterns, petals and onlookers.
#include "games/rabbit/render/render.h"
#include "gfx/ui/ease.h"

enum {
    FADE_TICKS = 40,
    FIREWORK_STEPS = 12,
    PETALS = 10,
    SIDE_LEAST = 100, // the room beside the gate that is worth decorating
};

// The variant holds the hour and the number of boards.
static void paint_scenery(cairo_t *cr, const struct sprite *sprite) {
    struct rabbit_layout layout = rabbit_lay_out(sprite->box.width, sprite->variant / HOURS);
    // Where the lanes fill the screen, the hour must show through them.
    bool narrow = layout.boards == 1 && layout.fields[0].x < SIDE_LEAST;
    bool pillars_cut = layout.fields[0].x < PILLAR_WIDTH;
    rabbit_paint_land(cr, sprite->box.width, sprite->variant % HOURS);
    for (int board = 0; board < layout.boards; board++) {
        struct rect field = layout.fields[board];
        int couplet = board + 1 < layout.boards ? 2 : 0;
        paper_place(cr, field.x, field.y, field.width / RABBIT_WIDTH, 0);
        rabbit_paint_lanes(cr, narrow);
        if (board == 0) {
            rabbit_paint_pillar(cr, -PILLAR_WIDTH / 2.0, pillars_cut ? NO_COUPLET : 1);
        }
        rabbit_paint_pillar(cr, RABBIT_WIDTH + PILLAR_WIDTH / 2.0,
                            pillars_cut ? NO_COUPLET : couplet);
        cairo_restore(cr);
    }
}

static void draw_hours(const struct scene *scene, const struct canvas *canvas, int boards) {
    const struct rabbit_state *state = scene->state;
    const struct rabbit_view *view = scene->view;
    int hour = rabbit_hour(scene->content, state->stage);
    int before =
        view->stage_age < FADE_TICKS ? rabbit_hour(scene->content, state->stage - 1) : hour;
    sprite_draw_backdrop(canvas, paint_scenery, boards * HOURS + before);
    struct canvas ahead = canvas_prefetch(canvas);
    sprite_draw_backdrop(&ahead, paint_scenery,
                         boards * HOURS + rabbit_hour(scene->content, state->stage + 1));
    if (before != hour) {
        struct sprite next = {paint_scenery, canvas_whole(canvas->width),
                              .variant = boards * HOURS + hour, .opaque = true};
        sprite_draw_transformed(canvas, &next, (struct vec){0},
                                transform_of(1, (double)view->stage_age / FADE_TICKS));
    }
}

static void paint_firework(cairo_t *cr, const struct sprite *sprite) {
    double spent = (sprite->variant + 1.0) / (FIREWORK_STEPS + 1);
    double reach = 56 * ease_out(spent);
    double size = fmin(0.3 + 3 * spent, 1 - spent * spent);
    for (int ray = 0; ray < 28; ray++) {
        double angle = TAU * ray / 28;
        double out = reach * (ray % 2 ? 0.58 : 1);
        path_ellipse(cr, out * cos(angle), out * sin(angle) + 8 * spent * spent,
                     (ray % 2 ? 7 : 11) * size, 3 * size, angle);
    }
    paper_lay(cr, sprite->colour);
}

static void paint_lantern(cairo_t *cr, const struct sprite *sprite) {
    paint_glow(cr, 0, 30, 52, sprite->colour, 0.55);
    cairo_rotate(cr, sprite->variant * 0.025);
    cairo_scale(cr, 0.56, 0.56);
    rabbit_paint_lantern(cr, true);
}

static void paint_cord(cairo_t *cr, const struct sprite *sprite) {
    cairo_rectangle(cr, -1, 0, 2, sprite->box.height);
    paint_fill(cr, PAPER_GOLD, 1);
}

static void paint_petal(cairo_t *cr, const struct sprite *sprite) {
    path_ellipse(cr, 0, 0, 6, 3.2, sprite->variant * TAU / 16);
    paper_lay(cr, 0xffd0d6);
}

// They jump for joy at a feat, and hide their eyes at a hit.
static void draw_onlooker(const struct scene *scene, const struct canvas *canvas, double x,
                          int index) {
    const struct rabbit_state *state = scene->state;
    const struct rabbit_view *view = scene->view;
    int player = index % 2 % state->players;
    const struct rabbit_figure *figure = &view->figures[player];
    enum mood mood = (view->age + 53 * index) % 200 < 190 ? MOOD_CALM : MOOD_BLINK;
    double jump = 0;
    if (figure->struck_age < 70 || state->rabbits[player].lives == 0) {
        mood = MOOD_DUCKED;
    } else if (figure->glad_age < 24) {
        mood = MOOD_GLAD;
        jump = (14 + 3 * (index % 3)) * ease_wave(figure->glad_age, 48);
    }
    struct sprite sprite = rabbit_sprite(ONLOOKER, mood);
    struct rect air = {x - 50, 560, 100, 104};
    canvas_push(canvas, air, air.height);
    canvas_push_offset(canvas, (struct vec){50, 108 - jump * 0.8}, index / 2 % 2 ? 0.42 : 0.52);
    sprite_draw(canvas, &sprite, (struct vec){0});
    canvas_pop(canvas);
    canvas_pop(canvas);
}

static void paint_bush(cairo_t *cr, const struct sprite *sprite) {
    (void)sprite;
    cairo_scale(cr, 0.46, 0.46);
    paper_cloud(cr, PAPER_GOLD, PAPER_RED);
}

// `room` is the width on each side of the gate.
static void draw_sides(const struct scene *scene, const struct canvas *canvas, double room) {
    for (int i = 0; i < PETALS; i++) {
        double fallen = fmod(scene->age * (0.6 + 0.05 * i) + 173 * i, CANVAS_HEIGHT + 40) - 20;
        double x =
            (room - 30) * (i * 7 % PETALS + 0.5) / PETALS + 20 * ease_wave(fallen + 40 * i, 190);
        sprite_draw(
            canvas,
            &(struct sprite){paint_petal, {-8, -8, 19, 19}, .variant = (int)(fallen + 20) / 9 % 8},
            (struct vec){i % 2 ? x : canvas->width - x, fallen});
    }
    for (int i = 0; i < 6; i++) {
        int rank = i / 2;
        double x = room - 56 - 78 * rank;
        if (x > 60) {
            x = i % 2 ? canvas->width - x : x;
            draw_onlooker(scene, canvas, x, i);
            sprite_draw(canvas, &(struct sprite){.paint = paint_bush, .box = {-36, -22, 86, 42}},
                        (struct vec){x - 2, 678});
        }
    }
}

// They hang where the scores leave the sky free.
static void draw_lanterns(const struct scene *scene, const struct canvas *canvas, double room) {
    for (int i = 0; i < 4; i++) {
        int rank = i / 2;
        double x = room - 44 - 70 * rank;
        if (x > 20) {
            struct vec at = {i % 2 ? canvas->width - x : x, 18 + 46 * rank};
            int lean = (int)lround(4 * ease_wave(scene->age + 37 * i, 150));
            sprite_draw(canvas, &(struct sprite){.paint = paint_cord, .box = {-1, 0, 2, at.y}},
                        (struct vec){at.x, 0});
            sprite_draw(
                canvas,
                &(struct sprite){paint_lantern, {-52, -22, 104, 104}, PAPER_GOLD, .variant = lean},
                at);
        }
    }
}

void rabbit_draw_scenery(const struct scene *scene, const struct canvas *canvas,
                         const struct rabbit_layout *layout) {
    const struct rabbit_view *view = scene->view;
    double room = layout->fields[0].x - PILLAR_WIDTH;
    draw_hours(scene, canvas, layout->boards);
    // Over the lanes they would hide hammers, so with no room beside they wait for a lull.
    for (int i = 0; (room > SIDE_LEAST || view->stage_age < STAGE_CALL_TICKS) && i < FIREWORKS;
         i++) {
        const struct firework *firework = &view->fireworks[i];
        if (firework->age >= 0 && firework->age < FIREWORK_TICKS) {
            struct sprite sprite = {paint_firework,
                                    {-66, -66, 134, 140},
                                    firework->colour,
                                    .variant = firework->age * FIREWORK_STEPS / FIREWORK_TICKS,
                                    .set_size = FIREWORK_STEPS};
            double x = firework->at.x * (room > SIDE_LEAST ? room - 60 : canvas->width / 2 - 60);
            sprite_draw(canvas, &sprite,
                        (struct vec){i % 2 ? canvas->width - x : x, firework->at.y});
        }
    }
    if (room > SIDE_LEAST) {
        draw_sides(scene, canvas, room);
        draw_lanterns(scene, canvas, scene->preview ? room - 40 : layout->corners[0].score.x);
    }
}
