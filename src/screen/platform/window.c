#include "platform/window.h"

#include <SDL.h>

#include "base/memory.h"
#include "platform/events.h"
#include "platform/presenter.h"
#include "storage/settings.h"
#include "system/machine.h"

/* A wait of up to a frame is slept through: Windows' timers tick every 15.6 ms, so SDL's own wait would often
 * last two frames. No input could be shown sooner anyway. */
enum { LONGEST_SLEEP_MS = 17, WINDOWS_PLAIN_DPI = 96 };

struct Window {
    SDL_Window *handle;
    Presenter presenter;
    EventReader reader;
    Placement wanted; /* at opening */
    Placement fitted;
    SDL_Cursor *cursors[CURSOR_TEXT + 1];
    Cursor cursor;
};

static bool driver_is(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, name) == 0;
}

static bool start_video(void) {
    static const char *const HINTS[][2] = {{SDL_HINT_APP_NAME, "Sig"},
                                           {SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1"},
                                           {SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1"},
                                           {SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"},
                                           {SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"},
                                           {SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1"},
                                           {SDL_HINT_IME_SHOW_UI, "1"}};
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        SDL_SetHint(HINTS[i][0], HINTS[i][1]);
    }
    /* sdl2-compat turns it on, and the window is then half size on a scaled display. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    int errors = machine_hush_errors(); /* probing a display that is not there is noisy */
    bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    machine_restore_errors(errors);
    /* With no display SDL falls back on these, and the game would wait unseen. */
    return started && (SDL_getenv("SDL_VIDEODRIVER") || !(driver_is("offscreen") || driver_is("dummy")));
}

static void set_icon(SDL_Window *handle) {
    Image icon = image_load(path_join(folders_assets().text, "icons/sig-64.png").text);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels, icon.width, icon.height, 32,
                                                              icon.width * 4, SDL_PIXELFORMAT_ARGB8888);
    if (icon.pixels) {
        SDL_SetWindowIcon(handle, surface);
    }
    SDL_FreeSurface(surface);
    image_free(&icon);
}

/* Windows gives sizes in pixels whatever its scaling. Elsewhere a display's dots tell nothing of a user's wish.
 */
static float system_scaling(int display) {
    float dots = WINDOWS_PLAIN_DPI;
    if (driver_is("windows")) {
        SDL_GetDisplayDPI(display, NULL, &dots, NULL);
    }
    return dots / WINDOWS_PLAIN_DPI;
}

static SDL_Rect room_on_screen(void) {
    SDL_Rect room = {0, 0, MAX_WINDOW_SIDE, DEFAULT_WINDOW_HEIGHT * 3 / 2};
    SDL_GetDisplayUsableBounds(0, &room);
    if (driver_is("wayland")) { /* which does not tell of its panels */
        room.h -= room.h / 20;
    }
    return room;
}

/* Desktops differ over whether a window's position is that of its frame. */
static void keep_frame_within(SDL_Window *handle, SDL_Rect room) {
    int top = 0;
    int bottom = 0;
    SDL_Rect window;
    SDL_GetWindowBordersSize(handle, &top, NULL, &bottom, NULL);
    SDL_GetWindowPosition(handle, &window.x, &window.y);
    SDL_GetWindowSize(handle, &window.w, &window.h);
    int y = SDL_max(room.y + top, SDL_min(window.y, room.y + room.h - bottom - window.h));
    if (top > 0 && y != window.y) {
        SDL_SetWindowPosition(handle, window.x, y);
    }
}

static SDL_Window *create_window(Placement placement, SDL_Rect room, bool rendered) {
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (rendered ? SDL_WINDOW_HIDDEN : 0) |
                   (placement.maximised ? SDL_WINDOW_MAXIMIZED : 0) |
                   (placement.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    return SDL_CreateWindow("Sig", room.x + SDL_max(0, room.w - placement.width) / 2,
                            room.y + SDL_max(0, room.h - placement_frame_height(room.h) - placement.height) / 2,
                            placement.width, placement.height, flags);
}

Window *window_open(Placement wanted, const char **why) {
    if (!start_video()) {
        *why = _("There is no display to open a window on. Start Sig from a desktop, or use sig-cli.");
        SDL_Quit();
        return NULL;
    }
    /* A GPU would only copy the finished frame. Loading its driver costs more than that saves, and a broken one
     * ends the program. But SDL has no other way to show a frame on Wayland. */
    bool rendered = driver_is("wayland") || SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    SDL_Rect room = room_on_screen();
    Placement fitted = placement_fit(wanted, room.w, room.h, system_scaling(0));
    SDL_Window *handle = create_window(fitted, room, rendered);
    SDL_Renderer *renderer =
        handle && rendered ? SDL_CreateRenderer(handle, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (!handle || (rendered && !renderer)) {
        *why = SDL_GetError();
        return NULL;
    }
    Window *window = memory_new(1, sizeof *window);
    *window = (Window){handle, {handle, renderer}, .wanted = wanted, .fitted = fitted};
    SDL_SetWindowMinimumSize(handle, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT);
    SDL_ShowWindow(handle);
    if (!fitted.maximised && !fitted.full_screen) {
        keep_frame_within(handle, room);
    }
    window->presenter.shared = rendered ? NULL : shared_frame_open(handle);
    events_open(&window->reader);
    set_icon(handle);
    return window;
}

void window_close(Window *window) {
    presenter_drop_frame(&window->presenter);
    shared_frame_close(window->presenter.shared);
    for (int i = 0; i < COUNT_OF(window->cursors); i++) {
        SDL_FreeCursor(window->cursors[i]);
    }
    if (window->presenter.renderer) {
        SDL_DestroyRenderer(window->presenter.renderer);
    }
    SDL_DestroyWindow(window->handle);
    events_close(&window->reader);
    free(window);
    SDL_Quit();
}

struct SDL_Window *window_handle(const Window *window) {
    return window->handle;
}

Image window_frame(Window *window) {
    return presenter_frame(&window->presenter);
}

bool window_is_spoilt(const Window *window) {
    return window->presenter.spoilt;
}

void window_present(Window *window, const Damage *damage) {
    presenter_show(&window->presenter, damage);
}

void window_return_memory(Window *window) {
    if (window->presenter.shared) {
        shared_frame_trim(window->presenter.shared);
    }
}

bool window_is_hidden(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

/* Pixels to each of the desktop's units, which differ on a scaled display. */
static float pixel_ratio(const Window *window) {
    int units = 0;
    int pixels = 0;
    SDL_Renderer *renderer = window->presenter.renderer;
    SDL_GetWindowSize(window->handle, &units, NULL);
    bool scaled = renderer && SDL_GetRendererOutputSize(renderer, &pixels, NULL) == 0;
    return scaled && units > 0 ? (float)pixels / (float)units : 1;
}

float window_scaling(const Window *window) {
    return pixel_ratio(window) * system_scaling(SDL_GetWindowDisplayIndex(window->handle));
}

static bool wait_for_event(SDL_Event *event, int milliseconds) {
    if (milliseconds <= 0 || milliseconds > LONGEST_SLEEP_MS) {
        return SDL_WaitEventTimeout(event, milliseconds);
    }
    SDL_PumpEvents();
    if (!SDL_HasEvents(SDL_QUIT, SDL_USEREVENT)) {
        SDL_Delay((Uint32)milliseconds);
    }
    return SDL_WaitEventTimeout(event, 0);
}

Input window_wait(Window *window, double seconds) {
    SDL_Event event;
    Input overdue = events_overdue(&window->reader);
    int milliseconds = seconds < 0 ? -1 : (int)SDL_ceil(seconds * 1000);
    if (events_are_pending(&window->reader) && (milliseconds < 0 || milliseconds > LONGEST_SLEEP_MS)) {
        milliseconds = LONGEST_SLEEP_MS;
    }
    if (overdue.kind != INPUT_NONE || !wait_for_event(&event, milliseconds)) {
        return overdue;
    }
    if (event.type == SDL_RENDER_DEVICE_RESET) {
        presenter_drop_frame(&window->presenter);
    }
    window->presenter.spoilt |= event.type == SDL_WINDOWEVENT;
    window->reader.ratio = pixel_ratio(window);
    return events_read(&window->reader, &event);
}

void window_wake(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

/* SDL's flag is not set when the desktop makes the window full screen, nor cleared when it undoes that. */
static bool fills_screen(const Window *window) {
    SDL_Rect screen = {0};
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->handle, &width, &height);
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->handle), &screen);
    return width == screen.w && height == screen.h;
}

void window_set_full_screen(Window *window, bool full_screen) {
    if (fills_screen(window) != full_screen) { /* SDL does nothing if its flag is already as asked */
        SDL_SetWindowFullscreen(window->handle, full_screen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
        SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    } else if (!full_screen) {
        SDL_SetWindowFullscreen(window->handle, 0);
    }
}

Placement window_placement(const Window *window) {
    Placement now = {.maximised = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MAXIMIZED,
                     .full_screen = fills_screen(window)};
    SDL_GetWindowSize(window->handle, &now.width, &now.height);
    if (now.width == window->fitted.width && now.height == window->fitted.height) {
        now.width = window->wanted.width;
        now.height = window->wanted.height;
    }
    return now;
}

void window_set_cursor(Window *window, Cursor cursor) {
    static const SDL_SystemCursor SHAPES[] = {SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_HAND,
                                              SDL_SYSTEM_CURSOR_IBEAM};
    if (cursor == window->cursor) {
        return;
    }
    if (!window->cursors[cursor]) {
        window->cursors[cursor] = SDL_CreateSystemCursor(SHAPES[cursor]);
    }
    window->cursor = cursor;
    SDL_SetCursor(window->cursors[cursor]);
}

void window_set_typing(Window *window, bool typing, int x, int y) {
    if (typing == window->reader.typing) {
        return;
    }
    float ratio = pixel_ratio(window);
    events_set_typing(&window->reader, typing);
    SDL_SetTextInputRect(&(SDL_Rect){(int)((float)x / ratio), (int)((float)y / ratio), 1, 1});
}

char *clipboard_get(void) {
    char *theirs = SDL_GetClipboardText();
    char *text = memory_text(theirs ? theirs : "");
    SDL_free(theirs);
    return text;
}

void clipboard_set(const char *text) {
    SDL_SetClipboardText(text);
}

void desktop_open_folder(const char *path) {
    machine_show_folder(path);
}
