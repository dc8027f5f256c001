#include "platform/input/inputs.h"

#include <glib.h>
#include <poll.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "platform/input/evdev.h"
#include "platform/input/keyboards.h"
#include "platform/system/hotplug.h"

enum {
    SETTLE_MICROSECONDS = 150 * 1000,
};

struct inputs {
    enum inputs_scope scope;
    device_listener *listener;
    void *data;
    GAsyncQueue *queue; // of events, each with its own copy of any info
    GThread *thread;
    atomic_bool stopping;
    int alarm; // an eventfd, which wakes the thread to see that

    // The thread's own. Each node has one reader: libevdev for sticks, libinput for the rest.
    struct udev *udev;
    struct keyboards *keyboards;
    GPtrArray *nodes;
    int next_id;
};

struct node {
    int id;
    char *path;
    struct evdev *stick; // NULL where libinput reads it
};

struct queued {
    struct device_event event;
    struct device_info *info;
};

static void enqueue(void *data, const struct device_event *event) {
    struct queued *queued = g_new0(struct queued, 1);
    queued->event = *event;
    queued->event.info = queued->info = g_memdup2(event->info, sizeof(*event->info));
    g_async_queue_push(((struct inputs *)data)->queue, queued);
}

static int index_of(const struct inputs *inputs, const char *path) {
    for (guint i = 0; i < inputs->nodes->len; i++) {
        if (strcmp(((struct node *)inputs->nodes->pdata[i])->path, path) == 0) {
            return (int)i;
        }
    }
    return -1;
}

static void remove_node(struct inputs *inputs, int index) {
    struct node *node = g_ptr_array_remove_index(inputs->nodes, index);
    evdev_close(node->stick);
    keyboards_remove(inputs->keyboards, node->id);
    enqueue(inputs, &(struct device_event){.kind = DEVICE_REMOVED,
                                           .device = node->id,
                                           .microseconds = g_get_monotonic_time()});
    g_free(node->path);
    g_free(node);
}

static void name_port(struct udev_device *device, struct device_info *info) {
    struct udev_device *usb =
        udev_device_get_parent_with_subsystem_devtype(device, "usb", "usb_device");
    g_snprintf(info->port, sizeof(info->port), "%s%s", usb ? "usb-" : "",
               udev_device_get_sysname(usb ? usb : device));
}

static void add_node(struct inputs *inputs, struct udev_device *device, const char *path) {
    if (inputs->scope == INPUTS_JOYSTICKS &&
        !udev_device_get_property_value(device, "ID_INPUT_JOYSTICK")) {
        return;
    }
    struct device_info info;
    struct evdev *evdev = evdev_open(path, &info);
    if (!evdev) {
        return;
    }
    name_port(device, &info);
    enum device_kind kind = device_kind_of(&info);
    int id = inputs->next_id++;
    if (kind != DEVICE_JOYSTICK) {
        g_clear_pointer(&evdev, evdev_close);
        if (kind == DEVICE_OTHER || inputs->scope == INPUTS_JOYSTICKS ||
            !keyboards_add(inputs->keyboards, path, id)) {
            return;
        }
    }
    info.settles_at = g_get_monotonic_time() + SETTLE_MICROSECONDS;
    struct node node = {id, g_strdup(path), evdev};
    g_ptr_array_add(inputs->nodes, g_memdup2(&node, sizeof(node)));
    enqueue(inputs,
            &(struct device_event){DEVICE_ADDED, id, g_get_monotonic_time(), .info = &info});
}

static void consider(struct inputs *inputs, struct udev_device *device) {
    const char *path = udev_device_get_devnode(device);
    if (!path || !g_str_has_prefix(udev_device_get_sysname(device), "event")) {
        return;
    }
    int index = index_of(inputs, path);
    if (g_strcmp0(udev_device_get_action(device), "remove") == 0) {
        if (index >= 0) {
            remove_node(inputs, index);
        }
    } else if (index < 0 && udev_device_get_is_initialized(device)) {
        // One that udev has yet to see to will be announced when it has.
        add_node(inputs, device, path);
    }
}

static void add_present_devices(struct inputs *inputs) {
    struct udev_enumerate *search = udev_enumerate_new(inputs->udev);
    udev_enumerate_add_match_subsystem(search, "input");
    udev_enumerate_scan_devices(search);
    struct udev_list_entry *entry;
    udev_list_entry_foreach (entry, udev_enumerate_get_list_entry(search)) {
        struct udev_device *device =
            udev_device_new_from_syspath(inputs->udev, udev_list_entry_get_name(entry));
        if (device) {
            consider(inputs, device);
        }
        udev_device_unref(device);
    }
    udev_enumerate_unref(search);
}

static void wait_for_events(const struct inputs *inputs, struct udev_monitor *monitor) {
    guint count = inputs->nodes->len + 3;
    g_autofree struct pollfd *watched = g_new0(struct pollfd, count);
    watched[0] = (struct pollfd){hotplug_descriptor(monitor), POLLIN, 0};
    watched[1] = (struct pollfd){keyboards_descriptor(inputs->keyboards), POLLIN, 0};
    watched[2] = (struct pollfd){inputs->alarm, POLLIN, 0};
    for (guint i = 3; i < count; i++) {
        const struct node *node = inputs->nodes->pdata[i - 3];
        watched[i] = (struct pollfd){node->stick ? evdev_descriptor(node->stick) : -1, POLLIN, 0};
    }
    poll(watched, count, -1);
}

static void *read_devices(void *data) {
    struct inputs *inputs = data;
    inputs->udev = udev_new();
    inputs->nodes = g_ptr_array_new();
    inputs->keyboards = keyboards_create(inputs->scope == INPUTS_GRAB_ALL, enqueue, inputs);
    struct udev_monitor *monitor = hotplug_watch(inputs->udev, (const char *[]){"input", NULL});
    add_present_devices(inputs);
    while (!inputs->stopping) {
        wait_for_events(inputs, monitor);
        keyboards_read(inputs->keyboards);
        for (int i = (int)inputs->nodes->len - 1; i >= 0; i--) {
            struct node *node = inputs->nodes->pdata[i];
            if (node->stick && !evdev_read(node->stick, node->id, enqueue, inputs)) {
                remove_node(inputs, i);
            }
        }
        struct udev_device *device = monitor ? udev_monitor_receive_device(monitor) : NULL;
        if (device) {
            consider(inputs, device);
            udev_device_unref(device);
        }
    }
    while (inputs->nodes->len > 0) {
        remove_node(inputs, 0);
    }
    udev_monitor_unref(monitor);
    keyboards_destroy(inputs->keyboards);
    g_ptr_array_unref(inputs->nodes);
    udev_unref(inputs->udev);
    return NULL;
}

struct inputs *inputs_create(enum inputs_scope scope, device_listener *listener, void *data) {
    struct inputs *inputs = g_new0(struct inputs, 1);
    inputs->scope = scope;
    inputs->listener = listener;
    inputs->data = data;
    inputs->queue = g_async_queue_new();
    inputs->alarm = eventfd(0, EFD_CLOEXEC);
    inputs->thread = g_thread_new("inputs", read_devices, inputs);
    return inputs;
}

void inputs_deliver(struct inputs *inputs) {
    for (struct queued *queued; inputs && (queued = g_async_queue_try_pop(inputs->queue));) {
        inputs->listener(inputs->data, &queued->event);
        g_free(queued->info);
        g_free(queued);
    }
}

void inputs_destroy(struct inputs *inputs) {
    if (inputs) {
        inputs->stopping = true;
        eventfd_write(inputs->alarm, 1);
        g_thread_join(inputs->thread);
        close(inputs->alarm);
        inputs_deliver(inputs);
        g_async_queue_unref(inputs->queue);
        g_free(inputs);
    }
}
