#include "games/dodger/render/deluxe/event_effects.h"

#include <glib.h>

#include "engine/hud.h"
#include "games/dodger/render/deluxe/palette.h"
#include "games/dodger/render/deluxe/view.h"
#include "games/dodger/rules/deluxe/actors/blasts.h"
#include "gfx/sprite/paint.h"

enum {
    SHARD_RUN_TICKS = 40,
    PRAISE_GAP_TICKS = 14 * TICKS_PER_SECOND,
    BOSS_WINCE_TICKS = 24,
};

// Plays an effect `notes` up the tunes' scale.
static void play(const struct scene *scene, const struct event *event, const char *sound,
                 int notes) {
    static const int scale[] = {0, 3, 5, 7, 10};
    hud_play_at(scene, sound, event->at.x, DODGER_WIDTH,
                scale[notes % COUNT_OF(scale)] + 12 * (notes / COUNT_OF(scale)));
}

// Returns true if the sound may play now, and then makes the next one wait.
static bool take_turn(const struct scene *scene, enum frequent_sound sound, int wait) {
    int *left = &((struct deluxe_view *)scene->view)->waits[sound];
    if (*left > 0) {
        return false;
    }
    *left = wait;
    return true;
}

static void say(const struct scene *scene, struct vec at, const char *words, uint32_t colour) {
    dodger_add_label(scene, (struct label){words, .at = at, .colour = colour});
}

static void on_enemies_coming(const struct scene *scene, const struct event *event) {
    static const char *const sounds[ENEMY_KINDS] = {
        [ENEMY_MITE] = "dodger-deluxe/swarm", [ENEMY_SPORE] = "dodger-deluxe/swarm",
        [ENEMY_DROP] = "dodger-deluxe/rain",  [ENEMY_METEOR] = "dodger/warning",
        [ENEMY_SHOT] = "dodger-deluxe/shots",
    };
    const char *sound = sounds[event->value];
    // Each of the other kinds has a pitch of its own.
    play(scene, event, sound ? sound : "dodger-deluxe/enemy",
         sound ? 0 : event->value - ENEMY_DART);
}

static void on_enemy_attacked(const struct scene *scene, const struct event *event) {
    if (event->value == ENEMY_VORTEX) {
        dodger_add_ripple(scene, (struct ripple){event->at, 260, 18, DANGER_COLOUR, .lit = true});
    }
    effects_shake(scene->effects, event->value == ENEMY_DART ? 0 : 3);
    play(scene, event, event->value == ENEMY_DART ? "dodger-deluxe/dash" : "dodger/meteor", 0);
}

static void on_blast(const struct scene *scene, const struct event *event) {
    const struct deluxe_tuning *tuning = &((const struct deluxe_content *)scene->content)->tuning;
    uint32_t own = colour_of_player(event->player);
    const struct {
        double reach, height, shake;
        uint32_t colour;
        const char *sound;
    } looks[] = {
        [BLAST_GATE] = {tuning->blast_reach, 20, 4, GATE_COLOUR, "dodger-deluxe/blast"},
        [BLAST_GOLD] = {tuning->gold_reach, 26, 7, GOLD_GATE_COLOUR, "dodger-deluxe/gold"},
        [BLAST_NOVA] = {tuning->nova_reach, 30, 10, own, "dodger/nova"},
        [BLAST_HIT] = {tuning->hit_reach, 30, 14, COLOUR_TEXT, NULL},
        [BLAST_FINAL] = {DODGER_WIDTH / 2.0, 26, 8, own, "dodger-deluxe/clear"},
    };
    int kind = event->value;
    dodger_add_ripple(scene, (struct ripple){event->at, 2 * looks[kind].reach, looks[kind].height,
                                             looks[kind].colour, .lit = true});
    dodger_throw_streaks(scene, event->at, looks[kind].colour, 18, looks[kind].reach / 9);
    effects_shake(scene->effects, looks[kind].shake);
    if (looks[kind].sound) {
        play(scene, event, looks[kind].sound, 0);
    }
}

static void on_blast_points(const struct scene *scene, const struct event *event) {
    static const struct {
        int herd;
        const char *words, *call;
    } praises[] = {
        {60, N_("UNSTOPPABLE!"), "dodger/unstoppable"},
        {40, N_("MASSIVE!"), "dodger/massive"},
        {GREAT_HERD, N_("GREAT!"), "dodger/great"},
    };
    struct spark_view *spark = &((struct deluxe_view *)scene->view)->sparks[event->player];
    bool close_call = spark->close_call;
    spark->close_call = false;
    if (event->value == 0) {
        return;
    }
    struct label *label = dodger_points_label(scene, event->player, event->at);
    label->points = dodger_add_points(label->points, event->value);
    label->herd += spark->last_herd;
    label->words = close_call ? N_("CLOSE CALL ×2") : label->words;
    for (int i = 0; i < COUNT_OF(praises); i++) {
        if (label->herd >= praises[i].herd) {
            label->colour = COLOUR_TEXT;
            label->words = praises[i].words;
            play(scene, event, "dodger-deluxe/praise", 2 * (COUNT_OF(praises) - 1 - i));
            if (take_turn(scene, SOUND_PRAISE, PRAISE_GAP_TICKS)) {
                mixer_play_call(scene->mixer, praises[i].call);
            }
            break;
        }
    }
}

static void on_shard(const struct scene *scene, const struct event *event) {
    struct spark_view *spark = &((struct deluxe_view *)scene->view)->sparks[event->player];
    spark->pop = 1;
    spark->shard_run_left = SHARD_RUN_TICKS;
    // A run of shards climbs the scale.
    if (take_turn(scene, SOUND_SHARD, 3)) {
        play(scene, event, "dodger-deluxe/shard", MIN(spark->shard_run, 9));
        spark->shard_run++;
    }
}

static void on_hit(const struct scene *scene, const struct event *event) {
    const struct spark *spark = &((const struct deluxe_state *)scene->state)->sparks[event->player];
    dodger_throw_streaks(scene, event->at, colour_of_player(event->player), spark->lives ? 50 : 130,
                         spark->lives ? 18 : 28);
    if (spark->lives > 0 && spark->multiplier > 1) {
        say(scene, event->at, N_("MULTIPLIER HALVED"), COLOUR_WARNING);
    }
    effects_flash(scene->effects, COLOUR_WARNING);
    play(scene, event, spark->lives ? "dodger/hit" : "dodger/death", 0);
}

static void on_picked_up(const struct scene *scene, const struct event *event) {
    bool shield = event->value == POWER_SHIELD;
    uint32_t colour = dodger_power_colour((enum power)event->value);
    dodger_add_ripple(scene, (struct ripple){event->at, shield ? 200 : 700, 12, .colour = colour});
    say(scene, event->at, shield ? N_("SHIELD") : N_("SLOW TIME"), colour);
    play(scene, event, shield ? "dodger/shield" : "dodger/slow", 0);
}

static void on_boss_event(const struct scene *scene, const struct event *event) {
    struct deluxe_view *view = scene->view;
    switch ((enum deluxe_event)event->kind) {
    case DELUXE_BOSS_AIMED:
        play(scene, event, "dodger-deluxe/windup", event->value % 4);
        break;
    case DELUXE_BOSS_ATTACKED:
        dodger_add_ripple(scene, (struct ripple){event->at, 260, 12, .colour = DANGER_COLOUR});
        play(scene, event, "dodger/meteor", 0);
        break;
    case DELUXE_RAY_COMING:
        play(scene, event, "dodger-deluxe/crackle", 0);
        break;
    case DELUXE_RAY_FIRED:
        effects_shake(scene->effects, 5);
        play(scene, event, "dodger-deluxe/bolt", 0);
        break;
    case DELUXE_BOSS_HURT:
        view->boss_hurt_left = BOSS_WINCE_TICKS;
        dodger_throw_streaks(scene, event->at, COLOUR_TEXT, 1 + event->value, 16);
        if (take_turn(scene, SOUND_STRIKE, 4)) {
            play(scene, event, "dodger-deluxe/strike", scene->age / 4 % 3);
        }
        break;
    default:
        dodger_add_ripple(scene, (struct ripple){event->at, 800, 28, DANGER_COLOUR, .lit = true});
        effects_shake(scene->effects, 14);
        play(scene, event, "dodger-deluxe/roar", 0);
        break;
    }
}

static void on_player_event(const struct scene *scene, const struct event *event) {
    uint32_t colour = colour_of_player(event->player);
    switch ((enum deluxe_event)event->kind) {
    case DELUXE_CHARGED:
        say(scene, event->at, N_("NOVA READY"), colour_light(colour));
        play(scene, event, "dodger/charged", 0);
        break;
    case DELUXE_CLOSE_CALL:
        ((struct deluxe_view *)scene->view)->sparks[event->player].close_call = true;
        play(scene, event, "dodger-deluxe/close", 0);
        break;
    case DELUXE_MISFIRED:
        dodger_add_ripple(scene, (struct ripple){event->at, 70, 5, .colour = colour});
        play(scene, event, "dodger/misfire", 0);
        break;
    case DELUXE_JOINED:
        dodger_add_ripple(scene, (struct ripple){event->at, 400, 18, colour, .lit = true});
        play(scene, event, "dodger/wave", 0);
        break;
    case DELUXE_EXTRA_LIFE:
        say(scene, event->at, N_("EXTRA LIFE"), colour_light(colour));
        play(scene, event, "dodger/charged", 3);
        break;
    case DELUXE_BEAM_LIT:
        dodger_add_ripple(scene, (struct ripple){event->at, 220, 12, BEAM_COLOUR, .lit = true});
        play(scene, event, "dodger-deluxe/beam", 0);
        break;
    default:
        play(scene, event, "dodger/spent", 0);
        break;
    }
}

void dodger_on_deluxe_event(const struct scene *scene, const struct event *event) {
    switch ((enum deluxe_event)event->kind) {
    case DELUXE_WAVE_BEGAN:
    case DELUXE_TWIST_BEGAN:
        dodger_add_ripple(scene, (struct ripple){event->at, 620, 18, .colour = COLOUR_TEXT});
        play(scene, event, "dodger/wave", event->kind == DELUXE_TWIST_BEGAN ? 2 : 0);
        break;
    case DELUXE_WAVE_CLEARED:
        break;
    case DELUXE_ENEMIES_COMING:
        on_enemies_coming(scene, event);
        break;
    case DELUXE_ENEMY_AIMED:
        play(scene, event, event->value == ENEMY_DART ? "dodger-deluxe/aim" : "dodger-deluxe/swell",
             0);
        break;
    case DELUXE_ENEMY_ATTACKED:
        on_enemy_attacked(scene, event);
        break;
    case DELUXE_ENEMY_BURST:
        dodger_throw_streaks(scene, event->at, dodger_enemy_colour((enum enemy_kind)event->value),
                             6, 15);
        if (take_turn(scene, SOUND_BURST, 2)) {
            play(scene, event, "dodger-deluxe/burst", scene->age / 2 % 6);
        }
        break;
    case DELUXE_GATE_COMING:
        play(scene, event, "dodger-deluxe/gate", 0);
        break;
    case DELUXE_BLAST:
        on_blast(scene, event);
        break;
    case DELUXE_BLAST_HERD:
        ((struct deluxe_view *)scene->view)->sparks[event->player].last_herd = event->value;
        break;
    case DELUXE_BLAST_POINTS:
        on_blast_points(scene, event);
        break;
    case DELUXE_SHARD_TAKEN:
        on_shard(scene, event);
        break;
    case DELUXE_PICKED_UP:
        on_picked_up(scene, event);
        break;
    case DELUXE_HIT:
        on_hit(scene, event);
        break;
    default:
        (event->kind >= DELUXE_BOSS_AIMED ? on_boss_event : on_player_event)(scene, event);
        break;
    }
}
