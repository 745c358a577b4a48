#include "app/stage.h"

#include "app/app.h"

void stage_await(Stage *stage, Request request) {
    app_refresh(stage->app);
    saver_send(stage->app->saver, request);
    stage->waiting = true;
    stage->quiet = false;
}

static const char *secure_scene(Scene *scene) {
    return scene && scene->secure ? scene->secure(scene) : NULL;
}

static void close_scene(Scene *scene) {
    secure_scene(scene);
    if (scene && scene->close) {
        scene->close(scene);
    }
    if (scene) {
        saver_forget(scene->app->saver, scene);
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

static void run_scenes(Stage *stage, Ui *ui, bool inert) {
    int first = stage->count - 1;
    while (first > 0 && stage->scenes[first]->is_dialog) {
        first--;
    }
    for (int i = first; i < stage->count; i++) {
        /* One dialog over another hides it, so that the screen is dimmed only once. */
        if (i == first || i == stage->count - 1) {
            ui->inert = inert || i < stage->count - 1;
            stage->scenes[i]->run(stage->scenes[i], ui);
        }
    }
}

void stage_run(Stage *stage, Ui *ui) {
    stage->started = true;

    bool waits = stage->waiting;
    bool wakes = stage->quiet && !waits;
    int leaving = stage->leaving;
    Id focus = ui->focus;
    stage->quiet = waits && !saver_is_busy(stage->app->saver);

    run_scenes(stage, ui, waits);
    ui->inert = false;
    if (leaving > 0) {
        stage->leaving = leaving; /* a scene that leaves by itself would ask again in each pass */
    }
    if (wakes && *focus.text) {
        ui->focus = focus; /* whose widget seems to have gone, since an inert scene has none */
    }
}

/* With no frame to keep up yet, it simply waits. */
static bool follow_saver(Stage *stage) {
    Saver *saver = stage->app->saver;
    while (stage->waiting && !stage->started) {
        stage->waiting = false;
        saver_finish(saver);
    }
    if (stage->waiting && (!stage->quiet || saver_is_busy(saver))) {
        return false;
    }
    stage->waiting = false;
    return saver_follow(saver);
}

static int count_leaving(const Stage *stage) {
    return stage->leaving + (stage->entering && stage->count == MAX_SCENES);
}

static bool may_lose_work(const Stage *stage) {
    bool may = false;
    for (int i = stage->count - 1; i > 0 && i >= stage->count - count_leaving(stage); i--) {
        may |= stage->scenes[i]->secure && !stage->scenes[i]->leaves_at_once;
    }
    return may;
}

static void change_scenes(Stage *stage, Ui *ui) {
    Scene *entering = stage->entering;
    int leaving = count_leaving(stage);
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
    stage->changes++;
    ui_reset(ui);
    ui_focus(ui, top->focus.text);
    if (stage->started) {
        app_refresh(stage->app);
    }
    if (!entering && top->resume) {
        top->resume(top);
    }
}

bool stage_settle(Stage *stage, Ui *ui) {
    bool stirs = stage->waiting || stage->entering || stage->leaving > 0;
    bool has_waited = stage->waiting;
    stirs |= follow_saver(stage);
    if (!has_waited && may_lose_work(stage)) {
        stage_await(stage, (Request){0});
    }
    if (!stage->waiting && (stage->entering || stage->leaving > 0)) {
        stirs = true;
        change_scenes(stage, ui);
    }
    return stirs;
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
    stage->waiting = false;
    stage_push(stage, NULL);
    while (stage->count > 0) {
        close_scene(stage->scenes[--stage->count]);
    }
}
