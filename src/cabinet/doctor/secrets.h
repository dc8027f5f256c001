// Keeps the PIN and the passwords out of the text that the doctor's report takes from the owner's
// files and from the log.
#pragma once

#include "cabinet/configuration.h"

// Returns the text without any secret that is in effect or in the store, and without whatever
// follows the likes of "pin =". The caller frees it.
char *secrets_hide(const struct configuration *configuration, const char *text);

// Does the same for a setting's value, into which the file's next line may have been run.
char *secrets_hide_in_value(const struct configuration *configuration, const char *value);

// Does the same for the cause of a mistake in marquee.ini. A line that was not understood may be a
// secret that nothing else knows of, so a quotation stays only if it is plainly something else.
char *secrets_hide_in_cause(const struct configuration *configuration, const char *cause);

// Copies the settings, with secrets hidden in the values that a survey repeats.
void secrets_copy_for_survey(const struct configuration *configuration, struct settings *copy);
