#include "platform/window.h"

#include <SDL.h>

#include "rules/memory.h"
#include "storage/settings.h"
#include "system/machine.h"

/* Frames are drawn by the processor. A GPU, where there is one, presents them in step with the display. */
struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer; /* NULL when presenting straight from the window's surface */
    SDL_Texture *texture;
    Image frame; /* owned, unless it is the surface itself */
    bool owns_frame;
    bool spoilt;
    SDL_Cursor *cursors[CURSOR_TEXT + 1];
    Cursor cursor;
    char *text;
};

static bool driver_is(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, name) == 0;
}

static bool start_video(void) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_APP_NAME, "Sig");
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

static SDL_Window *create_window(int width, int height, bool full_screen) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        width = SDL_max(MIN_WINDOW_WIDTH, SDL_min(width, desktop.w));
        height = SDL_max(MIN_WINDOW_HEIGHT, SDL_min(height, desktop.h));
    }
    Uint32 flags =
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    return SDL_CreateWindow("Sig", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, flags);
}

Window *window_open(int width, int height, bool full_screen, const char **why) {
    if (!start_video()) {
        *why = _("There is no display to open a window on. Start Sig from a desktop, or use sig-cli.");
        SDL_Quit();
        return NULL;
    }
    /* Emulated OpenGL is several times slower and larger than none, but Wayland has no other way. */
    bool accelerated = driver_is("wayland") || (machine_has_gpu() && !driver_is("dummy"));
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, accelerated ? "1" : "0");
    SDL_Window *handle = create_window(width, height, full_screen);
    if (!handle) {
        *why = SDL_GetError();
        return NULL;
    }
    Window *window = memory_new(1, sizeof *window);
    window->handle = handle;
    if (accelerated) {
        window->renderer = SDL_CreateRenderer(handle, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    }
    SDL_SetWindowMinimumSize(handle, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT);
    SDL_StopTextInput();
    set_icon(handle);
    return window;
}

static void drop_frame(Window *window) {
    if (window->owns_frame) {
        image_free(&window->frame);
    }
    if (window->texture) {
        SDL_DestroyTexture(window->texture);
    }
    window->texture = NULL;
    window->frame = (Image){0};
    window->owns_frame = false;
}

void window_close(Window *window) {
    drop_frame(window);
    for (int i = 0; i < COUNT_OF(window->cursors); i++) {
        SDL_FreeCursor(window->cursors[i]);
    }
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    SDL_DestroyWindow(window->handle);
    free(window->text);
    free(window);
    SDL_Quit();
}

struct SDL_Window *window_handle(const Window *window) {
    return window->handle;
}

static void own_frame(Window *window, int width, int height) {
    if (window->owns_frame && window->frame.width == width && window->frame.height == height) {
        return;
    }
    drop_frame(window);
    window->frame = image_new(width, height);
    window->owns_frame = true;
    if (window->renderer) {
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, width, height);
    }
}

Image window_frame(Window *window) {
    Image before = window->frame;
    int width = 0;
    int height = 0;
    SDL_Surface *surface = window->renderer ? NULL : SDL_GetWindowSurface(window->handle);
    if (window->renderer && SDL_GetRendererOutputSize(window->renderer, &width, &height) == 0) {
        own_frame(window, width, height);
    } else if (!surface) {
        drop_frame(window);
    } else if (surface->format->Rmask == 0xFF0000 && surface->pitch == surface->w * 4) {
        drop_frame(window);
        window->frame = (Image){surface->w, surface->h, surface->pixels};
        if (before.width != surface->w || before.height != surface->h) {
            machine_provide_pages(surface->pixels, (size_t)surface->pitch * (size_t)surface->h);
        }
    } else {
        own_frame(window, surface->w, surface->h);
    }
    window->spoilt |= window->frame.pixels != before.pixels || window->frame.width != before.width ||
                      window->frame.height != before.height;
    return window->frame;
}

bool window_is_spoilt(const Window *window) {
    return window->spoilt;
}

void window_present(Window *window, int x, int y, int width, int height) {
    const Image *frame = &window->frame;
    window->spoilt = false;
    if (width == 0) {
        return;
    }
    if (window->renderer) {
        SDL_UpdateTexture(window->texture, NULL, frame->pixels, frame->width * 4);
        SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
        SDL_RenderPresent(window->renderer);
        return;
    }
    SDL_Surface *surface = window->owns_frame ? SDL_GetWindowSurface(window->handle) : NULL;
    if (surface && surface->w == frame->width && surface->h == frame->height) {
        SDL_ConvertPixels(frame->width, frame->height, SDL_PIXELFORMAT_RGB888, frame->pixels, frame->width * 4,
                          surface->format->format, surface->pixels, surface->pitch);
    }
    SDL_UpdateWindowSurfaceRects(window->handle, &(SDL_Rect){x, y, width, height}, 1);
}

bool window_is_hidden(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

/* Pixels to each of the desktop's units, which differ on a scaled display. */
static float pixel_ratio(const Window *window) {
    int units = 0;
    int pixels = 0;
    SDL_GetWindowSize(window->handle, &units, NULL);
    bool scaled = window->renderer && SDL_GetRendererOutputSize(window->renderer, &pixels, NULL) == 0;
    return scaled && units > 0 ? (float)pixels / (float)units : 1;
}

static Input pointer_input(const Window *window, InputKind kind, int x, int y) {
    float ratio = pixel_ratio(window);
    return (Input){kind, .x = ((float)x + 0.5F) * ratio, .y = ((float)y + 0.5F) * ratio};
}

static Modifiers modifiers_of(unsigned held) {
    if (held & (KMOD_LALT | KMOD_GUI)) {
        return WITH_ALT;
    }
    return (Modifiers)((held & KMOD_SHIFT ? WITH_SHIFT : 0) | (held & KMOD_CTRL ? WITH_CTRL : 0));
}

/* Shortcuts must also work on an Arabic keyboard, and digits on a French one, so those go by position. */
static SDL_Keycode key_of(SDL_Keysym key) {
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z && (key.sym > 127 || key.sym == 0)) {
        return SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A);
    }
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
        return SDLK_0 + (SDL_Keycode)(key.scancode - SDL_SCANCODE_1 + 1) % 10;
    }
    if (key.sym >= SDLK_KP_1 && key.sym <= SDLK_KP_0) {
        return SDLK_0 + (key.sym - SDLK_KP_1 + 1) % 10;
    }
    return key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
}

static Input text_input(Window *window, InputKind kind, const char *text) {
    free(window->text);
    window->text = memory_text(text);
    return (Input){kind, .text = window->text};
}

static Input button_input(const Window *window, const SDL_MouseButtonEvent *button) {
    InputKind kind = button->state == SDL_PRESSED ? INPUT_PRESS : INPUT_RELEASE;
    Input input =
        pointer_input(window, button->button == SDL_BUTTON_LEFT ? kind : INPUT_MOTION, button->x, button->y);
    input.clicks = button->clicks;
    input.with = modifiers_of(SDL_GetModState());
    return input;
}

static Input input_of(Window *window, const SDL_Event *event) {
    Input input = {.kind = INPUT_WAKE};
    switch (event->type) {
    case SDL_QUIT: return (Input){.kind = INPUT_QUIT};
    case SDL_MOUSEMOTION: return pointer_input(window, INPUT_MOTION, event->motion.x, event->motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return button_input(window, &event->button);
    case SDL_MOUSEWHEEL: return (Input){INPUT_WHEEL, .wheel = event->wheel.preciseY};
    case SDL_TEXTINPUT: return text_input(window, INPUT_TEXT, event->text.text);
    case SDL_KEYDOWN:
        return (Input){INPUT_KEY, .key = key_of(event->key.keysym), .with = modifiers_of(event->key.keysym.mod),
                       .repeated = event->key.repeat};
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        input = event->type == SDL_DROPFILE ? text_input(window, INPUT_DROP, event->drop.file) : input;
        SDL_free(event->drop.file);
        return input;
    case SDL_RENDER_DEVICE_RESET: window->spoilt = true; return input;
    case SDL_WINDOWEVENT:
        window->spoilt = true;
        return event->window.event == SDL_WINDOWEVENT_LEAVE ? pointer_input(window, INPUT_MOTION, -1000, -1000)
                                                            : input;
    default: return input;
    }
}

Input window_wait(Window *window, double seconds) {
    SDL_Event event;
    if (!SDL_WaitEventTimeout(&event, seconds < 0 ? -1 : (int)SDL_ceil(seconds * 1000))) {
        return (Input){.kind = INPUT_NONE};
    }
    return input_of(window, &event);
}

void window_wake(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

void window_set_full_screen(Window *window, bool full_screen) {
    SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool window_chosen_size(const Window *window, int *width, int *height) {
    if (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) {
        return false;
    }
    SDL_GetWindowSize(window->handle, width, height);
    return true;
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
    if (typing == (bool)SDL_IsTextInputActive()) {
        return;
    }
    if (typing) {
        float ratio = pixel_ratio(window);
        SDL_StartTextInput();
        SDL_SetTextInputRect(&(SDL_Rect){(int)((float)x / ratio), (int)((float)y / ratio), 1, 1});
    } else {
        SDL_StopTextInput();
    }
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

bool desktop_open_folder(const char *path) {
    return path[0] == '/' && SDL_OpenURL(path) == 0;
}
