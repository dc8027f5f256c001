// Lays the doctor's report out as lines, for the terminal, the USB drive and the screen alike.
#pragma once

#include <glib.h>
#include <jansson.h>

enum report_line_kind {
    REPORT_CHAPTER,
    REPORT_HEADING, // It starts one item of a list, such as a device.
    REPORT_FACT,
    REPORT_TEXT, // It has no label, and takes the whole width.
};

struct report_line {
    enum report_line_kind kind;
    char *label, *text; // Only a fact has a label, which is empty if it goes on with a list.
};

// Returns an array of struct report_line in the current language, which starts with a chapter. The
// caller releases it.
GArray *report_lines_make(json_t *report);

// Returns those lines as text, followed by each device's evemu description. The caller frees it.
char *report_lines_format(json_t *report);
