#include "config/spelling.h"

#include <glib.h>
#include <limits.h>
#include <string.h>

#include "config/text_file.h"

// Only this many characters of a word count towards its distance from another.
enum {
    WORD_SIZE = 48
};

// Returns the next character that counts in a name, in lower case, or 0 at the end.
static gunichar next_letter(const char **text) {
    // The shipped files look up tens of thousands of words that have only these letters.
    if (**text >= 'a' && **text <= 'z') {
        return (gunichar) * (*text)++;
    }
    while (**text) {
        gunichar c = g_utf8_get_char_validated(*text, -1);
        bool is_valid = g_unichar_validate(c);
        c = is_valid ? text_file_plain_character(c) : (guchar) * *text;
        *text = is_valid ? g_utf8_next_char(*text) : *text + 1;
        if (c != ' ' && c != '_' && c != '-' && g_unichar_type(c) != G_UNICODE_FORMAT) {
            return c < 0x80 ? (gunichar)g_ascii_tolower((char)c) : c;
        }
    }
    return 0;
}

static int normalize(const char *text, gunichar normal[WORD_SIZE]) {
    int length = 0;
    while (length < WORD_SIZE - 1 && (normal[length] = next_letter(&text))) {
        length++;
    }
    return length;
}

// Returns how many letters must be added, dropped, changed or swapped with their neighbour.
static int edit_distance(const char *typed, const char *name) {
    gunichar a[WORD_SIZE];
    gunichar b[WORD_SIZE];
    int a_length = normalize(typed, a);
    int b_length = normalize(name, b);
    int cost[WORD_SIZE][WORD_SIZE];
    int last = 0;
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            last = i + j;
            if (i > 0 && j > 0) {
                last = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
                last = MIN(last, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                last = MIN(last, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = last;
        }
    }
    // An abbreviation is nearer than its missing letters suggest: "vol" means "volume".
    bool is_start =
        a_length >= 3 && a_length <= b_length && memcmp(a, b, a_length * sizeof(*a)) == 0;
    return is_start ? MIN(last, 1) : last;
}

bool spelling_same(const char *typed, const char *name) {
    for (;;) {
        gunichar letter = next_letter(&typed);
        if (letter != next_letter(&name)) {
            return false;
        }
        if (!letter) {
            return true;
        }
    }
}

int spelling_find(const char *typed, const char *const *names) {
    for (int i = 0; names[i]; i++) {
        if (spelling_same(typed, names[i])) {
            return i;
        }
    }
    return -1;
}

const char *spelling_nearest(const char *typed, const char *const *names) {
    const char *nearest = names[0];
    int least = INT_MAX;
    for (; *names; names++) {
        int distance = edit_distance(typed, *names);
        if (distance < least) {
            least = distance;
            nearest = *names;
        }
    }
    return nearest;
}

const char *spelling_guess(const char *typed, const char *const *names) {
    const char *nearest = spelling_nearest(typed, names);
    gunichar letters[WORD_SIZE];
    int length = normalize(typed, letters);
    // A short word may have one slip, and a long one two.
    int allowed = length < 2 ? 0 : length < 6 ? 1 : 2;
    return edit_distance(typed, nearest) <= allowed ? nearest : NULL;
}

int spelling_read(const char *typed, const char *const *names, const struct problem_site *site) {
    int index = typed ? spelling_find(typed, names) : -1;
    if (!typed) {
        problems_report(site, "expected a word such as %s", names[0]);
    } else if (index < 0) {
        problems_report(site, "\"%.40s\" is not known here; did you mean %s?", typed,
                        spelling_nearest(typed, names));
    }
    return index;
}

char *spelling_hint(const char *typed, const char *const *names, const char *before,
                    const char *after) {
    const char *guess = spelling_guess(typed, names);
    return guess ? g_strdup_printf("; did you mean %s%s%s?", before, guess, after) : g_strdup("");
}
