#include "games/dodger/render/players.h"

#include "games/dodger/render/art/powers.h"
#include "games/dodger/render/art/shapes.h"
#include "games/dodger/render/art/spark.h"
#include "games/dodger/render/palette.h"
#include "games/dodger/render/view.h"
#include "gfx/sprite/paint.h"

// The spark is drawn this much larger than what can be hit, so that close calls favour the player.
static const double spark_margin = 3.5;

uint32_t dodger_player_colour(const struct scene *scene, int player) {
    const struct dodger_tuning *tuning = scene->content;
    return tuning->classic_art ? CLASSIC_PLAYER : colour_of_player(player);
}

int dodger_shield_radius(const struct dodger_tuning *tuning, int ticks_left) {
    if (ticks_left >= FADING_TICKS) {
        return (int)lround(tuning->shield_reach);
    }
    bool lit = ticks_left > 0 && ticks_left / 5 % 4 != 3;
    return lit ? (int)lround(lerp(9, tuning->shield_reach, (double)ticks_left / FADING_TICKS)) : 0;
}

void dodger_draw_trail(const struct scene *scene, const struct canvas *field, int player) {
    const struct dodger_tuning *tuning = scene->content;
    const struct dodger *dodger = &((const struct dodger_state *)scene->state)->dodgers[player];
    const struct dodger_animation *animation =
        &((const struct dodger_view *)scene->view)->animations[player];
    if (animation->trail_count < 4) {
        return;
    }
    if (tuning->classic_art) {
        dodger_draw_ribbon(field, animation->trail, animation->trail_count, 1.6 * tuning->radius,
                           CLASSIC_TRAIL, 1);
        return;
    }
    uint32_t colour = dodger->powers[POWER_SHIELD] > 0 ? SHIELD_RIM : colour_of_player(player);
    dodger_draw_ribbon(field, animation->trail, animation->trail_count, 2 * animation->radius + 4,
                       colour, 0.4);
    dodger_draw_ribbon(field, animation->trail, animation->trail_count * 3 / 4, animation->radius,
                       colour_light(colour), 0.75);
}

static enum mood mood_of(const struct dodger *dodger, const struct dodger_animation *animation,
                         int age) {
    if (dodger->powers[POWER_SHIELD] > 0 || dodger->nova_radius > 0) {
        return MOOD_FIERCE;
    }
    if (animation->alarm_left > 0 || dodger->invulnerable_left > 0) {
        return MOOD_ALARMED;
    }
    return age % 170 > 162 ? MOOD_BLINK : MOOD_CALM;
}

static void draw_spark(const struct scene *scene, const struct canvas *field, int player) {
    const struct dodger *dodger = &((const struct dodger_state *)scene->state)->dodgers[player];
    const struct dodger_view *view = scene->view;
    const struct dodger_animation *animation = &view->animations[player];
    enum mood mood = mood_of(dodger, animation, scene->age + 60 * player);
    struct sprite spark =
        dodger_spark(player, animation->radius + spark_margin, mood, dodger->moved);
    double alpha = dodger->invulnerable_left / 6 % 2 ? 0.4 : 1;
    sprite_draw_transformed(field, &spark, dodger->at, transform_of(1, alpha));
}

static void draw_aura(const struct scene *scene, const struct canvas *field, int player) {
    const struct dodger_tuning *tuning = scene->content;
    const struct dodger *dodger = &((const struct dodger_state *)scene->state)->dodgers[player];
    double radius = tuning->radius + tuning->graze_reach;
    struct sprite aura =
        dodger_aura(player, radius, AURA_STEPS * dodger->charge / tuning->nova_grazes);
    sprite_draw(field, &aura, dodger->at);
    for (int i = 0; dodger_charged(dodger, tuning) && i < 3; i++) {
        double angle = TAU * (scene->age / 110.0 + i / 3.0);
        struct vec arm = vec_scale((struct vec){cos(angle), sin(angle)}, radius);
        struct sprite glint = dodger_glint();
        sprite_draw(field, &glint, vec_add(dodger->at, arm));
    }
}

void dodger_draw_player(const struct scene *scene, const struct canvas *field, int player) {
    const struct dodger_tuning *tuning = scene->content;
    const struct dodger *dodger = &((const struct dodger_state *)scene->state)->dodgers[player];
    if (dodger->lives == 0) {
        return;
    }
    int shield = dodger_shield_radius(tuning, dodger->powers[POWER_SHIELD]);
    if (shield > 0) {
        // Arcade's spark is larger than classic's dot, so its shield is drawn larger too.
        struct sprite sprite = dodger_shield(shield + (tuning->classic_art ? 0 : 4));
        sprite_draw(field, &sprite, dodger->at);
    }
    if (tuning->classic_art) {
        struct sprite dot = dodger_classic_player(tuning->radius);
        sprite_draw(field, &dot, dodger->at);
        return;
    }
    if (dodger->powers[POWER_SHIELD] == 0) {
        draw_aura(scene, field, player);
    }
    draw_spark(scene, field, player);
}
