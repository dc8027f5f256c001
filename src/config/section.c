#include "config/section.h"

#include <glib.h>

#include "config/spelling.h"

void section_list_add(struct section_list *sections, const char *name, const struct setting *rows,
                      void *fields) {
    g_assert(sections->count < SECTION_LIMIT);
    struct section *section = g_new0(struct section, 1);
    *section = (struct section){name, rows, .fields = fields};
    while (rows[section->count].key) {
        section->count++;
    }
    section->origins = g_new0(enum origin, section->count);
    section->lines = g_new0(int, section->count);
    setting_set_defaults(rows, fields);
    sections->list[sections->count++] = section;
}

void section_list_finish(struct section_list *sections) {
    for (int i = 0; i < sections->count; i++) {
        g_free(sections->list[i]->origins);
        g_free(sections->list[i]->lines);
        g_free(sections->list[i]);
    }
    sections->count = 0;
}

struct section *section_list_find(const struct section_list *sections, const char *typed_name) {
    for (int i = 0; i < sections->count; i++) {
        if (spelling_same(typed_name, sections->list[i]->name)) {
            return sections->list[i];
        }
    }
    return NULL;
}

const void *section_field(const struct section *section, int row) {
    return (const char *)section->fields + section->rows[row].offset;
}

struct section *section_list_find_field(const struct section_list *sections, const void *field,
                                        int *row) {
    for (int i = 0; i < sections->count; i++) {
        struct section *section = sections->list[i];
        for (*row = 0; *row < section->count; ++*row) {
            if (section_field(section, *row) == field) {
                return section;
            }
        }
    }
    return NULL;
}

int section_find(const struct section *section, const char *typed_key) {
    const struct setting *row = setting_find(section->rows, typed_key);
    return row ? (int)(row - section->rows) : -1;
}

static bool report_unknown_key(const struct section *section, const char *typed_key,
                               const struct problem_site *site) {
    g_autofree const char **keys = g_new0(const char *, section->count + 1);
    for (int row = 0; row < section->count; row++) {
        keys[row] = section->rows[row].key;
    }
    g_autofree char *hint = spelling_hint(typed_key, keys, "", "");
    return problems_report(site, "[%s] has no setting \"%.40s\"%s", section->name, typed_key, hint);
}

bool section_set(struct section *section, const char *typed_key, const char *typed_value,
                 const struct problem_site *site) {
    const struct setting *row = setting_find(section->rows, typed_key);
    if (!row) {
        return report_unknown_key(section, typed_key, site);
    }
    if (!site) {
        return setting_parse(row, typed_value, section->fields, NULL);
    }
    g_autofree char *name = g_strjoin(".", section->name, row->key, NULL);
    struct problem_site named = {site->problems, site->file, site->line, name};
    return setting_parse(row, typed_value, section->fields, &named);
}

char *section_format(const struct section *section, int row) {
    return setting_format(&section->rows[row], section->fields);
}
