#include <SDL.h>

#include "base/memory.h"
#include "platform/audio.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "system/directory.h"

#define RECORDING "card/sound"

enum { LEFT, RIGHT, EARS };

typedef struct {
    size_t frames;
    size_t silent; /* at its start */
    double loudness[EARS];
} Recording;

static Recording recording(void) {
    FileContent content;
    file_read(RECORDING, SIZE_MAX / 4, &content);
    Recording heard = {content.size / sizeof(int16_t[EARS])};
    for (size_t frame = 0; frame < heard.frames; frame++) {
        int16_t samples[EARS];
        memcpy(samples, content.bytes + frame * sizeof samples, sizeof samples);
        heard.loudness[LEFT] += abs(samples[LEFT]);
        heard.loudness[RIGHT] += abs(samples[RIGHT]);
        heard.silent += heard.loudness[LEFT] + heard.loudness[RIGHT] == 0;
    }
    free(content.bytes);
    return heard;
}

static Audio *record_to_disk(bool with_card) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", RECORDING, 1);
    ck_assert(!with_card || directory_make("card") == FILE_OK);
    return audio_new();
}

static bool is_heard(void) {
    Recording heard = recording();
    return heard.silent < heard.frames;
}

static void await_recording(void) {
    while (recording().frames == 0) {
        SDL_Delay(10);
    }
}

START_TEST(a_device_that_comes_late_is_used_and_given_time_to_wake) {
    Audio *audio = record_to_disk(false);
    audio_play(audio, SOUND_HOP, 1, 0);
    SDL_Delay(300);
    ck_assert_int_eq(directory_make("card"), FILE_OK);
    while (!is_heard()) {
        audio_play(audio, SOUND_HOP, 1, 0);
        SDL_Delay(50);
    }
    audio_free(audio);
    ck_assert_uint_ge(recording().silent, 44100 / 20);
}
END_TEST

START_TEST(a_sound_is_heard_from_its_side) {
    static const struct {
        float side;
        double right_share;
    } CASES[] = {{-1, 0.3 / 1.3}, {0, 0.5}, {1, 1 / 1.3}};
    Audio *audio = record_to_disk(true);
    audio_play(audio, SOUND_STICKS, 1, CASES[_i].side);
    while (recording().loudness[LEFT] < 1e5) {
        SDL_Delay(10);
    }
    audio_free(audio);
    const Recording heard = recording();
    ck_assert_double_eq_tol(heard.loudness[RIGHT] / (heard.loudness[LEFT] + heard.loudness[RIGHT]),
                            CASES[_i].right_share, 0.02);
}
END_TEST

START_TEST(the_device_opens_before_any_sound_when_ready_and_closes_at_rest) {
    Audio *audio = record_to_disk(true);
    audio_set_readiness(audio, AUDIO_READY);
    await_recording();
    audio_set_readiness(audio, AUDIO_RESTING);
    while (SDL_WasInit(SDL_INIT_AUDIO)) {
        SDL_Delay(10);
    }
    ck_assert(!is_heard());
    audio_play(audio, SOUND_HOP, 1, 0);
    while (!is_heard()) {
        SDL_Delay(10);
    }
    audio_free(audio);
}
END_TEST

START_TEST(an_unplugged_device_gives_way_to_the_next) {
    Audio *audio = record_to_disk(true);
    audio_set_readiness(audio, AUDIO_READY);
    audio_play(audio, SOUND_HOP, 1, 0);
    while (!is_heard()) {
        SDL_Delay(10);
    }
    ck_assert_int_eq(remove(RECORDING), 0);
    SDL_PushEvent(&(SDL_Event){.adevice = {SDL_AUDIODEVICEREMOVED, .which = 2}});
    await_recording();
    audio_free(audio);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    if (host_is_unix()) { /* on Windows nobody can read the recording while it is made */
        tcase_add_test(tests, a_device_that_comes_late_is_used_and_given_time_to_wake);
        tcase_add_loop_test(tests, a_sound_is_heard_from_its_side, 0, 3);
        tcase_add_test(tests, the_device_opens_before_any_sound_when_ready_and_closes_at_rest);
        tcase_add_test(tests, an_unplugged_device_gives_way_to_the_next);
    }
}
