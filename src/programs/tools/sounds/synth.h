/* The instruments. Each adds to a track from `start` on; times are in seconds and pitches in hertz. */
#ifndef SIG_TOOLS_SOUNDS_SYNTH_H
#define SIG_TOOLS_SOUNDS_SYNTH_H

#include <stdbool.h>

enum { SYNTH_RATE = 44100, TRACK_CAPACITY = SYNTH_RATE * 7 / 2 };

typedef struct {
    double samples[TRACK_CAPACITY];
    int length;
    int seed; /* Each instrument takes the next, so that no two notes are alike. */
} Track;

/* Noise through a band that glides from one pitch to another. */
typedef struct {
    double attack, length;
    double from, to, sharpness;
    double grit; /* From 0, smooth air, to 1, separate grains. */
} Rustle;

/* One ringing mode that starts sharp by the share `bend`, and falls to 1/e in `decay`. */
void synth_mode(Track *track, double start, double gain, double pitch, double decay, double bend);
void synth_rustle(Track *track, double start, double gain, Rustle rustle);
/* A struck wooden bar. */
void synth_wood(Track *track, double start, double gain, double pitch, double decay);
/* A hand drum, struck in the middle. */
void synth_drum(Track *track, double start, double gain, double pitch);
/* A pair of strings plucked together, as on an oud. */
void synth_pluck(Track *track, double start, double gain, double pitch, double decay);

/* Writes a 16-bit mono WAV whose loudest sample is `peak` decibels. False, with SDL's error set, on failure. */
bool track_save(Track *track, double peak, const char *path);

#endif
