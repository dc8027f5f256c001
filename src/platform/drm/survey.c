#include "platform/drm/survey.h"

#include <limits.h>
#include <unistd.h>

#include "platform/drm/kms_connector.h"
#include "platform/drm/modes.h"
#include "platform/drm/timings.h"

static char **describe_all(const drmModeModeInfo *modes, int count) {
    char **texts = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++) {
        texts[i] = timings_describe(&modes[i]);
    }
    return texts;
}

static char *describe_showing(int card, const drmModeConnector *connector) {
    drmModeEncoder *encoder = drmModeGetEncoder(card, connector->encoder_id);
    drmModeCrtc *crtc = encoder ? drmModeGetCrtc(card, encoder->crtc_id) : NULL;
    char *text = crtc && crtc->mode_valid ? timings_describe(&crtc->mode) : NULL;
    drmModeFreeCrtc(crtc);
    drmModeFreeEncoder(encoder);
    return text;
}

static void list_card(struct screen_survey *survey, const char *path,
                      const struct kms_choice *choice) {
    int card = kms_connector_open_card(path, NULL);
    drmModeRes *resources = card >= 0 ? drmModeGetResources(card) : NULL;
    for (int i = 0; resources && i < resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(card, resources->connectors[i]);
        if (!connector) {
            continue;
        }
        struct surveyed_connector found = {
            .card = g_strdup(path),
            .name = kms_connector_name(connector),
            .state = connector->connection == DRM_MODE_CONNECTED      ? "connected"
                     : connector->connection == DRM_MODE_DISCONNECTED ? "disconnected"
                                                                      : "unknown",
            .modes = describe_all(connector->modes, connector->count_modes),
            .showing = describe_showing(card, connector),
            .is_chosen = choice->connector && g_str_equal(path, choice->path) &&
                         connector->connector_id == choice->connector->connector_id,
        };
        g_array_append_val(survey->connectors, found);
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(resources);
    if (card >= 0) {
        close(card);
    }
}

struct screen_survey screen_survey_take(const struct display_settings *settings) {
    struct screen_survey survey = {
        .connectors = g_array_new(FALSE, FALSE, sizeof(struct surveyed_connector))};
    struct problem_site site = {.problems = &survey.problems};
    struct kms_choice choice = kms_connector_choose(settings, &site);
    g_auto(GStrv) paths = kms_connector_card_paths();
    for (char **path = paths; *path; path++) {
        list_card(&survey, *path, &choice);
    }
    if (!choice.connector) {
        problems_report(&site, paths[0] ? "no screen was found; switch it on, check its cable, or "
                                          "name its output in [display] connector"
                                        : "no graphics card has a driver, so only the firmware's "
                                          "framebuffer can be used; try another card");
        return survey;
    }
    if (!setting_is_auto(settings->connector) && choice.fit != FIT_NAMED) {
        problems_report(&site,
                        "there is no connector called %s; set [display] connector to auto or to "
                        "one that is listed",
                        settings->connector);
    }
    g_autoptr(GArray) modes = modes_rank(choice.connector, &settings->mode, INT_MAX);
    const drmModeModeInfo *first = &g_array_index(modes, drmModeModeInfo, 0);
    survey.modes = describe_all(first, (int)modes->len);
    survey.connector_reason = kms_connector_explain(choice.fit);
    survey.mode_reason = modes_explain(choice.connector, &settings->mode, first);
    close(choice.card);
    drmModeFreeConnector(choice.connector);
    return survey;
}

void screen_survey_finish(struct screen_survey *survey) {
    for (guint i = 0; i < survey->connectors->len; i++) {
        struct surveyed_connector *connector =
            &g_array_index(survey->connectors, struct surveyed_connector, i);
        g_free(connector->card);
        g_free(connector->name);
        g_strfreev(connector->modes);
        g_free(connector->showing);
    }
    g_array_unref(survey->connectors);
    g_strfreev(survey->modes);
    problems_finish(&survey->problems);
}
