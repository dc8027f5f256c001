#include "games/dodger/render/deluxe/threats.h"

#include <glib.h>

#include "games/dodger/render/deluxe/art/bosses.h"
#include "games/dodger/render/deluxe/art/enemies.h"
#include "games/dodger/render/deluxe/art/props.h"
#include "games/dodger/render/deluxe/palette.h"
#include "games/dodger/render/deluxe/view.h"
#include "games/dodger/rules/deluxe/actors/boss.h"
#include "games/dodger/rules/deluxe/actors/enemies.h"
#include "games/dodger/rules/deluxe/actors/gates.h"
#include "games/dodger/rules/deluxe/actors/strikes.h"
#include "games/dodger/rules/deluxe/geometry.h"
#include "gfx/ui/ease.h"

enum {
    BOLT_JOINTS = 22,
    REACH_SHOWN_WITHIN = 170,
};

// Whatever cannot hurt yet is drawn this faint.
static const double ghost_alpha = 0.42;

static double angle_of(const struct field_canvas *field, struct vec heading) {
    struct vec turned = field_point(field, heading);
    return atan2(turned.y, turned.x);
}

static void fill_strip(const struct field_canvas *field, struct vec at, struct vec heading,
                       double length, double reach, uint32_t colour, double alpha) {
    struct vec side = vec_scale(dodger_perpendicular(heading), reach);
    struct vec end = deluxe_ahead(at, heading, length);
    struct vec corners[] = {
        field_point(field, vec_add(at, side)), field_point(field, vec_add(end, side)),
        field_point(field, vec_sub(end, side)), field_point(field, vec_sub(at, side))};
    canvas_fill_polygon(&field->canvas, corners, COUNT_OF(corners), colour, alpha);
}

// A lane fills from its middle line outwards as `ready` goes from 0 to 1.
static void draw_lane(const struct field_canvas *field, struct vec at, struct vec heading,
                      double length, double reach, double ready) {
    fill_strip(field, at, heading, length, reach, DANGER_COLOUR, 0.2);
    fill_strip(field, at, heading, length, fmax(reach * round(8 * ready) / 8, 1), DANGER_COLOUR,
               reach > 30 ? 0.2 : 0.36);
}

static bool is_aiming(const struct enemy *enemy) {
    int dart = enemy->age % DART_CYCLE;
    return (enemy->kind == ENEMY_DART && dart > DART_AIMS && dart <= DART_DASHES) ||
           (enemy->kind == ENEMY_PINWHEEL && enemy->age % PINWHEEL_CYCLE > PINWHEEL_AIMS) ||
           (enemy->kind == ENEMY_VORTEX && enemy->load > VORTEX_FULL);
}

void dodger_draw_lanes(const struct scene *scene, const struct field_canvas *field) {
    const struct deluxe_state *state = scene->state;
    const struct boss *boss = &state->boss;
    for (const struct enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count;
         enemy++) {
        if (enemy->kind == ENEMY_METEOR && enemy->still > 0) {
            draw_lane(field, enemy->at, enemy->heading, RAY_LENGTH, 15,
                      clamp(1 - enemy->still / 60.0, 0, 1));
        } else if (enemy->kind == ENEMY_DART && is_aiming(enemy)) {
            draw_lane(field, enemy->at, enemy->heading,
                      DART_DASH_SPEED * (DART_CYCLE - DART_DASHES), 7,
                      (double)(enemy->age % DART_CYCLE - DART_AIMS) / (DART_DASHES - DART_AIMS));
        }
    }
    if (boss->health == 0 || state->over) {
        return;
    }
    for (const struct ray *ray = state->rays; ray < state->rays + RAY_LIMIT; ray++) {
        if (ray->ticks_left > 0 && ray->warning > 0) {
            draw_lane(field, ray->at, ray->heading, RAY_LENGTH, RAY_REACH + 3,
                      1 - (double)ray->warning / RAY_WARNING_TICKS);
        }
    }
    const struct attack *attack = deluxe_boss_attack(boss, deluxe_wave_of(state, scene->content));
    if (attack->kind == ATTACK_CHARGE && boss->attack_age > 0 &&
        boss->attack_age <= BOSS_AIM_TICKS) {
        draw_lane(field, boss->at, boss->heading, RAY_LENGTH, BOSS_RADIUS,
                  (double)boss->attack_age / BOSS_AIM_TICKS);
    }
}

// Shows how far the blast of the gate that is nearest to a player would reach.
static void draw_reach(const struct scene *scene, const struct field_canvas *field,
                       const struct spark *spark) {
    const struct deluxe_state *state = scene->state;
    const struct deluxe_tuning *tuning = &((const struct deluxe_content *)scene->content)->tuning;
    const struct gate *nearest = NULL;
    double least = REACH_SHOWN_WITHIN;
    for (const struct gate *gate = state->gates; gate < state->gates + state->gate_count; gate++) {
        if (deluxe_gate_is_open(gate) && deluxe_within(gate->at, spark->at, least)) {
            least = vec_length(vec_sub(gate->at, spark->at));
            nearest = gate;
        }
    }
    if (nearest && spark->lives > 0) {
        field_draw(field,
                   nearest->gold ? dodger_reach_ring(tuning->gold_reach, GOLD_GATE_COLOUR)
                                 : dodger_reach_ring(tuning->blast_reach, GATE_COLOUR),
                   nearest->at, clamp((REACH_SHOWN_WITHIN - least) / 60, 0, 1));
    }
}

static void draw_gate(const struct field_canvas *field, const struct gate *gate, double arm) {
    double left = 1 - (double)gate->fading / GATE_FADE_TICKS;
    double open = ease_out((double)gate->age / GATE_OPEN_AGE);
    field_draw(field, dodger_gate_bar(arm, gate->gold, angle_of(field, gate->axis)), gate->at,
               open * open * open * left);
    for (int end = -1; end <= 1; end += 2) {
        struct vec at = deluxe_ahead(gate->at, gate->axis, end * arm * open);
        field_draw(field, dodger_gate_end(), at,
                   deluxe_gate_can_hurt(gate) ? 1 : ghost_alpha * left);
        if (gate->warning > 0 && gate->warning < WARNING_TICKS && gate->fading == 0) {
            field_draw(field,
                       dodger_enemy_mark(ENEMY_MITE, gate->warning * MARK_STEPS / WARNING_TICKS),
                       at, 1);
        }
    }
}

static void draw_enemy(const struct field_canvas *field, const struct enemy *enemy) {
    bool spins =
        enemy->kind == ENEMY_HAIL || enemy->kind == ENEMY_PINWHEEL || enemy->kind == ENEMY_SPORE;
    bool aiming = is_aiming(enemy);
    double angle = spins                         ? enemy->age * (aiming ? 0.26 : 0.09)
                   : enemy->kind == ENEMY_VORTEX ? -enemy->age * (0.08 + enemy->load / 9000.0)
                                                 : angle_of(field, enemy->heading);
    // A shot is harmless only while it leaves its gun, so it is drawn solid from the start.
    bool solid = enemy->warning == 0 ||
                 (enemy->kind == ENEMY_SHOT && enemy->warning <= LEAST_WARNING_TICKS + 1);
    field_draw(field, dodger_enemy(enemy->kind, angle, aiming), enemy->at, solid ? 1 : ghost_alpha);
    if (!solid && enemy->kind != ENEMY_SEGMENT && enemy->kind != ENEMY_SHOT) {
        int step = MIN(enemy->warning * MARK_STEPS / WARNING_TICKS, MARK_STEPS - 1);
        field_draw(field, dodger_enemy_mark(enemy->kind, step), enemy->at, 1);
    }
}

// Draws a jagged line along a ray. It changes shape a few times a second, but keeps its light.
static void draw_bolt(const struct field_canvas *field, const struct ray *ray, int age) {
    struct rng rng = rng_seeded(age / 4, 'z');
    struct vec side = dodger_perpendicular(ray->heading);
    struct vec outline[2 * BOLT_JOINTS];
    for (int i = 0; i < BOLT_JOINTS; i++) {
        struct vec at = deluxe_ahead(ray->at, ray->heading, RAY_LENGTH * i / (BOLT_JOINTS - 1.0));
        at = deluxe_ahead(at, side, (i % 2 ? 1 : -1) * rng_between(&rng, 2, RAY_REACH));
        outline[i] = field_point(field, deluxe_ahead(at, side, 3.5));
        outline[2 * BOLT_JOINTS - 1 - i] = field_point(field, deluxe_ahead(at, side, -3.5));
    }
    double alpha = ray->harmless ? ghost_alpha : 1;
    fill_strip(field, ray->at, ray->heading, RAY_LENGTH, RAY_REACH + 3, DANGER_COLOUR,
               0.75 * alpha);
    canvas_fill_polygon(&field->canvas, outline, COUNT_OF(outline), DANGER_CORE, alpha);
}

static void draw_boss(const struct scene *scene, const struct field_canvas *field) {
    const struct deluxe_state *state = scene->state;
    const struct deluxe_view *view = scene->view;
    const struct boss *boss = &state->boss;
    const struct deluxe_wave *wave = deluxe_wave_of(state, scene->content);
    struct vec prey = state->sparks[deluxe_nearest_player(state, boss->at)].at;
    struct boss_look look = {wave->boss,   boss->phase,
                             BOSS_GLOWERS, field_point(field, deluxe_towards(boss->at, prey)),
                             scene->age,   1};
    bool dying = boss->health == 0;
    if (state->stage == STAGE_TALLY ||
        (dying && state->stage_age > BOSS_GONE_AGE && state->stage == STAGE_CLEAR)) {
        return;
    }
    if (boss->attack_age > 0 && !dying) {
        look.mood = boss->attack_age <= BOSS_AIM_TICKS ? BOSS_WINDS_UP : BOSS_ROARS;
    } else if (dying || view->boss_hurt_left > 0) {
        look.mood = BOSS_WINCES;
    } else if (state->stage == STAGE_INTRO && state->stage_age > 70) {
        look.mood = BOSS_ROARS;
    }
    look.alpha = boss->harmless && !dying ? 0.6 : 1;
    double tremble = dying || view->boss_hurt_left > 12 ? 4 : look.mood == BOSS_WINDS_UP ? 2 : 0;
    struct vec at = {boss->at.x + tremble * ease_wave(scene->age, 5),
                     boss->at.y + 3 * ease_wave(scene->age, 90)};
    for (const struct ray *ray = state->rays; ray < state->rays + RAY_LIMIT; ray++) {
        if (ray->ticks_left > 0 && ray->warning == 0) {
            draw_bolt(field, ray, scene->age);
        }
    }
    dodger_draw_boss_figure(&field->canvas, field_point(field, at), look);
    if (dying) {
        int burst = state->stage_age / DEATH_BLAST_GAP_TICKS;
        int frame = state->stage_age % DEATH_BLAST_GAP_TICKS * BLAST_FRAMES / DEATH_BLAST_GAP_TICKS;
        field_draw(field, dodger_blast_flame(GOLD_GATE_COLOUR, frame),
                   dodger_death_blast_at(boss, burst), 1);
    }
}

void dodger_draw_threats(const struct scene *scene, const struct field_canvas *field) {
    const struct deluxe_state *state = scene->state;
    const struct deluxe_tuning *tuning = &((const struct deluxe_content *)scene->content)->tuning;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        draw_reach(scene, field, &state->sparks[player]);
    }
    for (const struct gate *gate = state->gates; gate < state->gates + state->gate_count; gate++) {
        draw_gate(field, gate, deluxe_gate_arm(gate, tuning));
    }
    if (state->boss.full_health > 0) {
        draw_boss(scene, field);
    }
    // Going backwards puts a serpent's head on top of its body.
    for (int i = state->enemy_count - 1; i >= 0; i--) {
        draw_enemy(field, &state->enemies[i]);
    }
}
