#include "app/stage.h"

#include <stdlib.h>

static const char *secure_scene(Scene *scene) {
    return scene && scene->secure ? scene->secure(scene) : NULL;
}

static void close_scene(Scene *scene) {
    secure_scene(scene);
    if (scene && scene->close) {
        scene->close(scene);
    }
    free(scene);
}

void stage_push(Stage *stage, Scene *scene) {
    close_scene(stage->entering);
    stage->entering = scene;
}

void stage_pop(Stage *stage) {
    stage->leaving++;
}

void stage_replace(Stage *stage, Scene *scene) {
    stage_pop(stage);
    stage_push(stage, scene);
}

void stage_restart(Stage *stage, Scene *scene) {
    stage->leaving = MAX_SCENES;
    stage_push(stage, scene);
}

void stage_run(Stage *stage, Ui *ui) {
    int first = stage->count - 1;
    while (first > 0 && stage->scenes[first]->is_dialog) {
        first--;
    }
    for (int i = first; i < stage->count; i++) {
        /* One dialog over another hides it, so that the screen is dimmed only once. */
        if (i == first || i == stage->count - 1) {
            ui->inert = i < stage->count - 1;
            stage->scenes[i]->run(stage->scenes[i], ui);
        }
    }
}

bool stage_settle(Stage *stage, Ui *ui) {
    Scene *entering = stage->entering;
    int leaving = stage->leaving + (entering && stage->count == MAX_SCENES);
    if (!entering && leaving == 0) {
        return false;
    }
    stage->entering = NULL;
    stage->leaving = 0;
    if (stage->count > 0) {
        stage->scenes[stage->count - 1]->focus = ui->focus;
    }
    for (; leaving > 0 && stage->count > 1; leaving--) {
        close_scene(stage->scenes[--stage->count]);
    }
    if (entering) {
        stage->scenes[stage->count++] = entering;
    }
    Scene *top = stage->scenes[stage->count - 1];
    ui_reset(ui);
    ui_focus(ui, top->focus.text);
    if (!entering && top->resume) {
        top->resume(top);
    }
    return true;
}

const Scene *stage_top(const Stage *stage) {
    return stage->scenes[stage->count - 1];
}

const char *stage_secure(Stage *stage) {
    const char *at_risk = NULL;
    for (int i = 0; i < stage->count && !at_risk; i++) {
        at_risk = secure_scene(stage->scenes[i]);
    }
    return at_risk;
}

void stage_clear(Stage *stage) {
    stage_push(stage, NULL);
    while (stage->count > 0) {
        close_scene(stage->scenes[--stage->count]);
    }
}
