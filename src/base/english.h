// Lets one thread make text in English, such as a bug report, while the screens stay translated.
#pragma once

#include <stdbool.h>

// While this is on, language_translate translates nothing on the calling thread.
void language_force_english(bool is_forced);
