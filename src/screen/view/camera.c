#include "view/camera.h"

#define GLIDE_SECONDS 0.085F /* in which it goes two thirds of the way */
#define HARDLY_ZOOMED 1.002F

static Framing within_board(const Camera *camera, Framing framing) {
    float zoom = framing.zoom < HARDLY_ZOOMED ? 1 : least(framing.zoom, camera->closest);
    Box centres = box_inset(camera->whole, camera->whole.w / (2 * zoom), camera->whole.h / (2 * zoom));
    return (Framing){{clamp(framing.centre.x, centres.x, centres.x + centres.w),
                      clamp(framing.centre.y, centres.y, centres.y + centres.h)},
                     zoom};
}

void camera_fit(Camera *camera, Box area, Box bounds, float largest) {
    float scale = least(area.w / bounds.w, area.h / bounds.h);
    camera->area = area;
    camera->whole = box_around(box_centre(bounds), area.w / scale, area.h / scale);
    camera->closest = most(1, largest / scale);
    camera->now = within_board(camera, camera->now);
    camera->goal = within_board(camera, camera->goal);
}

float camera_scale(const Camera *camera) {
    return camera->now.zoom * camera->area.w / camera->whole.w;
}

Point camera_pixel(const Camera *camera, Point place) {
    return point_plus(box_centre(camera->area),
                      point_times(point_minus(place, camera->now.centre), camera_scale(camera)));
}

Box camera_pixels(const Camera *camera, Box box) {
    float scale = camera_scale(camera);
    return box_around(camera_pixel(camera, box_centre(box)), box.w * scale, box.h * scale);
}

Point camera_place(const Camera *camera, Point pixel) {
    return point_plus(camera->now.centre,
                      point_times(point_minus(pixel, box_centre(camera->area)), 1 / camera_scale(camera)));
}

bool camera_is_zoomed(const Camera *camera) {
    return camera->now.zoom > 1;
}

Camera camera_framed(const Camera *camera, Framing framing) {
    return (Camera){camera->area, camera->whole, camera->closest, framing, framing};
}

Framing camera_whole_framing(const Camera *camera) {
    return (Framing){box_centre(camera->whole), 1};
}

void camera_aim(Camera *camera, Framing framing) {
    camera->goal = within_board(camera, framing);
}

void camera_zoom_about(Camera *camera, Point pixel, float factor) {
    Camera aimed = camera_framed(camera, camera->goal);
    Point pivot = camera_place(&aimed, pixel);
    float zoom = clamp(aimed.now.zoom * factor, 1, camera->closest);
    camera_aim(camera, (Framing){point_mix(pivot, aimed.now.centre, aimed.now.zoom / zoom), zoom});
}

void camera_reveal(Camera *camera, Box box, float zoom) {
    zoom = clamp(least(camera->whole.w / most(box.w, 1), camera->whole.h / most(box.h, 1)), 1, zoom);
    Point middle = box_centre(box);
    Point slack = {most(0, camera->whole.w / zoom - box.w) / 2, most(0, camera->whole.h / zoom - box.h) / 2};
    Point centre = camera->goal.centre;
    camera_aim(camera, (Framing){{clamp(centre.x, middle.x - slack.x, middle.x + slack.x),
                                  clamp(centre.y, middle.y - slack.y, middle.y + slack.y)},
                                 zoom});
}

/* Mixing the width that is seen, and not the zoom, keeps the pivot of a zoom still. */
void camera_glide(Camera *camera, float seconds) {
    float share = 1 - expf(-seconds / GLIDE_SECONDS);
    Framing *now = &camera->now;
    *now = (Framing){point_mix(now->centre, camera->goal.centre, share),
                     1 / mix(1 / now->zoom, 1 / camera->goal.zoom, share)};
    float pixels_off = point_distance(now->centre, camera->goal.centre) * camera_scale(camera) +
                       fabsf(now->zoom / camera->goal.zoom - 1) * camera->area.w / 2;
    *now = pixels_off < 1.5F ? camera->goal : *now;
}
