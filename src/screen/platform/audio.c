/* The device lives on a thread of its own, since opening it can take longer than a frame. It is closed again
 * after a silence, since an open one keeps waking the processor. */
#include "platform/audio.h"

#include <SDL.h>

#include "base/memory.h"
#include "rules/random.h"
#include "system/folders.h"
#include "system/machine.h"

enum { SOUND_COUNT = SOUND_PODIUM + 1, MAX_TAKES = 4, MAX_VOICES = 8 };
enum { RATE = 44100, BYTES_A_MS = RATE / 1000 * 2, SILENCE_MS = 20000, RETRY_MS = 1000 };
/* HDMI and Bluetooth outputs lose what they are sent while they wake. */
enum { WAKING_MS = 200 };

static const struct {
    const char *name;
    int takes;
} SOUNDS[SOUND_COUNT] = {{"", 0},      {"sticks", 4}, {"stone", 3}, {"twig", 3},  {"hop", 3},      {"kill", 2},
                         {"trap", 2},  {"whoosh", 2}, {"free", 1},  {"drum", 1},  {"refuse", 1},   {"win", 1},
                         {"water", 2}, {"key", 1},    {"charm", 1}, {"found", 1}, {"knockout", 1}, {"wake", 1},
                         {"prowl", 3}, {"duel", 1},   {"podium", 1}};

typedef struct {
    Uint8 *bytes; /* of 16-bit samples, in one channel */
    Uint32 size;
} Take;

typedef struct {
    Take rest;
    int volume;
} Voice;

struct Audio {
    SDL_Thread *thread;
    SDL_sem *asked;
    SDL_atomic_t volumes[SOUND_COUNT]; /* of the sounds asked for */
    SDL_atomic_t quit;
    /* These belong to the thread. */
    SDL_AudioDeviceID device; /* or 0 */
    Uint64 retry_at;
    Take takes[SOUND_COUNT][MAX_TAKES];
    Random random;
    /* These are under the device's lock. */
    int waking_bytes;
    Voice voices[MAX_VOICES];
};

static void mix(void *data, Uint8 *stream, int size) {
    Audio *audio = data;
    memset(stream, 0, (size_t)size);
    if (audio->waking_bytes > 0) {
        audio->waking_bytes -= size;
        return;
    }
    for (Voice *voice = audio->voices; voice < audio->voices + MAX_VOICES; voice++) {
        Uint32 part = SDL_min(voice->rest.size, (Uint32)size);
        if (part > 0) {
            SDL_MixAudioFormat(stream, voice->rest.bytes, AUDIO_S16LSB, part, voice->volume);
            voice->rest = (Take){voice->rest.bytes + part, voice->rest.size - part};
        }
    }
}

static void open_device(Audio *audio) {
    SDL_AudioSpec wanted = {
        RATE, AUDIO_S16LSB, .channels = 1, .samples = 1024, .callback = mix, .userdata = audio};
    int errors = machine_hush_errors(); /* ALSA complains at length when there is no card */
    bool started = SDL_AudioInit(NULL) == 0;
    audio->device = started ? SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0) : 0;
    machine_restore_errors(errors);
    audio->retry_at = audio->device ? 0 : SDL_GetTicks64() + RETRY_MS;
    audio->waking_bytes = WAKING_MS * BYTES_A_MS;
    SDL_PauseAudioDevice(audio->device, false);
}

static void close_device(Audio *audio) {
    SDL_AudioQuit();
    audio->device = 0;
    memset(audio->voices, 0, sizeof audio->voices);
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        for (int take = 0; take < MAX_TAKES; take++) {
            SDL_FreeWAV(audio->takes[sound][take].bytes);
            audio->takes[sound][take] = (Take){0};
        }
    }
}

/* Empty if the file is missing, or is not as make-sounds writes it. */
static Take some_take(Audio *audio, int sound) {
    int number = random_below(&audio->random, SOUNDS[sound].takes);
    Take *take = &audio->takes[sound][number];
    SDL_AudioSpec found;
    char name[64];
    snprintf(name, sizeof name, "sounds/%s-%d.wav", SOUNDS[sound].name, number + 1);
    if (!take->bytes &&
        SDL_LoadWAV(path_join(folders_assets().text, name).text, &found, &take->bytes, &take->size)) {
        take->size = found.format == AUDIO_S16LSB && found.channels == 1 ? take->size : 0;
    }
    return *take;
}

/* It takes the place of the voice that has least left to say. */
static void add_voice(Audio *audio, Voice voice) {
    SDL_LockAudioDevice(audio->device);
    Voice *idlest = audio->voices;
    for (Voice *other = audio->voices; other < audio->voices + MAX_VOICES; other++) {
        idlest = other->rest.size < idlest->rest.size ? other : idlest;
    }
    *idlest = voice;
    SDL_UnlockAudioDevice(audio->device);
}

static void play(Audio *audio, int sound, int volume) {
    bool lost = SDL_GetAudioDeviceStatus(audio->device) == SDL_AUDIO_STOPPED; /* unplugged, or never opened */
    if (lost && SDL_GetTicks64() >= audio->retry_at) {
        close_device(audio);
        open_device(audio);
    }
    if (audio->device) {
        add_voice(audio, (Voice){some_take(audio, sound), volume});
    }
}

static int serve(void *data) {
    Audio *audio = data;
    while (!SDL_AtomicGet(&audio->quit)) {
        if (SDL_SemWaitTimeout(audio->asked, audio->device ? SILENCE_MS : SDL_MUTEX_MAXWAIT) != 0) {
            close_device(audio);
        }
        for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
            int volume = SDL_AtomicSet(&audio->volumes[sound], 0);
            if (volume > 0) {
                play(audio, sound, volume);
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
        SDL_AtomicSet(&audio->volumes[sound], (int)(volume * SDL_MIX_MAXVOLUME));
        SDL_SemPost(audio->asked);
    }
}
