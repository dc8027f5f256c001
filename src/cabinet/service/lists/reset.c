// These lists take the cabinet back to how it came.
#include "cabinet/access/ways_in.h"
#include "cabinet/service/lists.h"
#include "cabinet/service/lists/access.h"

static bool charges(const struct service_menu *menu) {
    return !menu->configuration->settings->cabinet.free_play;
}

static void clear_records(struct service_menu *menu) {
    credits_factory_reset(menu->credits);
    store_clear(menu->configuration->store, KIND_LOG);
    store_clear_scores(menu->configuration->store);
    lists_open_main(menu);
}

// Play ends up free even if marquee.ini charges, because the owner's way in may be gone.
static void reset_everything(struct service_menu *menu) {
    bool charged = charges(menu);
    clear_records(menu);
    configuration_reset(menu->configuration);
    if (charges(menu) && (charged || !ways_in_has_any(menu->configuration))) {
        configuration_change_field(menu->configuration,
                                   &menu->configuration->settings->cabinet.free_play, "yes");
    }
    access_open_chord_if_needed(menu);
    menu->message =
        charged ? N_("The cabinet is as new, and play is FREE.") : N_("The cabinet is as new.");
}

static void reset_and_charge(struct service_menu *menu) {
    clear_records(menu);
    configuration_reset_but_charge(menu->configuration);
    menu->message = N_("The cabinet is reset, and still charges.");
}

static void fill_free_reset(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    rows_add_question(rows, N_("The prices, PIN and controls that were set here go too."),
                      N_("Yes, reset"), reset_everything);
}

// This list asks again, because an owner who goes up from "Back" lands on its row, which was "Yes,
// reset" in the first release.
static const struct row_list free_reset_list = {.title = N_("Reset, and make play FREE"),
                                                .fill = fill_free_reset};

static void fill_reset(const struct service_menu *menu, GArray *rows) {
    if (!charges(menu)) {
        rows_add_question(
            rows, N_("Scores, credits and all that was set here will be lost. The books stay."),
            N_("Yes, reset"), reset_everything);
        return;
    }
    rows_add_question(
        rows,
        N_("Scores, credits and settings go. It still charges: prices, PIN and controls stay."),
        N_("Yes, reset"), reset_and_charge);
    rows_add_list(rows, menu, &free_reset_list);
}

const struct row_list reset_list = {.title = N_("Factory reset"), .fill = fill_reset};

static void format_data(struct service_menu *menu) {
    menu->host->format_data();
    lists_open_main(menu);
}

static void fill_format(const struct service_menu *menu, GArray *rows) {
    const char *consequence = charges(menu)
                                  ? N_("All is lost. Play becomes FREE unless marquee.ini charges.")
                                  : N_("Everything on the data partition will be lost.");
    rows_add_question(rows, consequence, N_("Yes, format it"), format_data);
}

static bool can_format(const struct service_menu *menu) {
    return menu->host->format_data;
}

const struct row_list format_list = {
    .title = N_("Format the data"), .fill = fill_format, .is_offered = can_format};
