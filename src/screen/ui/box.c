#include "ui/box.h"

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
