#include "cabinet/doctor/facts.h"

#include <glib.h>

json_t *facts_text(const char *text) {
    if (!text) {
        return json_null();
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *c = valid; *c; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        g_string_append_unichar(
            plain, character != '\n' && g_unichar_iscntrl(character) ? ' ' : character);
    }
    return json_string(plain->str);
}

json_t *facts_texts(char *const *texts) {
    json_t *list = json_array();
    for (; texts && *texts; texts++) {
        json_array_append_new(list, facts_text(*texts));
    }
    return list;
}

json_t *facts_add_problem(json_t *problems, const char *subject, const char *problem,
                          const char *remedy) {
    json_t *entry = json_pack("{s:o, s:o, s:o}", "subject", facts_text(subject), "problem",
                              facts_text(problem), "remedy", facts_text(remedy));
    json_array_append_new(problems, entry);
    return entry;
}
