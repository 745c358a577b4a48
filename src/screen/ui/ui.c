#include "ui/ui.h"

#include <stdarg.h>

#include "base/memory.h"

enum { CLICK_SLACK = 6 };

Id ui_id(const char *format, ...) {
    Id id;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(id.text, sizeof id.text, format, arguments);
    va_end(arguments);
    return id;
}

static bool is(const Id *id, const char *text) {
    return strcmp(id->text, text) == 0;
}

Ui *ui_new(Fonts *fonts) {
    Ui *ui = memory_new(1, sizeof *ui);
    ui->fonts = fonts;
    ui->cache = cache_new();
    ui->trials = cache_new();
    ui->pointer = (Point){-1000, -1000};
    return ui;
}

void ui_free(Ui *ui) {
    cache_free(ui->cache);
    cache_free(ui->trials);
    free(ui->spots.items);
    free(ui->last_spots.items);
    free(ui);
}

static bool takes_focus(const Spot *spot) {
    return spot->reach == REACH_BOTH || spot->reach == REACH_KEYBOARD;
}

static int focused_index(const Ui *ui, const Spots *spots) {
    for (int i = 0; i < spots->count; i++) {
        if (takes_focus(&spots->items[i]) && is(&ui->focus, spots->items[i].id.text)) {
            return i;
        }
    }
    return -1;
}

static const Spot *spot_under_pointer(const Ui *ui) {
    for (int i = ui->last_spots.count - 1; i >= 0; i--) {
        const Spot *spot = &ui->last_spots.items[i];
        if (spot->reach <= REACH_MOUSE && box_has(spot->seen, ui->pointer)) {
            return spot;
        }
    }
    return NULL;
}

static bool has_left_press(const Ui *ui) {
    return point_distance(ui->pointer, ui->pressed_at) > CLICK_SLACK * ui->scale;
}

/* A name cannot tell that a list's rows have moved up, so a button counts a double click once in any case. */
static bool is_stray_press(const Ui *ui, const Spot *spot) {
    bool changed = ui->scene_is_new || !is(&ui->pressed_on, ui->hovered.text);
    bool twice = spot && spot->takes.single_only && !ui->press_ignored;
    return ui->press_repeats && (changed || twice);
}

static void press(Ui *ui, const Spot *spot) {
    ui->press_repeats = ui->input.clicks == 2 && !has_left_press(ui);
    ui->press_ignored = is_stray_press(ui, spot);
    ui->pressed_on = ui->hovered;
    ui->pressed_at = ui->pointer;
    ui->scene_is_new = false;
    if (!ui->press_ignored) {
        ui->held = ui->hovered;
        ui->dragged = false;
        ui->focus_shows = false;
        ui->focus = is(&ui->focus, ui->hovered.text) ? ui->focus : (Id){""};
    }
}

static void follow_pointer(Ui *ui, Input input) {
    if (input.kind == INPUT_MOTION || input.kind == INPUT_PRESS || input.kind == INPUT_RELEASE) {
        ui->pointer = (Point){input.x, input.y};
    }
    const Spot *spot = spot_under_pointer(ui);
    ui->hovered = spot ? spot->id : (Id){""};
    if (input.kind == INPUT_PRESS) {
        press(ui, spot);
    }
    if (ui->press_ignored && (input.kind == INPUT_PRESS || input.kind == INPUT_RELEASE)) {
        ui->input.kind = INPUT_WAKE;
    }
    if (input.kind == INPUT_CANCEL) {
        ui->held = (Id){""};
    }
    ui->pressed = input.kind == INPUT_PRESS
                      ? !ui->press_ignored
                      : ui->pressed && input.kind != INPUT_RELEASE && input.kind != INPUT_CANCEL;
    ui->drag_begins = ui->pressed && !ui->dragged && has_left_press(ui);
    ui->dragged |= has_left_press(ui);
}

void ui_begin(Ui *ui, Image frame, float scale, double now, Input input) {
    cache_expect(ui->cache, 2 * (size_t)frame.width * (size_t)frame.height); /* two screenfuls of text */
    Spots spare = ui->last_spots;
    ui->last_spots = ui->spots;
    ui->spots = (Spots){spare.items, 0, spare.capacity};
    ui->canvas = canvas_of(frame);
    ui->reachable = ui->canvas.clip;
    ui->canvas.clip = input.kind == INPUT_NONE ? ui->canvas.clip : (Box){0};
    ui->canvas.clip = ui->proofreading ? box_overlap(ui->canvas.clip, (Box){0, 0, 1, 1}) : ui->canvas.clip;
    ui->scale = scale;
    ui->mirrored = language_is_right_to_left();
    ui->screen = (Box){0, 0, frame.width / scale, frame.height / scale};
    ui->now = now;
    ui->input = input;
    ui->inert = false;
    ui->cursor = CURSOR_ARROW;
    ui->wake_at = INFINITY;
    ui->tip.text[0] = ui->clipped.text[0] = '\0';
    follow_pointer(ui, input);
    ui->editing.id = ui->editing.active && is(&ui->focus, ui->editing.id.text) ? ui->editing.id : (Id){""};
    ui->editing.active = false;
}

static int next_in_order(const Spots *spots, int from, int step) {
    for (int tried = 0, i = from < 0 && step < 0 ? 0 : from; tried < spots->count; tried++) {
        i = (i + step + spots->count) % spots->count;
        if (takes_focus(&spots->items[i])) {
            return i;
        }
    }
    return -1;
}

/* The nearest widget that lies that way; one straight ahead is preferred to one off to the side. */
static int next_in_direction(const Spots *spots, int from, Point way) {
    Box here = spots->items[from].box;
    int best = from;
    float lowest = INFINITY;
    for (int i = 0; i < spots->count; i++) {
        Box there = spots->items[i].box;
        Point off = {box_centre(there).x - box_centre(here).x, box_centre(there).y - box_centre(here).y};
        float ahead = off.x * way.x + off.y * way.y;
        float aside = fabsf(off.x * way.y + off.y * way.x);
        float clear = most(0, aside - (way.x != 0 ? here.h + there.h : here.w + there.w) / 2 + 1);
        float cost = ahead + 0.2F * aside + 4 * clear;
        if (takes_focus(&spots->items[i]) && ahead > (way.x != 0 ? here.w : here.h) / 2 && cost < lowest) {
            lowest = cost;
            best = i;
        }
    }
    return best;
}

static void move_focus(Ui *ui) {
    SDL_Keycode key = ui->input.key;
    Point way = {(key == SDLK_RIGHT) - (key == SDLK_LEFT), (key == SDLK_DOWN) - (key == SDLK_UP)};
    if ((key != SDLK_TAB && way.x == 0 && way.y == 0) || ui->input.with > WITH_SHIFT) {
        return;
    }
    int index = focused_index(ui, &ui->spots);
    bool seen = ui->focus_shows || ui->editing.active;
    if (index < 0 || (seen && key == SDLK_TAB)) {
        index = next_in_order(&ui->spots, index, ui->input.with == WITH_SHIFT ? -1 : 1);
    } else if (seen) {
        index = next_in_direction(&ui->spots, index, way);
    }
    if (index >= 0) {
        ui_focus(ui, ui->spots.items[index].id.text);
    }
    ui->focus_shows = true;
}

void ui_end(Ui *ui) {
    ui->focus_moved &= ui->input.kind != INPUT_NONE || ui->canvas.clip.w == 0;
    if (ui->input.kind == INPUT_KEY) {
        move_focus(ui);
    }
    if (ui->input.kind == INPUT_RELEASE) {
        ui->held = (Id){""};
    }
}

void ui_reset(Ui *ui) {
    ui->focus = ui->held = ui->numeral.id = (Id){""};
    ui->spots.count = 0;
    ui->scene_is_new = true;
    ui->pressed = false;
}

Point ui_pixel(const Ui *ui, Point point) {
    return (Point){(ui->mirrored ? ui->screen.w - point.x : point.x) * ui->scale, point.y * ui->scale};
}

/* Edges fall on whole pixels, so that they are crisp. */
Box ui_pixels(const Ui *ui, Box box) {
    Point corner = ui_pixel(ui, (Point){ui->mirrored ? box.x + box.w : box.x, box.y});
    Point near = {roundf(corner.x), roundf(corner.y)};
    return (Box){near.x, near.y, roundf(corner.x + box.w * ui->scale) - near.x,
                 roundf(corner.y + box.h * ui->scale) - near.y};
}

Box ui_units(const Ui *ui, Box pixels) {
    Box box = {pixels.x / ui->scale, pixels.y / ui->scale, pixels.w / ui->scale, pixels.h / ui->scale};
    box.x = ui->mirrored ? ui->screen.w - box.x - box.w : box.x;
    return box;
}

Point ui_pointer(const Ui *ui) {
    return box_centre(ui_units(ui, box_around(ui->pointer, 0, 0)));
}

static void add_spot(Ui *ui, const char *id, Box pixels, Reach reach) {
    Spots *spots = &ui->spots;
    if (spots->count == spots->capacity) {
        spots->capacity = 2 * spots->capacity + 64;
        spots->items = memory_resize(spots->items, (size_t)spots->capacity, sizeof *spots->items);
    }
    spots->items[spots->count++] =
        (Spot){ui_id("%s", id), pixels, box_overlap(pixels, ui->reachable), .reach = reach};
}

Touch ui_touch_pixels(Ui *ui, const char *id, Box pixels, Reach reach) {
    if (ui->inert) {
        return (Touch){0};
    }
    add_spot(ui, id, pixels, reach);
    bool held = is(&ui->held, id);
    bool focus = reach != REACH_MOUSE && ui_has_focus(ui, id);
    Touch touch = {.hovered = is(&ui->hovered, id) && (held || is(&ui->held, "")),
                   .grabbed = held && ui->input.kind == INPUT_PRESS,
                   .held = held && ui->input.kind != INPUT_RELEASE,
                   .dragged = held && ui->dragged,
                   .released = held && ui->input.kind == INPUT_RELEASE,
                   .focused = focus && ui->focus_shows};
    touch.clicked = (touch.released && touch.hovered) || (focus && ui_key(ui, SDLK_RETURN, WITH_NOTHING)) ||
                    (touch.focused && ui_key(ui, SDLK_SPACE, WITH_NOTHING));
    return touch;
}

Touch ui_touch(Ui *ui, const char *id, Box box, Reach reach) {
    return ui_touch_pixels(ui, id, ui_pixels(ui, box), reach);
}

void ui_takes(Ui *ui, Takes takes) {
    if (!ui->inert) {
        ui->spots.items[ui->spots.count - 1].takes = takes;
    }
}

bool ui_control_takes_click(const Ui *ui) {
    const Spot *spot = spot_under_pointer(ui);
    return spot && spot->takes.clicks;
}

bool ui_control_takes_keys(const Ui *ui) {
    int index = ui->focus_shows ? focused_index(ui, &ui->last_spots) : -1;
    return index >= 0 && ui->last_spots.items[index].takes.keys;
}

/* Not if it comes later in the pass, and so lies over the box. */
static bool held_yields_drag(const Ui *ui) {
    for (const Spot *spot = ui->spots.items; spot < ui->spots.items + ui->spots.count; spot++) {
        if (is(&ui->held, spot->id.text)) {
            return !spot->takes.drags;
        }
    }
    return is(&ui->held, "");
}

bool ui_seize_drag(Ui *ui, const char *id, Box box) {
    Point moved = point_minus(ui->pointer, ui->pressed_at);
    bool seized = ui->drag_begins && !ui->inert && fabsf(moved.y) > fabsf(moved.x) &&
                  box_has(ui_pixels(ui, box), ui->pressed_at) && held_yields_drag(ui);
    if (seized) {
        ui->held = ui_id("%s", id);
    }
    return seized;
}

bool ui_is_held(const Ui *ui, const char *id) {
    return !ui->inert && (id ? is(&ui->held, id) : !is(&ui->held, ""));
}

bool ui_is_pointed_at(const Ui *ui, const char *id) {
    return !ui->inert && (is(&ui->hovered, id) || (ui->focus_shows && is(&ui->focus, id)));
}

bool ui_focus_is_within(const Ui *ui, Box box) {
    int index = ui->focus_shows && !ui->inert ? focused_index(ui, &ui->last_spots) : -1;
    return index >= 0 && box_has(ui_pixels(ui, box), box_centre(ui->last_spots.items[index].box));
}

bool ui_is_typing(const Ui *ui) {
    return !is(&ui->editing.id, "");
}

bool ui_has_focus(const Ui *ui, const char *id) {
    return !ui->inert && is(&ui->focus, id);
}

void ui_focus(Ui *ui, const char *id) {
    if (!ui->inert && !is(&ui->focus, id)) {
        ui->focus = ui_id("%s", id);
        ui->focus_moved = true;
    }
}

void ui_focus_by_default(Ui *ui, const char *id) {
    bool taken = ui->focus_moved && !is(&ui->focus, "");
    if (!ui->inert && !taken && is(&ui->held, "") && focused_index(ui, &ui->last_spots) < 0) {
        ui->focus = ui_id("%s", id);
    }
}

bool ui_key_repeating(Ui *ui, SDL_Keycode key, Modifiers with) {
    bool passes_field = !ui_is_typing(ui) || key == SDLK_ESCAPE || (key >= SDLK_F1 && key <= SDLK_F12);
    bool pressed = ui_input(ui) == INPUT_KEY && ui->input.key == key && ui->input.with == with && passes_field;
    if (pressed) {
        ui_take_input(ui);
    }
    return pressed;
}

bool ui_key(Ui *ui, SDL_Keycode key, Modifiers with) {
    return !ui->input.repeated && ui_key_repeating(ui, key, with);
}

int ui_key_sideways(Ui *ui) {
    int right =
        ui_key_repeating(ui, SDLK_RIGHT, WITH_NOTHING) ? 1 : -ui_key_repeating(ui, SDLK_LEFT, WITH_NOTHING);
    return ui->mirrored ? -right : right;
}

InputKind ui_input(const Ui *ui) {
    return ui->inert ? INPUT_NONE : ui->input.kind;
}

void ui_take_input(Ui *ui) {
    if (ui->input.kind == INPUT_PRESS || ui->input.kind == INPUT_RELEASE) {
        ui->held = (Id){""};
    }
    ui->input.kind = INPUT_WAKE;
}

void ui_animate(Ui *ui) {
    ui_wake_at(ui, ui->now);
}

void ui_wake_at(Ui *ui, double time) {
    ui->wake_at = time < ui->wake_at ? time : ui->wake_at;
}
