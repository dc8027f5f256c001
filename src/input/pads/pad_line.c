#include "input/pads/pad_line.h"

#include <glib.h>
#include <string.h>

enum {
    GUID_DIGITS = 32,
    INDEX_LIMIT = 999,
    ALL_HAT_WAYS = 15,
};

static const char *const part_names[PAD_PARTS] = {"dpup",
                                                  "dpdown",
                                                  "dpleft",
                                                  "dpright",
                                                  "-lefty",
                                                  "+lefty",
                                                  "-leftx",
                                                  "+leftx",
                                                  "a",
                                                  "b",
                                                  "x",
                                                  "y",
                                                  "leftshoulder",
                                                  "rightshoulder",
                                                  "lefttrigger",
                                                  "righttrigger",
                                                  "start",
                                                  "back"};

static const char *const unused_parts[] = {
    "guide",   "leftstick", "rightstick", "rightx",  "righty", "touchpad",
    "misc1",   "misc2",     "misc3",      "misc4",   "misc5",  "misc6",
    "paddle1", "paddle2",   "paddle3",    "paddle4", NULL};

static const char *const unused_notes[] = {"platform", "type", "face", "sdk>=", "sdk<=", NULL};

static bool parse_index(const char **text, int *index) {
    const char *start = *text;
    for (*index = 0; g_ascii_isdigit(**text) && *index <= INDEX_LIMIT; (*text)++) {
        *index = *index * 10 + **text - '0';
    }
    return *text > start && *index <= INDEX_LIMIT;
}

// Reads "b3", "h0.4", "a2", "-a1" or "a2~". A whole axis gets the way in which its value rises.
static bool parse_input(const char *text, struct pad_input *input) {
    int half = (*text == '+') - (*text == '-');
    text += half != 0;
    *input = (struct pad_input){*text, .way = half ? half : 1};
    if (!*text++ || !parse_index(&text, &input->index)) {
        return false;
    }
    if (input->type == 'a' && *text == '~') {
        input->way = half ? half : -1;
        text++;
    } else if (input->type == 'h' &&
               (*text++ != '.' || !parse_index(&text, &input->way) || input->way > ALL_HAT_WAYS)) {
        return false;
    }
    return !*text && (input->type == 'a' || (!half && (input->type == 'b' || input->type == 'h')));
}

// Returns false if there is no part with this name.
static bool set_part(struct pad_line *line, const char *name, struct pad_input input) {
    if (strcmp(name, "leftx") == 0 || strcmp(name, "lefty") == 0) {
        struct pad_input *ends = &line->parts[name[4] == 'x' ? PAD_STICK_LEFT : PAD_STICK_UP];
        if (input.type == 'a') {
            ends[0] = ends[1] = input;
            ends[0].way = -input.way;
        }
        return true;
    }
    for (int part = 0; part < PAD_PARTS; part++) {
        if (strcmp(name, part_names[part]) == 0) {
            line->parts[part] = input;
            return true;
        }
    }
    return g_strv_contains(unused_parts, name + (*name == '+' || *name == '-'));
}

// "hint:NAME:=1" and "hint:!NAME:=1" mark two lines for one pad. The number is the hint's default.
static bool holds_by_default(const char *hint) {
    return g_str_has_suffix(hint, ":=1") != (*hint == '!');
}

static enum pad_line_result parse_field(char *field, struct pad_line *line,
                                        const struct problem_site *site) {
    char *colon = strchr(field, ':');
    if (!colon) {
        problems_report(site, "\"%.40s\" has no colon; write it like start:b9", field);
        return PAD_LINE_WRONG;
    }
    *colon = '\0';
    const char *name = g_strchomp(field);
    const char *value = g_strchug(colon + 1);
    struct pad_input input = {0};
    guint64 crc;
    if (strcmp(name, "hint") == 0) {
        line->is_second_choice = !holds_by_default(value);
    } else if (strcmp(name, "crc") == 0) {
        if (!g_ascii_string_to_unsigned(value, 16, 0, UINT16_MAX, &crc, NULL)) {
            problems_report(site, "crc: \"%.40s\" is not four hexadecimal digits", value);
            return PAD_LINE_WRONG;
        }
        line->name_crc = (unsigned)crc;
    } else if (!g_strv_contains(unused_notes, name)) {
        if (*value && !parse_input(value, &input)) {
            problems_report(site,
                            "%.40s: \"%.40s\" is not a button, an axis or a hat; write it like b3, "
                            "a0, -a1 or h0.4",
                            name, value);
            return PAD_LINE_WRONG;
        }
        if (!set_part(line, name, input)) {
            problems_note(
                PROBLEM_WARNING, site,
                "\"%.40s\" is not a part of a pad, so it is passed over; the parts are a, "
                "b, x, y, start, back, dpup, leftx and so on",
                name);
        }
    }
    return PAD_LINE_USABLE;
}

static bool parse_guid(const char *text, struct pad_line *line) {
    if (strlen(text) != GUID_DIGITS || strspn(text, "0123456789abcdef") != GUID_DIGITS) {
        return false;
    }
    for (size_t i = 0; i < sizeof(line->guid); i++) {
        line->guid[i] = (uint8_t)(g_ascii_xdigit_value(text[2 * i]) << 4 |
                                  g_ascii_xdigit_value(text[2 * i + 1]));
    }
    line->name_crc = line->guid[2] | line->guid[3] << 8;
    return true;
}

static bool is_foreign(char *const *fields) {
    static const char *const drivers[] = {"xinput", "hidapi", "default", NULL};
    for (char *const *field = fields; *field; field++) {
        if (g_str_has_prefix(*field, "platform:") && !g_str_has_suffix(*field, "linux")) {
            return true;
        }
    }
    return g_strv_contains(drivers, fields[0]);
}

enum pad_line_result pad_line_parse(const char *text, struct pad_line *line,
                                    const struct problem_site *site) {
    *line = (struct pad_line){0};
    g_auto(GStrv) fields = g_strsplit(text, ",", -1);
    if (!fields[0]) {
        return PAD_LINE_FOREIGN;
    }
    for (int i = 0; fields[i]; i++) {
        g_strstrip(fields[i]);
        for (char *c = fields[i]; i != 1 && *c; c++) {
            *c = g_ascii_tolower(*c);
        }
    }
    if (is_foreign(fields)) {
        return PAD_LINE_FOREIGN;
    }
    if (!parse_guid(fields[0], line)) {
        problems_report(site,
                        "\"%.40s\" is not a GUID; a line starts with 32 hexadecimal digits "
                        "and a comma",
                        fields[0]);
        return PAD_LINE_WRONG;
    }
    if (fields[1] && g_str_has_prefix(fields[1], "a:b")) {
        problems_report(site, "the pad's name is missing after the GUID");
        return PAD_LINE_WRONG;
    }
    g_strlcpy(line->name, fields[1] ? fields[1] : "", sizeof(line->name));
    bool has_fields = false;
    for (int i = 2; fields[1] && fields[i] && fields[i][0] != '#'; i++) {
        enum pad_line_result result =
            fields[i][0] ? parse_field(fields[i], line, site) : PAD_LINE_USABLE;
        if (result != PAD_LINE_USABLE) {
            return result;
        }
        has_fields |= fields[i][0] && strcmp(fields[i], "platform") != 0;
    }
    if (!has_fields) {
        problems_report(site,
                        "nothing is mapped after the pad's name; each pad needs one whole line");
    }
    return has_fields ? PAD_LINE_USABLE : PAD_LINE_WRONG;
}
