#include "cabinet/doctor/report_files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "base/english.h"
#include "base/log.h"
#include "cabinet/doctor/report_lines.h"

enum {
    NAME_LIMIT = 40,
};

static bool write_file(const char *folder, const char *name, const char *text) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, text, -1, &error)) {
        log_line("%s", error->message);
    }
    return !error;
}

// The name is one that any file system takes, such as 1-dragonrise-inc-joystick.evemu.
static char *name_device_file(size_t number, const char *device) {
    GString *name = g_string_new(NULL);
    g_string_printf(name, "%zu", number);
    for (const char *c = device; *c && name->len < NAME_LIMIT; c++) {
        if (g_ascii_isalnum(*c)) {
            g_string_append(name, c == device || !g_ascii_isalnum(c[-1]) ? "-" : "");
            g_string_append_c(name, g_ascii_tolower(*c));
        }
    }
    return g_string_free(g_string_append(name, ".evemu"), FALSE);
}

static bool write_all(json_t *report, const char *folder) {
    language_force_english(true);
    g_autofree char *text = report_lines_format(report);
    language_force_english(false);
    char *json = json_dumps(report, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    bool written =
        write_file(folder, "report.txt", text) && write_file(folder, "report.json", json);
    free(json);
    json_t *devices = json_object_get(json_object_get(report, "controls"), "devices");
    for (size_t i = 0; written && i < json_array_size(devices); i++) {
        json_t *device = json_array_get(devices, i);
        g_autofree char *name =
            name_device_file(i + 1, json_string_value(json_object_get(device, "name")));
        written = write_file(folder, name, json_string_value(json_object_get(device, "evemu")));
    }
    return written;
}

char *report_files_write(json_t *report, const char *drive) {
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("marquee-doctor-%d", number);
        g_autofree char *folder = g_build_filename(drive, name, NULL);
        if (g_mkdir(folder, 0777) == 0) {
            return write_all(report, folder) ? g_steal_pointer(&name) : NULL;
        }
        if (errno != EEXIST) {
            log_errno("cannot make %s", folder);
            return NULL;
        }
    }
}
