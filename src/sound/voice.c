#include "sound/voice.h"

#include <glib.h>
#include <math.h>
#include <stddef.h>

#include "base/geometry.h"

// Each sample depends on the one before, so the vectors of SSE2 and NEON hold four voices instead,
// one in each lane.
enum {
    LANES = 4
};

typedef float lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef int32_t lane_mask __attribute__((vector_size(4 * LANES)));
typedef uint32_t lane_bits __attribute__((vector_size(4 * LANES)));

// A group holds up to four voices, one in each lane, while one block is rendered.
struct voice_group {
    unsigned waves; // It has a bit for each wave that one of them has.
    lane_mask has_wave[WAVE_NOISE + 1], detuned, rising;
    lanes duty, fm, noise;
    lanes steps[2], fm_step;
    lanes rise, target, fade;
    lanes low_coefficient, high_coefficient;

    // These are the voices' state, which store_lane copies back after the block.
    lanes level, phases[2], fm_phase, low[2], high;
    lane_bits noise_state;
};

static const float silence = 0.0005F;

// Returns the fraction of the way to its input that a one-pole filter moves in one frame.
static float filter_coefficient(float hertz) {
    return 1 - expf(-(float)TAU * hertz / SAMPLE_RATE);
}

// An exponential fade never ends, so `seconds` is the time that it takes to cover 98% of the way.
static float fade_coefficient(float seconds) {
    return 1 - expf(-4 / (seconds * SAMPLE_RATE));
}

static inline lanes choose(lane_mask mask, lanes yes, lanes no) {
    return (lanes)((mask & (lane_mask)yes) | (~mask & (lane_mask)no));
}

static inline lanes absolute(lanes values) {
    return (lanes)((lane_mask)values & INT32_MAX);
}

static inline lanes wrap(lanes phase) {
    return phase - __builtin_convertvector(__builtin_convertvector(phase, lane_mask), lanes);
}

// Approximates a sine with two parabolas and a correction. It is within about 0.1%, and far cheaper
// on a small board.
static inline lanes sine(lanes phase) {
    lanes x = 1 - 2 * phase;
    lanes rough = 4 * x * (1 - absolute(x));
    return rough + 0.225F * (rough * absolute(rough) - rough);
}

// Rounds off the jump at phase 0, which would otherwise alias into a whistle.
static inline lanes saw(lanes phase, lanes step) {
    lanes value = 2 * phase - 1;
    lane_mask after_jump = phase < step;
    lanes t = 1 + choose(after_jump, -phase, phase - 1) / step;
    return choose(after_jump, value + t * t, choose(phase > 1 - step, value - t * t, value));
}

// Only the lanes in the mask move on to their next number.
static inline lanes white_noise(struct voice_group *group, lane_mask mask) {
    lane_bits next = group->noise_state * 1664525U + 1013904223U;
    group->noise_state = (lane_bits)choose(mask, (lanes)next, (lanes)group->noise_state);
    return __builtin_convertvector((lane_mask)(next >> 8), lanes) * 0x1p-23F - 1;
}

// Returns a sample of each voice's wave. It is wanted only for the lanes in the mask.
static inline __attribute__((always_inline)) lanes oscillate(struct voice_group *group, lanes phase,
                                                             lanes step, lane_mask mask) {
    const lane_mask *is = group->has_wave;
    lanes sample = {0};
    if (group->waves & (1 << WAVE_SAW | 1 << WAVE_PULSE)) {
        sample = saw(phase, step);
    }
    if (group->waves & 1 << WAVE_PULSE) {
        lanes pulse = (sample - saw(wrap(phase + group->duty), step)) * 0.8F;
        sample = choose(is[WAVE_PULSE], pulse, sample);
    }
    if (group->waves & 1 << WAVE_SINE) {
        sample = choose(is[WAVE_SINE], sine(phase), sample);
    }
    if (group->waves & 1 << WAVE_TRIANGLE) {
        sample = choose(is[WAVE_TRIANGLE], 4 * absolute(phase - 0.5F) - 1, sample);
    }
    if (group->waves & 1 << WAVE_NOISE) {
        sample = choose(is[WAVE_NOISE], white_noise(group, is[WAVE_NOISE] & mask), sample);
    }
    return sample;
}

static float pitch_offset(const struct instrument *instrument, float seconds) {
    // Vibrato comes in late, as a singer's does.
    float vibrato = 0;
    if (instrument->vibrato != 0) {
        vibrato =
            instrument->vibrato * fminf(seconds * 3, 1) * sine(wrap((lanes){seconds * 5.5F}))[0];
    }
    float bend = 0;
    if (instrument->bend != 0) {
        bend = instrument->bend * expf(-4 * seconds / instrument->bend_time);
    }
    return instrument->transpose + vibrato + bend + instrument->sweep * seconds;
}

void voice_start(struct voice *voice, const struct instrument *instrument, float pitch, int length,
                 float pan) {
    float angle = (float)((clamp(pan + instrument->pan, -1, 1) + 1) * TAU / 8);
    *voice = (struct voice){
        .instrument = instrument,
        .pitch = pitch,
        .left = cosf(angle) * instrument->gain,
        .right = sinf(angle) * instrument->gain,
        .length = length,
        .phases = {0, 0.3F},
        .noise_state = voice->noise_state + 1,
        .detune_ratio = exp2f(instrument->detune / 12),
        .high_coefficient = filter_coefficient(instrument->highpass),
        .decay_fade = fade_coefficient(instrument->decay),
        .release_fade = fade_coefficient(instrument->release),
    };
}

// Puts a voice in one of the lanes, with its pitch, filters and envelope for this block.
static void load_lane(struct voice_group *group, int lane, const struct voice *voice) {
    const struct instrument *instrument = voice->instrument;
    float seconds = (float)voice->age / SAMPLE_RATE;
    float pitch = voice->pitch + pitch_offset(instrument, seconds);
    float step = MIN(440 * exp2f((pitch - 69) / 12) / SAMPLE_RATE, 0.4F);
    group->steps[0][lane] = step;
    group->steps[1][lane] = step * voice->detune_ratio;
    group->fm_step[lane] = step * instrument->ratio;
    group->low_coefficient[lane] =
        filter_coefficient(instrument->lowpass + instrument->pluck * voice->level * voice->level);
    group->high_coefficient[lane] = voice->high_coefficient;

    bool released = voice->age >= voice->length;
    bool rising = !released && seconds < instrument->attack;
    group->rising[lane] = -rising;
    group->rise[lane] = rising ? 1 / (instrument->attack * SAMPLE_RATE) : 0;
    group->target[lane] = released ? 0 : instrument->sustain;
    group->fade[lane] = released ? voice->release_fade : voice->decay_fade;

    group->waves |= 1U << instrument->wave;
    group->has_wave[instrument->wave][lane] = -1;
    group->duty[lane] = instrument->duty;
    group->fm[lane] = instrument->fm;
    group->noise[lane] = instrument->noise;
    group->detuned[lane] = -(instrument->detune != 0);

    group->level[lane] = voice->level;
    group->fm_phase[lane] = voice->fm_phase;
    group->high[lane] = voice->high;
    group->noise_state[lane] = voice->noise_state;
    for (int i = 0; i < 2; i++) {
        group->phases[i][lane] = voice->phases[i];
        group->low[i][lane] = voice->low[i];
    }
}

static void store_lane(const struct voice_group *group, int lane, struct voice *voice) {
    voice->level = group->level[lane];
    voice->fm_phase = group->fm_phase[lane];
    voice->high = group->high[lane];
    voice->noise_state = group->noise_state[lane];
    for (int i = 0; i < 2; i++) {
        voice->phases[i] = group->phases[i][lane];
        voice->low[i] = group->low[i][lane];
    }
    voice->age += VOICE_BLOCK;
    voice->has_ended = !group->rising[lane] && group->target[lane] == 0 && voice->level < silence;
}

static bool any(lane_mask mask) {
    return mask[0] | mask[1] | mask[2] | mask[3];
}

// Makes one block. A step that none of the four needs is left out.
static void play(struct voice_group *restrict group, lanes *restrict samples) {
    const lanes full = {1, 1, 1, 1};
    lane_mask modulated = group->fm > 0;
    lane_mask noisy = group->noise > 0;
    bool any_rising = any(group->rising);
    bool any_modulated = any(modulated);
    bool any_detuned = any(group->detuned);
    bool any_noisy = any(noisy);
    for (int i = 0; i < VOICE_BLOCK; i++) {
        lanes level = group->level + (group->target - group->level) * group->fade;
        if (any_rising) {
            lanes risen = group->level + group->rise;
            level = choose(group->rising, choose(risen < full, risen, full), level);
        }
        group->level = level;
        lanes phase = group->phases[0];
        group->phases[0] = wrap(phase + group->steps[0]);
        if (any_modulated) {
            phase = choose(modulated, wrap(phase + 8 + group->fm * level * sine(group->fm_phase)),
                           phase);
            group->fm_phase = wrap(group->fm_phase + group->fm_step);
        }
        lanes sample = oscillate(group, phase, group->steps[0], ~(lane_mask){0});
        if (any_detuned) {
            lanes second = oscillate(group, group->phases[1], group->steps[1], group->detuned);
            sample = choose(group->detuned, (sample + second) * 0.6F, sample);
            group->phases[1] = wrap(group->phases[1] + group->steps[1]);
        }
        if (any_noisy) {
            sample =
                choose(noisy, sample + (white_noise(group, noisy) - sample) * group->noise, sample);
        }
        group->low[0] += (sample - group->low[0]) * group->low_coefficient;
        group->low[1] += (group->low[0] - group->low[1]) * group->low_coefficient;
        group->high += (group->low[1] - group->high) * group->high_coefficient;
        samples[i] = (group->low[1] - group->high) * level;
    }
}

// Adds a voice's samples, which are LANES apart, to the bus.
static void mix(const struct voice *voice, const float *restrict samples,
                struct voice_bus *restrict bus) {
    float left = voice->left;
    float right = voice->right;
    float gain = voice->instrument->gain;
    float echo = voice->instrument->echo;
    for (int i = 0; i < VOICE_BLOCK; i += LANES, samples += LANES * LANES) {
        lanes sample = {samples[0], samples[LANES], samples[2 * LANES], samples[3 * LANES]};
        *(lanes *)&bus->left[i] += sample * left;
        *(lanes *)&bus->right[i] += sample * right;
        *(lanes *)&bus->echo[i] += sample * gain * echo;
    }
}

void voices_render(struct voice *voices, int count, struct voice_bus *bus) {
    g_assert(count <= VOICE_LIMIT);
    // The voices are sorted by wave, so that a group has few waves to make.
    int order[VOICE_LIMIT];
    int sounding = 0;
    for (int i = 0; i < count; i++) {
        if (voices[i].instrument) {
            int place = sounding++;
            enum wave wave = voices[i].instrument->wave;
            for (; place > 0 && voices[order[place - 1]].instrument->wave > wave; place--) {
                order[place] = order[place - 1];
            }
            order[place] = i;
        }
    }
    lanes samples[VOICE_LIMIT / LANES][VOICE_BLOCK];
    const float *samples_of[VOICE_LIMIT] = {0};
    for (int first = 0; first < sounding; first += LANES) {
        struct voice_group group = {0};
        int used_lanes = MIN(sounding - first, LANES);
        for (int lane = 0; lane < used_lanes; lane++) {
            load_lane(&group, lane, &voices[order[first + lane]]);
        }
        play(&group, samples[first / LANES]);
        for (int lane = 0; lane < used_lanes; lane++) {
            store_lane(&group, lane, &voices[order[first + lane]]);
            samples_of[order[first + lane]] = (const float *)samples[first / LANES] + lane;
        }
    }
    // Rounding depends on the order of a sum, so the voices are mixed in their original order.
    for (int i = 0; i < count; i++) {
        if (samples_of[i]) {
            mix(&voices[i], samples_of[i], bus);
            voices[i].instrument = voices[i].has_ended ? NULL : voices[i].instrument;
        }
    }
}
