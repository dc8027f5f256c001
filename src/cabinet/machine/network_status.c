#include "cabinet/machine/network_status.h"

#include <glib.h>

#include "base/language.h"

enum {
    // A driver and a switch take a few seconds to agree on a cable.
    CABLE_SECONDS = 10,
    // A link-local address follows 5 s of asking for a DHCP server and up to 7 s of probing.
    ADDRESS_SECONDS = 20,
};

enum address_source {
    SOURCE_COMPUTER,
    SOURCE_FIXED,
    SOURCE_DHCP,
    SOURCE_LINK_LOCAL,
};

static const struct {
    const char *name, *text;
} sources[] = {
    [SOURCE_COMPUTER] = {N_("computer's own"),
                         N_("This computer has set its address up by itself.")},
    [SOURCE_FIXED] = {N_("fixed"), N_("This is the fixed address that is set below.")},
    [SOURCE_DHCP] = {N_("DHCP"), N_("A DHCP server has given the cabinet this address.")},
    [SOURCE_LINK_LOCAL] = {N_("link-local"),
                           N_("No DHCP server has answered, so the cabinet chose this address. "
                              "That is enough for link play.")},
};

enum network_state network_interface_state(const struct network_interface *interface) {
    return !interface->has_cable    ? NETWORK_NO_CABLE
           : !interface->address[0] ? NETWORK_NO_ADDRESS
                                    : NETWORK_UP;
}

enum network_state network_status_state(const struct network_status *status) {
    return status->count > 0 ? network_interface_state(&status->interfaces[0]) : NETWORK_NO_ADAPTER;
}

bool network_status_is_problem(const struct network_status *status) {
    enum network_state state = network_status_state(status);
    return state != NETWORK_UP &&
           status->seconds >= (state == NETWORK_NO_ADDRESS ? ADDRESS_SECONDS : CABLE_SECONDS);
}

static enum address_source source_of(const struct network_status *status,
                                     const struct network_settings *settings) {
    return !status->is_card                                              ? SOURCE_COMPUTER
           : !setting_is_auto(settings->address)                         ? SOURCE_FIXED
           : g_str_has_prefix(status->interfaces[0].address, "169.254.") ? SOURCE_LINK_LOCAL
                                                                         : SOURCE_DHCP;
}

const char *network_status_source(const struct network_status *status,
                                  const struct network_settings *settings) {
    return sources[source_of(status, settings)].name;
}

const char *network_status_text(const struct network_status *status,
                                const struct network_settings *settings) {
    enum network_state state = network_status_state(status);
    enum address_source source = source_of(status, settings);
    if (state == NETWORK_UP) {
        return sources[source].text;
    }
    if (state == NETWORK_NO_ADAPTER) {
        return N_(
            "No wired network adapter was found. Plug in a USB one, or turn the network off.");
    }
    if (state == NETWORK_NO_CABLE) {
        return N_("No network cable is plugged in, or its other end is switched off.");
    }
    if (!network_status_is_problem(status)) {
        return N_("The cabinet is waiting for an address.");
    }
    return source == SOURCE_FIXED
               ? N_("The fixed address cannot be used. Another machine may have it, so choose "
                    "another.")
           : source == SOURCE_COMPUTER
               ? N_("This computer has no address. Check its own network settings.")
               : N_("The cabinet has no address. Check the router, or set a fixed address.");
}
