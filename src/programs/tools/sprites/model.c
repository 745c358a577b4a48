#include "tools/sprites/model.h"

#include <stdlib.h>

void model_free(Model *model) {
    free(model->points);
    free(model->triangles);
    *model = (Model){0};
}

static bool make_room(Model *model, int more) {
    Point *points = realloc(model->points, sizeof *points * (model->point_count + more));
    if (points)
        model->points = points;
    Triangle *triangles = realloc(model->triangles, sizeof *triangles * (model->triangle_count + 2 * more));
    if (triangles)
        model->triangles = triangles;
    return points && triangles;
}

static void add_triangle(Model *model, Triangle triangle) {
    Point *a = &model->points[triangle.corners[0]];
    Point *b = &model->points[triangle.corners[1]];
    Point *c = &model->points[triangle.corners[2]];
    if (a->fade >= 1 || b->fade >= 1 || c->fade >= 1)
        return;
    Vec normal = cross(sub(b->at, a->at), sub(c->at, a->at));
    a->normal = add(a->normal, normal);
    b->normal = add(b->normal, normal);
    c->normal = add(c->normal, normal);
    model->triangles[model->triangle_count++] = triangle;
}

void model_add(Model *model, Surface *surface, const void *shape, int columns, int rows) {
    if (!make_room(model, (columns + 1) * (rows + 1))) {
        model->failed = true;
        return;
    }
    int first = model->point_count;
    for (int row = 0; row <= rows; row++) {
        for (int column = 0; column <= columns; column++) {
            int here = model->point_count++;
            int above = here - columns - 1;
            model->points[here] = surface(shape, (double)column / columns, (double)row / rows);
            if (row > 0 && column > 0) {
                add_triangle(model, (Triangle){{above - 1, above, here}});
                add_triangle(model, (Triangle){{above - 1, here, here - 1}});
            }
        }
    }
    for (int i = first; i < model->point_count; i++)
        model->points[i].normal = unit(model->points[i].normal);
}

void model_place(Model *model, int first, double size, double angle, Vec offset) {
    for (int i = first; i < model->point_count; i++) {
        Point *point = &model->points[i];
        point->at = advance(offset, spin(point->at, angle), size);
        point->normal = spin(point->normal, angle);
    }
}

static Vec lean(Vec a, double angle) {
    Vec turned = spin(vec(a.y, a.z, 0), angle);
    return vec(a.x, turned.x, turned.y);
}

void model_tilt(Model *model, int first, double angle) {
    for (int i = first; i < model->point_count; i++) {
        Point *point = &model->points[i];
        point->at = lean(point->at, angle);
        point->normal = lean(point->normal, angle);
    }
}

static Vec farthest_from(const Model *model, Vec centre) {
    Vec farthest = {0};
    for (int i = 0; i < model->point_count; i++) {
        Vec offset = mul(sub(model->points[i].at, centre), vec(1, 1, 0));
        if (model->points[i].fade < 1 && dot(offset, offset) > dot(farthest, farthest))
            farthest = offset;
    }
    return farthest;
}

void model_fit(Model *model, double radius) {
    /* Ever shorter steps towards the farthest point close in on the smallest enclosing circle. */
    Vec centre = {0};
    for (int step = 0; step < 50; step++)
        centre = advance(centre, farthest_from(model, centre), 1.0 / (step + 4));
    double size = radius / length(farthest_from(model, centre));
    model_place(model, 0, size, 0, scale(centre, -size));
}

Paint paint_over(Paint below, Vec colour, double alpha) {
    double total = alpha + below.alpha * (1 - alpha);
    return (Paint){total > 0 ? mix(below.colour, colour, alpha / total) : colour, total};
}
