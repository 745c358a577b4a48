#include "tools/sounds/synth.h"

#include "tools/dice.h"

#include <SDL_rwops.h>
#include <math.h>

#define TURN (2 * M_PI)

static void mix_in(Track *track, double start, int offset, double value) {
    int index = (int)(start * SYNTH_RATE) + offset;
    if (index < track->length)
        track->samples[index] += value;
}

void synth_mode(Track *track, double start, double gain, double pitch, double decay, double bend) {
    if (pitch > 14000)
        return;
    double phase = 0;
    for (int i = 0; i < 9 * decay * SYNTH_RATE; i++) {
        double time = (double)i / SYNTH_RATE;
        /* A rise of half a cycle keeps low notes from clicking. */
        mix_in(track, start, i, gain * sin(phase) * exp(-time / decay) * (1 - exp(-time * pitch * 2)));
        phase += TURN * pitch * (1 + bend * exp(-time / 0.025)) / SYNTH_RATE;
    }
}

void synth_rustle(Track *track, double start, double gain, Rustle rustle) {
    int seed = track->seed++;
    double low = 0, band = 0, soft = 0;
    for (int i = 0; i < rustle.length * SYNTH_RATE; i++) {
        double time = (double)i / SYNTH_RATE;
        double grain = dice(seed, 2 * i) < 0.02 ? 6 : 0;
        double input = jitter(seed, 2 * i + 1) * (1 - rustle.grit + rustle.grit * grain);
        /* A state-variable filter, then one more pole to take off the hiss. */
        double pitch = rustle.from * pow(rustle.to / rustle.from, time / rustle.length);
        double tuning = 2 * sin(M_PI * pitch / SYNTH_RATE);
        low += tuning * band;
        band += tuning * (input - low - band / rustle.sharpness);
        soft += fmin(1, 1.5 * tuning) * (band - soft);
        double level = time < rustle.attack ? pow(sin(M_PI / 2 * time / rustle.attack), 2)
                                            : pow((rustle.length - time) / (rustle.length - rustle.attack), 3);
        mix_in(track, start, i, gain * level * soft / sqrt(tuning * rustle.sharpness));
    }
}

void synth_wood(Track *track, double start, double gain, double pitch, double decay) {
    /* A free bar's bending modes, with those across its width between them. */
    static const double ratios[] = {1, 1.58, 2.76, 4.2, 5.4, 8.93};
    int seed = track->seed++;
    for (int i = 0; i < 6; i++)
        synth_mode(track, start, gain * (0.35 + 0.65 * dice(seed, i)) / (1 + 0.45 * i),
                   pitch * ratios[i] * (1 + 0.015 * jitter(seed, i + 6)), decay / pow(ratios[i], 0.6), 0);
    synth_rustle(track, start, 0.45 * gain, (Rustle){0.0004, 0.014, fmin(3 * pitch, 4000), 2 * pitch, 1, 0});
}

void synth_drum(Track *track, double start, double gain, double pitch) {
    /* A round skin's modes. The upper ones let small loudspeakers suggest the lowest. */
    static const double ratios[] = {1, 1.59, 2.14, 2.3, 2.92, 3.6, 4.35};
    for (int i = 0; i < 7; i++)
        synth_mode(track, start, gain / (1 + 0.9 * i), pitch * ratios[i], 0.11 / ratios[i], 0.25);
    synth_rustle(track, start, 0.14 * gain, (Rustle){0.002, 0.05, 900, 400, 1, 0});
}

/* How strongly the oud's body passes a pitch. */
static double body(double pitch) {
    static const double resonances[] = {120, 230, 410, 820, 2300};
    double response = 0.4;
    for (int i = 0; i < 5; i++)
        response += 1 / (1 + 40 * pow(log(pitch / resonances[i]), 2));
    return response;
}

void synth_pluck(Track *track, double start, double gain, double pitch, double decay) {
    for (int string = 0; string < 2; string++) {
        double place = 0.13 + 0.02 * jitter(track->seed, string);
        for (int harmonic = 1; harmonic <= 22; harmonic++) {
            double partial = pitch * harmonic * (1 + 0.0025 * string) * (1 + 4e-5 * harmonic * harmonic);
            double level = sin(M_PI * harmonic * place) / pow(harmonic, 1.2) * body(partial);
            synth_mode(track, start + 0.004 * string, gain * level * (0.6 - 0.2 * string), partial,
                       decay / (0.8 + partial / 1100), 0.006);
        }
    }
    synth_wood(track, start, 0.1 * gain, 380, 0.012);
}

/* Takes out any offset, fades both ends to silence, and returns the loudest sample. */
static double tidy(Track *track) {
    double drift = 0, loudest = 0;
    for (int i = 0; i < track->length; i++) {
        drift += (track->samples[i] - drift) * TURN * 25 / SYNTH_RATE;
        double fade = fmin(1, fmin(i / 16.0, (track->length - 1 - i) / (0.15 * track->length)));
        track->samples[i] = (track->samples[i] - drift) * fade;
        loudest = fmax(loudest, fabs(track->samples[i]));
    }
    return loudest;
}

static bool write_header(SDL_RWops *file, Uint32 data_size) {
    enum { PCM = 1, CHANNELS = 1, BYTES = 2, FORMAT_SIZE = 16, HEADER_REST = 36 };
    return SDL_RWwrite(file, "RIFF", 4, 1) && SDL_WriteLE32(file, HEADER_REST + data_size) &&
           SDL_RWwrite(file, "WAVEfmt ", 8, 1) && SDL_WriteLE32(file, FORMAT_SIZE) &&
           SDL_WriteLE16(file, PCM) && SDL_WriteLE16(file, CHANNELS) && SDL_WriteLE32(file, SYNTH_RATE) &&
           SDL_WriteLE32(file, SYNTH_RATE * BYTES) && SDL_WriteLE16(file, BYTES) &&
           SDL_WriteLE16(file, 8 * BYTES) && SDL_RWwrite(file, "data", 4, 1) && SDL_WriteLE32(file, data_size);
}

bool track_save(Track *track, double peak, const char *path) {
    double gain = INT16_MAX * pow(10, peak / 20) / tidy(track);
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    if (!file)
        return false;
    bool written = write_header(file, track->length * sizeof(Sint16));
    for (int i = 0; written && i < track->length; i++)
        written = SDL_WriteLE16(file, (Uint16)lround(track->samples[i] * gain));
    return SDL_RWclose(file) == 0 && written;
}
