/* Sound. With no device, or with a file missing, it is simply silent. */
#ifndef SIG_PLATFORM_AUDIO_H
#define SIG_PLATFORM_AUDIO_H

typedef enum {
    SOUND_NONE,
    SOUND_STICKS,
    SOUND_STONE,
    SOUND_TWIG,
    SOUND_HOP,
    SOUND_KILL,
    SOUND_TRAP,
    SOUND_WHOOSH,
    SOUND_FREE,
    SOUND_DRUM,
    SOUND_REFUSE,
    SOUND_WIN,
    SOUND_WATER,
    SOUND_KEY,
    SOUND_CHARM,
    SOUND_FOUND, /* a hidden obstacle */
    SOUND_KNOCKOUT,
    SOUND_WAKE,  /* the hunter */
    SOUND_PROWL, /* a step of the hunter */
    SOUND_DUEL,
    SOUND_PODIUM,
} Sound;

/* An open device keeps waking the processor, and a closed one is late with its first sound. */
typedef enum {
    AUDIO_RESTING,   /* it closes as soon as nothing sounds */
    AUDIO_LINGERING, /* it closes after a long silence */
    AUDIO_READY      /* it opens now, and stays open */
} Readiness;

typedef struct Audio Audio;

Audio *audio_new(void);
void audio_free(Audio *audio);
/* Neither of these blocks. `volume` is from 0 to 1, and `side` from -1 on the left to 1 on the right. */
void audio_set_readiness(Audio *audio, Readiness readiness);
void audio_play(Audio *audio, Sound sound, float volume, float side);

#endif
