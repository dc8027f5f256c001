#include "games/fighter/render/deluxe/effects/feedback.h"

#include "base/language.h"
#include "games/fighter/render/deluxe/effects/attacks.h"
#include "games/fighter/render/deluxe/effects/cues.h"
#include "games/fighter/render/deluxe/palette.h"

static void kick_up_dust(const struct scene *scene, double x, double apart) {
    for (int way = -1; way <= 1; way += 2) {
        fighter_add_spark(scene, SPARK_DUST, (struct vec){x + way * apart, FLOOR}, way);
    }
}

// These are the events in which a defence works or fails.
static void on_defence(const struct scene *scene, const struct event *event) {
    static const struct {
        const char *text, *sound;
        uint32_t colour;
        int blast;
    } answers[] = {
        [DELUXE_ABSORBED] = {N_("ARMOUR!"), "fighter-deluxe/clang", FLASH_ARMOUR, BLAST_IMPACT},
        [DELUXE_CAUGHT] = {N_("CAUGHT!"), "fighter-deluxe/counter", FLASH_GUARD, BLAST_IMPACT},
        [DELUXE_ESCAPED] = {N_("ESCAPE!"), "fighter-deluxe/escape", FLASH_GUARD, BLAST_IMPACT},
        [DELUXE_GUARD_BROKE] = {N_("GUARD BREAK!"), "fighter-deluxe/shatter", FLASH_GUARD,
                                BLAST_SHATTER},
        [DELUXE_DIZZIED] = {N_("DIZZY!"), "fighter-deluxe/birds", COLOUR_YELLOW, BLAST_IMPACT},
    };
    const struct deluxe_body *body = deluxe_body(scene, event->player);
    struct vec chest =
        vec_add(field_point(body->x, body->y), (struct vec){50 * body->facing, -200});
    uint32_t colour = answers[event->kind].colour;
    fighter_call_out(scene, event->player, answers[event->kind].text, colour);
    fighter_add_blast(scene, fighter_blast(answers[event->kind].blast, colour), chest,
                      body->facing);
    fighter_flash(scene, event->player, colour, 10);
    fighter_sound(scene, answers[event->kind].sound, event, 0);
    effects_shake(scene->effects, 5);
    fighter_excite(scene, 70);
}

static void on_target(const struct scene *scene, const struct event *event) {
    const struct deluxe_fighter_state *state = scene->state;
    bool explosive = event->value == TARGET_FIRECRACKER;
    bool gold = event->value == TARGET_GOLD_MELON;
    if (event->kind == DELUXE_TARGET_TOSSED) {
        fighter_sound(scene, explosive ? "fighter-deluxe/fuse" : "fighter-deluxe/lob", event,
                      gold ? 7 : 0);
        return;
    }
    bool smashed = event->kind == DELUXE_TARGET_SMASHED;
    if (explosive) {
        fighter_add_blast(
            scene,
            fighter_burst_blast(smashed ? BURST_FIRE : BURST_FIREWORK, false, COLOUR_WARNING),
            event->at, 1);
        fighter_sound(scene, smashed ? "fighter-deluxe/thunder" : "fighter/burst", event, 3);
        effects_shake(scene->effects, smashed ? 14 : 0);
        return;
    }
    effects_burst(scene->effects,
                  (struct particle){PARTICLE_BLOB, MELON_FLESH, 13, 30, .at = event->at,
                                    .speed = {0, -6}, .drift = {0, 14}, .drag = 0.06},
                  smashed ? 14 : 6, 14);
    fighter_sound(scene, "fighter-deluxe/splat", event, smashed ? MIN(state->bonus.chain, 12) : -7);
    if (smashed) {
        fighter_add_blast(scene, fighter_blast(BLAST_MELON, gold ? GOLD_MELON_RIND : MELON_RIND),
                          event->at, 1);
        fighter_add_spark(scene, SPARK_LIGHT, event->at, 1);
        effects_shake(scene->effects, 5);
        fighter_excite(scene, 40);
        struct side_view *side = deluxe_side(scene, 0);
        side->combo = state->bonus.chain;
        side->combo_damage = 0;
        side->combo_ticks = side->combo > 1 ? COMBO_TICKS : 0;
    }
}

static void on_score(const struct scene *scene, const struct event *event) {
    const struct deluxe_fighter_state *state = scene->state;
    if (state->is_ladder && event->player == 0) {
        g_autofree char *points = g_strdup_printf("%+d", event->value);
        effects_popup_small(
            scene->effects, points,
            (struct vec){event->at.x + ARENA_WIDTH / 2.0, fmin(event->at.y, FLOOR - 340)},
            COLOUR_YELLOW);
    }
}

void fighter_give_feedback(const struct scene *scene, const struct event *event) {
    int player = event->player;
    if (event->kind <= DELUXE_SHOT_BURST) {
        fighter_on_attack(scene, event);
        return;
    }
    if (event->kind <= DELUXE_DIZZIED) {
        on_defence(scene, event);
        return;
    }
    switch (event->kind) {
    case DELUXE_JUMPED:
    case DELUXE_LANDED:
        kick_up_dust(scene, event->at.x, 20);
        fighter_sound(scene, event->kind == DELUXE_LANDED ? "fighter/land" : "fighter/jump", event,
                      fighter_pitch(scene, player));
        break;
    case DELUXE_DASHED:
    case DELUXE_ROLLED:
        fighter_add_spark(scene, SPARK_DUST, event->at, -event->value);
        fighter_sound(
            scene, event->kind == DELUXE_ROLLED ? "fighter-deluxe/tumble" : "fighter-deluxe/skid",
            event, fighter_pitch(scene, player));
        break;
    case DELUXE_FLOORED:
        kick_up_dust(scene, event->at.x, 90);
        effects_shake(scene->effects, 7);
        fighter_sound(scene, "fighter/floor", event, 0);
        break;
    case DELUXE_ROSE_QUICKLY:
        fighter_call_out(scene, player, N_("QUICK RISE"), COLOUR_TEXT);
        fighter_flash(scene, player, COLOUR_TEXT, 6);
        fighter_sound(scene, "fighter-deluxe/escape", event, -5);
        break;
    case DELUXE_STOCK_GAINED:
        deluxe_side(scene, player)->stock_ticks = 20;
        fighter_flash(scene, player, fighter_deluxe_colour(scene, player), 5);
        fighter_sound(scene, "fighter-deluxe/stock", event,
                      2 * (deluxe_body(scene, player)->meter / METER_STOCK));
        break;
    case DELUXE_COMBO_ENDED:
        if (event->value >= 4) {
            fighter_call_out(scene, player,
                             event->value >= 12  ? N_("SUPERB!")
                             : event->value >= 7 ? N_("SPICY!")
                                                 : N_("TASTY!"),
                             COLOUR_YELLOW);
        }
        break;
    case DELUXE_SCORED:
        on_score(scene, event);
        break;
    case DELUXE_TARGET_TOSSED:
    case DELUXE_TARGET_SMASHED:
    case DELUXE_TARGET_DROPPED:
        on_target(scene, event);
        break;
    default:
        break;
    }
}
