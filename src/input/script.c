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

// This is one line of a script.
struct entry {
    int tick;
    int who;
    struct controls controls;
    bool service;
};

struct script {
    GArray *entries; // They are in order of tick.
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

static bool parse_control(const char *word, struct controls *controls,
                          const struct problem_site *site) {
    int control = spelling_find(word, control_names);
    if (control >= 0) {
        controls->held |= 1U << control;
    } else if (g_str_has_prefix(word, "axis=")) {
        if (!parse_pair(word + 5, -1, 1, AXIS_FULL, &controls->axis_x, &controls->axis_y)) {
            return problems_report(site, "axis takes two numbers from -1 to 1, as in axis=0.5,-1");
        }
        controls->held |= controls_directions(controls->axis_x, controls->axis_y, AXIS_PRESS);
    } else if (g_str_has_prefix(word, "move=")) {
        if (!parse_pair(word + 5, -MOVE_LIMIT, MOVE_LIMIT, 1, &controls->move_x,
                        &controls->move_y)) {
            return problems_report(site, "move takes two numbers within ±%d, as in move=3,-2",
                                   MOVE_LIMIT);
        }
    } else if (g_str_has_prefix(word, "touch=")) {
        controls->touching = true;
        if (!parse_pair(word + 6, 0, 1, TOUCH_FULL, &controls->touch_x, &controls->touch_y)) {
            return problems_report(site,
                                   "touch takes two numbers from 0 to 1, as in touch=0.5,0.25");
        }
    } else {
        return problems_report(site, "\"%.40s\" is not a control; did you mean %s?", word,
                               spelling_nearest(word, control_names));
    }
    return true;
}

static bool parse_entry(char *const *words, struct entry *entry, const struct problem_site *site) {
    static const char *const who[] = {"p1", "p2", "cabinet", NULL};
    guint64 tick;
    if (!g_ascii_string_to_unsigned(words[0], 10, 0, TICK_LIMIT, &tick, NULL)) {
        return problems_report(site, "\"%.40s\" is not a tick; a line is TICK PLAYER CONTROL...",
                               words[0]);
    }
    entry->tick = (int)tick;
    entry->who = words[1] ? spelling_find(words[1], who) : -1;
    if (entry->who < 0) {
        return problems_report(site, "the tick is followed by p1, p2 or cabinet");
    }
    if (!words[2]) {
        return problems_report(site, "the controls are missing; write - for none");
    }
    for (words += 2; *words; words++) {
        if (strcmp(*words, "-") == 0) {
            continue;
        }
        if (entry->who == WHO_CABINET && strcmp(*words, "service") != 0) {
            return problems_report(site, "the cabinet's one control is service");
        }
        if (entry->who == WHO_CABINET) {
            entry->service = true;
        } else if (!parse_control(*words, &entry->controls, site)) {
            return false;
        }
    }
    return true;
}

static int compare_ticks(const void *a, const void *b) {
    return ((const struct entry *)a)->tick - ((const struct entry *)b)->tick;
}

struct script *script_parse(const char *path, char *const *lines, struct problems *problems) {
    struct script *script = g_new0(struct script, 1);
    script->entries = g_array_new(FALSE, FALSE, sizeof(struct entry));
    bool failed = false;
    for (int i = 0; lines[i] && !problems->unlisted; i++) {
        g_autofree char *line = g_ascii_strdown(lines[i], (gssize)strcspn(lines[i], "#"));
        g_auto(GStrv) words = text_file_words(line);
        struct entry entry = {0};
        struct problem_site site = {.problems = problems, .file = path, .line = i + 1};
        if (words[0] && !parse_entry(words, &entry, &site)) {
            failed = true;
        } else if (words[0]) {
            g_array_append_val(script->entries, entry);
        }
    }
    if (failed) {
        script_destroy(script);
        return NULL;
    }
    // The sort is stable, so one player's lines may follow the other's.
    g_array_sort(script->entries, compare_ticks);
    return script;
}

struct script *script_read(const char *path, struct problems *problems) {
    g_auto(GStrv) lines = text_file_read(path, FILE_LIMIT_KIB, problems);
    return lines ? script_parse(path, lines, problems) : NULL;
}

void script_destroy(struct script *script) {
    if (script) {
        g_array_unref(script->entries);
        g_free(script);
    }
}

struct panel script_play(struct script *script, int tick) {
    if (!script) {
        return (struct panel){0};
    }
    for (; script->next < script->entries->len; script->next++) {
        const struct entry *entry = &g_array_index(script->entries, struct entry, script->next);
        if (entry->tick > tick) {
            break;
        }
        if (entry->who == WHO_CABINET) {
            script->panel.service = entry->service;
        } else {
            script->panel.players[entry->who] = entry->controls;
        }
    }
    return script->panel;
}

int script_last_tick(const struct script *script) {
    if (!script || script->entries->len == 0) {
        return 0;
    }
    return g_array_index(script->entries, struct entry, script->entries->len - 1).tick;
}
