// These lists set the network up, and show how it is doing.
#include <string.h>

#include "cabinet/link/cabinet_link.h"
#include "cabinet/service/lists.h"
#include "gfx/ui/text.h"

// The texts are translated already.
static void describe(struct row *row, const char *value, const char *note) {
    text_copy(row->value, value, sizeof(row->value));
    text_copy(row->note, note, sizeof(row->note));
}

static bool is_on(const struct service_menu *menu) {
    return menu->configuration->settings->network.enabled;
}

// A simulation has no machine to report, and so has no adapter.
static const struct health *health_of(const struct service_menu *menu) {
    static const struct health none;
    return menu->notices->health ? menu->notices->health : &none;
}

static const char *status_text(const struct service_menu *menu) {
    return _(
        network_status_text(&health_of(menu)->network, &menu->configuration->settings->network));
}

static void fill_adapters(const struct service_menu *menu, GArray *rows) {
    const struct network_status *status = &health_of(menu)->network;
    for (int i = 0; i < status->count; i++) {
        const struct network_interface *interface = &status->interfaces[i];
        g_autofree char *name = g_utf8_make_valid(interface->name, -1);
        g_autofree char *note = g_strdup_printf(_("Its MAC address is %s."), interface->mac);
        struct row *row = rows_add(rows, "");
        text_copy(row->label, name, sizeof(row->label));
        describe(row,
                 !interface->has_cable   ? _("no cable")
                 : interface->address[0] ? interface->address
                                         : _("no address"),
                 interface->mac[0] ? note : "");
    }
    if (status->count == 0) {
        describe(rows_add(rows, N_("No adapter")), "", status_text(menu));
    }
}

static void summarize_cable(const struct service_menu *menu, struct row *row) {
    enum network_state state = network_status_state(&health_of(menu)->network);
    if (state > NETWORK_NO_CABLE) {
        describe(row, _("plugged in"), _("Choose this to see each adapter and its MAC address."));
    } else {
        describe(row, state == NETWORK_NO_CABLE ? _("no cable") : _("no adapter"),
                 status_text(menu));
    }
}

static const struct row_list adapters_list = {
    .title = N_("Cable"), .fill = fill_adapters, .summarize = summarize_cable};

static void add_address_in_use(const struct service_menu *menu, GArray *rows) {
    const struct network_status *status = &health_of(menu)->network;
    const char *source = network_status_source(status, &menu->configuration->settings->network);
    g_autofree char *address =
        g_strdup_printf("%s  (%s)", status->interfaces[0].address, _(source));
    enum network_state state = network_status_state(status);
    bool is_waiting = state == NETWORK_NO_ADDRESS && !network_status_is_problem(status);
    describe(rows_add(rows, N_("Address in use")),
             state == NETWORK_UP ? address
             : is_waiting        ? _("waiting")
                                 : _("no address"),
             status_text(menu));
}

static const char *why_none_is_found(const struct service_menu *menu) {
    enum link_trouble trouble = health_of(menu)->link;
    return trouble != LINK_TROUBLE_NONE ? _("Link play has a problem. See Problems.")
           : setting_is_auto(menu->configuration->settings->link.peer)
               ? _("Other cabinets need the network on, and the same group.")
               : _("The peer has not answered. It needs the network on, and the same group.");
}

static void add_neighbour(GArray *rows, const struct neighbour *neighbour) {
    uint8_t host[4];
    memcpy(host, &neighbour->address.host, sizeof(host));
    g_autofree char *address = g_strdup_printf("%d.%d.%d.%d", host[0], host[1], host[2], host[3]);
    g_autofree char *note = g_strdup_printf(
        neighbour->is_same_version
            ? _("Its address is %s.")
            : _("Its address is %s. Put the same release on both cabinets to play together."),
        address);
    struct row *row = rows_add(rows, "");
    text_copy(row->label, cabinet_link_name(neighbour->name), sizeof(row->label));
    describe(row,
             !neighbour->is_same_version ? _("another version")
             : neighbour->is_free        ? _("idle")
                                         : _("in use"),
             note);
}

static void fill_cabinets(const struct service_menu *menu, GArray *rows) {
    const struct neighbours *neighbours = &menu->link->neighbours;
    for (int i = 0; i < neighbours->count; i++) {
        add_neighbour(rows, &neighbours->list[i]);
    }
    if (neighbours->count == 0) {
        describe(rows_add(rows, N_("None so far")), "", why_none_is_found(menu));
    }
}

static void summarize_cabinets(const struct service_menu *menu, struct row *row) {
    const struct neighbours *neighbours = &menu->link->neighbours;
    int other_versions = 0;
    for (int i = 0; i < neighbours->count; i++) {
        other_versions += !neighbours->list[i].is_same_version;
    }
    g_autofree char *count = other_versions > 0 ? g_strdup_printf(_("%d (%d of another version)"),
                                                                  neighbours->count, other_versions)
                                                : g_strdup_printf("%d", neighbours->count);
    describe(row, count,
             neighbours->count > 0 ? _("Choose this to see their names.")
                                   : why_none_is_found(menu));
}

static const struct row_list cabinets_list = {
    .title = N_("Cabinets found"), .fill = fill_cabinets, .summarize = summarize_cabinets};

static void add_venue(const struct service_menu *menu, GArray *rows) {
    const struct venue_status *venue = &health_of(menu)->venue;
    g_autofree char *counts =
        g_strdup_printf(_("Cabinets known: %d. Scores yet to be checked: %d. Scores refused: %d."),
                        venue->cabinets, venue->unchecked_scores, venue->refused_scores);
    describe(rows_add(rows, N_("Venue")),
             venue->state == VENUE_CONNECTED        ? _("connected")
             : venue->state == VENUE_CONNECTING     ? _("connecting")
             : venue_state_is_problem(venue->state) ? _("not connected")
                                                    : _("no broker"),
             venue->state == VENUE_CONNECTED ? counts : _(venue_state_text(venue->state)));
}

static void add_settings(const struct service_menu *menu, GArray *rows) {
    const struct settings *settings = menu->configuration->settings;
    rows_explain(rows_add_text(rows, N_("Address"), menu, settings->network.address),
                 N_("With auto, a card finds its own."))
        ->example = "192.168.1.20/24";
    if (!setting_is_auto(settings->network.address)) {
        rows_explain(rows_add_text(rows, N_("Router"), menu, settings->network.gateway),
                     N_("It leads to other networks."))
            ->example = "192.168.1.1";
        rows_explain(rows_add_text(rows, N_("Name server"), menu, settings->network.dns),
                     N_("With auto, the router is asked."))
            ->example = "192.168.1.1";
    }
    rows_explain(rows_add_text(rows, N_("Group"), menu, settings->link.group),
                 N_("Cabinets of one group play together."));
    rows_explain(rows_add_text(rows, N_("Peer"), menu, settings->link.peer),
                 N_("This is one cabinet further away."))
        ->example = "192.168.2.20:7641";
    rows_explain(rows_add_text(rows, N_("Broker"), menu, settings->venue.broker),
                 N_("It shares a venue's top tens."))
        ->example = "192.168.1.5:1883";
}

// The rows of the live state are always the same four, so that nothing moves under the cursor.
static void fill_network(const struct service_menu *menu, GArray *rows) {
    rows_explain(rows_add_setting(rows, N_("Use the network"), menu,
                                  &menu->configuration->settings->network.enabled),
                 N_("Nothing is sent while it is off."));
    if (is_on(menu)) {
        rows_add_list(rows, menu, &adapters_list);
        add_address_in_use(menu, rows);
        rows_add_list(rows, menu, &cabinets_list);
        add_venue(menu, rows);
    }
    add_settings(menu, rows);
}

static void summarize_network(const struct service_menu *menu, struct row *row) {
    const struct network_status *status = &health_of(menu)->network;
    if (is_on(menu)) {
        describe(row,
                 network_status_state(status) == NETWORK_UP ? status->interfaces[0].address
                                                            : _("not connected"),
                 status_text(menu));
    } else {
        describe(row, _("switched off"), _("Link play and a venue's top tens need the network."));
    }
}

const struct row_list network_list = {
    .title = N_("Network"), .fill = fill_network, .summarize = summarize_network};

// The main list has the row only while the network is on, since scripts count their way through it.
const struct row_list network_shortcut_list = {.title = N_("Network"),
                                               .fill = fill_network,
                                               .is_offered = is_on,
                                               .summarize = summarize_network};
