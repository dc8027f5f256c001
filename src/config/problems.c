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

G_GNUC_PRINTF(3, 0)
static void add(enum problem_kind kind, const struct problem_site *site, const char *format,
                va_list arguments) {
    if (!site) {
        return;
    }
    struct problems *problems = site->problems;
    problems->totals[kind]++;
    // The lesser kinds always leave room for mistakes.
    if (problems->count >= (kind == PROBLEM_MISTAKE ? PROBLEMS_LIMIT : PROBLEMS_LIMIT - 10)) {
        problems->unlisted += kind == PROBLEM_MISTAKE;
        return;
    }
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    g_autofree char *cause =
        site->subject ? g_strconcat(site->subject, ": ", text, NULL) : g_strdup(text);

    // A cause quotes the file, and goes to a terminal and to the screen.
    for (char *c = cause; *c; c++) {
        if (g_ascii_iscntrl(*c)) {
            *c = ' ';
        }
    }
    problems->list[problems->count++] =
        (struct problem){g_strdup(site->file), site->line, with_whole_characters(cause), kind};
}

void problems_add(struct problems *problems, const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(PROBLEM_MISTAKE, &(struct problem_site){problems, file, .line = line}, format, arguments);
    va_end(arguments);
}

bool problems_report(const struct problem_site *site, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(PROBLEM_MISTAKE, site, format, arguments);
    va_end(arguments);
    return false;
}

void problems_note(enum problem_kind kind, const struct problem_site *site, const char *format,
                   ...) {
    va_list arguments;
    va_start(arguments, format);
    add(kind, site, format, arguments);
    va_end(arguments);
}

bool problems_have_mistakes(const struct problems *problems) {
    return problems->totals[PROBLEM_MISTAKE] > 0;
}

void problems_print(const struct problems *problems) {
    for (int i = 0; i < problems->count; i++) {
        const struct problem *problem = &problems->list[i];
        const char *label = problem->kind == PROBLEM_WARNING ? "warning: " : "";
        if (problem->line > 0) {
            fprintf(stderr, "%s:%d: %s%s\n", problem->file, problem->line, label, problem->cause);
        } else {
            fprintf(stderr, "%s: %s%s\n", problem->file, label, problem->cause);
        }
    }
    const int *totals = problems->totals;
    int more = totals[PROBLEM_MISTAKE] + totals[PROBLEM_UNUSED] + totals[PROBLEM_WARNING] -
               problems->count;
    if (more > 0) {
        fprintf(stderr, "and %d more problems\n", more);
    }
}

void problems_finish(struct problems *problems) {
    for (int i = 0; i < problems->count; i++) {
        g_free(problems->list[i].file);
        g_free(problems->list[i].cause);
    }
    *problems = (struct problems){0};
}
