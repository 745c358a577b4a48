#include "ui/box.h"

Point point_mix(Point a, Point b, float t) {
    return (Point){mix(a.x, b.x, t), mix(a.y, b.y, t)};
}

Point point_toward(Point from, float angle, float distance) {
    return (Point){from.x + cosf(angle) * distance, from.y + sinf(angle) * distance};
}

float point_angle(Point from, Point to) {
    return atan2f(to.y - from.y, to.x - from.x);
}

float point_distance(Point a, Point b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

Point box_centre(Box box) {
    return (Point){box.x + box.w / 2, box.y + box.h / 2};
}

Box box_around(Point centre, float w, float h) {
    return (Box){centre.x - w / 2, centre.y - h / 2, w, h};
}

Box box_centred(Box box, float w, float h) {
    return box_around(box_centre(box), least(w, box.w), least(h, box.h));
}

Box box_inset(Box box, float x, float y) {
    return box_around(box_centre(box), most(0, box.w - 2 * x), most(0, box.h - 2 * y));
}

Box box_overlap(Box a, Box b) {
    float x = most(a.x, b.x);
    float y = most(a.y, b.y);
    return (Box){x, y, most(0, least(a.x + a.w, b.x + b.w) - x), most(0, least(a.y + a.h, b.y + b.h) - y)};
}

bool box_has(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y && point.y < box.y + box.h;
}

Box cut_top(Box *box, float size, float gap) {
    Box strip = {box->x, box->y, box->w, size};
    box->y += size + gap;
    box->h = most(0, box->h - size - gap);
    return strip;
}

Box cut_bottom(Box *box, float size, float gap) {
    Box strip = {box->x, box->y + box->h - size, box->w, size};
    box->h = most(0, box->h - size - gap);
    return strip;
}

Box cut_start(Box *box, float size, float gap) {
    Box strip = {box->x, box->y, size, box->h};
    box->x += size + gap;
    box->w = most(0, box->w - size - gap);
    return strip;
}

Box cut_end(Box *box, float size, float gap) {
    Box strip = {box->x + box->w - size, box->y, size, box->h};
    box->w = most(0, box->w - size - gap);
    return strip;
}

Box box_column(Box box, int index, int count, float gap) {
    float width = (box.w - gap * (count - 1)) / count;
    return (Box){box.x + index * (width + gap), box.y, width, box.h};
}

Box box_row(Box box, int index, int count, float gap) {
    float height = (box.h - gap * (count - 1)) / count;
    return (Box){box.x, box.y + index * (height + gap), box.w, height};
}
