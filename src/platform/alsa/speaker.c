#include "platform/alsa/speaker.h"

#include <stdatomic.h>

#include "base/log.h"
#include "platform/alsa/sound_choice.h"
#include "platform/alsa/sound_queue.h"
#include "platform/loop/worker.h"
#include "platform/system/hotplug.h"

enum {
    // udev says nothing of a plug in a jack, or of a new ELD, so the cards are read this often.
    SEARCH_MICROSECONDS = 1000 * 1000,
    // This lets udev give permission for all of a card's nodes, and a new mode reach the screen.
    SETTLE_MICROSECONDS = 500 * 1000,
    NO_OUTPUT = -1,
};

// One worker lists and ranks the outputs. All of this belongs to it while it does.
struct search {
    char *setting;
    GArray *outputs;
};

// The other plays on the first of them that works, until that fails or is interrupted. All of this
// belongs to it meanwhile, except that the main thread reads the outputs and uses the atomics.
struct playback {
    struct mixer *mixer;
    GArray *outputs;
    struct sound_queue queue;
    char *queue_label; // The queue has grown to suit this output.
    char *last_report;
    bool queue_grew; // The job ended only to open the output again with a longer queue.
    atomic_bool interrupted;
    atomic_int playing; // This is an index into the outputs, or NO_OUTPUT.
};

struct speaker {
    bool on_desktop;
    struct worker *searcher, *player;
    struct hotplug *hotplug;
    struct loop_source *search_timer;
    char *setting; // This is NULL until speaker_set_output.
    bool is_searching, is_playing, is_stopping;
    int64_t settles_at; // A card or the screen has changed, unless this is 0.
    struct search search;
    struct playback playback;
};

// Trying devices that are not there is routine, and ALSA would print several lines for each.
static void ignore_message(const char *file, int line, const char *function, int error,
                           const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

static const struct sound_output *output_at(const GArray *outputs, int index) {
    const struct sound_output *output =
        index < (int)outputs->len ? &g_array_index(outputs, struct sound_output, index) : NULL;
    return output && output->is_tried ? output : NULL;
}

static void log_if_new(struct playback *playback, const char *text) {
    if (g_strcmp0(text, playback->last_report) != 0) {
        log_line("sound: %s", text);
        g_free(playback->last_report);
        playback->last_report = g_strdup(text);
    }
}

// Returns 0 or ALSA's error.
static int open_output(struct speaker *speaker, const struct sound_output *output,
                       snd_pcm_t **pcm) {
    struct playback *playback = &speaker->playback;
    bool is_same = g_strcmp0(output->label, playback->queue_label) == 0;
    struct sound_queue queue = is_same ? playback->queue : (struct sound_queue){0};
    int error = snd_pcm_open(pcm, output->device, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    error = error < 0 ? error : sound_queue_attach(&queue, *pcm);
    if (error < 0) {
        g_clear_pointer(pcm, snd_pcm_close);
        return error;
    }
    playback->queue = queue;
    g_free(playback->queue_label);
    playback->queue_label = g_strdup(output->label);
    snd_pcm_info_t *info;
    snd_pcm_info_alloca(&info);
    if (!speaker->on_desktop && snd_pcm_info(*pcm, info) == 0 && snd_pcm_info_get_card(info) >= 0) {
        sound_cards_unmute(snd_pcm_info_get_card(info));
    }
    return 0;
}

// Opens the first of the outputs that works, or returns NULL.
static snd_pcm_t *open_best(struct speaker *speaker) {
    struct playback *playback = &speaker->playback;
    g_autoptr(GString) report = g_string_new(NULL);
    snd_pcm_t *pcm = NULL;
    const struct sound_output *output;
    int index = 0;
    for (; (output = output_at(playback->outputs, index)); index++) {
        int error = open_output(speaker, output, &pcm);
        if (error == 0) {
            g_autofree char *reason = sound_choice_reason(output);
            g_string_append_printf(report, "playing on %s. %s", output->label, reason);
            break;
        }
        g_string_append_printf(report, "cannot use %s (%s); ", output->label, snd_strerror(error));
    }
    g_string_append(report, pcm ? "" : "there is no card that can play, so the games are silent");
    log_if_new(playback, report->str);
    playback->playing = pcm ? index : NO_OUTPUT;
    return pcm;
}

// This runs on the player.
static void play(void *data) {
    struct speaker *speaker = data;
    struct playback *playback = &speaker->playback;
    snd_pcm_t *pcm = open_best(speaker);
    int doublings = playback->queue.doublings;
    if (pcm) {
        mixer_drop_waiting_effects(playback->mixer);
        while (!playback->interrupted && sound_queue_feed(&playback->queue, playback->mixer)) {
        }
        snd_pcm_close(pcm);
    }
    playback->queue_grew = playback->queue.doublings != doublings;
}

// An output that failed is tried again after the next search that falls due.
static void on_played(void *data) {
    struct speaker *speaker = data;
    speaker->is_playing = false;
    if (speaker->playback.interrupted || speaker->playback.queue_grew) {
        loop_set_timer(speaker->search_timer, 0);
    }
}

// This runs on the searcher.
static void search(void *data) {
    struct speaker *speaker = data;
    g_autoptr(GArray) cards = sound_cards_list();
    speaker->search.outputs =
        sound_choice_rank(cards, speaker->search.setting, speaker->on_desktop);
}

// A change among the outputs that are worse than the one in use does not interrupt the sound.
static bool is_still_best(const struct playback *playback, const GArray *outputs, int playing) {
    for (int i = 0; i <= playing; i++) {
        const struct sound_output *before = output_at(playback->outputs, i);
        const struct sound_output *now = output_at(outputs, i);
        if (!now || !before || !g_str_equal(now->device, before->device) ||
            !g_str_equal(now->label, before->label)) {
            return false;
        }
    }
    return true;
}

static void on_searched(void *data) {
    struct speaker *speaker = data;
    struct playback *playback = &speaker->playback;
    g_autoptr(GArray) outputs = g_steal_pointer(&speaker->search.outputs);
    int64_t now = g_get_monotonic_time();
    bool has_settled = speaker->settles_at && now >= speaker->settles_at;
    speaker->settles_at = has_settled ? 0 : speaker->settles_at;
    speaker->is_searching = false;
    bool is_stale = !g_str_equal(speaker->setting, speaker->search.setting);
    loop_set_timer(speaker->search_timer, is_stale              ? 0
                                          : speaker->settles_at ? speaker->settles_at
                                                                : now + SEARCH_MICROSECONDS);
    if (speaker->is_playing) {
        // After a change, an HDMI port needs its clocks set again, and a better output that would
        // not open gets another try.
        int playing = playback->playing;
        const struct sound_output *best = output_at(playback->outputs, 0);
        bool must_reopen = has_settled && (playing != 0 || (best && best->is_hdmi));
        if (must_reopen || !is_still_best(playback, outputs, playing)) {
            playback->interrupted = true;
        }
    } else if (!speaker->is_stopping) {
        g_clear_pointer(&playback->outputs, g_array_unref);
        playback->outputs = g_steal_pointer(&outputs);
        playback->interrupted = false;
        speaker->is_playing = true;
        worker_submit(speaker->player, play, on_played, speaker);
    }
}

static void start_search(void *data) {
    struct speaker *speaker = data;
    if (speaker->setting && !speaker->is_searching) {
        g_free(speaker->search.setting);
        speaker->search.setting = g_strdup(speaker->setting);
        speaker->is_searching = true;
        worker_submit(speaker->searcher, search, on_searched, speaker);
    }
}

void speaker_look_again(struct speaker *speaker) {
    speaker->settles_at = g_get_monotonic_time() + SETTLE_MICROSECONDS;
    loop_set_timer(speaker->search_timer, speaker->settles_at);
}

static void on_hotplug(void *data, const struct hotplug_event *event G_GNUC_UNUSED) {
    speaker_look_again(data);
}

struct speaker *speaker_create(struct loop *loop, struct mixer *mixer, bool on_desktop) {
    snd_lib_error_set_handler(ignore_message);
    struct speaker *speaker = g_new0(struct speaker, 1);
    speaker->on_desktop = on_desktop;
    speaker->playback.mixer = mixer;
    speaker->playback.playing = NO_OUTPUT;
    speaker->searcher = worker_create(loop, "sound cards");
    speaker->player = worker_create(loop, "speaker");
    speaker->search_timer = loop_add_timer(loop, start_search, speaker);
    speaker->hotplug =
        hotplug_create(loop, (const char *[]){"sound", "drm", NULL}, on_hotplug, speaker);
    return speaker;
}

void speaker_destroy(struct speaker *speaker) {
    speaker->is_stopping = true;
    speaker->playback.interrupted = true;
    worker_destroy(speaker->searcher);
    worker_destroy(speaker->player);
    hotplug_destroy(speaker->hotplug);
    loop_remove(speaker->search_timer);
    snd_config_update_free_global();
    g_clear_pointer(&speaker->playback.outputs, g_array_unref);
    g_free(speaker->playback.queue_label);
    g_free(speaker->playback.last_report);
    g_free(speaker->search.setting);
    g_free(speaker->setting);
    g_free(speaker);
}

void speaker_set_output(struct speaker *speaker, const char *setting) {
    if (g_strcmp0(setting, speaker->setting) != 0) {
        g_free(speaker->setting);
        speaker->setting = g_strdup(setting);
        start_search(speaker);
    }
}

bool speaker_is_playing(const struct speaker *speaker) {
    return speaker->playback.playing != NO_OUTPUT;
}

char **speaker_list_outputs(void) {
    g_autoptr(GArray) cards = sound_cards_list();
    g_autoptr(GArray) outputs = sound_choice_rank(cards, "auto", false);
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (guint i = 0; i < outputs->len; i++) {
        const char *label = g_array_index(outputs, struct sound_output, i).label;
        // The Atom's three ports have one label, which chooses whichever has a screen.
        if (!g_ptr_array_find_with_equal_func(labels, label, g_str_equal, NULL)) {
            g_ptr_array_add(labels, g_strdup(label));
        }
    }
    g_ptr_array_add(labels, NULL);
    return (char **)g_ptr_array_steal(labels, NULL);
}
