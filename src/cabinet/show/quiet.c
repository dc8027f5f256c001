#include "cabinet/show/quiet.h"

#include "cabinet/machine/clock.h"

enum {
    AWAKE_TICKS = 8 * TICKS_PER_SECOND,
    FADE_TICKS = TICKS_PER_SECOND,
};

// This is 10 dB down, which sounds about half as loud.
static const double quiet_hours_level = 0.316;

static bool is_in_quiet_hours(const struct quiet *quiet) {
    const struct hours *hours = &quiet->settings->quiet_hours;
    if (hours->from == hours->until) {
        return false;
    }
    g_autoptr(GDateTime) now = clock_now(quiet->host, quiet->store);
    return now &&
           hours_contain(hours, 60 * g_date_time_get_hour(now) + g_date_time_get_minute(now));
}

static double wanted_level(const struct quiet *quiet, const struct page *page, enum page_id id) {
    // The owner has to hear the volume that they set.
    if (page->is_for_owner) {
        return 1;
    }
    bool waits_for_players = id == PAGE_MENU || id == PAGE_TITLE || id == PAGE_SCORES;
    bool is_idle = id == PAGE_ATTRACT || (waits_for_players && quiet->awake_ticks == 0);
    if (is_idle && (quiet->in_quiet_hours || !quiet->settings->attract_sound)) {
        return 0;
    }
    return quiet->in_quiet_hours ? quiet_hours_level : 1;
}

void quiet_step(struct quiet *quiet, const struct player_input *input, const struct page *page,
                enum page_id id) {
    if (quiet->ticks_to_clock-- == 0) {
        quiet->ticks_to_clock = TICKS_PER_SECOND - 1;
        quiet->in_quiet_hours = is_in_quiet_hours(quiet);
    }
    count_down(&quiet->awake_ticks);
    if (input->nav.pressed || input->nav.tapped || input->pressed_service) {
        quiet->awake_ticks = AWAKE_TICKS;
    }
    // The sound fades out, but comes back at once, so that the press that wakes it is heard.
    quiet->level = fmax(wanted_level(quiet, page, id), quiet->level - 1.0 / FADE_TICKS);
    mixer_set_level(quiet->mixer, quiet->level);
}
