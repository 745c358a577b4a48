/* Times frames in the gallery, on 1,000 tracks in a scratch folder, and in the builder, on a track of 400
 * holes. The times are the processor time of the drawing thread. */
#include <ftw.h>
#include <stdio.h>

#include "craft/surprise.h"
#include "craft/tray.h"
#include "scenes/loop.h"
#include "scenes/scenes.h"
#include "system/machine.h"

enum { TRACKS = 1000, FRAMES = 600, FRAMES_A_KEY = 10, WIDTH = 1920, HEIGHT = 1080 };

static double thread_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static bool stock_shelf(Random *random) {
    Track *track = track_new(DEFAULT_HOLES);
    Report report = {0};
    for (int i = 0; i < TRACKS && !*report.error.text; i++) {
        surprise_track(track, random);
        shelf_save_track(&(Slot){0}, track, &report);
    }
    free(track);
    fputs(report.error.text, stderr);
    return !*report.error.text;
}

static void run_pass(App *app, Ui *ui, Image frame, Input input) {
    ui_begin(ui, frame, loop_scale(WIDTH, HEIGHT, SIZE_NORMAL), machine_seconds(), input);
    stage_run(&app->stage, ui);
    ui_end(ui);
    jobs_sweep(app->jobs);
}

static double timed_frame(App *app, Ui *ui, Image frame, Input input) {
    double start = thread_milliseconds();
    if (input.kind != INPUT_NONE) {
        run_pass(app, ui, frame, input);
    }
    run_pass(app, ui, frame, (Input){0});
    double taken = thread_milliseconds() - start;
    nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    return taken;
}

static void show(App *app, Ui *ui, Image frame, Scene *scene) {
    stage_push(&app->stage, scene);
    stage_settle(&app->stage, ui);
    run_pass(app, ui, frame, (Input){0});
}

/* Presses the key once in every few frames. */
static void time_key(App *app, Ui *ui, Image frame, const char *name, Input key) {
    double total = 0;
    double worst = 0;
    for (int i = 1; i <= FRAMES; i++) {
        double taken = timed_frame(app, ui, frame, i % FRAMES_A_KEY ? (Input){0} : key);
        total += taken;
        worst = fmax(worst, taken);
    }
    printf("%-36s %5.1f ms a frame, %5.1f at worst\n", name, total / FRAMES, worst);
}

static void time_scenes(App *app, Ui *ui) {
    Image frame = image_new(WIDTH, HEIGHT);
    show(app, ui, frame, settings_scene(app)); /* so that the fonts and the sand are ready */
    double start = thread_milliseconds();
    show(app, ui, frame, gallery_scene(app, GALLERY_BROWSE));
    printf("%-36s %5.1f ms\n", "opening the gallery", thread_milliseconds() - start);
    time_key(app, ui, frame, "paging through it", (Input){INPUT_KEY, .key = SDLK_PAGEDOWN});

    Track *track = track_new(MAX_HOLES);
    for (int hole = 5; hole < MAX_HOLES; hole += 4) {
        tray_place(track, hole, tray_look(hole % 3 ? hole % 9 : TRAY_SIZE - 2));
    }
    show(app, ui, frame, builder_scene(app, track, (Slot){0}));
    timed_frame(app, ui, frame, (Input){INPUT_KEY, .key = SDLK_b});
    timed_frame(app, ui, frame, (Input){INPUT_KEY, .key = SDLK_PAGEDOWN});
    time_key(app, ui, frame, "moving one of 99 obstacles",
             (Input){INPUT_KEY, .key = SDLK_RIGHT, .with = WITH_SHIFT});
    image_free(&frame);
}

static int remove_file(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int main(void) {
    char home[] = "/tmp/sig-bench-XXXXXX";
    Fonts *fonts = mkdtemp(home) ? fonts_open() : NULL;
    if (!fonts) {
        fputs("A scratch folder and a font are needed.\n", stderr);
        return EXIT_FAILURE;
    }
    setenv("XDG_DATA_HOME", home, 1);
    setenv("XDG_CONFIG_HOME", home, 1);
    App *app = app_new(&(uint64_t){1});
    Ui *ui = ui_new(fonts);
    bool stocked = stock_shelf(&app->lots);
    if (stocked) {
        time_scenes(app, ui);
    }
    app_free(app);
    nftw(home, remove_file, 8, FTW_DEPTH | FTW_PHYS);
    ui_free(ui);
    fonts_close(fonts);
    return stocked ? EXIT_SUCCESS : EXIT_FAILURE;
}
