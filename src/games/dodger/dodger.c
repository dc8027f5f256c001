#include <glib.h>

#include "games/dodger/options.h"
#include "games/dodger/render/render.h"

static const struct setting options[] = {
    ARCADE_OR_CLASSIC_OPTION,
    DIFFICULTY_OPTION(
        "easy, normal or hard: how thick the arcade storm is, and how fast it grows."),
    {"pointer_speed", NUMBER_FIELD(struct dodger_options, pointer_speed), "100", .min = 10,
     .max = 500, .help = "How far a trackball or mouse moves the dot, in per cent: 10 to 500."},
    {0},
};

static const struct game_mode modes[] = {
    {N_("1 player"), .people = 1},
    {N_("2 players"), .people = 2},
    {0},
};

static const struct game_tip arcade_tips[] = {
    {N_("Dodge the storm. You have three lives."), TIP_DOTS},
    {N_("Skim past dots for up to eight times the points."), TIP_GRAZE},
    {N_("Skimming charges the nova, which clears the sky."), TIP_NOVA},
    {N_("Catch a shield, slow time or shrink."), TIP_PICKUPS},
    {0},
};

static const struct game_tip classic_tips[] = {
    {N_("One touch of a red dot ends the game. So does the edge."), TIP_DOTS},
    {N_("Time scores, and so does moving."), TIP_MOVE},
    {N_("A green dot is a shield. Ram red dots with it."), TIP_GREEN_DOT},
    {0},
};

static const struct game_control arcade_controls[] = {
    {N_("Move"), CONTROL_UP},
    {N_("Nova"), CONTROL_BUTTON1},
    {0},
};

static const struct game_control classic_controls[] = {
    {N_("Move"), CONTROL_UP},
    {0},
};

static struct dodger_rules *load(const struct dodger_rules *figures,
                                 const struct dodger_options *chosen) {
    struct dodger_rules *rules = g_memdup2(figures, sizeof(*figures));
    rules->pointer_speed = chosen->pointer_speed / 100.0;
    return rules;
}

static void *load_arcade(const struct load_request *request, struct problems *problems) {
    (void)problems;
    static const double severities[] = {
        [DIFFICULTY_EASY] = 0.7, [DIFFICULTY_NORMAL] = 1, [DIFFICULTY_HARD] = 1.35};
    const struct dodger_options *chosen = request->options;
    struct dodger_rules *rules = load(&dodger_arcade, chosen);
    double severity = severities[chosen->common.difficulty];
    rules->growth *= severity;
    rules->density *= severity;
    rules->entry_chance *= severity;
    return rules;
}

static void *load_classic(const struct load_request *request, struct problems *problems) {
    (void)problems;
    return load(&dodger_classic, request->options);
}

static json_t *describe(const void *memory, const void *content) {
    const struct dodger_state *state = memory;
    struct game_status status = dodger_game_rules.status(state);
    json_t *players = json_array();
    for (int player = 0; player < state->players; player++) {
        const struct dodger *dodger = &state->dodgers[player];
        json_array_append_new(
            players,
            json_pack("{s:f, s:f, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "x", dodger->at.x, "y",
                      dodger->at.y, "shield", dodger->powers[POWER_SHIELD], "score",
                      status.scores[player], "lives", dodger->lives, "slow",
                      dodger->powers[POWER_SLOW], "shrink", dodger->powers[POWER_SHRINK],
                      "multiplier", dodger_multiplier(dodger, content), "charge", dodger->charge));
    }
    return json_pack("{s:o, s:i, s:f, s:i}", "players", players, "dots", state->dot_count,
                     "difficulty", state->difficulty, "wave", state->wave);
}

static const struct game_renderer renderer = {
    .view_size = sizeof(struct dodger_view),
    .update = dodger_update,
    .draw = dodger_draw,
    .field = dodger_field,
};

static void draw_backdrop(const struct canvas *canvas) {
    sprite_draw_backdrop(canvas, dodger_paint_sky, 0);
}

static void draw_hero(const struct canvas *canvas) {
    struct sprite hero = {dodger_paint_hero,
                          .box = rect_around((struct vec){0}, HERO_WIDTH, HERO_HEIGHT)};
    sprite_draw(canvas, &hero, (struct vec){0});
}

static void draw_tip_icon(const struct canvas *canvas, int icon) {
    struct sprite picture = {dodger_paint_tip_icon,
                             rect_around((struct vec){0}, TIP_ICON_SIZE, TIP_ICON_SIZE),
                             .variant = icon};
    sprite_draw(canvas, &picture, (struct vec){0});
}

static const struct game_art art = {
    .draw_backdrop = draw_backdrop,
    .draw_hero = draw_hero,
    .draw_tip_icon = draw_tip_icon,
};

static const struct rule_set arcade = {
    .name = "arcade",
    .version = 1,
    .modes = modes,
    .tips = arcade_tips,
    .controls = arcade_controls,
    .closing_ticks = 90,
    .load = load_arcade,
    .unload = g_free,
    .describe = describe,
    .rules = &dodger_game_rules,
    .bot = &dodger_bot,
    .renderer = &renderer,
};

static const struct rule_set classic = {
    .name = "classic",
    .version = 1,
    .modes = modes,
    .tips = classic_tips,
    .controls = classic_controls,
    .takes_turns = true,
    .closing_ticks = 90,
    .load = load_classic,
    .unload = g_free,
    .describe = describe,
    .rules = &dodger_game_rules,
    .bot = &dodger_bot,
    .renderer = &renderer,
};

const struct game dodger_game = {
    .id = "dodger",
    .title = N_("DODGER"),
    .tagline = N_("One small spark in a very big storm"),
    .colour = 0x7fb4ff,
    .title_tune = "dodger/idle",
    .art = &art,
    .default_players = 1,
    .options = options,
    .options_size = sizeof(struct dodger_options),
    .rule_sets = (const struct rule_set *const[]){&arcade, &classic, NULL},
};
