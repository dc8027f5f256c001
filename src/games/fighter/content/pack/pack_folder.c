#include "games/fighter/content/pack/pack_folder.h"

#include <string.h>

#include "config/folder.h"
#include "config/spelling.h"
#include "games/fighter/content/names.h"
#include "games/fighter/content/pack/gif_decoder.h"

// Returns the action that a file's name, up to its first dot, stands for, or -1.
static int action_named(const char *stem) {
    for (int action = 0; action < CLASSIC_ACTIONS; action++) {
        if (spelling_same(stem, (char[]){(char)('0' + action), '\0'})) {
            return action;
        }
    }
    return spelling_find(stem, fighter_action_names);
}

// Returns the action whose name a stem misspells, or has as a word, as in "robot_idle (2)", or -1.
static int action_meant(const char *stem) {
    const char *guess = spelling_guess(stem, fighter_action_names);
    g_auto(GStrv) words = g_strsplit_set(stem, " _-()", -1);
    for (char **word = words; !guess && *word; word++) {
        guess = spelling_find(*word, fighter_action_names) >= 0 ? *word : NULL;
    }
    return guess ? spelling_find(guess, fighter_action_names) : -1;
}

static char *find_gif(const char *folder, int action, bool by_number) {
    g_autofree char *name = by_number ? g_strdup_printf("%d.gif", action)
                                      : g_strdup_printf("%s.gif", fighter_action_names[action]);
    return folder_find(folder, name);
}

static bool is_used(const struct pack_files *files, const char *path) {
    bool used = g_strcmp0(files->ini, path) == 0;
    for (int action = 0; action < ACTION_COUNT; action++) {
        used |= g_strcmp0(files->gifs[action], path) == 0;
    }
    return used;
}

// A file that would fill a gap in the pack was meant to be used. Any other is only a warning.
static void report_unused(const struct pack_files *files, const char *name,
                          const struct problem_site *site) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_autofree char *stem = g_strndup(lower, strcspn(lower, "."));
    const char *ending = lower + strlen(stem);
    bool is_gif = g_str_has_suffix(ending, ".gif");
    bool is_exact = action_named(stem) >= 0;
    int action = is_exact ? action_named(stem) : action_meant(stem);
    if (g_file_test(site->file, G_FILE_TEST_IS_DIR)) {
        problems_note(PROBLEM_WARNING, site,
                      "is not used: a pack's GIFs go directly in the pack's own folder");
    } else if (strstr(ending, ".ini") || (!is_gif && spelling_same(stem, "fighter"))) {
        problems_note(files->ini ? PROBLEM_WARNING : PROBLEM_UNUSED, site, "is not used%s",
                      files->ini ? ", since fighter.ini is there too"
                                 : "; rename it to fighter.ini (Windows hides endings)");
    } else if (action >= 0 && files->gifs[action]) {
        g_autofree char *other = g_path_get_basename(files->gifs[action]);
        problems_note(is_exact && is_gif ? PROBLEM_UNUSED : PROBLEM_WARNING, site,
                      "is not used, since %s is there too", other);
    } else if (action >= 0 && fighter_gif_stated_side(site->file) < 0) {
        problems_note(PROBLEM_UNUSED, site,
                      "is not used, since it is not a GIF; export it as %s.gif",
                      fighter_action_names[action]);
    } else if (action >= 0) {
        problems_note(PROBLEM_UNUSED, site,
                      is_exact ? "is not used; rename it to %s.gif (Windows hides endings)"
                               : "is not used; did you mean %s.gif?",
                      fighter_action_names[action]);
    } else if (is_gif) {
        problems_note(PROBLEM_UNUSED, site,
                      "is not used, since no animation has that name; README-Marquee.txt and the "
                      "manual list them");
    } else {
        problems_note(PROBLEM_WARNING, site, "is not used: a pack is GIFs and a fighter.ini");
    }
}

// Unpacking a zip often leaves the pack one folder too deep.
static bool report_nested(const char *folder, const GPtrArray *names, struct problems *problems) {
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *inner = g_build_filename(folder, names->pdata[i], NULL);
        g_autofree char *by_name = find_gif(inner, ACTION_IDLE, false);
        g_autofree char *by_number = find_gif(inner, ACTION_IDLE, true);
        if (by_name || by_number) {
            problems_add(problems, inner, 0,
                         "is one folder too deep; move it so that it is directly in fighters");
            return true;
        }
    }
    return false;
}

static bool report_missing(const char *folder, const struct pack_files *files, int found,
                           struct problems *problems) {
    if (found == 0) {
        problems_add(problems, folder, 0,
                     "is left out: a pack needs idle.gif, forward.gif, back.gif, jump.gif, "
                     "attack.gif, hit.gif and ko.gif");
    }
    for (int action = 0; found > 0 && action < CLASSIC_ACTIONS; action++) {
        if (!files->gifs[action]) {
            g_autofree char *path =
                g_strdup_printf("%s/%s.gif", folder, fighter_action_names[action]);
            problems_add(problems, path, 0, "is missing; it may also be called %d.gif", action);
        }
    }
    return found == CLASSIC_ACTIONS;
}

bool fighter_find_pack_files(const char *folder, struct pack_files *files,
                             struct problems *problems) {
    *files = (struct pack_files){.ini = folder_find(folder, "fighter.ini")};
    int found = 0;
    for (int action = 0; action < ACTION_COUNT; action++) {
        files->gifs[action] = find_gif(folder, action, false);
        if (action < CLASSIC_ACTIONS) {
            files->gifs[action] =
                files->gifs[action] ? files->gifs[action] : find_gif(folder, action, true);
            found += files->gifs[action] != NULL;
        }
    }
    g_autoptr(GPtrArray) names = folder_list(folder, problems);
    if (found == 0 && report_nested(folder, names, problems)) {
        return false;
    }
    bool is_whole = report_missing(folder, files, found, problems);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (!is_used(files, path) && !folder_is_litter(names->pdata[i])) {
            report_unused(files, names->pdata[i], &(struct problem_site){problems, .file = path});
        }
    }
    return is_whole;
}

void fighter_finish_pack_files(struct pack_files *files) {
    g_free(files->ini);
    for (int action = 0; action < ACTION_COUNT; action++) {
        g_free(files->gifs[action]);
    }
    *files = (struct pack_files){0};
}
