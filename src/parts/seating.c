#include "parts/seating.h"

#include "app/question.h"
#include "ui/field.h"
#include "ui/widgets.h"

enum { SEAT_HEIGHT = 40 };

static const Pick LEVELS[LEVEL_COUNT] = {
    {N_("Person"), N_("Someone at the table")},
    {N_("Beginner"), N_("A computer that is still learning")},
    {N_("Casual"), N_("A computer that likes a kill and overlooks danger")},
    {N_("Strong"), N_("A computer that seldom slips")},
    {N_("Master"), N_("The best that the computer can play")}};

static Table *table_of(const Seating *seating) {
    Settings *settings = &seating->app->settings;
    return &settings->tables[settings->game];
}

static int seats_of_side(const Table *table, Side side) {
    int count = 0;
    for (int seat = 0; seat < table->seats; seat++) {
        count += table->sides[seat] == side;
    }
    return count;
}

static int seat_with_token(const Table *table, Token token) {
    for (int seat = 0; seat < table->seats; seat++) {
        if (table->players[seat].token == token) {
            return seat;
        }
    }
    return NO_SEAT;
}

const char *seating_problem(const Table *table, GameKind kind) {
    int pebbles = seats_of_side(table, SIDE_PEBBLES);
    int twigs = table->seats - pebbles;
    if (kind == GAME_ROWS &&
        (pebbles == 0 || twigs == 0 || pebbles > MAX_SEATS_A_SIDE || twigs > MAX_SEATS_A_SIDE)) {
        return _("Each side needs from one to six players. Click a piece to change sides.");
    }
    return NULL;
}

Table seating_complete(const Table *table) {
    Table complete = *table;
    for (int seat = 0; seat < table->seats; seat++) {
        complete.players[seat].wins = 0;
    }
    table_seat_characters(&complete);
    return complete;
}

static void add_seat(Table *table) {
    Token token = TOKEN_PEBBLE;
    while (token < TOKEN_SHERD && seat_with_token(table, token) != NO_SEAT) {
        token++;
    }
    table->sides[table->seats] =
        2 * seats_of_side(table, SIDE_PEBBLES) > table->seats ? SIDE_TWIGS : SIDE_PEBBLES;
    table->players[table->seats++] = (Player){.token = token};
}

static void remove_seat(Table *table, int seat) {
    for (table->seats--; seat < table->seats; seat++) {
        table->players[seat] = table->players[seat + 1];
        table->sides[seat] = table->sides[seat + 1];
    }
}

/* The next free piece; at a full table, the next one, in exchange. */
static void change_token(Table *table, int seat) {
    Token old = table->players[seat].token;
    Token token = (Token)((old + 1) % TOKEN_COUNT);
    while (table->seats < TOKEN_COUNT && seat_with_token(table, token) != NO_SEAT) {
        token = (Token)((token + 1) % TOKEN_COUNT);
    }
    int owner = seat_with_token(table, token);
    table->players[owner == NO_SEAT ? seat : owner].token = old;
    table->players[seat].token = token;
}

static void set_level(void *context, int level) {
    Seating *seating = context;
    table_of(seating)->players[seating->asking].computer = (Level)level;
    seating->app->settings_changed = true;
}

static bool run_piece(Seating *seating, Ui *ui, Box box, int seat) {
    Table *table = table_of(seating);
    bool rows = seating->app->settings.game == GAME_ROWS;
    Touch touch = widget_tile(ui, ID("seat.%d.piece", seat + 1), box, false);
    if (touch.clicked && rows) {
        table->sides[seat] = side_other(table->sides[seat]);
    } else if (touch.clicked) {
        change_token(table, seat);
    }
    if (touch.hovered || touch.focused) {
        widget_tip(ui, box, rows ? _("Change sides") : _("Take another piece"));
    }
    sprite_place(seating->app->sprites, &ui->canvas,
                 rows ? sprite_of_side(table->sides[seat], 0) : sprite_of_token(table->players[seat].token),
                 ui_pixels(ui, box_inset(box, 4, 4)));
    return touch.clicked;
}

static void run_seat(Seating *seating, Ui *ui, Box row, int seat) {
    App *app = seating->app;
    Table *table = table_of(seating);
    Player *player = &table->players[seat];
    bool removable = table->seats > MIN_SEATS;
    Box cross = cut_end(&row, removable ? 28 : 0, removable ? 2 : 0);
    Box level = cut_end(&row, 104, 6);
    app->settings_changed |= run_piece(seating, ui, cut_start(&row, row.h, 6), seat);
    app->settings_changed |= widget_field(ui, ID("seat.%d.name", seat + 1), row, player->name, MAX_NAME,
                                          table_default_name(table, seat).text) == FIELD_CHANGED;
    Button who = {_(LEVELS[player->computer].label), ICON_DOWN, .selected = player->computer,
                  .tip = _("A person or a computer"), .size = 16};
    if (widget_button(ui, ID("seat.%d.level", seat + 1), level, who)) {
        seating->asking = seat;
        stage_push(&app->stage, pick_scene(app, _("Who plays this seat?"), LEVELS, LEVEL_COUNT,
                                           (int)player->computer, set_level, seating));
    }
    if (removable && widget_button(ui, ID("seat.%d.remove", seat + 1), cross,
                                   (Button){_("Remove this player"), ICON_CROSS, .style = BUTTON_QUIET})) {
        remove_seat(table, seat);
        app->settings_changed = true;
    }
}

void seating_run(Seating *seating, Ui *ui, Box box) {
    Table *table = table_of(seating);
    Box list = scroll_begin(ui, &seating->scroll, box);
    for (int seat = 0; seat < table->seats; seat++) {
        run_seat(seating, ui, cut_top(&list, SEAT_HEIGHT, GAP), seat);
    }
    if (table->seats < (seating->app->settings.game == GAME_ROWS ? MAX_SEATS : MAX_RACERS) &&
        widget_button(ui, "seat.add", cut_top(&list, SEAT_HEIGHT, GAP),
                      (Button){_("Add a player"), .icon = ICON_PLUS})) {
        add_seat(table);
        seating->app->settings_changed = true;
        ui->focus_moved = true; /* keeps the button in view as the list grows */
        ui_focus(ui, "seat.add");
    }
    scroll_end(ui, "seat.scroll", &seating->scroll, list);
}
