// Checks the search of the catalogue against the .po files that it was made from.
#include "base/language.h"
#include "config/folder.h"
#include "support/testing.h"

#define FOLDER "assets/translations/zh"

TEST(every_one_line_text_of_the_po_files_is_found) {
    g_autoptr(GRegex) entry =
        g_regex_new("^msgid \"(.+)\"\nmsgstr \"(.+)\"\n(?!\")", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GPtrArray) names = folder_list(FOLDER, NULL);
    int count = 0;
    language_set("zh");
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(FOLDER, names->pdata[i], NULL);
        g_autofree char *text = NULL;
        g_autoptr(GMatchInfo) match = NULL;
        assert_true(g_file_get_contents(path, &text, NULL, NULL));
        for (g_regex_match(entry, text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL), count++) {
            g_auto(GStrv) parts = g_match_info_fetch_all(match);
            g_autofree char *english = g_strcompress(parts[1]);
            g_autofree char *chinese = g_strcompress(parts[2]);
            assert_string_equal(language_translate(english), chinese);
        }
    }
    assert_true(count > 300);
}

TEST(other_texts_and_english_stay_as_they_are) {
    static const char *const unknown[] = {"", " ", "Screen.", "\xf4\x8f\xbf\xbf"};
    language_set("zh");
    for (int i = 0; i < COUNT_OF(unknown); i++) {
        assert_ptr_equal(language_translate(unknown[i]), unknown[i]);
    }
    assert_string_equal(language_translate("Screen"), "屏幕");
    language_set("en");
    assert_string_equal(language_translate("Screen"), "Screen");
}

RUN_TESTS(T(every_one_line_text_of_the_po_files_is_found),
          T(other_texts_and_english_stay_as_they_are))
