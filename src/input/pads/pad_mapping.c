#include "input/pads/pad_mapping.h"

#include <glib.h>

#include "input/pads/pad_guess.h"
#include "input/pads/pad_list.h"

// SDL numbers the keys from BTN_JOYSTICK up, and then those below it.
static struct source find_button(const struct device_info *info, int index) {
    for (int i = 0; i < KEY_CNT; i++) {
        int code = (BTN_JOYSTICK + i) % KEY_CNT;
        if (info->has_key[code] && index-- == 0) {
            return (struct source){EV_KEY, code, 0};
        }
    }
    return (struct source){0};
}

// SDL takes a pair of hat axes for a hat unless they look analogue, as pressure sensors do.
static bool is_in_hat(const struct device_info *info, int axis) {
    if (axis < ABS_HAT0X || axis > ABS_HAT3Y) {
        return false;
    }
    bool has_any = false;
    bool has_three_states = true;
    bool is_unfiltered = true;
    for (int half = axis & ~1; half <= (axis | 1); half++) {
        struct axis_range range = info->axes[half];
        if (device_has_axis(info, half)) {
            has_any = true;
            has_three_states &= range.min == -1 && range.max == 1;
            is_unfiltered &= !range.fuzz && !range.flat && !range.resolution;
        }
    }
    return has_any && (has_three_states || is_unfiltered);
}

static struct source find_axis(const struct device_info *info, struct pad_input input) {
    for (int axis = 0; axis < ABS_CNT; axis++) {
        if (device_has_axis(info, axis) && !is_in_hat(info, axis) && input.index-- == 0) {
            return (struct source){EV_ABS, axis, input.way};
        }
    }
    return (struct source){0};
}

// A few lines name several ways of a hat at once, which is no direction.
static struct source find_hat(const struct device_info *info, struct pad_input input) {
    bool is_one_way = input.way && !(input.way & (input.way - 1));
    bool is_vertical = input.way == 1 || input.way == 4;
    for (int axis = ABS_HAT0X; is_one_way && axis <= ABS_HAT3X; axis += 2) {
        if (is_in_hat(info, axis) && input.index-- == 0) {
            return (struct source){EV_ABS, axis + is_vertical,
                                   input.way == 1 || input.way == 8 ? -1 : 1};
        }
    }
    return (struct source){0};
}

// The type is 0 if the device lacks the input.
static struct source find_source(const struct device_info *info, struct pad_input input) {
    return input.type == 'b'   ? find_button(info, input.index)
           : input.type == 'a' ? find_axis(info, input)
           : input.type == 'h' ? find_hat(info, input)
                               : (struct source){0};
}

static bool is_used(const struct source parts[PAD_PARTS], struct source source) {
    for (int part = 0; part < PAD_PARTS; part++) {
        if (parts[part].type == source.type && parts[part].code == source.code) {
            return true;
        }
    }
    return false;
}

static bool is_analogue(struct source source) {
    return source.type == EV_ABS && (source.code < ABS_HAT0X || source.code > ABS_HAT3Y);
}

static void add_if_present(struct binding *binding, struct source source) {
    if (source.type) {
        binding_add(binding, source);
    }
}

// Many pads have a switch that moves the d-pad between a hat and two axes, and a line knows only
// one position. So the guess adds what the line leaves unused. If the line steers with other axes,
// though, the first two are likely to be stuck.
static struct binding bind_direction(const struct device_info *info,
                                     const struct source parts[PAD_PARTS], enum control control) {
    struct binding binding = {0};
    struct source dpad = parts[PAD_DPAD_UP + control];
    struct source stick = parts[PAD_STICK_UP + control];
    add_if_present(&binding, stick);
    add_if_present(&binding, dpad);
    struct binding guess = pad_guess(info, control);
    for (int i = 0; i < guess.count; i++) {
        struct source source = guess.sources[i];
        if (device_has_source(info, source) && !is_used(parts, source) &&
            !(is_analogue(source) && (is_analogue(dpad) || is_analogue(stick)))) {
            binding_add(&binding, source);
        }
    }
    return binding;
}

static struct source button_of(const struct source parts[PAD_PARTS], enum control control) {
    if (control >= CONTROL_START) {
        return parts[control == CONTROL_START ? PAD_START : PAD_BACK];
    }
    int part = PAD_A + (int)control - CONTROL_BUTTON1;
    // A trigger stands in for a missing shoulder button.
    return parts[!parts[part].type && part >= PAD_LEFT_SHOULDER ? part + 2 : part];
}

static bool guess_has(const struct device_info *info, enum control control, struct source source) {
    return binding_has((struct binding[]){pad_guess(info, control)}, source);
}

// Returns true if the guess has start and coin right and spends no button on a direction. Its order
// of buttons is then kept, since encoder boards borrow the ids of pads and are wired in that order.
static bool is_guess_right(const struct device_info *info, const struct source parts[PAD_PARTS]) {
    bool has_a = false;
    for (enum control control = CONTROL_BUTTON1; control < CONTROL_COUNT; control++) {
        struct source first = pad_guess(info, control).sources[0];
        has_a |= control < CONTROL_START && guess_has(info, control, parts[PAD_A]);
        for (int part = 0; part < PAD_A; part++) {
            if (parts[part].type && guess_has(info, control, parts[part])) {
                return false;
            }
        }
        struct source listed = button_of(parts, control);
        if (control >= CONTROL_START && listed.type &&
            (first.type != listed.type || first.code != listed.code)) {
            return false;
        }
    }
    return has_a;
}

static bool read_mapping(const char *list, enum pad_origin origin, const struct device_info *info,
                         struct pad_mapping *mapping) {
    struct pad_line line;
    enum pad_match match = pad_list_find(list, info, &line);
    if (match == PAD_MATCH_NONE) {
        return false;
    }
    struct source parts[PAD_PARTS];
    for (int part = 0; part < PAD_PARTS; part++) {
        parts[part] = find_source(info, line.parts[part]);
        if ((part == PAD_A || part == PAD_START) && line.parts[part].type && !parts[part].type) {
            return false;
        }
    }
    bool is_owners_word = origin == PAD_FROM_OWNERS_LIST && match == PAD_MATCH_EXACT;
    if (!is_owners_word && pad_guess_has_named_buttons(info) &&
        parts[PAD_START].code != BTN_START) {
        return false;
    }
    bool keeps_guess = origin == PAD_FROM_SHIPPED_LIST && is_guess_right(info, parts);
    *mapping = (struct pad_mapping){.origin = origin, .is_exact = match == PAD_MATCH_EXACT};
    g_strlcpy(mapping->name, line.name, sizeof(mapping->name));
    for (enum control control = 0; control < CONTROL_COUNT; control++) {
        struct binding *binding = &mapping->bindings[control];
        if (control <= CONTROL_RIGHT) {
            *binding = bind_direction(info, parts, control);
        } else if (keeps_guess) {
            add_if_present(binding, pad_guess(info, control).sources[0]);
        } else {
            add_if_present(binding, button_of(parts, control));
        }
    }
    return true;
}

struct pad_mapping pad_mapping_find(const char *owners_list, const struct device_info *info) {
    struct pad_mapping mapping = {0};
    if (!read_mapping(owners_list, PAD_FROM_OWNERS_LIST, info, &mapping)) {
        read_mapping(pad_list_shipped(), PAD_FROM_SHIPPED_LIST, info, &mapping);
    }
    return mapping;
}
