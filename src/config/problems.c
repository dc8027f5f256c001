#include "config/problems.h"

#include <glib.h>
#include <stdio.h>

// A quotation is cut to a number of bytes, which may split a character. The caller frees the text.
static char *with_whole_characters(const char *text) {
    GString *whole = g_string_new(NULL);
    for (const char *end; !g_utf8_validate(text, -1, &end); text = end + 1) {
        g_string_append_len(whole, text, end - text);
        g_string_append(whole, end > text ? "…" : "");
    }
    return g_string_free(g_string_append(whole, text), FALSE);
}

void problems_add(struct problems *problems, const char *file, int line, const char *format, ...) {
    if (problems->count == PROBLEMS_LIMIT) {
        problems->unlisted++;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    // A cause quotes the file, and goes to a terminal and to the screen.
    for (char *c = cause; *c; c++) {
        if (g_ascii_iscntrl(*c)) {
            *c = ' ';
        }
    }
    problems->list[problems->count++] =
        (struct problem){g_strdup(file), line, with_whole_characters(cause)};
}

bool problems_report(const struct problem_site *site, const char *format, ...) {
    if (site) {
        va_list arguments;
        va_start(arguments, format);
        g_autofree char *cause = g_strdup_vprintf(format, arguments);
        va_end(arguments);
        problems_add(site->problems, site->file, site->line, "%s%s%s",
                     site->subject ? site->subject : "", site->subject ? ": " : "", cause);
    }
    return false;
}

void problems_print(const struct problems *problems) {
    for (int i = 0; i < problems->count; i++) {
        const struct problem *problem = &problems->list[i];
        if (problem->line > 0) {
            fprintf(stderr, "%s:%d: %s\n", problem->file, problem->line, problem->cause);
        } else {
            fprintf(stderr, "%s: %s\n", problem->file, problem->cause);
        }
    }
    if (problems->unlisted > 0) {
        fprintf(stderr, "and %d more problems\n", problems->unlisted);
    }
}

void problems_finish(struct problems *problems) {
    for (int i = 0; i < problems->count; i++) {
        g_free(problems->list[i].file);
        g_free(problems->list[i].cause);
    }
    *problems = (struct problems){0};
}
