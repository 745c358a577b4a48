#include "platform/events.h"

#include <SDL.h>

#include "base/memory.h"

#define NOTCHES_IN_A_PINCH 40.0F /* across the whole of a touch screen */

enum { DOUBLE_CLICK_MILLISECONDS = 500 }; /* SDL's, unless its hint says otherwise */

static Input pointer_input(const EventReader *reader, InputKind kind, int x, int y) {
    return (Input){kind, .x = ((float)x + 0.5F) * reader->ratio, .y = ((float)y + 0.5F) * reader->ratio};
}

static Modifiers modifiers_of(unsigned held) {
    if (held & (KMOD_LALT | KMOD_GUI)) {
        return WITH_ALT;
    }
    return (Modifiers)((held & KMOD_SHIFT ? WITH_SHIFT : 0) | (held & KMOD_CTRL ? WITH_CTRL : 0));
}

static Input button_input(const EventReader *reader, const SDL_MouseButtonEvent *button) {
    InputKind kind = button->state == SDL_PRESSED ? INPUT_PRESS : INPUT_RELEASE;
    Input input =
        pointer_input(reader, button->button == SDL_BUTTON_LEFT ? kind : INPUT_MOTION, button->x, button->y);
    input.clicks = button->clicks;
    input.with = modifiers_of(SDL_GetModState());
    return input;
}

static Input wheel_input(EventReader *reader, float turn, Modifiers with) {
    reader->turned = (reader->turned * turn < 0 ? 0 : reader->turned) + turn;
    int notches = (int)reader->turned;
    reader->turned -= (float)notches;
    return (Input){INPUT_WHEEL, .wheel = turn, .notches = notches, .with = with};
}

static Input text_input(EventReader *reader, InputKind kind, const char *text) {
    free(reader->text);
    reader->text = memory_text(text);
    reader->dropped = 0;
    return (Input){kind, .text = reader->text};
}

static Input typed_input(EventReader *reader, InputKind kind, const char *text) {
    return reader->typing ? text_input(reader, kind, text) : (Input){.kind = INPUT_WAKE};
}

/* For an event whose text is ours to free. */
static Input freeing(Input input, char *text) {
    SDL_free(text);
    return input;
}

/* Some programs offer a file as text: its address, or its path. Rewrites the line as the path, if it is one. */
static bool to_path(char *line) {
    const char *from = strncmp(line, "file:", strlen("file:")) == 0 ? line + strlen("file:") : NULL;
    from = from && strncmp(from, "//", 2) == 0 ? strchr(from + 2, '/') : from; /* past the host's name */
    if (!from) {
        return *line == '/';
    }
    from += from[0] && from[1] && from[2] == ':'; /* Windows's drive comes first */
    for (; *from; line++) {
        bool escaped = from[0] == '%' && SDL_isxdigit(from[1]) && SDL_isxdigit(from[2]);
        *line = (char)(escaped ? strtol((char[]){from[1], from[2], '\0'}, NULL, 16) : *from);
        from += escaped ? 3 : 1;
    }
    *line = '\0';
    return true;
}

static Input gather_drop(EventReader *reader, const SDL_DropEvent *drop) {
    size_t size = reader->dropped;
    bool is_text = size > 0 && *reader->text == BEFORE_TEXT;
    is_text = is_text || (drop->type == SDL_DROPTEXT && !to_path(drop->file) && size == 0);
    size_t length = strlen(drop->file);
    reader->text = memory_resize(reader->text, size + length + 2, 1);
    if (is_text) {
        reader->text[size] = size > 0 ? '\n' : BEFORE_TEXT;
        size++;
    } else if (size > 0) {
        reader->text[size++] = BETWEEN_PATHS;
    }
    memcpy(reader->text + size, drop->file, length + 1);
    reader->dropped = size + length;
    return (Input){.kind = INPUT_WAKE};
}

static Input end_drop(EventReader *reader) {
    InputKind kind = reader->dropped > 0 ? INPUT_DROP : INPUT_WAKE;
    reader->dropped = 0;
    return (Input){kind, .text = reader->text};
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
    switch (key.sym) {
    case SDLK_KP_ENTER: return SDLK_RETURN;
    case SDLK_KP_MINUS: return SDLK_MINUS;
    case SDLK_KP_PLUS:
    case SDLK_EQUALS: return SDLK_PLUS;
    default: return key.sym;
    }
}

/* Only the text that follows a key in the queue tells what the layout makes of it. Returns its first byte. */
static char take_typed(void) {
    SDL_Event next;
    SDL_PumpEvents();
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 ||
        next.type != SDL_TEXTINPUT) {
        return '\0';
    }
    SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    return next.text.text[0];
}

static int count_presses(EventReader *reader, const SDL_KeyboardEvent *key) {
    const char *hint = SDL_GetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_TIME);
    Uint32 quick = hint ? (Uint32)SDL_strtoul(hint, NULL, 10) : DOUBLE_CLICK_MILLISECONDS;
    bool again = key->keysym.sym == reader->run.key && key->timestamp - reader->run.at < quick;
    reader->run.count = again ? reader->run.count + 1 : 1;
    reader->run.key = key->keysym.sym;
    reader->run.at = key->timestamp;
    return reader->run.count;
}

static Input key_input(EventReader *reader, const SDL_KeyboardEvent *key) {
    Input input = {INPUT_KEY, .key = key_of(key->keysym), .with = modifiers_of(key->keysym.mod),
                   .repeated = key->repeat, .clicks = count_presses(reader, key)};
    int typed = reader->typing ? '\0' : (unsigned char)take_typed();
    if (typed && strchr("+=-0123456789", typed) && input.with <= WITH_SHIFT) {
        input.key = typed == '=' ? SDLK_PLUS : typed;
        input.with = WITH_NOTHING;
    }
    return input;
}

Input events_read(EventReader *reader, const SDL_Event *event) {
    Input wake = {.kind = INPUT_WAKE};
    switch (event->type) {
    case SDL_QUIT: return (Input){.kind = INPUT_QUIT};
    case SDL_MOUSEMOTION: return pointer_input(reader, INPUT_MOTION, event->motion.x, event->motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return button_input(reader, &event->button);
    case SDL_MOUSEWHEEL: return wheel_input(reader, event->wheel.preciseY, modifiers_of(SDL_GetModState()));
    case SDL_MULTIGESTURE: return wheel_input(reader, event->mgesture.dDist * NOTCHES_IN_A_PINCH, WITH_CTRL);
    case SDL_KEYDOWN: return key_input(reader, &event->key);
    case SDL_TEXTINPUT: return typed_input(reader, INPUT_TEXT, event->text.text);
    case SDL_TEXTEDITING: return typed_input(reader, INPUT_COMPOSE, event->edit.text);
    case SDL_TEXTEDITING_EXT:
        return freeing(typed_input(reader, INPUT_COMPOSE, event->editExt.text), event->editExt.text);
    case SDL_DROPFILE:
    case SDL_DROPTEXT: return freeing(gather_drop(reader, &event->drop), event->drop.file);
    case SDL_DROPCOMPLETE: return end_drop(reader);
    case SDL_WINDOWEVENT:
        return event->window.event == SDL_WINDOWEVENT_LEAVE ? pointer_input(reader, INPUT_MOTION, -1000, -1000)
                                                            : wake;
    default: return wake;
    }
}
