#include "cli/common/match_arguments.h"

#include "base/log.h"
#include "engine/replay/replay_file.h"

static bool set_option(const struct arguments *arguments, struct section *options, const char *key,
                       const char *value) {
    struct problems problems = {0};
    bool is_set = section_set(options, key, value, &(struct problem_site){.problems = &problems}) ||
                  arguments_refuse(arguments, "%s", problems.list[0].cause);
    problems_finish(&problems);
    return is_set;
}

// Scripts that were written for an earlier release rely on the rule set that was its default.
static const char *default_rules(const struct section *options) {
    int row = section_find(options, "rules");
    return options->origins[row] == ORIGIN_DEFAULT ? options->rows[row].former_fallback : NULL;
}

bool arguments_game_options(const struct arguments *arguments, struct section *options) {
    const char *rules = arguments_get(arguments, "rules", default_rules(options));
    if (rules && !set_option(arguments, options, "rules", rules)) {
        return false;
    }
    for (const char *const *pair = arguments_all(arguments, "option"); *pair; pair++) {
        g_auto(GStrv) parts = g_strsplit(*pair, "=", 2);
        if (g_strv_length(parts) != 2) {
            return arguments_refuse(arguments, "--option takes KEY=VALUE, not \"%s\"", *pair);
        }
        if (!set_option(arguments, options, parts[0], parts[1])) {
            return false;
        }
    }
    return true;
}

bool arguments_skill(const struct arguments *arguments, enum skill *skill) {
    static const char *const skills[] = {"beginner", "good", "best", NULL};
    int index = SKILL_BEST;
    bool is_valid = arguments_choice(arguments, "skill", skills, &index);
    *skill = is_valid ? (enum skill)index : SKILL_BEST;
    return is_valid;
}

bool command_save_replay(struct replay *replay, const struct match *match, const char *path) {
    replay_finish(replay, match);
    g_autofree char *text = replay_format(replay);
    if (replay->ticks > REPLAY_TICK_LIMIT) {
        log_line("warning: %s is longer than the limit of 24 hours, so it will not play", path);
    }
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, text, -1, &error)) {
        log_line("%s", error->message);
    }
    return !error;
}
