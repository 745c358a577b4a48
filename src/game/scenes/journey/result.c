/* The end of a game on the journey. What it says of the play and the luck is the review's, through the ledger.
 */
#include "ai/review.h"
#include "parts/summary.h"
#include "scenes/journey/journey.h"
#include "scenes/scenes.h"
#include "view/figures.h"

enum { RESULT_WIDTH = 460, PORTRAIT = 104 };

typedef struct {
    Scene scene;
    Journey *journey;
    const Record *record;
} Result;

static bool is_won(const Result *result) {
    return record_has_won(result->record, TRAVELLER);
}

static bool may_go_on(const Journey *journey) {
    return journey->selected + 1 < LEG_COUNT && progress_has_passed(&journey->progress, journey->selected);
}

/* NULL until the game has been assessed. */
static const Share *assessed_share(const Result *result) {
    const Ledger *ledger = app_ledger(result->scene.app);
    const Outcome *outcome = ledger_outcome(ledger, OUTCOME_GAME, result->record->id);
    return outcome && outcome->assessed
               ? outcome_share(outcome,
                               people_find(&ledger->people, table_id(&result->record->table, TRAVELLER)))
               : NULL;
}

static Phrase play_words(const Share *share) {
    if (!share || share->choices < CHOICES_TO_JUDGE) {
        return phrase("%s", share ? _("There were too few choices to judge.") : _("Weighing every move…"));
    }
    return share_is_well_played(share)
               ? phrase(_("Well played: your accuracy was %d%%."), share->accuracy)
               : phrase(_("Your accuracy was %1$d%%. The star needs %2$d%%."), share->accuracy, GOOD_ACCURACY);
}

static Phrase loss_words(const Share *share) {
    Phrase words = {""};
    if (share->weak > 0) {
        words = phrase(ngettext("Review shows %d weak move of yours.", "Review shows %d weak moves of yours.",
                                (unsigned long)share->weak),
                       share->weak);
    }
    phrase_append(&words, " ",
                  share->outchosen                              ? _("The winner chose better.")
                  : review_luck_degree(share->luck / 100.0) < 0 ? _("The sticks were against you.")
                                                                : "");
    return words;
}

/* The traveller's own piece after a win, and else the winner's face. */
static void draw_winner(const Result *result, Ui *ui, Box portrait) {
    const Record *record = result->record;
    Character shown = leg_at(result->journey->selected)->company[0].character;
    for (int seat = record->table.seats - 1; seat > TRAVELLER; seat--) {
        shown = record_has_won(record, seat) ? table_character(&record->table, seat) : shown;
    }
    if (is_won(result)) {
        figure_draw_medal(ui, result->scene.app->sprites, sprite_of_camp(record, record->position.winner, 0),
                          portrait);
    } else {
        journey_draw_face(result->scene.app, ui, portrait, shown, HAIRLINE);
    }
}

static void body(void *context, Ui *ui, Box *column) {
    const Result *result = context;
    App *app = result->scene.app;
    const Share *share = assessed_share(result);
    bool all_stars = progress_stars(&result->journey->progress) == progress_most_stars();
    draw_winner(result, ui, box_centred(cut_top(column, PORTRAIT, GAP), PORTRAIT, PORTRAIT));
    column_text(ui, column, is_won(result) ? _("You win!") : summary_outcome(result->record).text,
                type_centred(TYPE_TITLE));
    journey_run_star(app, ui, column, is_won(result),
                     is_won(result) ? _("A star for winning") : _("No star for winning this time"));
    if (!leg_at(result->journey->selected)->all_luck) {
        journey_run_star(app, ui, column, share && share_is_well_played(share), play_words(share).text);
    }
    column_space(column);
    /* Its room is kept, so that no button moves when the assessment comes. */
    text_fit(ui, cut_top(column, is_won(result) ? 0 : 44, 0),
             share && !is_won(result) ? loss_words(share).text : "", type_centred(TYPE_BODY));
    text_fit(ui, cut_top(column, 44, GAP),
             all_stars ? _("Every star of the desert is yours. The animals will tell of it for years.")
                       : journey_way_on(result->journey).text,
             type_centred(TYPE_NOTE));
}

static void foot(void *context, Ui *ui, Box *column) {
    enum { AGAIN, MAP };
    Result *result = context;
    Journey *journey = result->journey;
    App *app = result->scene.app;
    bool onward = may_go_on(journey);
    const RowButton looks[] = {{"journey.review", {_("Review"), .icon = ICON_BARS}},
                               {"journey.postcard", {_("Your postcard"), .icon = ICON_PICTURE}}};
    const RowButton ways[] = {
        [AGAIN] = {"journey.again",
                   {is_won(result) ? _("Play again") : _("Try again"),
                    .style = onward ? BUTTON_PLAIN : BUTTON_PRIMARY}},
        [MAP] = {"journey.map",
                 {onward ? _("Go on") : _("The map"), .style = onward ? BUTTON_PRIMARY : BUTTON_PLAIN}}};
    ui_focus_by_default(ui, onward ? "journey.map" : "journey.again");
    int look = column_buttons(ui, column, looks, COUNT_OF(looks));
    int way = column_buttons(ui, column, ways, COUNT_OF(ways));
    if (look >= 0) {
        stage_push(&app->stage, look == 0 ? review_scene(app, result->record)
                                          : postcard_scene(app, leg_at(journey->selected)->place));
    } else if (way >= 0 || ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        journey->again = way == AGAIN;
        journey->selected += onward && way == MAP;
        stage_pop(&app->stage);
        stage_pop(&app->stage);
    }
}

static void run(Scene *scene, Ui *ui) {
    journey_refresh(((Result *)scene)->journey);
    dialog_run(scene, ui, (Card){NULL, RESULT_WIDTH, body, .foot = foot});
}

Scene *journey_result_scene(App *app, const Record *record, void *context) {
    Result result = {{"journey-result", app, run, .is_dialog = true}, context, record};
    return memory_copy(&result, sizeof result);
}
