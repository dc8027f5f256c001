// Finds the card and the connector that the picture is to go to. Probing is slow.
#pragma once

#include <stdbool.h>
#include <xf86drmMode.h>

// The one called `wanted` or, for "auto", a connected one: a plugged-in screen before a built-in
// panel. Returns NULL if the card has none. Free it with drmModeFreeConnector.
drmModeConnector *kms_connector_find(int card, const char *wanted);

// Opens the first card on which that finds one. Returns -1 if there is none, and then may set
// `*why`, which the caller frees.
int kms_connector_open_card(const char *wanted, drmModeConnector **connector, char **why);

// Such as HDMI-A-1. The caller frees it.
char *kms_connector_name(const drmModeConnector *connector);

// A controller that can drive it, or 0.
uint32_t kms_connector_crtc(int card, const drmModeConnector *connector);

bool kms_connector_link_is_bad(int card, const drmModeConnector *connector);
