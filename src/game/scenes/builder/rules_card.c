/* The rules of the whole track. */
#include "base/memory.h"
#include "editor/verbs.h"
#include "odds/never.h"
#include "parts/house_rules.h"
#include "scenes/builder/controls.h"
#include "scenes/builder/inventing.h"
#include "scenes/builder/track_cards.h"
#include "words/course_words.h"
#include "words/effect_words.h"
#include "words/sentences.h"

enum { AGAIN_WIDTH = 44, PART_HEIGHT = 40 };

static void run_again(Editor *editor, Ui *ui, Box box, int faces) {
    Course *course = editor_course(editor);
    Button button = {_("This throw earns another"), ICON_REDO, .selected = course->again >> faces & 1U};
    if (!widget_button(ui, ID("builder.again.%d", faces), box, button)) {
        return;
    }
    if (!button.selected && __builtin_popcount(course->again) == MAX_AGAIN) {
        editor_refuse(editor, _("At most three throws can earn another."));
    } else {
        course->again ^= 1U << faces;
        editor_commit(editor, NO_GESTURE);
    }
}

static void run_throws(BuilderScreen *screen, Ui *ui, Box *column, Course *course) {
    column_rule(ui, column);
    column_heading(ui, column, _("The throws"));
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        Box row = cut_top(column, SMALL_ROW, SMALL_GAP);
        Box again = cut_end(&row, AGAIN_WIDTH, GAP);
        int steps = course_steps(course, faces);
        if (steps_run(ui, screen->app->sprites, "builder.steps", row, faces, &steps)) {
            if (course_set_steps(course, faces, steps)) {
                commit_control(&screen->editor, ui);
            } else {
                editor_refuse(&screen->editor, _("At least one throw must be worth a step."));
            }
        }
        run_again(&screen->editor, ui, again, faces);
    }
    column_text(ui, column, words_track_rule(screen->editor.draft.track, RULE_AGAIN).text, TYPE_NOTE);
}

/* A track with the traditional rules is played by whatever rules the table has chosen. */
static void draw_whose_rules(const BuilderScreen *screen, Ui *ui, Box *column) {
    TableRules table = screen->app->settings.rules;
    Preset preset = table_rules_preset(table);
    Phrase words = phrase("%s", _("The track keeps these rules at any table."));
    if (!course_keeps_own_rules(editor_course(&screen->editor))) {
        words = !table.chosen ? phrase("%s", _("It will be played by the rules that the table chooses."))
                              : phrase(_("It will be played by the table's rules, which are now: %s."),
                                       preset == PRESET_TRADITIONAL ? _("Traditional")
                                       : preset == PRESET_LIVELY    ? _("Lively")
                                                                    : house_rules_race_words(table.rules).text);
    }
    column_text(ui, column, words.text, (Type){TEXT_SMALL, INDIGO, true});
}

static void run_part(BuilderScreen *screen, Ui *ui, Box *column, int site) {
    const Track *track = screen->editor.draft.track;
    Never never = site == SITE_GOAL ? never_of_goal(&track->course) : never_within(&track->course, site);
    Box row = cut_top(column, PART_HEIGHT, SMALL_GAP);
    Touch touch = widget_tile(ui, ID("builder.site.%d", site), row, false);
    if (touch.hovered || touch.focused) {
        widget_tip(ui, row, (never.kind ? never_words(track, never) : words_site(track, site)).text);
    }
    row = box_inset(row, 4, 3);
    site_picture(screen, ui, cut_start(&row, row.h, GAP), site);
    icon_draw(ui, never.kind ? ICON_WARNING : ICON_PENCIL, box_centre(cut_end(&row, row.h, 0)), 14,
              never.kind ? CLAY : FADED_INK);
    text_user_label(ui, row, words_site_name(track, site).text, TYPE_BODY);
    if (touch.clicked) {
        stage_push(&screen->app->stage, sheet_scene(screen, site, NULL, false));
    }
}

static void run_parts(BuilderScreen *screen, Ui *ui, Box *column) {
    enum { NEW_RULE, NEW_THING, NEW_DECK };
    Track *track = screen->editor.draft.track;
    const Course *course = &track->course;
    RowButton buttons[] = {[NEW_RULE] = {"builder.add.rule",
                                         {_("A rule"), ICON_PLUS, .disabled = course->rule_count == MAX_RULES,
                                          .size = TEXT_SMALL}},
                           [NEW_THING] = {"builder.add.thing",
                                          {_("A thing"), ICON_PLUS,
                                           .disabled = course->thing_count == MAX_THINGS, .size = TEXT_SMALL}},
                           [NEW_DECK] = {"builder.add.deck",
                                         {_("Cards"), ICON_PLUS, .disabled = course->deck_count == MAX_DECKS,
                                          .size = TEXT_SMALL}}};
    column_rule(ui, column);
    run_part(screen, ui, column, SITE_GOAL);
    for (int site = SITE_RULE; site < SITE_COUNT; site++) {
        if (site_exists(course, site)) {
            run_part(screen, ui, column, site);
        }
    }
    Box row = column_row(column);
    int clicked = -1;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        clicked = widget_button(ui, buttons[i].id, box_column(row, i, COUNT_OF(buttons), SMALL_GAP),
                                buttons[i].button)
                      ? i
                      : clicked;
    }
    if (clicked >= 0) {
        int site = clicked == NEW_RULE    ? track_add_rule(track, WHEN_ROUND)
                   : clicked == NEW_THING ? track_add_thing(track)
                                          : deck_begin(track);
        editor_commit(&screen->editor, NO_GESTURE);
        stage_push(&screen->app->stage, sheet_scene(screen, site, NULL, true));
    }
}

static void run_house_rules(BuilderScreen *screen, Ui *ui, Box *column, Course *course) {
    HouseRules rules = course_house_rules(course);
    bool *open = &screen->house_rules_open;
    Track played = *screen->editor.draft.track; /* borrowed, to be read */
    table_rules_apply(screen->app->settings.rules, &played.course);
    column_text(ui, column, *open ? NULL : words_track_rules(&played).text, (Type){.size = TEXT_SMALL + 1});
    *open ^= widget_button(ui, "builder.house", cut_top(column, SMALL_ROW, GAP),
                           (Button){_("House rules"), *open ? ICON_UP : ICON_SLIDERS, .size = TEXT_SMALL + 1});
    *open = *open && (ui_is_typing(ui) || !ui_key(ui, SDLK_ESCAPE, WITH_NOTHING));
    if (*open && house_rules_run_race(ui, column, &rules)) {
        course_set_house_rules(course, rules);
        editor_commit(&screen->editor, NO_GESTURE);
    }
}

void rules_card_run(void *context, Ui *ui, Box *column) {
    BuilderScreen *screen = context;
    Course *course = editor_course(&screen->editor);
    if (choose_preset(ui, column_row(column), course)) {
        editor_commit(&screen->editor, NO_GESTURE);
    }
    draw_whose_rules(screen, ui, column);
    run_house_rules(screen, ui, column, course);
    run_parts(screen, ui, column);
    run_throws(screen, ui, column, course);
}
