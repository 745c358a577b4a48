/* make-sounds: the score of every sound. */
#include "tools/batch.h"
#include "tools/dice.h"
#include "tools/sounds/synth.h"

#include <SDL_error.h>
#include <math.h>
#include <stdlib.h>

/* Something meets the sand: a dull thud, and grains that shift. */
static void land(Track *track, double start, double gain, double pitch) {
    synth_mode(track, start, 0.6 * gain, pitch, 0.014, 0.4);
    synth_rustle(track, start, 0.45 * gain, (Rustle){0.002, 0.06, 3.5 * pitch, 2 * pitch, 1, 0});
    synth_rustle(track, start, 0.15 * gain, (Rustle){0.006, 0.14, 3800, 2400, 0.9, 0.7});
}

static void play_sticks(Track *track, int take) {
    synth_rustle(track, 0, 0.035, (Rustle){0.09, 0.3, 600, 1500, 1.2, 0});
    for (int stick = 0; stick < 6; stick++) {
        int seed = 10 * take + stick;
        double pitch = 620 + 105 * stick + 60 * jitter(seed, 0);
        synth_wood(track, 0.005 + 0.07 * dice(seed, 1), 0.09, pitch, 0.007);
        double time = 0.3 + 0.022 * ((stick * 5 + take) % 6) + 0.012 * dice(seed, 2);
        double gap = 0.08 + 0.045 * dice(seed, 3);
        land(track, time, 0.3, 190 + 15 * stick);
        for (int bounce = 0; bounce < 5; bounce++) {
            synth_wood(track, time, pow(0.6, bounce) * (0.55 + 0.45 * dice(seed, 4 + bounce)), pitch, 0.014);
            time += gap * pow(0.68, bounce);
        }
    }
}

static void play_stone(Track *track, int take) {
    land(track, 0, 1, 165 + 20 * take);
    synth_wood(track, 0.001, 0.2, 820 + 90 * take, 0.004);
    land(track, 0.035 + 0.008 * take, 0.2, 260);
}

static void play_twig(Track *track, int take) {
    land(track, 0, 0.55, 260 + 20 * take);
    synth_wood(track, 0, 0.6, 880 + 110 * take, 0.008);
    synth_wood(track, 0.03 + 0.009 * take, 0.22, 960 + 110 * take, 0.006);
}

static void play_hop(Track *track, int take) {
    synth_mode(track, 0, 0.5, 400 + 45 * take, 0.007, 0.2);
    synth_rustle(track, 0, 0.3, (Rustle){0.002, 0.05, 2200 + 200 * take, 1400, 1, 0.4});
}

static void play_kill(Track *track, int take) {
    synth_wood(track, 0, 1, 1050 + 170 * take, 0.011);
    synth_drum(track, 0.002, 0.9, 125 + 12 * take);
    synth_rustle(track, 0.01, 0.26, (Rustle){0.025, 0.42, 3600, 1300, 0.8, 0.6});
    land(track, 0.17 + 0.02 * take, 0.3, 210);
}

static void play_trap(Track *track, int take) {
    for (int i = 0; i < 6; i++)
        synth_wood(track, 0.02 * i + 0.014 * dice(take, i), 0.4 - 0.05 * i, 1300 + 500 * jitter(take, i + 6),
                   0.004);
    synth_rustle(track, 0, 0.12, (Rustle){0.03, 0.4, 2600, 500, 1.3, 0.6});
    /* A falling semitone. */
    double pitch = take == 1 ? 155.56 : 116.54;
    synth_pluck(track, 0.04, 0.55, pitch, 0.07);
    synth_pluck(track, 0.2, 0.65, pitch / pow(2, 1 / 12.0), 0.12);
}

static void play_whoosh(Track *track, int take) {
    synth_rustle(track, 0, 1, (Rustle){0.22, 0.6, 260 + 70 * take, 1500, 2.5, 0});
    synth_rustle(track, 0.12, 0.6, (Rustle){0.16, 0.55, 1100 + 200 * take, 420, 3, 0});
    synth_rustle(track, 0.08, 0.14, (Rustle){0.2, 0.6, 3000, 4200, 0.9, 0.7});
}

static void play_free(Track *track, int take) {
    (void)take;
    synth_pluck(track, 0, 0.7, 440, 0.12);
    synth_pluck(track, 0.085, 1, 587.33, 0.22);
}

static void play_drum(Track *track, int take) {
    (void)take;
    synth_drum(track, 0, 1, 82);
    synth_drum(track, 0.22, 0.75, 73.4);
}

static void play_refuse(Track *track, int take) {
    (void)take;
    synth_mode(track, 0, 1, 175, 0.024, 0.15);
    synth_mode(track, 0, 0.55, 390, 0.013, 0.1);
    synth_rustle(track, 0, 0.2, (Rustle){0.002, 0.04, 600, 350, 1, 0});
}

typedef struct {
    int beat, semitones; /* From the D above middle C. */
    double gain, decay;
} Note;

/* An oud over a hand drum, whose rhythm has D for a low stroke and t for a tap. */
static void play_tune(Track *track, const Note *notes, const char *rhythm) {
    const double beat = 0.105, d = 146.83 * 2;
    for (int i = 0; notes[i].gain > 0; i++)
        synth_pluck(track, notes[i].beat * beat + 0.008 * dice(1, i), notes[i].gain,
                    d * pow(2, notes[i].semitones / 12.0), notes[i].decay);
    for (int i = 0; rhythm[i]; i++) {
        if (rhythm[i] == 'D')
            synth_drum(track, i * beat, 0.6, d / 3);
        else if (rhythm[i] == 't')
            synth_wood(track, i * beat, 0.25, 2 * d, 0.018);
    }
}

/* A run up the Hijaz scale. */
static void play_win(Track *track, int take) {
    (void)take;
    static const Note notes[] = {{0, 0, 0.9, 0.2},
                                 {2, 4, 0.7, 0.12},
                                 {3, 5, 0.7, 0.12},
                                 {4, 7, 0.9, 0.2},
                                 {6, 8, 0.65, 0.1},
                                 {7, 7, 0.65, 0.1},
                                 {8, 10, 0.8, 0.14},
                                 {10, 12, 1, 0.45},
                                 {10, 7, 0.4, 0.45},
                                 {10, -12, 0.6, 0.4},
                                 {0}};
    play_tune(track, notes, "D.t.D.ttt.D");
}

/* Three calls, each a step higher, and a chord. */
static void play_podium(Track *track, int take) {
    (void)take;
    static const Note notes[] = {
        {0, 0, 0.7, 0.1},   {1, 0, 0.6, 0.1},    {2, 4, 0.9, 0.25},   {5, 4, 0.7, 0.1},
        {6, 5, 0.6, 0.1},   {7, 7, 0.9, 0.25},   {10, 7, 0.7, 0.1},   {11, 8, 0.6, 0.1},
        {12, 10, 0.7, 0.1}, {13, 12, 0.8, 0.12}, {14, 13, 0.8, 0.14}, {16, 12, 1, 0.5},
        {16, 16, 0.5, 0.5}, {16, 7, 0.4, 0.5},   {16, -12, 0.7, 0.5}, {0}};
    play_tune(track, notes, "ttD..ttD..tttttDD");
}

/* A drum roll that quickens, and a challenge. */
static void play_duel(Track *track, int take) {
    (void)take;
    for (int i = 0; i < 9; i++)
        synth_drum(track, 0.62 * (1 - pow(0.84, i)) / (1 - pow(0.84, 9)), 0.25 + 0.05 * i, i % 2 ? 147 : 131);
    synth_drum(track, 0.64, 1, 73.4);
    synth_pluck(track, 0.64, 0.7, 146.83, 0.25);
    synth_pluck(track, 0.65, 0.6, 220, 0.25);
}

/* A bubble's note rises as it nears the surface. */
static void play_water(Track *track, int take) {
    for (int i = 0; i < 4; i++)
        synth_mode(track, 0.065 * i + 0.02 * dice(take, i), 1 - 0.18 * i,
                   720 + 170 * i + 90 * jitter(take, i + 4), 0.022, -0.5);
    synth_rustle(track, 0, 0.07, (Rustle){0.03, 0.3, 1800, 3200, 1.2, 0.5});
}

static void ring(Track *track, double start, double gain, double pitch, double decay) {
    static const double ratios[] = {1, 2.76, 5.4};
    for (int i = 0; i < 3; i++)
        synth_mode(track, start, gain / (1 + 2 * i), pitch * ratios[i], decay / (1 + i), 0);
}

static void play_key(Track *track, int take) {
    for (int i = 0; i < 4; i++)
        ring(track, 0.045 * i + 0.02 * dice(take, i), 1 - 0.15 * i, 2100 + 500 * jitter(take, i + 4), 0.045);
    synth_wood(track, 0.25, 0.7, 900, 0.008);
}

static void play_charm(Track *track, int take) {
    (void)take;
    static const double pitches[] = {1174.66, 1479.98, 1760, 2349.32};
    for (int i = 0; i < 4; i++)
        ring(track, 0.06 * i, 0.7 + 0.1 * i, pitches[i], 0.2);
}

/* The sand gives way, and two notes ask what is there. */
static void play_found(Track *track, int take) {
    (void)take;
    synth_rustle(track, 0, 0.4, (Rustle){0.1, 0.35, 900, 3800, 1, 0.7});
    synth_wood(track, 0.16, 0.8, 1250, 0.006);
    synth_pluck(track, 0.18, 0.6, 293.66, 0.08);
    synth_pluck(track, 0.3, 0.8, 415.3, 0.2);
}

static void play_knockout(Track *track, int take) {
    play_kill(track, take);
    synth_drum(track, 0, 1, 65);
    for (int i = 0; i < 3; i++)
        synth_pluck(track, 0.25 + 0.17 * i, 0.4, 196 / pow(2, i * (i + 1) / 24.0), i == 2 ? 0.25 : 0.08);
}

/* A growl is a low voice that comes in rough pulses. */
static void play_wake(Track *track, int take) {
    for (int i = 0; i < 46; i++) {
        double time = 0.02 * i + 0.005 * dice(take, i), swell = sin(M_PI * (i + 1) / 47.0);
        synth_mode(track, time, 0.5 * swell, 170 + 110 * swell, 0.012, 0.1);
        synth_mode(track, time, 0.25 * swell, 520 + 330 * swell, 0.006, 0);
    }
    synth_rustle(track, 0, 0.15, (Rustle){0.4, 1, 400, 900, 1.5, 0.3});
    synth_drum(track, 0.95, 0.9, 62);
    synth_drum(track, 1.15, 1, 55);
}

static void play_prowl(Track *track, int take) {
    synth_drum(track, 0, 0.6, 70 + 5 * take);
    land(track, 0, 0.8, 115 + 10 * take);
}

typedef struct {
    const char *name;
    void (*play)(Track *track, int take);
    int takes;
    double seconds, peak;
} Sound;

static const Sound sounds[] = {
    {"sticks", play_sticks, 4, 0.85, -9}, {"stone", play_stone, 3, 0.22, -12},
    {"twig", play_twig, 3, 0.2, -11},     {"hop", play_hop, 3, 0.07, -23},
    {"kill", play_kill, 2, 0.55, -6},     {"trap", play_trap, 2, 0.75, -12},
    {"whoosh", play_whoosh, 2, 0.7, -16}, {"free", play_free, 1, 0.8, -13},
    {"drum", play_drum, 1, 0.8, -8},      {"refuse", play_refuse, 1, 0.18, -16},
    {"win", play_win, 1, 2.3, -8},        {"water", play_water, 2, 0.42, -16},
    {"key", play_key, 1, 0.45, -18},      {"charm", play_charm, 1, 1, -17},
    {"found", play_found, 1, 0.95, -11},  {"knockout", play_knockout, 1, 1.4, -6},
    {"wake", play_wake, 1, 1.7, -7},      {"prowl", play_prowl, 3, 0.3, -14},
    {"duel", play_duel, 1, 1.5, -8},      {"podium", play_podium, 1, 3.3, -8},
};

static bool make_sound(const Sound *sound, int take, const char *path) {
    Track *track = calloc(1, sizeof *track);
    if (!track) {
        SDL_OutOfMemory();
        return false;
    }
    track->length = (int)fmin(sound->seconds * SYNTH_RATE, TRACK_CAPACITY);
    track->seed = 1000 * take;
    sound->play(track, take);
    bool written = track_save(track, sound->peak, path);
    free(track);
    return written;
}

int main(int argc, char **argv) {
    Batch batch;
    if (!batch_start(&batch, argc, argv))
        return EXIT_FAILURE;
    char path[BATCH_PATH_SIZE];
    for (int i = 0; i < (int)(sizeof sounds / sizeof *sounds); i++)
        for (int take = 1; take <= sounds[i].takes; take++)
            if (batch_wants(&batch, "sounds", sounds[i].name, take, "wav", path))
                batch_report(&batch, path, make_sound(&sounds[i], take, path));
    return batch_finish(&batch);
}
