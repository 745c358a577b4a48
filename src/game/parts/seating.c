#include "parts/seating.h"

#include "app/question.h"
#include "parts/roll.h"
#include "record/seats.h"
#include "ui/field.h"
#include "ui/layout.h"

enum { SEAT_HEIGHT = 40, TEAM_HEIGHT = 24 };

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

/* Ids are fixed before any seat moves. Whoever has been removed, or merged with a neighbour, leaves. */
static void settle(Table *table, const People *people) {
    people_name_table(people, table);
    for (int seat = 0; seat < table->seats; seat++) {
        PlayerId id = table_id(table, seat);
        int person = people_find(people, id);
        if (table->players[seat].computer) {
            continue;
        }
        table->players[seat].id = id;
        if (table_seat_of(table, id) != seat ||
            (person != NOBODY && people->persons[person].listing == REMOVED)) {
            seats_vacate(table, seat, 0);
        }
    }
}

void seating_open(Seating *seating, App *app, Table *table, GameKind kind) {
    *seating = (Seating){app, table, kind, .typing = NO_SEAT};
    settle(table, &app_ledger(app)->people);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        seating->began_as[seat] = seat < table->seats ? seat : NO_SEAT;
    }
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
    table_seat_characters(&table);
    roll_welcome(seating->app, &table, !has_sides(seating));
    return table;
}

/* Whom the ledger knows in this seat, or NULL. */
static const Player *person_at(const Seating *seating, int seat) {
    const People *people = &app_ledger(seating->app)->people;
    PlayerId id = table_id(seating->table, seat);
    int person = id_is_person(id) ? people_find(people, id) : NOBODY;
    return person == NOBODY ? NULL : &people->persons[person].player;
}

void seating_move(const Seating *seating, Table *table, GameKind kind) {
    const Table *old = seating->table;
    if (table == old || old->seats > game_most_seats(kind) || table->seats > game_most_seats(seating->kind)) {
        return;
    }
    seats_follow(table, old);
    for (int seat = table->seats - 1; seat >= 0 && has_sides(seating); seat--) {
        const Player *person = person_at(seating, seat);
        if (person) {
            seats_give_token(table, seat, person->token);
        }
    }
}

/* A computer does not play under a person's name. */
static void set_level(void *context, int level) {
    Seating *seating = context;
    Player *player = &seating->table->players[seating->asking];
    if ((level == LEVEL_PERSON) != (player->computer == LEVEL_PERSON)) {
        seats_vacate(seating->table, seating->asking, seating->departed);
        seating->began_as[seating->asking] = NO_SEAT;
    }
    player->computer = (Level)level;
    seating->changed = true;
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

static void seat_typed(Seating *seating, int seat) {
    const People *people = &app_ledger(seating->app)->people;
    Player typed = {.token = seating->table->players[seat].token, .id = people_id_for(people, seating->typed)};
    int known = people_find(people, typed.id);
    utf8_copy(typed.name, sizeof typed.name, name_trimmed(seating->typed).text);
    seats_take(seating->table, seat, known == NOBODY ? &typed : &people->persons[known].player);
    seating->changed = true;
}

typedef enum { ANSWER_NEW_NAME, ANSWER_NEW_PERSON } Answer;

static void answer_name(void *context, int answer) {
    Seating *seating = context;
    Change change = {CHANGE_RENAME, table_id(seating->table, seating->asking)};
    utf8_copy(change.name, sizeof change.name, seating->typed);
    if (answer == ANSWER_NEW_NAME) {
        books_change(seating->app, change);
    } else {
        seating->began_as[seating->asking] = NO_SEAT;
    }
    seat_typed(seating, seating->asking);
}

static void ask_about_name(Seating *seating, int seat) {
    Phrase old = phrase_isolate(seating->table->players[seat].name);
    seating->asking = seat;
    seating->labels[ANSWER_NEW_NAME] = phrase(_("A new name for %s"), old.text);
    seating->labels[ANSWER_NEW_PERSON] = phrase(_("Someone new, in place of %s"), old.text);
    seating->picks[ANSWER_NEW_NAME] =
        (Pick){seating->labels[ANSWER_NEW_NAME].text, N_("The same person, with the same points and record")};
    seating->picks[ANSWER_NEW_PERSON] =
        (Pick){seating->labels[ANSWER_NEW_PERSON].text, N_("With points and a record of their own")};
    Phrase title = phrase(_("Who is %s?"), phrase_isolate(name_trimmed(seating->typed).text).text);
    stage_push(&seating->app->stage, pick_scene(seating->app, title.text, seating->picks,
                                                COUNT_OF(seating->picks), -1, answer_name, seating));
}

bool seating_finish_name(Seating *seating) {
    const People *people = &app_ledger(seating->app)->people;
    Table *table = seating->table;
    int seat = seating->typing;
    seating->typing = NO_SEAT;
    if (seat == NO_SEAT) {
        return true;
    }
    PlayerId id = name_is_default(seating->typed, seat) ? 0 : people_id_for(people, seating->typed);
    int holder = table_seat_of(table, id);
    seating->changed = true;
    if (table->players[seat].computer) {
        utf8_copy(table->players[seat].name, NAME_SIZE, name_trimmed(seating->typed).text);
    } else if (!id && id_is_person(table_id(table, seat))) {
        seats_vacate(table, seat, seating->departed);
        seating->began_as[seat] = NO_SEAT;
    } else if (holder != NO_SEAT && holder != seat) {
        notices_refuse(
            &seating->app->notices,
            phrase(_("%s is already at the table."), phrase_isolate(table->players[holder].name).text).text);
        return false;
    } else if (id && person_at(seating, seat) && people_find(people, id) == NOBODY) {
        ask_about_name(seating, seat);
        return false;
    } else if (id) {
        seat_typed(seating, seat);
    }
    return true;
}

/* The seats in the order shown, which in rows is by team. */
static void list_seats(const Seating *seating, int seats[MAX_SEATS]) {
    int count = 0;
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        for (int seat = 0; seat < seating->table->seats; seat++) {
            if ((has_sides(seating) ? seating->table->sides[seat] : SIDE_PEBBLES) == side) {
                seats[count++] = seat;
            }
        }
    }
}

static void focus_name(Ui *ui, int seat) {
    ui_focus(ui, ID("seat.%d.name", seat + 1));
    ui->focus_moved = true; /* which brings it into view */
}

/* `next` is the seat shown under it, or NO_SEAT. */
static void run_name(Seating *seating, Ui *ui, Box box, int seat, int next) {
    Id id = ui_id("seat.%d.name", seat + 1);
    char name[NAME_SIZE];
    memcpy(name, seating->typing == seat ? seating->typed : seating->table->players[seat].name, sizeof name);
    if (widget_field(ui, id.text, box, name, MAX_NAME, table_default_name(seating->table, seat).text) ==
        FIELD_CHANGED) {
        memcpy(seating->typed, name, sizeof name);
        seating->typing = seat;
    }
    if (next != NO_SEAT && ui_has_focus(ui, id.text) && ui_input(ui) == INPUT_KEY &&
        ui->input.key == SDLK_TAB && ui->input.with == WITH_NOTHING) {
        ui_take_input(ui);
        focus_name(ui, next);
    }
    if (seating->typing == seat && !ui->inert && !ui_has_focus(ui, id.text)) {
        seating_finish_name(seating);
    }
}

static void remove_seat(Seating *seating, int seat) {
    int last = seating->table->seats > MIN_SEATS ? seating->table->seats - 1 : seat;
    memmove(&seating->began_as[seat], &seating->began_as[seat + 1], (size_t)(last - seat) * sizeof(int));
    seating->began_as[last] = NO_SEAT;
    seats_remove(seating->table, seat, seating->departed);
}

static bool run_seat(Seating *seating, Ui *ui, Box row, int seat, int next) {
    App *app = seating->app;
    Table *table = seating->table;
    const Player *player = &table->players[seat];
    Box cross = cut_end(&row, 26, 2);
    Box level = cut_end(&row, 112, 6);
    bool changed = run_piece(seating, ui, cut_start(&row, row.h, 6), seat);
    if (player->computer) {
        changed |= run_face(seating, ui, cut_start(&row, row.h - 4, 2), seat);
    }
    run_name(seating, ui, row, seat, next);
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

static void draw_team(Ui *ui, Box row, Side side) {
    const char *name = words_side(side);
    Type type = type_coloured(TYPE_BOLD, INDIGO);
    text_label(ui, cut_start(&row, text_width(ui, name, type) + 1, GAP), name, type);
    draw_rounded(ui, box_centred(row, row.w, 1.5F), 0, HAIRLINE);
}

static void run_seats(Seating *seating, Ui *ui, Box *column) {
    const Table *table = seating->table;
    int count = table->seats;
    int seats[MAX_SEATS] = {0};
    list_seats(seating, seats);
    for (int i = 0; i < count && table->seats == count; i++) {
        Side side = table->sides[seats[i]];
        if (has_sides(seating) && (i == 0 || side != table->sides[seats[i - 1]])) {
            draw_team(ui, cut_top(column, TEAM_HEIGHT, 2), side);
        }
        seating->changed |= run_seat(seating, ui, cut_top(column, SEAT_HEIGHT, GAP), seats[i],
                                     i + 1 < count ? seats[i + 1] : NO_SEAT);
    }
}

bool seating_run(Seating *seating, Ui *ui, Box *column) {
    Table *table = seating->table;
    run_seats(seating, ui, column);
    if (table->seats < game_most_seats(seating->kind) &&
        widget_button(ui, "seat.add", column_row(column),
                      (Button){_("Add a player"), ICON_PLUS, .quick = true}) &&
        seating_finish_name(seating)) {
        seats_add(table, seating->departed);
        focus_name(ui, table->seats - 1);
        seating->changed = true;
    }
    int vacancy = seats_vacancy(table, game_most_seats(seating->kind));
    int chosen = vacancy == NO_SEAT
                     ? NOBODY
                     : roll_run(seating->app, ui, column, _("Click a name to seat them:"), table);
    if (chosen != NOBODY) {
        seats_take(table, vacancy, &app_ledger(seating->app)->people.persons[chosen].player);
    }
    bool changed = (seating->changed || chosen != NOBODY) && !ui->inert;
    seating->changed &= !changed;
    return changed;
}
