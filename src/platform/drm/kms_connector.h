// Finds the card and the connector that the picture is to go to. Probing is slow.
#pragma once

#include <stdbool.h>
#include <xf86drmMode.h>

#include "config/settings.h"

// These say how well a connector suits the settings, from worst to best.
enum connector_fit {
    FIT_NONE,
    FIT_ANALOGUE, // It senses nothing, but an arcade monitor is often not sensed.
    FIT_UNSURE,
    FIT_BUILT_IN,
    FIT_PLUGGED_IN,
    FIT_NAMED,
};

struct kms_choice {
    drmModeConnector *connector; // This is NULL if none will do, and the rest is then unset.
    enum connector_fit fit;
    int card;
    char path[256];
};

// Returns the card's connector that suits the settings best, or NULL if none will do. The caller
// frees it with drmModeFreeConnector.
drmModeConnector *kms_connector_find(int card, const struct display_settings *settings);

// Returns the best connector of any card. The caller frees it and closes its card. If there is
// none, it reports why each card would not do.
struct kms_choice kms_connector_choose(const struct display_settings *settings,
                                       const struct problem_site *site);

// Returns why a connector with this fit is chosen, as a clause in English.
const char *kms_connector_explain(enum connector_fit fit);

// Returns the paths of all the cards. The caller frees them with g_strfreev.
char **kms_connector_card_paths(void);

// Returns the card's descriptor, or reports why it cannot and returns -1.
int kms_connector_open_card(const char *path, const struct problem_site *site);

// Returns the connector's name, such as HDMI-A-1. The caller frees it.
char *kms_connector_name(const drmModeConnector *connector);

// Returns the id of a CRTC that can drive the connector, or 0.
uint32_t kms_connector_crtc(int card, const drmModeConnector *connector);

// Returns whether the driver reports a failed link, which setting the mode again repairs.
bool kms_connector_link_is_bad(int card, const drmModeConnector *connector);
