/* SDL2_mixer is called from a thread of its own, since opening the device can take longer than a frame. */
#include "platform/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "base/memory.h"
#include "rules/random.h"
#include "system/folders.h"
#include "system/machine.h"

enum { SOUND_COUNT = SOUND_PODIUM + 1, VOICES = 16 };
enum { RATE = 44100, BUFFER_FRAMES = 512, LINGER_MS = 20000, LAST_SOUND_MS = 250, RETRY_MS = 1000 };
/* HDMI and Bluetooth outputs lose what they are sent while they wake. */
enum { WAKING_MS = 200 };
enum { FULL_GAIN = 255, GAIN_BITS = 8 };

/* What the far ear loses of a sound at the board's edge. All of it would be harsh in headphones. */
#define FAR_EAR_LOSS 0.7F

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
    SDL_atomic_t gains[SOUND_COUNT]; /* of the sounds asked for: the left ear's, then the right's */
    SDL_atomic_t readiness;
    SDL_atomic_t unplugged;
    SDL_atomic_t quit;
    /* These belong to the thread. */
    bool open;
    Uint64 retry_at;
    Mix_Chunk *takes[VOICES]; /* each is read when it is played, since all together take megabytes */
    Random random;
};

/* The mixer goes on reporting success when its device has gone. */
static int watch_device(void *data, SDL_Event *event) {
    Audio *audio = data;
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which != 0) {
        SDL_AtomicSet(&audio->unplugged, 1);
        SDL_SemPost(audio->asked);
    }
    return 0;
}

static void open_device(Audio *audio) {
    if (audio->open || SDL_GetTicks64() < audio->retry_at) {
        return;
    }
    int errors = machine_hush_errors(); /* ALSA complains at length when there is no card */
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    audio->open = started && Mix_OpenAudioDevice(RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    machine_restore_errors(errors);
    if (!audio->open) {
        audio->retry_at = SDL_GetTicks64() + RETRY_MS;
        SDL_QuitSubSystem(started ? SDL_INIT_AUDIO : 0);
        return;
    }
    Mix_AllocateChannels(VOICES);
    SDL_AddEventWatch(watch_device, audio);
    for (int waited = 0; waited < WAKING_MS && !SDL_AtomicGet(&audio->quit); waited += 10) {
        SDL_Delay(10);
    }
}

static void close_device(Audio *audio) {
    if (!audio->open) {
        return;
    }
    for (int voice = 0; voice < VOICES; voice++) {
        Mix_FreeChunk(audio->takes[voice]);
        audio->takes[voice] = NULL;
    }
    SDL_DelEventWatch(watch_device, audio);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    audio->open = false;
}

/* NULL if the file cannot be read. */
static Mix_Chunk *some_take(Audio *audio, int sound) {
    int number = random_below(&audio->random, SOUNDS[sound].takes);

    char name[64];
    snprintf(name, sizeof name, "sounds/%s-%d.wav", SOUNDS[sound].name, number + 1);
    return Mix_LoadWAV(path_join(folders_assets().text, name).text);
}

static void play(Audio *audio, int sound, int gains) {
    open_device(audio);
    Mix_Chunk *take = audio->open ? some_take(audio, sound) : NULL;
    if (!take) {
        return;
    }
    int oldest = Mix_GroupOldest(-1);
    int idle = Mix_GroupAvailable(-1);
    int voice = idle >= 0 ? idle : SDL_max(0, oldest);
    Mix_HaltChannel(voice); /* now, since it clears the panning */
    Mix_FreeChunk(audio->takes[voice]);
    audio->takes[voice] = take;
    Mix_SetPanning(voice, (Uint8)(gains >> GAIN_BITS), (Uint8)gains);
    Mix_PlayChannel(voice, take, 0);
}

/* How long the device stays open with nothing asked of it. */
static Uint32 patience(Audio *audio) {
    Readiness readiness = (Readiness)SDL_AtomicGet(&audio->readiness);
    if (!audio->open || readiness == AUDIO_READY) {
        return SDL_MUTEX_MAXWAIT;
    }
    return readiness == AUDIO_LINGERING ? LINGER_MS : LAST_SOUND_MS;
}

static int serve(void *data) {
    Audio *audio = data;
    for (;;) {
        bool asked = SDL_SemWaitTimeout(audio->asked, patience(audio)) == 0;
        if (SDL_AtomicGet(&audio->quit)) {
            break;
        }
        if (SDL_AtomicSet(&audio->unplugged, 0) || (!asked && Mix_Playing(-1) == 0)) {
            close_device(audio);
        }
        if (SDL_AtomicGet(&audio->readiness) == AUDIO_READY) {
            open_device(audio);
        }
        for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
            int gains = SDL_AtomicSet(&audio->gains[sound], 0);
            if (gains != 0) {
                play(audio, sound, gains);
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

void audio_set_readiness(Audio *audio, Readiness readiness) {
    if (SDL_AtomicSet(&audio->readiness, (int)readiness) != (int)readiness) {
        SDL_SemPost(audio->asked);
    }
}

/* `away` is how far the sound lies towards the other ear. */
static int gain_of_ear(float volume, float away) {
    return (int)SDL_ceilf(FULL_GAIN * volume * (1 - FAR_EAR_LOSS * SDL_clamp(away, 0.0F, 1.0F)));
}

void audio_play(Audio *audio, Sound sound, float volume, float side) {
    if (sound != SOUND_NONE && volume > 0) {
        SDL_AtomicSet(&audio->gains[sound],
                      gain_of_ear(volume, side) << GAIN_BITS | gain_of_ear(volume, -side));
        SDL_SemPost(audio->asked);
    }
}
