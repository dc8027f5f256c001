#include "platform/alsa/speaker.h"

#include <stdatomic.h>

#include "base/log.h"
#include "platform/alsa/sound_cards.h"
#include "platform/alsa/sound_queue.h"
#include "platform/loop/worker.h"
#include "platform/system/hotplug.h"

enum {
    RETRY_MICROSECONDS = 1000 * 1000,
    // udev gives permission for a new card's nodes one at a time, and this lets it finish.
    HOTPLUG_MICROSECONDS = 500 * 1000,
};

// The worker's one job is to find an output and play on it until it fails or is interrupted. All of
// this belongs to the worker while that job runs, except for the two atomic flags.
struct playback {
    struct mixer *mixer;
    bool on_desktop;
    char *setting;
    struct sound_queue queue;
    char *last_report;
    bool found_outputs; // The last search had something to try, whether or not it worked.
    bool queue_grew;    // The job ended only to open the output again with a longer queue.
    atomic_bool interrupted, playing;
};

struct speaker {
    struct worker *worker;
    struct hotplug *hotplug;
    struct loop_source *check_timer;
    char *setting; // This is NULL until speaker_set_output.
    bool job_running;
    int64_t job_started_at;
    unsigned cards; // This is their fingerprint from when the job started.
    struct playback playback;
};

// Trying devices that are not there is routine, and ALSA would print several lines for each.
static void ignore_message(const char *file, int line, const char *function, int error,
                           const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

static void log_if_new(struct playback *playback, const char *text) {
    if (g_strcmp0(text, playback->last_report) != 0) {
        log_line("sound: %s", text);
        g_free(playback->last_report);
        playback->last_report = g_strdup(text);
    }
}

// Opens the first of the outputs that works, or returns NULL.
static snd_pcm_t *open_best(struct playback *playback, const GArray *outputs) {
    g_autoptr(GString) report = g_string_new(NULL);
    snd_pcm_t *pcm = NULL;
    for (guint i = 0; i < outputs->len && !pcm; i++) {
        const struct sound_output *output = &g_array_index(outputs, struct sound_output, i);
        int error = snd_pcm_open(&pcm, output->device, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
        if (error == 0) {
            error = sound_queue_attach(&playback->queue, pcm);
        }
        if (error < 0) {
            g_string_append_printf(report, "cannot use %s (%s); ", output->label,
                                   snd_strerror(error));
            g_clear_pointer(&pcm, snd_pcm_close);
            continue;
        }
        g_string_append_printf(report, "playing on %s", output->label);
        snd_pcm_info_t *info;
        snd_pcm_info_alloca(&info);
        if (!playback->on_desktop && snd_pcm_info(pcm, info) == 0 &&
            snd_pcm_info_get_card(info) >= 0) {
            sound_cards_unmute(snd_pcm_info_get_card(info));
        }
    }
    g_string_append(report, pcm ? "" : "there is no card that can play, so the games are silent");
    log_if_new(playback, report->str);
    return pcm;
}

// This runs on the worker.
static void play(void *data) {
    struct playback *playback = &((struct speaker *)data)->playback;
    int doublings = playback->queue.doublings;
    g_autoptr(GArray) outputs = sound_cards_list();
    sound_cards_rank(outputs, playback->setting, playback->on_desktop);
    snd_pcm_t *pcm = open_best(playback, outputs);
    playback->playing = pcm != NULL;
    if (pcm) {
        mixer_drop_waiting_effects(playback->mixer);
        while (!playback->interrupted && sound_queue_feed(&playback->queue, playback->mixer)) {
        }
        snd_pcm_close(pcm);
    }
    playback->found_outputs = outputs->len > 0;
    playback->queue_grew = playback->queue.doublings != doublings;
}

// An output that failed is tried again, but no more than once a second.
static void on_job_done(void *data) {
    struct speaker *speaker = data;
    speaker->job_running = false;
    bool at_once = speaker->playback.interrupted || speaker->playback.queue_grew;
    loop_set_timer(speaker->check_timer,
                   at_once ? 0 : speaker->job_started_at + RETRY_MICROSECONDS);
}

// Starts the job, or interrupts it if the cards or the setting have changed since it started.
static void check_output(void *data) {
    struct speaker *speaker = data;
    struct playback *playback = &speaker->playback;
    if (!speaker->setting) {
        return;
    }
    int64_t now = g_get_monotonic_time();
    unsigned cards = sound_cards_fingerprint();
    // The worker only reads its setting, so the main thread may read it too.
    bool changed = cards != speaker->cards || g_strcmp0(speaker->setting, playback->setting) != 0;
    if (speaker->job_running) {
        playback->interrupted = playback->interrupted || changed;
    } else if (changed || playback->found_outputs) {
        g_free(playback->setting);
        playback->setting = g_strdup(speaker->setting);
        playback->interrupted = false;
        speaker->cards = cards;
        speaker->job_running = true;
        speaker->job_started_at = now;
        worker_submit(speaker->worker, play, on_job_done, speaker);
    } else {
        // udev does not announce every change, such as a new permission after a login.
        loop_set_timer(speaker->check_timer, now + RETRY_MICROSECONDS);
    }
}

static void on_hotplug(void *data, const struct hotplug_event *event G_GNUC_UNUSED) {
    struct speaker *speaker = data;
    loop_set_timer(speaker->check_timer, g_get_monotonic_time() + HOTPLUG_MICROSECONDS);
}

struct speaker *speaker_create(struct loop *loop, struct mixer *mixer, bool on_desktop) {
    snd_lib_error_set_handler(ignore_message);
    struct speaker *speaker = g_new0(struct speaker, 1);
    speaker->playback.mixer = mixer;
    speaker->playback.on_desktop = on_desktop;
    speaker->worker = worker_create(loop, "speaker");
    speaker->check_timer = loop_add_timer(loop, check_output, speaker);
    speaker->hotplug = hotplug_create(loop, (const char *[]){"sound", NULL}, on_hotplug, speaker);
    return speaker;
}

void speaker_destroy(struct speaker *speaker) {
    speaker->playback.interrupted = true;
    worker_destroy(speaker->worker);
    hotplug_destroy(speaker->hotplug);
    loop_remove(speaker->check_timer);
    snd_config_update_free_global();
    g_free(speaker->playback.last_report);
    g_free(speaker->playback.setting);
    g_free(speaker->setting);
    g_free(speaker);
}

void speaker_set_output(struct speaker *speaker, const char *setting) {
    if (g_strcmp0(setting, speaker->setting) != 0) {
        g_free(speaker->setting);
        speaker->setting = g_strdup(setting);
        check_output(speaker);
    }
}

bool speaker_is_playing(const struct speaker *speaker) {
    return speaker->playback.playing;
}
