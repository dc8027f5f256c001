#include "games/tanks/render/deluxe/scenes.h"

#include <glib.h>

#include "engine/hud.h"
#include "engine/show/tally.h"
#include "games/tanks/content/library.h"
#include "games/tanks/render/art/walls.h"
#include "games/tanks/render/deluxe/art/enemies.h"
#include "games/tanks/render/deluxe/art/items.h"
#include "games/tanks/render/deluxe/palette.h"
#include "games/tanks/render/deluxe/view.h"
#include "games/tanks/render/deluxe/words.h"
#include "gfx/facing.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    SHUTTER_TICKS = 26,
    VERDICT_DELAY = 40, // The verdict waits this long, so that the explosion is seen first.
    TITLE_HEIGHT = 150,
    HINT_HEIGHT = 56,
};

// A tally's icon is a kind of enemy, or one of these.
enum {
    ICON_BEACON = ENEMY_KINDS,
    ICON_MEDAL,
};

static void draw_tally_icon(const struct canvas *canvas, int icon, struct vec at) {
    struct rect box = tanks_square(TALLY_ICON_SIZE * 1.2);
    struct sprite sprite =
        icon == ICON_BEACON ? battle_beacon_sprite(box, (struct item_params){BEACON_WHOLE})
        : icon == ICON_MEDAL
            ? battle_symbol_sprite(rect_inset(box, 8), (struct item_params){PICKUP_MEDAL})
            : battle_enemy_sprite(box, (struct enemy_params){.kind = (enum enemy_kind)icon});
    sprite_draw(canvas, &sprite, at);
}

static struct tally tally_of(const struct scene *scene) {
    const struct battle_state *state = scene->state;
    const struct battle_stage *stage = battle_stage_of(scene);
    const struct player *one = &state->players[0];
    const struct player *two = &state->players[1];
    struct tally tally = {
        .colour = TANKS_COLOUR, .players = state->is_for_two ? 2 : 1, .draw_icon = draw_tally_icon};
    for (int kind = 0; kind < ENEMY_KINDS; kind++) {
        if (battle_stage_sends(stage, kind)) {
            tally.rows[tally.row_count++] =
                (struct tally_row){battle_enemy_words[kind].name,
                                   {one->kills[kind], two->kills[kind]},
                                   {one->kill_points[kind], two->kill_points[kind]},
                                   kind};
        }
    }
    tally.rows[tally.row_count++] = (struct tally_row){
        N_("Beacon"), .points = {one->base_points, two->base_points}, ICON_BEACON};
    tally.rows[tally.row_count++] =
        (struct tally_row){state->is_for_two ? N_("Most kills") : N_("Best chain"),
                           {state->is_for_two ? 0 : one->stage_chain},
                           {one->extra_points, two->extra_points},
                           ICON_MEDAL};
    return tally;
}

static const char *tune_of(const struct scene *scene) {
    static const char *const tunes[LANDSCAPES] = {"tanks/dunes", "tanks/reeds", "tanks/frost"};
    const struct battle_state *state = scene->state;
    if (state->phase != PHASE_PLAY || state->boss.action == BOSS_DYING || state->boss_beaten) {
        return NULL;
    }
    return state->boss.kind != BOSS_NONE ? "tanks/siege" : tunes[battle_stage_of(scene)->landscape];
}

static bool is_final_stage(const struct scene *scene) {
    const struct battle_state *state = scene->state;
    return state->mode == BATTLE_CAMPAIGN && state->stage == BATTLE_STAGES - 1;
}

void battle_play_scene(const struct scene *scene) {
    const struct battle_state *state = scene->state;
    struct battle_view *view = scene->view;
    int age = state->phase_ticks;
    mixer_play_tune(scene->mixer, tune_of(scene));
    if (age == view->phase_ticks) {
        return;
    }
    view->phase_ticks = age;
    if (state->phase == PHASE_INTRO && age == 1) {
        mixer_play_effect(scene->mixer, "tanks/roll", 0, 0);
        if (is_final_stage(scene)) {
            mixer_play_call(scene->mixer, "cabinet/final_stage");
        }
    } else if (state->phase == PHASE_INTRO && age == INTRO_GO_TICKS) {
        mixer_play_call(scene->mixer, "cabinet/go");
    } else if (state->phase == PHASE_BOSS_ENTRANCE) {
        struct boss_card card = battle_boss_card(state->boss.kind);
        boss_play_entrance(scene, &card, age);
    } else if (state->phase == PHASE_TALLY && age > 0) {
        struct tally tally = tally_of(scene);
        tally_play(scene, &tally, age);
    } else if (state->phase == PHASE_OVER && age == VERDICT_DELAY &&
               state->mode == BATTLE_CAMPAIGN) {
        mixer_play_effect(scene->mixer, "tanks/taps", 0, 0);
        mixer_play_call(scene->mixer,
                        state->base_health == 0 ? "tanks/lights_out" : "tanks/no_tanks_left");
    }
}

static void draw_title(const struct scene *scene, const struct canvas *canvas, struct rect field) {
    const struct battle_state *state = scene->state;
    const struct battle_stage *stage = battle_stage_of(scene);
    int age = state->phase_ticks;
    struct vec middle = rect_centre(field);
    bool campaign = state->mode == BATTLE_CAMPAIGN;
    g_autofree char *number = g_strdup_printf(_("STAGE %d"), state->stage + 1);
    const char *heading = is_final_stage(scene)        ? _("FINAL STAGE")
                          : campaign                   ? number
                          : state->mode == BATTLE_FLAG ? _("FLAG MATCH")
                                                       : _("DUEL");
    double open = ease_out(fmin(age, INTRO_GO_TICKS - age) / 10.0);
    struct rect band =
        rect_around(middle, field.width, (TITLE_HEIGHT + campaign * HINT_HEIGHT) * open);
    middle.y -= campaign * HINT_HEIGHT / 2.0;
    canvas_fill(canvas, band, COLOUR_INK, 0.8);
    canvas_fill(canvas, (struct rect){band.x, band.y, band.width, 4}, TANKS_COLOUR, 1);
    canvas_fill(canvas, (struct rect){band.x, band.y + band.height - 4, band.width, 4},
                TANKS_COLOUR, 1);
    struct transform shown = transform_of(1, clamp(4 * open - 3, 0, 1));
    text_draw_transformed(canvas, heading, (struct vec){middle.x, middle.y - 42},
                          (struct text_style){.size = TEXT_BODY, .colour = COLOUR_TEXT}, shown);
    text_draw_transformed(
        canvas, campaign ? _(stage->title) : tanks_map_title(&stage->map),
        (struct vec){middle.x + 80 * (1 - ease_out(age / 24.0)), middle.y + 16},
        (struct text_style){72, TANKS_COLOUR, .max_width = field.width - 40, .display = true},
        shown);
    if (campaign && shown.alpha == 1) {
        text_draw_wrapped(
            canvas, _(stage->hint),
            (struct rect){field.x + 16, middle.y + 54, field.width - 32, HINT_HEIGHT + 12},
            (struct text_style){.size = field.width < 500 ? TEXT_SMALL : TEXT_BODY,
                                .colour = COLOUR_TEXT});
    }
}

static void draw_intro(const struct scene *scene, const struct canvas *canvas, struct rect field) {
    const struct battle_state *state = scene->state;
    int age = state->phase_ticks;
    struct vec middle = rect_centre(field);
    double shut = field.height / 2 * (1 - ease_in_out((double)age / SHUTTER_TICKS));
    canvas_fill(canvas, (struct rect){field.x, field.y, field.width, shut}, COLOUR_GROUND, 1);
    canvas_fill(canvas, (struct rect){field.x, field.y + field.height - shut, field.width, shut},
                COLOUR_GROUND, 1);
    if (age >= INTRO_GO_TICKS) {
        hud_draw_call(canvas, _("GO!"), middle, COLOUR_YELLOW, age - INTRO_GO_TICKS,
                      INTRO_TICKS - INTRO_GO_TICKS);
        return;
    }
    for (int reader = 0; reader < facing_readers(canvas); reader++) {
        facing_push_copy(canvas, rect_around(middle, field.width, TITLE_HEIGHT + HINT_HEIGHT),
                         field, reader);
        draw_title(scene, canvas, field);
        canvas_pop(canvas);
    }
}

static struct vec on_screen(struct rect field, struct box box) {
    return vec_add((struct vec){field.x, field.y},
                   vec_scale(box_centre(box), field.width / FIELD_SIDE));
}

static void draw_tag(const struct canvas *canvas, struct rect field, struct box box,
                     const char *text, uint32_t colour, int reader) {
    struct vec at = on_screen(field, box);
    double reach = text_width(text, TEXT_SMALL) / 2 + 4;
    double lift = field.width / 26 + 16;
    at.x = clamp(at.x, field.x + reach, field.x + field.width - reach);
    at.y += at.y - lift < field.y + 16 ? lift : -lift;
    text_draw_for_player(canvas, text, at,
                         (struct text_style){.size = TEXT_SMALL, .colour = colour}, reader);
}

static void draw_tags(const struct scene *scene, const struct canvas *canvas, struct rect field) {
    const struct battle_state *state = scene->state;
    const struct battle_view *view = scene->view;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct player *player = &state->players[i];
        if (player_on_field(player) && (state->phase == PHASE_INTRO || view->tag_left[i] > 0)) {
            draw_tag(canvas, field, player->box, scene->names[i], colour_of_player(i), i);
        } else if (state->mode == BATTLE_FLAG && player->wreck_left > 0) {
            text_draw_number(
                canvas, 1 + (player->wreck_left - 1) / TICKS_PER_SECOND,
                on_screen(field, player->box),
                (struct text_style){.size = TEXT_LARGE, .colour = colour_of_player(i)});
        }
    }
    unsigned named = 0;
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        const struct enemy *enemy = &state->enemies[i];
        if (enemy_on_field(enemy) && state->truce_left[enemy->kind] > 0 &&
            !(named >> enemy->kind & 1)) {
            named |= 1U << enemy->kind;
            draw_tag(canvas, field, enemy->box, _(battle_enemy_words[enemy->kind].name),
                     battle_enemy_colours[enemy->kind], 0);
        }
    }
}

void battle_draw_scene(const struct scene *scene, const struct canvas *canvas, struct rect field) {
    const struct battle_state *state = scene->state;
    int age = state->phase_ticks;
    effects_draw_popups(scene->effects, canvas, field, field.width / FIELD_SIDE);
    draw_tags(scene, canvas, field);
    if (state->phase == PHASE_INTRO) {
        draw_intro(scene, canvas, field);
    } else if (state->phase == PHASE_BOSS_ENTRANCE) {
        struct boss_card card = battle_boss_card(state->boss.kind);
        boss_draw_entrance(canvas, &card, field.y + field.height * 0.66, age);
    } else if (state->phase == PHASE_TALLY) {
        struct tally tally = tally_of(scene);
        // The tally overlaps the HUD's panels, so they are dimmed with the field.
        canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_GROUND,
                    0.65 * ease_out(age / 12.0));
        tally_draw(scene, canvas, &tally, age);
    } else if (state->phase == PHASE_OVER && age >= VERDICT_DELAY &&
               state->mode == BATTLE_CAMPAIGN) {
        hud_draw_call(canvas, state->base_health == 0 ? _("LIGHTS OUT") : _("NO TANKS LEFT"),
                      rect_centre(field), DANGER_GLOW, age - VERDICT_DELAY, INT_MAX);
    }
}
