#include "games/rabbit/render/deluxe/story.h"

#include <glib.h>

#include "base/language.h"
#include "engine/show/ending.h"
#include "games/rabbit/render/art/burrow.h"
#include "games/rabbit/render/art/character.h"
#include "games/rabbit/render/art/decorations.h"
#include "games/rabbit/render/art/paper.h"
#include "games/rabbit/render/art/props.h"
#include "games/rabbit/render/deluxe/art/hazards.h"
#include "games/rabbit/render/deluxe/art/places.h"
#include "games/rabbit/render/deluxe/art/tiger.h"
#include "games/rabbit/render/deluxe/art/tokens.h"
#include "games/rabbit/render/deluxe/palette.h"
#include "games/rabbit/rules/deluxe/state.h"
#include "gfx/ui/ease.h"

enum {
    GROUND_Y = 470, // The actors stand on this line, above the captions.
    FIREWORK_TICKS = 54,
};

struct PACKED set_params {
    enum place place;
};

// The place is raised, so that its ground is under the actors' feet.
PAINTER(rabbit_story_set_sprite, struct set_params) {
    const struct place_colours *colours = &rabbit_place_colours[params->place];
    double width = sprite->box.width;
    paint_push(cr, 0, -90, 1, 0);
    rabbit_paint_place(cr, width, params->place);
    cairo_restore(cr);
    paper_waves(cr, (struct rect){0, GROUND_Y - 14, width, 290}, 44, colours->ground,
                colour_mix(colours->ground, colours->horizon, 0.5));
}

static void draw_set(const struct canvas *canvas, enum place place) {
    sprite_draw_opaque(
        canvas, rabbit_story_set_sprite(canvas_whole(canvas->width), (struct set_params){place}));
}

// Until canvas_pop, the origin is the middle of the ground, and 440 units fit across.
static void push_stage(const struct canvas *canvas) {
    canvas_push_offset(canvas, (struct vec){canvas->width / 2, GROUND_Y},
                       fmin(canvas->width / 440, 1.45));
}

static void draw(const struct canvas *canvas, struct sprite sprite, double x, double y) {
    sprite_draw(canvas, &sprite, (struct vec){x, y});
}

static void draw_sitting_tiger(const struct canvas *canvas, enum tiger_pose pose,
                               enum costume costume, double x, double y) {
    draw(canvas, rabbit_tiger_tail(), x + 56, y - 10);
    draw(canvas, rabbit_tiger_body(), x, y - 104);
    draw(canvas, rabbit_tiger(pose, costume), x, y - 104);
}

static void draw_in_burrow(const struct canvas *canvas, int player, enum mood mood, double x,
                           double jump) {
    draw(canvas, rabbit_burrow_back(), x, 0);
    draw(canvas, rabbit_character(player, mood), x, 4 - jump);
    draw(canvas, rabbit_burrow_front(), x, 0);
}

void rabbit_draw_story(const struct canvas *canvas, int age) {
    static const char *const captions[] = {
        N_("Tonight the Year of the Rabbit begins."),
        N_("But the tiger will not give up his year!"),
        N_("A clever rabbit has three burrows, and a carrot."),
        NULL,
    };
    int third = STORY_TICKS / 3;
    int act = caption_index(captions, age, STORY_TICKS);
    int since = age - act * third;
    double jump = 10 * fabs(ease_wave(age, 60));
    draw_set(canvas, PLACE_VILLAGE);
    push_stage(canvas);
    if (act > 0) {
        bool hit = act == 2 && since > 96;
        double fall = act == 1 ? 460 * (1 - pow(fmin(since / 20.0, 1), 2)) : 0;
        enum tiger_pose pose = hit ? POSE_HURT : act == 2 ? POSE_RAGE_THROWING : POSE_GLOATING;
        draw_sitting_tiger(canvas, pose, COSTUME_NONE, hit ? 4 * ease_wave(age, 6) : 0,
                           -50 - fall - (act == 1 ? jump : 0));
    }
    int rabbit_lane = act == 2 && since > 40 ? 1 : -1;
    for (int lane = -1; lane <= 1; lane++) {
        if (lane == rabbit_lane) {
            enum mood mood = act == 0 || lane > 0 ? MOOD_GLAD : MOOD_WARY;
            draw_in_burrow(canvas, 0, mood, 142 * lane, mood == MOOD_GLAD ? jump : 0);
        } else if (act == 0) {
            draw_in_burrow(canvas, lane ? 1 : SPECTATOR, MOOD_GLAD, 142 * lane, 10 - jump);
        } else {
            draw(canvas, rabbit_burrow_back(), 142 * lane, 0);
            draw(canvas, rabbit_burrow_front(), 142 * lane, 0);
        }
    }
    if (act == 2) {
        double thrown = clamp(since / 46.0, 0, 1);
        if (since >= 46 && since < 60) {
            draw(canvas, rabbit_impact(), -142, -50);
        }
        draw(canvas, rabbit_hazard((struct hazard_look){.kind = DROP_HAMMER}),
             lerp(-84, -142, ease_out(thrown)), lerp(-250, -56, thrown * thrown));
        if (since > 76 && since <= 96) {
            double flown = (since - 76) / 20.0;
            draw(canvas, rabbit_treat(DROP_CARROT), lerp(142, 20, flown), lerp(-80, -200, flown));
        } else if (since > 96 && since < 110) {
            draw(canvas, rabbit_impact(), 40, -190);
        }
    }
    canvas_pop(canvas);
    caption_draw(canvas, captions, age, STORY_TICKS);
}

static void draw_fireworks(const struct canvas *canvas, int age) {
    static const uint32_t colours[] = {PAPER_GOLD, VALLEY_PINK_FIREWORK, COLOUR_PLAYER1};
    for (int i = 0; i < 6; i++) {
        int ticks = age + i * FIREWORK_TICKS / 6;
        int number = ticks / FIREWORK_TICKS * 6 + i;
        draw(canvas,
             rabbit_firework(colours[i % COUNT_OF(colours)],
                             ticks % FIREWORK_TICKS * FIREWORK_STEPS / FIREWORK_TICKS),
             canvas->width * (0.08 + 0.84 * (number * 37 % 100) / 100), 60 + number * 53 % 190);
    }
}

void rabbit_prefetch_ending(const struct canvas *canvas) {
    struct canvas prefetch = canvas_prefetch(canvas);
    draw_set(&prefetch, PLACE_PALACE);
}

void rabbit_draw_ending(const struct scene *scene, const struct canvas *canvas) {
    static const char *const captions[] = {
        N_("The midnight bell rang, and the tiger had no hammers left."),
        N_("He had only been afraid of being forgotten."),
        N_("So the rabbit gave him the last carrot, and a place at the feast."),
        N_("His turn will come round again. Happy New Year!"),
        NULL,
    };
    const struct rabbit_deluxe_state *state = scene->state;
    int age = scene->closing;
    int act = caption_index(captions, age, ENDING_STORY_TICKS);
    int since = age - act * ENDING_STORY_TICKS / 4;
    bool friends = act == 3 || (act == 2 && since > 110);
    double jump = friends ? 12 * fabs(ease_wave(age, 60)) : 0;
    draw_set(canvas, PLACE_PALACE);
    if (act == 3) {
        draw_fireworks(canvas, since);
    }
    push_stage(canvas);
    draw_sitting_tiger(canvas, friends ? POSE_FRIENDLY : POSE_TIRED,
                       act == 0 ? COSTUME_EMPEROR : COSTUME_NONE, 84,
                       10 - jump + (friends ? 0 : 2 * ease_wave(age, 50)));
    for (int player = state->players - 1; player >= 0; player--) {
        enum mood mood = friends ? MOOD_GLAD : age % 170 < 162 ? MOOD_CALM : MOOD_BLINK;
        draw_in_burrow(canvas, player, mood, state->players == 1 ? -110 : -62 - 96 * player,
                       friends ? 12 - jump : 0);
    }
    if (act >= 2) {
        double given = act == 2 ? ease_in_out((since - 40) / 70.0) : 1;
        draw(canvas, rabbit_treat(DROP_CARROT), lerp(-60, 84, given),
             lerp(-50, -72, given) - 50 * sin(given * TAU / 2) - jump);
    }
    canvas_pop(canvas);
    ending_draw(scene, canvas, captions);
}
