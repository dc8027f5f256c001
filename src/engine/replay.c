#include "engine/replay.h"

#include <inttypes.h>
#include <string.h>

#include "base/language.h"

enum {
    FORMAT = 1,
    RUN_FIELDS = 9,
    TICK_LIMIT = 24 * 60 * 60 * TICKS_PER_SECOND,
};

static struct replay *replay_new(void) {
    struct replay *replay = g_new0(struct replay, 1);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        replay->runs[player] = g_array_new(FALSE, FALSE, sizeof(struct run));
    }
    return replay;
}

struct replay *replay_create(const struct match *match) {
    struct replay *replay = replay_new();
    replay->game = match->setup.game;
    replay->rules_version = replay->game->rules->version;
    replay->options = section_copy(match->options);
    replay->players = match->setup.players;
    replay->seed = match->setup.seed;
    memcpy(replay->computer, match->setup.computer, sizeof(replay->computer));
    match_identify(match, &replay->content_hash);
    return replay;
}

void replay_destroy(struct replay *replay) {
    if (replay) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            g_array_unref(replay->runs[player]);
        }
        section_destroy(replay->options);
        g_free(replay);
    }
}

static void fields_of(const struct run *run, int fields[RUN_FIELDS]) {
    const struct controls *c = &run->controls;
    const int values[RUN_FIELDS] = {run->ticks, (int)c->held, c->axis_x,  c->axis_y, c->move_x,
                                    c->move_y,  c->touching,  c->touch_x, c->touch_y};
    memcpy(fields, values, sizeof(values));
}

static bool have_same_controls(const struct run *a, const struct run *b) {
    int first[RUN_FIELDS];
    int second[RUN_FIELDS];
    fields_of(a, first);
    fields_of(b, second);
    return memcmp(first + 1, second + 1, sizeof(first) - sizeof(first[0])) == 0;
}

void replay_record(struct replay *replay, const struct controls controls[MAX_PLAYERS]) {
    for (int player = 0; player < replay->players; player++) {
        GArray *runs = replay->runs[player];
        struct run next = {1, controls[player]};
        struct run *last = runs->len ? &g_array_index(runs, struct run, runs->len - 1) : NULL;
        if (last && have_same_controls(last, &next)) {
            last->ticks++;
        } else {
            g_array_append_val(runs, next);
        }
    }
}

static json_t *format_runs(const GArray *runs) {
    json_t *list = json_array();
    for (guint i = 0; i < runs->len; i++) {
        int fields[RUN_FIELDS];
        fields_of(&g_array_index(runs, struct run, i), fields);
        int count = RUN_FIELDS;
        while (count > 1 && fields[count - 1] == 0) {
            count--;
        }
        json_t *run = json_array();
        for (int field = 0; field < count; field++) {
            json_array_append_new(run, json_integer(fields[field]));
        }
        json_array_append_new(list, run);
    }
    return list;
}

// As text, since JSON's numbers do not hold 64 bits.
static json_t *format_wide(uint64_t number) {
    return json_sprintf("%016" PRIx64, number);
}

char *replay_format(struct replay *replay, const struct match *match) {
    json_t *options = json_object();
    for (int row = 0; row < replay->options->count; row++) {
        json_object_set_new(options, replay->options->rows[row].key,
                            json_string(replay->options->values[row]));
    }
    json_t *players = json_array();
    for (int player = 0; player < replay->players; player++) {
        json_array_append_new(players,
                              json_pack("{s:b, s:i, s:o}", "computer", replay->computer[player],
                                        "score", match_status(match).scores[player], "controls",
                                        format_runs(replay->runs[player])));
    }
    json_t *all = json_pack(
        "{s:i, s:s, s:i, s:o, s:o, s:o, s:i, s:o, s:o}", "marquee_replay", FORMAT, "game",
        replay->game->id, "rules_version", replay->rules_version, "options", options, "content",
        format_wide(replay->content_hash), "seed", format_wide(replay->seed), "ticks",
        match->progress.tick, "hash", format_wide(match_hash(match)), "players", players);
    char *text = json_dumps(all, JSON_COMPACT);
    json_decref(all);
    return text;
}

static bool parse_run(const json_t *list, struct run *run) {
    static const struct {
        int low, high;
    } ranges[RUN_FIELDS] = {{1, TICK_LIMIT},
                            {0, (1 << CONTROL_COUNT) - 1},
                            {-AXIS_FULL, AXIS_FULL},
                            {-AXIS_FULL, AXIS_FULL},
                            {-MOVE_LIMIT, MOVE_LIMIT},
                            {-MOVE_LIMIT, MOVE_LIMIT},
                            {0, 1},
                            {0, TOUCH_FULL},
                            {0, TOUCH_FULL}};
    int f[RUN_FIELDS];
    for (int i = 0; i < RUN_FIELDS; i++) {
        const json_t *field = json_array_get(list, i);
        json_int_t value = json_integer_value(field);
        if ((field && !json_is_integer(field)) || value < ranges[i].low || value > ranges[i].high) {
            return false;
        }
        f[i] = (int)value;
    }
    *run = (struct run){f[0], {(unsigned)f[1], f[2], f[3], f[4], f[5], f[6], f[7], f[8]}};
    return json_array_size(list) <= RUN_FIELDS;
}

static bool parse_player(struct replay *replay, int player, json_t *object) {
    int computer;
    json_t *runs;
    if (json_unpack(object, "{s:b, s:i, s:o}", "computer", &computer, "score",
                    &replay->scores[player], "controls", &runs) != 0) {
        return false;
    }
    replay->computer[player] = computer;
    int64_t ticks = 0;
    for (size_t i = 0; i < json_array_size(runs); i++) {
        struct run run;
        if (!parse_run(json_array_get(runs, i), &run)) {
            return false;
        }
        ticks += run.ticks;
        g_array_append_val(replay->runs[player], run);
    }
    return ticks == replay->ticks;
}

static bool parse_wide(const char *text, uint64_t *number) {
    return g_ascii_string_to_unsigned(text, 16, 0, UINT64_MAX, number, NULL);
}

// Returns why not, or NULL.
static char *parse_all(struct replay *replay, json_t *all) {
    json_int_t format = json_integer_value(json_object_get(all, "marquee_replay"));
    if (format != FORMAT) {
        return g_strdup(format > FORMAT ? _("This replay needs a newer Marquee.")
                                        : _("This is not a replay."));
    }
    const char *id;
    const char *wide[3];
    json_t *options;
    json_t *players = NULL;
    bool sound = json_unpack(all, "{s:s, s:i, s:o, s:s, s:s, s:i, s:s, s:o}", "game", &id,
                             "rules_version", &replay->rules_version, "options", &options,
                             "content", &wide[0], "seed", &wide[1], "ticks", &replay->ticks, "hash",
                             &wide[2], "players", &players) == 0 &&
                 parse_wide(wide[0], &replay->content_hash) && parse_wide(wide[1], &replay->seed) &&
                 parse_wide(wide[2], &replay->hash) && replay->ticks <= TICK_LIMIT &&
                 json_is_object(options);
    replay->players = (int)MIN(json_array_size(players), MAX_PLAYERS + 1);
    sound = sound && replay->players >= 1 && replay->players <= MAX_PLAYERS;
    for (int player = 0; sound && player < replay->players; player++) {
        sound = parse_player(replay, player, json_array_get(players, player));
    }
    if (!sound) {
        return g_strdup(_("This replay is damaged."));
    }
    replay->game = games_find(id);
    if (!replay->game || replay->rules_version > replay->game->rules->version) {
        return g_strdup(_("This replay needs a newer Marquee."));
    }
    replay->options = section_create(replay->game->id, replay->game->options);
    const char *key;
    json_t *value;
    json_object_foreach (options, key, value) {
        if (!json_is_string(value) ||
            !section_try(replay->options, key, json_string_value(value))) {
            return g_strdup(_("This replay has an option that its game lacks."));
        }
    }
    return NULL;
}

struct replay *replay_parse(const char *text, char **why) {
    json_error_t error;
    json_t *all = json_loads(text, 0, &error);
    struct replay *replay = replay_new();
    bool cut_short =
        !all && json_error_code(&error) == json_error_premature_end_of_input && text[0];
    *why = cut_short ? g_strdup(_("This replay is damaged.")) : parse_all(replay, all);
    json_decref(all);
    if (*why) {
        g_clear_pointer(&replay, replay_destroy);
    }
    return replay;
}

struct match *replay_start(struct replay *replay, const struct collection *collection, char **why) {
    struct match_setup setup = {replay->game, replay->options,
                                collection_library(collection, replay->game), replay->players,
                                .seed = replay->seed};
    struct problems problems = {0};
    struct match *match = match_create(&setup, &problems);
    problems_finish(&problems);
    uint64_t content_hash = 0;
    if (match) {
        match_identify(match, &content_hash);
    }
    if (!match || content_hash != replay->content_hash) {
        *why =
            g_strdup(_("A map or fighter in this replay has changed or gone since it was played."));
        g_clear_pointer(&match, match_destroy);
    }
    memset(replay->heads, 0, sizeof(replay->heads));
    return match;
}

bool replay_play(struct replay *replay, struct controls controls[MAX_PLAYERS]) {
    memset(controls, 0, MAX_PLAYERS * sizeof(*controls));
    for (int player = 0; player < replay->players; player++) {
        if (replay->heads[player].run == replay->runs[player]->len) {
            return false;
        }
        const struct run *run =
            &g_array_index(replay->runs[player], struct run, replay->heads[player].run);
        controls[player] = run->controls;
        if (++replay->heads[player].ticks == run->ticks) {
            replay->heads[player].ticks = 0;
            replay->heads[player].run++;
        }
    }
    return true;
}

bool replay_agrees(const struct replay *replay, const struct match *match) {
    struct game_status status = match_status(match);
    return match_hash(match) == replay->hash &&
           memcmp(status.scores, replay->scores, replay->players * sizeof(int)) == 0;
}
