#include "input/pads/pad_list.h"

#include <glib.h>
#include <string.h>

#include "base/assets.h"
#include "config/folder.h"
#include "config/text_file.h"

// A GUID holds little-endian words: the bus, a CRC of the name, the vendor, 0, the product, 0, the
// version and SDL's driver. A device with no ids has the start of its name in place of the last
// six.
enum {
    FILE_LIMIT_KIB = 4 * 1024, // The community's list for all systems has about 600.
    GUID_BYTES = 16,
    IDS_AT = 4,
    VERSION_AT = 12,
    NAME_BYTES = 11,
};

const char *pad_list_shipped(void) {
    return assets_find(PAD_LIST_FILE)->data;
}

// People paste lines with the quotes of C source or of a shell variable around them.
static char *unquote(char *text) {
    char *variable = strstr(text, "SDL_GAMECONTROLLERCONFIG=");
    text = variable ? strchr(variable, '=') + 1 : text;
    return g_strstrip(g_strdelimit(text, "\"", ' '));
}

// Most of the community's list is for other systems, and need not be parsed.
static bool is_plainly_foreign(const char *text) {
    static const char *const ends[] = {",platform:Windows,", ",platform:Mac OS X,",
                                       ",platform:Android,", ",platform:iOS,"};
    bool found = false;
    for (int i = 0; i < COUNT_OF(ends); i++) {
        found |= g_str_has_suffix(text, ends[i]);
    }
    return found;
}

char *pad_list_read(const char *path, struct problems *problems) {
    g_auto(GStrv) lines = text_file_read(path, FILE_LIMIT_KIB, problems);
    if (!lines) {
        return NULL;
    }
    GString *list = g_string_new(NULL);
    bool has_foreign = false;
    for (int i = 0; lines[i]; i++) {
        if (is_plainly_foreign(lines[i]) && lines[i][0] != '#') {
            has_foreign = true;
            continue;
        }
        g_autofree char *plain =
            g_str_is_ascii(lines[i]) ? g_strdup(lines[i]) : text_file_plain(lines[i]);
        const char *text = *g_strchug(plain) == '#' ? "" : unquote(plain);
        if (!*text) {
            continue;
        }
        struct pad_line line;
        enum pad_line_result result =
            pad_line_parse(text, &line, &(struct problem_site){problems, path, i + 1, NULL});
        has_foreign |= result == PAD_LINE_FOREIGN;
        if (result == PAD_LINE_USABLE) {
            g_string_append_printf(list, "%s\n", text);
        }
    }
    if (has_foreign && list->len == 0) {
        problems_note(PROBLEM_WARNING, &(struct problem_site){problems, path, 0, NULL},
                      "has no mapping for Linux; other systems number a pad's buttons differently");
    }
    return g_string_free(list, FALSE);
}

char *pad_list_open(const char *folder, struct problems *problems) {
    g_autofree char *path = folder_find(folder, PAD_LIST_FILE);
    if (path) {
        return pad_list_read(path, problems);
    }
    // Windows hides the ending of a name, and browsers number a second download.
    g_autoptr(GPtrArray) names = folder_list(folder, NULL);
    for (guint i = 0; i < names->len; i++) {
        if (g_ascii_strncasecmp(names->pdata[i], PAD_LIST_FILE, strcspn(PAD_LIST_FILE, ".")) == 0) {
            g_autofree char *other = g_build_filename(folder, names->pdata[i], NULL);
            problems_note(PROBLEM_UNUSED, &(struct problem_site){problems, other, 0, NULL},
                          "is not used; name it " PAD_LIST_FILE);
        }
    }
    return NULL;
}

static void put_word(uint8_t *at, unsigned word) {
    at[0] = word & 0xff;
    at[1] = word >> 8 & 0xff;
}

static void make_guid(const struct device_info *info, bool by_name, uint8_t guid[GUID_BYTES]) {
    memset(guid, 0, GUID_BYTES);
    put_word(guid, info->bus);
    if (by_name) {
        memcpy(guid + IDS_AT, info->name, strnlen(info->name, NAME_BYTES));
    } else {
        put_word(guid + IDS_AT, info->vendor);
        put_word(guid + IDS_AT + 4, info->product);
        put_word(guid + VERSION_AT, info->version);
    }
}

static char *format_guid(const struct device_info *info, bool by_name) {
    uint8_t guid[GUID_BYTES];
    make_guid(info, by_name, guid);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < GUID_BYTES; i++) {
        g_string_append_printf(text, "%02x", guid[i]);
    }
    return g_string_free(text, FALSE);
}

char *pad_list_guid(const struct device_info *info) {
    return format_guid(info, !info->vendor || !info->product);
}

// These are added up, so each outweighs all those before it.
enum {
    SCORE_MODEL = 1,
    SCORE_FIRST_CHOICE = 2,
    SCORE_SAME_TITLE = 4,
    SCORE_SAME_CRC = 8,
    SCORE_SAME_VERSION = 16,
    SCORE_NO_OTHER_CRC = 32,
    SCORE_EXACT = SCORE_SAME_VERSION | SCORE_NO_OTHER_CRC,
};

static int score_of(const struct pad_line *line, const struct device_info *info, bool by_name) {
    uint8_t guid[GUID_BYTES];
    make_guid(info, by_name, guid);
    bool is_for_sdls_driver = !by_name && line->guid[VERSION_AT + 2];
    if (is_for_sdls_driver) {
        return 0;
    }
    bool same_crc = line->name_crc == info->name_crc;
    bool same_version = memcmp(line->guid + VERSION_AT, guid + VERSION_AT, 2) == 0;
    return SCORE_MODEL + SCORE_FIRST_CHOICE * !line->is_second_choice +
           SCORE_SAME_TITLE * (strcmp(line->name, info->name) == 0) + SCORE_SAME_CRC * same_crc +
           SCORE_SAME_VERSION * same_version + SCORE_NO_OTHER_CRC * (same_crc || !line->name_crc);
}

// Compares the bus and the model in two GUIDs that are still text.
static bool is_same_model(const char *text, const char *guid, bool by_name) {
    return g_ascii_strncasecmp(text, guid, 4) == 0 &&
           g_ascii_strncasecmp(text + 8, guid + 8, by_name ? 2 * NAME_BYTES : 16) == 0;
}

enum pad_match pad_list_find(const char *list, const struct device_info *info,
                             struct pad_line *line) {
    int best = 0;
    // Older releases of SDL also went by the name when only the version was 0.
    bool has_ids = info->vendor && info->product;
    for (int by_name = !has_ids; by_name <= (!has_ids || !info->version); by_name++) {
        g_autofree char *guid = format_guid(info, by_name);
        for (const char *at = list; at && *at;) {
            size_t length = strcspn(at, "\n");
            if (length > strlen(guid) && is_same_model(at, guid, by_name)) {
                g_autofree char *text = g_strndup(at, length);
                struct pad_line candidate;
                int score = pad_line_parse(text, &candidate, NULL) == PAD_LINE_USABLE
                                ? score_of(&candidate, info, by_name)
                                : 0;
                if (score > 0 && score >= best) {
                    best = score;
                    *line = candidate;
                }
            }
            at += length + (at[length] != '\0');
        }
    }
    return (best & SCORE_EXACT) == SCORE_EXACT ? PAD_MATCH_EXACT
           : best                              ? PAD_MATCH_MODEL
                                               : PAD_MATCH_NONE;
}
