#include "platform/drm/kms_connector.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "config/spelling.h"

char *kms_connector_name(const drmModeConnector *connector) {
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    return g_strdup_printf("%s-%u", type ? type : "Unknown", connector->connector_type_id);
}

static enum connector_fit fit_of(const drmModeConnector *connector,
                                 const struct display_settings *settings) {
    g_autofree char *name = kms_connector_name(connector);
    uint32_t type = connector->connector_type;
    // A connector that the owner names is used even if it senses no screen.
    if (spelling_same(settings->connector, name)) {
        return FIT_NAMED;
    }
    if (connector->connection == DRM_MODE_CONNECTED && type != DRM_MODE_CONNECTOR_WRITEBACK) {
        bool built_in = type == DRM_MODE_CONNECTOR_eDP || type == DRM_MODE_CONNECTOR_LVDS ||
                        type == DRM_MODE_CONNECTOR_DSI;
        return built_in ? FIT_BUILT_IN : FIT_PLUGGED_IN;
    }
    if (connector->connection == DRM_MODE_UNKNOWNCONNECTION && connector->count_modes > 0 &&
        type != DRM_MODE_CONNECTOR_WRITEBACK) {
        return FIT_UNSURE;
    }
    bool is_analogue = type == DRM_MODE_CONNECTOR_VGA || type == DRM_MODE_CONNECTOR_DVIA;
    return is_analogue && screen_mode_is_arcade(&settings->mode) ? FIT_ANALOGUE : FIT_NONE;
}

const char *kms_connector_explain(enum connector_fit fit) {
    static const char *const reasons[] = {
        [FIT_NONE] = N_("no connector has a screen"),
        [FIT_ANALOGUE] =
            N_("no screen is sensed, and an arcade monitor is most likely on this one"),
        [FIT_UNSURE] = N_("no screen is sensed, and this connector cannot tell whether it has one"),
        [FIT_BUILT_IN] = N_("it is the built-in panel, and no other screen is plugged in"),
        [FIT_PLUGGED_IN] = N_("it is the first that has a screen plugged in"),
        [FIT_NAMED] = N_("the settings name it"),
    };
    return reasons[fit];
}

drmModeConnector *kms_connector_find(int card, const struct display_settings *settings) {
    drmModeRes *resources = drmModeGetResources(card);
    drmModeConnector *best = NULL;
    for (int i = 0; resources && i < resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(card, resources->connectors[i]);
        if (connector && fit_of(connector, settings) > (best ? fit_of(best, settings) : FIT_NONE)) {
            drmModeFreeConnector(best);
            best = connector;
        } else {
            drmModeFreeConnector(connector);
        }
    }
    drmModeFreeResources(resources);
    return best;
}

char **kms_connector_card_paths(void) {
    glob_t found = {0};
    glob("/dev/dri/card*", 0, NULL, &found);
    char **paths = g_new0(char *, found.gl_pathc + 1);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        paths[i] = g_strdup(found.gl_pathv[i]);
    }
    globfree(&found);
    return paths;
}

int kms_connector_open_card(const char *path, const struct problem_site *site) {
    int card = open(path, O_RDWR | O_CLOEXEC);
    if (card < 0) {
        problems_report(site, "cannot open %s: %s%s", path, g_strerror(errno),
                        errno == EACCES ? " (is this user in the group video?)" : "");
    }
    return card;
}

static void drop_choice(struct kms_choice *choice) {
    drmModeFreeConnector(choice->connector);
    if (choice->card >= 0) {
        close(choice->card);
    }
}

struct kms_choice kms_connector_choose(const struct display_settings *settings,
                                       const struct problem_site *site) {
    g_auto(GStrv) paths = kms_connector_card_paths();
    struct kms_choice best = {.card = -1};
    struct problems found = {0};
    struct problem_site here = {.problems = &found};
    for (char **path = paths; *path; path++) {
        struct kms_choice next = {.card = kms_connector_open_card(*path, &here)};
        g_strlcpy(next.path, *path, sizeof(next.path));
        next.connector = next.card >= 0 ? kms_connector_find(next.card, settings) : NULL;
        if (next.connector) {
            next.fit = fit_of(next.connector, settings);
        } else if (next.card >= 0) {
            problems_report(&here, "no screen is plugged into %s", *path);
        }
        drop_choice(next.fit > best.fit ? &best : &next);
        best = next.fit > best.fit ? next : best;
    }
    for (int i = 0; !best.connector && i < found.count; i++) {
        problems_report(site, "%s", found.list[i].cause);
    }
    problems_finish(&found);
    return best;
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
