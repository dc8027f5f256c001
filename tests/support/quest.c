#include "support/quest.h"

#include <glib.h>

#include "engine/medal.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"

struct quest_options {
    struct game_options common;
    int stage;
};

struct state {
    int stage;
    int playing[MAX_PLAYERS], scores[MAX_PLAYERS];
};

static void *load(const struct load_request *request, struct problems *problems) {
    (void)problems;
    return g_memdup2(request->options, sizeof(struct quest_options));
}

static void start(void *data, const void *content, int players, uint64_t seed) {
    (void)seed;
    const struct quest_options *options = content;
    *(struct state *)data = (struct state){options->stage, {true, players == 2}};
}

static struct game_status status(const void *data) {
    const struct state *state = data;
    bool over = state->stage > QUEST_STAGES || !(state->playing[0] || state->playing[1]);
    return (struct game_status){
        .over = over,
        .winner = over ? 1 + (state->scores[1] > state->scores[0]) : WINNER_NONE,
        .scores = {state->scores[0], state->scores[1]},
        .can_join = {!over && !state->playing[0], !over && !state->playing[1]}};
}

static void step(void *data, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    (void)content, (void)events;
    struct state *state = data;
    for (int player = 0; player < MAX_PLAYERS && !status(state).over; player++) {
        unsigned held = controls[player].held;
        if (state->playing[player]) {
            state->scores[player] += !!(held & HELD_BUTTON1);
            state->playing[player] = !(held & HELD_BUTTON3);
            state->stage += !!(held & HELD_BUTTON4);
        } else if (held & HELD_START) {
            state->playing[player] = true;
            state->scores[player] = 0;
        }
    }
}

static void hash(const void *data, struct hash *sum) {
    const struct state *state = data;
    HASH_INTS(sum, state->stage, state->playing[0], state->playing[1], state->scores[0],
              state->scores[1]);
}

static json_t *describe(const void *data, const void *content) {
    (void)content;
    const struct state *state = data;
    json_t *players = json_array();
    for (int player = 0; player < MAX_PLAYERS; player++) {
        json_array_append_new(players, json_pack("{s:i, s:b}", "score", state->scores[player],
                                                 "playing", state->playing[player]));
    }
    return json_pack("{s:o}", "players", players);
}

static struct game_progress progress(const void *data, const void *content) {
    (void)content;
    const struct state *state = data;
    return (struct game_progress){.stage = MIN(state->stage, QUEST_STAGES),
                                  .stages = QUEST_STAGES,
                                  .cleared = state->stage > QUEST_STAGES,
                                  .best_chain = 77,
                                  .advice = "Try the other button."};
}

static void choose_stage(void *options, int stage) {
    ((struct quest_options *)options)->stage = stage;
}

static bool continue_options(const void *state, const void *content, void *options) {
    choose_stage(options, progress(state, content).stage);
    return !progress(state, content).cleared;
}

static struct controls play_bot(struct bot *bot, const void *state, const void *content) {
    (void)bot, (void)state, (void)content;
    return (struct controls){.held = HELD_BUTTON1};
}

static void update(const struct scene *scene, const struct events *events) {
    (void)scene, (void)events;
}

static void draw_ground(const struct canvas *canvas) {
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_GROUND, 1);
}

static void draw_tip_icon(const struct canvas *canvas, int icon) {
    (void)canvas, (void)icon;
}

static void draw(const struct scene *scene, const struct canvas *canvas) {
    draw_ground(canvas);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const char *prompt = scene->join_prompts[player];
        g_autofree char *text = g_strjoin(" ", scene->names[player], prompt, NULL);
        text_draw(canvas, text, (struct vec){canvas->width / 2, 100 + 50 * player},
                  (struct text_style){.size = TEXT_BODY, .colour = COLOUR_TEXT});
    }
}

static bool scores_ten(const struct medal_tick *tick) {
    return status(tick->state).scores[tick->player] >= 10;
}

static bool clears(const struct medal_tick *tick) {
    return progress(tick->state, tick->content).cleared;
}

static const struct medal medals[] = {
    {"ten", "Perfect ten", "Score 10.", MEDAL_BRONZE, scores_ten, MEDAL_CROWN},
    {"crown", "Crown", "Clear it.", MEDAL_GOLD, clears, MEDAL_CROWN},
    {0},
};

static const struct rule_set rule_set = {
    .name = "deluxe",
    .version = 1,
    .modes = (const struct game_mode[]){{"Alone", 1}, {"Together", 2}, {0}},
    .tips = (const struct game_tip[]){{"Hold the button.", 0}, {0}},
    .controls = (const struct game_control[]){{"Score", CONTROL_BUTTON1}, {0}},
    .can_be_joined = true,
    .buttons_move = true,
    .closing_ticks = QUEST_CLOSING_TICKS,
    .load = load,
    .unload = g_free,
    .continue_options = continue_options,
    .describe = describe,
    .progress = progress,
    .choose_stage = choose_stage,
    .standard_options = (const struct standard_option[]){{.key = "stage"}, {0}},
    .medals = medals,
    .rules = &(const struct game_rules){sizeof(struct state), start, step, status, hash},
    .bot = &(const struct game_bot){.play = play_bot},
    .renderer =
        &(const struct game_renderer){.update = update, .draw = draw, .field = canvas_whole},
};

static const struct game quest = {
    .id = "quest",
    .title = "QUEST",
    .tagline = "A game for tests.",
    .colour = COLOUR_PLAYER1,
    .title_tune = "cabinet/menu",
    .art = &(const struct game_art){.draw_backdrop = draw_ground,
                                    .draw_hero = draw_ground,
                                    .draw_tip_icon = draw_tip_icon},
    .default_players = 1,
    .options = (const struct setting[]){RULES_OPTION("deluxe", "", "deluxe"),
                                        {"stage", NUMBER_FIELD(struct quest_options, stage), "1",
                                         .min = 1, .max = QUEST_STAGES},
                                        CONTINUES_OPTION,
                                        {0}},
    .options_size = sizeof(struct quest_options),
    .rule_sets = (const struct rule_set *const[]){&rule_set, NULL},
};

const struct game *const quest_games[] = {&quest, NULL};
