#include "games/fighter/render/deluxe/pages/cutscene.h"

#include "engine/show/ending.h"
#include "games/fighter/render/actor/clip.h"
#include "games/fighter/render/deluxe/pages/props.h"
#include "games/fighter/render/deluxe/stage/palette.h"
#include "games/fighter/render/deluxe/stage/stages.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    FADE_TICKS = 10,
    FLOOR_ON_CANVAS = CAPTION_TOP - 14,
};

// This is how far a scene has come.
struct moment {
    int age;
    double share;
};

static const struct character *find_actor(const struct cutscene *cutscene, const char *id) {
    for (int i = 0; i < cutscene->cast_count; i++) {
        if (strcmp(cutscene->cast[i]->id, id) == 0) {
            return cutscene->cast[i];
        }
    }
    return strcmp(id, "self") == 0 ? cutscene->self : NULL;
}

static void draw_actor(const struct canvas *field, const struct character *character,
                       const struct story_scene *scene, const struct cast_member *member, int age) {
    struct actor actor = {character, (int)member->palette, member->facing < 0 ? -1 : 1,
                          .moving = true};
    if (scene->light == STORY_BLACKOUT) {
        actor.tint = (struct tint){BLACKOUT, 0.2, 0};
    }
    fighter_draw_story_prop(field, "shadow", (struct vec){0}, 1);
    fighter_draw_animation(field, &actor, member->animation, age, (struct vec){0});
}

static void draw_member(const struct canvas *field, const struct cutscene *cutscene,
                        const struct story_scene *scene, const struct cast_member *member,
                        struct moment moment) {
    for (int copy = 0; copy < (int)member->copies; copy++) {
        // Steps of the golden ratio scatter the copies evenly.
        struct vec place = {(copy + 0.5) / member->copies - 0.5, fmod(0.5 + copy * 0.618, 1) - 0.5};
        double wave = ease_wave(moment.age + copy * 23, 70);
        struct vec at = vec_add(vec_add(member->at, vec_scale(member->move, moment.share)),
                                vec_scale(member->sway, wave));
        at = (struct vec){at.x + place.x * member->spread.x,
                          FLOOR - at.y - place.y * member->spread.y};
        if (member->kind == CAST_PROP) {
            bool mirrored = (member->facing < 0) != (member->flicker > 0 && moment.age / 7 % 2);
            fighter_draw_story_prop(field, member->name, at,
                                    mirrored ? -member->size : member->size);
            continue;
        }
        const struct character *who =
            member->kind == CAST_NAME ? cutscene->self : find_actor(cutscene, member->name);
        canvas_push_offset(field, at, member->size);
        if (who && member->kind == CAST_NAME) {
            text_draw(field, fighter_name(who), (struct vec){0},
                      (struct text_style){96, COLOUR_YELLOW, .max_width = 430, .display = true});
        } else if (who) {
            draw_actor(field, who, scene, member, moment.age);
        }
        canvas_pop(field);
    }
}

static void draw_scene(const struct canvas *canvas, const struct cutscene *cutscene, int index,
                       struct moment moment) {
    static const double scales[] = {[SHAPE_WIDE] = 0.88, [SHAPE_BOX] = 0.82, [SHAPE_TALL] = 0.44};
    static const enum stage_light lights[] = {
        [STORY_USUAL] = LIGHT_USUAL, [STORY_BLACKOUT] = LIGHT_BLACKOUT, [STORY_DAWN] = LIGHT_DAWN};
    const struct story_scene *scene = &cutscene->story->scenes[index];
    double scale = scales[canvas_shape(canvas->width)];
    struct rect seen = {0, FLOOR - FLOOR_ON_CANVAS / scale, canvas->width / scale,
                        CANVAS_HEIGHT / scale};
    seen.x = lerp(scene->camera.x, scene->camera.y, moment.share) - seen.width / 2;
    canvas_push_offset(canvas, (struct vec){0}, scale);
    fighter_draw_layers(
        canvas, fighter_find_stage(scene->stage),
        (struct stage_shot){{seen, moment.age, scene->crowd == CROWD_CHEERING ? 60 : 0},
                            lights[scene->light],
                            scene->crowd == CROWD_NONE});
    canvas_push_offset(canvas, (struct vec){-seen.x, -seen.y}, 1);
    for (int i = 0; i < scene->cast_count; i++) {
        draw_member(canvas, cutscene, scene, &scene->cast[i], moment);
    }
    canvas_pop(canvas);
    canvas_pop(canvas);
}

void fighter_draw_cutscene(const struct canvas *canvas, const struct cutscene *cutscene, int age) {
    const struct story *story = cutscene->story;
    int index = caption_index(story->captions, age, cutscene->ticks);
    int length = cutscene->ticks / story->scene_count;
    int since = MAX(age - index * length, 0);
    draw_scene(canvas, cutscene, index, (struct moment){since, fmin((double)since / length, 1)});
    double lit = (double)since / FADE_TICKS;
    if (index + 1 < story->scene_count) {
        struct canvas prefetch = canvas_prefetch(canvas);
        draw_scene(&prefetch, cutscene, index + 1, (struct moment){0});
        lit = fmin(lit, (double)(length - since) / FADE_TICKS);
    }
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_INK, 1 - clamp(lit, 0, 1));
}
