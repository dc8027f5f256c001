// A survey is what a machine says about its own hardware, for the doctor's report.
#pragma once

#include <glib.h>
#include <jansson.h>

// It is {0} in a simulation, which has no machine.
struct survey {
    json_t *facts;    // These are chapters of the report, by name. Their sentences are in English.
    json_t *problems; // Each was made by facts_add_problem.
    GArray *devices;  // This has a struct device_info for every event node, used or not.
};

static inline void survey_finish(struct survey *survey) {
    json_decref(survey->facts);
    json_decref(survey->problems);
    g_clear_pointer(&survey->devices, g_array_unref);
    *survey = (struct survey){0};
}
