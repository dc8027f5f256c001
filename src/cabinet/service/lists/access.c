// These lists and rows say who may reach the owner's pages. No change in them can take away the
// owner's last way in.
#include "cabinet/service/lists/access.h"

#include "cabinet/access/ways_in.h"
#include "cabinet/service/lists.h"
#include "gfx/ui/text.h"
#include "input/service_button.h"

static void change(struct service_menu *menu, const void *field, const char *value) {
    configuration_change_field(menu->configuration, field, value);
}

static void add_note(struct row *row, const char *note) {
    text_copy(row->note, _(note), sizeof(row->note));
}

static void fill_before_charging(const struct service_menu *menu, GArray *rows) {
    const char *why = N_("Charging locks start + 1, so you need another way into this menu first.");
    struct row *row = rows_add(rows, N_("Set up a service button"));
    row->page = PAGE_WIZARD;
    add_note(row, why);
    if (menu->configuration->settings->cabinet.service_chord != PERMIT_NEVER) {
        row = rows_add(rows, N_("Set a PIN"));
        row->page = PAGE_PIN;
        add_note(row, why);
    }
}

static bool may_charge(const struct service_menu *menu) {
    struct cabinet_settings charging = menu->configuration->settings->cabinet;
    charging.free_play = false;
    return ways_in_has_any_with(menu->configuration, &charging);
}

static void charge_if_safe(struct service_menu *menu) {
    if (may_charge(menu)) {
        change(menu, &menu->configuration->settings->cabinet.free_play, "no");
        lists_go_back(menu);
        menu->message = N_("The cabinet now charges.");
    } else {
        menu->message = N_("There is no other way in yet, so play is still free.");
    }
}

static const struct row_list before_charging_list = {
    .title = N_("Before charging"), .fill = fill_before_charging, .resume = charge_if_safe};

void access_open_chord_if_needed(struct service_menu *menu) {
    const struct cabinet_settings *settings = &menu->configuration->settings->cabinet;
    if (!ways_in_has_any(menu->configuration) && settings->service_chord == PERMIT_NEVER) {
        change(menu, &settings->service_chord, "auto");
    }
}

void access_recover(struct service_menu *menu) {
    access_open_chord_if_needed(menu);
    menu->message = N_("Start + 1 stays open: there is no working service button.");
    if (!ways_in_has_any(menu->configuration)) {
        change(menu, &menu->configuration->settings->cabinet.free_play, "yes");
        lists_enter(menu, &before_charging_list);
        menu->message = N_("Play is FREE until you have another way into this menu.");
    }
}

void access_turn_free_play(struct service_menu *menu, const struct row *row, int step) {
    (void)row, (void)step;
    const bool *free_play = &menu->configuration->settings->cabinet.free_play;
    if (*free_play && !may_charge(menu)) {
        lists_enter(menu, &before_charging_list);
    } else {
        change(menu, free_play, *free_play ? "no" : "yes");
    }
}

void access_turn_chord(struct service_menu *menu, const struct row *row, int step) {
    const struct cabinet_settings *settings = &menu->configuration->settings->cabinet;
    struct cabinet_settings next = *settings;
    for (;;) {
        next.service_chord = (next.service_chord + PERMIT_NEVER + 1 + step) % (PERMIT_NEVER + 1);
        if (ways_in_has_any_with(menu->configuration, &next)) {
            break;
        }
        menu->message = N_("Start + 1 stays open: there is no working service button.");
    }
    change(menu, &settings->service_chord,
           row->section->rows[row->index].choices[next.service_chord]);
}

static void clear_pin(struct service_menu *menu) {
    const struct cabinet_settings *settings = &menu->configuration->settings->cabinet;
    struct cabinet_settings without = *settings;
    without.pin[0] = '\0';
    if (!ways_in_has_any_with(menu->configuration, &without)) {
        menu->message = N_("The PIN is your only way in. Set up a service button first.");
        return;
    }
    change(menu, settings->pin, "");
    lists_go_back(menu);
    menu->message = N_("The PIN is cleared.");
}

static void fill_clear_pin(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    rows_add_question(rows, N_("This menu will open without a PIN."), N_("Yes, clear it"),
                      clear_pin);
}

static bool has_pin(const struct service_menu *menu) {
    return ways_in_has_pin(menu->configuration);
}

static const struct row_list clear_pin_list = {
    .title = N_("Clear the PIN"), .fill = fill_clear_pin, .is_offered = has_pin};

static void add_service_buttons(const struct configuration *configuration, GArray *rows) {
    const struct input_device *device;
    for (int i = 0; (device = mapper_device(configuration->mapper, i)); i++) {
        struct binding inputs = service_button_inputs(device, configuration->settings);
        if (inputs.count > 0) {
            g_autofree char *names = binding_format(&inputs);
            struct row *row = rows_add(rows, N_("Service button"));
            text_copy(row->value, names, sizeof(row->value));
            g_snprintf(row->note, sizeof(row->note), "%s   %s", device->info.port,
                       device->info.name);
        }
    }
}

static void fill_access(const struct service_menu *menu, GArray *rows) {
    struct row *row = rows_add(rows, has_pin(menu) ? N_("Change the PIN") : N_("Set a PIN"));
    row->page = PAGE_PIN;
    add_note(row, N_("It guards this menu and the set-up of controls."));
    rows_add_list(rows, menu, &clear_pin_list);
    row = rows_add(rows, N_("Set up a service button"));
    row->page = PAGE_WIZARD;
    add_note(row, N_("It is asked for after the other controls of its board."));
    add_service_buttons(menu->configuration, rows);
}

static void report_pin(struct service_menu *menu) {
    menu->message = has_pin(menu) ? N_("A PIN is set.") : N_("No PIN is set.");
}

const struct row_list access_list = {
    .title = N_("PIN and service button"), .fill = fill_access, .resume = report_pin};
