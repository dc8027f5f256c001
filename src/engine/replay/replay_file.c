#include "engine/replay/replay_file.h"

#include <inttypes.h>

#include "engine/replay/options_json.h"

enum {
    FORMAT = 1,
    RUN_FIELDS = 9,
};

static json_t *format_run(const struct control_run *run) {
    const struct controls *c = &run->controls;
    const int fields[RUN_FIELDS] = {run->ticks, (int)c->held, c->axis_x,  c->axis_y, c->move_x,
                                    c->move_y,  c->touching,  c->touch_x, c->touch_y};
    int count = RUN_FIELDS;
    while (count > 1 && fields[count - 1] == 0) {
        count--;
    }
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, json_integer(fields[i]));
    }
    return list;
}

static json_t *format_track(const struct replay_track *track) {
    json_t *list = json_array();
    for (guint i = 0; i < track->runs->len; i++) {
        json_array_append_new(list, format_run(&g_array_index(track->runs, struct control_run, i)));
    }
    return list;
}

// JSON's numbers do not hold 64 bits, so these are written as text.
static json_t *format_hex(uint64_t number) {
    return json_sprintf("%016" PRIx64, number);
}

// Returns the key of player 2's controls in a match for one.
static const char *second_track_key(const struct rule_set *rule_set) {
    return rule_set->opponent ? "opponent" : "friend";
}

char *replay_format(const struct replay *replay) {
    const struct game *game = replay->options->game;
    json_t *options = options_to_json(replay->options);
    json_t *players = json_array();
    for (int player = 0; player < replay->players; player++) {
        json_array_append_new(players,
                              json_pack("{s:b, s:i, s:o}", "computer", replay->computer[player],
                                        "score", replay->scores[player], "controls",
                                        format_track(&replay->tracks[player])));
    }
    const struct rule_set *rule_set = game_rule_set(replay->options);
    json_t *all = json_pack(
        "{s:i, s:s, s:i, s:o, s:o, s:o, s:i, s:o, s:o, s:o*}", "marquee_replay", FORMAT, "game",
        game->id, "rules_version", replay->rules_version, "options", options, "content",
        format_hex(replay->content_hash), "seed", format_hex(replay->seed), "ticks", replay->ticks,
        "hash", format_hex(replay->hash), "players", players, second_track_key(rule_set),
        replay->track_count > replay->players ? format_track(&replay->tracks[1]) : NULL);
    char *text = json_dumps(all, JSON_COMPACT);
    json_decref(all);
    return text;
}

// Every number is read through this, since a cast would let one that is too large wrap into range.
static bool parse_int(const json_t *value, int low, int high, int *number) {
    json_int_t wide = json_integer_value(value);
    if (!json_is_integer(value) || wide < low || wide > high) {
        return false;
    }
    *number = (int)wide;
    return true;
}

static bool parse_hex(const json_t *value, uint64_t *number) {
    return json_is_string(value) &&
           g_ascii_string_to_unsigned(json_string_value(value), 16, 0, UINT64_MAX, number, NULL);
}

static bool parse_run(const json_t *list, struct control_run *run) {
    static const struct {
        int low, high;
    } ranges[RUN_FIELDS] = {{1, REPLAY_TICK_LIMIT},
                            {0, (1 << CONTROL_COUNT) - 1},
                            {-AXIS_FULL, AXIS_FULL},
                            {-AXIS_FULL, AXIS_FULL},
                            {-MOVE_LIMIT, MOVE_LIMIT},
                            {-MOVE_LIMIT, MOVE_LIMIT},
                            {0, 1},
                            {0, TOUCH_FULL},
                            {0, TOUCH_FULL}};
    size_t count = json_array_size(list);
    if (count < 1 || count > RUN_FIELDS) {
        return false;
    }
    int f[RUN_FIELDS] = {0};
    for (size_t i = 0; i < count; i++) {
        if (!parse_int(json_array_get(list, i), ranges[i].low, ranges[i].high, &f[i])) {
            return false;
        }
    }
    *run = (struct control_run){f[0], {(unsigned)f[1], f[2], f[3], f[4], f[5], f[6], f[7], f[8]}};
    return true;
}

// Adds the replay's next track, which must last as long as the replay does.
static bool parse_track(struct replay *replay, const json_t *runs) {
    struct replay_track *track = &replay->tracks[replay->track_count++];
    int64_t ticks = 0;
    for (size_t i = 0; i < json_array_size(runs); i++) {
        struct control_run run;
        if (!parse_run(json_array_get(runs, i), &run)) {
            return false;
        }
        ticks += run.ticks;
        g_array_append_val(track->runs, run);
    }
    return json_is_array(runs) && ticks == replay->ticks;
}

static bool parse_players(struct replay *replay, const json_t *players) {
    if (json_array_size(players) < 1 || json_array_size(players) > MAX_PLAYERS) {
        return false;
    }
    replay->players = (int)json_array_size(players);
    for (int i = 0; i < replay->players; i++) {
        const json_t *player = json_array_get(players, i);
        const json_t *computer = json_object_get(player, "computer");
        replay->computer[i] = json_is_true(computer);
        if (!json_is_boolean(computer) ||
            !parse_int(json_object_get(player, "score"), G_MININT, G_MAXINT, &replay->scores[i]) ||
            !parse_track(replay, json_object_get(player, "controls"))) {
            return false;
        }
    }
    return true;
}

// Reads the fields that mean the same in every game.
static bool parse_common_fields(struct replay *replay, const json_t *all) {
    return json_is_string(json_object_get(all, "game")) &&
           json_is_object(json_object_get(all, "options")) &&
           parse_int(json_object_get(all, "rules_version"), 1, G_MAXINT, &replay->rules_version) &&
           parse_int(json_object_get(all, "ticks"), 0, REPLAY_TICK_LIMIT, &replay->ticks) &&
           parse_hex(json_object_get(all, "content"), &replay->content_hash) &&
           parse_hex(json_object_get(all, "seed"), &replay->seed) &&
           parse_hex(json_object_get(all, "hash"), &replay->hash) &&
           parse_players(replay, json_object_get(all, "players"));
}

static bool report_damage(const struct problem_site *site) {
    return problems_report(site, "%s", _("This replay is damaged."));
}

static bool report_newer(const struct problem_site *site) {
    return problems_report(site, "%s", _("This replay needs a newer Marquee."));
}

static bool parse_all(struct replay *replay, json_t *all, const struct game *const *games,
                      const struct problem_site *site) {
    json_int_t format = json_integer_value(json_object_get(all, "marquee_replay"));
    if (format != FORMAT) {
        return format > FORMAT ? report_newer(site)
                               : problems_report(site, "%s", _("This is not a replay."));
    }
    if (json_integer_value(json_object_get(all, "ticks")) > REPLAY_TICK_LIMIT) {
        return problems_report(site, "%s", _("This replay is longer than the limit of 24 hours."));
    }
    if (!parse_common_fields(replay, all)) {
        return report_damage(site);
    }
    const struct game *game = game_find(games, json_string_value(json_object_get(all, "game")));
    if (!game) {
        return report_newer(site);
    }
    replay->options = game_options_create(game);
    if (!options_from_json(replay->options, json_object_get(all, "options"))) {
        return problems_report(site, "%s", _("This replay has an option that its game lacks."));
    }
    const struct rule_set *rule_set = game_rule_set(replay->options);
    if (replay->rules_version > rule_set->version) {
        return report_newer(site);
    }
    bool has_second_track = (rule_set->opponent || rule_set->can_be_joined) && replay->players == 1;
    return !has_second_track ||
           parse_track(replay, json_object_get(all, second_track_key(rule_set))) ||
           report_damage(site);
}

struct replay *replay_parse(const char *text, const struct game *const *games,
                            const struct problem_site *site) {
    json_error_t error;
    json_t *all = json_loads(text, 0, &error);
    bool cut_short =
        !all && json_error_code(&error) == json_error_premature_end_of_input && text[0];
    struct replay *replay = replay_create_empty();
    if (cut_short ? !report_damage(site) : !parse_all(replay, all, games, site)) {
        g_clear_pointer(&replay, replay_destroy);
    }
    json_decref(all);
    return replay;
}
