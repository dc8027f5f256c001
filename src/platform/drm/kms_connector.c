#include "platform/drm/kms_connector.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>

#include "config/spelling.h"

char *kms_connector_name(const drmModeConnector *connector) {
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    return g_strdup_printf("%s-%u", type ? type : "Unknown", connector->connector_type_id);
}

// Returns a higher number for a better connector, and 0 for one that cannot be used. A connector
// that the owner names is used even if it senses no screen, as happens with many arcade monitors.
static int priority(const drmModeConnector *connector, const char *wanted) {
    if (strcmp(wanted, "auto") != 0) {
        g_autofree char *name = kms_connector_name(connector);
        return spelling_same(wanted, name);
    }
    uint32_t type = connector->connector_type;
    if (connector->connection == DRM_MODE_DISCONNECTED || type == DRM_MODE_CONNECTOR_WRITEBACK) {
        return 0;
    }
    if (connector->connection != DRM_MODE_CONNECTED) {
        return connector->count_modes > 0;
    }
    bool built_in = type == DRM_MODE_CONNECTOR_eDP || type == DRM_MODE_CONNECTOR_LVDS ||
                    type == DRM_MODE_CONNECTOR_DSI;
    return built_in ? 2 : 3;
}

drmModeConnector *kms_connector_find(int card, const char *wanted) {
    drmModeRes *resources = drmModeGetResources(card);
    drmModeConnector *best = NULL;
    for (int i = 0; resources && i < resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(card, resources->connectors[i]);
        if (connector && priority(connector, wanted) > (best ? priority(best, wanted) : 0)) {
            drmModeFreeConnector(best);
            best = connector;
        } else {
            drmModeFreeConnector(connector);
        }
    }
    drmModeFreeResources(resources);
    return best;
}

int kms_connector_open_card(const char *wanted, drmModeConnector **connector,
                            const struct problem_site *site) {
    glob_t paths = {0};
    glob("/dev/dri/card*", 0, NULL, &paths);
    int card = -1;
    for (size_t i = 0; i < paths.gl_pathc && card < 0; i++) {
        const char *path = paths.gl_pathv[i];
        card = open(path, O_RDWR | O_CLOEXEC);
        if (card < 0) {
            problems_report(site, "cannot open %s: %s%s", path, g_strerror(errno),
                            errno == EACCES ? " (is this user in the group video?)" : "");
            continue;
        }
        *connector = kms_connector_find(card, wanted);
        if (!*connector) {
            problems_report(site, "no screen is plugged into %s", path);
            close(card);
            card = -1;
        }
    }
    globfree(&paths);
    return card;
}

uint32_t kms_connector_crtc(int card, const drmModeConnector *connector) {
    drmModeEncoder *encoder = drmModeGetEncoder(card, connector->encoder_id);
    uint32_t crtc = encoder ? encoder->crtc_id : 0;
    drmModeFreeEncoder(encoder);
    drmModeRes *resources = drmModeGetResources(card);
    uint32_t possible = drmModeConnectorGetPossibleCrtcs(card, connector);
    for (int i = 0; !crtc && resources && i < resources->count_crtcs; i++) {
        crtc = possible & 1U << i ? resources->crtcs[i] : 0;
    }
    drmModeFreeResources(resources);
    return crtc;
}

bool kms_connector_link_is_bad(int card, const drmModeConnector *connector) {
    bool bad = false;
    for (int i = 0; i < connector->count_props; i++) {
        drmModePropertyRes *property = drmModeGetProperty(card, connector->props[i]);
        bad |= property && strcmp(property->name, "link-status") == 0 &&
               connector->prop_values[i] == DRM_MODE_LINK_STATUS_BAD;
        drmModeFreeProperty(property);
    }
    return bad;
}
