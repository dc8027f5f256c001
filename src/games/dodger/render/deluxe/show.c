#include "games/dodger/render/deluxe/show.h"

#include <glib.h>

#include "base/language.h"
#include "engine/show/ending.h"
#include "engine/show/tally.h"
#include "games/dodger/content/deluxe/names.h"
#include "games/dodger/render/deluxe/art/icons.h"
#include "games/dodger/render/deluxe/palette.h"
#include "games/dodger/render/deluxe/view.h"
#include "games/dodger/rules/deluxe/waves.h"
#include "gfx/sprite/paint.h"

enum {
    TITLE_CALL_AGE = 12
};

const struct boss_card *dodger_boss_card(enum boss_kind kind) {
    static const struct boss_card cards[BOSS_KINDS] = {
        {N_("THUNDERHEAD"), N_("Herald of the storm"), "dodger/thunderhead", THUNDERHEAD_COLOUR},
        {N_("THE TEMPEST"), N_("The eye that ate the sun"), "dodger/eye", TEMPEST_COLOUR},
    };
    return &cards[kind];
}

int dodger_layers_for(int multiplier) {
    return (multiplier >= 15) + (multiplier >= 60) + (multiplier >= 180) + (multiplier >= 450);
}

static struct tally make_tally(const struct scene *scene) {
    static const char *const labels[BONUS_KINDS] = {
        N_("Gates"), N_("Biggest blast"), N_("Shards"), N_("Not a scratch"), N_("Seconds left"),
    };
    const struct deluxe_state *state = scene->state;
    const struct deluxe_wave *wave = deluxe_wave_of(state, scene->content);
    struct tally tally = {
        .title = _("WAVE CLEAR"),
        .call = "dodger/wave_clear",
        .colour = colour_light(dodger_wave_colour(wave->enemy)),
        .players = 1 + state->sparks[1].joined,
        .row_count = wave->boss_health > 0 ? BONUS_KINDS : BONUS_TIME,
        .draw_icon = dodger_draw_bonus_icon,
    };
    for (enum bonus bonus = 0; (int)bonus < tally.row_count; bonus++) {
        tally.rows[bonus].label = labels[bonus];
        tally.rows[bonus].icon = (int)bonus;
        for (int player = 0; player < tally.players; player++) {
            struct bonus_row row = dodger_bonus(state, scene->content, player, bonus);
            tally.rows[bonus].counts[player] = bonus == BONUS_NO_HIT ? 0 : row.count;
            tally.rows[bonus].points[player] = row.points;
        }
    }
    return tally;
}

static const char *choose_tune(const struct deluxe_state *state, const struct deluxe_wave *wave) {
    if (state->over || (wave->boss_health > 0 && state->stage > STAGE_FIGHT)) {
        return NULL;
    }
    if (wave->boss_health > 0) {
        return wave->boss == BOSS_EYE ? "dodger-deluxe/tempest" : "dodger-deluxe/thunder";
    }
    return state->wave <= DELUXE_WAVES / 2 ? "dodger-deluxe/herd" : "dodger-deluxe/squall";
}

static void play_music(const struct scene *scene) {
    const struct deluxe_state *state = scene->state;
    struct deluxe_view *view = scene->view;
    int multiplier = 1;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct spark *spark = &state->sparks[player];
        multiplier = spark->lives > 0 ? MAX(multiplier, spark->multiplier) : multiplier;
    }
    int layers = dodger_layers_for(multiplier);
    if (layers > view->layers && scene->age > 1) {
        mixer_play_effect(scene->mixer, "dodger-deluxe/layer", 0, 0);
    }
    view->layers = layers;
    mixer_play_layers(scene->mixer, choose_tune(state, deluxe_wave_of(state, scene->content)),
                      layers);
}

void dodger_play_show(const struct scene *scene) {
    const struct deluxe_state *state = scene->state;
    const struct deluxe_wave *wave = deluxe_wave_of(state, scene->content);
    struct deluxe_view *view = scene->view;
    if (state->cleared) {
        ending_play(scene, "dodger-deluxe/dawn");
        return;
    }
    play_music(scene);
    // The age stands still while the game is paused or time is stopped.
    if (state->stage_age == view->last_stage_age) {
        return;
    }
    view->last_stage_age = state->stage_age;
    if (state->stage == STAGE_TALLY) {
        struct tally tally = make_tally(scene);
        tally_play(scene, &tally, state->stage_age);
    } else if (state->stage == STAGE_INTRO && wave->boss_health > 0) {
        boss_play_entrance(scene, dodger_boss_card(wave->boss), state->stage_age);
    } else if (state->stage == STAGE_INTRO && state->stage_age == TITLE_CALL_AGE) {
        g_autofree char *call = g_strconcat("dodger/", dodger_enemy_names[wave->enemy], NULL);
        mixer_play_call(scene->mixer, call);
    }
}

void dodger_draw_entrance(const struct scene *scene, const struct canvas *canvas,
                          const struct deluxe_layout *layout) {
    const struct deluxe_state *state = scene->state;
    const struct deluxe_wave *wave = deluxe_wave_of(state, scene->content);
    if (state->stage == STAGE_INTRO && wave->boss_health > 0) {
        double y = layout->field.y + layout->field.height - BOSS_BAND_HEIGHT / 2.0 - 20;
        boss_draw_entrance(canvas, dodger_boss_card(wave->boss), y, state->stage_age);
    }
}

void dodger_draw_tally(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_state *state = scene->state;
    if (state->stage == STAGE_TALLY) {
        struct tally tally = make_tally(scene);
        tally_draw(scene, canvas, &tally, state->stage_age);
    }
}
