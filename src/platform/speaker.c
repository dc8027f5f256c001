#include "platform/speaker.h"

#include <alsa/asoundlib.h>
#include <stdatomic.h>

#include "base/log.h"
#include "platform/sound_cards.h"

// Times are in microseconds.
enum {
    SECOND = 1000 * 1000,
    LEAST_LATENCY = 20 * 1000,
    MOST_LATENCY = 160 * 1000,
    NAP = 50 * 1000,
    UNDERRUNS_TO_GROW = 3, // each within ten seconds of the one before
    CHUNK_FRAMES = SAMPLE_RATE / 200,
};

struct speaker {
    struct mixer *mixer;
    const char *setting;
    bool on_desktop;
    GThread *thread;
    atomic_bool stopping, playing;
    unsigned latency;
    char *last_report;
};

// A stretch of play on one open device.
struct stream {
    snd_pcm_t *pcm;
    int64_t opened_at, underrun_at;
    int64_t frames;
    int underruns;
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

static snd_pcm_t *open_best(struct speaker *speaker) {
    g_autoptr(GArray) outlets = sound_cards_list();
    g_autoptr(GString) story = g_string_new(NULL);
    sound_cards_rank(outlets, speaker->setting, speaker->on_desktop);
    snd_pcm_t *pcm = NULL;
    for (guint i = 0; i < outlets->len && !pcm; i++) {
        const struct outlet *outlet = &g_array_index(outlets, struct outlet, i);
        int error = snd_pcm_open(&pcm, outlet->device, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
        if (error == 0) {
            error = snd_pcm_set_params(pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 2,
                                       SAMPLE_RATE, 1, speaker->latency);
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

// Returns false if the device must be opened again.
static bool recover(struct speaker *speaker, struct stream *stream, int error) {
    if (error == -EPIPE) {
        int64_t now = g_get_monotonic_time();
        stream->underruns = now - stream->underrun_at < 10L * SECOND ? stream->underruns + 1 : 1;
        stream->underrun_at = now;
        if (stream->underruns >= UNDERRUNS_TO_GROW && speaker->latency < MOST_LATENCY) {
            speaker->latency *= 2;
            log_line("sound: it keeps running dry, so %u ms are now queued",
                     speaker->latency / 1000);
            return false;
        }
    }
    return snd_pcm_recover(stream->pcm, error, 1) == 0;
}

static bool write_chunk(struct speaker *speaker, struct stream *stream) {
    int16_t samples[CHUNK_FRAMES][2];
    mixer_render(speaker->mixer, samples[0], CHUNK_FRAMES);
    int64_t give_up_at = g_get_monotonic_time() + 2L * SECOND;
    for (long done = 0; done < CHUNK_FRAMES && !speaker->stopping;) {
        long result = snd_pcm_writei(stream->pcm, samples[done], CHUNK_FRAMES - done);
        if (result <= 0 && g_get_monotonic_time() > give_up_at) {
            return false;
        }
        if (result > 0) {
            done += result;
        } else if (result == 0 || result == -EAGAIN) {
            // A queue that is not a whole number of chunks can be full without having started.
            if (snd_pcm_state(stream->pcm) == SND_PCM_STATE_PREPARED) {
                snd_pcm_start(stream->pcm);
            }
            snd_pcm_wait(stream->pcm, NAP / 1000);
        } else if (!recover(speaker, stream, (int)result)) {
            return false;
        }
    }
    stream->frames += CHUNK_FRAMES;
    return true;
}

// ALSA's null and file devices take all that they are given. A real card is never this far ahead.
static void keep_pace(const struct speaker *speaker, const struct stream *stream) {
    int64_t written = stream->frames * SECOND / SAMPLE_RATE;
    int64_t passed = g_get_monotonic_time() - stream->opened_at;
    int64_t ahead = written - passed - passed / 100 - 2L * MOST_LATENCY;
    if (ahead > 0 && !speaker->stopping) {
        g_usleep(ahead);
    }
}

static void play(struct speaker *speaker, snd_pcm_t *pcm, unsigned cards) {
    struct stream stream = {.pcm = pcm, .opened_at = g_get_monotonic_time()};
    mixer_drop_waiting_effects(speaker->mixer);
    while (!speaker->stopping && write_chunk(speaker, &stream)) {
        keep_pace(speaker, &stream);
        if (stream.frames % SAMPLE_RATE == 0 && sound_cards_fingerprint() != cards) {
            break;
        }
    }
}

static void *run(void *data) {
    struct speaker *speaker = data;
    while (!speaker->stopping) {
        int64_t next_try = g_get_monotonic_time() + SECOND;
        unsigned cards = sound_cards_fingerprint();
        snd_pcm_t *pcm = open_best(speaker);
        speaker->playing = pcm != NULL;
        if (pcm) {
            play(speaker, pcm, cards);
            snd_pcm_close(pcm);
        }
        while (!speaker->stopping && g_get_monotonic_time() < next_try) {
            g_usleep(NAP);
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
    speaker->latency = LEAST_LATENCY;
    speaker->thread = g_thread_new("speaker", run, speaker);
    return speaker;
}

void speaker_destroy(struct speaker *speaker) {
    if (speaker) {
        speaker->stopping = true;
        g_thread_join(speaker->thread);
        g_free(speaker->last_report);
        g_free(speaker);
    }
}

bool speaker_is_playing(const struct speaker *speaker) {
    return speaker->playing;
}
