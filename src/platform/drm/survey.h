// Lists this machine's connectors and modes, and says which the cabinet chooses and why. It sets no
// mode, so it may run beside a cabinet. All its text is in English.
#pragma once

#include <glib.h>

#include "config/settings.h"

struct surveyed_connector {
    char *card, *name; // For example, /dev/dri/card0 and HDMI-A-1.
    const char *state; // This is "connected", "disconnected" or "unknown".
    char **modes;      // The modes that the screen lists. The list ends with NULL.
    char *showing;     // The mode that is set now, or NULL if the connector is off.
    bool is_chosen;
};

struct screen_survey {
    GArray *connectors; // An array of struct surveyed_connector.
    // These three are NULL if no connector can be used. `modes` has the chosen mode, and then those
    // that are tried in turn if the driver refuses it. It ends with NULL.
    char **modes;
    const char *connector_reason, *mode_reason;
    struct problems problems; // Each has its remedy.
};

// The caller must call screen_survey_finish.
struct screen_survey screen_survey_take(const struct display_settings *settings);
void screen_survey_finish(struct screen_survey *survey);
