/* Times the real window's frames: in play, on scene changes and while resizing; and its memory over many games.
 * A frame is all that the drawing thread does for it: the input, the painting and the presenting.
 * bench/window.sh runs it. An argument picks one part; "memory" is run only when it is named. */
#include <SDL.h>
#include <ftw.h>
#include <time.h>
#include <unistd.h>

#include "editor/draft.h"
#include "editor/surprise.h"
#include "scenes/play/play.h"
#include "support/session.h"
#include "system/machine.h"

enum { FRAMES = 1200, GAMES = 200, SHELVED = 1000, FRAMES_A_KEY = 10 };

typedef struct {
    Session session;
    int count;
    double milliseconds[FRAMES];
    double worked[FRAMES]; /* the processor time of this thread alone */
    double began;
    double began_work;
} Bench;

static double thread_milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * (double)time.tv_sec + 1e-6 * (double)time.tv_nsec;
}

static void begin_frame(Bench *bench) {
    bench->began_work = thread_milliseconds();
    bench->began = machine_seconds();
}

static void end_frame(Bench *bench) {
    session_frame(&bench->session, 1.0 / 60);
    double taken = 1000 * (machine_seconds() - bench->began);
    bench->worked[bench->count] = thread_milliseconds() - bench->began_work;
    bench->milliseconds[bench->count++] = taken;
    SDL_Delay((Uint32)fmax(0, 16 - taken));
}

/* Unlike session_input, this does not wait for the disk, and nor does the game. */
static void hand_over(Session *session, Input input) {
    loop_handle(&session->loop, input, session->now);
}

static void click(Session *session, const char *id) {
    Point at = box_centre(session_spot(session, id)->seen);
    hand_over(session, (Input){INPUT_PRESS, at.x, at.y, .clicks = 1});
    hand_over(session, (Input){INPUT_RELEASE, at.x, at.y, .clicks = 1});
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(Bench *bench, const char *name) {
    const double *sorted = bench->milliseconds;
    qsort(bench->milliseconds, (size_t)bench->count, sizeof(double), by_size);
    qsort(bench->worked, (size_t)bench->count, sizeof(double), by_size);
    printf("%-31s %5d frames  median %5.1f ms  99%% %5.1f ms  worst %5.1f ms  (working: 99%% %5.1f ms)\n", name,
           bench->count, sorted[bench->count / 2], sorted[bench->count * 99 / 100], sorted[bench->count - 1],
           bench->worked[bench->count * 99 / 100]);
    fflush(stdout);
    bench->count = 0;
}

static Table table_of(int seats) {
    Table table = {.seats = seats};
    for (int seat = 0; seat < seats; seat++) {
        table.players[seat].token = (Token)seat;
        table.sides[seat] = (Side)(seat % SIDES);
        snprintf(table.players[seat].name, NAME_SIZE, "Player %d", seat + 1);
    }
    return table;
}

static Record *game_of_rows(int columns) {
    RowsRules rows = rows_preset_mzab(columns);
    Table table = table_of(2);
    return record_new_rows(&rows, &table, 0, 1);
}

/* The default track, or the longest with an obstacle in every fourth hole. */
static Record *spiral_game(App *app, bool longest) {
    static const Effect EFFECTS[] = {{DO_MOVE, 9}, {DO_SKIP, 1}, {DO_MOVE, -5}, {DO_AGAIN}, {DO_SWAP}};
    Track *track = longest ? track_new(MAX_HOLES) : app_chosen_track(app);
    Table table = table_of(MAX_RACERS);
    for (int hole = 2; longest && hole < MAX_HOLES; hole += 4) {
        track->course.obstacles[hole] = (Obstacle){true, .effect = EFFECTS[hole % COUNT_OF(EFFECTS)]};
    }
    track->course.collision = COLLISION_RESTART;
    Record *record = record_new_spiral(track, &table, 0, 1);
    track_free(track);
    return record;
}

static Play *open_game(Session *session, Record *record) {
    Scene *scene = play_scene(session->loop.app, record, (PlayPlan){0});
    stage_restart(&session->loop.app->stage, scene);
    session_settle(session);
    return (Play *)scene;
}

/* Unless it is `followed`, the player has asked to see the whole board. */
static void time_play(Bench *bench, const char *name, Record *record, bool followed) {
    const Play *play = open_game(&bench->session, record);
    if (!followed) {
        session_key(&bench->session, SDLK_c, WITH_NOTHING);
        session_settle(&bench->session);
    }
    while (bench->count < FRAMES && !game_is_over(&record->position)) {
        begin_frame(bench);
        if (!show_is_running(&play->show)) {
            hand_over(&bench->session, (Input){INPUT_KEY, .key = SDLK_RETURN});
        }
        end_frame(bench);
    }
    report(bench, name);
}

static void time_scenes(Bench *bench) {
    static const char *const CLICKS[] = {
        "menu.new",   "new.spiral",  "new.track.more", "new.rows",    "new.start",     "sticks",
        "play.rules", "back",        "play.menu",      "pause.tally", "dialog.close",  "pause.review",
        "back",       "pause.leave", "menu.learn",     "learn.rules", "back",          "learn.spiral",
        "play.menu",  "back",        "menu.build",     "back",        "menu.tracks",   "gallery.edit",
        "back",       "back",        "menu.games",     "back",        "menu.settings", "back"};
    Session *session = &bench->session;
    stage_restart(&session->loop.app->stage, NULL);
    for (int i = 0; i < COUNT_OF(CLICKS); i++) {
        session_settle(session);
        begin_frame(bench);
        click(session, CLICKS[i]);
        end_frame(bench);
        for (int frame = 0; frame < 20; frame++) {
            begin_frame(bench);
            end_frame(bench);
        }
    }
    report(bench, "scene changes");
}

static void time_resizing(Bench *bench, const char *name, Record *record) {
    open_game(&bench->session, record);
    for (int step = 0; step <= 224; step++) {
        session_resize(&bench->session, 800 + 10 * abs(step - 112), 600 + 480 * abs(step - 112) / 112);
        begin_frame(bench);
        end_frame(bench);
    }
    report(bench, name);
}

/* In turn: the wheel zooms in, a drag pans round a circle, and the wheel zooms out. */
static void steer(Session *session, Box area, int frame) {
    enum { WHEELING = 45, DRAGGING = 110, CYCLE = 2 * WHEELING + DRAGGING };
    int step = frame % CYCLE;
    int cycle = frame / CYCLE;
    Point at =
        point_toward(box_centre(area), 0.06F * clamp_int(step - WHEELING, 0, DRAGGING) + cycle, 0.3F * area.h);
    bool wheels = step < WHEELING || step > WHEELING + DRAGGING;
    InputKind kind = wheels                        ? INPUT_WHEEL
                     : step == WHEELING            ? INPUT_PRESS
                     : step == WHEELING + DRAGGING ? INPUT_RELEASE
                                                   : INPUT_MOTION;
    hand_over(
        session,
        (Input){.kind = kind, .x = at.x, .y = at.y, .clicks = 1, .wheel = step < WHEELING ? 0.12F : -0.12F});
}

static void time_zooming(Bench *bench) {
    const Play *play = open_game(&bench->session, spiral_game(bench->session.loop.app, true));
    while (bench->count < FRAMES / 2) {
        begin_frame(bench);
        steer(&bench->session, play->shape.plan.area, bench->count);
        end_frame(bench);
    }
    report(bench, "zooming and panning, 400 holes");
}

/* Presses the key once in every few frames. */
static void time_key(Bench *bench, const char *name, SDL_Keycode key, Modifiers with) {
    while (bench->count < FRAMES / 2) {
        begin_frame(bench);
        if (bench->count % FRAMES_A_KEY == 0) {
            hand_over(&bench->session, (Input){INPUT_KEY, .key = key, .with = with});
        }
        end_frame(bench);
    }
    report(bench, name);
}

/* Presses the two keys in turn, one in every few frames. */
static void time_edits(Bench *bench, const char *name, Input first, Input second) {
    while (bench->count < FRAMES / 2) {
        begin_frame(bench);
        if (bench->count % FRAMES_A_KEY == 0) {
            hand_over(&bench->session, bench->count / FRAMES_A_KEY % 2 ? second : first);
        }
        end_frame(bench);
    }
    report(bench, name);
}

/* Drags from one spot to another for a second, and undoes that, again and again. `tool` is first clicked. */
static void time_drags(Bench *bench, const char *name, const char *tool, const char *start, const char *end) {
    enum { DRAGGING = 60, UNDOING = 80, CYCLE = 100 };
    Session *session = &bench->session;
    Point from = box_centre(session_spot(session, start)->seen);
    Point to = box_centre(session_spot(session, end)->seen);
    while (bench->count < FRAMES / 2) {
        int step = bench->count % CYCLE;
        Point at = point_mix(from, to, (float)step / DRAGGING);
        begin_frame(bench);
        if (step == 0 && tool) {
            click(session, tool);
        }
        if (step <= DRAGGING) {
            InputKind kind = step == 0 ? INPUT_PRESS : step == DRAGGING ? INPUT_RELEASE : INPUT_MOTION;
            hand_over(session, (Input){kind, at.x, at.y, .clicks = 1});
        } else if (step == UNDOING) {
            hand_over(session, (Input){INPUT_KEY, .key = SDLK_z, .with = WITH_CTRL});
        }
        end_frame(bench);
    }
    report(bench, name);
}

static void open_builder(Session *session) {
    App *app = session->loop.app;
    Record *record = spiral_game(app, true);
    stage_restart(&app->stage, builder_scene(app, track_clone(record->track), (Slot){0}));
    record_free(record);
    session_settle(session);
}

static void time_building(Bench *bench) {
    Session *session = &bench->session;
    Input nudge = {INPUT_KEY, .key = SDLK_RIGHT, .with = WITH_SHIFT};
    open_builder(session);
    time_drags(bench, "dragging an obstacle", NULL, "hole.394", "hole.5");
    session_click(session, "builder.tab.1");
    time_drags(bench, "bending the track", NULL, "hole.380", "hole.381");
    time_drags(bench, "tracing it", "builder.trace", "hole.390", "hole.360");
    time_edits(bench, "changing its length", (Input){INPUT_KEY, .key = SDLK_MINUS},
               (Input){INPUT_KEY, .key = SDLK_PLUS});
    open_builder(session); /* a refused line leaves the tracing tool in hand */
    session_click(session, "hole.6");
    time_edits(bench, "editing, 400 holes", nudge, nudge);
}

/* Strokes that wander within a square. */
static Drawing scribble(Random *random, int points, Box within, float stride, int paints) {
    enum { STROKE = 20 };
    Drawing drawing = {0};
    while (drawing.count + STROKE <= points) {
        PenPoint pen = {.paint = (uint8_t)random_below(random, paints),
                        .nib = (uint8_t)random_below(random, 2)};
        PenPoint *stroke = drawing_add_stroke(&drawing, pen, STROKE);
        Point at = {within.x + within.w * random_unit(random), within.y + within.h * random_unit(random)};
        float heading = 2 * PI * random_unit(random);
        for (int i = 0; i < STROKE; i++) {
            heading += 2 * random_unit(random) - 1;
            at = point_toward(at, heading, stride);
            at =
                (Point){clamp(at.x, within.x, within.x + within.w), clamp(at.y, within.y, within.y + within.h)};
            stroke[i].at = line_point(at);
        }
    }
    return drawing;
}

/* The longest track, with its names shown and all that a world may hold, but for room to paint a little more.
 */
static Record *fullest_world(App *app) {
    enum { FULL_PADS = 5, SPARE = 1000 };
    const Box ground = {-700, -600, 1400, 1200};
    const Box pad = {0, 0, PAD_SIZE, PAD_SIZE};
    Random random = random_seeded(1);
    Record *record = spiral_game(app, true);
    Scenery *scenery = &record->track->scenery;
    scenery->names = true;
    scenery->painting = scribble(&random, MAX_PAINTING_POINTS - SPARE, ground, 25, PAINT_COUNT);
    for (int i = 0; i < FULL_PADS; i++) {
        track_dress(record->track, 2 + 4 * i)->drawing =
            scribble(&random, MAX_DRAWING_POINTS, pad, 5, PAD_PAINTS);
    }
    int points = (MAX_DRAWN_POINTS - FULL_PADS * MAX_DRAWING_POINTS) / MAX_OWN_PICTURES;
    while (scenery_add_picture(scenery, scribble(&random, points, pad, 5, PAD_PAINTS))) {
    }
    for (int i = 0; i < MAX_STICKERS; i++) {
        Point at = {ground.x + ground.w * random_unit(&random), ground.y + ground.h * random_unit(&random)};
        scenery_add_sticker(scenery,
                            (Sticker){line_point(at),
                                      (int16_t)random_between(&random, SMALLEST_STICKER, USUAL_STICKER),
                                      (uint8_t)(1 + i % (PICTURE_OWN + MAX_OWN_PICTURES - 1)), i % 2});
    }
    return record;
}

/* Strokes of a second and a half, with half a second between them. */
static void time_strokes(Bench *bench, const char *name, const char *sheet) {
    enum { DRAWING = 90, CYCLE = 120 };
    Box area = session_spot(&bench->session, sheet)->seen;
    while (bench->count < FRAMES) {
        int step = bench->count % CYCLE;
        Point at = point_toward(box_centre(area), 0.03F * bench->count,
                                (0.3F + 0.1F * sinf(0.11F * bench->count)) * area.h);
        begin_frame(bench);
        if (step <= DRAWING) {
            InputKind kind = step == 0 ? INPUT_PRESS : step == DRAWING ? INPUT_RELEASE : INPUT_MOTION;
            hand_over(&bench->session, (Input){kind, at.x, at.y, .clicks = 1});
        }
        end_frame(bench);
    }
    report(bench, name);
}

static void time_world(Bench *bench) {
    Session *session = &bench->session;
    App *app = session->loop.app;
    Record *record = fullest_world(app);
    stage_restart(&app->stage, builder_scene(app, track_clone(record->track), (Slot){0}));
    session_settle(session);
    session_click(session, ID("builder.paint.%d", PAINT_LAVA));
    session_settle(session);
    time_strokes(bench, "fullest world, painting", "builder.track");
    time_play(bench, "fullest world, in play", record_clone(record), true);
    time_resizing(bench, "fullest world, resizing", record);
}

static void time_shelf(Bench *bench, const char *name, const char *button) {
    stage_restart(&bench->session.loop.app->stage, NULL);
    session_settle(&bench->session);
    begin_frame(bench);
    click(&bench->session, button);
    end_frame(bench);
    time_key(bench, name, SDLK_PAGEDOWN, WITH_NOTHING);
}

static void time_shelves(Bench *bench) {
    App *app = bench->session.loop.app;
    Record *record = spiral_game(app, false);
    Track *track = track_new(DEFAULT_HOLES);
    Report trouble = {0};
    for (int i = 0; i < SHELVED; i++) {
        surprise_track(track, &app->lots);
        shelf_save_track(&(Slot){0}, track, &trouble);
        shelf_save_game(&(Slot){0}, record, &trouble);
    }
    fputs(trouble.error.text, stderr);
    track_free(track);
    record_free(record);
    time_shelf(bench, "paging 1,000 tracks", "menu.tracks");
    time_shelf(bench, "paging 1,000 games", "menu.games");
}

static double resident_mib(void) {
    char line[128] = "";
    FILE *file = fopen("/proc/self/status", "r");
    while (file && fgets(line, sizeof line, file) && strncmp(line, "VmRSS:", strlen("VmRSS:")) != 0) {
    }
    if (file) {
        fclose(file);
    }
    return strtod(line + strlen("VmRSS:"), NULL) / 1024;
}

/* Whole games at the instant speed, each with its result, in turns of both kinds. The moves are random, since
 * two pieces that always take the same fork never meet. */
static void watch_memory(Session *session) {
    App *app = session->loop.app;
    session_resize(session, 1280, 720);
    app->settings.speed = SPEED_INSTANT;
    for (int game = 1; game <= GAMES; game++) {
        Record *record = game % 2 ? game_of_rows(DEFAULT_COLUMNS) : spiral_game(app, false);
        record->seed = (uint64_t)game;
        Play *play = open_game(session, record);
        for (int keys = 0; !game_is_over(&record->position); keys++) {
            Action choices[MAX_LEGAL];
            int count = play_choices(play, choices);
            if (count > 0) {
                play_choose(play, choices[random_below(&app->lots, count)], false);
            }
            session_key(session, SDLK_RETURN, WITH_NOTHING);
            if (keys % 8 == 0) {
                session_frame(session, 0.1);
            }
        }
        session_settle(session);
        if (game == 2 || game % 40 == 0) {
            printf("memory after %3d games       %5.1f MiB\n", game, resident_mib());
            fflush(stdout);
        }
    }
}

static int remove_file(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path) == 0 ? 0 : rmdir(path);
}

int main(int argc, char **argv) {
    char home[] = "/tmp/sig-bench-XXXXXX";
    if (!mkdtemp(home)) {
        perror(home);
        return EXIT_FAILURE;
    }
    setenv("XDG_DATA_HOME", home, 1);
    setenv("XDG_CONFIG_HOME", home, 1);
    setenv("XDG_CACHE_HOME", home, 1);
    Bench *bench = memory_new(1, sizeof *bench);
    Session *session = &bench->session;
    const char *wanted = argc > 1 ? argv[1] : "";
    session_open(session, 1);
    session_resize(session, 1920, 1080);
    if (strstr("scenes", wanted)) {
        time_scenes(bench);
    }
    if (strstr("play", wanted)) {
        time_play(bench, "rows, 4 columns", game_of_rows(MIN_COLUMNS), true);
        time_play(bench, "rows, 8 columns", game_of_rows(DEFAULT_COLUMNS), true);
        time_play(bench, "rows, 26 columns", game_of_rows(MAX_COLUMNS), true);
        time_play(bench, "spiral, default track", spiral_game(session->loop.app, false), true);
        time_play(bench, "spiral, 400 holes, all in view", spiral_game(session->loop.app, true), false);
        time_play(bench, "spiral, 400 holes, followed", spiral_game(session->loop.app, true), true);
    }
    if (strstr("zooming", wanted)) {
        time_zooming(bench);
    }
    if (strstr("resizing", wanted)) {
        time_resizing(bench, "resizing, 400 holes", spiral_game(session->loop.app, true));
    }
    if (strstr("world", wanted)) {
        time_world(bench);
    }
    if (strstr("building", wanted)) {
        time_building(bench);
    }
    if (strstr("shelves", wanted)) {
        time_shelves(bench);
    }
    if (strcmp("memory", wanted) == 0) {
        watch_memory(session);
    }
    loop_close(&session->loop);
    free(bench);
    return nftw(home, remove_file, 8, FTW_DEPTH | FTW_PHYS) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
