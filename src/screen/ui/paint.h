/* Smooth shapes and pictures, in pixels. SDL's own drawing has no anti-aliasing. Safe on any thread. */
#ifndef SIG_UI_PAINT_H
#define SIG_UI_PAINT_H

#include "ui/tile_cache.h"

/* Borrows its image. With an empty clip, painting costs next to nothing. */
typedef struct {
    Image image;
    Box clip;
    TileCache *tile_cache; /* if there is one, strokes wait on it and the image is left as it is */
} Canvas;

Canvas canvas_of(Image image);
bool canvas_shows(const Canvas *canvas, Box box);

void paint_fill(Canvas *canvas, Box box, Colour colour);
void paint_rounded(Canvas *canvas, Box box, float radius, Colour colour);
/* The line lies inside the box. */
void paint_outline(Canvas *canvas, Box box, float radius, float thickness, Colour colour);
/* A rounded box whose edge fades out over `blur`. */
void paint_blurred(Canvas *canvas, Box box, float radius, float blur, Colour colour);
/* The same, but leaving out the middle, which the thing that casts the shadow will cover. */
void paint_shadow(Canvas *canvas, Box box, float radius, float blur, Colour colour);
void paint_disc(Canvas *canvas, Point centre, float radius, Colour colour);
void paint_ring(Canvas *canvas, Point centre, float radius, float thickness, Colour colour);
void paint_line(Canvas *canvas, Point from, Point to, float thickness, Colour colour);
/* An open arrowhead pointing along `angle`. */
void paint_chevron(Canvas *canvas, Point tip, float angle, float size, float thickness, Colour colour);

void paint_mask(Canvas *canvas, Mask *mask, int left, int top, Colour colour);
/* An opaque image, pixel for pixel. */
void paint_copy(Canvas *canvas, const Image *image, int left, int top);
/* An opaque image of at least 2 by 2 pixels, over a box. */
void paint_stretched(Canvas *canvas, const Image *image, Box box);
/* Scaled and turned. It aliases below half size: see view/sprites.h. */
void paint_image(Canvas *canvas, const Image *image, Pose pose);

#endif
