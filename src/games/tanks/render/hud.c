#include "games/tanks/render/hud.h"

#include "games/tanks/render/art/commander.h"
#include "games/tanks/render/art/pickups.h"
#include "games/tanks/render/art/tank.h"
#include "games/tanks/render/palette.h"
#include "games/tanks/render/view.h"
#include "games/tanks/rules/state.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    GAUGES = 4
};

static void draw_commander(const struct scene *scene, const struct canvas *canvas, struct vec at,
                           double size, int player) {
    const struct tanks_state *state = scene->state;
    enum mood mood = MOOD_DETERMINED;
    if (!tank_on_field(&state->tanks[player]) || state->winner == 2 - player) {
        mood = MOOD_DAZED;
    } else if (!tank_on_field(&state->tanks[!player]) || state->winner == player + 1) {
        mood = MOOD_HAPPY;
    }
    struct sprite commander = tanks_commander_sprite(rect_around((struct vec){0}, size, size),
                                                     (struct commander_params){player, mood});
    sprite_draw(canvas, &commander, at);
}

// Draws the spare lives, or the flags that are captured and still to capture, in rows of `columns`.
static void draw_lives_or_flags(const struct scene *scene, const struct canvas *canvas,
                                struct rect rect, int columns, int player) {
    const struct tanks_state *state = scene->state;
    const struct tanks_content *content = scene->content;
    const struct tank *tank = &state->tanks[player];
    int places = state->flag_mode ? content->flags_to_win : content->tuning->max_lives;
    int lit = state->flag_mode ? tank->captures : tank->lives;
    double pitch = rect.width / columns;
    struct rect box = rect_around((struct vec){0}, pitch, pitch);
    struct sprite icon =
        state->flag_mode ? tanks_flag_icon_sprite(box, (struct flag_params){!player, .frame = 1})
                         : tanks_life_sprite(box, (struct life_params){player});
    for (int i = 0; i < places; i++) {
        int row = i / columns;
        int in_row = min_int(columns, places - row * columns);
        struct vec at = {rect_centre(rect).x + (i % columns - (in_row - 1) / 2.0) * pitch,
                         rect.y + (row + 0.5) * pitch};
        // The flag that is being carried home blinks.
        bool blinks_on = state->flags[!player].carried && i == lit && scene->age % 30 < 15;
        double unlit = state->flag_mode ? 0.35 : 0.14;
        sprite_draw_transformed(canvas, &icon, at,
                                transform_of(1, i < lit || blinks_on ? 1 : unlit));
    }
}

static void draw_gauges(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                        int columns, int player) {
    const struct tanks_tuning *tuning = ((const struct tanks_content *)scene->content)->tuning;
    const struct tank *tank = &((const struct tanks_state *)scene->state)->tanks[player];
    const struct tank_animation *animation =
        &((const struct tanks_view *)scene->view)->tanks[player];
    const struct {
        enum power power;
        int gained, range, step;
    } gauges[GAUGES] = {
        {tank->target_side < tuning->side ? POWER_SHRINK : POWER_GROW,
         tank->target_side - tuning->min_side, tuning->max_side - tuning->min_side,
         tuning->side_step},
        {POWER_SPEED, tank->speed - tuning->speed, tuning->max_speed - tuning->speed,
         tuning->speed_step},
        {POWER_SHELL, tank->shell_grade, COUNT_OF(tuning->shell_speeds) - 1, 1},
        {POWER_RELOAD, tuning->reload_ticks - tank->reload_ticks,
         tuning->reload_ticks - tuning->min_reload_ticks, tuning->reload_step},
    };
    double width = rect.width / columns;
    double height = rect.height * columns / GAUGES;
    double icon = fmin(height - 2, 28);
    for (int i = 0; i < GAUGES; i++) {
        int row = i / columns;
        struct vec at = {rect.x + i % columns * width, rect.y + (row + 0.5) * height};
        struct sprite symbol = tanks_power_icon_sprite(rect_around((struct vec){0}, icon, icon),
                                                       (struct power_params){gauges[i].power});
        sprite_draw(canvas, &symbol, (struct vec){at.x + icon / 2, at.y});
        int pips = gauges[i].range / gauges[i].step + 1;
        double pitch = (width - icon - 6) / pips;
        uint32_t lit = animation->power_glow[gauges[i].power] % 16 > 7
                           ? COLOUR_WHITE
                           : tanks_power_colours[gauges[i].power];
        for (int pip = 0; pip < pips; pip++) {
            canvas_fill(canvas,
                        (struct rect){at.x + icon + 5 + pip * pitch, at.y - 6, pitch - 2, 12},
                        pip <= gauges[i].gained / gauges[i].step ? lit : GAUGE_UNLIT, 1);
        }
    }
}

void tanks_draw_player_hud(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                           int player) {
    struct text_style name = {.size = 36, .colour = colour_of_player(player), .display = true};
    struct rect inside = rect_inset(rect, 12);
    double middle = rect_centre(rect).x;
    widget_panel(canvas, rect, colour_of_player(player));
    if (rect.width > rect.height) {
        double face = rect.height - 14;
        struct rect right = {inside.x + face, rect.y + 5, inside.width - face, 0};
        draw_commander(scene, canvas, (struct vec){rect.x + 6 + face / 2, rect_centre(rect).y},
                       face, player);
        name.size = 30;
        text_draw(canvas, scene->names[player], (struct vec){right.x + 28, rect.y + 23}, name);
        draw_lives_or_flags(scene, canvas,
                            (struct rect){right.x + right.width - 170, right.y, 170, 0}, 5, player);
        draw_gauges(scene, canvas,
                    (struct rect){right.x, rect.y + 42, right.width, rect.height - 48}, 2, player);
        return;
    }
    bool narrow = rect.width < 170;
    double face = narrow ? 92 : 124;
    draw_commander(scene, canvas, (struct vec){middle, rect.y + 8 + face / 2}, face, player);
    text_draw(canvas, scene->names[player], (struct vec){middle, rect.y + face + 30}, name);
    draw_lives_or_flags(scene, canvas, (struct rect){inside.x, rect.y + face + 56, inside.width, 0},
                        narrow ? 3 : 5, player);
    draw_gauges(scene, canvas,
                (struct rect){inside.x, inside.y + inside.height - 124, inside.width, 124}, 1,
                player);
}
