#include "parts/roll.h"

#include "ledger/score.h"
#include "record/seats.h"
#include "ui/layout.h"
#include "ui/text.h"
#include "words/language.h"

enum { CHIP_HEIGHT = 34, WIDEST_CHIP = 200 };

static void tell_record(const Ledger *ledger, Ui *ui, Box box, int person) {
    Career *careers = score_careers(ledger);
    widget_tip(ui, box, career_words(&careers[person]).text);
    free(careers);
}

/* Takes its place on *line, which it begins anew when that is full. */
static bool run_chip(App *app, Ui *ui, Box *column, Box *line, const char *id, int index) {
    const Person *person = &app_ledger(app)->people.persons[index];
    float width = least(WIDEST_CHIP, text_width(ui, person->player.name, TYPE_BODY) + CHIP_HEIGHT + 14);
    if (width > line->w) {
        *line = cut_top(column, CHIP_HEIGHT, GAP);
    }
    Box box = cut_start(line, width, 6);
    bool clicked = widget_button(ui, id, box, (Button){0});
    if (!ui->inert && ui_is_pointed_at(ui, id)) {
        tell_record(app_ledger(app), ui, box, index);
    }
    sprite_place(app->sprites, &ui->canvas, sprite_of_token(person->player.token),
                 ui_pixels(ui, box_inset(cut_start(&box, CHIP_HEIGHT, 2), 5, 5)));
    cut_end(&box, GAP, 0);
    text_user_label(ui, box, person->player.name, TYPE_BODY);
    return clicked;
}

int roll_run(App *app, Ui *ui, Box *column, const char *heading, const Table *without) {
    const People *people = &app_ledger(app)->people;
    int chosen = NOBODY;
    int number = 0;
    Box line = {0};
    for (int index = 0; index < people->count; index++) {
        const Person *person = &people->persons[index];
        number += person->listing == LISTED;
        if (person->listing == LISTED && (!without || table_seat_of(without, person->player.id) == NO_SEAT)) {
            column_text(ui, column, line.h == 0 ? heading : NULL, TYPE_NOTE);
            chosen = run_chip(app, ui, column, &line, ID("person.%d", number), index) ? index : chosen;
        }
    }
    return chosen;
}

void roll_welcome(App *app, const Table *table, bool has_pieces) {
    bool named = false;
    for (int seat = 0; seat < table->seats; seat++) {
        named |= id_is_person(table_id(table, seat));
    }
    if (named) {
        books_change(app, (Change){CHANGE_WELCOME, .table = *table, .has_pieces = has_pieces});
    }
    const People *people = &app_ledger(app)->people;
    for (int seat = 0; seat < table->seats && people_listed(people) == MAX_PEOPLE; seat++) {
        const char *name = table->players[seat].name;
        if (id_is_person(table_id(table, seat)) && people_find_name(people, name) == NOBODY) {
            notices_warn(&app->notices,
                         phrase(_("People lists %1$d names at most, so %2$s is not among them. Remove someone "
                                  "there to make room."),
                                MAX_PEOPLE, phrase_isolate(name).text)
                             .text);
        }
    }
}
