// Reads an owner's fighter: a folder with fighter.ini and GIFs.
#include <string.h>

#include "base/language.h"
#include "config/ini_file.h"
#include "config/spelling.h"
#include "config/text_file.h"
#include "games/fighter/content/library.h"
#include "games/fighter/rules/rules.h"

enum {
    INI_KIB = 64,
    SAYING_LIMIT = 100, // characters
    IN_FIGHTER = ACTION_COUNT,
    IN_NOTHING = -1,
    IN_MISTAKE = -2,
};

enum key {
    KEY_TICKS,
    KEY_SCALE,
    KEY_OFFSET,
    KEY_OFFSET_X,
    KEY_BOX,
    KEY_NAME = 0,
    KEY_BOAST,
};

static const char *const reel_keys[] = {"ticks", "scale", "offset", "offset_x", "box", NULL};
static const char *const fighter_keys[] = {"name", "boast", NULL};

// The nearest animation to each arcade one. Following these always ends at one of classic's.
static const enum action nearest[ACTION_COUNT] = {
    [ACTION_LEAP] = ACTION_JUMP,       [ACTION_CROUCH] = ACTION_IDLE,
    [ACTION_DASH] = ACTION_FORWARD,    [ACTION_HOP] = ACTION_BACK,
    [ACTION_BLOCK] = ACTION_BACK,      [ACTION_LOW_BLOCK] = ACTION_CROUCH,
    [ACTION_GUT_HIT] = ACTION_HIT,     [ACTION_LOW_HIT] = ACTION_HIT,
    [ACTION_HELD] = ACTION_HIT,        [ACTION_FALL] = ACTION_KO,
    [ACTION_DOWN] = ACTION_KO,         [ACTION_RISE] = ACTION_CROUCH,
    [ACTION_WIN] = ACTION_IDLE,        [ACTION_LOSE] = ACTION_CROUCH,
    [ACTION_LIGHT] = ACTION_ATTACK,    [ACTION_HEAVY] = ACTION_ATTACK,
    [ACTION_LOW_LIGHT] = ACTION_LIGHT, [ACTION_LOW_HEAVY] = ACTION_HEAVY,
    [ACTION_AIR_LIGHT] = ACTION_LIGHT, [ACTION_AIR_HEAVY] = ACTION_HEAVY,
    [ACTION_UPPERCUT] = ACTION_HEAVY,  [ACTION_THROW] = ACTION_ATTACK,
    [ACTION_SPECIAL] = ACTION_ATTACK,
};

struct pack {
    struct character *character;
    const char *path; // of fighter.ini
    struct problems *problems;
    int section;
    int lines[ACTION_COUNT + 1][COUNT_OF(reel_keys)]; // where each key was set
    struct box boxes[ACTION_COUNT];                   // from the body's top-left corner
};

enum action fighter_borrowed_action(const struct character *character, enum action action) {
    while (character->reels[action].gif.count == 0) {
        action = nearest[action];
    }
    return action;
}

double fighter_borrowed_squash(const struct character *character, enum action action) {
    enum action shown = fighter_borrowed_action(character, action);
    bool low = action_crouches(action) || action == ACTION_RISE || action == ACTION_LOSE;
    return low && shown != action && !action_crouches(shown) ? 0.7 : 1;
}

static void read_heading(struct pack *pack, const struct ini_line *line) {
    const char *names[ACTION_COUNT + 2] = {[IN_FIGHTER] = "fighter"};
    memcpy(names, fighter_action_names, ACTION_COUNT * sizeof(*names));
    const char *typed = line->section;
    bool numbered = typed[0] >= '0' && typed[0] < '0' + CLASSIC_ACTIONS && !typed[1];
    pack->section = numbered ? typed[0] - '0' : spelling_find(typed, names);
    if (pack->section < 0) {
        pack->section = IN_MISTAKE;
        if (typed[0]) {
            problems_add(pack->problems, pack->path, line->number,
                         "there is no animation [%.40s]; did you mean [%s]?", typed,
                         spelling_nearest(typed, names));
        }
    }
}

static void read_number(const struct pack *pack, const struct ini_line *line, double low,
                        double high, bool whole, double *number) {
    double typed;
    if (text_file_number(line->value, low, high, &typed) && (!whole || typed == floor(typed))) {
        *number = typed;
    } else {
        problems_add(pack->problems, pack->path, line->number,
                     whole ? "%s: \"%.40s\" is not a whole number from %g to %g"
                           : "%s: \"%.40s\" is not a number from %g to %g, with a dot for decimals",
                     line->key, line->value, low, high);
    }
}

static void read_box(struct pack *pack, const struct ini_line *line) {
    g_autofree char *spaced = g_strdelimit(g_strdup(line->value), ",", ' ');
    g_auto(GStrv) words = text_file_words(spaced);
    double numbers[4];
    bool good = g_strv_length(words) == 4;
    for (int i = 0; good && i < 4; i++) {
        good = text_file_number(words[i], i < 2 ? -200 : 1, 400, &numbers[i]) &&
               numbers[i] == floor(numbers[i]);
    }
    if (!action_attacks(pack->section)) {
        problems_add(pack->problems, pack->path, line->number,
                     "[%s] is no attack, so it has no box", fighter_action_names[pack->section]);
    } else if (!good) {
        problems_add(pack->problems, pack->path, line->number,
                     "box: \"%.40s\" is not four whole numbers: x and y (-200 to 400), then width "
                     "and height (1 to 400)",
                     line->value);
    } else {
        pack->boxes[pack->section] =
            (struct box){(int)numbers[0], (int)numbers[1], (int)numbers[2], (int)numbers[3]};
    }
}

static void read_saying(const struct pack *pack, const struct ini_line *line, int limit,
                        char **place) {
    // macOS writes an accent as a character of its own, which the font cannot place.
    g_autofree char *text = g_utf8_normalize(line->value, -1, G_NORMALIZE_NFC);
    long length = g_utf8_strlen(text, -1);
    if (strstr(line->value, "\xef\xbf\xbd")) {
        problems_add(pack->problems, pack->path, line->number,
                     "%s has characters that are not UTF-8; save the file as UTF-8", line->key);
    } else if (length == 0 || length > limit) {
        problems_add(pack->problems, pack->path, line->number, "%s must have 1 to %d characters",
                     line->key, limit);
    } else {
        g_free(*place);
        *place = g_steal_pointer(&text);
    }
}

static void read_setting(struct pack *pack, const struct ini_line *line, int key) {
    struct character *character = pack->character;
    if (pack->section == IN_FIGHTER) {
        read_saying(pack, line, key == KEY_NAME ? NAME_LIMIT : SAYING_LIMIT,
                    key == KEY_NAME ? &character->name : &character->boast);
        return;
    }
    struct reel *reel = &character->reels[pack->section];
    double ticks = reel->ticks;
    if (key == KEY_TICKS) {
        read_number(pack, line, 1, 60, true, &ticks);
        reel->ticks = (int)ticks;
    } else if (key == KEY_SCALE) {
        read_number(pack, line, 0.1, 16, false, &reel->scale);
    } else if (key == KEY_BOX) {
        read_box(pack, line);
    } else {
        read_number(pack, line, -600, 600, false,
                    key == KEY_OFFSET ? &reel->offset.y : &reel->offset.x);
    }
}

static void visit_line(void *data, const struct ini_line *line) {
    struct pack *pack = data;
    if (line->section) {
        read_heading(pack, line);
        return;
    }
    const char *const *keys = pack->section == IN_FIGHTER ? fighter_keys : reel_keys;
    int key = spelling_find(line->key, keys);
    if (pack->section == IN_MISTAKE) {
        return;
    }
    if (pack->section == IN_NOTHING) {
        problems_add(pack->problems, pack->path, line->number,
                     "\"%.40s\" needs a heading above it, such as [fighter] or [idle]", line->key);
    } else if (key < 0) {
        problems_add(pack->problems, pack->path, line->number,
                     "there is no setting \"%.40s\" here; did you mean %s?", line->key,
                     spelling_nearest(line->key, keys));
    } else if (pack->lines[pack->section][key]) {
        problems_add(pack->problems, pack->path, line->number,
                     "%s is already set on line %d; remove one of them", keys[key],
                     pack->lines[pack->section][key]);
    } else {
        pack->lines[pack->section][key] = line->number;
        read_setting(pack, line, key);
    }
}

static bool read_ini(struct pack *pack, const char *folder) {
    g_autofree char *found = folder_find(folder, "fighter.ini");
    g_autofree char *usual = g_build_filename(folder, "fighter.ini", NULL);
    if (!found || !g_file_test(found, G_FILE_TEST_IS_REGULAR)) {
        if (!ini_file_report_stray_copy(usual, pack->problems)) {
            problems_add(pack->problems, usual, 0,
                         "is missing; it goes beside the GIFs, directly in the pack's folder");
        }
        return false;
    }
    g_auto(GStrv) lines = text_file_read(found, INI_KIB, pack->problems);
    if (lines) {
        pack->path = found;
        ini_file_parse(found, lines, visit_line, pack, pack->problems);
        pack->path = NULL;
    }
    return lines;
}

// Returns whether the pack can do without anything that went wrong.
static bool read_reel(const struct pack *pack, const char *folder, int action, size_t *room,
                      const char *room_cause) {
    struct reel *reel = &pack->character->reels[action];
    bool needed = action < CLASSIC_ACTIONS;
    g_autofree char *name = g_strdup_printf("%s.gif", fighter_action_names[action]);
    g_autofree char *number = g_strdup_printf("%d.gif", action);
    g_autofree char *by_name = folder_find(folder, name);
    g_autofree char *by_number = needed ? folder_find(folder, number) : NULL;
    const char *path = by_name ? by_name : by_number;
    if (by_name && by_number) {
        problems_add(pack->problems, by_number, 0, "is ignored, since %s is there too", name);
    }
    if (!path && needed) {
        g_autofree char *missing = g_build_filename(folder, name, NULL);
        problems_add(pack->problems, missing, 0, "is missing; it may also be called %s", number);
    }
    if (!path || !fighter_read_gif(&reel->gif, path, room, room_cause, pack->problems)) {
        return !needed;
    }
    if (reel->scale * MAX(reel->gif.width, reel->gif.height) > FIELD_HEIGHT) {
        problems_add(pack->problems, path, 0,
                     "is %d x %d pixels, and at scale %g that is past the limit of %d; set a "
                     "smaller scale under [%s]",
                     reel->gif.width, reel->gif.height, reel->scale, FIELD_HEIGHT,
                     fighter_action_names[action]);
        fighter_finish_gif(&reel->gif);
        return !needed;
    }
    return true;
}

static void fit_arcade_box(const struct pack *pack, int action) {
    struct character *character = pack->character;
    const struct build *classic = &character->builds[RULES_CLASSIC];
    struct build *arcade = &character->builds[RULES_ARCADE];
    int source = action;
    while (pack->boxes[source].width == 0) {
        source = nearest[source];
    }
    struct box drawn = pack->boxes[source];
    double size = (double)arcade->height / classic->height;
    double top = (drawn.y - classic->height) * size * fighter_borrowed_squash(character, action);
    struct box *box = &arcade->moves[action].box;
    // A borrowed blow also covers the heights that the move is for, or a sweep would miss the legs.
    double low = fmax(top + drawn.height * size, source == action ? top : box->y + box->height);
    top = fmin(top, source == action ? top : box->y);
    *box = (struct box){(int)((drawn.x - classic->width / 2.0) * size), (int)top,
                        (int)(drawn.width * size), (int)(low - top)};
}

static void fit_boxes(struct pack *pack) {
    struct build *classic = &pack->character->builds[RULES_CLASSIC];
    struct box *attack = &classic->moves[ACTION_ATTACK].box;
    struct box *own = &pack->boxes[ACTION_ATTACK];
    if (own->width > 0) {
        *attack = (struct box){own->x - classic->width / 2, own->y - classic->height, own->width,
                               own->height};
    }
    *own = (struct box){attack->x + classic->width / 2, attack->y + classic->height, attack->width,
                        attack->height};
    for (int action = ACTION_LIGHT; action < ACTION_COUNT; action++) {
        if (action < ACTION_THROW || pack->boxes[action].width > 0) {
            fit_arcade_box(pack, action);
        }
    }
}

bool fighter_read_pack(struct character *character, const char *folder,
                       const struct character *model, size_t *room, struct problems *problems) {
    g_autofree char *name = g_utf8_normalize(character->id, -1, G_NORMALIZE_NFC);
    character->name = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), NAME_LIMIT));
    character->role = g_strdup(N_("Guest fighter"));
    character->special = g_strdup(N_("Fireball"));

    character->ending = g_strdup(N_("Nobody knew the name last night. Now it is up in lights."));
    memcpy(character->colours, model->colours, sizeof(model->colours));
    memcpy(character->builds, model->builds, sizeof(model->builds));
    character->reels = g_new0(struct reel, ACTION_COUNT);
    for (int action = 0; action < ACTION_COUNT; action++) {
        character->reels[action] = (struct reel){.ticks = action_jumps(action) ? 4 : 5, .scale = 2};
    }
    struct pack pack = {character, .problems = problems, .section = IN_NOTHING};
    if (!read_ini(&pack, folder)) {
        return false;
    }
    size_t allowed = MIN(*room, (size_t)PACK_MIB << 20);
    size_t left = allowed;
    g_autofree char *room_cause = g_strdup_printf(
        "does not fit in memory: the limits are %d MiB a pack and %d MiB for all, at 4 bytes for "
        "each pixel of each picture",
        PACK_MIB, ALL_PACKS_MIB);
    bool usable = true;
    for (int action = 0; action < ACTION_COUNT; action++) {
        usable &= read_reel(&pack, folder, action, &left, room_cause);
    }
    if (usable) {
        *room -= allowed - left;
        fit_boxes(&pack);
    }
    return usable;
}
