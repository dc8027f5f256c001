// This list sets up and tests the sound.
#include "cabinet/service/lists.h"

static void play_left(struct service_menu *menu) {
    mixer_play_effect(menu->configuration->mixer, "cabinet/coin", -1, 0);
}

static void play_right(struct service_menu *menu) {
    mixer_play_effect(menu->configuration->mixer, "cabinet/coin", 1, 5);
}

static void play_music(struct service_menu *menu) {
    mixer_play_tune(menu->configuration->mixer, "cabinet/menu");
}

static void fill_sound(const struct service_menu *menu, GArray *rows) {
    const struct settings *settings = menu->configuration->settings;
    rows_add_setting(rows, N_("Volume"), menu, &settings->audio.volume);
    rows_add_setting(rows, N_("Output"), menu, &settings->audio.device);
    rows_add_setting(rows, N_("Sound while idle"), menu, &settings->cabinet.attract_sound);
    rows_add(rows, N_("Test the left speaker"))->act = play_left;
    rows_add(rows, N_("Test the right speaker"))->act = play_right;
    rows_add(rows, N_("Play music"))->act = play_music;
}

const struct row_list sound_list = {.title = N_("Sound"), .fill = fill_sound};
