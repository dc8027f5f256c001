// Builds the JSON of the doctor's report out of text that may come from any device or file.
#pragma once

#include <jansson.h>

// Returns the text as valid UTF-8 with no control characters but line ends, or null for NULL.
json_t *facts_text(const char *text);

// Returns an array of such texts. `texts` ends with NULL, or is NULL.
json_t *facts_texts(char *const *texts);

// Appends a problem to a list and returns it. The list owns it.
json_t *facts_add_problem(json_t *problems, const char *subject, const char *problem,
                          const char *remedy);
