/* No text of ours is cut short, in any scene, language or interface size. The names here are short, so any
 * ellipsis is the layout's fault. */
#include "scenes/fixture.h"
#include "scenes/routes.h"
#include "ui/text.h"

/* What a layout sees is the screen's size in interface units. These give the smallest, a wide one that is as
 * short, a common laptop's, and the smallest type. */
static const struct {
    int width;
    int height;
    InterfaceSize size;
} SCREENS[] = {
    {800, 600, SIZE_NORMAL}, {1280, 720, SIZE_LARGEST}, {1366, 768, SIZE_NORMAL}, {800, 600, SIZE_SMALL}};

typedef struct {
    int count;
    Phrase last[LANGUAGE_COUNT]; /* so that each is told once */
} Faults;

static void proofread(Session *session, const char *step, void *context) {
    Faults *faults = context;
    for (int language = LANGUAGE_COUNT - 1; language >= LANGUAGE_ENGLISH; language--) {
        language_use((Language)language);
        session_frame(session, 0);
        const Ui *ui = session->loop.ui;
        if (*ui->clipped.text && strcmp(ui->clipped.text, faults->last[language].text) != 0) {
            fprintf(stderr, "clipped in %s after %s, %s, %.0fx%.0f units: %s\n", session_scene(session), step,
                    language_code((Language)language), ui->screen.w, ui->screen.h, ui->clipped.text);
            faults->count++;
            faults->last[language] = ui->clipped;
        }
    }
}

START_TEST(no_text_is_clipped) {
    Session session;
    fixture_open(&session, 1);
    session.loop.ui->proofreading = true;
    session.loop.app->settings.speed = SPEED_INSTANT;
    session.loop.app->settings.interface_size = SCREENS[_i].size;
    session_resize(&session, SCREENS[_i].width, SCREENS[_i].height);
    Routes routes;
    Faults faults = {0};
    routes_load(&routes);
    routes_follow_all(&session, &routes, proofread, &faults);
    loop_close(&session.loop);
    ck_assert_int_eq(faults.count, 0);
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
