#include "sound/voice.h"

#include <math.h>
#include <stddef.h>

#include "base/geometry.h"

static const float silence = 0.0005F;

// Returns the fraction of the way to its input that a one-pole filter moves in one frame.
static float filter_coefficient(float hertz) {
    return 1 - expf(-(float)TAU * hertz / SAMPLE_RATE);
}

// An exponential fade never ends, so `seconds` is the time that it takes to cover 98% of the way.
static float fade_coefficient(float seconds) {
    return 1 - expf(-4 / (seconds * SAMPLE_RATE));
}

static float wrap(float phase) {
    return phase - (float)(int)phase;
}

// Approximates a sine with two parabolas and a correction. It is within about 0.1%, and far cheaper
// on a small board.
static float sine(float phase) {
    float x = 1 - 2 * phase;
    float rough = 4 * x * (1 - fabsf(x));
    return rough + 0.225F * (rough * fabsf(rough) - rough);
}

// Rounds off the jump at phase 0, which would otherwise alias into a whistle.
static float saw(float phase, float step) {
    float value = 2 * phase - 1;
    if (phase < step) {
        float t = 1 - phase / step;
        value += t * t;
    } else if (phase > 1 - step) {
        float t = 1 + (phase - 1) / step;
        value -= t * t;
    }
    return value;
}

static float white_noise(struct voice *voice) {
    voice->noise_state = voice->noise_state * 1664525U + 1013904223U;
    return (float)(voice->noise_state >> 8) * 0x1p-23F - 1;
}

static float oscillate(struct voice *voice, float phase, float step) {
    switch (voice->instrument->wave) {
    case WAVE_SINE:
        return sine(phase);
    case WAVE_TRIANGLE:
        return 4 * fabsf(phase - 0.5F) - 1;
    case WAVE_SAW:
        return saw(phase, step);
    case WAVE_PULSE:
        return (saw(phase, step) - saw(wrap(phase + voice->instrument->duty), step)) * 0.8F;
    case WAVE_NOISE:
        break;
    }
    return white_noise(voice);
}

static float pitch_offset(const struct instrument *instrument, float seconds) {
    // Vibrato comes in late, as a singer's does.
    float vibrato = instrument->vibrato * fminf(seconds * 3, 1) * sine(wrap(seconds * 5.5F));
    float bend = instrument->bend * expf(-4 * seconds / instrument->bend_time);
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
    };
}

void voice_render(struct voice *voice, struct voice_bus *bus) {
    const struct instrument *instrument = voice->instrument;
    float seconds = (float)voice->age / SAMPLE_RATE;
    float pitch = voice->pitch + pitch_offset(instrument, seconds);
    float step = fminf(440 * exp2f((pitch - 69) / 12) / SAMPLE_RATE, 0.4F);
    float second_step = step * exp2f(instrument->detune / 12);
    float low_coefficient =
        filter_coefficient(instrument->lowpass + instrument->pluck * voice->level * voice->level);
    float high_coefficient = filter_coefficient(instrument->highpass);

    bool released = voice->age >= voice->length;
    bool rising = !released && seconds < instrument->attack;
    float rise = 1 / (instrument->attack * SAMPLE_RATE);
    float target = released ? 0 : instrument->sustain;
    float fade = fade_coefficient(released ? instrument->release : instrument->decay);

    for (int i = 0; i < VOICE_BLOCK; i++) {
        voice->level =
            rising ? fminf(voice->level + rise, 1) : voice->level + (target - voice->level) * fade;
        float phase = voice->phases[0];
        if (instrument->fm > 0) {
            phase = wrap(phase + 8 + instrument->fm * voice->level * sine(voice->fm_phase));
            voice->fm_phase = wrap(voice->fm_phase + step * instrument->ratio);
        }
        float sample = oscillate(voice, phase, step);
        voice->phases[0] = wrap(voice->phases[0] + step);
        if (instrument->detune != 0) {
            sample = (sample + oscillate(voice, voice->phases[1], second_step)) * 0.6F;
            voice->phases[1] = wrap(voice->phases[1] + second_step);
        }
        if (instrument->noise > 0) {
            sample += (white_noise(voice) - sample) * instrument->noise;
        }
        voice->low[0] += (sample - voice->low[0]) * low_coefficient;
        voice->low[1] += (voice->low[0] - voice->low[1]) * low_coefficient;
        voice->high += (voice->low[1] - voice->high) * high_coefficient;
        sample = (voice->low[1] - voice->high) * voice->level;

        bus->left[i] += sample * voice->left;
        bus->right[i] += sample * voice->right;
        bus->echo[i] += sample * instrument->gain * instrument->echo;
    }
    voice->age += VOICE_BLOCK;
    if (!rising && target == 0 && voice->level < silence) {
        voice->instrument = NULL;
    }
}
