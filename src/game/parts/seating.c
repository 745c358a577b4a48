#include "parts/seating.h"

#include "app/question.h"
#include "record/seats.h"
#include "ui/field.h"
#include "ui/layout.h"

enum { SEAT_HEIGHT = 40, CHIP_HEIGHT = 34, WIDEST_CHIP = 200 };

static const Pick LEVELS[LEVEL_COUNT] = {
    {N_("Person"), N_("Someone at the table")},
    {N_("Beginner"), N_("A computer that is still learning")},
    {N_("Casual"), N_("A computer that likes a capture and overlooks danger")},
    {N_("Strong"), N_("A computer that seldom slips")},
    {N_("Master"), N_("The best that the computer can play")}};

/* Otherwise each seat has a piece of its own. */
static bool has_sides(const Seating *seating) {
    return seats_have_sides(seating->kind);
}

const char *seating_level_name(Level level) {
    return _(LEVELS[level].label);
}

void seating_open(Seating *seating, App *app, Table *table, GameKind kind) {
    seating->app = app;
    seating->table = table;
    seating->kind = kind;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        seating->began_as[seat] = seat < table->seats ? seat : NO_SEAT;
    }
    roster_load(app, &seating->roster);
}

const char *seating_problem(const Seating *seating) {
    int pebbles = seats_of_side(seating->table, SIDE_PEBBLES);
    int twigs = seating->table->seats - pebbles;
    if (has_sides(seating) &&
        (pebbles == 0 || twigs == 0 || pebbles > MAX_SEATS_A_SIDE || twigs > MAX_SEATS_A_SIDE)) {
        return _("Each side needs from one to six players. Click a piece to change sides.");
    }
    return NULL;
}

Table seating_sit_down(const Seating *seating) {
    Table table = *seating->table;
    for (int seat = 0; seat < table.seats; seat++) {
        table.players[seat].wins = 0;
    }
    table_seat_characters(&table);
    roster_welcome(seating->app, &table, !has_sides(seating));
    return table;
}

static int person_at(const Seating *seating, int seat) {
    const Player *player = &seating->table->players[seat];
    return player->computer ? NOBODY : people_find(&seating->roster.people, player->name);
}

void seating_move(const Seating *seating, Table *table, GameKind kind) {
    const Table *old = seating->table;
    if (table == old || old->seats > game_most_seats(kind) || table->seats > game_most_seats(seating->kind)) {
        return;
    }
    seats_follow(table, old);
    for (int seat = table->seats - 1; seat >= 0 && has_sides(seating); seat--) {
        int person = person_at(seating, seat);
        if (person != NOBODY) {
            seats_give_token(table, seat, seating->roster.people.persons[person].token);
        }
    }
}

/* A computer does not play under a person's name. */
static void set_level(void *context, int level) {
    Seating *seating = context;
    Player *player = &seating->table->players[seating->asking];
    if (level != LEVEL_PERSON && person_at(seating, seating->asking) != NOBODY) {
        player->name[0] = '\0';
    }
    player->computer = (Level)level;
    seating->answered = true;
}

static bool run_piece(Seating *seating, Ui *ui, Box box, int seat) {
    Table *table = seating->table;
    bool sides = has_sides(seating);
    Touch touch = (sides ? widget_tile : widget_cycling_tile)(ui, ID("seat.%d.piece", seat + 1), box, false);
    if (touch.clicked && sides) {
        table->sides[seat] = side_other(table->sides[seat]);
    } else if (touch.clicked) {
        seats_change_token(table, seat);
    }
    if (touch.hovered || touch.focused) {
        widget_tip(ui, box, sides ? _("Change sides") : _("Take another piece"));
    }
    sprite_place(seating->app->sprites, &ui->canvas,
                 sides ? sprite_of_side(table->sides[seat], 0) : sprite_of_token(table->players[seat].token),
                 ui_pixels(ui, box_inset(box, 4, 4)));
    return touch.clicked;
}

static bool is_seated(const Table *table, Character character) {
    bool seated = false;
    for (int seat = 0; seat < table->seats; seat++) {
        seated |= table_character(table, seat) == character;
    }
    return seated;
}

/* A click brings the next animal who is not at the table. */
static bool run_face(Seating *seating, Ui *ui, Box box, int seat) {
    Table *table = seating->table;
    Character character = table_character(table, seat);
    Phrase tip = phrase("%s\n%s", character_name(character), character_manner(character));
    bool clicked = widget_button(ui, ID("seat.%d.face", seat + 1), box,
                                 (Button){.style = BUTTON_QUIET, .tip = tip.text, .quick = true});
    sprite_place(seating->app->sprites, &ui->canvas, sprite_of_character(character),
                 ui_pixels(ui, box_centred(box, box.w, box.w)));
    for (int tries = 0; clicked && tries < CHARACTER_COUNT && is_seated(table, character); tries++) {
        character = (Character)(character % (CHARACTER_COUNT - 1) + 1);
    }
    if (clicked) {
        table_seat_characters(table);
        table->players[seat].character = character;
    }
    return clicked;
}

static bool run_name(Seating *seating, Ui *ui, Box box, int seat) {
    Table *table = seating->table;
    bool typed = widget_field(ui, ID("seat.%d.name", seat + 1), box, table->players[seat].name, MAX_NAME,
                              table_default_name(table, seat).text) == FIELD_CHANGED;
    int person = typed ? person_at(seating, seat) : NOBODY;
    if (person != NOBODY) {
        seats_take(table, seat, &seating->roster.people.persons[person]);
    }
    return typed;
}

static void remove_seat(Seating *seating, int seat) {
    int last = seating->table->seats > MIN_SEATS ? seating->table->seats - 1 : seat;
    memmove(&seating->began_as[seat], &seating->began_as[seat + 1], (size_t)(last - seat) * sizeof(int));
    seating->began_as[last] = NO_SEAT;
    seats_remove(seating->table, seat);
}

static bool run_seat(Seating *seating, Ui *ui, Box row, int seat) {
    App *app = seating->app;
    Table *table = seating->table;
    const Player *player = &table->players[seat];
    Box cross = cut_end(&row, 26, 2);
    Box level = cut_end(&row, 112, 6);
    bool changed = run_piece(seating, ui, cut_start(&row, row.h, 6), seat);
    if (player->computer) {
        changed |= run_face(seating, ui, cut_start(&row, row.h - 4, 2), seat);
    }
    changed |= run_name(seating, ui, row, seat);
    Button who = {_(LEVELS[player->computer].label), ICON_DOWN, .selected = player->computer,
                  .tip = _("A person or a computer"), .size = 16};
    if (widget_button(ui, ID("seat.%d.level", seat + 1), level, who)) {
        seating->asking = seat;
        stage_push(&app->stage, pick_scene(app, _("Who plays this seat?"), LEVELS, LEVEL_COUNT,
                                           (int)player->computer, set_level, seating));
    }
    if ((table->seats > MIN_SEATS || *player->name || player->computer) &&
        widget_button(ui, ID("seat.%d.remove", seat + 1), cross,
                      (Button){_("Leave the table"), ICON_CROSS, .style = BUTTON_QUIET})) {
        remove_seat(seating, seat);
        changed = true;
    }
    return changed;
}

/* Their record, and their score against each of the others who are seated. */
static void draw_record(const Seating *seating, Ui *ui, Box *column, int seat) {
    int person = seat < seating->table->seats ? person_at(seating, seat) : NOBODY;
    if (person == NOBODY || seating->roster.scores.games[person] == 0) {
        return;
    }
    Phrase words = roster_record_words(&seating->roster, person);
    for (int other = 0; other < seating->table->seats; other++) {
        int rival = person_at(seating, other);
        if (rival != NOBODY) {
            phrase_append(&words, " · ", roster_score_words(&seating->roster, person, rival).text);
        }
    }
    Box indented = {column->x + SEAT_HEIGHT + GAP, column->y - GAP + 2, column->w - SEAT_HEIGHT - GAP, ENDLESS};
    text_flow(ui, &indented, words.text, TYPE_NOTE, 0);
    cut_top(column, indented.y - column->y, GAP);
}

/* Takes its place on *line, which it begins anew when that is full. */
static bool run_chip(Seating *seating, Ui *ui, Box *column, Box *line, int index) {
    const Person *person = &seating->roster.people.persons[index];
    float width = least(WIDEST_CHIP, text_width(ui, person->name, TYPE_BODY) + CHIP_HEIGHT + 14);
    if (width > line->w) {
        *line = cut_top(column, CHIP_HEIGHT, GAP);
    }
    Box box = cut_start(line, width, 6);
    bool clicked = widget_button(ui, ID("person.%d", index + 1), box,
                                 (Button){.tip = roster_record_words(&seating->roster, index).text});
    sprite_place(seating->app->sprites, &ui->canvas, sprite_of_token(person->token),
                 ui_pixels(ui, box_inset(cut_start(&box, CHIP_HEIGHT, 2), 5, 5)));
    cut_end(&box, GAP, 0);
    text_user_label(ui, box, person->name, TYPE_BODY);
    return clicked;
}

static bool run_standing_by(Seating *seating, Ui *ui, Box *column) {
    const People *people = &seating->roster.people;
    int vacancy = seats_vacancy(seating->table, game_most_seats(seating->kind));
    int chosen = NOBODY;
    Box line = {0};
    for (int person = 0; person < people->count && vacancy != NO_SEAT; person++) {
        if (seats_find(seating->table, people->persons[person].name) == NO_SEAT) {
            column_text(ui, column, line.h == 0 ? _("Click a name to seat them:") : NULL, TYPE_NOTE);
            chosen = run_chip(seating, ui, column, &line, person) ? person : chosen;
        }
    }
    if (chosen != NOBODY) {
        seats_take(seating->table, vacancy, &people->persons[chosen]);
    }
    return chosen != NOBODY;
}

bool seating_run(Seating *seating, Ui *ui, Box *column) {
    Table *table = seating->table;
    bool changed = seating->answered && !ui->inert;
    seating->answered &= !changed;
    for (int seat = 0; seat < table->seats; seat++) {
        changed |= run_seat(seating, ui, cut_top(column, SEAT_HEIGHT, GAP), seat);
        draw_record(seating, ui, column, seat);
    }
    if (table->seats < game_most_seats(seating->kind) &&
        widget_button(ui, "seat.add", column_row(column),
                      (Button){_("Add a player"), ICON_PLUS, .quick = true})) {
        seats_add(table);
        changed = true;
        ui->focus_moved = true; /* keeps the button in view as the list grows */
        ui_focus(ui, "seat.add");
    }
    return run_standing_by(seating, ui, column) || changed;
}
