#include "games/fighter/render/deluxe/effects/attacks.h"

#include "base/language.h"
#include "games/fighter/render/deluxe/bout/playback.h"
#include "games/fighter/render/deluxe/effects/cues.h"
#include "games/fighter/render/deluxe/palette.h"

enum {
    HEAVY_STOP = 8 // A move with this much hit-stop looks and sounds heavy.
};

static const struct deluxe_move *move_of(const struct scene *scene, const struct event *event) {
    return &deluxe_move_list(scene->state, scene->content, event->player)->moves[event->value];
}

static void add_burst(const struct scene *scene, const struct event *event) {
    const struct clip *clip = fighter_move_clip(scene, event->player, event->value);
    uint32_t colour = fighter_deluxe_colour(scene, event->player);
    fighter_add_blast(scene, fighter_burst_blast(clip->burst, false, colour), event->at, 1);
}

static void on_move_began(const struct scene *scene, const struct event *event) {
    const struct deluxe_move *move = move_of(scene, event);
    const char *cry = fighter_move_clip(scene, event->player, event->value)->cry;
    (move->kind >= MOVE_SPECIAL ? fighter_cry : fighter_grunt)(scene, event->player, cry);
    if (move->kind == MOVE_SUPER && move->button != PRESS_NONE) {
        struct blast rays = fighter_blast(BLAST_RAYS, fighter_deluxe_colour(scene, event->player));
        rays.life = SUPER_FREEZE_TICKS;
        fighter_add_blast(scene, rays, (struct vec){event->at.x, event->at.y - 160}, 1);
        fighter_flash(scene, event->player, COLOUR_WHITE, 8);
        fighter_sound(scene, "fighter-deluxe/super", event, 0);
    } else if (move->traits & TRAIT_SHOOTS) {
        fighter_sound(scene, "fighter/gather", event, fighter_pitch(scene, event->player));
    }
    if (move->travel.x > 500 || move->travel.y > 0) {
        fighter_add_spark(scene, SPARK_DUST, (struct vec){event->at.x, FLOOR},
                          -deluxe_body(scene, event->player)->facing);
    }
}

// Plays an effect that a clip names.
static void play_named(const struct scene *scene, const char *sound, const struct event *event,
                       int semitones) {
    char name[SOUND_NAME_SIZE];
    g_snprintf(name, sizeof(name), "fighter-deluxe/%s", sound);
    fighter_sound(scene, name, event, semitones);
}

static void play_move(const struct scene *scene, const struct event *event) {
    const struct clip *clip = fighter_move_clip(scene, event->player, event->value);
    bool heavy = move_of(scene, event)->stop >= HEAVY_STOP;
    if (clip->sound) {
        play_named(scene, clip->sound, event, 0);
    } else {
        fighter_sound(scene, heavy ? "fighter-deluxe/whoosh" : "fighter/swish", event,
                      fighter_pitch(scene, event->player));
    }
}

// If a move holds no victim, the finale of its clip rises from the floor along its box.
static void on_swung(const struct scene *scene, const struct event *event) {
    const struct deluxe_move *move = move_of(scene, event);
    const struct deluxe_body *body = deluxe_body(scene, event->player);
    enum burst finale = fighter_move_clip(scene, event->player, event->value)->finale;
    if (move->traits & TRAIT_SHOOTS) {
        return;
    }
    play_move(scene, event);
    for (int i = 0; move->carry_count == 0 && i < 3; i++) {
        double along = move->box.x + move->box.width * (0.3 + 0.3 * i);
        fighter_strike_floor(scene, event->player, finale,
                             deluxe_floor_x(body) + body->facing * along, i);
    }
}

static void on_finale(const struct scene *scene, const struct event *event,
                      const struct clip *clip) {
    const struct deluxe_body *victim = deluxe_body(scene, !event->player);
    bool last = victim->action != BODY_HELD;
    if (!last && !clip->repeats) {
        return;
    }
    int x = deluxe_floor_x(victim);
    bool climax = last && move_of(scene, event)->kind == MOVE_SUPER;
    for (int way = -1; climax && clip->repeats && way <= 1; way += 2) {
        fighter_strike_floor(scene, event->player, clip->finale, x + way * 300, 5);
    }
    fighter_strike_floor(scene, event->player, clip->finale, x, 0);
    fighter_sound(scene, "fighter-deluxe/thunder", event, climax ? -2 : 4);
    effects_shake(scene->effects, climax ? 20 : 12);
    fighter_excite(scene, 120);
    if (climax) {
        effects_flash(scene->effects, fighter_deluxe_colour(scene, event->player));
    }
}

static void on_hit(const struct scene *scene, const struct event *event) {
    const struct deluxe_move *move = move_of(scene, event);
    const struct clip *clip = fighter_move_clip(scene, event->player, event->value);
    const struct deluxe_body *victim = deluxe_body(scene, !event->player);
    uint32_t colour = fighter_deluxe_colour(scene, event->player);
    int way = deluxe_body(scene, event->player)->facing;
    bool heavy = move->stop >= HEAVY_STOP;
    // A shot has its burst as it ends.
    if (!(move->traits & TRAIT_SHOOTS)) {
        add_burst(scene, event);
    }
    fighter_add_spark(scene, heavy && clip->burst == BURST_NONE ? SPARK_HEAVY : SPARK_LIGHT,
                      event->at, way);
    if (heavy) {
        fighter_add_blast(scene, fighter_blast(BLAST_IMPACT, COLOUR_WHITE), event->at, way);
        fighter_excite(scene, 50);
    }
    fighter_add_stars(scene, event->at, clip->burst ? colour : COLOUR_YELLOW, way, heavy ? 10 : 4);
    fighter_flash(scene, !event->player, clip->burst ? colour : COLOUR_TEXT, heavy ? 5 : 3);
    effects_shake(scene->effects, heavy ? 0.8 * move->stop : 2.5);
    fighter_sound(scene, heavy ? "fighter/heavy" : "fighter/light", event,
                  clamp_int(victim->combo - 1, 0, 12));
    if (clip->impact) {
        play_named(scene, clip->impact, event, fighter_pitch(scene, event->player));
    }
    if (clip->finale != BURST_NONE && move->carry_count > 0) {
        on_finale(scene, event, clip);
    }
    if (victim->health > 0) {
        fighter_grunt(scene, !event->player, heavy ? "hurt" : "winded");
    }
    if (victim->combo > 1) {
        struct side_view *side = deluxe_side(scene, event->player);
        side->combo = victim->combo;
        side->combo_damage = victim->combo_damage;
        side->combo_ticks = COMBO_TICKS;
    }
}

static void on_knock_out(const struct scene *scene, const struct event *event) {
    struct deluxe_view *view = scene->view;
    if (!scene->effects->calm) {
        view->impact_ticks = IMPACT_TICKS;
        fighter_add_blast(scene, fighter_blast(BLAST_RAYS, IMPACT_RAY), event->at, 1);
    }
    effects_shake(scene->effects, 18);
    fighter_excite(scene, DELUXE_FINISH_TICKS + DELUXE_CHEER_TICKS);
    mixer_play_effect(scene->mixer, "fighter/knock_out", 0, 0);
    fighter_cry(scene, !event->player, "out");
}

static void on_blocked(const struct scene *scene, const struct event *event) {
    int way = deluxe_body(scene, event->player)->facing;
    bool heavy = move_of(scene, event)->stop >= HEAVY_STOP;
    fighter_add_spark(scene, SPARK_BLOCK, event->at, way);
    fighter_add_stars(scene, event->at, FLASH_GUARD, -way, heavy ? 6 : 3);
    if (heavy) {
        fighter_add_spark(scene, SPARK_DUST,
                          (struct vec){deluxe_floor_x(deluxe_body(scene, !event->player)), FLOOR},
                          way);
        effects_shake(scene->effects, 3);
    }
    fighter_sound(scene, "fighter/block", event, heavy ? -2 : 3);
}

static void on_shot_armed(const struct scene *scene, const struct event *event) {
    if (move_of(scene, event)->traits & TRAIT_AIMED) {
        fighter_strike_floor(scene, event->player,
                             fighter_move_clip(scene, event->player, event->value)->finale,
                             event->at.x, 0);
        fighter_sound(scene, "fighter-deluxe/thunder", event, 5);
        effects_shake(scene->effects, 7);
    } else {
        fighter_add_stars(scene, event->at, fighter_deluxe_colour(scene, event->player), 0, 5);
        fighter_sound(scene, "fighter/ready", event, 0);
    }
}

void fighter_on_attack(const struct scene *scene, const struct event *event) {
    switch (event->kind) {
    case DELUXE_MOVE_BEGAN:
        on_move_began(scene, event);
        break;
    case DELUXE_SWUNG:
        on_swung(scene, event);
        break;
    case DELUXE_FIRED:
        play_move(scene, event);
        break;
    case DELUXE_HIT:
        on_hit(scene, event);
        break;
    case DELUXE_COUNTER_HIT:
        fighter_call_out(scene, event->player, N_("COUNTER!"), HUD_ALARM);
        fighter_flash(scene, !event->player, FLASH_COUNTER, 10);
        fighter_add_blast(scene, fighter_blast(BLAST_IMPACT, FLASH_COUNTER), event->at,
                          -deluxe_body(scene, event->player)->facing);
        fighter_sound(scene, "fighter-deluxe/counter", event, 0);
        break;
    case DELUXE_PUNISHED:
        fighter_call_out(scene, event->player, N_("PUNISH!"), COLOUR_WARNING);
        break;
    case DELUXE_KNOCKED_OUT:
        on_knock_out(scene, event);
        break;
    case DELUXE_BLOCKED:
        on_blocked(scene, event);
        break;
    case DELUXE_GRABBED:
        fighter_flash(scene, !event->player, COLOUR_TEXT, 4);
        fighter_sound(scene, "fighter/grab", event, fighter_pitch(scene, event->player));
        break;
    case DELUXE_SHOT_ARMED:
        on_shot_armed(scene, event);
        break;
    default:
        if (!(move_of(scene, event)->traits & TRAIT_AIMED)) {
            add_burst(scene, event);
            fighter_sound(scene, "fighter/burst", event, 0);
        }
    }
}
