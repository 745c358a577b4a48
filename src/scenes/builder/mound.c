#include "scenes/builder/mound.h"

#include <string.h>

bool mound_is_off(const Mound *mound, Point pixel) {
    Box ground = mound->shape.ground;
    Point centre = box_centre(ground);
    return hypotf((pixel.x - centre.x) / ground.w, (pixel.y - centre.y) / ground.h) > 0.54F;
}

void mound_drop(const Mound *mound, const Ui *ui, Workbench *bench) {
    int hole = shape_hole_at(&mound->shape, ui->pointer);
    if (hole != NO_HOLE) {
        workbench_use(bench, hole);
    } else if (bench->grip == GRIP_LIFTED && mound_is_off(mound, ui->pointer)) {
        workbench_remove(bench);
    }
    bench->grip = GRIP_EMPTY;
}

void mound_invite(Ui *ui) {
    if (ui->focus_shows) {
        ui_focus(ui, MOUND_ID);
    }
}

Box mound_flag(const Mound *mound, const Workbench *bench, Part part) {
    Obstacle *obstacle = workbench_obstacle(bench);
    const Effect *effect = obstacle ? edit_effect(obstacle, part) : NULL;
    if (!effect || (effect->kind != DO_GOTO && effect->kind != DO_MOVE)) {
        return (Box){0};
    }
    Point at = mound->shape.at[course_carry(&bench->draft.track->course, bench->selected, *effect)];
    float size = most(0.95F * mound->shape.radius, 0.03F * mound->shape.ground.h);
    return (Box){at.x + 0.35F * mound->shape.radius, at.y - 1.55F * size, size, 1.4F * size};
}

static void run_flags(const Mound *mound, Ui *ui, Workbench *bench) {
    for (int part = 0; part < PART_COUNT; part++) {
        Box flag = mound_flag(mound, bench, (Part)part);
        bool aimed = bench->grip == GRIP_AIMING && !strcmp(ui->held.text, ID("builder.flag.%d", part));
        if (flag.w == 0 || (bench->grip != GRIP_EMPTY && !aimed)) {
            continue;
        }
        Touch touch = ui_touch_pixels(ui, ID("builder.flag.%d", part), flag, REACH_MOUSE);
        ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
        if (touch.grabbed) {
            workbench_aim(bench, (Part)part);
        } else if (touch.released && touch.dragged) {
            mound_drop(mound, ui, bench);
        }
    }
}

/* With Shift the obstacle stays in the hand, to be set down again and again. */
static void use(const Ui *ui, Workbench *bench, int hole) {
    Grip grip = bench->grip;
    bool keeps = ui->input.with == WITH_SHIFT && (grip == GRIP_READY || grip == GRIP_COPY) && !bench->in_turns;
    if (workbench_use(bench, hole) && keeps) {
        workbench_grip(bench, grip);
    }
}

static void follow_mouse(Mound *mound, Ui *ui, Workbench *bench, Touch touch) {
    int hole = shape_hole_at(&mound->shape, ui->pointer);
    if (touch.grabbed) {
        mound->pressed = bench->grip == GRIP_EMPTY ? hole : NO_HOLE;
    }
    if (touch.held && touch.dragged && mound->pressed != NO_HOLE) {
        workbench_select(bench, mound->pressed);
        bench->grip = workbench_obstacle(bench) ? GRIP_LIFTED : GRIP_EMPTY;
        mound->pressed = NO_HOLE;
    }
    if (touch.released && bench->grip == GRIP_LIFTED) {
        mound_drop(mound, ui, bench);
    } else if (touch.released && touch.hovered && hole != NO_HOLE) {
        use(ui, bench, hole);
    } else if (touch.released && touch.hovered) {
        workbench_select(bench, bench->grip == GRIP_EMPTY ? 0 : bench->selected);
    }
    bool carrying = bench->grip != GRIP_EMPTY && !ui->inert && !ui->focus_shows;
    mound->pointed = touch.hovered || carrying ? hole : NO_HOLE;
    ui->cursor = touch.hovered && hole != NO_HOLE ? CURSOR_HAND : ui->cursor;
}

/* The hole beside this one on the next ring: inward for -1, outward for 1. */
static int across(const BoardShape *shape, int hole, int way) {
    float turn = hole == 1 ? shape->turns[2] : shape->turns[hole] + 2 * PI * way;
    int nearest = 2;
    for (int other = 3; other <= shape->plan.length; other++) {
        nearest = fabsf(shape->turns[other] - turn) < fabsf(shape->turns[nearest] - turn) ? other : nearest;
    }
    return way < 0 && (hole == 1 || turn < shape->turns[2] - 0.5F) ? 1 : nearest;
}

static int next_obstacle(const Course *course, int hole, int way) {
    for (int other = hole + way; other > 1 && other < course->holes; other += way) {
        if (course->obstacles[other].present) {
            return other;
        }
    }
    return hole;
}

static int key_way(Ui *ui, SDL_Keycode back, SDL_Keycode on, Modifiers with) {
    return ui_key_repeating(ui, on, with) ? 1 : -ui_key_repeating(ui, back, with);
}

static int steered(const Mound *mound, Ui *ui, const Course *course) {
    int hole = mound->cursor + key_way(ui, SDLK_LEFT, SDLK_RIGHT, WITH_NOTHING) +
               course->holes * key_way(ui, SDLK_HOME, SDLK_END, WITH_NOTHING);
    int ring = key_way(ui, SDLK_UP, SDLK_DOWN, WITH_NOTHING);
    int page = key_way(ui, SDLK_PAGEUP, SDLK_PAGEDOWN, WITH_NOTHING);
    return ring   ? across(&mound->shape, hole, ring)
           : page ? next_obstacle(course, hole, page)
                  : clamp_int(hole, 1, course->holes);
}

static void follow_keys(Mound *mound, Ui *ui, Workbench *bench, bool chosen) {
    int hole = steered(mound, ui, &bench->draft.track->course);
    int nudge = key_way(ui, SDLK_LEFT, SDLK_RIGHT, WITH_SHIFT);
    if (nudge && bench->grip == GRIP_EMPTY) {
        workbench_nudge(bench, nudge);
        hole = bench->selected ? bench->selected : hole;
    } else if (chosen && bench->grip == GRIP_EMPTY) {
        workbench_select(bench, hole);
        ui_focus(ui, workbench_obstacle(bench) ? "builder.look" : "builder.tray.0");
    } else if (chosen || ui_key(ui, SDLK_RETURN, WITH_SHIFT)) {
        use(ui, bench, hole);
        hole = bench->grip == GRIP_EMPTY ? bench->selected : hole;
    } else if (hole != mound->cursor && bench->grip == GRIP_EMPTY) {
        workbench_select(bench, hole);
    }
    mound->cursor = mound->pointed = hole;
}

void mound_run(Mound *mound, Ui *ui, Workbench *bench) {
    Touch touch = ui_touch_pixels(ui, MOUND_ID, mound->shape.plan.area, REACH_BOTH);
    board_name_holes(ui, &mound->shape);
    if (bench->grip == GRIP_EMPTY && bench->selected) {
        mound->cursor = bench->selected;
    }
    mound->cursor = clamp_int(mound->cursor, 1, mound->shape.plan.length);
    if (touch.focused) {
        follow_keys(mound, ui, bench, touch.clicked);
    } else {
        follow_mouse(mound, ui, bench, touch);
    }
    run_flags(mound, ui, bench);
}
