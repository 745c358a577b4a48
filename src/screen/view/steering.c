#include "view/steering.h"

#include "base/memory.h"
#include "ui/widgets.h"

#define WHEEL_STEP 1.25F
#define KEY_STEP 1.5F
#define PAN_SHARE 0.2F /* of the view, for one key */
/* Radii of a hole, in interface units. */
#define HARD_TO_READ 13.0F
#define EASY_TO_READ 23.0F

enum { BUTTON_SIDE = 32 };

static float whole_radius(const BoardShape *shape, const Ui *ui) {
    return shape->radius / shape->camera.now.zoom / ui->scale;
}

static void zoom_by_hand(Camera *camera, Point pixel, float factor) {
    camera_zoom_about(camera, pixel, factor);
    camera->zoomed_by_hand = true;
}

static void take_keys(Camera *camera, Ui *ui) {
    static const struct {
        SDL_Keycode key;
        Point way;
    } ARROWS[] = {{SDLK_LEFT, {-1, 0}}, {SDLK_RIGHT, {1, 0}}, {SDLK_UP, {0, -1}}, {SDLK_DOWN, {0, 1}}};
    Point middle = box_centre(camera->area);
    if (ui_key_repeating(ui, SDLK_z, WITH_NOTHING)) {
        zoom_by_hand(camera, middle, KEY_STEP);
    } else if (ui_key_repeating(ui, SDLK_x, WITH_NOTHING)) {
        zoom_by_hand(camera, middle, 1 / KEY_STEP);
    } else if (ui_key(ui, SDLK_c, WITH_NOTHING)) {
        zoom_by_hand(camera, middle, 0);
    }
    for (int i = 0; i < COUNT_OF(ARROWS); i++) {
        if (ui_key_repeating(ui, ARROWS[i].key, WITH_CTRL)) {
            Point step = point_times(ARROWS[i].way, PAN_SHARE * camera->whole.h / camera->goal.zoom);
            camera_aim(camera, (Framing){point_plus(camera->goal.centre, step), camera->goal.zoom});
        }
    }
}

static void take_mouse(Camera *camera, Ui *ui, Touch pan) {
    if (ui_input(ui) == INPUT_WHEEL && box_has(camera->area, ui->pointer)) {
        zoom_by_hand(camera, ui->pointer, powf(WHEEL_STEP, clamp(ui->input.wheel, -4, 4)));
        ui_take_input(ui);
    }
    if (pan.held && pan.dragged && camera_is_zoomed(camera)) {
        Point slip = point_minus(camera->grip, camera_place(camera, ui->pointer));
        camera_aim(camera, (Framing){point_plus(camera->now.centre, slip), camera->now.zoom});
        camera->now = camera->goal;
    } else {
        camera->grip = camera_place(camera, pan.held ? ui->pressed_at : ui->pointer);
    }
}

static void draw_frame(Ui *ui, Box area) {
    float width = 4 * ui->scale;
    Box outer = box_inset(area, 1.5F - width, 1.5F - width);
    paint_outline(&ui->canvas, box_inset(outer, -1, -1), 2 * width + 1, 2, colour_faded(SHADOW, 0.55F));
    paint_outline(&ui->canvas, outer, 2 * width, width, PAPER);
}

/* In the first corner that hides neither end of the track when all of it is seen, so that zooming moves no
 * button. */
static Box place_buttons(const BoardShape *shape, const Ui *ui) {
    Camera whole = camera_framed(&shape->camera, camera_whole_framing(&shape->camera));
    Box area = box_inset(ui_units(ui, whole.area), GAP, GAP);
    Box column = area;
    for (int corner = 0; corner < 3; corner++) {
        Box rest = area;
        column = corner == 1 ? cut_start(&rest, BUTTON_SIDE, 0) : cut_end(&rest, BUTTON_SIDE, 0);
        column = (corner == 2 ? cut_top : cut_bottom)(&column, 3 * BUTTON_SIDE + GAP, 0);
        Box near = ui_pixels(ui, box_inset(column, -2 * HARD_TO_READ, -2 * HARD_TO_READ));
        if (!box_has(near, camera_pixel(&whole, shape->map.at[1])) &&
            !box_has(near, camera_pixel(&whole, shape->map.at[shape->map.last]))) {
            break;
        }
    }
    return column;
}

static void run_buttons(Camera *camera, Ui *ui, Box column) {
    Point middle = box_centre(camera->area);
    bool zoomed = camera->goal.zoom > 1;
    Button out = {.icon = ICON_MINUS, .tip = _("Zoom out (X)"), .disabled = !zoomed, .quick = true};
    Button in = {.icon = ICON_PLUS,
                 .tip = _("Zoom in (Z, or the wheel)"),
                 .disabled = camera->goal.zoom >= camera->closest,
                 .quick = true};
    Button whole = {.icon = ICON_WHOLE, .tip = _("Show the whole track (C)")};
    if (widget_button(ui, "view.out", cut_bottom(&column, BUTTON_SIDE, GAP / 2.0F), out)) {
        zoom_by_hand(camera, middle, 1 / KEY_STEP);
    }
    if (widget_button(ui, "view.in", cut_bottom(&column, BUTTON_SIDE, GAP / 2.0F), in)) {
        zoom_by_hand(camera, middle, KEY_STEP);
    }
    if (zoomed && widget_button(ui, "view.whole", cut_bottom(&column, BUTTON_SIDE, 0), whole)) {
        zoom_by_hand(camera, middle, 0);
    }
}

void camera_steer(BoardShape *shape, Ui *ui, Touch pan, bool still) {
    Camera *camera = &shape->camera;
    if (camera->closest <= 1) {
        return;
    }
    if (!ui->inert) {
        take_keys(camera, ui);
        take_mouse(camera, ui, pan);
    }
    if (camera_is_zoomed(camera)) {
        draw_frame(ui, camera->area);
    }
    if (camera_is_zoomed(camera) || whole_radius(shape, ui) < HARD_TO_READ) {
        run_buttons(camera, ui, place_buttons(shape, ui));
    }
    /* After a rest, a glide begins with one frame's step. */
    float waited = (float)(ui->now - camera->glided_at);
    bool was_moving =
        camera->now.zoom != camera->goal.zoom || point_distance(camera->now.centre, camera->goal.centre) > 0;
    camera_glide(camera, still ? INFINITY : waited > 0.1F ? 1.0F / 60 : waited);
    camera->glided_at = ui->now;
    if (was_moving) {
        ui_animate(ui);
    }
}

static Box round_holes(const BoardMap *map, const int holes[], int count, float pitches) {
    Box box = {0};
    for (int i = 0; i < count; i++) {
        Box one = holes[i] == HOLE_OUTSIDE ? box_around(map->camp, 2 * map->camp_radius, 2 * map->camp_radius)
                                           : box_around(map->at[holes[i]], 0, 0);
        box = i > 0 ? box_join(box, one) : one;
    }
    return count > 0 ? box_inset(box, -pitches * map->pitch, -pitches * map->pitch) : box;
}

void camera_follow(BoardShape *shape, const Ui *ui, const int holes[], int count) {
    Camera *camera = &shape->camera;
    Box box = round_holes(&shape->map, holes, count, 2.5F);
    if (camera->closest <= 1 || box_equal(box, camera->followed)) {
        return;
    }
    float radius = whole_radius(shape, ui);
    camera->followed = box;
    if (count == 0) {
        camera_aim(camera, camera_whole_framing(camera));
    } else if (camera->zoomed_by_hand) {
        camera_show_hole(shape, holes[0]);
    } else {
        camera_reveal(camera, box, radius < HARD_TO_READ ? EASY_TO_READ / radius : 1);
    }
}

void camera_show_hole(BoardShape *shape, int hole) {
    Camera *camera = &shape->camera;
    Box box = round_holes(&shape->map, &hole, 1, 2.5F);
    float zoom = camera->goal.zoom;
    camera_reveal(camera, box_centred(box, 0.99F * camera->whole.w / zoom, 0.99F * camera->whole.h / zoom),
                  zoom);
}
