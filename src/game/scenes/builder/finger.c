#include "scenes/builder/finger.h"

enum { KEY_STEP = 16, FINE_STEP = 4 };

Point finger_arrow_way(Ui *ui, Modifiers with) {
    return (Point){ui_key_repeating(ui, SDLK_RIGHT, with) - ui_key_repeating(ui, SDLK_LEFT, with),
                   ui_key_repeating(ui, SDLK_DOWN, with) - ui_key_repeating(ui, SDLK_UP, with)};
}

Point finger_key_step(Ui *ui) {
    return point_plus(point_times(finger_arrow_way(ui, WITH_NOTHING), KEY_STEP * ui->scale),
                      point_times(finger_arrow_way(ui, WITH_SHIFT), FINE_STEP * ui->scale));
}

bool finger_run(Finger *finger, Ui *ui, Touch touch, Box area) {
    bool was_down = finger->down;
    Point at = box_has(area, finger->at) ? finger->at : box_centre(area);
    if (touch.focused) {
        at = point_plus(at, finger_key_step(ui));
        finger->down ^= touch.clicked;
    } else if (!ui->inert) {
        at = touch.hovered || touch.held || touch.released ? ui->pointer : at;
        finger->down = (touch.grabbed || touch.held) && !touch.released;
    }
    finger->at = (Point){clamp(at.x, area.x, area.x + area.w - 1), clamp(at.y, area.y, area.y + area.h - 1)};
    finger->line.count = was_down ? finger->line.count : 0;
    finger->begun_at = was_down ? finger->begun_at : ui->now;
    if (finger->down || was_down) {
        finger_add(&finger->line, finger->at);
    }
    return was_down && !finger->down;
}

void finger_go_on(Finger *finger, const Ui *ui) {
    finger->line.points[0] = finger->line.points[finger->line.count - 1];
    finger->line.count = 1;
    finger->begun_at = ui->now;
}

void finger_draw(const Finger *finger, Canvas *canvas, Touch touch, float radius, Colour colour) {
    for (int i = 0, from = 0; finger->down && i < finger->line.count; i++) {
        const Point *points = finger->line.points;
        if (i + 1 == finger->line.count || point_distance(points[from], points[i]) > 0.3F * radius) {
            paint_line(canvas, points[from], points[i], 2 * radius, colour);
            from = i;
        }
    }
    if (touch.hovered || touch.focused) {
        paint_ring(canvas, finger->at, radius + 2, 3.5F, BRIGHT_PAPER);
        paint_ring(canvas, finger->at, radius + 2, 1.5F, INK);
    }
}
