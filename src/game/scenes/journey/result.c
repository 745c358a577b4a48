/* The end of a game on the journey. */
#include "parts/summary.h"
#include "scenes/journey/journey.h"
#include "scenes/scenes.h"
#include "view/figures.h"

enum { RESULT_WIDTH = 420, PORTRAIT = 128 };

typedef struct {
    Scene scene;
    Journey *journey;
    const Record *record;
} Result;

static bool is_won(const Result *result) {
    return record_has_won(result->record, TRAVELLER);
}

static bool may_go_on(const Journey *journey) {
    return journey->selected < progress_reached(&journey->progress);
}

static Phrase what_follows(const Result *result) {
    const Journey *journey = result->journey;
    int missing = LEG_COUNT - progress_wins(&journey->progress);
    if (is_won(result) && missing == 0) {
        return phrase("%s", _("Every star of the desert is yours. The animals will tell of it for years."));
    }
    if (is_won(result)) {
        return phrase("%s", may_go_on(journey)
                                ? _("A star for you, and the trail goes on.")
                                : _("You have crossed the desert! Some stars still wait along the trail."));
    }
    bool let_through = may_go_on(journey) && !journey->progress.legs[journey->selected].won;
    return phrase("%s", let_through ? _("You may go on. Its star is still to be won.")
                                    : _("The sticks may fall better next time."));
}

/* The traveller's own piece, since the rival's face with a star would say that the rival had won it. */
static void draw_winner(const Result *result, Ui *ui, Box portrait) {
    Sprites *sprites = result->scene.app->sprites;
    Box star = box_around(point_toward(box_centre(portrait), 0.45F, 0.55F * PORTRAIT), 0.55F * PORTRAIT,
                          0.55F * PORTRAIT);
    figure_draw_medal(ui, sprites, sprite_of_camp(result->record, result->record->position.winner, 0),
                      portrait);
    sprite_place(sprites, &ui->canvas, sprite_of_look(LOOK_STAR), ui_pixels(ui, star));
}

static void body(void *context, Ui *ui, Box *column) {
    const Result *result = context;
    App *app = result->scene.app;
    Box portrait = box_centred(cut_top(column, PORTRAIT, GAP), PORTRAIT, PORTRAIT);
    Character shown = leg_at(result->journey->selected)->company[0].character;
    for (int seat = result->record->table.seats - 1; seat > TRAVELLER && !is_won(result); seat--) {
        shown = record_has_won(result->record, seat) ? table_character(&result->record->table, seat) : shown;
    }
    if (is_won(result)) {
        draw_winner(result, ui, portrait);
    } else {
        journey_draw_face(app, ui, portrait, shown, HAIRLINE);
    }
    column_text(ui, column, is_won(result) ? _("You win!") : summary_outcome(result->record).text,
                type_centred(TYPE_TITLE));
    column_text(ui, column, what_follows(result).text, type_centred(TYPE_BODY));
}

static void foot(void *context, Ui *ui, Box *column) {
    enum { REVIEW, MAP, AGAIN };
    Result *result = context;
    Journey *journey = result->journey;
    Stage *stage = &result->scene.app->stage;
    bool onward = may_go_on(journey);
    const RowButton buttons[] = {
        [REVIEW] = {"journey.review", {.label = _("Review")}},
        [MAP] = {"journey.map",
                 {onward ? _("Go on") : _("The map"), .style = is_won(result) ? BUTTON_PRIMARY : BUTTON_PLAIN}},
        [AGAIN] = {is_won(result) ? NULL : "journey.again", {_("Try again"), .style = BUTTON_PRIMARY}}};
    ui_focus_by_default(ui, is_won(result) ? "journey.map" : "journey.again");
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    if (clicked == REVIEW) {
        stage_push(stage, review_scene(result->scene.app, result->record));
    } else if (clicked >= 0 || ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        journey->again = clicked == AGAIN;
        journey->selected += onward && clicked == MAP;
        stage_pop(stage);
        stage_pop(stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){NULL, RESULT_WIDTH, body, .foot = foot});
}

Scene *journey_result_scene(App *app, const Record *record, void *context) {
    Result *result = memory_new(1, sizeof *result);
    *result = (Result){{"journey-result", app, run, .is_dialog = true}, context, record};
    journey_refresh(result->journey);
    return &result->scene;
}
