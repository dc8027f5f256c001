#include "config/settings.h"

#include <glib.h>

#include "config/pins.h"
#include "config/spelling.h"

static const char *const languages[] = {"en", "zh", NULL};
static const char *const keyboards[] = {"auto", "mame", "desktop", NULL};
static const char *const locks[] = {"auto", "yes", "no", NULL};
static const char *const per_cent[] = {"%", "percent", NULL};
static const char *const minutes[] = {"min", "minutes", NULL};
static const char *const degrees[] = {"°", "deg", "degrees", NULL};

#define BINDING(name, text)                                                                        \
    { .key = (name), .kind = SETTING_BINDING, .fallback = "auto", .help = (text) }

static const struct setting cabinet_rows[] = {
    {"language", SETTING_CHOICE, "en", .choices = languages,
     .help = "en for English, or zh for Simplified Chinese."},
    {"free_play", SETTING_SWITCH, "yes",
     .help = "yes, or no to charge one credit for each player of a game."},
    {"coins_per_credit", SETTING_NUMBER, "1", .min = 1, .max = 99,
     .help = "How many coins make a purchase when play is not free, 1 to 99."},
    {"credits_per_coin", SETTING_NUMBER, "1", .min = 1, .max = 99,
     .help = "How many credits those coins buy, 1 to 99."},
    {"wizard", SETTING_CHOICE, "auto", .choices = locks,
     .help = "Whether holding one button for 5 s at the menu starts the set-up of controls:\n"
             "yes, no, or auto, which is yes only while play is free."},
    {"service_chord", SETTING_CHOICE, "auto", .choices = locks,
     .help = "Whether holding start and button 1 for 3 s opens the service menu:\n"
             "yes, no, or auto, which is yes only while play is free."},
    {"attract_sound", SETTING_SWITCH, "yes",
     .help = "no keeps the cabinet silent while nobody plays."},
    {"dim_after", SETTING_NUMBER, "15", .max = 240, .choices = minutes,
     .help = "Minutes without a player before the screen dims, up to 240; 0 for never."},
    {"keyboard", SETTING_CHOICE, "auto", .choices = keyboards,
     .help = "Which keys play: mame (keyboard encoders such as the I-PAC) or desktop\n"
             "(W A S D and Space; arrows and Enter). auto is desktop in a window, else mame."},
    BINDING("service", "The service button, written as for a player's controls. auto is F2."),
    {0},
};

static const struct setting display_rows[] = {
    {"connector", SETTING_TEXT, "auto",
     .help = "Which output shows the picture: auto, or a name such as HDMI-A-1, DP-1 or VGA-1."},
    {"mode", SETTING_MODE, "auto",
     .help = "auto, or a mode such as 1024x768 or 1280x720@60, even one that the screen\n"
             "does not list. In a window, this is the window's size."},
    {"max_size", SETTING_MODE, "auto",
     .help = "For a slow board: no more pixels are drawn than a size such as 1280x720 has. The\n"
             "picture is scaled up if the graphics card can; if not, mode = auto takes a smaller\n"
             "mode. auto is 1280x720 on a Raspberry Pi 3 or Zero 2 W, and no limit elsewhere."},
    {"rotation", SETTING_NUMBER, "0", .max = 270, .step = 90, .choices = degrees,
     .help = "Turns the picture clockwise: 0, 90, 180 or 270."},
    {"margin", SETTING_NUMBER, "0", .max = 20, .choices = per_cent,
     .help = "Per cent to leave free at each edge, for a TV that cuts edges off: 0 to 20."},
    {"flashes", SETTING_SWITCH, "yes", .help = "no turns off flashes and screen shake."},
    {"frame_rate", SETTING_SWITCH, "no",
     .help = "yes shows, in a corner, the frames a second, the time that one takes, how many were\n"
             "late, and the delay from a button's press to the screen."},
    {0},
};

static const struct setting audio_rows[] = {
    {"device", SETTING_TEXT, "auto",
     .help = "auto takes a USB card first, then a jack, then HDMI. Or give part of a card's\n"
             "name, such as HDMI, or any ALSA device, such as plughw:1,0."},
    {"volume", SETTING_NUMBER, "70", .max = 100, .choices = per_cent, .help = "0 to 100."},
    {0},
};

const struct setting settings_player_rows[] = {
    {"device", SETTING_TEXT, "auto",
     .help = "This player's stick: auto, or a USB port or a name as `marquee inputs` shows them."},
    BINDING("up", "Each control is auto, none, or a list of evdev names or numbers. An axis\n"
                  "carries its sign. For example: KEY_W, ABS_Y-, ABS_HAT0Y-"),
    BINDING("down", NULL),
    BINDING("left", NULL),
    BINDING("right", NULL),
    BINDING("button1", NULL),
    BINDING("button2", NULL),
    BINDING("button3", NULL),
    BINDING("button4", NULL),
    BINDING("button5", NULL),
    BINDING("button6", NULL),
    BINDING("start", NULL),
    BINDING("coin", NULL),
    {0},
};

struct settings *settings_create(void) {
    struct settings *settings = g_new0(struct settings, 1);
    settings->cabinet = settings_add(settings, "cabinet", cabinet_rows);
    settings->display = settings_add(settings, "display", display_rows);
    settings->audio = settings_add(settings, "audio", audio_rows);
    settings->players[0] = settings_add(settings, "player1", settings_player_rows);
    settings->players[1] = settings_add(settings, "player2", settings_player_rows);
    settings_add(settings, "gpio", pins_rows);
    return settings;
}

void settings_finish(struct settings *settings) {
    for (int i = 0; i < settings->count; i++) {
        section_destroy(settings->sections[i]);
    }
}

void settings_destroy(struct settings *settings) {
    if (settings) {
        settings_finish(settings);
        g_free(settings);
    }
}

struct section *settings_add(struct settings *settings, const char *name,
                             const struct setting *rows) {
    g_assert(settings->count < SETTINGS_SECTION_LIMIT);
    settings->sections[settings->count] = section_create(name, rows);
    return settings->sections[settings->count++];
}

struct section *settings_find(const struct settings *settings, const char *typed_name) {
    for (int i = 0; i < settings->count; i++) {
        if (spelling_same(typed_name, settings->sections[i]->name)) {
            return settings->sections[i];
        }
    }
    return NULL;
}

void settings_print(const struct settings *settings, FILE *to) {
    for (int i = 0; i < settings->count; i++) {
        const struct section *section = settings->sections[i];
        for (int row = 0; row < section->count; row++) {
            fprintf(to, "%s.%s = %s\n", section->name, section->rows[row].key,
                    section->values[row]);
        }
    }
}
