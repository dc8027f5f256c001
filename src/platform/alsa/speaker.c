#include "platform/alsa/speaker.h"

#include <stdatomic.h>

#include "base/log.h"
#include "platform/alsa/sound_cards.h"
#include "platform/alsa/sound_queue.h"

struct speaker {
    struct mixer *mixer;
    const char *setting;
    bool on_desktop;
    GThread *thread;
    GAsyncQueue *alarm; // anything in it wakes the thread, to see that it is to stop
    atomic_bool stopping, playing;
    struct sound_queue queue;
    char *last_report;
};

// Trying devices that are not there is routine, and ALSA would print several lines for each.
static void ignore_message(const char *file, int line, const char *function, int error,
                           const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

static void report(struct speaker *speaker, const char *text) {
    if (g_strcmp0(text, speaker->last_report) != 0) {
        log_line("sound: %s", text);
        g_free(speaker->last_report);
        speaker->last_report = g_strdup(text);
    }
}

static snd_pcm_t *open_best(struct speaker *speaker, const GArray *outlets) {
    g_autoptr(GString) story = g_string_new(NULL);
    snd_pcm_t *pcm = NULL;
    for (guint i = 0; i < outlets->len && !pcm; i++) {
        const struct outlet *outlet = &g_array_index(outlets, struct outlet, i);
        int error = snd_pcm_open(&pcm, outlet->device, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
        if (error == 0) {
            error = sound_queue_attach(&speaker->queue, pcm);
        }
        if (error < 0) {
            g_string_append_printf(story, "cannot use %s (%s); ", outlet->label,
                                   snd_strerror(error));
            g_clear_pointer(&pcm, snd_pcm_close);
            continue;
        }
        g_string_append_printf(story, "playing on %s", outlet->label);
        snd_pcm_info_t *about;
        snd_pcm_info_alloca(&about);
        // A desktop's volume is its user's business.
        if (!speaker->on_desktop && snd_pcm_info(pcm, about) == 0 &&
            snd_pcm_info_get_card(about) >= 0) {
            sound_cards_unmute(snd_pcm_info_get_card(about));
        }
    }
    g_string_append(story, pcm ? "" : "there is no card that can play, so the games are silent");
    report(speaker, story->str);
    return pcm;
}

static void play(struct speaker *speaker, unsigned cards) {
    mixer_drop_waiting_effects(speaker->mixer);
    int64_t next_look = 0;
    while (!speaker->stopping && sound_queue_feed(&speaker->queue, speaker->mixer)) {
        if (g_get_monotonic_time() >= next_look) {
            next_look = g_get_monotonic_time() + G_USEC_PER_SEC;
            if (sound_cards_fingerprint() != cards) {
                break;
            }
        }
    }
}

static void rest(struct speaker *speaker, int64_t microseconds) {
    if (microseconds > 0 && !speaker->stopping) {
        g_async_queue_timeout_pop(speaker->alarm, microseconds);
    }
}

static void *run(void *data) {
    struct speaker *speaker = data;
    while (!speaker->stopping) {
        int64_t next_try = g_get_monotonic_time() + G_USEC_PER_SEC;
        int doublings = speaker->queue.doublings;
        unsigned cards = sound_cards_fingerprint();
        g_autoptr(GArray) outlets = sound_cards_list();
        sound_cards_rank(outlets, speaker->setting, speaker->on_desktop);
        snd_pcm_t *pcm = open_best(speaker, outlets);
        speaker->playing = pcm != NULL;
        if (pcm) {
            play(speaker, cards);
            snd_pcm_close(pcm);
        }
        // One that failed is tried again, but not in a tight loop.
        if (speaker->queue.doublings == doublings) {
            rest(speaker, next_try - g_get_monotonic_time());
        }
        while (outlets->len == 0 && !speaker->stopping && sound_cards_fingerprint() == cards) {
            rest(speaker, G_USEC_PER_SEC);
        }
    }
    snd_config_update_free_global();
    return NULL;
}

struct speaker *speaker_create(struct mixer *mixer, const char *setting, bool on_desktop) {
    snd_lib_error_set_handler(ignore_message);
    struct speaker *speaker = g_new0(struct speaker, 1);
    speaker->mixer = mixer;
    speaker->setting = setting;
    speaker->on_desktop = on_desktop;
    speaker->alarm = g_async_queue_new();
    speaker->thread = g_thread_new("speaker", run, speaker);
    return speaker;
}

void speaker_destroy(struct speaker *speaker) {
    if (speaker) {
        speaker->stopping = true;
        g_async_queue_push(speaker->alarm, speaker);
        g_thread_join(speaker->thread);
        g_async_queue_unref(speaker->alarm);
        g_free(speaker->last_report);
        g_free(speaker);
    }
}

bool speaker_is_playing(const struct speaker *speaker) {
    return speaker->playing;
}
