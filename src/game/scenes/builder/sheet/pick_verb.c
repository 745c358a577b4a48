/* The choice of what happens. For a new effect, whom it befalls comes first and how much comes after, so that
 * the sentence is built in the order in which it is read. */
#include "base/memory.h"
#include "scenes/builder/sheet/palette.h"
#include "scenes/builder/sheet/picker.h"
#include "view/spiral/badge.h"
#include "words/effect_words.h"

enum { VERBS_ACROSS = 5, VERB_HEIGHT = 38, ICON_ROOM = 30, WHO_HEIGHT = 32, WHO_TYPE = TEXT_SMALL + 1 };

static Gap gap_of(const Picker *picker) {
    return (Gap){picker->blank.at, picker->adds};
}

static bool is_new(const Picker *picker) {
    return (picker->adds || picker_effect(picker)->kind == DO_NOTHING) && picker->blank.at.site != SITE_HUNTER;
}

static void run_whom(Picker *picker, Ui *ui, Box *column) {
    static const Who WHOM[] = {WHO_ME, WHO_THEM, WHO_LEADER, WHO_LAST, WHO_CHOSEN, WHO_OTHERS, WHO_ALL};
    const Course *course = picker_course(picker);
    int chosen = picker->who == NOBODY_YET ? (int)gap_usual_who(course, gap_of(picker)) : picker->who;
    Prose prose = prose_begin(ui, *column, TEXT_BODY + 2);
    prose.type.bold = true;
    prose_text(&prose, _("Who?"), INDIGO);
    prose.spaced = true;
    for (int i = 0; i < COUNT_OF(WHOM); i++) {
        Effect sample = {.who = WHOM[i]};
        Phrase label = words_who(&sample);
        Button button = {label.text, badge_icon_of_whom(&sample), .selected = chosen == WHOM[i],
                         .size = TEXT_SMALL};
        if (WHOM[i] == WHO_THEM && !gap_has_them(course, gap_of(picker))) {
            continue;
        }
        float width = most(widget_button_width(ui, button) - GAP, 2 * WHO_HEIGHT);
        if (widget_button(ui, ID("pick.who.%d", WHOM[i]),
                          box_centred(prose_take(&prose, width), width, WHO_HEIGHT), button)) {
            picker->who = WHOM[i];
        }
    }
    cut_top(column, prose_height(&prose), CELL_GAP);
}

static bool run_verb(Ui *ui, Box box, Verb verb, bool open, bool chosen) {
    const VerbLook *look = verb_look(verb);
    Touch touch = ui_touch(ui, ID("pick.%d", verb), box, open ? REACH_BOTH : REACH_NEITHER);
    ui_takes(ui, (Takes){.clicks = true, .keys = true, .single_only = true, .room = true});
    Colour colour = open ? look->colour : HAIRLINE;

    draw_rounded(ui, box, CORNER, chosen ? colour : verb_tint(colour, touch.hovered ? 0.34F : 0.14F));
    draw_outline(ui, box, CORNER, 1, colour_mix(BRIGHT_PAPER, colour, 0.5F));
    if (touch.focused) {
        draw_focus(ui, box, CORNER);
    }
    ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
    Box mark = cut_start(&box, ICON_ROOM, CELL_GAP);
    draw_rounded(ui, mark, CORNER, colour);
    icon_draw(ui, look->icon, box_centre(mark), 15, BRIGHT_PAPER);
    box.w -= 2;
    text_fit(ui, box, _(look->label), (Type){TEXT_SMALL + 1, chosen ? BRIGHT_PAPER : open ? INK : HAIRLINE});
    return open && touch.clicked;
}

static void choose(Picker *picker, Verb verb) {
    Track *track = sheet_track(picker->sheet);
    bool asks_more = is_new(picker) && verb_look(verb)->next != WORD_PLAIN;
    EffectRef at = {picker->blank.at.site, (int16_t)verb_write(track, gap_of(picker), verb)};
    if (picker->who != NOBODY_YET) {
        verb_aim(&track->course, at, (Who)picker->who);
    }
    if (asks_more) {
        picker_turn_to(picker, (Blank){at, verb_look(verb)->next});
    } else {
        picker->sheet->scene.focus = sheet_id(picker->sheet, at, word_keyword(WORD_DO));
        picker_close(picker);
    }
}

void pick_verb(void *context, Ui *ui, Box *column) {
    Picker *picker = context;
    const Course *course = picker_course(picker);
    const Effect *present =
        picker->blank.at.node ? picker_effect(picker) : site_effect(course, picker->blank.at.site);
    Colour family = 0;
    Box row = {0};
    int clicked = -1;
    if (is_new(picker)) {
        run_whom(picker, ui, column);
    }
    column_heading(ui, column, _("What happens?"));
    for (int verb = 0, place = 0; verb < VERB_COUNT; verb++) {
        if (verb_is_offered(course, gap_of(picker), (Verb)verb)) {
            bool open = picker->who == NOBODY_YET || verb_befalls((Verb)verb, (Who)picker->who);
            bool chosen = !picker->adds && verb_says((Verb)verb, present);
            if (chosen || (is_new(picker) && !family)) {
                ui_focus_by_default(ui, ID("pick.%d", verb));
            }
            place = verb_look((Verb)verb)->colour == family ? place + 1 : 0;
            family = verb_look((Verb)verb)->colour;
            Box box = picker_cell(column, &row, place, VERBS_ACROSS, VERB_HEIGHT);
            clicked = run_verb(ui, box, (Verb)verb, open, chosen) ? verb : clicked;
        }
    }
    if (clicked >= 0) {
        choose(picker, (Verb)clicked);
    }
}

void pick_verb_foot(void *context, Ui *ui, Box *column) {
    enum { EARLIER, LATER, SAY };
    Picker *picker = context;
    Effect *root = course_effect(picker_course(picker), picker->blank.at.site);
    Effect *effect = picker_effect(picker);
    if (is_new(picker) || picker->blank.at.site == SITE_HUNTER) {
        return;
    }
    RowButton buttons[] = {[EARLIER] = {effect_can_reorder(root, effect, -1) ? "pick.earlier" : NULL,
                                        {_("Do it earlier"), ICON_UP, .size = WHO_TYPE}},
                           [LATER] = {effect_can_reorder(root, effect, 1) ? "pick.later" : NULL,
                                      {_("Do it later"), ICON_DOWN, .size = WHO_TYPE}},
                           [SAY] = {"pick.say", {_("Say something with it"), ICON_SPEECH, .size = WHO_TYPE}}};
    int clicked = column_buttons_end(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == SAY) {
        picker_turn_to(picker, (Blank){picker->blank.at, WORD_SAY});
    } else if (clicked >= 0) {
        effect_reorder(effect, clicked == EARLIER ? -1 : 1);
        picker_close(picker);
    }
}
