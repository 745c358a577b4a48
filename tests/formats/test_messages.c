/* Every shipped track, and one of awkward words, sent through what chat and mail do to text. */
#include "base/memory.h"
#include "formats/code.h"
#include "storage/shelf.h"
#include "support/suite.h"

typedef void Harm(Page *page, const char *text);

static void replace(Page *page, const char *text, const char *what, const char *with) {
    while (*text) {
        bool found = strncmp(text, what, strlen(what)) == 0;
        layout_put(page, found ? with : (char[]){*text, '\0'});
        text += found ? strlen(what) : 1;
    }
}

static void wrap(Page *page, const char *text, bool cuts_words) {
    enum { COLUMNS = 72 };
    for (int column = 0; *text; text++) {
        bool full = *text == ' ' && column + 1 + (int)strcspn(text + 1, " \n") > COLUMNS;
        if (cuts_words && column >= COLUMNS && (*text & 0xC0) != 0x80) {
            layout_put(page, "\n");
            column = 0;
        }
        layout_put(page, full ? "\n" : (char[]){*text, '\0'});
        column = full || *text == '\n' ? 0 : column + 1;
    }
}

static void wrap_at_spaces(Page *page, const char *text) {
    wrap(page, text, false);
}

static void wrap_and_quote(Page *page, const char *text) {
    Page wrapped = {0};
    wrap_at_spaces(&wrapped, text);
    layout_put(page, "On Friday, Amina <amina@example.org> wrote:\r\n> ");
    replace(page, wrapped.text, "\n", "\r\n> ");
    layout_put(page, "\r\n-- \r\nSent from my \"phone\" :-}");
    free(wrapped.text);
}

static void join_lines(Page *page, const char *text) {
    replace(page, text, "\n", " ");
}

static void wrap_anywhere(Page *page, const char *text) {
    wrap(page, text, true);
}

static void curl_quotes(Page *page, const char *text) {
    replace(page, text, "\"", "”");
}

static void harden_spaces(Page *page, const char *text) {
    replace(page, text, " ", "\u00A0");
}

/* As Markdown and a word processor would. */
static void restyle(Page *page, const char *text) {
    static const char *const CHANGES[][2] = {{"\\\"", "\""}, {"\\\\", "\\"}, {"*", ""},    {"_", ""},
                                             {"`", ""},      {"--", "—"},    {"...", "…"}, {":)", "🙂"},
                                             {"'", "’"},     {"  ", " "}};
    layout_put(page, text);
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        Page before = *page;
        *page = (Page){0};
        replace(page, before.text, CHANGES[i][0], CHANGES[i][1]);
        free(before.text);
    }
}

/* A file's own text survives the first few; what Copy gives survives them all. */
static Harm *const HARMS[] = {wrap_at_spaces, wrap_and_quote, join_lines, wrap_anywhere,
                              curl_quotes,    harden_spaces,  restyle};
enum { MILD_HARMS = 3 };

static void check_survives(const Track *track, const char *sent, Harm *harm) {
    Page page = {0};
    Report report = {0};
    harm(&page, sent);
    Document arrived = document_parse(page.text, page.size, "message", &report);
    ck_assert_str_eq(report.error.text, "");
    ck_assert_str_eq(report.warnings.text, "");
    char *expected = document_track_text(track);
    char *found = document_track_text(arrived.track);
    ck_assert_msg(strcmp(found, expected) == 0, "%s changed on its way", track->name);
    free(expected);
    free(found);
    free(page.text);
    document_free(&arrived);
}

START_TEST(shipped_tracks_survive) {
    Slot *slots = NULL;
    int count = shelf_list(SHELF_SHIPPED_TRACKS, &slots);
    ck_assert_int_ge(count, 9);
    for (int i = 0; i < count; i++) {
        Track *track = shelf_load(SHELF_SHIPPED_TRACKS, &slots[i], &(Report){0}).track;
        char *copied = document_track_message(track);
        char *file = document_track_text(track);
        check_survives(track, copied, HARMS[_i]);
        ck_assert_msg(strcmp(slots[i].name, "18") > 0 || strlen(copied) <= 1600, "%s is long", track->name);
        if (_i < MILD_HARMS) {
            check_survives(track, file, HARMS[_i]);
        }
        free(copied);
        free(file);
        track_free(track);
    }
    free(slots);
}
END_TEST

static Track *awkward_track(void) {
    Track *track = track_new(9);
    strcpy(track->name, " *Don't*  say \"a\\b\" :) -- or... `_x_` ");
    strcpy(track->author, "> “Zoé”,\u00A0{زينب} 🐪");
    track->course.obstacles[4].present = true;
    Phrase say = {""};
    for (int i = 0; i < 12; i++) {
        phrase_append(&say, "", "沙漠里没有空格 one,\ntwo ");
    }
    utf8_copy(track_dress(track, 4)->say, SAY_SIZE, say.text);
    return track;
}

START_TEST(awkward_words_survive) {
    Track *track = awkward_track();
    char *copied = document_track_message(track);
    check_survives(track, copied, HARMS[_i]);
    free(copied);
    track_free(track);
}
END_TEST

static Report report_on(const char *text, size_t size) {
    Report report = {0};
    Document document = document_parse(text, size, "message", &report);
    ck_assert(!document.track == (*report.error.text != '\0'));
    document_free(&document);
    return report;
}

START_TEST(a_copy_says_what_it_is_and_gives_nothing_away) {
    Track *track = track_new(9);
    strcpy(track->name, "Thorn Road");
    char *copied = document_track_message(track);
    const char *code = strchr(copied, '\n') + 1;
    ck_assert_ptr_nonnull(strstr(copied, "“Thorn Road”, a track for Sig"));
    ck_assert_int_eq(strncmp(code, "SIG(", 4), 0);
    ck_assert_str_eq(code + 4 + strcspn(code + 4, " \n\"'*_-=()"), ")");
    free(copied);
    track_free(track);
}
END_TEST

/* The code was made by another program's zlib and base64. */
START_TEST(other_codes_and_earlier_copies_are_read) {
    static const char *const TEXTS[] = {
        ("Look {} SIG(nal) :-)\n| SI\n| G(eJyrVkrLL8pNLFGyUirOTNctKUpMzlbSUSpLLSrO\n| > "
         "zM9TsjLUUcpLzE0FSodk5BflKQTlJ6YA5TPyc1KLlawsawG2ARTo) Bye"),
        "{\"format\":\"sig-track\",\"version\":1,\n\"name\":\"Thorn\\u0020Road\",\"holes\":9}\n",
        "{\"format\":\"sig-track\",\"version\":1,\"author\":\"SIG(abc\",\"name\":\"Thorn Road\",\"holes\":9}"};
    Report report = {0};
    Document document = document_parse(TEXTS[_i], strlen(TEXTS[_i]), "message", &report);
    ck_assert_str_eq(report.error.text, "");
    ck_assert_str_eq(document.track->name, "Thorn Road");
    document_free(&document);
}
END_TEST

START_TEST(a_cut_or_altered_code_is_refused_as_such) {
    Track *track = awkward_track();
    char *copied = document_track_message(track);
    size_t size = strlen(copied);
    for (size_t at = (size_t)(strstr(copied, "SIG(") - copied) + 4; at < size; at++) {
        ck_assert_ptr_nonnull(strstr(report_on(copied, at).error.text, "end of this track's code is cut off"));
        if (size - at > 50) {
            ck_assert_ptr_nonnull(strstr(report_on(copied + at, size - at).error.text, "beginning"));
        }
        char sound = copied[at];
        copied[at] = '#';
        ck_assert_ptr_nonnull(strstr(report_on(copied, size).error.text, "cut off"));
        copied[at] = sound;
    }
    copied[size - 4] = copied[size - 4] == 'A' ? 'B' : 'A';
    ck_assert_ptr_nonnull(strstr(report_on(copied, size).error.text, "altered"));
    free(copied);
    track_free(track);
}
END_TEST

START_TEST(a_code_may_not_inflate_past_the_limit) {
    char *long_text = memset(memory_new(MAX_FILE_SIZE + 1, 1), 'a', MAX_FILE_SIZE);
    json_t *object = json_pack("{s:s}", "name", long_text);
    Page page = {0};
    code_put(&page, object);
    ck_assert_ptr_nonnull(strstr(report_on(page.text, page.size).error.text, "8 MiB"));
    free(page.text);
    json_decref(object);
    free(long_text);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, shipped_tracks_survive, 0, COUNT_OF(HARMS));
    tcase_add_loop_test(tests, awkward_words_survive, 0, COUNT_OF(HARMS));
    tcase_add_test(tests, a_copy_says_what_it_is_and_gives_nothing_away);
    tcase_add_loop_test(tests, other_codes_and_earlier_copies_are_read, 0, 3);
    tcase_add_test(tests, a_cut_or_altered_code_is_refused_as_such);
    tcase_add_test(tests, a_code_may_not_inflate_past_the_limit);
}
