/* The device lives on a thread of its own, since opening it can take longer than a frame. It is closed again
 * after a short silence, since an open one keeps waking the processor. */
#include "platform/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "rules/memory.h"
#include "rules/random.h"
#include "system/folders.h"
#include "system/machine.h"

enum { SOUND_COUNT = SOUND_PODIUM + 1, MAX_TAKES = 4, SILENCE_MS = 3000 };

static const struct {
    const char *name;
    int takes;
} SOUNDS[SOUND_COUNT] = {{"", 0},      {"sticks", 4}, {"stone", 3}, {"twig", 3},  {"hop", 3},      {"kill", 2},
                         {"trap", 2},  {"whoosh", 2}, {"free", 1},  {"drum", 1},  {"refuse", 1},   {"win", 1},
                         {"water", 2}, {"key", 1},    {"charm", 1}, {"found", 1}, {"knockout", 1}, {"wake", 1},
                         {"prowl", 3}, {"duel", 1},   {"podium", 1}};

struct Audio {
    SDL_Thread *thread;
    SDL_sem *asked;
    SDL_atomic_t volumes[SOUND_COUNT]; /* of the sounds asked for */
    SDL_atomic_t quit;
    /* The rest belongs to the thread. */
    enum { DEVICE_CLOSED, DEVICE_OPEN, DEVICE_MISSING } device;
    Mix_Chunk *takes[SOUND_COUNT][MAX_TAKES];
    Random random;
};

static void open_device(Audio *audio) {
    int errors = machine_hush_errors(); /* ALSA complains at length when there is no card */
    audio->device = Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 1024) == 0 ? DEVICE_OPEN : DEVICE_MISSING;
    machine_restore_errors(errors);
}

static void close_device(Audio *audio) {
    if (audio->device != DEVICE_OPEN) {
        return;
    }
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        for (int take = 0; take < MAX_TAKES; take++) {
            Mix_FreeChunk(audio->takes[sound][take]);
            audio->takes[sound][take] = NULL;
        }
    }
    Mix_CloseAudio();
    audio->device = DEVICE_CLOSED;
}

static void play_take(Audio *audio, int sound, int volume) {
    int take = random_below(&audio->random, SOUNDS[sound].takes);
    Mix_Chunk **chunk = &audio->takes[sound][take];
    if (!*chunk) {
        char name[64];
        snprintf(name, sizeof name, "sounds/%s-%d.wav", SOUNDS[sound].name, take + 1);
        *chunk = Mix_LoadWAV(path_join(folders_assets().text, name).text);
    }
    if (*chunk) {
        Mix_VolumeChunk(*chunk, volume);
        Mix_PlayChannel(-1, *chunk, 0);
    }
}

static int serve(void *data) {
    Audio *audio = data;
    while (!SDL_AtomicGet(&audio->quit)) {
        if (SDL_SemWaitTimeout(audio->asked, audio->device == DEVICE_OPEN ? SILENCE_MS : SDL_MUTEX_MAXWAIT) !=
            0) {
            close_device(audio);
        }
        for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
            int volume = SDL_AtomicSet(&audio->volumes[sound], 0);
            if (volume > 0 && audio->device == DEVICE_CLOSED) {
                open_device(audio);
            }
            if (volume > 0 && audio->device == DEVICE_OPEN) {
                play_take(audio, sound, volume);
            }
        }
    }
    close_device(audio);
    return 0;
}

Audio *audio_new(void) {
    Audio *audio = memory_new(1, sizeof *audio);
    audio->random = random_seeded(machine_seed());
    audio->asked = SDL_CreateSemaphore(0);
    audio->thread = audio->asked ? SDL_CreateThread(serve, "sig-audio", audio) : NULL;
    return audio;
}

void audio_free(Audio *audio) {
    SDL_AtomicSet(&audio->quit, 1);
    SDL_SemPost(audio->asked);
    SDL_WaitThread(audio->thread, NULL);
    SDL_DestroySemaphore(audio->asked);
    free(audio);
}

void audio_play(Audio *audio, Sound sound, float volume) {
    if (sound != SOUND_NONE && volume > 0) {
        SDL_AtomicSet(&audio->volumes[sound], (int)(volume * MIX_MAX_VOLUME));
        SDL_SemPost(audio->asked);
    }
}
