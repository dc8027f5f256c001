#include "games/tanks/render/deluxe/hud.h"

#include <glib.h>

#include "engine/hud.h"
#include "games/tanks/render/art/commander.h"
#include "games/tanks/render/art/pickups.h"
#include "games/tanks/render/art/tank.h"
#include "games/tanks/render/deluxe/art/enemies.h"
#include "games/tanks/render/deluxe/art/items.h"
#include "games/tanks/render/deluxe/palette.h"
#include "games/tanks/render/deluxe/view.h"
#include "games/tanks/render/deluxe/words.h"
#include "gfx/facing.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    // The field is as tall as it can be above the cabinet's notices, which makes a tank more than a
    // fourteenth of the screen.
    FIELD_TOP = 8,
    FIELD_HEIGHT = 684,
    TOP = 29,
    BOTTOM = 691,
    GAP = 10,
    PLAYER_HEIGHT = 118,
    PORTRAIT_HEIGHT = 124,
    MISSION_HEIGHT = 216,
    UP_ANGLE = 6, // In steps of ENEMY_ANGLES.
};

static struct battle_layout lay_out_tall(double width, struct rect safe) {
    double side = fmin(width - 8, 400);
    double half = (safe.width - GAP) / 2;
    return (struct battle_layout){
        .field = {(width - side) / 2, 161, side, side},
        .players = {{safe.x, BOTTOM - PLAYER_HEIGHT, half, PLAYER_HEIGHT},
                    {safe.x + half + GAP, BOTTOM - PLAYER_HEIGHT, half, PLAYER_HEIGHT}},
        .mission = {safe.x, TOP, safe.width, 44},
        .radio = {safe.x, TOP + 53, safe.width, 68},
        .boss_bar = {safe.x + 14, TOP + 59, safe.width - 28, BOSS_BAR_HEIGHT},
    };
}

struct battle_layout battle_lay_out(double width) {
    struct rect safe = canvas_safe_area(width);
    if (canvas_shape(width) == SHAPE_TALL) {
        return lay_out_tall(width, safe);
    }
    struct battle_layout layout = {0};
    double column = fmin((safe.width - FIELD_HEIGHT) / 2 - 24, 240);
    if (column >= 180) {
        layout.field =
            (struct rect){(width - FIELD_HEIGHT) / 2, FIELD_TOP, FIELD_HEIGHT, FIELD_HEIGHT};
        double left = layout.field.x - 24 - column;
        double right = layout.field.x + FIELD_HEIGHT + 24;
        double height = PLAYER_HEIGHT + PORTRAIT_HEIGHT;
        double below = TOP + height + 2 * GAP;
        layout.players[0] = (struct rect){left, TOP, column, height};
        layout.players[1] = (struct rect){right, TOP, column, height};
        layout.radio = (struct rect){left, below, column, MISSION_HEIGHT + 24};
        layout.mission = (struct rect){right, below, column, MISSION_HEIGHT + 24};
        layout.best = (struct rect){left, below + MISSION_HEIGHT + 24 + 2 * GAP, column, 52};
    } else {
        // A screen that is nearly square has a smaller field, to leave room for one column.
        double side = fmin(FIELD_HEIGHT, safe.x + safe.width - 226);
        double left = fmax((width - side - 260) / 2, 18);
        double x = left + side + 20;
        column = fmin(safe.x + safe.width - x, 240);
        layout.field = (struct rect){left, FIELD_TOP + (FIELD_HEIGHT - side) / 2, side, side};
        layout.players[0] = (struct rect){x, TOP, column, PLAYER_HEIGHT};
        layout.players[1] = (struct rect){x, TOP + PLAYER_HEIGHT + GAP, column, PLAYER_HEIGHT};
        layout.mission = (struct rect){x, TOP + 2 * (PLAYER_HEIGHT + GAP), column, MISSION_HEIGHT};
        double y = layout.mission.y + MISSION_HEIGHT + GAP;
        layout.radio = (struct rect){x, y, column, BOTTOM - y};
    }
    // A boss's stage has a wall along its top, so the bar hides no play.
    layout.boss_bar = (struct rect){layout.field.x + 104, layout.field.y + 5,
                                    layout.field.width - 208, BOSS_BAR_HEIGHT};
    return layout;
}

static void draw_portrait(const struct scene *scene, const struct canvas *canvas, struct vec at,
                          int index) {
    const struct battle_state *state = scene->state;
    const struct player *player = &state->players[index];
    bool cheering = player->chain >= 4 || state->phase == PHASE_CLEARED ||
                    state->phase == PHASE_TALLY || state->winner == index + 1;
    bool beaten = player->wreck_left > 0 || state->base_health == 0 || state->winner == 2 - index;
    struct commander_params params = {index, beaten     ? MOOD_DAZED
                                             : cheering ? MOOD_HAPPY
                                                        : MOOD_DETERMINED};
    struct sprite commander = tanks_commander_sprite(tanks_square(PORTRAIT_HEIGHT - 4), params);
    sprite_draw_transformed(canvas, &commander, at, transform_of(1, player->joined ? 1 : 0.35));
}

static void draw_grades(const struct canvas *canvas, struct rect row, const struct player *player) {
    const int kinds[] = {PICKUP_GUN, POWER_SPEED, POWER_SHELL, POWER_RELOAD};
    const int grades[] = {player->gun, player->speed_grade, player->shell_grade,
                          player->reload_grade};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        struct vec at = {row.x + i * row.width / COUNT_OF(kinds) + 12, rect_centre(row).y};
        struct sprite symbol =
            kinds[i] < POWER_KINDS
                ? tanks_power_icon_sprite(tanks_square(24),
                                          (struct power_params){(enum power)kinds[i]})
                : battle_symbol_sprite(tanks_square(24), (struct item_params){kinds[i]});
        sprite_draw(canvas, &symbol, at);
        for (int pip = 0; pip < GRADE_LIMIT; pip++) {
            canvas_fill(canvas, (struct rect){at.x + 14, at.y + 5 - 8 * pip, 10, 6},
                        pip < grades[i] ? battle_pickup_colour(kinds[i]) : GAUGE_UNLIT, 1);
        }
    }
}

// Draws the spare lives, or the flags that are captured and still to capture.
static void draw_lives(const struct scene *scene, const struct canvas *canvas, struct rect row,
                       int index) {
    const struct battle_state *state = scene->state;
    const struct player *player = &state->players[index];
    bool flags = state->mode == BATTLE_FLAG;
    int places =
        flags ? ((const struct battle_content *)scene->content)->flags_to_win : player->lives;
    struct sprite icon =
        flags ? tanks_flag_icon_sprite(tanks_square(30), (struct flag_params){!index, .frame = 1})
              : tanks_life_sprite(tanks_square(30), (struct life_params){index});
    double pitch = fmin(28, (row.width - (flags ? 20 : 76)) / max_int(places - 1, 1));
    for (int i = 0; i < places; i++) {
        sprite_draw_transformed(canvas, &icon,
                                (struct vec){row.x + 13 + i * pitch, rect_centre(row).y},
                                transform_of(1, flags && i >= player->captures ? 0.35 : 1));
    }
}

static void draw_player(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                        int index) {
    const struct battle_tuning *tuning = battle_tuning_of(scene);
    const struct player *player = &((const struct battle_state *)scene->state)->players[index];
    uint32_t colour = colour_of_player(index);
    widget_panel(canvas, rect, player->playing ? colour : colour_shade(colour_shade(colour)));
    if (rect.height > PLAYER_HEIGHT) {
        draw_portrait(scene, canvas, (struct vec){rect_centre(rect).x, rect.y + 70}, index);
    }
    struct rect row = {rect.x + 12, rect.y + rect.height - PLAYER_HEIGHT + 8, rect.width - 24, 34};
    text_draw(canvas, player->joined ? scene->names[index] : "2P",
              (struct vec){row.x, rect_centre(row).y},
              (struct text_style){TEXT_SMALL + 2, colour, .align = ALIGN_LEFT});
    if (player->joined) {
        text_draw_number(
            canvas, scene->scores[index], (struct vec){row.x + row.width, rect_centre(row).y},
            (struct text_style){TEXT_BODY,
                                scene->score_pops[index] > 0.5 ? COLOUR_YELLOW : COLOUR_TEXT,
                                ALIGN_RIGHT, .max_width = row.width - 36});
    }
    row.y += row.height;
    if (!player->playing) {
        hud_draw_join_prompt(scene, canvas, (struct rect){row.x, row.y, row.width, 2 * row.height},
                             index);
        return;
    }
    draw_lives(scene, canvas, row, index);
    if (player->chain > 1) {
        g_autofree char *times = g_strdup_printf("×%d", battle_multiplier(player, tuning));
        struct rect meter = {row.x + row.width - 46, row.y + 28,
                             46.0 * player->chain_left / tuning->chain_ticks, 4};
        text_draw(canvas, times, (struct vec){row.x + row.width - 22, row.y + 13},
                  (struct text_style){.size = 34, .colour = COLOUR_YELLOW, .display = true});
        canvas_fill(canvas, meter, COLOUR_YELLOW, 1);
    }
    row.y += row.height;
    // The computer's place in a duel is open to a challenger.
    if (scene->join_prompts[index]) {
        hud_draw_join_prompt(scene, canvas, row, index);
    } else {
        draw_grades(canvas, row, player);
    }
}

static void draw_enemy_icon(const struct canvas *canvas, enum enemy_kind kind, struct vec at,
                            double side) {
    struct sprite icon =
        battle_enemy_sprite(tanks_square(1.5 * side), (struct enemy_params){kind, 0, UP_ANGLE});
    sprite_draw(canvas, &icon, at);
}

static void draw_base_health(const struct scene *scene, const struct canvas *canvas,
                             struct vec right) {
    const struct battle_state *state = scene->state;
    int full = battle_tuning_of(scene)->base_health;
    for (int i = 0; i < full; i++) {
        struct item_params look = {i < state->base_health ? BEACON_WHOLE : BEACON_RUINED};
        struct sprite beacon = battle_beacon_sprite(tanks_square(42), look);
        sprite_draw(canvas, &beacon, (struct vec){right.x - 14 - 28 * (full - 1 - i), right.y + 3});
    }
}

// The enemies that are left are shown in the order in which they will come.
static void draw_roster(const struct scene *scene, const struct canvas *canvas, struct rect rect) {
    enum {
        COLUMNS = 5,
        ROWS = RECRUIT_LIMIT / COLUMNS
    };
    const struct battle_state *state = scene->state;
    const struct battle_stage *stage = battle_stage_of(scene);
    enum enemy_kind kinds[RECRUIT_LIMIT];
    int count = 0;
    for (int i = stage->recruit_count - 1; i >= state->sent; i--) {
        kinds[count++] = stage->recruits[i].kind;
    }
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        if (state->enemies[i].present) {
            kinds[count++] = state->enemies[i].kind;
        }
    }
    for (int i = 0; i < count; i++) {
        int row = i / COLUMNS;
        struct vec at = {rect.x + (i % COLUMNS + 0.5) * rect.width / COLUMNS,
                         rect.y + (row + 0.5) * rect.height / ROWS};
        draw_enemy_icon(canvas, kinds[i], at, floor(rect.height / ROWS) - 8);
    }
}

static void draw_mission(const struct scene *scene, const struct canvas *canvas, struct rect rect) {
    const struct battle_state *state = scene->state;
    if (state->mode != BATTLE_CAMPAIGN) {
        hud_draw_time(canvas, (struct rect){rect.x, rect.y, rect.width, fmin(rect.height, 96)},
                      state->stage_ticks, TANKS_COLOUR);
        return;
    }
    g_autofree char *stage = g_strdup_printf(_("STAGE %d"), state->stage + 1);
    int left = battle_enemies_left(state, battle_stage_of(scene));
    bool flat = rect.height < 90;
    struct vec count_at = flat ? (struct vec){rect.x + rect.width * 0.46, rect.y + 23}
                               : (struct vec){rect.x + 28, rect.y + rect.height - 26};
    widget_panel(canvas, rect, TANKS_COLOUR);
    text_draw(canvas, stage, (struct vec){flat ? rect.x + 12 : rect_centre(rect).x, rect.y + 24},
              (struct text_style){flat ? TEXT_SMALL + 2 : TEXT_BODY, TANKS_COLOUR,
                                  .align = flat ? ALIGN_LEFT : ALIGN_CENTRE});
    draw_enemy_icon(canvas, ENEMY_GUNNER, count_at, 24);
    text_draw_number(canvas, left, (struct vec){count_at.x + 18, count_at.y},
                     (struct text_style){TEXT_BODY, COLOUR_TEXT, .align = ALIGN_LEFT});
    draw_base_health(scene, canvas, (struct vec){rect.x + rect.width - 10, count_at.y});
    if (!flat) {
        draw_roster(scene, canvas,
                    (struct rect){rect.x + 12, rect.y + 44, rect.width - 24, rect.height - 92});
    }
}

static void draw_notice_icon(const struct canvas *canvas, const struct notice *notice,
                             struct vec at) {
    if (notice->icon == NOTICE_ENEMY) {
        draw_enemy_icon(canvas, (enum enemy_kind)notice->kind, at, 54);
        return;
    }
    struct sprite icon =
        notice->icon == NOTICE_PICKUP
            ? battle_pickup_sprite(tanks_square(120), (struct item_params){notice->kind})
            : battle_beacon_sprite(tanks_square(84), (struct item_params){BEACON_WHOLE});
    sprite_draw(canvas, &icon, (struct vec){at.x, at.y + (notice->icon == NOTICE_PICKUP ? 0 : 6)});
}

static void draw_radio(const struct scene *scene, const struct canvas *canvas, struct rect rect) {
    const struct battle_state *state = scene->state;
    struct notice notice = ((const struct battle_view *)scene->view)->notice;
    if (notice.ticks_left == 0) {
        const char *hint = state->mode == BATTLE_FLAG   ? N_("Bring their flag to your corner.")
                           : state->mode == BATTLE_DUEL ? N_("The fourth hit ends it.")
                                                        : battle_stage_of(scene)->hint;
        notice =
            (struct notice){hint, COLOUR_MUTED,
                            .icon = state->mode == BATTLE_CAMPAIGN ? NOTICE_BEACON : NOTICE_PLAIN};
    }
    struct rect words = rect_inset(rect, rect.height < 90 ? 4 : 10);
    widget_panel(canvas, rect, notice.ticks_left > 0 ? notice.colour : COLOUR_EDGE);
    if (rect.height > 200 && notice.icon != NOTICE_PLAIN) {
        draw_notice_icon(canvas, &notice, (struct vec){rect_centre(rect).x, rect.y + 50});
        words.y += 78;
        words.height -= 78;
    }
    text_draw_wrapped(canvas, _(notice.text), words,
                      (struct text_style){.size = words.height > 200 ? TEXT_BODY : TEXT_SMALL,
                                          .colour = colour_mix(notice.colour, COLOUR_TEXT, 0.5)});
}

void battle_draw_hud(const struct scene *scene, const struct canvas *canvas,
                     const struct battle_layout *layout) {
    const struct battle_state *state = scene->state;
    const struct battle_view *view = scene->view;
    bool has_boss = state->boss.kind != BOSS_NONE;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        facing_push_player(canvas, rect_centre(layout->players[i]), i);
        draw_player(scene, canvas, layout->players[i], i);
        canvas_pop(canvas);
    }
    draw_mission(scene, canvas, layout->mission);
    // On an upright screen the boss's bar takes the radio's place, except while the base's alarm is
    // on.
    bool shared = rect_contains(layout->radio, rect_centre(layout->boss_bar));
    bool alarmed = view->notice.ticks_left > 0 && view->notice.icon == NOTICE_BEACON;
    if (!has_boss || !shared || alarmed) {
        draw_radio(scene, canvas, layout->radio);
    }
    if (has_boss && !(shared && alarmed)) {
        struct boss_card card = battle_boss_card(state->boss.kind);
        widget_panel(canvas, shared ? layout->radio : rect_inset(layout->boss_bar, -5),
                     card.colour);
        boss_bar_draw(canvas, &view->boss_bar, &card, layout->boss_bar,
                      battle_tuning_of(scene)->bosses[state->boss.kind].phases);
    }
    if (layout->best.width > 0 && state->mode == BATTLE_CAMPAIGN) {
        hud_draw_best(scene, canvas, layout->best);
    }
}
