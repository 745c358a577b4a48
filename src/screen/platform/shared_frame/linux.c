#define _DEFAULT_SOURCE /* NOLINT: for madvise */
#include <SDL_syswm.h>
#include <sys/mman.h>
#include <sys/shm.h>
#include <unistd.h>
#include <xcb/shm.h>

#include "base/memory.h"
#include "platform/shared_frame.h"

/* Pages cost nothing until they are painted on. */
enum { ROOM_TO_GROW = 5, DEPTH = 24 };

/* It has a connection of its own, so that a refusal is an answer and not the end of the program. */
struct SharedFrame {
    xcb_connection_t *server;
    xcb_window_t window;
    xcb_gcontext_t pen;
    xcb_shm_seg_t segment;
    size_t room;
    Image frame;
};

static bool is_granted(const SharedFrame *shared, xcb_void_cookie_t request) {
    xcb_generic_error_t *error = xcb_request_check(shared->server, request);
    bool granted = !error && !xcb_connection_has_error(shared->server);
    free(error);
    return granted;
}

SharedFrame *shared_frame_open(SDL_Window *window) {
    SDL_SysWMinfo info = {.version = {SDL_MAJOR_VERSION, SDL_MINOR_VERSION, SDL_PATCHLEVEL}};
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11 ||
        SDL_GetWindowPixelFormat(window) != SDL_PIXELFORMAT_RGB888) {
        return NULL;
    }
    SharedFrame *shared = memory_new(1, sizeof *shared);
    shared->server = xcb_connect(DisplayString(info.info.x11.display), NULL);
    shared->window = (xcb_window_t)info.info.x11.window;
    shared->pen = xcb_generate_id(shared->server);
    shared->segment = xcb_generate_id(shared->server);
    xcb_create_gc(shared->server, shared->pen, shared->window, 0, NULL);
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    /* Showing nothing finds out whether the window is of our depth. */
    if (!shared_frame_sized(shared, width, height).pixels ||
        !shared_frame_show(shared, &(Damage){.count = 1})) {
        shared_frame_close(shared);
        return NULL;
    }
    return shared;
}

static void let_go(SharedFrame *shared) {
    if (shared->frame.pixels) {
        xcb_shm_detach(shared->server, shared->segment);
        shmdt(shared->frame.pixels);
    }
    shared->frame = (Image){0};
    shared->room = 0;
}

void shared_frame_close(SharedFrame *shared) {
    if (shared) {
        let_go(shared);
        xcb_disconnect(shared->server);
        free(shared);
    }
}

static void make_room(SharedFrame *shared, size_t room) {
    let_go(shared);
    int id = shmget(IPC_PRIVATE, room, IPC_CREAT | 0600);
    void *pixels = shmat(id, NULL, 0);
    if ((intptr_t)pixels != -1) {
        shared->frame.pixels = pixels;
        shared->room = room;
        if (!is_granted(shared, xcb_shm_attach_checked(shared->server, shared->segment, (uint32_t)id, true))) {
            let_go(shared);
        }
    }
    shmctl(id, IPC_RMID, NULL); /* it goes with the last who holds it */
}

static size_t bytes_of(int width, int height) {
    return (size_t)width * (size_t)height * sizeof(uint32_t);
}

Image shared_frame_sized(SharedFrame *shared, int width, int height) {
    if (bytes_of(width, height) > shared->room) {
        make_room(shared, ROOM_TO_GROW * bytes_of(width, height));
    }
    shared->frame = shared->frame.pixels ? (Image){width, height, shared->frame.pixels} : (Image){0};
    return shared->frame;
}

bool shared_frame_show(SharedFrame *shared, const Damage *damage) {
    xcb_void_cookie_t requests[MAX_DAMAGE];
    for (int i = 0; i < damage->count; i++) {
        SDL_Rect part = damage->rects[i];
        requests[i] =
            xcb_shm_put_image_checked(shared->server, shared->window, shared->pen, shared->frame.width,
                                      shared->frame.height, part.x, part.y, part.w, part.h, part.x, part.y,
                                      DEPTH, XCB_IMAGE_FORMAT_Z_PIXMAP, false, shared->segment, 0);
    }
    bool shown = true;
    for (int i = damage->count - 1; i >= 0; i--) {
        shown &= is_granted(shared, requests[i]);
    }
    return shown;
}

void shared_frame_trim(SharedFrame *shared) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t used = (bytes_of(shared->frame.width, shared->frame.height) / page + 1) * page;
    if (used < shared->room) {
        madvise((char *)shared->frame.pixels + used, shared->room - used, MADV_REMOVE);
    }
}
