#include "platform/events.h"

#include <SDL.h>

#include "base/memory.h"

#define NOTCHES_IN_A_PINCH 40.0F /* across the whole of a touch screen */

enum { DOUBLE_CLICK_MILLISECONDS = 500 }; /* SDL's, unless its hint says otherwise */
enum { SECOND_FINGER_MILLISECONDS = 150 };

static const Input WAKE = {.kind = INPUT_WAKE};

/* SDL counts on for as long as the run lasts, and scenes ignore the second half of a double click. */
static Input counted(Input input, int run) {
    input.clicks = run == 2 ? 2 : 1;
    input.thrice = run > 2;
    return input;
}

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
    input.with = modifiers_of(SDL_GetModState());
    return counted(input, button->clicks);
}

/* SDL makes a mouse of the first finger at once, though a second may be about to land. */
static Input first_finger_input(EventReader *reader, Input input, Uint32 time) {
    FingerState state = reader->finger.state;
    if (input.kind == INPUT_PRESS) {
        reader->finger.state = FINGER_UNDECIDED;
        reader->finger.count = 0;
        reader->finger.press = input;
        reader->finger.until = time + SECOND_FINGER_MILLISECONDS;
        return WAKE;
    }
    reader->finger.state = input.kind == INPUT_RELEASE ? FINGER_UP : state;
    if (state == FINGER_UNDECIDED && input.kind == INPUT_RELEASE) {
        reader->following = input;
        return reader->finger.press;
    }
    return state == FINGER_UNDECIDED || state == FINGER_PINCHING ? WAKE : input;
}

static Input add_finger(EventReader *reader) {
    FingerState state = reader->finger.state;
    if (state == FINGER_UP || ++reader->finger.count < 2) {
        return WAKE;
    }
    reader->finger.state = FINGER_PINCHING;
    return state == FINGER_PRESSING ? (Input){.kind = INPUT_CANCEL} : WAKE;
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

static void set_text(char **kept, const char *text) {
    free(*kept);
    *kept = text && *text ? memory_text(text) : NULL;
}

static Input typed_input(EventReader *reader, InputKind kind, const char *text) {
    bool echoes = kind == INPUT_TEXT && reader->echo && strcmp(reader->echo, text) == 0;
    if (*text) {
        set_text(&reader->echo, NULL);
    }
    if (!reader->typing || echoes) {
        return WAKE;
    }
    set_text(&reader->unfinished, kind == INPUT_COMPOSE ? text : NULL);
    return text_input(reader, kind, text);
}

/* Input methods differ over what a click does to their unfinished text: some drop it, and some send it to the
 * next field. So it is typed where it stands, and the method starts afresh. */
static Input finish_composing(EventReader *reader) {
    Input typed = text_input(reader, INPUT_TEXT, reader->unfinished);
    set_text(&reader->echo, reader->unfinished);
    set_text(&reader->unfinished, NULL);
    SDL_StopTextInput();
    SDL_StartTextInput();
    return typed;
}

static Input mouse_input(EventReader *reader, Input input, Uint32 device, Uint32 time) {
    bool finishes = input.kind == INPUT_PRESS && reader->unfinished;
    input = device == SDL_TOUCH_MOUSEID ? first_finger_input(reader, input, time) : input;
    if (finishes) {
        reader->following = input;
        return finish_composing(reader);
    }
    return input;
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
    return WAKE;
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

/* Only the text that follows a key tells what the layout makes of it. Outside a field, SDL is let send that for
 * signs and digits. It is called after any input method has had its turn, so none can swallow the key. */
static int let_text_follow(void *reader, SDL_Event *event) {
    SDL_Keycode key = event->type == SDL_KEYDOWN ? key_of(event->key.keysym) : SDLK_UNKNOWN;
    if (key > SDLK_SPACE && key < SDLK_SCANCODE_MASK && (key < SDLK_a || key > SDLK_z) &&
        !((EventReader *)reader)->typing) {
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    }
    return 0;
}

/* Returns the first byte of that text. */
static char take_typed(void) {
    SDL_Event next;
    SDL_PumpEvents();
    bool follows =
        SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 && next.type == SDL_TEXTINPUT;
    if (follows) {
        SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    }
    if (!SDL_HasEvent(SDL_KEYDOWN)) {
        SDL_EventState(SDL_TEXTINPUT, SDL_DISABLE);
    }
    return follows ? next.text.text[0] : '\0';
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
                   .repeated = key->repeat};
    set_text(&reader->echo, NULL);
    int typed = reader->typing ? '\0' : (unsigned char)take_typed();
    if (typed && strchr("+=-0123456789", typed) && input.with <= WITH_SHIFT) {
        input.key = typed == '=' ? SDLK_PLUS : typed;
        input.with = WITH_NOTHING;
    }
    return counted(input, count_presses(reader, key));
}

Input events_read(EventReader *reader, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: return (Input){.kind = INPUT_QUIT};
    case SDL_MOUSEMOTION:
        return mouse_input(reader, pointer_input(reader, INPUT_MOTION, event->motion.x, event->motion.y),
                           event->motion.which, event->motion.timestamp);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return mouse_input(reader, button_input(reader, &event->button), event->button.which,
                           event->button.timestamp);
    case SDL_FINGERDOWN: return add_finger(reader);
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
                                                            : WAKE;
    default: return WAKE;
    }
}

Input events_overdue(EventReader *reader) {
    Input input = reader->following;
    reader->following = (Input){.kind = INPUT_NONE};
    if (input.kind == INPUT_NONE && reader->finger.state == FINGER_UNDECIDED && !SDL_HasEvent(SDL_FINGERDOWN) &&
        SDL_TICKS_PASSED(SDL_GetTicks(), reader->finger.until)) {
        reader->finger.state = FINGER_PRESSING;
        return reader->finger.press;
    }
    return input;
}

bool events_are_pending(const EventReader *reader) {
    return reader->finger.state == FINGER_UNDECIDED;
}

void events_set_typing(EventReader *reader, bool typing) {
    reader->typing = typing;
    set_text(&reader->unfinished, NULL);
    (typing ? SDL_StartTextInput : SDL_StopTextInput)();
}

void events_open(EventReader *reader) {
    events_set_typing(reader, false);
    SDL_AddEventWatch(let_text_follow, reader);
}

void events_close(EventReader *reader) {
    SDL_DelEventWatch(let_text_follow, reader);
    free(reader->text);
    free(reader->unfinished);
    free(reader->echo);
}
