#include "support/small_games.h"

#include <glib.h>

#include "base/common.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"

enum {
    LOBBY_TICKS = 10 * TICKS_PER_SECOND,
};

struct content {
    int ticks;
};

struct state {
    int players, ticks_left;
    int scores[MAX_PLAYERS];
};

static void *load(const struct load_request *request, struct problems *problems) {
    (void)problems;
    const struct game_options *options = request->options;
    struct content *content = g_new(struct content, 1);
    content->ticks = (options->rules == 0 ? 4 : 60) * TICKS_PER_SECOND;
    return content;
}

static void start(void *data, const void *loaded, int players, uint64_t seed) {
    (void)seed;
    const struct content *content = loaded;
    *(struct state *)data = (struct state){.players = players, .ticks_left = content->ticks};
}

static void step(void *data, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    (void)content, (void)events;
    struct state *state = data;
    for (int player = 0; state->ticks_left > 0 && player < state->players; player++) {
        state->scores[player] += !!(controls[player].held & HELD_BUTTON1);
    }
    state->ticks_left -= state->ticks_left > 0;
}

static struct game_status status(const void *data) {
    const struct state *state = data;
    return (struct game_status){.over = state->ticks_left == 0,
                                .winner = WINNER_NONE,
                                .scores = {state->scores[0], state->scores[1]}};
}

static void hash(const void *data, struct hash *sum) {
    const struct state *state = data;
    HASH_INTS(sum, state->players, state->ticks_left, state->scores[0], state->scores[1]);
}

static json_t *describe(const void *data, const void *content) {
    (void)content;
    const struct state *state = data;
    json_t *players = json_array();
    for (int player = 0; player < state->players; player++) {
        json_array_append_new(players, json_pack("{s:i}", "score", state->scores[player]));
    }
    return json_pack("{s:o}", "players", players);
}

static struct controls play_bot(struct bot *bot, const void *state, const void *content) {
    (void)bot, (void)state, (void)content;
    return (struct controls){.held = HELD_BUTTON1};
}

static void update(const struct scene *scene, const struct events *events) {
    (void)scene, (void)events;
}

static void draw_backdrop(const struct canvas *canvas) {
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_GROUND, 1);
}

static void draw_hero(const struct canvas *canvas) {
    canvas_fill(canvas, rect_around((struct vec){0}, 100, 100), COLOUR_YELLOW, 1);
}

static void draw_tip_icon(const struct canvas *canvas, int icon) {
    (void)icon;
    draw_hero(canvas);
}

static void draw(const struct scene *scene, const struct canvas *canvas) {
    g_autofree char *text = g_strdup_printf("view best %d", scene->best);
    draw_backdrop(canvas);
    text_draw(canvas, text, rect_centre(canvas_whole(canvas->width)),
              (struct text_style){.size = TEXT_BODY, .colour = COLOUR_TEXT});
}

static enum lobby_result step_lobby(struct lobby *lobby, const struct nav navs[MAX_PLAYERS],
                                    double canvas_width) {
    (void)canvas_width;
    struct nav nav = nav_either(navs);
    if (nav_goes_back(&nav)) {
        return LOBBY_LEFT;
    }
    return nav_confirms(&nav) || lobby->age > LOBBY_TICKS ? LOBBY_READY : LOBBY_OPEN;
}

static void draw_lobby(const struct lobby *lobby, const struct canvas *canvas) {
    (void)lobby;
    draw_backdrop(canvas);
}

static const struct game_mode modes[] = {
    {.label = "Alone", .people = 1, .open_to_challenge = true},
    {.label = "Together", .people = 2},
    {0},
};
static const struct game_tip tips[] = {{"Hold the button.", 0}, {0}};
static const struct game_control controls[] = {{"Score", CONTROL_BUTTON1}, {0}};
static const struct game_rules rules = {.state_size = sizeof(struct state),
                                        .start = start,
                                        .step = step,
                                        .status = status,
                                        .hash = hash};
static const struct game_bot bot = {.play = play_bot};
static const struct game_renderer renderer = {
    .update = update, .draw = draw, .field = canvas_whole};
static const struct game_lobby lobby = {.step = step_lobby, .draw = draw_lobby};
static const struct game_art art = {
    .draw_backdrop = draw_backdrop, .draw_hero = draw_hero, .draw_tip_icon = draw_tip_icon};

#define RULE_SET(set_name, set_version)                                                            \
    {                                                                                              \
        .name = (set_name), .version = (set_version), .modes = modes, .tips = tips,                \
        .controls = controls, .buttons_move = true, .closing_ticks = 10, .load = load,             \
        .unload = g_free, .describe = describe, .rules = &rules, .bot = &bot,                      \
        .renderer = &renderer, .lobby = &lobby                                                     \
    }

static const struct rule_set sprint = RULE_SET("sprint", 2);
static const struct rule_set marathon = RULE_SET("marathon", 1);
static const struct rule_set *const rule_sets[] = {&sprint, &marathon, NULL};

static const struct setting options[] = {
    RULES_OPTION("sprint", "How long a match lasts.", "sprint", "marathon"),
    DIFFICULTY_OPTION("It only chooses the top ten."),
    {0},
};

#define GAME(game_id, game_title)                                                                  \
    {                                                                                              \
        .id = (game_id), .title = (game_title), .tagline = "A game for tests.",                    \
        .colour = COLOUR_PLAYER1, .title_tune = "cabinet/menu", .art = &art, .default_players = 1, \
        .options = options, .options_size = sizeof(struct game_options), .rule_sets = rule_sets    \
    }

static const struct game first = GAME("first", "FIRST");
static const struct game second = GAME("second", "SECOND");
const struct game *const small_games[] = {&first, &second, NULL};
