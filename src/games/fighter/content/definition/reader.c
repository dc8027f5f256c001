#include "games/fighter/content/definition/reader.h"

#include <string.h>

#include "config/spelling.h"

void fighter_report_mistake(struct definition *definition, const char *cause, const char *word) {
    problems_add(definition->problems, definition->file, definition->line, "\"%.40s\" %s",
                 word ? word : "", cause);
    definition->failed = true;
}

int fighter_read_numbers(struct definition *definition, const char *text, double *numbers,
                         int most) {
    // The definitions hold tens of thousands of numbers, so the text is not split into copies.
    const char *next = text;
    for (int count = 0; count < most; count++) {
        char *end;
        double number = g_ascii_strtod(next, &end);
        if (end == next || !(fabs(number) <= 9999) || (*end && *end != ',')) {
            break;
        }
        numbers[count] = number;
        if (!*end) {
            return count + 1;
        }
        next = end + 1;
    }
    fighter_report_mistake(definition, "is not the numbers that belong here", text);
    return 0;
}

int fighter_read_word(struct definition *definition, const char *word, const char *const *names) {
    struct problem_site site = {definition->problems, definition->file, .line = definition->line};
    int index = spelling_read(word, names, &site);
    definition->failed |= index < 0;
    return index;
}

// Reads PART,PLACE[,ANGLE[,SIZE]], or "none". An ANGLE of "along" follows the limb.
static struct prop read_prop(struct definition *definition, const char *value) {
    static const char *const places[] = {"lead", "rear",  "front", "back",
                                         "head", "chest", "floor", NULL};
    g_auto(GStrv) words = g_strsplit(value, ",", 4);
    if (!words[0] || strcmp(value, "none") == 0) {
        return (struct prop){0};
    }
    if (!g_hash_table_contains(definition->figure->parts, words[0])) {
        fighter_report_mistake(definition, "is not a part", words[0]);
    }
    int place = fighter_read_word(definition, words[1], places);
    bool follows = !words[1] || !words[2] || strcmp(words[2], "along") == 0;
    double angle = 0;
    double size = 1;
    if (!follows) {
        fighter_read_numbers(definition, words[2], &angle, 1);
    }
    if (words[1] && words[2] && words[3]) {
        fighter_read_numbers(definition, words[3], &size, 1);
    }
    return (struct prop){g_intern_string(words[0]), (float)angle, (float)size, (short)MAX(place, 0),
                         follows};
}

static void read_field(struct definition *definition, const struct field *field, const char *value,
                       char *place) {
    if (field->kind == FIELD_PROP) {
        struct prop prop = read_prop(definition, value);
        memcpy(place, &prop, sizeof(prop));
        return;
    }
    if (field->kind == FIELD_NAME) {
        const char *name = g_intern_string(value);
        memcpy(place, &name, sizeof(name));
        return;
    }
    if (field->words) {
        g_auto(GStrv) words = g_strsplit(value, ",", -1);
        int result = 0;
        for (char **word = words; *word; word++) {
            int index = fighter_read_word(definition, *word, field->words);
            index = MAX(index, 0);
            result = field->kind == FIELD_WORDS ? result | 1 << index : index;
        }
        memcpy(place, &result, sizeof(result));
        return;
    }
    double numbers[4];
    int count = fighter_read_numbers(definition, value, numbers, field->count);
    for (int i = 0; i < count; i++) {
        if (field->kind == FIELD_REAL) {
            memcpy(place + i * sizeof(double), &numbers[i], sizeof(double));
        } else {
            memcpy(place + i * sizeof(int), &(int){(int)numbers[i]}, sizeof(int));
        }
    }
}

void fighter_read_fields(struct definition *definition, char *const *words,
                         const struct field *fields, void *target) {
    for (; *words; words++) {
        size_t length = strcspn(*words, "=");
        const struct field *field = fields;
        while (field->key &&
               (strlen(field->key) != length || strncmp(field->key, *words, length) != 0)) {
            field++;
        }
        if (field->key && (*words)[length]) {
            read_field(definition, field, *words + length + 1, (char *)target + field->offset);
        } else {
            fighter_report_mistake(definition, "is not a KEY=VALUE of this line", *words);
        }
    }
}
