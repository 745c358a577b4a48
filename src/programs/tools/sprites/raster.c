#include "tools/sprites/raster.h"

#include <float.h>
#include <stdlib.h>

static Vec project(const Raster *raster, Vec at) {
    return vec(dot(at, raster->right) * raster->zoom + (raster->width - 1) / 2.0,
               dot(at, raster->down) * raster->zoom + (raster->height - 1) / 2.0, dot(at, raster->toward));
}

/* Twice the signed area on the screen. */
static double area(Vec a, Vec b, Vec c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static Vec corner_weights(const Vec corners[3], int x, int y) {
    Vec at = vec(x, y, 0);
    Vec parts = vec(area(at, corners[1], corners[2]), area(corners[0], at, corners[2]),
                    area(corners[0], corners[1], at));
    return scale(parts, 1 / (parts.x + parts.y + parts.z));
}

static void project_corners(const Raster *raster, const Model *model, int triangle, Vec corners[3]) {
    for (int i = 0; i < 3; i++)
        corners[i] = project(raster, model->points[model->triangles[triangle].corners[i]].at);
}

/* The samples, of `size` in a line, that lie between three coordinates. */
static void covered(Vec values, int size, int *first, int *last) {
    double low = values.x < values.y ? values.x : values.y, high = values.x + values.y - low;
    low = values.z < low ? values.z : low;
    high = values.z > high ? values.z : high;
    *first = low < 0 ? 0 : (int)(low + 0.999999);
    *last = high >= size ? size - 1 : (int)high;
}

static void draw_triangle(const Raster *raster, const Model *model, int triangle) {
    Vec corners[3];
    project_corners(raster, model, triangle, corners);
    int left, right, top, bottom;
    covered(vec(corners[0].x, corners[1].x, corners[2].x), raster->width, &left, &right);
    covered(vec(corners[0].y, corners[1].y, corners[2].y), raster->height, &top, &bottom);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            Vec weights = corner_weights(corners, x, y);
            double nearness = dot(weights, vec(corners[0].z, corners[1].z, corners[2].z));
            Sample *sample = &raster->samples[y * raster->width + x];
            if (weights.x >= -1e-9 && weights.y >= -1e-9 && weights.z >= -1e-9 && nearness > sample->nearness)
                *sample = (Sample){(float)nearness, triangle};
        }
    }
}

Raster raster_draw(const Model *model, Vec toward, int width, int height, double zoom) {
    Raster raster = {.width = width, .height = height, .zoom = zoom, .toward = toward};
    raster.right = unit(cross(vec(0, 1, 0), toward));
    raster.down = cross(toward, raster.right);
    raster.samples = calloc((size_t)width * height, sizeof *raster.samples);
    if (!raster.samples)
        return raster;
    for (int i = 0; i < width * height; i++)
        raster.samples[i] = (Sample){-FLT_MAX, -1};
    for (int i = 0; i < model->triangle_count; i++)
        draw_triangle(&raster, model, i);
    return raster;
}

bool raster_sees(const Raster *raster, Vec at) {
    Vec seen = add(project(raster, at), vec(0.5, 0.5, 0));
    if (seen.x < 0 || seen.y < 0 || seen.x >= raster->width || seen.y >= raster->height)
        return true;
    return raster->samples[(int)seen.y * raster->width + (int)seen.x].nearness < seen.z;
}

Point raster_point(const Raster *raster, const Model *model, int x, int y) {
    int triangle = raster->samples[y * raster->width + x].triangle;
    Vec corners[3];
    project_corners(raster, model, triangle, corners);
    Vec shares = corner_weights(corners, x, y);
    const double weights[] = {shares.x, shares.y, shares.z};
    Point sum = {0};
    for (int i = 0; i < 3; i++) {
        const Point *corner = &model->points[model->triangles[triangle].corners[i]];
        sum.at = advance(sum.at, corner->at, weights[i]);
        sum.colour = advance(sum.colour, corner->colour, weights[i]);
        sum.glow = advance(sum.glow, corner->glow, weights[i]);
        sum.normal = advance(sum.normal, corner->normal, weights[i]);
        sum.gloss += corner->gloss * weights[i];
        sum.fade += corner->fade * weights[i];
    }
    sum.normal = scale(unit(sum.normal), copysign(1, area(corners[0], corners[1], corners[2])));
    return sum;
}
