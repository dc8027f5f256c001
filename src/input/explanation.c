#include "input/explanation.h"

#include <string.h>

#include "base/language.h"
#include "input/pads/pad_list.h"

static const char *why_no_seat(const struct input_device *device) {
    switch (device->doubt) {
    case DOUBT_NO_BUTTONS:
        return _("It controls no player, because it has axes but no joystick buttons.");
    case DOUBT_NO_DIRECTIONS:
        return _("It has buttons but no directions, so it will share player 1's seat once it is "
                 "pressed.");
    case DOUBT_UNPLAYED:
        return _("It may only look like a joystick, so it gets a seat once it is played.");
    case DOUBT_REMOTE:
        return _("It is a TV's remote control, so it controls no player until it is pressed.");
    default:
        return device->kind == DEVICE_OTHER
                   ? _("It controls no player, because it has nothing to play with.")
                   : _("It controls no player, because both seats are taken or kept for other "
                       "devices.");
    }
}

static char *explain_seat(const struct input_device *device, const struct settings *settings) {
    int player = device->seats == 1U << 1;
    if (device->seats == SEAT_NONE) {
        return g_strdup(why_no_seat(device));
    }
    if (device->seats == SEAT_BOTH) {
        return g_strdup(_("It controls both players, because it has inputs for two."));
    }
    if (device_is_called(&device->info, settings->players[player].device)) {
        return g_strdup_printf(_("It controls player %d, because marquee.ini names it."),
                               player + 1);
    }
    if (!seating_is_panel(device)) {
        return g_strdup_printf(_("It shares player %d's seat, because it is not a joystick."),
                               player + 1);
    }
    if (strcmp(device->address, device->first_address) != 0) {
        return g_strdup_printf(_("It controls player %d, as it did on its earlier port."),
                               player + 1);
    }
    return g_strdup_printf(_("It controls player %d, by the order of the ports."), player + 1);
}

static char *explain_mapping(const struct input_device *device) {
    if (device->learned) {
        return g_strdup(_("Its controls were learned in the set-up of controls."));
    }
    if (device->shipped) {
        return g_strdup_printf(_("Its controls come from the preset %s."), device->shipped->name);
    }
    if (device->kind == DEVICE_JOYSTICK && device->pad.origin) {
        g_autofree char *name = g_utf8_make_valid(device->pad.name, -1);
        return g_strdup_printf(device->pad.origin == PAD_FROM_OWNERS_LIST
                                   ? _("Its controls come from \"%s\" in gamecontrollerdb.txt.")
                                   : _("Its controls come from \"%s\" in SDL's list of pads."),
                               name);
    }
    if (device->kind == DEVICE_JOYSTICK) {
        g_autofree char *guid = pad_list_guid(&device->info);
        return g_strdup_printf(
            _("Its controls are guessed, because no list has a line that fits %s."), guid);
    }
    return g_strdup(device->kind == DEVICE_KEYBOARD
                        ? _("Its keys follow the keyboard layout.")
                        : _("Its motion steers, and its buttons or touches press."));
}

static bool has_bindings_in_file(const struct input_device *device,
                                 const struct settings *settings) {
    bool found = false;
    for (int line = 0; line < MAX_PLAYERS * CONTROL_COUNT; line++) {
        int player = line / CONTROL_COUNT;
        found |= device->seats & 1U << player &&
                 settings->players[player].bindings[line % CONTROL_COUNT].is_set;
    }
    return found && !device->learned;
}

char *explanation_of_device(const struct input_device *device, const struct settings *settings) {
    g_autofree char *seat = explain_seat(device, settings);
    if (device->kind == DEVICE_OTHER) {
        return g_steal_pointer(&seat);
    }
    g_autofree char *mapping = explain_mapping(device);
    return g_strjoin(" ", seat, mapping,
                     has_bindings_in_file(device, settings)
                         ? _("The bindings in marquee.ini come first.")
                         : NULL,
                     NULL);
}
