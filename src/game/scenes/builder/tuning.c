#include "scenes/builder/tuning.h"

#include "base/memory.h"
#include "editor/tune.h"
#include "ui/widgets.h"
#include "words/language.h"

enum { ROW = 30, USUAL_MINUTES = 10, MOST_MINUTES = 90 };

typedef struct {
    Track *track; /* owned */
    int revision; /* of the draft that it was copied from */
    TableRules rules;
    int players;
    int wanted;
    double reached;
} Tuning;

static void tune(void *data, const atomic_bool *cancel) {
    Tuning *tuning = data;
    tuning->reached = tune_length(tuning->track, tuning->rules, tuning->players, tuning->wanted, cancel);
}

static void release(void *data) {
    track_free(((Tuning *)data)->track);
    free(data);
}

static void start(const Editor *editor, LiveOdds *odds) {
    Tuning *tuning = memory_new(1, sizeof *tuning);
    *tuning = (Tuning){track_clone(editor->draft.track), editor->draft.revision, odds->rules, odds->players,
                       odds->wanted_minutes};
    odds->tuning = job_start(odds->jobs, tune, tuning, release);
}

static void finish(Editor *editor, const Tuning *tuning) {
    track_copy(editor->draft.track, tuning->track);
    editor_commit(editor, NO_GESTURE);
    editor_select(editor, 0);
    editor->sound = SOUND_WHOOSH;
    if (tune_is_near(tuning->reached, tuning->wanted)) {
        editor_tell(editor, _("The track is tuned. Undo takes it back."));
    } else {
        editor_tell(editor, tuning->reached > tuning->wanted
                                ? _("This is as short as it gets. Try fewer obstacles or other rules.")
                                : _("This is as long as it gets. Try slower obstacles or other rules."));
    }
}

void tuning_run(Ui *ui, Box *box, Editor *editor, LiveOdds *odds) {
    const Tuning *done = job_result(odds->tuning);
    if (done) {
        if (done->revision == editor->draft.revision) {
            finish(editor, done);
        }
        job_drop(&odds->tuning);
    }
    int *wanted = &odds->wanted_minutes;
    *wanted = *wanted ? *wanted : USUAL_MINUTES;
    Button button = {_("Make it last"), .disabled = odds->tuning || !live_odds_is_playable(odds),
                     .size = TEXT_SMALL,
                     .tip = _("Lengthens or shortens the track, and eases an obstacle that is too slow.")};
    bool stacked = widget_button_width(ui, button) > 0.46F * box->w;
    Box row = cut_top(box, ROW, GAP / 2.0F);
    if (widget_button(ui, "builder.tune", stacked ? row : cut_start(&row, widget_button_width(ui, button), 4),
                      button)) {
        start(editor, odds);
    }
    /* TRANSLATORS: minutes, after a button that says "Make it last". */
    widget_stepper(ui, "builder.minutes", stacked ? cut_top(box, ROW, GAP / 2.0F) : row,
                   phrase(_("%g min"), (double)*wanted).text, wanted, 1, MOST_MINUTES);
}
