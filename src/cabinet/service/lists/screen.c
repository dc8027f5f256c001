// This list sets up the picture, over a test pattern.
#include "cabinet/service/lists.h"

static void fill_screen(const struct service_menu *menu, GArray *rows) {
    const struct settings *settings = menu->configuration->settings;
    rows_add_setting(rows, N_("Rotation"), menu, &settings->display.rotation);
    rows_add_setting(rows, N_("Margin"), menu, &settings->display.margin);
    rows_add_setting(rows, N_("Flashes and shake"), menu, &settings->display.flashes);
    rows_add_setting(rows, N_("Frame rate and delay"), menu, &settings->display.frame_rate);
    rows_add_text(rows, N_("Cabinet's name"), menu, settings->cabinet.name);
    rows_add_setting(rows, N_("Cocktail table"), menu, &settings->display.cocktail);
}

const struct row_list screen_list = {
    .title = N_("Screen"), .fill = fill_screen, .on_test_pattern = true};
