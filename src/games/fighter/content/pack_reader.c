#include "games/fighter/content/pack_reader.h"

#include <string.h>

#include "config/folder.h"
#include "config/ini_file.h"
#include "config/spelling.h"
#include "config/text_file.h"
#include "games/fighter/content/names.h"

enum {
    INI_KIB = 64,
    NAME_LIMIT = 16,   // In characters.
    BOAST_LIMIT = 100, // In characters.
};

// A section of fighter.ini is an action, or one of these.
enum {
    SECTION_FIGHTER = ACTION_COUNT,
    SECTION_NONE = -1,
    SECTION_UNKNOWN = -2,
};

enum key {
    KEY_TICKS,
    KEY_SCALE,
    KEY_OFFSET,
    KEY_OFFSET_X,
    KEY_BOX,
    KEY_NAME = 0,
    KEY_BOAST,
    KEY_MOVES,
};

static const char *const animation_keys[] = {"ticks", "scale", "offset", "offset_x", "box", NULL};

static const char *const fighter_keys[] = {"name", "boast", "moves", NULL};

struct reader {
    struct pack *pack;
    const char *path; // The path of fighter.ini.
    struct problems *problems;
    int section;
    int lines[ACTION_COUNT + 1][COUNT_OF(animation_keys)]; // The line on which each key was set.
};

static void read_heading(struct reader *reader, const struct ini_line *line) {
    const char *names[ACTION_COUNT + 2] = {[SECTION_FIGHTER] = "fighter"};
    memcpy(names, fighter_action_names, ACTION_COUNT * sizeof(*names));
    const char *typed = line->section;
    bool numbered = typed[0] >= '0' && typed[0] < '0' + CLASSIC_ACTIONS && !typed[1];
    reader->section = numbered ? typed[0] - '0' : spelling_find(typed, names);
    if (reader->section < 0) {
        reader->section = SECTION_UNKNOWN;
        if (typed[0]) {
            problems_add(reader->problems, reader->path, line->number,
                         "there is no animation [%.40s]; did you mean [%s]?", typed,
                         spelling_nearest(typed, names));
        }
    }
}

static void read_number(const struct reader *reader, const struct ini_line *line, double low,
                        double high, bool whole, double *number) {
    double typed;
    if (text_file_number(line->value, low, high, &typed) && (!whole || typed == floor(typed))) {
        *number = typed;
    } else {
        problems_add(reader->problems, reader->path, line->number,
                     whole ? "%s: \"%.40s\" is not a whole number from %g to %g"
                           : "%s: \"%.40s\" is not a number from %g to %g, with a dot for decimals",
                     line->key, line->value, low, high);
    }
}

static void read_box(struct reader *reader, const struct ini_line *line) {
    g_autofree char *spaced = g_strdelimit(g_strdup(line->value), ",", ' ');
    g_auto(GStrv) words = text_file_words(spaced);
    double numbers[4];
    bool good = g_strv_length(words) == 4;
    for (int i = 0; good && i < 4; i++) {
        good = text_file_number(words[i], i < 2 ? -200 : 1, 400, &numbers[i]) &&
               numbers[i] == floor(numbers[i]);
    }
    if (!action_is_attack(reader->section)) {
        problems_add(reader->problems, reader->path, line->number,
                     "[%s] is no attack, so it has no box", fighter_action_names[reader->section]);
    } else if (!good) {
        problems_add(reader->problems, reader->path, line->number,
                     "box: \"%.40s\" is not four whole numbers: x and y (-200 to 400), then width "
                     "and height (1 to 400)",
                     line->value);
    } else {
        reader->pack->boxes[reader->section] =
            (struct box){(int)numbers[0], (int)numbers[1], (int)numbers[2], (int)numbers[3]};
    }
}

static void read_text(const struct reader *reader, const struct ini_line *line, int limit,
                      char **place) {
    // macOS writes an accent as a character of its own, which the font cannot place.
    g_autofree char *text = g_utf8_normalize(line->value, -1, G_NORMALIZE_NFC);
    long length = g_utf8_strlen(text, -1);
    if (strstr(line->value, "\xef\xbf\xbd")) {
        problems_add(reader->problems, reader->path, line->number,
                     "%s has characters that are not UTF-8; save the file as UTF-8", line->key);
    } else if (length == 0 || length > limit) {
        problems_add(reader->problems, reader->path, line->number,
                     "%s must have 1 to %d characters", line->key, limit);
    } else {
        g_free(*place);
        *place = g_steal_pointer(&text);
    }
}

static void read_setting(struct reader *reader, const struct ini_line *line, int key) {
    if (reader->section == SECTION_FIGHTER && key == KEY_MOVES) {
        read_text(reader, line, NAME_LIMIT, &reader->pack->moves);
        reader->pack->moves_line = line->number;
        return;
    }
    if (reader->section == SECTION_FIGHTER) {
        read_text(reader, line, key == KEY_NAME ? NAME_LIMIT : BOAST_LIMIT,
                  key == KEY_NAME ? &reader->pack->name : &reader->pack->boast);
        return;
    }
    struct gif_animation *animation = &reader->pack->animations[reader->section];
    double ticks = animation->ticks;
    if (key == KEY_TICKS) {
        read_number(reader, line, 1, 60, true, &ticks);
        animation->ticks = (int)ticks;
    } else if (key == KEY_SCALE) {
        read_number(reader, line, 0.1, 16, false, &animation->scale);
    } else if (key == KEY_BOX) {
        read_box(reader, line);
    } else {
        read_number(reader, line, -600, 600, false,
                    key == KEY_OFFSET ? &animation->offset.y : &animation->offset.x);
    }
}

static void visit_line(void *data, const struct ini_line *line) {
    struct reader *reader = data;
    if (line->section) {
        read_heading(reader, line);
        return;
    }
    const char *const *keys = reader->section == SECTION_FIGHTER ? fighter_keys : animation_keys;
    int key = spelling_find(line->key, keys);
    if (reader->section == SECTION_UNKNOWN) {
        return;
    }
    if (reader->section == SECTION_NONE) {
        problems_add(reader->problems, reader->path, line->number,
                     "\"%.40s\" needs a heading above it, such as [fighter] or [idle]", line->key);
    } else if (key < 0) {
        problems_add(reader->problems, reader->path, line->number,
                     "there is no setting \"%.40s\" here; did you mean %s?", line->key,
                     spelling_nearest(line->key, keys));
    } else if (reader->lines[reader->section][key]) {
        problems_add(reader->problems, reader->path, line->number,
                     "%s is already set on line %d; remove one of them", keys[key],
                     reader->lines[reader->section][key]);
    } else {
        reader->lines[reader->section][key] = line->number;
        read_setting(reader, line, key);
    }
}

static bool read_ini(struct reader *reader, const char *folder) {
    g_autofree char *found = folder_find(folder, "fighter.ini");
    g_autofree char *usual = g_build_filename(folder, "fighter.ini", NULL);
    if (!found || !g_file_test(found, G_FILE_TEST_IS_REGULAR)) {
        if (!ini_file_report_stray_copy(usual, reader->problems)) {
            problems_add(reader->problems, usual, 0,
                         "is missing; it goes beside the GIFs, directly in the pack's folder");
        }
        return false;
    }
    g_auto(GStrv) lines = text_file_read(found, INI_KIB, reader->problems);
    if (lines) {
        reader->path = found;
        ini_file_parse(found, lines, (const char *[]){NULL}, visit_line, reader, reader->problems);
        reader->path = NULL;
    }
    return lines;
}

// Reads the GIF of one action, if there is one. Returns false if the pack cannot do without it.
static bool read_animation(const struct reader *reader, const char *folder, int action,
                           size_t *room, const char *room_cause) {
    struct gif_animation *animation = &reader->pack->animations[action];
    bool needed = action < CLASSIC_ACTIONS;
    g_autofree char *name = g_strdup_printf("%s.gif", fighter_action_names[action]);
    g_autofree char *number = g_strdup_printf("%d.gif", action);
    g_autofree char *by_name = folder_find(folder, name);
    g_autofree char *by_number = needed ? folder_find(folder, number) : NULL;
    const char *path = by_name ? by_name : by_number;
    if (by_name && by_number) {
        problems_add(reader->problems, by_number, 0, "is ignored, since %s is there too", name);
    }
    if (!path && needed) {
        g_autofree char *missing = g_build_filename(folder, name, NULL);
        problems_add(reader->problems, missing, 0, "is missing; it may also be called %s", number);
    }
    if (!path || !fighter_read_gif(&animation->gif, path, room, room_cause, reader->problems)) {
        return !needed;
    }
    if (animation->scale * MAX(animation->gif.width, animation->gif.height) > FIELD_HEIGHT) {
        problems_add(reader->problems, path, 0,
                     "is %d x %d pixels, and at scale %g that is past the limit of %d; set a "
                     "smaller scale under [%s]",
                     animation->gif.width, animation->gif.height, animation->scale, FIELD_HEIGHT,
                     fighter_action_names[action]);
        fighter_finish_gif(&animation->gif);
        return !needed;
    }
    return true;
}

static struct pack *create_with_defaults(const char *folder) {
    struct pack *pack = g_new0(struct pack, 1);
    pack->id = g_path_get_basename(folder);
    g_autofree char *name = g_utf8_normalize(pack->id, -1, G_NORMALIZE_NFC);
    pack->name = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), NAME_LIMIT));
    for (int action = 0; action < ACTION_COUNT; action++) {
        pack->animations[action].ticks = action_is_jump(action) ? 4 : 5;
        pack->animations[action].scale = 2;
    }
    pack->boxes[ACTION_ATTACK] = (struct box){120, 40, 100, 20};
    return pack;
}

static bool read_animations(const struct reader *reader, const char *folder, size_t *room) {
    size_t allowed = MIN(*room, (size_t)PACK_MIB << 20);
    size_t left = allowed;
    g_autofree char *room_cause = g_strdup_printf(
        "does not fit in memory: the limits are %d MiB a pack and %d MiB for all, at 4 bytes for "
        "each pixel of each picture",
        PACK_MIB, ALL_PACKS_MIB);
    bool usable = true;
    for (int action = 0; action < ACTION_COUNT; action++) {
        usable &= read_animation(reader, folder, action, &left, room_cause);
    }
    if (usable) {
        *room -= allowed - left;
    }
    return usable;
}

struct pack *fighter_read_pack(const char *folder, size_t *room, struct problems *problems) {
    struct reader reader = {create_with_defaults(folder), .problems = problems,
                            .section = SECTION_NONE};
    if (!read_ini(&reader, folder) || !read_animations(&reader, folder, room)) {
        fighter_destroy_pack(reader.pack);
        return NULL;
    }
    return reader.pack;
}
