#include "input/plugboard.h"

#include "input/recording.h"

struct plugboard {
    GPtrArray *infos;
    GArray *events;
    guint next;
};

static int compare_times(const void *a, const void *b) {
    int64_t first = ((const struct device_event *)a)->microseconds;
    int64_t second = ((const struct device_event *)b)->microseconds;
    return (first > second) - (first < second);
}

struct plugboard *plugboard_create(const char *const *paths, struct problems *problems) {
    struct plugboard *plugboard = g_new0(struct plugboard, 1);
    plugboard->infos = g_ptr_array_new_with_free_func(g_free);
    plugboard->events = g_array_new(FALSE, FALSE, sizeof(struct device_event));
    bool all_read = true;
    for (int i = 0; paths[i]; i++) {
        struct device_info *info = g_new0(struct device_info, 1);
        struct device_event added = {DEVICE_ADDED, i, -1, .info = info};
        g_ptr_array_add(plugboard->infos, info);
        g_array_append_val(plugboard->events, added);
        all_read &= recording_read(paths[i], i, info, plugboard->events, problems);
        g_snprintf(info->port, sizeof(info->port), "usb-1-%d", i + 1);
    }
    g_array_sort(plugboard->events, compare_times);
    if (!all_read) {
        g_clear_pointer(&plugboard, plugboard_destroy);
    }
    return plugboard;
}

void plugboard_destroy(struct plugboard *plugboard) {
    if (plugboard) {
        g_array_unref(plugboard->events);
        g_ptr_array_unref(plugboard->infos);
        g_free(plugboard);
    }
}

void plugboard_play(struct plugboard *plugboard, int64_t microseconds, device_listener *listener,
                    void *data) {
    const struct device_event *events =
        (const struct device_event *)(void *)plugboard->events->data;
    while (plugboard->next < plugboard->events->len &&
           events[plugboard->next].microseconds <= microseconds) {
        listener(data, &events[plugboard->next++]);
    }
}

int64_t plugboard_end(const struct plugboard *plugboard) {
    const GArray *events = plugboard->events;
    return events->len ? g_array_index(events, struct device_event, events->len - 1).microseconds
                       : 0;
}
