/* The interface is immediate: a scene lays itself out in every pass, and each widget reports what was done to
 * it. A pass carries one input and paints nothing, or carries none and paints.
 *
 * Boxes are in interface units, with x running from the start of the line. Ui scales them to pixels and, for
 * Arabic, mirrors them; so no layout needs to know either. The board is drawn in pixels, and is not mirrored.
 *
 * The second click of a double click is dropped if it would reach something other than the first did, or a
 * widget that takes only single clicks. */
#ifndef SIG_UI_UI_H
#define SIG_UI_UI_H

#include "platform/window.h"
#include "ui/cache.h"
#include "ui/paint.h"
#include "words/language.h"
#include "words/phrase.h"

/* A widget's lasting name, such as "new.start". Tests find widgets by it. */
typedef struct {
    char text[40];
} Id;

#define ID(...) (ui_id(__VA_ARGS__).text)
__attribute__((format(printf, 1, 2))) Id ui_id(const char *format, ...);

typedef enum {
    REACH_BOTH,     /* mouse and keyboard */
    REACH_MOUSE,    /* Tab passes it by */
    REACH_KEYBOARD, /* the mouse goes through it */
    REACH_NEITHER   /* only named, for tests */
} Reach;

/* What a widget does with input, so that what lies round it knows what to leave alone. */
typedef struct {
    bool clicks;      /* a click on it is its own */
    bool keys;        /* while its focus shows, so are Enter, Space and the arrows */
    bool single_only; /* a double click on it counts once */
    bool drags;       /* a drag from it does not scroll the list that it is in */
    bool room;        /* no notice may lie over it */
} Takes;

typedef struct {
    Id id;
    Box box;  /* pixels */
    Box seen; /* the part not scrolled out of sight */
    Reach reach;
    Takes takes;
} Spot;

typedef struct {
    Spot *items;
    int count;
    int capacity;
} Spots;

typedef struct {
    bool hovered;
    bool grabbed;  /* the button went down on it in this pass */
    bool held;     /* and is still down, wherever the pointer now is */
    bool dragged;  /* and the pointer has moved further than a click allows */
    bool released; /* the button came up in this pass, wherever the pointer is */
    bool clicked;  /* released on it, or chosen with Enter or Space */
    bool focused;  /* and the keyboard is in use, so the focus should show */
} Touch;

enum { MAX_HISTORY = 24, MAX_NUMERAL = 6 };

typedef enum { EDIT_OTHER, EDIT_TYPING, EDIT_ERASING } EditKind;

/* The one text field that is being edited. Offsets are in bytes. */
typedef struct {
    Id id;
    int caret;
    int anchor;
    float scroll;
    bool active; /* in this pass */
    Point at;
    char unfinished[128]; /* what an input method is still composing */
    /* Its earlier texts come before `present`, and those that were undone after it. */
    struct {
        Phrase text;
        int caret;
    } history[MAX_HISTORY];
    int present;
    int newest;
    EditKind run; /* more edits of this kind are undone together with the last */
} Editing;

typedef struct {
    /* Set before each pass, through ui_begin. */
    Canvas canvas;
    float scale;
    bool mirrored;
    Box screen;
    double now;
    Input input; /* whoever uses it takes it, with ui_take_input */

    Point pointer; /* pixels */
    Point pressed_at;
    Id pressed_on;
    bool scene_is_new;  /* since the last press */
    bool press_repeats; /* the last press was the second of a double click */
    bool press_ignored;
    bool pressed; /* the button is down */
    bool dragged;
    bool drag_begins; /* in this pass */
    bool inert;       /* the scene lies under a dialog, or is only being measured */
    Box reachable;
    Id hovered;
    Id held;
    Id focus;
    bool focus_shows;
    bool focus_moved;
    Spots spots;      /* of this pass, so far */
    Spots last_spots; /* of the one before */
    Editing editing;
    struct {
        Id id;
        char text[4 * MAX_NUMERAL + 1];
    } numeral;         /* being typed into a stepper */
    double repeat_at;  /* when the button that is held acts again */
    bool proofreading; /* set by tests: all text is fitted to its box, and next to nothing is painted */
    Phrase clipped;    /* the last text in this pass that did not fit, or empty */

    /* What the pass asks of the window. */
    Cursor cursor;
    double wake_at; /* INFINITY to sleep until there is input */
    Phrase tip;
    Box tip_anchor;
    bool tip_below; /* if there is room */

    Fonts *fonts; /* borrowed */
    Cache *cache;
    Cache
        *trials; /* the widths tried in breaking lines, which are so many that they would crowd out the rest */
} Ui;

Ui *ui_new(Fonts *fonts);
void ui_free(Ui *ui);
/* Paints on `frame` only if `input` is of kind INPUT_NONE. */
void ui_begin(Ui *ui, Image frame, float scale, double now, Input input);
/* Moves the focus for Tab and the arrows, if no widget took them. */
void ui_end(Ui *ui);
/* Forgets the focus and any drag, for a new scene. */
void ui_reset(Ui *ui);

Box ui_pixels(const Ui *ui, Box box);
Point ui_pixel(const Ui *ui, Point point);
Box ui_units(const Ui *ui, Box pixels);
/* The pointer in interface units. */
Point ui_pointer(const Ui *ui);

/* Makes a box respond. Where two overlap, the later one gets the mouse. */
Touch ui_touch(Ui *ui, const char *id, Box box, Reach reach);
Touch ui_touch_pixels(Ui *ui, const char *id, Box pixels, Reach reach);
/* Says what the box that was just made to respond takes. The controls of ui/widgets.h say it themselves. */
void ui_takes(Ui *ui, Takes takes);
/* Whether a click, or Enter, Space or an arrow, would go to a control, so that the scene should leave it. */
bool ui_control_takes_click(const Ui *ui);
bool ui_control_takes_keys(const Ui *ui);
/* If an upright drag begins in the box, on nothing that takes drags, `id` is held from then on. */
bool ui_seize_drag(Ui *ui, const char *id, Box box);
/* Whether the mouse button is down on `id`, or with NULL on anything. */
bool ui_is_held(const Ui *ui, const char *id);
/* Whether it is under the pointer, or has a focus that shows. */
bool ui_is_pointed_at(const Ui *ui, const char *id);
/* Whether the focus shows, on something inside this box. */
bool ui_focus_is_within(const Ui *ui, Box box);
bool ui_is_typing(const Ui *ui);
bool ui_has_focus(const Ui *ui, const char *id);
void ui_focus(Ui *ui, const char *id);
/* Gives the focus to `id` if nothing on screen has it. Enter then chooses it. */
void ui_focus_by_default(Ui *ui, const char *id);

/* True, and takes the key, if it was pressed in this pass. While a text field is being edited it sees only
 * Escape and the function keys. A key that is held down repeats only for ui_key_repeating. */
bool ui_key(Ui *ui, SDL_Keycode key, Modifiers with);
bool ui_key_repeating(Ui *ui, SDL_Keycode key, Modifiers with);
/* -1 or 1 for the arrow toward the start or the end of the line, taking it; otherwise 0. */
int ui_key_sideways(Ui *ui);
/* The kind of this pass's input, if it is still there to take. */
InputKind ui_input(const Ui *ui);
void ui_take_input(Ui *ui);

/* Nothing is redrawn unless there is input, a job ends, or one of these asks. */
void ui_animate(Ui *ui);
void ui_wake_at(Ui *ui, double time);

#endif
