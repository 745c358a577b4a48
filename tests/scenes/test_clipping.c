/* No text of ours is cut short, in any scene, language or interface size. The names here are short, so any
 * ellipsis is the layout's fault. */
#include "scenes/fixture.h"
#include "ui/text.h"

enum { MOST_FRAMES = 6 };

/* A route starts at the menu, or in a game of docs/pictures cut to so many actions ("rows:93"). Each step is a
 * widget to click, "<" for Escape, or "..." to wait for the work in the background. The screen is read after
 * every one. */
static const char *const ROUTES[] = {
    "menu.settings settings.keys",
    "menu.new new.spiral ... new.preset.1 new.house house.goal.0.2 < new.rules",
    "menu.new new.rows seat.add seat.2.level pick.1 new.house house.end.0.1 < new.people",
    "menu.learn learn.rules rules.game.1 rules.game.2 < learn.origins < learn.rows",
    "menu.learn learn.spiral",
    "menu.tracks ... gallery.edit ...",
    "menu.build",
    "rows:93 play.hint play.menu pause.tally",
    "rows:9999 result.review",
    "spiral:60 play.rules",
    "spiral:9999 result.review",
    "menu.games ... game.0.rename",
};

/* What a layout sees is the screen's size in interface units. These give the smallest, a wide one that is as
 * short, a common laptop's, and the smallest type. */
static const struct {
    int width;
    int height;
    InterfaceSize size;
} SCREENS[] = {
    {800, 600, SIZE_NORMAL}, {1280, 720, SIZE_LARGEST}, {1366, 768, SIZE_NORMAL}, {800, 600, SIZE_SMALL}};

static int proofread(Session *session, const char *step) {
    int faults = 0;
    for (int frames = 0; frames < MOST_FRAMES && (session->loop.stale || session->loop.moving); frames++) {
        session_frame(session, 2);
    }
    for (int language = LANGUAGE_COUNT - 1; language >= LANGUAGE_ENGLISH; language--) {
        language_use((Language)language);
        session_frame(session, 0);
        const Ui *ui = session->loop.ui;
        if (*ui->clipped.text) {
            fprintf(stderr, "clipped in %s after %s, %s, %.0fx%.0f units: %s\n", session_scene(session), step,
                    language_code((Language)language), ui->screen.w, ui->screen.h, ui->clipped.text);
            faults++;
        }
    }
    return faults;
}

static void open_moment(Session *session, const char *name, int actions) {
    Record *record =
        document_load(phrase("%s/../../docs/pictures/%s.siggame", TEST_DATA, name).text, &(Report){0}).game;
    ck_assert_ptr_nonnull(record);
    record_seek(record, actions);
    record->count = record->cursor;
    Slot slot = {0};
    shelf_save_game(&slot, record, &(Report){0});
    record_free(record);
    session_input(session,
                  (Input){INPUT_DROP, .text = path_join(shelf_folder(SHELF_GAMES).text, slot.name).text});
}

static void take_step(Session *session, const char *step) {
    const char *colon = strchr(step, ':');
    if (colon) {
        open_moment(session, phrase("%.*s", (int)(colon - step), step).text, (int)strtol(colon + 1, NULL, 10));
    } else if (strcmp(step, "...") == 0) {
        session_settle(session);
    } else if (strcmp(step, "<") == 0) {
        session_key(session, SDLK_ESCAPE, WITH_NOTHING);
    } else {
        ui_focus(session->loop.ui, step); /* which scrolls it into view */
        session_input(session, (Input){INPUT_WHEEL, .wheel = 0});
        session_click(session, step);
    }
}

static int follow(Session *session, const char *route) {
    int faults = 0;
    while (*route) {
        size_t length = strcspn(route, " ");
        Phrase step = phrase("%.*s", (int)length, route);
        route += length + (route[length] == ' ');
        take_step(session, step.text);
        faults += proofread(session, step.text);
    }
    stage_restart(&session->loop.app->stage, NULL);
    session_frame(session, 0);
    session_frame(session, 0);
    return faults;
}

START_TEST(no_text_is_clipped) {
    Session session;
    fixture_open(&session, 1);
    session.loop.ui->proofreading = true;
    session.loop.app->settings.speed = SPEED_INSTANT;
    session.loop.app->settings.interface_size = SCREENS[_i].size;
    session_resize(&session, SCREENS[_i].width, SCREENS[_i].height);
    int faults = proofread(&session, "opening");
    for (int route = 0; route < COUNT_OF(ROUTES); route++) {
        faults += follow(&session, ROUTES[route]);
    }
    faults += proofread(&session, "coming back");
    loop_close(&session.loop);
    ck_assert_int_eq(faults, 0);
}
END_TEST

START_TEST(a_clipped_text_is_noticed) {
    Session session;
    fixture_open(&session, 1);
    Ui *ui = session.loop.ui;
    ui->proofreading = true;
    text_user_label(ui, (Box){0, 0, 40, 20}, "A user's very long name", TYPE_BODY);
    ck_assert_str_eq(ui->clipped.text, "");
    text_label(ui, (Box){0, 0, 40, 20}, "A label that is too long", TYPE_BODY);
    ck_assert_str_eq(ui->clipped.text, "A label that is too long");
    text_flow(ui, &(Box){0, 0, 80, 30}, "Words that run out of the bottom", TYPE_BODY, 0);
    ck_assert_str_eq(ui->clipped.text, "Words that run out of the bottom");
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_clipped_text_is_noticed);
    tcase_add_loop_test(tests, no_text_is_clipped, 0, COUNT_OF(SCREENS));
}
