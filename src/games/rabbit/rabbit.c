#include <glib.h>

#include "games/rabbit/ai/bot.h"
#include "games/rabbit/render/render.h"

enum {
    EASY_LIVES = 5,
    HARD_FIRST_STAGE = 5,
};

static const struct setting options[] = {
    ARCADE_OR_CLASSIC_OPTION,
    DIFFICULTY_OPTION(
        "In arcade: easy gives five lives, normal three, and hard starts at stage 5."),
    {0},
};

static const struct game_mode modes[] = {
    {N_("1 player"), .people = 1},
    {N_("2 players"), .people = 2},
    {0},
};

static const struct game_tip arcade_tips[] = {
    {N_("Pop up where no hammer falls."), TIP_HAMMER},
    {N_("Grab a carrot, then get out fast."), TIP_CARROT},
    {N_("Carrots and late dodges multiply your score."), TIP_MULTIPLIER},
    {N_("A peach gives a life back."), TIP_PEACH},
    {0},
};

static const struct game_tip classic_tips[] = {
    {N_("Pop up where no hammer falls."), TIP_HAMMER},
    {N_("Each row that passes is a point."), TIP_GLAD},
    {N_("One hit ends the game."), TIP_DAZED},
    {0},
};

static const struct game_control controls[] = {
    {N_("Hop"), CONTROL_LEFT},
    {N_("Left"), CONTROL_BUTTON1},
    {N_("Middle"), CONTROL_BUTTON2},
    {N_("Right"), CONTROL_BUTTON3},
    {0},
};

static void *load_arcade(const struct load_request *request, struct problems *problems) {
    (void)problems;
    const struct game_options *chosen = request->options;
    struct rabbit_rules *rules = g_memdup2(&rabbit_arcade, sizeof(rabbit_arcade));
    if (chosen->difficulty == DIFFICULTY_EASY) {
        rules->lives = EASY_LIVES;
    } else if (chosen->difficulty == DIFFICULTY_HARD) {
        rules->first_stage = HARD_FIRST_STAGE;
    }
    return rules;
}

static void *load_classic(const struct load_request *request, struct problems *problems) {
    (void)request;
    (void)problems;
    return g_memdup2(&rabbit_classic, sizeof(rabbit_classic));
}

static json_t *describe_row(const struct row *row) {
    json_t *line = json_pack("{s:f, s:i}", "y", row->y, "pattern", row->pattern);
    if (row->treat != TREAT_NONE) {
        json_object_set_new(line, row->treat == TREAT_PEACH ? "peach" : "carrot",
                            json_integer(row->treat_lane));
    }
    return line;
}

static json_t *describe(const void *memory, const void *content G_GNUC_UNUSED) {
    const struct rabbit_state *state = memory;
    json_t *players = json_array();
    json_t *rows = json_array();
    for (int player = 0; player < state->players; player++) {
        const struct rabbit *rabbit = &state->rabbits[player];
        json_array_append_new(players, json_pack("{s:i, s:i, s:i, s:i}", "lane", rabbit->lane,
                                                 "score", rabbit->score, "lives", rabbit->lives,
                                                 "multiplier", rabbit_multiplier(rabbit)));
    }
    for (int i = 0; i < state->row_count; i++) {
        json_array_append_new(rows, describe_row(&state->rows[i]));
    }
    return json_pack("{s:o, s:o, s:i}", "players", players, "rows", rows, "stage", state->stage);
}

static const struct game_renderer renderer = {
    .view_size = sizeof(struct rabbit_view),
    .update = rabbit_update,
    .draw = rabbit_draw,
    .field = rabbit_field,
    .field_of_player = rabbit_field_of_player,
};

static void draw_backdrop(const struct canvas *canvas) {
    sprite_draw_backdrop(canvas, rabbit_paint_backdrop, 0);
}

static void draw_hero(const struct canvas *canvas) {
    struct sprite hero = {rabbit_paint_hero,
                          .box = rect_around((struct vec){0}, HERO_WIDTH, HERO_HEIGHT)};
    sprite_draw(canvas, &hero, (struct vec){0});
}

static void draw_tip_icon(const struct canvas *canvas, int icon) {
    struct sprite picture = {rabbit_paint_tip_icon,
                             rect_around((struct vec){0}, TIP_ICON_SIZE, TIP_ICON_SIZE),
                             .variant = icon};
    sprite_draw(canvas, &picture, (struct vec){0});
}

static void draw_logo(const struct canvas *canvas, struct transform transform) {
    struct sprite logo = {rabbit_paint_logo,
                          .box = rect_around((struct vec){0}, LOGO_WIDTH, LOGO_HEIGHT)};
    sprite_draw_transformed(canvas, &logo, (struct vec){0}, transform);
}

static const struct game_art art = {
    .draw_backdrop = draw_backdrop,
    .draw_hero = draw_hero,
    .draw_logo = draw_logo,
    .draw_tip_icon = draw_tip_icon,
};

static const struct rule_set arcade = {
    .name = "arcade",
    .version = 1,
    .modes = modes,
    .tips = arcade_tips,
    .controls = controls,
    .closing_ticks = CLOSING_TICKS,
    .load = load_arcade,
    .unload = g_free,
    .describe = describe,
    .rules = &rabbit_game_rules,
    .bot = &rabbit_bot,
    .renderer = &renderer,
};

static const struct rule_set classic = {
    .name = "classic",
    .version = 1,
    .modes = modes,
    .tips = classic_tips,
    .controls = controls,
    .takes_turns = true,
    .closing_ticks = CLOSING_TICKS,
    .load = load_classic,
    .unload = g_free,
    .describe = describe,
    .rules = &rabbit_game_rules,
    .bot = &rabbit_bot,
    .renderer = &renderer,
};

const struct game rabbit_game = {
    .id = "rabbit",
    .title = N_("RABBIT"),
    .tagline = N_("A clever rabbit has three burrows"),
    .colour = 0xff6b4a,
    .title_tune = "rabbit/lanterns",
    .art = &art,
    .default_players = 1,
    .options = options,
    .options_size = sizeof(struct game_options),
    .rule_sets = (const struct rule_set *const[]){&arcade, &classic, NULL},
};
