// This list sets up and tests the sound, and the pads' rumble.
#include "cabinet/outputs/outputs.h"
#include "cabinet/service/lists.h"
#include "gfx/ui/text.h"

enum {
    QUIET_STEP_MINUTES = 30,
};

static void play_left(struct service_menu *menu) {
    mixer_play_effect(menu->configuration->mixer, "cabinet/coin", -1, 0);
}

static void play_right(struct service_menu *menu) {
    mixer_play_effect(menu->configuration->mixer, "cabinet/coin", 1, 5);
}

static void play_music(struct service_menu *menu) {
    mixer_play_tune(menu->configuration->mixer, "cabinet/menu");
}

static void set_quiet_hours(struct service_menu *menu, struct hours hours) {
    g_autofree char *text = hours_format(&hours);
    configuration_change_field(menu->configuration,
                               &menu->configuration->settings->cabinet.quiet_hours, text);
}

static void switch_quiet_hours(struct service_menu *menu, const struct row *row, int step) {
    (void)row, (void)step;
    struct hours hours = menu->configuration->settings->cabinet.quiet_hours;
    set_quiet_hours(menu, hours.from == hours.until ? (struct hours){23 * 60, 9 * 60}
                                                    : (struct hours){0});
}

// One end steps over the other, because equal ends would turn the quiet hours off.
static void turn_quiet_end(struct service_menu *menu, const struct row *row, int step) {
    struct hours hours = menu->configuration->settings->cabinet.quiet_hours;
    int *end = row->index == 0 ? &hours.from : &hours.until;
    do {
        int next = step > 0 ? *end + QUIET_STEP_MINUTES : *end + MINUTES_PER_DAY - 1;
        *end = (next - next % QUIET_STEP_MINUTES) % MINUTES_PER_DAY;
    } while (hours.from == hours.until);
    set_quiet_hours(menu, hours);
}

static void add_quiet_hours(GArray *rows, const struct service_menu *menu) {
    const struct hours *hours = &menu->configuration->settings->cabinet.quiet_hours;
    bool is_on = hours->from != hours->until;
    struct row *row = rows_add_setting(rows, N_("Quiet hours"), menu, hours);
    row->turn = switch_quiet_hours;
    text_copy(row->value, is_on ? _("yes") : _("no"), sizeof(row->value));
    for (int end = 0; is_on && end < 2; end++) {
        int minute = end == 0 ? hours->from : hours->until;
        row = rows_add(rows, end == 0 ? N_("Quiet from") : N_("Quiet until"));
        row->turn = turn_quiet_end;
        row->index = end;
        g_snprintf(row->value, sizeof(row->value), "%02d:%02d", minute / 60, minute % 60);
    }
}

static void rumble_pads(struct service_menu *menu) {
    for (int panel = 0; panel < MAX_PLAYERS; panel++) {
        outputs_rumble(menu->outputs, panel, RUMBLE_HEAVY);
    }
}

static void fill_sound(const struct service_menu *menu, GArray *rows) {
    const struct settings *settings = menu->configuration->settings;
    rows_add_setting(rows, N_("Volume"), menu, &settings->audio.volume);
    rows_add_setting(rows, N_("Output"), menu, &settings->audio.device);
    rows_add_setting(rows, N_("Sound while idle"), menu, &settings->cabinet.attract_sound);
    rows_add(rows, N_("Test the left speaker"))->act = play_left;
    rows_add(rows, N_("Test the right speaker"))->act = play_right;
    rows_add(rows, N_("Play music"))->act = play_music;
    add_quiet_hours(rows, menu);
    rows_add_setting(rows, N_("Rumble on hits"), menu, &settings->outputs.rumble);
    rows_add(rows, N_("Rumble the pads"))->act = rumble_pads;
}

const struct row_list sound_list = {.title = N_("Sound"), .fill = fill_sound};
