#include "cabinet/playthrough.h"

#include <glib.h>

void visit_begin(struct visit *visit, const struct game_mode *mode,
                 const struct game_options *options) {
    visit_finish(visit);
    *visit = (struct visit){.mode = mode, .options = game_options_copy(options)};
    if (mode->set_options) {
        mode->set_options(visit->options);
    }
}

void visit_finish(struct visit *visit) {
    show_destroy(visit->show);
    replay_destroy(visit->replay);
    g_free(visit->options);
    g_free(visit->continuation);
    g_free(visit->lobby.memory);
    *visit = (struct visit){0};
}

void visit_route_navs(const struct visit *visit, const struct nav panels[MAX_PLAYERS],
                      struct nav players[MAX_PLAYERS]) {
    bool alone = visit->mode->people == 1;
    players[0] = !alone ? panels[0] : visit->both_sides ? nav_either(panels) : panels[visit->side];
    players[1] = alone ? (struct nav){0} : panels[1];
}

static void place_touch(struct controls *controls, struct rect field, double canvas_width) {
    struct vec at = controls_touch_point(controls, canvas_width, CANVAS_HEIGHT);
    controls->touch_x = (int)lround(clamp((at.x - field.x) / field.width, 0, 1) * TOUCH_FULL);
    controls->touch_y = (int)lround(clamp((at.y - field.y) / field.height, 0, 1) * TOUCH_FULL);
}

void visit_route_controls(struct visit *visit, const struct panel *panel, double canvas_width,
                          struct controls players[MAX_PLAYERS]) {
    const struct match *match = visit->show->match;
    struct controls lone = {0};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct controls *controls = &players[player];
        *controls = panel->players[player];
        visit->stale[player] &= controls->held;
        controls->held &= ~(visit->stale[player] | HELD_START | HELD_COIN);
        if (controls->touching) {
            const struct game_renderer *look = match->rule_set->renderer;
            bool apart = look->field_of_player && match->setup.players == 2 && match->turns == 1;
            place_touch(controls,
                        apart ? look->field_of_player(canvas_width, player)
                              : look->field(canvas_width),
                        canvas_width);
        }
        if (player == visit->side || visit->both_sides) {
            lone = controls_merge(lone, *controls);
        }
    }
    visit->second_panel_used |= players[1].held != 0;
    if (visit->mode->people == 1) {
        players[0] = lone;
        players[1] = (struct controls){0};
    } else if (match->turns > 1 && !visit->second_panel_used) {
        players[1] = controls_merge(players[0], players[1]);
    }
}
