// Translates the screens. Messages on standard error stay in English.
#pragma once

// The code is "en", or the name of a folder under assets/translations/.
void language_set(const char *code);

__attribute__((format_arg(1))) const char *language_translate(const char *english);

// These are gettext's usual marks. The first translates now, and the second only marks text in a
// table.
#define _(english) language_translate(english) // NOLINT(clang-diagnostic-reserved-identifier)
#define N_(english) english
