/* Who is travelling. Each has a journey of their own. */
#include "app/page.h"
#include "base/memory.h"
#include "parts/roll.h"
#include "scenes/journey/journey.h"
#include "ui/field.h"
#include "words/language.h"

typedef struct {
    Scene scene;
    char name[NAME_SIZE];
    bool claims; /* the guest's journey */
} Asking;

static void choose(Asking *asking, PlayerId id) {
    App *app = asking->scene.app;
    if (asking->claims) {
        books_change(app,
                     (Change){CHANGE_CLAIM, GUEST_TRAVELLER, id, .outcome.occasion.kind = OCCASION_JOURNEY});
    }
    books_change(app, (Change){CHANGE_TRAVEL, id});
    stage_pop(&app->stage);
}

static void choose_typed(Asking *asking) {
    App *app = asking->scene.app;
    Table table = {1, {{.id = people_id_for(&app_ledger(app)->people, asking->name)}}};
    utf8_copy(table.players[0].name, NAME_SIZE, asking->name);
    roll_welcome(app, &table, false);
    choose(asking, table.players[0].id);
}

static void run_body(void *context, Ui *ui, Box *column) {
    Asking *asking = context;
    App *app = asking->scene.app;
    column_text(ui, column, _("Everyone has a journey of their own."), TYPE_BODY);
    int person = roll_run(app, ui, column, NULL, NULL);
    if (person != NOBODY) {
        choose(asking, app_ledger(app)->people.persons[person].player.id);
    }
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Asking *asking = context;
    App *app = asking->scene.app;
    Progress guest = progress_of(app_ledger(app), GUEST_TRAVELLER);
    Button go = {_("Set out"), ICON_FORWARD, BUTTON_PRIMARY, .disabled = !name_key(asking->name)};
    Box row = column_row(column);
    Box end = cut_end(&row, widget_button_width(ui, go), GAP);
    FieldResult typed = widget_field(ui, "traveller.name", row, asking->name, MAX_NAME, _("A new name"));
    if ((widget_button(ui, "traveller.go", end, go) || typed == FIELD_ENTERED) && !go.disabled) {
        choose_typed(asking);
    }
    if (progress_has_begun(&guest)) {
        column_toggle(ui, "traveller.claim", column, _("The guest’s journey so far was mine"), NULL,
                      &asking->claims);
    }
    if (column_buttons(ui, column, &(RowButton){"traveller.guest", {.label = _("Travel as a guest")}}, 1) ==
        0) {
        choose(asking, GUEST_TRAVELLER);
    } else if (dialog_dismissed(ui)) {
        stage_pop(&app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("Who is travelling?"), 480, run_body, .foot = run_foot});
}

Scene *traveller_scene(App *app) {
    Asking *asking = memory_new(1, sizeof *asking);
    asking->scene = (Scene){"traveller", app, run, .is_dialog = true};
    return &asking->scene;
}
