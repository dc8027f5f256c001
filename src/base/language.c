#include "base/language.h"

#include <glib.h>
#include <libintl.h>
#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/log.h"

// To gettext each language is a domain, under one made-up locale. So the language can change at any
// time, and no library finds translations of its own.
#define LOCALE_NAME "marquee"

static char domain[16];

void language_init(void) {
    setenv("LANGUAGE", LOCALE_NAME, 1);
    // gettext translates nothing in the plain C locale.
    setlocale(LC_MESSAGES, "C.UTF-8");
}

// gettext returns the pointer that it was given if it has no translation.
static bool is_loaded(const char *code) {
    static const char probe[] = "OK";
    return dgettext(code, probe) != probe;
}

// gettext reads catalogues only from files, and keeps one for good once it has read it.
static void load(const char *code, const struct asset *catalogue) {
    g_autofree char *root = g_dir_make_tmp("marquee-XXXXXX", NULL);
    if (!root) {
        log_errno("cannot unpack the translation into %s", g_get_tmp_dir());
        return;
    }
    g_autofree char *locale = g_build_filename(root, LOCALE_NAME, NULL);
    g_autofree char *folder = g_build_filename(locale, "LC_MESSAGES", NULL);
    g_autofree char *file = g_strdup_printf("%s/%s.mo", folder, code);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(file, catalogue->data, (gssize)catalogue->size,
                             G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    bindtextdomain(code, root);
    bind_textdomain_codeset(code, "UTF-8");
    if (!is_loaded(code)) {
        log_line("gettext cannot load the translation %s, so the screens stay in English", code);
    }
    remove(file);
    remove(folder);
    remove(locale);
    remove(root);
}

void language_set(const char *code) {
    if (strcmp(code, domain) == 0) {
        return;
    }
    g_autofree char *name = g_strdup_printf("translations/%s.mo", code);
    const struct asset *catalogue = assets_find(name);
    g_strlcpy(domain, code, sizeof(domain));
    if (catalogue && !is_loaded(code)) {
        load(code, catalogue);
    }
}

const char *language_translate(const char *english) {
    return english[0] && domain[0] && strcmp(domain, "en") != 0 ? dgettext(domain, english)
                                                                : english;
}
