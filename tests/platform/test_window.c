#include <SDL.h>

#include "base/memory.h"
#include "platform/events.h"
#include "platform/window.h"
#include "support/suite.h"

static const Placement DEFAULT = {1280, 720};

static Window *open_unseen(void) {
    const char *why = "";
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Window *window = window_open((Placement){800, 600}, &why);
    ck_assert_msg(window, "%s", why);
    while (window_wait(window, 0).kind != INPUT_NONE) {
    }
    return window;
}

static Input after(Window *window, SDL_Event event) {
    ck_assert_int_eq(SDL_PushEvent(&event), 1);
    Input input = window_wait(window, 0);
    return input.kind == INPUT_NONE ? window_wait(window, 0) : input;
}

static Input after_wheel(Window *window, float turn) {
    return after(window, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = turn}});
}

START_TEST(it_opens_at_a_good_share_of_any_screen_with_room_for_its_frame) {
    static const int SCREENS[][2] = {{1024, 768},  {1280, 680},  {1366, 728},  {1920, 1040},
                                     {2560, 1400}, {3840, 2080}, {5120, 1400}, {1080, 1880}};
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        Placement fitted = placement_fit(DEFAULT, SCREENS[i][0], SCREENS[i][1], 1);
        ck_assert(!fitted.full_screen);
        ck_assert_int_le(fitted.width + 8, SCREENS[i][0]);
        ck_assert_int_le(fitted.height + 40, SCREENS[i][1]);
        ck_assert_int_ge(fitted.height, SCREENS[i][1] * 6 / 10);
    }
    ck_assert_int_eq(placement_fit((Placement){1000, 700}, 3840, 2160, 1).width, 1000);
    ck_assert_int_eq(placement_fit(DEFAULT, 2560, 1400, 1.5F).height, 1080);
    ck_assert(placement_fit(DEFAULT, 1024, 600, 1).full_screen);
    ck_assert(placement_fit(DEFAULT, 640, 800, 1).full_screen);
}
END_TEST

START_TEST(a_touchpad_adds_up_to_notches) {
    Window *window = open_unseen();
    int notches = 0;
    for (int i = 0; i < 20; i++) {
        notches += after_wheel(window, 0.125F).notches;
    }
    ck_assert_int_eq(notches, 2);
    ck_assert_int_eq(after_wheel(window, -1).notches, -1);
    Input pinch = after(window, (SDL_Event){.mgesture = {SDL_MULTIGESTURE, .dDist = 0.01F}});
    ck_assert(pinch.kind == INPUT_WHEEL && pinch.wheel > 0 && pinch.with == WITH_CTRL);
    window_close(window);
}
END_TEST

START_TEST(unfinished_text_reaches_a_field_and_nothing_else) {
    Window *window = open_unseen();
    SDL_Event composing = {.edit = {SDL_TEXTEDITING, .text = "にほ"}};
    ck_assert(!SDL_IsTextInputActive()); /* or an input method would swallow Space and the letters */
    ck_assert_int_eq(after(window, composing).kind, INPUT_WAKE);
    window_set_typing(window, true, 0, 0);
    Input input = after(window, composing);
    ck_assert_int_eq(input.kind, INPUT_COMPOSE);
    ck_assert_str_eq(input.text, "にほ");
    window_set_typing(window, false, 0, 0);
    ck_assert(!SDL_IsTextInputActive());
    window_close(window);
}
END_TEST

static SDL_Event button_event(Uint32 device, bool down, int clicks) {
    return (SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .which = device,
                                  .button = SDL_BUTTON_LEFT, .state = down, .clicks = (Uint8)clicks}};
}

START_TEST(a_click_types_unfinished_text_where_it_stands_and_only_there) {
    SDL_Event typed = {.text = {SDL_TEXTINPUT, .text = "한"}};
    Window *window = open_unseen();
    window_set_typing(window, true, 0, 0);
    after(window, (SDL_Event){.edit = {SDL_TEXTEDITING, .text = "한"}});
    Input input = after(window, button_event(0, true, 1));
    ck_assert_int_eq(input.kind, INPUT_TEXT);
    ck_assert_str_eq(input.text, "한");
    ck_assert_int_eq(window_wait(window, 0).kind, INPUT_PRESS);
    ck_assert_int_eq(after(window, typed).kind, INPUT_WAKE);
    ck_assert_int_eq(after(window, typed).kind, INPUT_TEXT);
    window_close(window);
}
END_TEST

START_TEST(only_the_second_of_a_run_of_clicks_or_keys_is_a_double) {
    EventReader reader = {.typing = true};
    SDL_SetHintWithPriority(SDL_HINT_MOUSE_DOUBLE_CLICK_TIME, "500", SDL_HINT_OVERRIDE);
    for (int nth = 1; nth <= 6; nth++) {
        SDL_Event click = button_event(0, true, nth);
        SDL_Event key = {.key = {SDL_KEYDOWN, 300 * (Uint32)nth, .keysym.sym = SDLK_SPACE}};
        ck_assert_int_eq(events_read(&reader, &click).clicks, nth == 2 ? 2 : 1);
        ck_assert_int_eq(events_read(&reader, &key).clicks, nth == 2 ? 2 : 1);
    }
}
END_TEST

START_TEST(a_tap_clicks_and_a_pinch_does_not) {
    SDL_Event press = button_event(SDL_TOUCH_MOUSEID, true, 1);
    SDL_Event release = button_event(SDL_TOUCH_MOUSEID, false, 1);
    SDL_Event finger = {SDL_FINGERDOWN};
    const SDL_Event *pinch[] = {&press, &finger, &finger, &release, &press, &finger};
    EventReader reader = {0};
    for (int i = 0; i < COUNT_OF(pinch); i++) {
        ck_assert_int_eq(events_read(&reader, pinch[i]).kind, INPUT_WAKE);
    }
    ck_assert_int_eq(events_read(&reader, &release).kind, INPUT_PRESS);
    ck_assert_int_eq(events_overdue(&reader).kind, INPUT_RELEASE);

    press.button.timestamp = SDL_GetTicks() - 1000; /* the second finger comes late */
    events_read(&reader, &press);
    events_read(&reader, &finger);
    ck_assert_int_eq(events_overdue(&reader).kind, INPUT_PRESS);
    ck_assert_int_eq(events_read(&reader, &finger).kind, INPUT_CANCEL);
    ck_assert_int_eq(events_read(&reader, &release).kind, INPUT_WAKE);
}
END_TEST

static uint32_t shown_at(Window *window, int x, int y) {
    uint32_t pixel = 0;
    SDL_RenderReadPixels(SDL_GetRenderer(window_handle(window)), &(SDL_Rect){x, y, 1, 1},
                         SDL_PIXELFORMAT_RGB888, &pixel, sizeof pixel);
    return pixel & 0xFFFFFF;
}

static void fill_and_present(Window *window, uint32_t colour, SDL_Rect changed) {
    Image frame = window_frame(window);
    for (int i = 0; i < frame.width * frame.height; i++) {
        frame.pixels[i] = colour;
    }
    window_present(window, &(Damage){changed.w > 0, {changed}});
}

START_TEST(a_renderer_gets_only_what_changed_and_all_again_after_a_reset) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    Window *window = open_unseen();
    fill_and_present(window, 0x112233, (SDL_Rect){0, 0, 800, 600});
    fill_and_present(window, 0x445566, (SDL_Rect){64, 64, 64, 64});
    ck_assert_uint_eq(shown_at(window, 70, 70), 0x445566);
    ck_assert_uint_eq(shown_at(window, 10, 10), 0x112233);
    ck_assert(!window_is_spoilt(window));

    after(window, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    fill_and_present(window, 0x778899, (SDL_Rect){64, 64, 64, 64});
    ck_assert_uint_eq(shown_at(window, 10, 10), 0); /* so the texture is a new one */
    after(window, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    window_frame(window);
    ck_assert(window_is_spoilt(window));
    window_close(window);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_click_types_unfinished_text_where_it_stands_and_only_there);
    tcase_add_test(tests, only_the_second_of_a_run_of_clicks_or_keys_is_a_double);
    tcase_add_test(tests, a_tap_clicks_and_a_pinch_does_not);
    tcase_add_test(tests, it_opens_at_a_good_share_of_any_screen_with_room_for_its_frame);
    tcase_add_test(tests, a_touchpad_adds_up_to_notches);
    tcase_add_test(tests, unfinished_text_reaches_a_field_and_nothing_else);
    tcase_add_test(tests, a_renderer_gets_only_what_changed_and_all_again_after_a_reset);
}
