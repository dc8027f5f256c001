#include "input/recording.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "base/controls.h"
#include "config/text_file.h"

enum {
    FILE_LIMIT_KIB = 16 * 1024,
    FIELD_LIMIT = 9,
};

struct reader {
    struct device_info *info;
    GArray *events;
    int device;
    int mask_bytes[EV_CNT]; // This much of each event type's bit mask has been read.
    int property_bytes;
    struct device_event finger;
};

// `bases` has a letter for each required field: x for hexadecimal, or d for decimal.
static bool parse_fields(char *const *words, const char *bases, int fields[FIELD_LIMIT]) {
    for (int i = 0; bases[i]; i++) {
        bool hexadecimal = bases[i] == 'x';
        gint64 number;
        if (!words[i] ||
            !g_ascii_string_to_signed(words[i], hexadecimal ? 16 : 10, hexadecimal ? 0 : INT_MIN,
                                      INT_MAX, &number, NULL)) {
            return false;
        }
        fields[i] = (int)number;
    }
    return true;
}

static bool read_mask(struct reader *reader, char *const *words) {
    int fields[FIELD_LIMIT];
    if (!parse_fields(words, "xxxxxxxxx", fields) || fields[0] >= EV_CNT) {
        return false;
    }
    for (int i = 1; i < FIELD_LIMIT; i++) {
        int first = 8 * reader->mask_bytes[fields[0]]++;
        for (int bit = 0; bit < 8; bit++) {
            bool set = fields[i] >> bit & 1;
            if (fields[0] == EV_KEY && first + bit < KEY_CNT) {
                reader->info->has_key[first + bit] = set;
            } else if (fields[0] == EV_REL && first + bit <= REL_Y) {
                reader->info->has_motion |= set;
            }
        }
    }
    return true;
}

static double to_touch_position(struct axis_range range, int value) {
    return ((double)value - range.min) * TOUCH_FULL / fmax((double)range.max - range.min, 1);
}

// Turns raw events into motion and touches, as libinput does on a live cabinet.
static bool read_event(struct reader *reader, char *const *words) {
    double seconds;
    int fields[FIELD_LIMIT];
    if (!words[0] || !text_file_number(words[0], 0, 1e11, &seconds) ||
        !parse_fields(words + 1, "xxd", fields)) {
        return false;
    }
    int type = fields[0];
    struct device_event event = {DEVICE_KEY, reader->device, llround(seconds * 1e6), fields[1],
                                 .value = fields[2]};
    if (type == EV_ABS && event.code == ABS_X) {
        reader->finger.x = to_touch_position(reader->info->axes[ABS_X], event.value);
    } else if (type == EV_ABS && event.code == ABS_Y) {
        reader->finger.y = to_touch_position(reader->info->axes[ABS_Y], event.value);
    } else if (type == EV_KEY && event.code == BTN_TOUCH) {
        reader->finger.value = event.value;
    }

    if (type == EV_ABS) {
        event.kind = DEVICE_AXIS;
    } else if (type == EV_REL && event.code <= REL_Y) {
        event.kind = DEVICE_MOTION;
        *(event.code == REL_X ? &event.x : &event.y) = event.value;
    } else if (type == EV_SYN && device_kind_of(reader->info) == DEVICE_TOUCH) {
        reader->finger.microseconds = event.microseconds;
        event = reader->finger;
    } else if (type != EV_KEY) {
        return true;
    }
    g_array_append_val(reader->events, event);
    return true;
}

static bool read_line(struct reader *reader, const char *line) {
    if (line[1] != ':') {
        return false;
    }
    struct device_info *info = reader->info;
    g_autofree char *before_comment = g_strndup(line + 2, strcspn(line + 2, "#"));
    g_auto(GStrv) words = text_file_words(before_comment);
    int fields[FIELD_LIMIT];
    if (line[0] == 'N') {
        device_set_name(info, line + 2);
    } else if (line[0] == 'I' && parse_fields(words, "xxxx", fields)) {
        info->vendor = fields[1];
        info->product = fields[2];
    } else if (line[0] == 'P' && parse_fields(words, "x", fields)) {
        info->is_sensor |=
            reader->property_bytes++ == 0 && fields[0] >> INPUT_PROP_ACCELEROMETER & 1;
    } else if (line[0] == 'A' && parse_fields(words, "xdd", fields) && fields[0] < ABS_CNT) {
        info->axes[fields[0]] = (struct axis_range){fields[1], fields[2]};
    } else if (line[0] == 'B') {
        return read_mask(reader, words);
    } else if (line[0] == 'E') {
        return read_event(reader, words);
    } else {
        // The states of lights and switches are of no use here.
        return line[0] == 'L' || line[0] == 'S';
    }
    return true;
}

bool recording_read(const char *path, int device, struct device_info *info, GArray *events,
                    struct problems *problems) {
    g_auto(GStrv) lines = text_file_read(path, FILE_LIMIT_KIB, problems);
    if (!lines) {
        return false;
    }
    *info = (struct device_info){0};
    struct reader reader = {info, events, device, .finger = {DEVICE_FINGER, device}};
    for (int i = 0; lines[i]; i++) {
        const char *line = g_strstrip(lines[i]);
        if (line[0] && line[0] != '#' && !read_line(&reader, line)) {
            problems_add(problems, path, i + 1, "\"%.40s\" is not a line that evemu-record writes",
                         line);
            return false;
        }
    }
    if (!info->name[0]) {
        problems_add(problems, path, 0, "describes no device: it has no N: line with a name");
    }
    return info->name[0];
}
