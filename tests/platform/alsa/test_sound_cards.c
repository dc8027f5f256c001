// Tests the order in which sound outputs are tried.
#include "platform/alsa/sound_cards.h"
#include "support/testing.h"

static void assert_order(const char *setting, bool on_desktop, const char *wanted) {
    static const struct sound_output found[] = {
        {"off", "HDA Intel [PCH], HDMI 0", SOUND_OUTPUT_UNPLUGGED},
        {"hdmi", "HDA Intel [PCH], HDMI 1", SOUND_OUTPUT_HDMI},
        {"jack", "HDA Intel [PCH], Analog", SOUND_OUTPUT_JACK},
        {"usb", "Speaker [Device], USB Audio", SOUND_OUTPUT_USB},
    };
    g_autoptr(GArray) outputs = g_array_new(FALSE, FALSE, sizeof(struct sound_output));
    g_array_append_vals(outputs, found, COUNT_OF(found));
    sound_cards_rank(outputs, setting, on_desktop);
    g_autoptr(GString) order = g_string_new(NULL);
    for (guint i = 0; i < outputs->len; i++) {
        g_string_append_printf(order, "%s ", g_array_index(outputs, struct sound_output, i).device);
    }
    assert_string_equal(order->str, wanted);
}

TEST(usb_comes_before_the_jack_and_hdmi) {
    assert_order("auto", false, "usb jack hdmi off ");
    assert_order("auto", true, "default usb jack hdmi off ");
}

TEST(a_name_or_an_alsa_device_goes_first_and_the_rest_stand_by) {
    assert_order("Hdmi", true, "hdmi off usb jack ");
    assert_order("plughw:1,0", false, "plughw:1,0 usb jack hdmi off ");
}

RUN_TESTS(T(usb_comes_before_the_jack_and_hdmi),
          T(a_name_or_an_alsa_device_goes_first_and_the_rest_stand_by))
