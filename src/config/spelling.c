#include "config/spelling.h"

#include <glib.h>
#include <limits.h>
#include <string.h>

// The buffer is longer than any name, so cutting a word to fit never makes it equal to one.
enum {
    WORD_SIZE = 48
};

static int normalize(const char *text, char normal[WORD_SIZE]) {
    int length = 0;
    for (; *text && length < WORD_SIZE - 1; text++) {
        if (!strchr(" \t_-", *text)) {
            normal[length++] = g_ascii_tolower(*text);
        }
    }
    normal[length] = '\0';
    return length;
}

// Returns how many letters must be added, dropped, changed or swapped with their neighbour.
static int edit_distance(const char *typed, const char *name) {
    char a[WORD_SIZE];
    char b[WORD_SIZE];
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
    return a_length >= 3 && g_str_has_prefix(b, a) ? MIN(last, 1) : last;
}

bool spelling_same(const char *typed, const char *name) {
    char a[WORD_SIZE];
    char b[WORD_SIZE];
    normalize(typed, a);
    normalize(name, b);
    return strcmp(a, b) == 0;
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
