/* Lines and words on the pages of a PDF or on a picture, through cairo. Lengths are in millimetres. */
#ifndef SIG_PRINT_PEN_H
#define SIG_PRINT_PEN_H

#include <cairo.h>

#include "geometry/point.h"
#include "platform/fonts.h"
#include "view/sprites.h"

/* From 0, black, to 1, white. */
#define BLACK 0.0F
#define GREY 0.45F
#define WHITE 1.0F

#define POINTS_PER_MM (72 / 25.4)

enum { MAX_PEN_FACES = 64 };

typedef struct {
    cairo_t *cairo;
    Fonts *fonts;
    bool mirrored;    /* the language runs from right to left */
    Sprites *sprites; /* for figures in colour; NULL for line art */
    bool dry;         /* it only measures */
    int face_count;
    Face *faces[MAX_PEN_FACES];
    cairo_font_face_t *outlines[MAX_PEN_FACES];
    cairo_surface_t *sketches[SPRITE_COUNT]; /* made when first drawn, and stored in the file once */
} Pen;

typedef struct {
    float width;
    float grey;
    float dash; /* 0 for an unbroken line */
} Ink;

typedef struct {
    float size;
    bool bold;
    float grey;
} PenType;

/* Borrows the surface, whose unit is the point, and the fonts. */
Pen pen_open(cairo_surface_t *surface, Fonts *fonts);
void pen_close(Pen *pen);
/* Between these, nothing is drawn. */
void pen_lift(Pen *pen);
void pen_lower(Pen *pen);

/* Draws the path that has been made, and clears it. */
void pen_stroke(Pen *pen, Ink ink);
void pen_fill(Pen *pen, float grey);
void pen_line(Pen *pen, Point from, Point to, Ink ink);
void pen_polyline(Pen *pen, const Point points[], int count, Ink ink);
void pen_ring(Pen *pen, Point centre, float radius, Ink ink);
void pen_disc(Pen *pen, Point centre, float radius, float grey);
void pen_chevron(Pen *pen, Point tip, float angle, float size, Ink ink);
void pen_image(Pen *pen, const Image *image, Box box);

float pen_text_width(Pen *pen, const char *text, PenType type);
/* One line, centred. */
void pen_label(Pen *pen, Point centre, const char *text, PenType type);
/* The same, made smaller if it must be to fit a width. */
void pen_label_within(Pen *pen, Point centre, float width, const char *text, PenType type);
float pen_line_height(const Pen *pen, PenType type);
float pen_text_height(Pen *pen, float width, const char *text, PenType type);
/* Wraps the text from the top of the box, at the side where the language starts. Returns its height. */
float pen_paragraph(Pen *pen, Box box, const char *text, PenType type);

#endif
