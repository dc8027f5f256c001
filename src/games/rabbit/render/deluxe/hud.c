#include "games/rabbit/render/deluxe/hud.h"

#include <glib.h>

#include "engine/hud.h"
#include "games/rabbit/render/art/character.h"
#include "games/rabbit/render/art/decorations.h"
#include "games/rabbit/render/deluxe/art/hazards.h"
#include "games/rabbit/render/deluxe/art/tokens.h"
#include "games/rabbit/render/deluxe/cards.h"
#include "games/rabbit/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

// Returns the middle of one of `count` equal cells across `row`.
static struct vec cell_of(struct rect row, int index, int count) {
    return (struct vec){row.x + row.width * (index + 0.5) / count, rect_centre(row).y};
}

// Lives that are too many for their row are shown as one icon and a number.
static void draw_lives(const struct canvas *canvas, struct rect row, int player, int lives,
                       int slots, double scale) {
    bool is_crowded = slots * 30 * scale > row.width;
    for (int i = 0; i < (is_crowded ? 1 : slots); i++) {
        struct vec at = cell_of(row, i, slots);
        at.x = is_crowded ? rect_centre(row).x - 14 : at.x;
        at.y += 10 * scale;
        sprite_draw_resized(canvas, rabbit_life_icon(player, i >= lives), at, 0.9 * scale);
    }
    if (is_crowded) {
        text_draw_number(canvas, lives, vec_add(rect_centre(row), (struct vec){12, 2}),
                         (struct text_style){.size = TEXT_SMALL, .colour = COLOUR_TEXT});
    }
}

static void draw_supplies(const struct scene *scene, const struct canvas *canvas, int player,
                          struct rect lives, struct rect carrots, double scale) {
    const struct rabbit_deluxe_content *content = scene->content;
    const struct rabbit_player *rabbit =
        &((const struct rabbit_deluxe_state *)scene->state)->rabbits[player];
    draw_lives(canvas, lives, player, rabbit->lives, MAX(rabbit->lives, content->tuning.lives),
               scale);
    for (int i = 0; i < CARROT_LIMIT; i++) {
        sprite_draw_resized(canvas, rabbit_ammunition(i >= rabbit->carrots),
                            cell_of(carrots, i, CARROT_LIMIT), scale);
    }
}

static void draw_multiplier(const struct scene *scene, const struct canvas *canvas, int player,
                            struct vec at, double size) {
    const struct rabbit_deluxe_state *state = scene->state;
    const struct deluxe_view *view = scene->view;
    bool doubled = view->tigers[rabbit_board_of(state, player)].mood == TIGER_RAGING;
    int times = rabbit_chain_multiplier(&state->rabbits[player]) * (doubled ? 2 : 1);
    g_autofree char *text = g_strdup_printf("×%d", times);
    struct text_style style = {size, times > 1 ? COLOUR_YELLOW : COLOUR_TEXT, .display = true};
    text_draw_transformed(canvas, text, at, style,
                          transform_of(2 - ease_out(view->rabbits[player].multiplier / 14.0), 1));
}

static void draw_side_panel(const struct scene *scene, const struct canvas *canvas,
                            struct rect score, int player) {
    const struct rabbit_player *rabbit =
        &((const struct rabbit_deluxe_state *)scene->state)->rabbits[player];
    struct rect panel = {score.x, score.y + score.height + 12, score.width, 112};
    struct rect row = {panel.x + 8, panel.y + 8, panel.width - 16, 50};
    widget_panel(canvas, panel, COLOUR_EDGE);
    draw_supplies(scene, canvas, player, row, (struct rect){row.x, row.y + 48, row.width, 50},
                  panel.width > 160 ? 1 : 0.85);
    struct vec hook = {rect_centre(panel).x, panel.y + panel.height + 4};
    hook.y += round(3 * rabbit_beat_pulse(scene));
    bool full = rabbit_chain_multiplier(rabbit) == TOP_MULTIPLIER;
    int beads = rabbit->chain % CHAIN_PER_MULTIPLIER * LANTERN_BEADS / (CHAIN_PER_MULTIPLIER - 1);
    sprite_draw_resized(canvas, rabbit_multiplier_lantern(full ? LANTERN_BEADS : beads), hook, 1);
    draw_multiplier(scene, canvas, player, (struct vec){hook.x - 1, hook.y + 51}, 48);
}

static void draw_compact_row(const struct scene *scene, const struct canvas *canvas,
                             struct rect room, int player) {
    double part = (room.width - 44) / 2;
    draw_supplies(scene, canvas, player, (struct rect){room.x, room.y, part, room.height},
                  (struct rect){room.x + part + 2, room.y, part, room.height},
                  room.width > 250 ? 0.85 : 0.65);
    draw_multiplier(scene, canvas, player,
                    (struct vec){room.x + room.width - 19, rect_centre(room).y}, 28);
}

static void draw_players(const struct scene *scene, const struct canvas *canvas,
                         const struct deluxe_layout *layout) {
    const struct rabbit_deluxe_state *state = scene->state;
    struct rect second = layout->scores[1];
    for (int player = 0; player < state->players; player++) {
        struct rect score = layout->scores[player];
        hud_draw_score(scene, canvas, score, player);
        if (!layout->compact) {
            draw_side_panel(scene, canvas, score, player);
            continue;
        }
        double width = state->players == 1 ? canvas->width - 2 * score.x - 60 : score.width;
        draw_compact_row(scene, canvas,
                         (struct rect){score.x + (state->players == 1 ? 30 : 0), 72, width, 38},
                         player);
    }
    if (state->players > 1) {
        return;
    }
    // Where there is room for only one, the best score and the invitation to join take turns.
    bool invites = scene->join_prompts[1];
    if (layout->compact && invites && scene->age / 240 % 2) {
        hud_draw_score(scene, canvas, second, 1);
        return;
    }
    hud_draw_best(scene, canvas, second);
    if (!layout->compact && invites) {
        second.y += second.height + 12;
        hud_draw_score(scene, canvas, second, 1);
    }
}

// Draws the round's name over a bar of its waves, with the tiger's rests and rages marked on it.
static void draw_progress(const struct scene *scene, const struct canvas *canvas,
                          struct rect strip) {
    const struct rabbit_deluxe_state *state = scene->state;
    const struct rabbit_deluxe_content *content = scene->content;
    const struct rabbit_round *round = rabbit_round(state, content);
    const struct rabbit_wave *waves = &content->script.waves[round->first_wave];
    g_autofree char *label = round->kind == ROUND_BONUS
                                 ? g_strdup(_(round->title))
                                 : g_strdup_printf("%d/%d  %s", round->stage,
                                                   content->script.stage_count, _(round->title));
    text_draw(canvas, label, (struct vec){rect_centre(strip).x, strip.y + 17},
              (struct text_style){TEXT_SMALL, COLOUR_TEXT, .max_width = strip.width});
    int total = 0;
    int played = state->wave_beat;
    for (int i = 0; i < round->wave_count; i++) {
        total += waves[i].beats;
        played += round->first_wave + i < state->wave ? waves[i].beats : 0;
    }
    struct rect bar = {strip.x, strip.y + 36, 0, 8};
    for (int i = 0; i < round->wave_count; i++) {
        bar.x += bar.width;
        bar.width = strip.width * waves[i].beats / total;
        canvas_fill(canvas, bar,
                    waves[i].kind == WAVE_RAGE    ? PAPER_RED
                    : waves[i].kind == WAVE_TIRED ? TIGER_SWEAT
                                                  : COLOUR_EDGE,
                    1);
    }
    canvas_fill(canvas, (struct rect){strip.x, bar.y, strip.width * MIN(played, total) / total, 8},
                PAPER_GOLD, 1);
}

static void draw_strip(const struct scene *scene, const struct canvas *canvas,
                       const struct deluxe_layout *layout) {
    const struct rabbit_deluxe_state *state = scene->state;
    const struct rabbit_deluxe_content *content = scene->content;
    const struct rabbit_round *round = rabbit_round(state, content);
    const struct deluxe_view *view = scene->view;
    const struct tiger_ages *tiger = &view->tigers[0];
    struct rect strip = {layout->field.x + 10, STRIP_TOP, layout->field.width - 20, STRIP_HEIGHT};
    struct vec middle = {rect_centre(strip).x, strip.y + 26};
    struct text_style style = {layout->compact ? TEXT_SMALL + 3 : 36, COLOUR_YELLOW,
                               .max_width = strip.width};
    if (view->hint_wave >= 0 && !state->over) {
        text_draw_transformed(canvas, _(content->script.waves[view->hint_wave].hint), middle, style,
                              transform_of(ease_pop(view->hint_age / 10.0), 1));
    } else if (round->kind == ROUND_BOSS) {
        struct boss_card card = rabbit_boss_card(round);
        strip.y -= 2;
        strip.height = BOSS_BAR_HEIGHT;
        boss_bar_draw(canvas, &view->boss_bar, &card, strip, round->phase_count);
    } else if (tiger->mood == TIGER_RAGING && tiger->mood_age < 150 && !state->duel) {
        text_draw_transformed(canvas, _("Rage! Points are doubled."), middle, style,
                              transform_of(ease_pop(tiger->mood_age / 10.0), 1));
    } else {
        draw_progress(scene, canvas, strip);
    }
}

// Draws the hammers that wait on each beam in a duel, and how near each player is to sending more.
static void draw_duel(const struct scene *scene, const struct canvas *canvas,
                      const struct deluxe_layout *layout) {
    const struct rabbit_deluxe_state *state = scene->state;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct board_layout *board = &layout->boards[i];
        double width = RABBIT_LANES * board->lane_width;
        struct hazard_look look = {DROP_HAMMER, .sender = colour_of_player(1 - i)};
        struct rect beam = {board->left, board->beam_y - 4, width, 20};
        for (int waiting = 0; waiting < state->boards[i].incoming; waiting++) {
            sprite_draw_resized(canvas, rabbit_hazard(look), cell_of(beam, waiting, INCOMING_LIMIT),
                                0.4 * board->scale);
        }
        for (int dodge = 0; dodge < DODGES_PER_VOLLEY; dodge++) {
            double cell = width / DODGES_PER_VOLLEY;
            canvas_fill(canvas,
                        (struct rect){board->left + dodge * cell + 3, STRIP_TOP - 2, cell - 6, 6},
                        dodge < state->rabbits[i].volley ? colour_of_player(i) : COLOUR_EDGE, 1);
        }
    }
}

void rabbit_draw_deluxe_hud(const struct scene *scene, const struct canvas *canvas,
                            const struct deluxe_layout *layout) {
    if (layout->compact) {
        canvas_fill(canvas, (struct rect){0, 0, canvas->width, COMPACT_HUD_HEIGHT}, COLOUR_GROUND,
                    0.78);
    }
    draw_players(scene, canvas, layout);
    draw_strip(scene, canvas, layout);
    if (layout->board_count > 1) {
        draw_duel(scene, canvas, layout);
    }
}

static void draw_banner(const struct canvas *canvas, const char *text, double y, double size,
                        uint32_t colour, int age) {
    struct text_style style = {size, colour, .display = true,
                               .max_width = fmin(canvas_safe_area(canvas->width).width - 16, 540)};
    text_draw_transformed(
        canvas, text, (struct vec){canvas->width / 2, y}, style,
        transform_of(ease_pop(age / 12.0), clamp((BANNER_TICKS - age) / 12.0, 0, 1)));
}

void rabbit_draw_deluxe_banners(const struct scene *scene, const struct canvas *canvas,
                                const struct deluxe_layout *layout) {
    const struct rabbit_deluxe_state *state = scene->state;
    const struct rabbit_round *round = rabbit_round(state, scene->content);
    double y = layout->boards[0].beam_y + 130;
    if (state->step == STEP_ENTRANCE) {
        struct boss_card card = rabbit_boss_card(round);
        boss_draw_entrance(canvas, &card, y + 90, state->clock);
    } else if (state->step == STEP_TALLY) {
        struct tally tally = rabbit_tally(scene);
        tally_draw(scene, canvas, &tally, state->clock);
    } else if (state->step == STEP_PLAY && round->kind != ROUND_BOSS &&
               state->clock < BANNER_TICKS) {
        g_autofree char *heading = round->kind == ROUND_BONUS
                                       ? g_strdup(_("BONUS ROUND"))
                                       : g_strdup_printf(_("STAGE %d"), round->stage);
        draw_banner(canvas, heading, y, 84, COLOUR_YELLOW, state->clock);
        draw_banner(canvas, _(round->title), y + 72, 48, COLOUR_TEXT, state->clock);
        if (state->duel) {
            draw_banner(canvas, _("Close dodges send hammers!"), y + 128, 32, COLOUR_PLAYER1,
                        state->clock);
        }
    }
}
