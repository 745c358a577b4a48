#include "geometry/point.h"

Point point_toward(Point from, float angle, float distance) {
    return (Point){from.x + cosf(angle) * distance, from.y + sinf(angle) * distance};
}

float point_angle(Point from, Point to) {
    return atan2f(to.y - from.y, to.x - from.x);
}

Point point_on_bezier(const Point handles[4], float t) {
    Point middle = point_mix(handles[1], handles[2], t);
    return point_mix(point_mix(point_mix(handles[0], handles[1], t), middle, t),
                     point_mix(middle, point_mix(handles[2], handles[3], t), t), t);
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

Box box_join(Box a, Box b) {
    float x = least(a.x, b.x);
    float y = least(a.y, b.y);
    return (Box){x, y, most(a.x + a.w, b.x + b.w) - x, most(a.y + a.h, b.y + b.h) - y};
}

bool box_equal(Box a, Box b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

bool box_has(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y && point.y < box.y + box.h;
}
