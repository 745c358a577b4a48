/* Seeded random clicks, drags, keys and resizes through every scene. SIG_MONKEY_INPUTS and SIG_MONKEY_SEED
 * make a longer or another run; a run of 100,000 must also have played in every scene. */
#include <SDL.h>
#include <unistd.h>

#include "scenes/fixture.h"
#include "scenes/routes.h"
#include "support/games.h"

enum { SHORT_RUN = 4000, FULL_RUN = 100000, HOMING_EVERY = 450, MOST_STEPS_HOME = 40, MOST_SCENES = 96 };
enum { FEW_INPUTS = 20 };

typedef struct {
    Session session;
    Random random;
    Routes routes;
    int scene_count;
    struct {
        const char *name;

        int inputs;
    } scenes[MOST_SCENES];
} Monkey;

static int one_of(Monkey *monkey, int count) {
    return random_below(&monkey->random, count);
}

/* Mostly on something that answers, and seldom on the way back, so that it gets somewhere. */
static Point some_point(Monkey *monkey) {
    const Ui *ui = monkey->session.loop.ui;
    Box box = canvas_of(ui->canvas.image).clip;
    for (int tries = one_of(monkey, 8) ? 12 : 0; tries > 0 && ui->spots.count > 0; tries--) {
        const Spot *spot = &ui->spots.items[one_of(monkey, ui->spots.count)];
        bool dull = spot->reach == REACH_NEITHER || strcmp(spot->id.text, "back") == 0 ||
                    strcmp(spot->id.text, "panel") == 0;
        box = spot->seen;
        if (box.h > 0 && (!dull || one_of(monkey, 8) == 0)) {
            break;
        }
    }
    return (Point){box.x + box.w * random_unit(&monkey->random), box.y + box.h * random_unit(&monkey->random)};
}

static void drag(Monkey *monkey) {
    Point from = some_point(monkey);
    session_input(&monkey->session, (Input){INPUT_PRESS, from.x, from.y, .clicks = 1 + one_of(monkey, 3)});
    Point to = some_point(monkey);
    session_input(&monkey->session, (Input){INPUT_MOTION, to.x, to.y});
    if (one_of(monkey, 4) == 0) {
        session_key(&monkey->session, one_of(monkey, 2) ? SDLK_z : SDLK_DELETE,
                    (Modifiers)(2 * one_of(monkey, 2)));
        session_frame(&monkey->session, 0.02);
    }
    session_input(&monkey->session, (Input){INPUT_RELEASE, to.x, to.y});
}

static void press_key(Monkey *monkey) {
    static const SDL_Keycode KEYS[] = {
        SDLK_SPACE,     SDLK_SPACE,  SDLK_RETURN,   SDLK_RETURN, SDLK_RETURN, SDLK_TAB,   SDLK_TAB,
        SDLK_LEFT,      SDLK_RIGHT,  SDLK_UP,       SDLK_DOWN,   SDLK_HOME,   SDLK_END,   SDLK_DELETE,
        SDLK_BACKSPACE, SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_ESCAPE, SDLK_F1,     SDLK_MINUS, SDLK_EQUALS};
    int kind = one_of(monkey, 10);
    SDL_Keycode key = kind < 6   ? KEYS[one_of(monkey, COUNT_OF(KEYS))]
                      : kind < 9 ? SDLK_a + one_of(monkey, 26)
                                 : SDLK_0 + one_of(monkey, 10);
    session_key(&monkey->session, key,
                one_of(monkey, kind < 6 ? 6 : 2) ? WITH_NOTHING : (Modifiers)one_of(monkey, WITH_ALT));
}

/* Short games, so that results and reviews are met too. */
static void drop_game(Monkey *monkey) {
    Record *record = games_random((GameKind)one_of(monkey, 2), &monkey->random);
    games_play(record, one_of(monkey, 2) ? 3000 : one_of(monkey, 200), &monkey->random);
    char *text = record->track && one_of(monkey, 3) == 0 ? document_track_text(record->track)
                                                         : document_game_text(record);
    scratch_write("dropped", text);
    session_input(&monkey->session, (Input){INPUT_DROP, .text = "dropped"});
    free(text);
    record_free(record);
}

static void act(Monkey *monkey) {
    static const char RIGHT_TO_LEFT_OVERRIDE[] = {'\xE2', '\x80', '\xAE', '\0'};
    static const char *const TEXTS[] = {"a",
                                        " ",
                                        "é",
                                        "%s%n",
                                        "../a/b",
                                        "السيق 12",
                                        "李",
                                        "\xF0\x9F\x90\xAA",
                                        RIGHT_TO_LEFT_OVERRIDE,
                                        "wwwwwwwwwwwwwwwwwwwwwwwwwwwwww"};
    Session *session = &monkey->session;
    int roll = one_of(monkey, 1000);
    Point at = some_point(monkey);
    if (roll < 440) {
        session_click_at(session, at);
    } else if (roll < 540) {
        drag(monkey);
    } else if (roll < 880) {
        press_key(monkey);
    } else if (roll < 930) {
        session_input(session, (Input){INPUT_TEXT, .text = TEXTS[one_of(monkey, COUNT_OF(TEXTS))]});
    } else if (roll < 990) {
        session_input(session, (Input){INPUT_MOTION, at.x, at.y});
        session_input(session, (Input){INPUT_WHEEL, .wheel = one_of(monkey, 7) - 3});
    } else if (roll < 995) {
        session_resize(session, MIN_WINDOW_WIDTH + one_of(monkey, one_of(monkey, 8) ? 500 : 1800),
                       MIN_WINDOW_HEIGHT + one_of(monkey, 400));
    } else {
        drop_game(monkey);
    }
}

/* No dead end: Escape, with the button that confirms a way out, always leads back to the menu. */
static void go_home(Session *session) {
    static const char *const WAYS_OUT[] = {"pause.leave", "dialog.yes", "pick.0"};
    for (int steps = 0; strcmp(session_scene(session), "menu") != 0; steps++) {
        ck_assert_msg(steps < MOST_STEPS_HOME, "no way out of the scene '%s'", session_scene(session));
        while (steps == MOST_STEPS_HOME / 2 && jobs_sweep(session->loop.app->jobs)) {
            SDL_Delay(1); /* a dialog may stay until its work is done */
        }
        session->loop.app->notices.count = 0;
        session_frame(session, 0.02);
        const char *way = NULL;
        bool picking = strcmp(session_scene(session), "picker") == 0; /* where pick.0 may only tick a box */
        for (int i = 0; i < COUNT_OF(WAYS_OUT) && !picking; i++) {
            way = session_spot(session, WAYS_OUT[i]) ? WAYS_OUT[i] : way;
        }
        if (way) {
            session_click(session, way);
        } else {
            session_key(session, SDLK_ESCAPE, WITH_NOTHING);
        }
    }
}

/* No illegal record: loading replays every action through the rules. */
static int check_shelf(Shelf shelf) {
    Slot *slots = NULL;
    int count = shelf_list(shelf, &slots);
    for (int i = 0; i < count; i++) {
        Report report = {0};
        Document document = shelf_load(shelf, &slots[i], &report);
        ck_assert_msg(!*report.error.text && !*report.warnings.text, "%s%s", report.error.text,
                      report.warnings.text);
        document_free(&document);
    }
    free(slots);
    ck_assert_int_ne(access(path_join(shelf_folder(shelf).text, "damaged").text, F_OK), 0);
    return count;
}

static int scene_index(Monkey *monkey) {
    const char *name = session_scene(&monkey->session);
    int index = 0;
    while (index < monkey->scene_count && strcmp(monkey->scenes[index].name, name) != 0) {
        index++;
    }
    ck_assert_int_lt(index, MOST_SCENES);
    monkey->scenes[index].name = name;
    monkey->scene_count += index == monkey->scene_count;
    return index;
}

static void note_scene(Session *session, const char *step, void *context) {
    Monkey *monkey = context;
    (void)session, (void)step;
    scene_index(monkey);
}

/* Part of the way along some route, as far as its own doings have left that open. It stops short in a scene
 * where it has hardly played. */
static void set_out(Monkey *monkey) {
    const char *route = monkey->routes.lines[one_of(monkey, monkey->routes.count)];
    size_t length = (size_t)one_of(monkey, (int)strlen(route) * 3 / 2);
    monkey->session.loop.app->settings.rules.chosen &= one_of(monkey, 3) > 0; /* or it is asked only once */
    for (size_t at = 0; at <= length && route[at]; at += strspn(route + at, " ")) {
        Id step = ui_id("%.*s", (int)strcspn(route + at, " "), route + at);
        at += strlen(step.text);
        if (*route_follow(&monkey->session, step.text, NULL, NULL).text ||
            monkey->scenes[scene_index(monkey)].inputs < FEW_INPUTS) {
            return;
        }
    }
}

/* The build lists the scenes from the source. That those on the routes are all there shows that it finds them.
 */
static void check_routes_reach_every_scene(const Monkey *monkey) {
    char *listed = scratch_read(SCENE_LIST);
    for (int i = 0; i < monkey->scene_count; i++) {
        char *line = strstr(listed, phrase("\n%s\n", monkey->scenes[i].name).text);
        ck_assert_msg(line, "the build does not list the scene '%s'", monkey->scenes[i].name);
        memset(line, '\n', strlen(monkey->scenes[i].name) + 1);
    }
    const char *left = listed + strspn(listed, "\n");
    ck_assert_msg(!*left, "no route reaches: %s", left);
    free(listed);
}

static long setting(const char *name, long otherwise) {
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : otherwise;
}

START_TEST(a_monkey_breaks_nothing) {
    long inputs = setting("SIG_MONKEY_INPUTS", SHORT_RUN);
    Monkey monkey = {.random = random_seeded((uint64_t)setting("SIG_MONKEY_SEED", 1))};
    setenv("PATH", "/nonexistent", 1); /* "Open folder" must find no program to start */
    fixture_open(&monkey.session, 1);
    routes_load(&monkey.routes);
    monkey.session.loop.ui->proofreading = true; /* which spares the painting */
    routes_follow_all(&monkey.session, &monkey.routes, note_scene, &monkey);
    check_routes_reach_every_scene(&monkey);
    monkey.session.loop.ui->proofreading = false;
    for (long i = 1; i <= inputs; i++) {
        monkey.scenes[scene_index(&monkey)].inputs++;
        act(&monkey);
        if (one_of(&monkey, 5) == 0) {
            session_frame(&monkey.session, random_unit(&monkey.random));
        }
        if (i % HOMING_EVERY == 0 || one_of(&monkey, 200) == 0) {
            go_home(&monkey.session);
            set_out(&monkey);
        }
    }
    loop_close(&monkey.session.loop);
    ck_assert_int_gt(check_shelf(SHELF_GAMES) + check_shelf(SHELF_TRACKS), 0);
    for (int i = 0; i < monkey.scene_count; i++) {
        printf("%s %d\n", monkey.scenes[i].name, monkey.scenes[i].inputs);
    }
    fflush(stdout);
    for (int i = 0; i < monkey.scene_count && inputs >= FULL_RUN; i++) {
        ck_assert_msg(monkey.scenes[i].inputs > 0, "never played in '%s'", monkey.scenes[i].name);
    }
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_monkey_breaks_nothing);
}
