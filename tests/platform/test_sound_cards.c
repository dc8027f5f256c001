#include "platform/alsa/sound_cards.h"
#include "support/testing.h"

static void assert_order(const char *setting, bool on_desktop, const char *wanted) {
    static const struct outlet found[] = {
        {"off", "HDA Intel [PCH], HDMI 0", OUTLET_UNPLUGGED},
        {"hdmi", "HDA Intel [PCH], HDMI 1", OUTLET_HDMI},
        {"jack", "HDA Intel [PCH], Analog", OUTLET_JACK},
        {"usb", "Speaker [Device], USB Audio", OUTLET_USB},
    };
    g_autoptr(GArray) outlets = g_array_new(FALSE, FALSE, sizeof(struct outlet));
    g_array_append_vals(outlets, found, COUNT_OF(found));
    sound_cards_rank(outlets, setting, on_desktop);
    g_autoptr(GString) order = g_string_new(NULL);
    for (guint i = 0; i < outlets->len; i++) {
        g_string_append_printf(order, "%s ", g_array_index(outlets, struct outlet, i).device);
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
