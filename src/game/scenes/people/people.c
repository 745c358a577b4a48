/* The people who play here: their records, their scores against each other, and renaming, merging and removing.
 */
#include "app/page.h"
#include "app/question.h"
#include "base/memory.h"
#include "ledger/score.h"
#include "parts/roll.h"
#include "scenes/scenes.h"
#include "ui/field.h"
#include "view/figures.h"
#include "words/language.h"

enum { PAGE_WIDTH = 720, MEDAL_SIZE = 48, ROW_HEIGHT = 70, RIVALS_IN_LINE = 3, RIVALS_IN_TIP = 12 };

typedef struct {
    Scene scene;
    Player asked_about; /* whom a dialog is open for */
    Player same;        /* and whom they turn out to be */
    char newcomer[NAME_SIZE];
} PeoplePage;

static void tell_name_is_taken(App *app, const char *name) {
    notices_refuse(&app->notices,
                   phrase(_("There is already someone called %s."), phrase_isolate(name).text).text);
}

static void rename_person(void *context, const char *name) {
    PeoplePage *page = context;
    Change change = {CHANGE_RENAME, page->asked_about.id};
    utf8_copy(change.name, sizeof change.name, name);
    if (!books_change(page->scene.app, change) && name_key(name)) {
        tell_name_is_taken(page->scene.app, name);
    }
}

static void remove_person(void *context) {
    PeoplePage *page = context;
    books_change(page->scene.app, (Change){CHANGE_REMOVE, page->asked_about.id});
}

static void merge_people(void *context) {
    PeoplePage *page = context;
    App *app = page->scene.app;
    if (!books_change(app, (Change){CHANGE_MERGE, page->asked_about.id, page->same.id})) {
        notices_refuse(&app->notices,
                       _("Both have a seat in the match that is under way. One must leave it first."));
    }
}

typedef struct {
    Scene scene;
    PeoplePage *page;
} Merging;

static void run_merging_body(void *context, Ui *ui, Box *column) {
    PeoplePage *page = ((Merging *)context)->page;
    App *app = page->scene.app;
    Phrase name = phrase_isolate(page->asked_about.name);
    int other = roll_run(app, ui, column, phrase(_("Who is the same person as %s?"), name.text).text,
                         &(Table){1, {page->asked_about}});
    if (other != NOBODY) {
        page->same = app_ledger(app)->people.persons[other].player;
        Phrase text =
            phrase(_("The games, points and stars of %1$s go to %2$s, whose name stays. This cannot be "
                     "undone."),
                   name.text, phrase_isolate(page->same.name).text);
        stage_replace(&app->stage,
                      confirm_scene(app, _("Merge two people"), text.text, _("Merge"), merge_people, page));
    }
}

static void run_merging(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("Merge two people"), 520, run_merging_body, .foot = dialog_close_foot});
}

static void add_newcomer(PeoplePage *page) {
    App *app = page->scene.app;
    const People *people = &app_ledger(app)->people;
    Table table = {
        1,
        {{.id = people_id_for(people, page->newcomer), .token = (Token)(people_listed(people) % TOKEN_COUNT)}}};
    utf8_copy(table.players[0].name, NAME_SIZE, page->newcomer);
    if (people_find_name(people, page->newcomer) != NOBODY) {
        tell_name_is_taken(app, page->newcomer);
    } else {
        roll_welcome(app, &table, false);
        page->newcomer[0] = '\0';
    }
}

static void run_buttons(PeoplePage *page, Ui *ui, Box row, const Player *player, int number) {
    App *app = page->scene.app;
    bool alone = people_listed(&app_ledger(app)->people) < 2;
    bool rename = widget_button(ui, ID("people.%d.rename", number), box_column(row, 0, 3, GAP),
                                (Button){_("Rename"), .icon = ICON_PENCIL});
    bool merge = widget_button(ui, ID("people.%d.merge", number), box_column(row, 1, 3, GAP),
                               (Button){_("Merge two people"), ICON_MERGE, .disabled = alone});
    bool remove = widget_button(ui, ID("people.%d.remove", number), box_column(row, 2, 3, GAP),
                                (Button){_("Remove from the list"), .icon = ICON_BIN});
    page->asked_about = rename || merge || remove ? *player : page->asked_about;
    if (rename) {
        stage_push(&app->stage, name_scene(app, _("A new name"), player->name, rename_person, page));
    } else if (merge) {
        Merging merging = {{"merge", app, run_merging, .is_dialog = true}, page};
        stage_push(&app->stage, memory_copy(&merging, sizeof merging));
    } else if (remove) {
        stage_push(&app->stage,
                   confirm_scene(app, phrase(_("Remove %s?"), phrase_isolate(player->name).text).text,
                                 _("Their record and their scores against the others are forgotten. "
                                   "Saved games stay as they are."),
                                 _("Remove from the list"), remove_person, page));
    }
}

/* Against those whom they have met most often. */
static Phrase rivalry_words(const Ledger *ledger, int person, int limit, const char *separator) {
    Rivalry *rivalries = score_rivalries(ledger, person);
    Phrase words = {""};
    for (int told = 0; told < limit; told++) {
        int rival = NOBODY;
        int most_games = 0;
        for (int other = 0; other < ledger->people.count; other++) {
            int games = rivalries[other].ahead + rivalries[other].behind;
            if (games > most_games && other != person && ledger->people.persons[other].listing == LISTED) {
                rival = other;
                most_games = games;
            }
        }
        if (rival != NOBODY) {
            Phrase name = phrase_isolate(ledger->people.persons[rival].player.name);
            /* TRANSLATORS: how often someone finished ahead of a rival, how often behind, and the rival's name.
             */
            Phrase score =
                phrase(_("%1$d–%2$d against %3$s"), rivalries[rival].ahead, rivalries[rival].behind, name.text);
            phrase_append(&words, separator, score.text);
            rivalries[rival] = (Rivalry){0};
        }
    }
    free(rivalries);
    return words;
}

static void run_person(PeoplePage *page, Ui *ui, Box row, int person, int number, const Career *career) {
    const Ledger *ledger = app_ledger(page->scene.app);
    const Player *player = &ledger->people.persons[person].player;
    Box buttons = cut_end(&row, 3 * CONTROL_HEIGHT + 2 * GAP, GAP);
    figure_draw_medal(ui, page->scene.app->sprites, sprite_of_token(player->token),
                      box_centred(cut_start(&row, MEDAL_SIZE, 12), MEDAL_SIZE, MEDAL_SIZE));
    run_buttons(page, ui, box_centred(buttons, buttons.w, CONTROL_HEIGHT), player, number);
    Phrase rivals = rivalry_words(ledger, person, RIVALS_IN_LINE, " · ");
    if (*rivals.text && ui_touch(ui, ID("people.%d", number), row, REACH_MOUSE).hovered) {
        widget_tip(
            ui, row,
            phrase("%s\n%s", player->name, rivalry_words(ledger, person, RIVALS_IN_TIP, "\n").text).text);
    }
    cut_top(&row, *rivals.text ? 0 : 10, 0);
    text_user_label(ui, cut_top(&row, 26, 0), player->name, (Type){.size = 21, .bold = true});
    text_label(ui, cut_top(&row, 23, 0), career_words(career).text, (Type){.size = 17, .colour = INDIGO});
    text_user_label(ui, row, rivals.text, (Type){.size = 16, .colour = FADED_INK});
}

/* Only the rows near the view are laid out. */
static void run_list(void *context, Ui *ui, Box *column) {
    PeoplePage *page = context;
    const Ledger *ledger = app_ledger(page->scene.app);
    Career *careers = score_careers(ledger);
    int number = 0;
    for (int person = 0; person < ledger->people.count; person++) {
        if (ledger->people.persons[person].listing == LISTED) {
            Box row = cut_top(column, ROW_HEIGHT, 4);
            number++;
            if (ui->screen.y - 2 * ROW_HEIGHT < row.y && row.y < ui->screen.y + ui->screen.h + ROW_HEIGHT) {
                run_person(page, ui, row, person, number, &careers[person]);
            }
            column_rule(ui, column);
        }
    }
    free(careers);
    column_text(
        ui, column,
        _("Whoever plays under a name joins this list, and their games are counted. Guests need no name."),
        number > 0 ? TYPE_NOTE : TYPE_BODY);
}

static void run_newcomer(void *context, Ui *ui, Box *column) {
    PeoplePage *page = context;
    if (people_listed(&app_ledger(page->scene.app)->people) >= MAX_PEOPLE) {
        column_text(ui, column, _("The list is full. Remove someone to make room."),
                    type_coloured(TYPE_BODY, CLAY));
        return;
    }
    Button add = {_("Add to the list"), ICON_PLUS, .disabled = !name_key(page->newcomer)};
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
    return &page->scene;
}
