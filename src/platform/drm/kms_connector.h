// Finds the card and the connector that the picture is to go to. Probing is slow.
#pragma once

#include <stdbool.h>
#include <xf86drmMode.h>

#include "config/problems.h"

// Returns the connector called `wanted`. For "auto" it returns a connected one, and prefers a
// plugged-in screen to a built-in panel. Returns NULL if the card has none. The caller frees it
// with drmModeFreeConnector.
drmModeConnector *kms_connector_find(int card, const char *wanted);

// Opens the first card on which kms_connector_find succeeds, and sets `*connector`. Returns the
// card's descriptor, or -1 if there is none. It reports why each other card would not do.
int kms_connector_open_card(const char *wanted, drmModeConnector **connector,
                            const struct problem_site *site);

// Returns the connector's name, such as HDMI-A-1. The caller frees it.
char *kms_connector_name(const drmModeConnector *connector);

// Returns the id of a CRTC that can drive the connector, or 0.
uint32_t kms_connector_crtc(int card, const drmModeConnector *connector);

// Returns whether the driver reports a failed link, which setting the mode again repairs.
bool kms_connector_link_is_bad(int card, const drmModeConnector *connector);
