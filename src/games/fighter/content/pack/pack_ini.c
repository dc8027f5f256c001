#include "games/fighter/content/pack/pack_ini.h"

#include <glib.h>
#include <string.h>

#include "config/ini_file.h"
#include "config/setting.h"
#include "config/spelling.h"
#include "config/text_file.h"
#include "engine/owner_text.h"
#include "games/fighter/content/names.h"

enum {
    INI_KIB = 64,
    BOAST_LIMIT = 100, // In characters.
};

// A section is an action, or one of these.
enum {
    SECTION_FIGHTER = ACTION_COUNT,
    SECTION_NONE = -1,
    SECTION_UNKNOWN = -2,
};

enum fighter_key {
    FIGHTER_NAME,
    FIGHTER_BOAST,
    FIGHTER_MOVES,
    FIGHTER_FIT,
};

static const char *const animation_keys[] = {"ticks", "scale", "offset", "offset_x", "box", NULL};

static const char *const fighter_keys[] = {"name", "boast", "moves", "fit", NULL};

struct reader {
    struct pack *pack;
    struct pack_ini *ini;
    struct problem_site site; // This is the line being read.
    int section;
    int lines[ACTION_COUNT + 1][PACK_KEYS]; // The line on which each key was first seen.
};

static void read_heading(struct reader *reader, const char *typed) {
    const char *names[ACTION_COUNT + 2] = {[SECTION_FIGHTER] = "fighter"};
    memcpy(names, fighter_action_names, ACTION_COUNT * sizeof(*names));
    bool numbered = typed[0] >= '0' && typed[0] < '0' + CLASSIC_ACTIONS && !typed[1];
    reader->section = numbered ? typed[0] - '0' : spelling_find(typed, names);
    if (reader->section < 0) {
        reader->section = SECTION_UNKNOWN;
        g_autofree char *hint = spelling_hint(typed, names, "[", "]");
        problems_report(typed[0] ? &reader->site : NULL, "there is no animation [%.40s]%s", typed,
                        hint);
    }
}

static bool read_number(const struct reader *reader, const struct ini_line *line, double low,
                        double high, bool whole, double *number) {
    double typed;
    if (!text_file_number(line->value, low, high, &typed) || (whole && typed != floor(typed))) {
        return problems_report(
            &reader->site,
            whole ? "%s: \"%.40s\" is not a whole number from %g to %g"
                  : "%s: \"%.40s\" is not a number from %g to %g, with a dot for decimals",
            line->key, line->value, low, high);
    }
    *number = typed;
    return true;
}

static bool read_box(struct reader *reader, const struct ini_line *line) {
    g_autofree char *spaced = g_strdelimit(g_strdup(line->value), ",", ' ');
    g_auto(GStrv) words = text_file_words(spaced);
    double numbers[4];
    bool good = g_strv_length(words) == 4;
    for (int i = 0; good && i < 4; i++) {
        good = text_file_number(words[i], i < 2 ? -200 : 1, 400, &numbers[i]) &&
               numbers[i] == floor(numbers[i]);
    }
    if (!action_is_attack(reader->section)) {
        return problems_report(&reader->site, "[%s] is no attack, so it has no box",
                               fighter_action_names[reader->section]);
    }
    if (!good) {
        return problems_report(&reader->site,
                               "box: \"%.40s\" is not four whole numbers with commas between: x "
                               "and y (-200 to 400), then width and height (1 to 400)",
                               line->value);
    }
    reader->pack->boxes[reader->section] =
        (struct box){(int)numbers[0], (int)numbers[1], (int)numbers[2], (int)numbers[3]};
    return true;
}

static bool read_animation_setting(struct reader *reader, const struct ini_line *line, int key) {
    struct gif_animation *animation = &reader->pack->animations[reader->section];
    if (key == PACK_TICKS) {
        double ticks = animation->ticks;
        bool is_read = read_number(reader, line, 1, 60, true, &ticks);
        animation->ticks = (int)ticks;
        return is_read;
    }
    if (key == PACK_SCALE) {
        return read_number(reader, line, 0.1, 16, false, &animation->scale);
    }
    if (key == PACK_BOX) {
        return read_box(reader, line);
    }
    return read_number(reader, line, -600, 600, false,
                       key == PACK_OFFSET ? &animation->offset.y : &animation->offset.x);
}

static bool read_text(const char *typed, int limit, char **place, const struct problem_site *site) {
    g_autofree char *text = text_file_tidy(typed);
    long length = g_utf8_strlen(text, -1);
    if (length == 0 || length > limit) {
        return problems_report(site, "the text has %ld characters, and must have 1 to %d%s", length,
                               limit, ini_file_comment_advice(text));
    }
    g_free(*place);
    *place = g_steal_pointer(&text);
    return true;
}

static void read_fighter_setting(struct reader *reader, const struct ini_line *line, int key) {
    static const char *const fits[] = {"auto", "yes", "no", NULL};
    static const struct setting fit = {"fit", CHOICE_FIELD(struct pack_ini, fit), "auto",
                                       .choices = fits};
    struct pack *pack = reader->pack;
    struct problem_site site = reader->site;
    site.subject = fighter_keys[key];
    if (key == FIGHTER_FIT) {
        setting_parse(&fit, line->value, reader->ini, &site);
    } else if (key == FIGHTER_MOVES) {
        read_text(line->value, PACK_NAME_LIMIT, &pack->moves, &site);
        pack->moves_line = line->number;
    } else if (text_file_check_utf8(line->text, &site)) {
        bool is_name = key == FIGHTER_NAME;
        char **place = is_name ? &pack->name : &pack->boast;
        if (read_text(line->text, is_name ? PACK_NAME_LIMIT : BOAST_LIMIT, place, &site)) {
            owner_text_check(*place, &site);
        }
    }
}

static void report_unknown_key(const struct reader *reader, const char *typed) {
    bool is_fighter = reader->section == SECTION_FIGHTER;
    if (spelling_find(typed, is_fighter ? animation_keys : fighter_keys) >= 0) {
        problems_report(&reader->site, "\"%.40s\" belongs under %s", typed,
                        is_fighter ? "an animation, such as [idle] or [attack]" : "[fighter]");
        return;
    }
    g_autofree char *hint =
        spelling_hint(typed, is_fighter ? fighter_keys : animation_keys, "", "");
    problems_report(&reader->site, "there is no setting \"%.40s\" here%s", typed, hint);
}

static void visit_line(void *data, const struct ini_line *line) {
    struct reader *reader = data;
    reader->site.line = line->number;
    if (line->section) {
        read_heading(reader, line->section);
        return;
    }
    int section = reader->section;
    if (section == SECTION_UNKNOWN) {
        return;
    }
    const char *const *keys = section == SECTION_FIGHTER ? fighter_keys : animation_keys;
    int key = spelling_find(line->key, keys);
    if (section == SECTION_NONE) {
        problems_report(&reader->site,
                        "\"%.40s\" needs a heading above it, such as [fighter] or [idle]",
                        line->key);
    } else if (key < 0) {
        report_unknown_key(reader, line->key);
    } else if (reader->lines[section][key]) {
        problems_report(&reader->site, "%s is already set on line %d; remove one of them",
                        keys[key], reader->lines[section][key]);
    } else if (text_file_check_utf8(line->value, &reader->site)) {
        reader->lines[section][key] = line->number;
        if (section == SECTION_FIGHTER) {
            read_fighter_setting(reader, line, key);
        } else if (read_animation_setting(reader, line, key)) {
            reader->ini->lines[section][key] = line->number;
        }
    }
}

bool fighter_read_pack_ini(const char *path, struct pack *pack, struct pack_ini *ini,
                           struct problems *problems) {
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        problems_add(problems, path, 0, "is not an ordinary file");
        return false;
    }
    g_auto(GStrv) lines = text_file_read(path, INI_KIB, problems);
    if (lines) {
        struct reader reader = {pack, ini, {problems, .file = path}, .section = SECTION_NONE};
        ini_file_parse(path, lines, (const char *[]){NULL}, visit_line, &reader, problems);
    }
    return lines;
}
