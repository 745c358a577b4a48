/* New game's choices for the spiral: the track, and the rules that it is raced by. */
#include "odds/verdict.h"
#include "parts/house_rules.h"
#include "parts/race_rules.h"
#include "scenes/new_game/new_game.h"
#include "scenes/scenes.h"
#include "words/course_words.h"
#include "words/track_words.h"

static Record *new_record(NewGame *setup, const Table *table) {
    Track *track = track_clone(setup->track);
    if (setup->overruling.chosen) {
        course_set_house_rules(&track->course, setup->overruling.rules);
    } else {
        table_rules_apply(setup->scene.app->settings.rules, &track->course);
    }
    Record *record = record_new_spiral(track, table, 0, 0);
    track_free(track);
    return record;
}

static Phrase track_facts(const NewGame *setup) {
    int holes = setup->track->course.holes;
    int obstacles = course_obstacle_count(&setup->track->course);
    Phrase facts = phrase(ngettext("%d hole", "%d holes", (unsigned long)holes), holes);
    phrase_append(&facts, " · ",
                  phrase(ngettext("%d obstacle", "%d obstacles", (unsigned long)obstacles), obstacles).text);
    bool decided = setup->scene.app->settings.rules.chosen || setup->overruling.chosen ||
                   course_keeps_own_rules(&setup->track->course);
    if (setup->forecast.games > 0 && decided) {
        phrase_append(&facts, " · ", verdict_length(setup->forecast.mean_minutes).text);
    }
    return facts;
}

static void run_track(NewGame *setup, Ui *ui, Box *column) {
    App *app = setup->scene.app;
    Box row = cut_top(column, CONTROL_HEIGHT + 2, 2);
    Box next = cut_end(&row, row.h, 4);
    int step = -widget_button(ui, "new.track.less", cut_start(&row, row.h, 4),
                              (Button){_("Previous track"), ICON_BACK, .quick = true});
    if (widget_button(ui, "new.tracks", row, (Button){.tip = _("All tracks")})) {
        stage_push(&app->stage, gallery_scene(app, GALLERY_PICK, NULL));
    }
    row = box_inset(row, GAP, 0);
    icon_draw(ui, ICON_DOWN, box_centre(cut_end(&row, 20, 0)), 15, INK);
    text_user_label(ui, row, words_track_name(setup->track), (Type){21, INK, true, ALIGN_CENTRE});
    step += widget_button(ui, "new.track.more", next, (Button){_("Next track"), ICON_FORWARD, .quick = true});
    text_label(ui, cut_top(column, 22, GAP), track_facts(setup).text,
               (Type){16, FADED_INK, false, ALIGN_CENTRE});
    if (step) {
        race_step_track(app, step);
        new_game_load_track(setup);
        new_game_changed(setup);
    }
}

/* The table's choice is offered only where it decides. */
static void run_presets(NewGame *setup, Ui *ui, Box *column) {
    App *app = setup->scene.app;
    Phrase words = race_rules_words(course_house_rules(&setup->preview->rules.course));
    Type type = type_centred(type_coloured(TYPE_BODY, INDIGO));
    Preset preset = table_rules_preset(app->settings.rules);
    if (setup->overruling.chosen) {
        column_text(ui, column, phrase(_("House rules for this game: %s"), words.text).text, type);
        if (column_buttons(ui, column,
                           &(RowButton){"new.own", {_("Back to the usual rules"), .icon = ICON_UNDO}},
                           1) == 0) {
            setup->overruling.chosen = false;
            new_game_changed(setup);
        }
    } else if (course_keeps_own_rules(&setup->track->course)) {
        column_text(ui, column, phrase(_("This track keeps its own rules: %s"), words.text).text, type);
    } else if (race_rules_run(app, ui, "new.preset", column, preset)) {
        new_game_changed(setup);
    } else if (preset == PRESET_OWN && app->settings.rules.chosen) {
        column_text(ui, column, phrase(_("Rules: %s"), words.text).text, type);
    }
}

/* These are the track's whatever the table chooses. */
static void draw_own_throws(const Course *course, Ui *ui, Box *column) {
    column_text(ui, column, words_own_throws(course).text, type_centred(TYPE_NOTE));
}

static void run_options(void *context, Ui *ui, Box *column) {
    NewGame *setup = context;
    run_track(setup, ui, column);
    draw_own_throws(&setup->track->course, ui, column);
    run_presets(setup, ui, column);
    new_game_run_rule_buttons(setup, ui, column);
}

static void run_house_rules(void *context, Ui *ui, Box *column) {
    NewGame *setup = context;
    HouseRules rules = course_house_rules(&setup->preview->rules.course);
    if (house_rules_run_race(ui, column, &rules)) {
        setup->overruling = (TableRules){true, rules};
        new_game_changed(setup);
    }
    App *app = setup->scene.app;
    RowButton keep = {
        "house.keep",
        {_("Make these the table’s rules"),
         .disabled = app->settings.rules.chosen && house_rules_equal(rules, app->settings.rules.rules),
         .tip = _("Otherwise they hold for this game only.")}};
    if (column_buttons(ui, column, &keep, 1) == 0) {
        app->settings.rules = (TableRules){true, rules};
        setup->overruling.chosen &= course_keeps_own_rules(&setup->track->course);
        new_game_changed(setup);
    }
}

const Mode SPIRAL_MODE = {
    "new.spiral", N_("Spiral"), N_("A race down a mound"), SPRITE_TOKEN + TOKEN_SHELL, GAME_SPIRAL,
    new_record,   run_options,  run_house_rules,           .is_forecast = true};
