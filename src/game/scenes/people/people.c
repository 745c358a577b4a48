/* The people who play here: their records, their scores against each other, and renaming and removing them. */
#include "app/page.h"
#include "app/question.h"
#include "app/roster.h"
#include "parts/scoreboard.h"
#include "record/seats.h"
#include "scenes/scenes.h"
#include "ui/field.h"
#include "view/figures.h"

enum { PAGE_WIDTH = 720, MEDAL_SIZE = 48 };

typedef struct {
    Scene scene;
    Roster roster;
    char asked_about[NAME_SIZE]; /* whom a dialog is open for */
    char newcomer[NAME_SIZE];
} PeoplePage;

/* The remembered tables follow, or the old name would join the list again with the next game. */
static void rename_in_settings(App *app, const char *name, const char *new_name) {
    for (int kind = 0; kind < GAME_KIND_COUNT; kind++) {
        Table *table = &app->settings.tables[kind];
        int seat = seats_find(table, name);
        if (seat != NO_SEAT) {
            utf8_copy(table->players[seat].name, NAME_SIZE, new_name);
            app->settings_changed = true;
        }
    }
}

static void tell_name_is_taken(App *app, const char *name) {
    notices_warn(&app->notices,
                 phrase(_("There is already someone called %s."), phrase_isolate(name).text).text);
}

static void rename_person(void *context, const char *name) {
    PeoplePage *page = context;
    App *app = page->scene.app;
    bool renamed = roster_rename(app, page->asked_about, name);
    roster_load(app, &page->roster);
    if (renamed) {
        Phrase listed = person_name_trimmed(name);
        rename_in_settings(app, page->asked_about, listed.text);
        scoreboard_rename(app, page->asked_about, listed.text);
    } else if (people_find(&page->roster.people, name) != NOBODY) {
        tell_name_is_taken(app, name);
    }
}

static void remove_person(void *context) {
    PeoplePage *page = context;
    App *app = page->scene.app;
    if (roster_remove(app, page->asked_about)) {
        rename_in_settings(app, page->asked_about, "");
    }
    roster_load(app, &page->roster);
}

static void add_newcomer(PeoplePage *page) {
    App *app = page->scene.app;
    Table table = {.seats = 1};
    utf8_copy(table.players[0].name, NAME_SIZE, page->newcomer);
    bool added = roster_welcome(app, &table, false);
    roster_load(app, &page->roster);
    if (added) {
        page->newcomer[0] = '\0';
    } else if (people_find(&page->roster.people, page->newcomer) != NOBODY) {
        tell_name_is_taken(app, page->newcomer);
    }
}

static void run_buttons(PeoplePage *page, Ui *ui, Box row, int index) {
    App *app = page->scene.app;
    const char *name = page->roster.people.persons[index].name;
    bool rename = widget_button(ui, ID("people.%d.rename", index + 1), box_column(row, 0, 2, GAP),
                                (Button){_("Rename"), .icon = ICON_PENCIL});
    bool remove = widget_button(ui, ID("people.%d.remove", index + 1), box_column(row, 1, 2, GAP),
                                (Button){_("Remove from the list"), .icon = ICON_BIN});
    if (rename || remove) {
        utf8_copy(page->asked_about, sizeof page->asked_about, name);
        stage_push(&app->stage,
                   rename ? name_scene(app, _("A new name"), name, rename_person, page)
                          : confirm_scene(app, phrase(_("Remove %s?"), phrase_isolate(name).text).text,
                                          _("Their record and their scores against the others are forgotten. "
                                            "Saved games stay as they are."),
                                          _("Remove from the list"), remove_person, page));
    }
}

static void run_person(PeoplePage *page, Ui *ui, Box *column, int index) {
    const Roster *roster = &page->roster;
    const Person *person = &roster->people.persons[index];
    Box words = *column;
    Box medal = cut_start(&words, MEDAL_SIZE, 12);
    Box buttons = cut_end(&words, 2 * CONTROL_HEIGHT + GAP, GAP);
    cut_top(&buttons, (MEDAL_SIZE - CONTROL_HEIGHT) / 2.0F, 0);
    figure_draw_medal(ui, page->scene.app->sprites, sprite_of_token(person->token),
                      cut_top(&medal, MEDAL_SIZE, 0));
    run_buttons(page, ui, column_row(&buttons), index);
    text_user_label(ui, cut_top(&words, 26, 0), person->name, (Type){.size = 21, .bold = true});
    text_flow(ui, &words, roster_record_words(roster, index).text, (Type){.size = 17, .colour = INDIGO}, 0);
    Phrase scores = {""};
    for (int rival = 0; rival < roster->people.count; rival++) {
        phrase_append(&scores, " · ", roster_score_words(roster, index, rival).text);
    }
    text_flow(ui, &words, scores.text, (Type){.size = 16, .colour = FADED_INK}, 0);
    cut_top(column, most(MEDAL_SIZE, words.y - column->y), GAP);
}

static void run_list(void *context, Ui *ui, Box *column) {
    PeoplePage *page = context;
    for (int person = 0; person < page->roster.people.count; person++) {
        run_person(page, ui, column, person);
        column_rule(ui, column);
    }
    column_text(
        ui, column,
        _("Whoever plays under a name joins this list, and their games are counted. Guests need no name."),
        page->roster.people.count > 0 ? TYPE_NOTE : TYPE_BODY);
}

static void run_newcomer(void *context, Ui *ui, Box *column) {
    PeoplePage *page = context;
    if (page->roster.people.count == MAX_PEOPLE) {
        column_text(ui, column, _("The list is full. Remove someone to make room."),
                    type_coloured(TYPE_BODY, CLAY));
        return;
    }
    Button add = {_("Add to the list"), ICON_PLUS, .disabled = person_name_is_blank(page->newcomer)};
    Box row = column_row(column);
    Box end = cut_end(&row, widget_button_width(ui, add), GAP);
    bool entered =
        widget_field(ui, "people.name", row, page->newcomer, MAX_NAME, _("A new name")) == FIELD_ENTERED;
    if (widget_button(ui, "people.add", end, add) || entered) {
        add_newcomer(page);
        ui_focus(ui, "people.name");
    }
}

static void run(Scene *scene, Ui *ui) {
    page_run(scene, ui, _("People"), (Card){.width = PAGE_WIDTH, run_list, run_newcomer});
}

Scene *people_scene(App *app) {
    PeoplePage *page = memory_new(1, sizeof *page);
    page->scene = (Scene){"people", app, .run = run};
    roster_load(app, &page->roster);
    return &page->scene;
}
