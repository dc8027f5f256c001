#include "cabinet/outputs/outputs.h"

#include "base/log.h"
#include "cabinet/outputs/start_lamps.h"

enum {
    BLINK_TICKS = TICKS_PER_SECOND / 2,
    TEST_TICKS = 6 * BLINK_TICKS,
};

// Returns the pad that is in use on this panel, or NULL.
static const struct input_device *find_pad(const struct outputs *outputs, int panel) {
    const struct input_device *found = NULL;
    const struct input_device *device;
    for (int i = 0; (device = mapper_device(outputs->configuration->mapper, i)); i++) {
        if (device->kind == DEVICE_JOYSTICK && device->seats == 1U << panel &&
            (!found || (device->used && !found->used))) {
            found = device;
        }
    }
    return found;
}

void outputs_rumble(struct outputs *outputs, int panel, enum rumble strength) {
    struct pad_rumble *rumble = &outputs->state.rumbles[panel];
    // A light blow must not cut a heavy one short.
    if (outputs->rumble_ticks[panel] > 0 && (int)strength < rumble->strength) {
        return;
    }
    const struct input_device *pad = find_pad(outputs, panel);
    int milliseconds = strength == RUMBLE_HEAVY ? 400 : strength == RUMBLE_MEDIUM ? 200 : 100;
    *rumble = (struct pad_rumble){rumble->count + 1, pad ? pad->id : -1, strength, milliseconds};
    outputs->rumble_ticks[panel] = milliseconds * TICKS_PER_SECOND / 1000;
}

// Returns the panel that a player of the match is holding.
static int panel_of(const struct playthrough *playthrough, int player) {
    if (playthrough->uses_both_panels &&
        (playthrough_people(playthrough) == 1 || playthrough->is_linked)) {
        return playthrough->steered_side;
    }
    bool shares_first = playthrough->match->turns > 1 && !playthrough->second_panel_used;
    return shares_first ? playthrough->side : player ^ playthrough->side;
}

// Demos and replays have views of their own, so they never get here.
static void take_hits(struct outputs *outputs) {
    struct playthrough *playthrough = outputs->playthrough;
    for (int player = 0; playthrough->view && player < MAX_PLAYERS; player++) {
        enum rumble strength = playthrough->view->rumble[player];
        playthrough->view->rumble[player] = RUMBLE_NONE;
        if (strength != RUMBLE_NONE && playthrough_is_local(playthrough, player) &&
            outputs->configuration->settings->outputs.rumble) {
            outputs_rumble(outputs, panel_of(playthrough, player), strength);
        }
    }
}

static void step_meter(struct outputs *outputs) {
    if (outputs->wires[OUTPUT_METER].kind == WIRE_NONE) {
        coin_meter_forget(&outputs->meter);
    }
    coin_meter_step(&outputs->meter, !outputs->feedback.meter_is_busy,
                    outputs->configuration->settings->outputs.meter_pulse);
    // The machine hears of a new pulse only after the frame, which may have more ticks to play.
    outputs->feedback.meter_is_busy |=
        outputs->feedback.drives_meter && outputs->state.meter_pulses != outputs->meter.pulses;
    outputs->state.meter_pulses = outputs->meter.pulses;
}

static bool is_switched_by_test(const struct outputs *outputs, enum output_id output) {
    return outputs->tested == output && outputs->test_ticks > 0 &&
           (TEST_TICKS - outputs->test_ticks) / BLINK_TICKS % 2 == 0;
}

// The coin slot is open on these pages, because the owner tests and sets up its switch there.
static void set_for_owner(struct outputs *outputs, enum page_id page_id,
                          const struct player_input *input) {
    for (int panel = 0; panel < MAX_PLAYERS; panel++) {
        outputs->state.lamps[panel] =
            is_switched_by_test(outputs, OUTPUT_LAMP1 + panel) ||
            (page_id == PAGE_INPUT_TEST && input->panel.players[panel].held & HELD_START);
    }
    outputs->state.refuses_coins = is_switched_by_test(outputs, OUTPUT_LOCKOUT);
}

static void set_for_players(struct outputs *outputs, enum page_id page_id,
                            const struct page_context *context) {
    for (int panel = 0; panel < MAX_PLAYERS; panel++) {
        enum lamp_mode mode = start_lamps_mode(outputs->playthrough, page_id, panel);
        outputs->state.lamps[panel] =
            mode == LAMP_STEADY || (mode == LAMP_BLINKING && context->tick / BLINK_TICKS % 2 == 0);
    }
    // In free play a coin would buy nothing.
    outputs->state.refuses_coins =
        credits_are_free(context->credits) || credits_are_full(context->credits);
}

void outputs_step(struct outputs *outputs, enum page_id page_id, const struct page *page,
                  struct page_context context) {
    const struct settings *settings = outputs->configuration->settings;
    wiring_read(&settings->outputs, &settings->gpio, outputs->wires, NULL, NULL);
    take_hits(outputs);
    step_meter(outputs);
    if (page->is_for_owner) {
        set_for_owner(outputs, page_id, context.input);
    } else {
        set_for_players(outputs, page_id, &context);
    }
    count_down(&outputs->test_ticks);
    for (int panel = 0; panel < MAX_PLAYERS; panel++) {
        count_down(&outputs->rumble_ticks[panel]);
    }
}

void outputs_test(struct outputs *outputs, enum output_id output) {
    if (output == OUTPUT_METER) {
        log_line("the coin meter was given a test pulse, which is not a coin");
        coin_meter_add_test_pulse(&outputs->meter);
    } else {
        outputs->tested = output;
        outputs->test_ticks = TEST_TICKS;
    }
}

static int rumble_now(const struct outputs *outputs, int panel) {
    return outputs->rumble_ticks[panel] > 0 ? outputs->state.rumbles[panel].strength : 0;
}

json_t *outputs_describe(const struct outputs *outputs) {
    const struct output_state *state = &outputs->state;
    return json_pack("{s:[bb], s:b, s:b, s:i, s:i, s:[ii]}", "lamps", state->lamps[0],
                     state->lamps[1], "lockout", state->refuses_coins, "meter",
                     outputs->meter.on_ticks > 0, "meter_pulses", state->meter_pulses, "meter_owed",
                     coin_meter_owed(&outputs->meter), "rumble", rumble_now(outputs, 0),
                     rumble_now(outputs, 1));
}
