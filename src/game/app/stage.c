#include "app/stage.h"

#include "app/app.h"

struct Waiting {
    Wait wait;
    Errand *errand;
    Waiting *next;
};

static void do_nothing(void *data) {
    (void)data;
}

void stage_await(Stage *stage, Wait wait) {
    Waiting **end = &stage->waiting;
    while (*end) {
        end = &(*end)->next;
    }
    *end = memory_new(1, sizeof **end);
    (*end)->wait = wait;
    (*end)->errand = errand_start(stage->app->saver, wait.run ? wait.run : do_nothing, wait.data, wait.release);
    stage->quiet = false;
    app_refresh(stage->app);
}

bool stage_is_waiting(const Stage *stage) {
    return stage->waiting || stage->held_count > 0;
}

static void end_wait(Waiting **link, bool then) {
    Waiting *waiting = *link;
    *link = waiting->next;
    if (then) {
        waiting->wait.then(waiting->wait.data);
    }
    errand_drop(&waiting->errand);
    free(waiting);
}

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
    for (Waiting **link = &stage->waiting; stage->entering && *link;) {
        if ((*link)->wait.maker == stage->entering) {
            end_wait(link, false);
        } else {
            link = &(*link)->next;
        }
    }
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

static void hold_key(Stage *stage, Ui *ui) {
    if (ui->input.kind == INPUT_KEY && stage_is_waiting(stage)) {
        if (!ui->input.repeated && stage->held_count < MAX_HELD_KEYS) {
            stage->held[stage->held_count++] = ui->input;
        }
        ui_take_input(ui);
    }
}

/* In a pass of its own, with painting clipped away, just before one that paints. */
static void hand_on_key(Stage *stage, Ui *ui) {
    if (stage->held_count == 0 || stage->waiting || !stage->laid_out || ui->input.kind != INPUT_NONE) {
        return;
    }
    Box clip = ui->canvas.clip;
    ui->input = stage->held[0];
    ui->canvas.clip = (Box){0};
    memmove(stage->held, stage->held + 1, (size_t)--stage->held_count * sizeof(Input));
    run_scenes(stage, ui, false);
    ui_end(ui);
    ui->input = (Input){.kind = INPUT_NONE};
    ui->canvas.clip = clip;
    ui->spots.count = 0;
}

void stage_run(Stage *stage, Ui *ui) {
    stage->started = true;
    hold_key(stage, ui);
    hand_on_key(stage, ui);
    bool waits = stage->waiting != NULL;
    bool wakes = stage->quiet && !waits;
    int leaving = stage->leaving;
    Id focus = ui->focus;
    stage->quiet = waits && !saver_is_busy(stage->app->saver);
    stage->laid_out = !waits;
    run_scenes(stage, ui, waits);
    ui->inert = false;
    if (leaving > 0) {
        stage->leaving = leaving; /* a scene that leaves by itself would ask again in each pass */
    }
    if (wakes && *focus.text) {
        ui->focus = focus; /* whose widget seems to have gone, since an inert scene has none */
    }
}

/* With no frame to keep up yet, it simply waits. Even the first scene needs the small files. */
static void end_waits(Stage *stage) {
    App *app = stage->app;
    if (stage->count == 0 && app->choosing) {
        errand_wait(app->saver, app->choosing);
    }
    while (stage->waiting && !stage->started) {
        errand_wait(app->saver, stage->waiting->errand);
        end_wait(&stage->waiting, true);
    }
    while (stage->waiting && stage->quiet && !saver_is_busy(app->saver)) {
        end_wait(&stage->waiting, true);
    }
}

static int count_leaving(const Stage *stage) {
    return stage->leaving + (stage->entering && stage->count == MAX_SCENES);
}

static bool may_lose_work(const Stage *stage) {
    bool may = false;
    for (int i = stage->count - 1; i > 0 && i >= stage->count - count_leaving(stage); i--) {
        may |= stage->scenes[i]->secure != NULL;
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
    stage->laid_out = false;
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
    bool stirs = stage_is_waiting(stage) || stage->entering || stage->leaving > 0;
    bool has_waited = stage->waiting != NULL;
    end_waits(stage);
    if (!has_waited && may_lose_work(stage)) {
        stage_await(stage, (Wait){.then = do_nothing});
    }
    if (!stage->waiting && (stage->entering || stage->leaving > 0)) {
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
    while (stage->waiting) {
        end_wait(&stage->waiting, false);
    }
    stage_push(stage, NULL);
    while (stage->count > 0) {
        close_scene(stage->scenes[--stage->count]);
    }
}
