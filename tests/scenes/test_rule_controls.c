/* What is typed into a rule, what it then says, and the lists that it opens. */
#include "scenes/building.h"
#include "words/effect_words.h"
#include "words/track_words.h"

#define THORNS "builder.tray.1" /* three holes back */
#define NUMBER "builder.part.0.amount.number"

static void type_number(Session *session, const char *text) {
    CLICKS(session, NUMBER);
    session_input(session, (Input){INPUT_TEXT, .text = text});
    session_key(session, SDLK_RETURN, WITH_NOTHING);
    session_frame(session, 1);
}

static void assert_rule_says(int hole, const char *words) {
    Track *track = saved_track();
    Phrase rule = words_site(track, hole);
    ck_assert_msg(strstr(rule.text, words), "%s", rule.text);
    track_free(track);
}

START_TEST(a_typed_number_keeps_its_direction) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, THORNS, "hole.20");
    type_number(&session, "7");
    assert_rule_says(20, "back 7 holes");
    type_number(&session, "0");
    assert_rule_says(20, "back 1 hole");
    loop_close(&session.loop);
}
END_TEST

START_TEST(a_rule_says_its_own_number_near_either_end) {
    Session session;
    open_builder(&session, 1);
    CLICKS(&session, THORNS, "hole.2", "builder.page.1", "builder.tray.19", "hole.38");
    assert_rule_says(2, "back 3 holes");
    assert_rule_says(38, "forward 6 holes");
    loop_close(&session.loop);
}
END_TEST

/* The clicks that open a list, the last of which is on what opens it; and its first and last entries. */
static const struct {
    const char *clicks[6];
    const char *first;
    const char *last;
} LISTS[] = {
    {{THORNS, "hole.20", "builder.look"}, "builder.look.0", "builder.look.34"},
    {{THORNS, "hole.20", "builder.full", "builder.part.0.who"}, "builder.part.0.who.0", "builder.part.0.who.4"},
    {{"builder.page.1", "builder.tray.24", "hole.20", "builder.full", "builder.part.2.kind"},
     "builder.part.2.kind.0",
     "builder.part.2.kind.9"},
};

static bool is_in_sight(const Session *session, const char *id) {
    const Spot *spot = session_spot(session, id);
    return spot && spot->seen.h >= spot->box.h;
}

START_TEST(a_list_opens_in_sight_and_escape_closes_only_it) {
    Session session;
    open_builder(&session, 1);
    session_resize(&session, 800, 600);
    click_all(&session, LISTS[_i].clicks);
    session_settle(&session);
    ck_assert(is_in_sight(&session, LISTS[_i].first) && is_in_sight(&session, LISTS[_i].last));
    session_key(&session, SDLK_ESCAPE, WITH_NOTHING);
    session_frame(&session, 1);
    ck_assert_ptr_null(session_spot(&session, LISTS[_i].first));
    ck_assert(is_in_sight(&session, session.loop.ui->focus.text));
    ck_assert_ptr_nonnull(strstr(LISTS[_i].first, session.loop.ui->focus.text));
    loop_close(&session.loop);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_typed_number_keeps_its_direction);
    tcase_add_test(tests, a_rule_says_its_own_number_near_either_end);
    tcase_add_loop_test(tests, a_list_opens_in_sight_and_escape_closes_only_it, 0,
                        sizeof LISTS / sizeof *LISTS);
}
