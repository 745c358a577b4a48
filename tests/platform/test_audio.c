#include <SDL.h>

#include "base/memory.h"
#include "platform/audio.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "system/directory.h"

#define RECORDING "card/sound"

/* How many bytes of silence the recording starts with, or 0 if that is all there is. */
static size_t silence_before_sound(void) {
    FileContent content;
    size_t silent = 0;
    file_read(RECORDING, SIZE_MAX / 4, &content);
    while (silent < content.size && !content.bytes[silent]) {
        silent++;
    }
    free(content.bytes);
    return silent < content.size ? silent : 0;
}

START_TEST(a_device_that_comes_late_is_used_and_given_time_to_wake) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", RECORDING, 1);
    Audio *audio = audio_new();
    audio_play(audio, SOUND_HOP, 1);
    SDL_Delay(300);
    ck_assert_int_eq(directory_make("card"), FILE_OK);
    while (!silence_before_sound()) {
        audio_play(audio, SOUND_HOP, 1);
        SDL_Delay(50);
    }
    audio_free(audio);
    ck_assert_uint_ge(silence_before_sound(), 44100 * 2 * 19 / 100);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    if (host_is_unix()) { /* on Windows nobody can read the recording while it is made */
        tcase_add_test(tests, a_device_that_comes_late_is_used_and_given_time_to_wake);
    }
}
