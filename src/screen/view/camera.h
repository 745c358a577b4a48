/* The one mapping between a board's layout units and pixels. It serves drawing and picking alike. */
#ifndef SIG_VIEW_CAMERA_H
#define SIG_VIEW_CAMERA_H

#include "geometry/point.h"

typedef struct {
    Point centre; /* in layout units */
    float zoom;   /* 1 shows the whole board */
} Framing;

/* Starts as {0}. */
typedef struct {
    Box area;      /* in pixels */
    Box whole;     /* all that a zoom of 1 shows, in layout units */
    float closest; /* the greatest zoom */
    Framing now;
    Framing goal; /* what it is gliding to */

    bool zoomed_by_hand; /* so following the play leaves the zoom alone */
    Box followed;        /* what it was last asked to keep in sight */
    Point grip;          /* the place being dragged, in layout units */
    double glided_at;
} Camera;

/* Makes a zoom of 1 show all of `bounds`. `largest` is the most pixels to a unit that zooming may reach. */
void camera_fit(Camera *camera, Box area, Box bounds, float largest);
/* Pixels to a unit. */
float camera_scale(const Camera *camera);
Point camera_pixel(const Camera *camera, Point place);
Box camera_pixels(const Camera *camera, Box box);
Point camera_place(const Camera *camera, Point pixel);
bool camera_is_zoomed(const Camera *camera);
/* The same camera, at rest at another framing. */
Camera camera_framed(const Camera *camera, Framing framing);
Framing camera_whole_framing(const Camera *camera);

/* These set the goal, which never leaves the board. */
void camera_aim(Camera *camera, Framing framing);
/* What is under the pixel stays there. */
void camera_zoom_about(Camera *camera, Point pixel, float factor);
/* Moves no further than it must to show a box of layout units, at this zoom or, if the box is large, at less.
 */
void camera_reveal(Camera *camera, Box box, float zoom);
/* Moves toward the goal. INFINITY arrives at once. */
void camera_glide(Camera *camera, float seconds);

#endif
