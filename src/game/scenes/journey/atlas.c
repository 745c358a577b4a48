#include "scenes/journey/atlas.h"

#include <cairo.h>

#include "base/memory.h"
#include "ui/paint.h"
#include "view/sand.h"

/* In tenths of a degree, east and north. {0, 0}, which is out at sea, ends each line. */
static const LinePoint SHORES[] = {
    {-59, 358},  {-53, 359},  {-45, 352},  {-30, 353},  {-20, 351},  {-6, 358},   {13, 365},   {31, 368},
    {51, 367},   {64, 371},   {82, 369},   {98, 374},   {103, 368},  {112, 371},  {104, 363},  {112, 352},
    {100, 342},  {103, 337},  {113, 332},  {132, 329},  {152, 324},  {157, 314},  {175, 310},  {191, 302},
    {202, 310},  {199, 321},  {216, 330},  {231, 326},  {233, 322},  {250, 319},  {252, 315},  {273, 314},
    {290, 308},  {304, 315},  {316, 316},  {323, 311},  {342, 312},  {350, 328},  {359, 345},  {358, 358},
    {362, 368},  {347, 368},  {328, 360},  {307, 369},  {304, 362},  {292, 364},  {274, 368},  {264, 383},
    {268, 394},  {261, 396},  {266, 406},  {242, 408},  {237, 400},  {226, 405},  {233, 391},  {241, 378},
    {230, 378},  {231, 364},  {217, 368},  {211, 383},  {194, 403},  {195, 418},  {160, 435},  {140, 460},
    {123, 454},  {126, 440},  {145, 423},  {162, 419},  {160, 414},  {186, 403},  {183, 397},  {169, 405},
    {165, 397},  {172, 390},  {160, 378},  {157, 382},  {162, 388},  {156, 400},  {140, 409},  {122, 418},
    {105, 430},  {90, 446},   {65, 430},   {40, 436},   {30, 429},   {33, 419},   {9, 410},    {-4, 394},
    {3, 387},    {-7, 376},   {-21, 367},  {-44, 367},  {-55, 360},  {-65, 370},  {-90, 369},  {-88, 383},
    {-95, 388},  {-87, 410},  {-93, 430},  {-80, 437},  {-17, 433},  {-10, 520},  {640, 520},  {640, 250},
    {570, 268},  {540, 266},  {515, 279},  {500, 302},  {485, 302},  {480, 293},  {501, 264},  {508, 247},
    {513, 263},  {516, 241},  {540, 242},  {563, 262},  {570, 239},  {598, 224},  {578, 190},  {550, 170},
    {522, 160},  {487, 140},  {450, 128},  {435, 126},  {427, 157},  {426, 168},  {408, 196},  {391, 214},
    {385, 237},  {372, 253},  {352, 280},  {347, 281},  {350, 298},  {343, 276},  {332, 286},  {325, 302},
    {324, 294},  {339, 270},  {357, 239},  {356, 231},  {369, 220},  {374, 188},  {386, 180},  {394, 157},
    {412, 145},  {433, 124},  {428, 116},  {443, 103},  {465, 108},  {489, 113},  {508, 120},  {514, 118},
    {510, 104},  {495, 68},   {477, 43},   {453, 20},   {425, -4},   {402, -28},  {380, -120}, {130, -120},
    {119, -50},  {87, -9},    {98, 31},    {85, 47},    {59, 42},    {44, 64},    {15, 62},    {-20, 47},
    {-45, 53},   {-76, 43},   {-114, 68},  {-132, 84},  {-137, 97},  {-166, 122}, {-167, 136}, {-176, 147},
    {-165, 159}, {-160, 180}, {-163, 200}, {-172, 209}, {-159, 237}, {-145, 261}, {-130, 279}, {-114, 284},
    {-96, 302},  {-99, 314},  {-86, 332},  {-68, 340},  {0, 0},      {122, 381},  {158, 384},  {151, 365},
    {0, 0},      {81, 411},   {97, 413},   {97, 391},   {84, 388},   {0, 0},      {86, 425},   {95, 431},
    {94, 414},   {87, 416},   {0, 0},      {233, 357},  {265, 354},  {261, 349},  {236, 351},  {0, 0},
    {322, 351},  {347, 358},  {339, 348},  {326, 345},  {0, 0},      {280, 415},  {285, 440},  {310, 465},
    {370, 450},  {418, 420},  {390, 409},  {350, 421},  {310, 411},  {0, 0},      {470, 450},  {510, 465},
    {530, 410},  {542, 368},  {493, 373},  {493, 410},  {0, 0}};
static const LinePoint RIVERS[] = {{308, 314},  {313, 298},  {307, 280}, {328, 260}, {329, 235},  {312, 219},
                                   {303, 200},  {308, 178},  {332, 198}, {341, 176}, {325, 156},  {327, 120},
                                   {315, 95},   {305, 75},   {317, 45},  {325, 15},  {0, 0},      {-107, 93},
                                   {-80, 126},  {-43, 145},  {-30, 167}, {-4, 171},  {5, 150},    {21, 135},
                                   {45, 105},   {68, 80},    {63, 46},   {0, 0},     {-164, 162}, {-145, 168},
                                   {-124, 149}, {-105, 135}, {0, 0}};
static const LinePoint PEAKS[] = {{-86, 309}, {-73, 313}, {-60, 318}, {-47, 325}, {-34, 331}, {-14, 328},
                                  {2, 335},   {16, 343},  {63, 353},  {53, 236},  {64, 230},  {57, 226},
                                  {72, 239},  {174, 212}, {185, 204}, {168, 205}, {84, 186},  {89, 177},
                                  {380, 129}, {392, 116}, {377, 106}, {395, 91},  {382, 79}};

static void set_colour(cairo_t *cairo, Colour colour, double opacity) {
    cairo_set_source_rgba(cairo, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                          (colour & 0xFF) / 255.0, opacity);
}

static void stroke(cairo_t *cairo, Colour colour, double opacity, double width) {
    set_colour(cairo, colour, opacity);
    cairo_set_line_width(cairo, width);
    cairo_stroke_preserve(cairo);
}

/* Each corner is rounded off, from the middle of one side to that of the next. */
static void trace_line(cairo_t *cairo, const LinePoint line[], int count, bool closed) {
    cairo_new_sub_path(cairo);
    for (int i = 0; i < count; i++) {
        LinePoint at = line[i];
        LinePoint before = i > 0 ? line[i - 1] : closed ? line[count - 1] : at;
        LinePoint after = i + 1 < count ? line[i + 1] : closed ? line[0] : at;
        cairo_line_to(cairo, (before.x + at.x) / 2.0, (before.y + at.y) / 2.0);
        cairo_curve_to(cairo, at.x, at.y, at.x, at.y, (at.x + after.x) / 2.0, (at.y + after.y) / 2.0);
    }
}

static void trace_lines(cairo_t *cairo, const LinePoint points[], int count, bool closed) {
    cairo_new_path(cairo);
    for (int first = 0, end = 0; end < count; end++) {
        if (points[end].x == 0 && points[end].y == 0) {
            trace_line(cairo, points + first, end - first, closed);
            first = end + 1;
        }
    }
}

/* The land is green south of the Sahel, and north of the Atlas. */
static void paint_green(cairo_t *cairo) {
    static const Point STOPS[] = {{0, 0.8F},  {8, 0.66F},  {13, 0.3F}, {17, 0},
                                  {33.5F, 0}, {37, 0.42F}, {44, 0.62F}};
    cairo_pattern_t *green = cairo_pattern_create_linear(0, 0, 0, 10 * ATLAS_NORTH);
    for (int i = 0; i < COUNT_OF(STOPS); i++) {
        cairo_pattern_add_color_stop_rgba(green, STOPS[i].x / ATLAS_NORTH, 0.47, 0.56, 0.29, STOPS[i].y);
    }
    cairo_set_source(cairo, green);
    cairo_paint(cairo);
    cairo_pattern_destroy(green);
}

static void paint_peak(cairo_t *cairo, LinePoint at) {
    for (int side = -1; side <= 1; side += 2) {
        cairo_new_path(cairo);
        cairo_move_to(cairo, at.x, at.y + 7);
        cairo_line_to(cairo, at.x + 8 * side, at.y - 4);
        cairo_line_to(cairo, at.x + 1.5, at.y - 5);
        set_colour(cairo, side < 0 ? 0xD9AC70 : 0x94663A, 0.9);
        cairo_fill(cairo);
    }
}

static void paint_sea(cairo_t *cairo) {
    trace_lines(cairo, SHORES, COUNT_OF(SHORES), true);
    stroke(cairo, 0x6B4A22, 0.3, 3);
    cairo_rectangle(cairo, -2000, -2000, 4000, 4000);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_clip_preserve(cairo);
    set_colour(cairo, 0x2F6C93, 1);
    cairo_paint(cairo);
    for (int width = 44; width > 4; width -= 7) {
        stroke(cairo, 0x7CC7C8, 0.13, width);
    }
    stroke(cairo, 0xFFFFFF, 0.55, 1.8);
}

Image atlas_paint(float scale, const atomic_bool *cancel) {
    Image image =
        image_new((int)(scale * (ATLAS_EAST - ATLAS_WEST)), (int)(scale * (ATLAS_NORTH - ATLAS_SOUTH)));
    sand_paint(&image, &(SandPlan){0}, SAND_FINISHED, cancel);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)image.pixels, CAIRO_FORMAT_ARGB32, image.width,
                                            image.height, image.width * (int)sizeof *image.pixels);
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, scale / 10, -scale / 10);
    cairo_translate(cairo, -10 * ATLAS_WEST, -10 * ATLAS_NORTH);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    paint_green(cairo);
    trace_lines(cairo, RIVERS, COUNT_OF(RIVERS), false);
    stroke(cairo, 0x78904A, 0.4, 6);
    stroke(cairo, 0x3F7FA3, 1, 1.4);
    for (int i = 0; i < COUNT_OF(PEAKS); i++) {
        paint_peak(cairo, PEAKS[i]);
    }
    paint_sea(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return image;
}
