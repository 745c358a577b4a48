#include "scenes/builder/workbench.h"

#include "editor/tray.h"
#include "words/language.h"

static Course *course_of(const Workbench *bench) {
    return &bench->draft.track->course;
}

static void note_change(Workbench *bench) {
    bench->changed = true;
    bench->remark = NULL;
    if (bench->selected > course_of(bench)->holes) {
        workbench_select(bench, 0);
    }
}

void workbench_commit(Workbench *bench, int gesture) {
    if (draft_commit(&bench->draft, gesture)) {
        note_change(bench);
    }
}

static void note_step(Workbench *bench) {
    note_change(bench);
    workbench_select(bench, workbench_obstacle(bench) ? bench->selected : 0);
    bench->sound = SOUND_HOP;
}

void workbench_undo(Workbench *bench) {
    if (draft_undo(&bench->draft)) {
        note_step(bench);
    }
}

void workbench_redo(Workbench *bench) {
    if (draft_redo(&bench->draft)) {
        note_step(bench);
    }
}

void workbench_refuse(Workbench *bench, const char *why) {
    bench->remark = why;
    bench->sound = SOUND_REFUSE;
}

void workbench_select(Workbench *bench, int hole) {
    draft_end_gesture(&bench->draft);
    bench->selected = hole;
    workbench_grip(bench, GRIP_EMPTY);
}

Obstacle *workbench_obstacle(const Workbench *bench) {
    Obstacle *obstacle = &course_of(bench)->obstacles[bench->selected];
    return obstacle->present && !bench->settled[bench->selected] ? obstacle : NULL;
}

void workbench_grip(Workbench *bench, Grip grip) {
    bench->grip = grip;
    bench->remark = NULL;
}

void workbench_take(Workbench *bench, Look look) {
    workbench_grip(bench, GRIP_READY);
    bench->look = look;
}

void workbench_aim(Workbench *bench, Part part) {
    workbench_grip(bench, GRIP_AIMING);
    bench->part = part;
}

const char *workbench_objection(const Workbench *bench, int hole) {
    if (bench->grip == GRIP_EMPTY) {
        return NULL;
    }
    if (bench->grip == GRIP_AIMING) {
        return hole == bench->selected ? _("An obstacle must lead to some other hole.") : NULL;
    }
    if (!course_may_have_obstacle(course_of(bench), hole)) {
        return _("The first hole and the last must stay empty.");
    }
    bool taken = bench->settled[hole] || (bench->grip == GRIP_COPY && !edit_is_free(course_of(bench), hole));
    return taken ? _("That hole is taken. Choose an empty one.") : NULL;
}

static void set_down(Workbench *bench, int hole) {
    Track *track = bench->draft.track;
    if (bench->grip == GRIP_READY) {
        track_clear_hole(track, workbench_placed(bench));
        tray_place(track, hole, bench->look);
    } else if (bench->grip == GRIP_COPY) {
        edit_copy(track, bench->selected, hole);
    } else {
        edit_move(track, bench->selected, hole);
    }
    Look look = track_look(track, hole);
    bench->sound = look == LOOK_TWIGS || look == LOOK_THORNS ? SOUND_TWIG : SOUND_STONE;
    bench->touched = hole;
}

bool workbench_use(Workbench *bench, int hole) {
    const char *objection = workbench_objection(bench, hole);
    if (objection) {
        workbench_refuse(bench, objection);
        return false;
    }
    bool replaces =
        bench->grip == GRIP_READY && (workbench_placed(bench) || course_of(bench)->obstacles[hole].present);
    if (bench->grip == GRIP_AIMING) {
        edit_aim(course_of(bench), bench->selected, bench->part, hole);
        bench->sound = SOUND_WHOOSH;
        hole = bench->selected;
    } else if (bench->grip != GRIP_EMPTY) {
        set_down(bench, hole);
    }
    workbench_commit(bench, NO_GESTURE);
    workbench_select(bench, hole);
    if (replaces) {
        bench->remark = bench->in_turns ? _("One obstacle a turn: this one has replaced your other.")
                                        : _("It has replaced another obstacle. Undo brings that back.");
    }
    return true;
}

void workbench_nudge(Workbench *bench, int way) {
    const Course *course = course_of(bench);
    int to = bench->selected + way;
    while (course_may_have_obstacle(course, to) && course->obstacles[to].present) {
        to += way;
    }
    if (workbench_obstacle(bench) && edit_is_free(course, to)) {
        workbench_grip(bench, GRIP_LIFTED);
        workbench_use(bench, to);
    }
}

void workbench_remove(Workbench *bench) {
    if (workbench_obstacle(bench)) {
        track_clear_hole(bench->draft.track, bench->selected);
        bench->touched = bench->selected;
        bench->sound = SOUND_WHOOSH;
        workbench_commit(bench, NO_GESTURE);
        workbench_select(bench, 0);
    }
}

void workbench_begin_turn(Workbench *bench) {
    for (int hole = 0; hole <= MAX_HOLES; hole++) {
        bench->settled[hole] = course_of(bench)->obstacles[hole].present;
    }
    bench->in_turns = true;
    draft_forget_history(&bench->draft);
    workbench_select(bench, 0);
}

int workbench_placed(const Workbench *bench) {
    for (int hole = 2; bench->in_turns && hole < course_of(bench)->holes; hole++) {
        if (course_of(bench)->obstacles[hole].present && !bench->settled[hole]) {
            return hole;
        }
    }
    return 0;
}
