/* Offering a draw. People answer for themselves, and a side of computers by its chances. */
#include "ai/player.h"
#include "app/page.h"
#include "app/question.h"
#include "parts/summary.h"
#include "scenes/play/play.h"

enum { OFFER_HEIGHT = 30 };

typedef struct {
    Engine *engine;
    Rules rules;
    Position position;
    int camp;
    bool accepts;
} Weighing;

typedef struct {
    Scene scene;
    Play *play;
    Job *weighing;
} Offer;

static int other_camp(const Record *record) {
    return 1 - game_camp_of(&record->rules, record->position.seat);
}

static bool camp_has_people(const Record *record, int camp) {
    bool people = false;
    for (int seat = 0; seat < record->rules.seats; seat++) {
        people |=
            game_camp_of(&record->rules, seat) == camp && record->table.players[seat].computer == LEVEL_PERSON;
    }
    return people;
}

static void agree(void *play) {
    play_act(play, action_draw(), false);
}

static void weigh(void *data, const atomic_bool *cancel) {
    Weighing *work = data;
    work->accepts = player_accepts_draw(work->engine, &work->rules, &work->position, work->camp, cancel);
}

static void run_body(void *context, Ui *ui, Box *column) {
    const Offer *offer = context;
    const Weighing *work = job_result(offer->weighing);
    bool declined = work && !work->accepts;
    column_text(ui, column,
                declined ? _("The computer likes its chances, and plays on.")
                         : _("The computer is weighing its chances…"),
                TYPE_BODY);
}

static void run(Scene *scene, Ui *ui) {
    Offer *offer = (Offer *)scene;
    const Weighing *work = job_result(offer->weighing);
    if (work && work->accepts && !ui->inert && !scene->app->stage.leaving) {
        stage_pop(&scene->app->stage);
        agree(offer->play);
        ui_animate(ui);
        return;
    }
    dialog_run(scene, ui, (Card){_("Offer a draw"), 440, run_body, .foot = dialog_close_foot});
}

static void close_offer(Scene *scene) {
    job_drop(&((Offer *)scene)->weighing);
}

static Scene *ask_computer(Play *play) {
    App *app = play->scene.app;
    const Record *record = play->record;
    Offer *offer = memory_new(1, sizeof *offer);
    Weighing *work = memory_new(1, sizeof *work);
    *work = (Weighing){app_engine(app), record->rules, record->position, other_camp(record)};
    *offer = (Offer){
        {"offer", app, run, close_offer, .is_dialog = true}, play, job_start(app->jobs, weigh, work, free)};
    return &offer->scene;
}

static Scene *ask_people(Play *play) {
    const Record *record = play->record;
    /* TRANSLATORS: a player, and then the players of the other side. */
    Phrase text = phrase(_("%1$s offers a draw. %2$s, do you agree?"),
                         phrase_isolate(record_name(record, record->position.seat).text).text,
                         summary_names(record, other_camp(record)).text);
    return confirm_scene(play->scene.app, _("Offer a draw"), text.text, _("Agree"), agree, play);
}

bool play_has_offer(const Play *play) {
    const Position *position = show_is_running(&play->show) ? &play->before : &play->record->position;
    return game_has_lull(&play->record->rules, position, LULL_CHASE) && referee_has_people(&play->referee) &&
           !play->plan.teach;
}

void play_run_offer(Play *play, Ui *ui, const Layout *layout) {
    if (!play_has_offer(play)) {
        return;
    }
    Box box = {layout->volley.x, layout->banner.y + layout->banner.h - OFFER_HEIGHT - 5, layout->volley.w,
               OFFER_HEIGHT};
    Button button = {_("Offer a draw"), ICON_FLAG,
                     .disabled = !play_awaits(play, play->record->position.status), .size = 17};
    if (widget_button(ui, "play.draw", box, button)) {
        stage_push(&play->scene.app->stage, camp_has_people(play->record, other_camp(play->record))
                                                ? ask_people(play)
                                                : ask_computer(play));
    }
}
