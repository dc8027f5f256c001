#include "games/tanks/render/deluxe/warnings.h"

#include "games/tanks/render/art/walls.h"
#include "games/tanks/render/deluxe/art/items.h"
#include "games/tanks/render/deluxe/art/tiles.h"
#include "games/tanks/render/deluxe/palette.h"
#include "games/tanks/render/deluxe/view.h"
#include "games/tanks/rules/deluxe/actors/boss.h"
#include "games/tanks/rules/deluxe/field/ground.h"
#include "gfx/sprite/tint.h"
#include "gfx/ui/ease.h"

enum {
    FALL_TICKS = 26,
    DOT_SPACING = 26,
};

static struct rect rect_of(struct box box) {
    return rect_around(box_centre(box), (double)box.width / UNIT, (double)box.height / UNIT);
}

static void draw_lane(const struct canvas *field, struct rect lane, int age) {
    canvas_fill(field, lane, DANGER_RED, 0.28);
    bool vertical = lane.height > lane.width;
    for (int side = 0; side < 2; side++) {
        struct rect edge =
            vertical ? (struct rect){lane.x + side * (lane.width - 3), lane.y, 3, lane.height}
                     : (struct rect){lane.x, lane.y + side * (lane.height - 3), lane.width, 3};
        canvas_fill(field, edge, DANGER_RED, 1);
    }
    struct sprite chevron =
        battle_chevron_sprite(tanks_square(30), (struct colour_params){DANGER_RED});
    for (int y = 15 + 2 * age % 50; vertical && y < lane.height - 15; y += 50) {
        sprite_draw(field, &chevron, (struct vec){rect_centre(lane).x, lane.y + y});
    }
}

static void draw_beam(const struct canvas *field, struct rect lane, int age) {
    static const uint32_t colours[] = {DANGER_RED, DANGER_GLOW, BEAM_CORE};
    bool vertical = lane.height > lane.width;
    for (int layer = 0; layer < COUNT_OF(colours); layer++) {
        double share = 1 - 0.22 * layer - (layer ? 0.06 * ease_wave(age, 20) : 0);
        canvas_fill(field,
                    rect_around(rect_centre(lane), lane.width * (vertical ? share : 1),
                                lane.height * (vertical ? 1 : share)),
                    colours[layer], layer ? 1 : 0.8);
    }
}

void battle_draw_danger_zones(const struct scene *scene, const struct canvas *field) {
    const struct battle_state *state = scene->state;
    for (int i = 0; i < state->blast_count; i++) {
        const struct blast *blast = &state->blasts[i];
        int step = blast->age * BLAST_MARK_STEPS / (blast->age + blast->fuse_left);
        struct sprite mark = battle_blast_mark_sprite(tanks_square(rect_of(blast->box).width),
                                                      (struct item_params){step});
        if (blast->kind != BLAST_MINE || state->mode != BATTLE_CAMPAIGN) {
            sprite_draw(field, &mark, box_centre(blast->box));
        }
    }
    const struct boss *boss = &state->boss;
    for (int i = 0; i < BOSS_LANES && boss->lanes[i].width > 0; i++) {
        if (boss->action == BOSS_WARNING) {
            draw_lane(field, rect_of(boss->lanes[i]), scene->age);
        } else if (boss->attack != ATTACK_CHARGE) {
            draw_beam(field, rect_of(boss->lanes[i]), scene->effects->calm ? 0 : scene->age);
        }
    }
}

static void draw_aim(const struct scene *scene, const struct canvas *field,
                     const struct enemy *enemy) {
    const struct battle_state *state = scene->state;
    const struct battle_tuning *tuning = battle_tuning_of(scene);
    double progress = 1 - (double)enemy->aim_left / tuning->enemies[enemy->kind].aim_ticks;
    struct vec at = box_centre(enemy->box);
    if (enemy->kind == ENEMY_SAPPER) {
        struct sprite mark =
            battle_blast_mark_sprite(tanks_square(battle_blast_diameter(BLAST_SAPPER)),
                                     (struct item_params){(int)(progress * BLAST_MARK_STEPS)});
        sprite_draw(field, &mark, at);
        return;
    }
    if (!battle_enemy_lobs(enemy, tuning)) {
        struct box muzzle = box_moved(box_resized(enemy->box, SHELL_SIDE), enemy->heading,
                                      TANK_SIDE / 2 - SHELL_SIDE / 2);
        int room = grid_free_distance(&state->iron, muzzle, enemy->heading, FIELD);
        room = grid_free_distance(&state->wood, muzzle, enemy->heading, room);
        struct box base = battle_stage_of(scene)->base;
        if (battle_lined_up(muzzle, base, enemy->heading)) {
            room = clamp_int(box_gap(muzzle, base, enemy->heading), 0, room);
        }
        struct rect line = rect_of(box_swept(muzzle, enemy->heading, room));
        canvas_fill(field, rect_inset(line, 1), DANGER_RED, progress < 0.5 ? 0.3 : 0.55);
        canvas_fill(field, rect_inset(line, 3.2), progress < 0.5 ? DANGER_RED : BEAM_CORE, 1);
        at = vec_add(at, vec_scale(heading_vec(enemy->heading), 24));
    }
    struct sprite spark = battle_gate_flash_sprite(
        tanks_square(36), (struct item_params){(int)(progress * GATE_STEPS)});
    sprite_draw(field, &spark, at);
}

static void draw_boss_aim(const struct scene *scene, const struct canvas *field) {
    const struct boss *boss = &((const struct battle_state *)scene->state)->boss;
    struct battle_shell shots[BOSS_SHOT_LIMIT];
    struct sprite dot = battle_orb_sprite(tanks_square(18));
    int count = battle_boss_shots(boss, shots);
    for (int i = 0; i < count; i++) {
        struct vec way = vec_unit((struct vec){shots[i].velocity.x, shots[i].velocity.y});
        for (int step = 2; step < (count > 5 ? 9 : 14); step++) {
            struct vec at = vec_add(box_centre(shots[i].box),
                                    vec_scale(way, step * DOT_SPACING + scene->age % DOT_SPACING));
            if (rect_contains((struct rect){0, 0, FIELD_SIDE, FIELD_SIDE}, at)) {
                sprite_draw(field, &dot, at);
            }
        }
    }
    struct sprite spark = battle_gate_flash_sprite(
        tanks_square(60), (struct item_params){scene->age / 4 % GATE_STEPS});
    sprite_draw(field, &spark,
                box_centre(box_moved(boss->box, CONTROL_DOWN, boss->box.height / 2)));
}

static void draw_ordnance(const struct scene *scene, const struct canvas *field) {
    const struct battle_state *state = scene->state;
    const struct battle_view *view = scene->view;
    struct sprite bomb = battle_bomb_sprite(tanks_square(30));
    for (int i = 0; i < state->blast_count; i++) {
        const struct blast *blast = &state->blasts[i];
        struct vec at = box_centre(blast->box);
        if (blast->kind == BLAST_BARREL || blast->kind == BLAST_SAPPER) {
            battle_draw_barrel(field, (struct vec){at.x + blast->age % 3 - 1, at.y},
                               blast->age / 24.0);
        } else if (blast->kind != BLAST_MINE && blast->fuse_left < FALL_TICKS) {
            sprite_draw(field, &bomb, (struct vec){at.x, fmax(at.y - 7 * blast->fuse_left, 0)});
        }
    }
    if (view->bomber.ticks_left > 0) {
        double flown = (BOMBER_TICKS - view->bomber.ticks_left - 42) * 11.5;
        struct sprite bomber = battle_bomber_sprite(tanks_square(120));
        struct vec at = {view->bomber.from_left ? flown : FIELD_SIDE - flown,
                         fmax(view->bomber.y - 110, 20)};
        // It is see-through, so that it hides no play.
        sprite_draw_tinted(field, &bomber, at, !view->bomber.from_left,
                           (struct tint){.fade = 0.35});
    }
}

void battle_draw_threats(const struct scene *scene, const struct canvas *field) {
    const struct battle_state *state = scene->state;
    const struct boss *boss = &state->boss;
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        const struct enemy *enemy = &state->enemies[i];
        if (enemy->present && enemy->age < 0) {
            struct item_params step = {(enemy->age + ARRIVAL_TICKS) / 5 % GATE_STEPS};
            struct sprite flash = battle_gate_flash_sprite(tanks_square(72), step);
            sprite_draw(field, &flash, box_centre(enemy->box));
        } else if (enemy->present && enemy->aim_left > 0) {
            draw_aim(scene, field, enemy);
        }
    }
    if (battle_boss_is_aiming(boss)) {
        draw_boss_aim(scene, field);
    }

    draw_ordnance(scene, field);
}
