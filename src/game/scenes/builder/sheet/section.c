/* One site on the sheet: its picture and name, its effects, and the terms that go with them. */
#include "odds/never.h"
#include "scenes/builder/controls.h"
#include "scenes/builder/sheet/sheet.h"
#include "words/effect_words.h"

enum { PORTRAIT = 58, NAME_WIDTH = 300, TERM_GAP = 14 };

static Phrase caption_of(const Course *course, int site) {
    static const char *const CAPTIONS[] = {[KIND_RULE] = N_("A rule of the whole track"),
                                           [KIND_THING] = N_("A thing to carry"),
                                           [KIND_DECK] = N_("A deck of cards"),
                                           [KIND_HUNTER] = N_("The hunter")};
    return site_kind(site) == KIND_OBSTACLE ? phrase(_("Hole %s"), course_hole_name(course, site).text)
                                            : phrase("%s", _(CAPTIONS[site_kind(site)]));
}

static Wish wish_of(const Sheet *sheet, WishKind kind, int site, WordKind word) {
    EffectRef at = {(int16_t)site};
    return (Wish){kind, {at, word}, sheet_id(sheet, at, word_keyword(word))};
}

static bool run_field(Ui *ui, Id id, Box box, const char *caption, char *text, int limit, const char *hint) {
    Box field = cut_bottom(&box, CONTROL_HEIGHT, 0);
    text_label(ui, box_inset(box, 2, 0), caption, TYPE_NOTE);
    return track_field(ui, id.text, field, text, limit, hint);
}

static void run_header(Sheet *sheet, Ui *ui, Box row, int site) {
    Editor *editor = sheet_editor(sheet);
    Track *track = sheet_track(sheet);
    EffectRef at = {(int16_t)site};
    SiteKind kind = site_kind(site);
    Wish look = wish_of(sheet, WISH_LOOK, site, WORD_LOOK);
    if (portrait_run(sheet->screen, ui, look.word.text, cut_start(&row, PORTRAIT, GAP + 2), site)) {
        sheet->wish = look;
    }
    if (kind == KIND_GOAL) {
        text_label(ui, row, words_site_name(track, site).text, TYPE_HEADING);
        return;
    }
    bool unnamed = kind == KIND_OBSTACLE ? sheet->fresh : kind != KIND_HUNTER;
    bool stays = kind == KIND_OBSTACLE || kind == KIND_HUNTER || editor_placed(editor);
    Box bin = stays ? (Box){0} : cut_end(&row, CONTROL_HEIGHT, GAP);
    if (run_field(ui, sheet_id(sheet, at, "name"), cut_start(&row, least(NAME_WIDTH, 0.45F * row.w), MARGIN),
                  caption_of(&track->course, site).text, track_dress(track, site)->name, MAX_NAME,
                  unnamed ? _("Give it a name") : words_site_name(track, site).text)) {
        editor_commit(editor, GESTURE_NAME);
    }
    if (kind == KIND_OBSTACLE && run_field(ui, sheet_id(sheet, at, "story"), row, _("What it says"),
                                           track_dress(track, site)->say, MAX_SAY, _("A story, a dare…"))) {
        editor_commit(editor, GESTURE_SAY);
    }
    if (!stays && widget_button(ui, sheet_id(sheet, at, "discard").text, cut_bottom(&bin, CONTROL_HEIGHT, 0),
                                (Button){_("Delete"), ICON_BIN, BUTTON_QUIET})) {
        sheet->wish = (Wish){WISH_DISCARD, {at}};
    }
}

/* A term is broken only if it is longer than a line. */
static void run_terms(Sheet *sheet, Ui *ui, Box *column, int site) {
    EffectRef at = {(int16_t)site};
    SiteKind kind = site_kind(site);
    Term terms[MAX_TERMS];
    int count = site_terms(sheet_track(sheet), site, terms);
    Prose prose = prose_begin(ui, *column, TERM_TYPE);
    for (int i = 0; i < count; i++) {
        const char *marked = terms[i].marked.text;
        prose_make_room(&prose, kind == KIND_GOAL ? ENDLESS : sheet_sentence_width(sheet, &prose, at, marked));
        sheet_sentence(sheet, &prose, at, kind == KIND_OBSTACLE ? i + 1 : 0, marked, terms[i].usual);
        prose.at.x += kind == KIND_OBSTACLE ? 0 : TERM_GAP;
        prose.spaced = true;
    }
    if (kind == KIND_OBSTACLE) {
        sheet_chip(sheet, &prose, wish_of(sheet, WISH_CHANGE, site, WORD_TRAIT),
                   (Chip){count > 0 ? _("More…") : _("Hide it, stop everyone here, and more…"),
                          .icon = ICON_SLIDERS, .faint = true});
    }
    cut_top(column, prose_height(&prose), GAP / 2.0F);
}

void section_run(Sheet *sheet, Ui *ui, Box *column, int site) {
    const Track *track = sheet_track(sheet);
    SiteKind kind = site_kind(site);
    bool terms_first = kind == KIND_GOAL || kind == KIND_THING || kind == KIND_HUNTER;
    run_header(sheet, ui, cut_top(column, PORTRAIT, GAP + 2), site);
    Never never = kind == KIND_GOAL ? never_of_goal(&track->course) : never_of_site(&track->course, site);
    if (terms_first) {
        run_terms(sheet, ui, column, site);
    }
    if (kind != KIND_GOAL && (kind != KIND_HUNTER || track->course.goal != GOAL_HUNT)) {
        blocks_run(sheet, ui, column, site);
    }
    if (!terms_first && kind != KIND_DECK) {
        run_terms(sheet, ui, column, site);
    }
    sheet_warning(ui, column, never_words(track, never).text);
}
