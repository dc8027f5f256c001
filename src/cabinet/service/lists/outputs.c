// This list tests the lamps, the coin meter and the coin lock-out.
#include "cabinet/outputs/outputs.h"

#include "cabinet/service/lists.h"
#include "gfx/ui/text.h"

static void test_wire(struct service_menu *menu) {
    outputs_test(menu->outputs, (enum output_id)menu->chosen);
}

// The row says what the output should be doing, so that a fault in the wiring stands out.
static const char *state_in_test(const struct outputs *outputs, enum output_id output) {
    if (output == OUTPUT_METER) {
        return outputs->meter.busy_ticks > 0 ? _("counting") : NULL;
    }
    if (outputs->tested != output || outputs->test_ticks == 0) {
        return NULL;
    }
    if (output == OUTPUT_LOCKOUT) {
        return outputs->state.refuses_coins ? _("slot shut") : _("slot open");
    }
    return outputs->state.lamps[output - OUTPUT_LAMP1] ? _("lit") : _("dark");
}

static void add_wire(GArray *rows, const struct outputs *outputs, enum output_id output,
                     const char *label, const char *note) {
    const struct wire *wire = &outputs->wires[output];
    bool is_wired = wire->kind != WIRE_NONE;
    bool is_missing = outputs->feedback.is_missing[output];
    struct row *row = rows_add(rows, label);
    const char *state = state_in_test(outputs, output);
    g_autofree char *name = state ? g_strdup(state) : wire_format(wire);
    text_copy(row->value,
              !is_wired    ? _("not set")
              : is_missing ? _("not found")
                           : name,
              sizeof(row->value));
    text_copy(row->note,
              !is_wired    ? _("Give it a pin or an LED under [outputs] in marquee.ini.")
              : is_missing ? _("Its pin or keyboard LED was not found.")
                           : _(note),
              sizeof(row->note));
    row->index = (int)output;
    row->act = is_wired && !is_missing ? test_wire : NULL;
}

static void fill_outputs(const struct service_menu *menu, GArray *rows) {
    const struct outputs *outputs = menu->outputs;
    const char *blinks = N_("The lamp blinks three times.");
    add_wire(rows, outputs, OUTPUT_LAMP1, N_("Test the 1P lamp"), blinks);
    add_wire(rows, outputs, OUTPUT_LAMP2, N_("Test the 2P lamp"), blinks);
    add_wire(rows, outputs, OUTPUT_METER, N_("Test the coin meter"),
             N_("The meter counts one, and is then one ahead of the books."));
    add_wire(rows, outputs, OUTPUT_LOCKOUT, N_("Test the lock-out"),
             N_("The coin slot shuts and opens three times."));
    if (outputs->wires[OUTPUT_METER].kind != WIRE_NONE) {
        struct row *row = rows_add(rows, N_("Coins yet to be counted"));
        g_snprintf(row->value, sizeof(row->value), "%d", coin_meter_owed(&outputs->meter));
    }
}

static bool has_outputs(const struct service_menu *menu) {
    for (int output = 0; output < OUTPUT_COUNT; output++) {
        if (menu->configuration->settings->outputs.wires[output].kind != WIRE_NONE) {
            return true;
        }
    }
    return false;
}

const struct row_list outputs_list = {
    .title = N_("Lamps and meter"), .fill = fill_outputs, .is_offered = has_outputs};
