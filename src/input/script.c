#include "input/script.h"

#include <glib.h>
#include <string.h>

#include "config/spelling.h"
#include "config/text_file.h"

enum {
    FILE_LIMIT_KIB = 16 * 1024,
    TICK_LIMIT = 1000 * 1000 * 1000,
    WHO_CABINET = MAX_PLAYERS,
};

struct cue {
    int tick;
    int who;
    struct controls controls;
    bool service;
};

struct script {
    GArray *cues; // in order of tick
    guint next;
    struct panel panel;
};

// Reads X,Y from `low` to `high`, and scales both to whole numbers.
static bool parse_pair(const char *text, double low, double high, int scale, int *x, int *y) {
    g_auto(GStrv) parts = g_strsplit(text, ",", 3);
    struct vec pair;
    if (g_strv_length(parts) != 2 || !text_file_number(parts[0], low, high, &pair.x) ||
        !text_file_number(parts[1], low, high, &pair.y)) {
        return false;
    }
    *x = (int)lround(pair.x * scale);
    *y = (int)lround(pair.y * scale);
    return true;
}

static char *parse_control(const char *word, struct controls *controls) {
    int control = spelling_find(word, control_names);
    if (control >= 0) {
        controls->held |= 1U << control;
    } else if (g_str_has_prefix(word, "axis=")) {
        if (!parse_pair(word + 5, -1, 1, AXIS_FULL, &controls->axis_x, &controls->axis_y)) {
            return g_strdup("axis takes two numbers from -1 to 1, as in axis=0.5,-1");
        }
        controls->held |= controls_directions(controls->axis_x, controls->axis_y, AXIS_PRESS);
    } else if (g_str_has_prefix(word, "move=")) {
        if (!parse_pair(word + 5, -MOVE_LIMIT, MOVE_LIMIT, 1, &controls->move_x,
                        &controls->move_y)) {
            return g_strdup_printf("move takes two numbers within ±%d, as in move=3,-2",
                                   MOVE_LIMIT);
        }
    } else if (g_str_has_prefix(word, "touch=")) {
        controls->touching = true;
        if (!parse_pair(word + 6, 0, 1, TOUCH_FULL, &controls->touch_x, &controls->touch_y)) {
            return g_strdup("touch takes two numbers from 0 to 1, as in touch=0.5,0.25");
        }
    } else {
        return g_strdup_printf("\"%.40s\" is not a control; did you mean %s?", word,
                               spelling_nearest(word, control_names));
    }
    return NULL;
}

static char *parse_cue(char *const *words, struct cue *cue) {
    static const char *const who[] = {"p1", "p2", "cabinet", NULL};
    guint64 tick;
    if (!g_ascii_string_to_unsigned(words[0], 10, 0, TICK_LIMIT, &tick, NULL)) {
        return g_strdup_printf("\"%.40s\" is not a tick; a line is TICK PLAYER CONTROL...",
                               words[0]);
    }
    cue->tick = (int)tick;
    cue->who = words[1] ? spelling_find(words[1], who) : -1;
    if (cue->who < 0) {
        return g_strdup("the tick is followed by p1, p2 or cabinet");
    }
    if (!words[2]) {
        return g_strdup("the controls are missing; write - for none");
    }
    char *why = NULL;
    for (words += 2; *words && !why; words++) {
        if (strcmp(*words, "-") == 0) {
            continue;
        }
        if (cue->who != WHO_CABINET) {
            why = parse_control(*words, &cue->controls);
        } else if (strcmp(*words, "service") == 0) {
            cue->service = true;
        } else {
            why = g_strdup("the cabinet's one control is service");
        }
    }
    return why;
}

static int compare_ticks(const void *a, const void *b) {
    return ((const struct cue *)a)->tick - ((const struct cue *)b)->tick;
}

struct script *script_parse(const char *path, char *const *lines, struct problems *problems) {
    struct script *script = g_new0(struct script, 1);
    script->cues = g_array_new(FALSE, FALSE, sizeof(struct cue));
    bool failed = false;
    for (int i = 0; lines[i] && !problems->unlisted; i++) {
        g_autofree char *line = g_ascii_strdown(lines[i], (gssize)strcspn(lines[i], "#"));
        g_auto(GStrv) words = text_file_words(line);
        struct cue cue = {0};
        g_autofree char *why = words[0] ? parse_cue(words, &cue) : NULL;
        if (why) {
            problems_add(problems, path, i + 1, "%s", why);
            failed = true;
        } else if (words[0]) {
            g_array_append_val(script->cues, cue);
        }
    }
    if (failed) {
        script_destroy(script);
        return NULL;
    }
    // The sort is stable, so one player's lines may follow the other's.
    g_array_sort(script->cues, compare_ticks);
    return script;
}

struct script *script_read(const char *path, struct problems *problems) {
    g_auto(GStrv) lines = text_file_read(path, FILE_LIMIT_KIB, problems);
    return lines ? script_parse(path, lines, problems) : NULL;
}

void script_destroy(struct script *script) {
    if (script) {
        g_array_unref(script->cues);
        g_free(script);
    }
}

struct panel script_play(struct script *script, int tick) {
    if (!script) {
        return (struct panel){0};
    }
    for (; script->next < script->cues->len; script->next++) {
        const struct cue *cue = &g_array_index(script->cues, struct cue, script->next);
        if (cue->tick > tick) {
            break;
        }
        if (cue->who == WHO_CABINET) {
            script->panel.service = cue->service;
        } else {
            script->panel.players[cue->who] = cue->controls;
        }
    }
    return script->panel;
}

int script_last_tick(const struct script *script) {
    if (!script || script->cues->len == 0) {
        return 0;
    }
    return g_array_index(script->cues, struct cue, script->cues->len - 1).tick;
}
