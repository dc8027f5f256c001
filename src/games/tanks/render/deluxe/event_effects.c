#include "games/tanks/render/deluxe/event_effects.h"

#include <glib.h>

#include "engine/hud.h"
#include "games/tanks/render/art/walls.h"
#include "games/tanks/render/deluxe/palette.h"
#include "games/tanks/render/deluxe/view.h"
#include "games/tanks/render/deluxe/words.h"
#include "gfx/sprite/paint.h"

enum {
    RECOIL_TICKS = 9,
    GLARE_TICKS = 6,
    SCORCH_TICKS = 8 * TICKS_PER_SECOND,
    TAG_TICKS = 2 * TICKS_PER_SECOND,
    ALARM_TICKS = 6 * TICKS_PER_SECOND,
};

static const char *sound_of(const struct event *event) {
    static const char *const sounds[BATTLE_EVENT_KINDS] = {
        [BATTLE_JOINED] = "tanks/bugle",
        [BATTLE_FIRED] = "tanks/fire",
        [BATTLE_WOOD_BROKE] = "tanks/wood",
        [BATTLE_IRON_BROKE] = "tanks/shear",
        [BATTLE_SHELL_STOPPED] = "tanks/iron",
        [BATTLE_SHELLS_COLLIDED] = "tanks/parry",
        [BATTLE_SHIELD_HIT] = "tanks/shield",
        [BATTLE_ARMOUR_LOST] = "tanks/shear",
        [BATTLE_PLAYER_DESTROYED] = "tanks/explode",
        [BATTLE_RESPAWNED] = "tanks/respawn",
        [BATTLE_GATE_OPENED] = "tanks/gate",
        [BATTLE_ENEMY_MET] = "tanks/radio",
        [BATTLE_ENEMY_AIMED] = "tanks/aim",
        [BATTLE_ENEMY_FIRED] = "tanks/enemy_fire",
        [BATTLE_ENEMY_HIT] = "tanks/dent",
        [BATTLE_ENEMY_DESTROYED] = "tanks/burst",
        [BATTLE_LIFE_EARNED] = "tanks/power",
        [BATTLE_SCORED] = "tanks/chain",
        [BATTLE_BLAST] = "tanks/explode",
        [BATTLE_AIR_RAID] = "tanks/bomber",
        [BATTLE_BARREL_LANDED] = "tanks/mine",
        [BATTLE_MINE_LAID] = "tanks/mine",
        [BATTLE_BASE_HIT] = "tanks/explode",
        [BATTLE_BOSS_WARNED] = "tanks/wind_up",
        [BATTLE_BOSS_VENTED] = "tanks/vent",
        [BATTLE_BOSS_ENRAGED] = "tanks/roar",
        [BATTLE_BOSS_BEATEN] = "tanks/roar",
        [BATTLE_BOSS_EXPLODED] = "tanks/explode",
        [BATTLE_STAGE_CLEARED] = "tanks/bugle",
        [BATTLE_FLAG_TAKEN] = "tanks/alarm",
        [BATTLE_FLAG_DROPPED] = "tanks/drop",
        [BATTLE_FLAG_RETURNED] = "tanks/power",
        [BATTLE_FLAG_CAPTURED] = "tanks/bugle",
    };
    int value = event->value;
    switch (event->kind) {
    case BATTLE_FUSE_LIT:
        return value == BLAST_MORTAR || value == BLAST_BOMB ? "tanks/whistle" : "tanks/fuse";
    case BATTLE_PICKUP_DROPPED:
        return value == PICKUP_MEDAL ? NULL : "tanks/drop";
    case BATTLE_PICKUP_TAKEN:
        return value == PICKUP_MEDAL    ? "tanks/medal"
               : value == PICKUP_FREEZE ? "tanks/freeze"
                                        : "tanks/power";
    case BATTLE_BOSS_HIT:
        return value ? "tanks/core_hit" : "tanks/dent";
    case BATTLE_BOSS_ATTACKED:
        return value == ATTACK_CHARGE                          ? "tanks/roar"
               : value == ATTACK_BEAM || value == ATTACK_CROSS ? "tanks/beam"
                                                               : "tanks/salvo";
    default:
        return sounds[event->kind];
    }
}

static void play_sound(const struct scene *scene, const struct event *event) {
    // A chain climbs a major scale, and a larger gun has a deeper sound.
    static const int scale[] = {0, 0, 2, 4, 5, 7, 9, 11, 12};
    const struct battle_state *state = scene->state;
    const char *sound = sound_of(event);
    int semitones = event->kind == BATTLE_FIRED ? -2 * event->value : 0;
    if (event->kind == BATTLE_SCORED) {
        semitones = scale[min_int(
            battle_multiplier(&state->players[event->player], battle_tuning_of(scene)),
            COUNT_OF(scale) - 1)];
    }
    if (sound) {
        hud_play_at(scene, sound, event->at.x, FIELD_SIDE, semitones);
    }
}

static void throw_sparks(const struct scene *scene, struct vec at, uint32_t colour, int count) {
    effects_burst(scene->effects,
                  (struct particle){PARTICLE_STAR, colour, 5, 20, .at = at, .drag = 0.12}, count,
                  4.5);
}

static void add_ring(const struct scene *scene, struct vec at, uint32_t colour, double radius) {
    effects_add(scene->effects, (struct particle){PARTICLE_RING, colour, radius, 22, .at = at});
}

static void explode(const struct scene *scene, struct vec at, uint32_t colour, bool large) {
    struct battle_view *view = scene->view;
    if (!grid_has(&battle_stage_of(scene)->map.water, (int)at.x / TILE, (int)at.y / TILE)) {
        POOL_ADD(view->litter.scorches, (struct mark){at, .side = 36, .life = SCORCH_TICKS});
    }
    battle_throw_debris(scene, (struct debris){DEBRIS_SMOKE, 20, 44, .at = at}, large ? 4 : 2, 3.4,
                        12);
    battle_throw_debris(scene, (struct debris){DEBRIS_FIRE, 16, 24, .at = at}, large ? 7 : 4,
                        large ? 6 : 4, 6);
    battle_throw_debris(scene, (struct debris){DEBRIS_FIRE, large ? 50 : 34, 24, .at = at}, 1, 0,
                        0);
    battle_throw_debris(scene, (struct debris){DEBRIS_SCRAP, 6, 40, .at = at}, 4, 8, 0);
    throw_sparks(scene, at, colour, 8);
    add_ring(scene, at, COLOUR_TEXT, large ? 64 : 44);
    effects_shake(scene->effects, large ? 8 : 0);
}

static void post_notice(const struct scene *scene, const char *text, uint32_t colour,
                        enum notice_icon icon, int kind) {
    ((struct battle_view *)scene->view)->notice =
        (struct notice){text, colour, icon, kind, NOTICE_TICKS};
}

static void show_pickup(const struct scene *scene, const struct event *event) {
    static const char *const guns[] = {NULL, N_("The gun fires wider shells."),
                                       N_("The gun does double damage."),
                                       N_("The gun cuts through iron.")};
    const struct battle_state *state = scene->state;
    int kind = event->value;
    uint32_t colour = battle_pickup_colour(kind);
    throw_sparks(scene, event->at, colour, kind == PICKUP_MEDAL ? 6 : 14);
    if (kind == PICKUP_MEDAL) {
        return;
    }
    const struct pickup_words *words = &battle_pickup_words[kind];
    effects_popup(scene->effects, _(words->name), event->at, colour);
    add_ring(scene, event->at, colour, 64);
    post_notice(scene,
                kind == PICKUP_GUN ? guns[max_int(state->players[event->player].gun, 1)]
                                   : words->effect,
                colour, NOTICE_PICKUP, kind);
    if (words->call) {
        mixer_play_call(scene->mixer, words->call);
    }
    if (kind == PICKUP_BOMB || kind == PICKUP_FREEZE) {
        effects_flash(scene->effects, colour);
    }
}

static void raise_alarm(const struct scene *scene) {
    struct battle_view *view = scene->view;
    post_notice(scene, N_("The beacon is under attack!"), DANGER_GLOW, NOTICE_BEACON, 0);
    if (view->alarm_left == 0 && ((const struct battle_state *)scene->state)->base_health > 0) {
        view->alarm_left = ALARM_TICKS;
        mixer_play_effect(scene->mixer, "tanks/alarm", 0, 0);
        mixer_play_call(scene->mixer, "tanks/under_attack");
    }
}

static void on_flag_event(const struct scene *scene, const struct event *event) {
    static const char *const texts[] = {N_("FLAG TAKEN!"), N_("FLAG DROPPED"), N_("FLAG SAVED"),
                                        N_("CAPTURED!")};
    bool captured = event->kind == BATTLE_FLAG_CAPTURED;
    uint32_t colour = colour_of_player(captured ? !event->player : event->player);
    const char *text = texts[event->kind - BATTLE_FLAG_TAKEN];
    add_ring(scene, event->at, colour, 64);
    effects_popup(scene->effects, _(text), event->at, colour);
    post_notice(scene, text, colour, NOTICE_PLAIN, 0);
    if (captured) {
        effects_flash(scene->effects, COLOUR_YELLOW);
        throw_sparks(scene, event->at, COLOUR_YELLOW, 40);
    } else if (event->kind == BATTLE_FLAG_TAKEN) {
        mixer_play_call(scene->mixer, "tanks/flag_taken");
    }
}

static void on_boss_event(const struct scene *scene, const struct event *event) {
    struct battle_view *view = scene->view;
    struct vec at = event->at;
    if (event->kind == BATTLE_BOSS_HIT) {
        view->boss_glare_left = event->value ? GLARE_TICKS / 2 : 0;
        throw_sparks(scene, at, event->value ? CORE_HOT : COLOUR_TEXT, event->value ? 8 : 3);
        battle_throw_debris(
            scene, (struct debris){DEBRIS_FIRE, event->value ? 16 : 8, 14, .at = at}, 1, 0, 0);
    } else if (event->kind == BATTLE_BOSS_ATTACKED) {
        effects_shake(scene->effects, 4);
        add_ring(scene, at, event->value == ATTACK_DIVE ? WATER_FOAM : DANGER_GLOW, 64);
    } else if (event->kind == BATTLE_BOSS_VENTED) {
        battle_throw_debris(scene, (struct debris){DEBRIS_DUST, 20, 30, .at = at}, 6, 7, 6);
        effects_shake(scene->effects, event->value == ATTACK_CHARGE ? 12 : 0);
        if (view->notice.ticks_left == 0) {
            post_notice(scene, N_("Hit the open core for triple damage!"), CORE_HOT, NOTICE_PLAIN,
                        0);
        }
    } else if (event->kind != BATTLE_BOSS_WARNED) {
        for (int i = 0; i < (event->kind == BATTLE_BOSS_EXPLODED ? 7 : 2); i++) {
            explode(scene, vec_add(at, (struct vec){55 * cos(i * 2.7), 45 * sin(i * 2.7)}),
                    CORE_HOT, true);
        }
        effects_shake(scene->effects, 18);
        effects_flash(scene->effects, FIRE_SCREEN_FLASH);
        if (event->kind == BATTLE_BOSS_ENRAGED) {
            post_notice(scene, N_("It is angry now. Watch for new attacks!"), DANGER_GLOW,
                        NOTICE_PLAIN, 0);
        }
    }
}

static void on_enemy_event(const struct scene *scene, const struct event *event) {
    struct battle_view *view = scene->view;
    int value = event->value;
    if (event->kind == BATTLE_ENEMY_MET) {
        post_notice(scene, battle_enemy_words[value].introduction, battle_enemy_colours[value],
                    NOTICE_ENEMY, value);
    } else if (event->kind == BATTLE_ENEMY_FIRED) {
        view->enemies[value].recoil_left = RECOIL_TICKS;
    } else if (event->kind == BATTLE_ENEMY_HIT) {
        view->enemies[value].glare_left = GLARE_TICKS;
        battle_throw_debris(scene, (struct debris){DEBRIS_SCRAP, 6, 30, .at = event->at}, 3, 6, 0);
    } else if (event->kind == BATTLE_ENEMY_DESTROYED) {
        explode(scene, event->at, battle_enemy_colours[value], value == ENEMY_ARMOURED);
    }
}

static void on_player_event(const struct scene *scene, const struct event *event) {
    const struct player *player =
        &((const struct battle_state *)scene->state)->players[event->player];
    struct battle_view *view = scene->view;
    uint32_t colour = colour_of_player(event->player);
    struct vec at = event->at;
    if (event->kind == BATTLE_FIRED) {
        view->players[event->player].recoil_left = RECOIL_TICKS;
    } else if (event->kind == BATTLE_SCORED) {
        g_autofree char *points = g_strdup_printf("%d", event->value);
        effects_popup_small(scene->effects, points, at, colour_light(colour));
    } else if (event->kind == BATTLE_POINT_BLANK) {
        effects_popup_small(scene->effects, _("CLOSE ×2"), (struct vec){at.x, at.y - 20},
                            COLOUR_YELLOW);
    } else if (event->kind == BATTLE_PLAYER_DESTROYED) {
        explode(scene, at, colour, true);
        effects_shake(scene->effects, 14);
        effects_flash(scene->effects, FIRE_SCREEN_FLASH);
        if (player->playing && player->lives == 0) {
            post_notice(scene, N_("LAST LIFE!"), colour, NOTICE_PLAIN, 0);
        }
    } else if (event->kind == BATTLE_ARMOUR_LOST) {
        battle_throw_debris(scene, (struct debris){DEBRIS_SCRAP, 6, 46, .at = at}, 10, 9, 0);
        effects_shake(scene->effects, 8);
    } else if (event->kind == BATTLE_SHIELD_HIT) {
        throw_sparks(scene, at, colour, 8);
    } else {
        view->tag_left[event->player] = TAG_TICKS;
        add_ring(scene, at, colour, 64);
    }
}

static void on_event(const struct scene *scene, const struct event *event) {
    struct battle_view *view = scene->view;
    struct vec at = event->at;
    switch (event->kind) {
    case BATTLE_STAGE_BEGAN:
        *view = (struct battle_view){0};
        break;
    case BATTLE_WOOD_BROKE:
    case BATTLE_IRON_BROKE:
        battle_throw_debris(scene, (struct debris){DEBRIS_DUST, 10, 28, .at = at}, 2, 2, 0);
        battle_throw_debris(
            scene,
            (struct debris){event->kind == BATTLE_WOOD_BROKE ? DEBRIS_SPLINTER : DEBRIS_SCRAP, 6,
                            34, .at = at},
            6, 5, 0);
        break;
    case BATTLE_SHELL_STOPPED:
    case BATTLE_SHELLS_COLLIDED:
        battle_throw_debris(scene, (struct debris){DEBRIS_FIRE, 8, 12, .at = at}, 1, 0, 0);
        throw_sparks(scene, at, COLOUR_YELLOW, event->kind == BATTLE_SHELL_STOPPED ? 3 : 10);
        break;
    case BATTLE_BARREL_LANDED:
        add_ring(scene, at, COLOUR_YELLOW, 22);
        battle_throw_debris(scene, (struct debris){DEBRIS_DUST, 10, 28, .at = at}, 2, 2, 0);
        break;
    case BATTLE_BLAST:
        explode(scene, at, FIRE_INNER, event->value != BLAST_MORTAR && event->value != BLAST_BOMB);
        break;
    case BATTLE_AIR_RAID:
        view->bomber.y = at.y;
        view->bomber.from_left = event->value;
        view->bomber.ticks_left = BOMBER_TICKS;
        if (((const struct battle_state *)scene->state)->raids == 1) {
            post_notice(scene, N_("Air raid!"), DANGER_GLOW, NOTICE_PLAIN, 0);
            mixer_play_call(scene->mixer, "tanks/air_raid");
        }
        break;
    case BATTLE_LIFE_EARNED:
    case BATTLE_PICKUP_TAKEN:
        show_pickup(scene, event);
        break;
    case BATTLE_BASE_HIT:
        explode(scene, at, BEACON_LAMP, true);
        add_ring(scene, at, BEACON_LAMP, FLARE_REACH);
        effects_shake(scene->effects, 16);
        effects_flash(scene->effects, DANGER_RED);
        raise_alarm(scene);
        break;
    case BATTLE_WALL_HIT:
        raise_alarm(scene);
        break;
    case BATTLE_JOINED:
    case BATTLE_FIRED:
    case BATTLE_SHIELD_HIT:
    case BATTLE_ARMOUR_LOST:
    case BATTLE_PLAYER_DESTROYED:
    case BATTLE_RESPAWNED:
    case BATTLE_SCORED:
    case BATTLE_POINT_BLANK:
        on_player_event(scene, event);
        break;
    default:
        if (event->kind >= BATTLE_FLAG_TAKEN) {
            on_flag_event(scene, event);
        } else if (event->kind >= BATTLE_BOSS_WARNED && event->kind <= BATTLE_BOSS_EXPLODED) {
            on_boss_event(scene, event);
        } else {
            on_enemy_event(scene, event);
        }
        break;
    }
}

void battle_on_events(const struct scene *scene, const struct events *events) {
    uint64_t heard = 0;
    for (int i = 0; i < events->count; i++) {
        const struct event *event = &events->list[i];
        // Several things of one kind in one tick make one sound.
        if (!(heard >> event->kind & 1)) {
            play_sound(scene, event);
        }
        heard |= UINT64_C(1) << event->kind;
        on_event(scene, event);
    }
}
