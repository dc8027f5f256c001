#include "input/service_button.h"

#include "base/language.h"
#include "input/device_bindings.h"

static void add_all(struct binding *binding, const struct binding *more) {
    for (int i = 0; i < more->count; i++) {
        binding_add(binding, more->sources[i]);
    }
}

// As with any control, what the wizard learned overrules the file until the file changes.
static struct binding own_binding(const struct input_device *device,
                                  const struct settings *settings) {
    const struct preset *learned = device->learned;
    bool learned_holds = learned && learned->players[0].service.is_set;
    struct binding binding = {0};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct optional_binding *file = &settings->players[player].service;
        if (device->seats & 1U << player && file->is_set) {
            const struct optional_binding *then =
                learned ? &learned->ini_bindings[player].service : NULL;
            learned_holds &= then && then->is_set && binding_equal(&then->binding, &file->binding);
            add_all(&binding, &file->binding);
        }
    }
    return learned_holds ? learned->players[0].service.binding : binding;
}

struct binding service_button_binding(const struct input_device *device,
                                      const struct settings *settings) {
    struct binding everywhere = {{{EV_KEY, KEY_F2, 0}}, 1};
    defaults_override(&settings->cabinet.service, &everywhere);
    struct binding binding = own_binding(device, settings);
    add_all(&binding, &everywhere);
    return binding;
}

static struct binding present_inputs(const struct input_device *device, struct binding binding) {
    const struct device_info *info = &device->info;
    struct binding present = {0};
    for (int i = 0; i < binding.count && device->kind != DEVICE_OTHER; i++) {
        int code = binding.sources[i].code;
        if (binding.sources[i].type == EV_KEY
                ? info->has_key[code]
                : device->kind == DEVICE_JOYSTICK && info->axes[code].min != info->axes[code].max) {
            binding_add(&present, binding.sources[i]);
        }
    }
    return present;
}

struct binding service_button_inputs(const struct input_device *device,
                                     const struct settings *settings) {
    return present_inputs(device, service_button_binding(device, settings));
}

bool service_button_is_chosen(const struct input_device *device, const struct settings *settings) {
    bool all_are_chosen = settings->cabinet.service.is_set || device->info.is_owners_wiring;
    struct binding chosen =
        all_are_chosen ? service_button_binding(device, settings) : own_binding(device, settings);
    return present_inputs(device, chosen).count > 0;
}

static void add_clash(GArray *clashes, struct service_clash clash) {
    for (guint i = 0; i < clashes->len; i++) {
        const struct service_clash *known = &g_array_index(clashes, struct service_clash, i);
        if (known->player == clash.player && known->control == clash.control) {
            return;
        }
    }
    g_array_append_val(clashes, clash);
}

static void add_clashes(GArray *clashes, const struct input_device *device, struct binding service,
                        const struct settings *settings, enum key_layout layout) {
    for (int player = 0; service.count > 0 && player < MAX_PLAYERS; player++) {
        for (enum control control = 0; control < CONTROL_COUNT; control++) {
            struct binding binding =
                device_bindings_resolve(device, player, control, settings, layout, &(bool){0});
            for (int i = 0; i < service.count; i++) {
                if (binding_has(&binding, service.sources[i])) {
                    add_clash(clashes, (struct service_clash){service.sources[i], player, control});
                }
            }
        }
    }
}

void service_button_add_clashes(GArray *clashes, const struct input_device *device,
                                const struct settings *settings, enum key_layout layout) {
    add_clashes(clashes, device, service_button_inputs(device, settings), settings, layout);
}

static bool is_on_joystick(struct source source) {
    return source.type == EV_ABS || (source.code >= BTN_JOYSTICK && source.code < BTN_DIGI) ||
           (source.code >= BTN_MISC && source.code < BTN_MOUSE) ||
           (source.code >= BTN_DPAD_UP && source.code <= BTN_DPAD_RIGHT) ||
           source.code >= BTN_TRIGGER_HAPPY;
}

void service_button_add_clashes_of_settings(GArray *clashes, const struct settings *settings,
                                            enum key_layout layout) {
    // These stand for a keyboard and for each player's joystick. A joystick's buttons are numbered
    // by what it has, so only those that the file binds are known.
    static const struct {
        enum device_kind kind;
        unsigned seats;
    } stand_ins[] = {{DEVICE_KEYBOARD, SEAT_BOTH}, {DEVICE_JOYSTICK, 1}, {DEVICE_JOYSTICK, 2}};
    for (int i = 0; i < COUNT_OF(stand_ins); i++) {
        struct input_device device = {.kind = stand_ins[i].kind, .seats = stand_ins[i].seats};
        struct binding all = service_button_binding(&device, settings);
        struct binding service = {0};
        for (int j = 0; j < all.count; j++) {
            struct source source = all.sources[j];
            if (is_on_joystick(source) == (device.kind == DEVICE_JOYSTICK)) {
                binding_add(&service, source);
            }
        }
        add_clashes(clashes, &device, service, settings, layout);
    }
}

char *service_button_describe_clash(const struct service_clash *clash) {
    g_autofree char *input = binding_format(&(struct binding){{clash->source}, 1});
    return g_strdup_printf(_("The service button, %s, is also player %d's %s. Bind service to a "
                             "spare input under [player1] or [player2], or move that control."),
                           input, clash->player + 1, control_names[clash->control]);
}

void service_button_check_settings(const struct settings *settings, const char *path,
                                   struct problems *problems) {
    struct problem_site site = {problems, .file = path};
    g_autoptr(GArray) clashes = g_array_new(FALSE, FALSE, sizeof(struct service_clash));
    service_button_add_clashes_of_settings(clashes, settings, defaults_key_layout(settings, false));
    for (guint i = 0; i < clashes->len; i++) {
        g_autofree char *text =
            service_button_describe_clash(&g_array_index(clashes, struct service_clash, i));
        problems_note(PROBLEM_WARNING, &site, "%s", text);
    }
    const struct binding *everywhere = &settings->cabinet.service.binding;
    for (int i = 0; clashes->len == 0 && i < everywhere->count; i++) {
        if (is_on_joystick(everywhere->sources[i])) {
            problems_note(PROBLEM_WARNING, &site,
                          "service under [cabinet] works on every joystick, where it may be a "
                          "player's button; for one board alone, put it under [player1]");
            break;
        }
    }
}
