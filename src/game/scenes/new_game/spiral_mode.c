/* New game's choices for the spiral: the track, and the rules that it is raced by. */
#include "odds/verdict.h"
#include "parts/house_rules.h"
#include "scenes/new_game/new_game.h"
#include "scenes/scenes.h"
#include "words/course_words.h"
#include "words/track_words.h"

static Record *new_record(NewGame *setup, const Table *table) {
    Track *track = track_clone(setup->track);
    course_set_house_rules(&track->course, settings_house_rules(&setup->scene.app->settings, &track->course));
    Record *record = record_new_spiral(track, table, 0, 0);
    free(track);
    return record;
}

/* Steps through the shipped tracks; the gallery has the user's own. */
static void step_track(NewGame *setup, int step) {
    Settings *settings = &setup->scene.app->settings;
    Slot *slots = NULL;
    int count = shelf_list(SHELF_SHIPPED_TRACKS, &slots);
    int index = *settings->track_file && step > 0 ? -1 : 0;
    for (int i = 0; i < count && settings->track_shelf == SHELF_SHIPPED_TRACKS; i++) {
        index = strcmp(slots[i].name, settings->track_file) == 0 ? i : index;
    }
    if (count > 0) {
        settings->track_shelf = SHELF_SHIPPED_TRACKS;
        utf8_copy(settings->track_file, sizeof settings->track_file,
                  slots[(index + step + count) % count].name);
    }
    free(slots);
    new_game_load_track(setup);
    new_game_changed(setup);
}

static Phrase track_facts(const NewGame *setup) {
    int holes = setup->track->course.holes;
    int obstacles = course_obstacle_count(&setup->track->course);
    Phrase facts = phrase(ngettext("%d hole", "%d holes", (unsigned long)holes), holes);
    phrase_append(&facts, " · ",
                  phrase(ngettext("%d obstacle", "%d obstacles", (unsigned long)obstacles), obstacles).text);
    if (setup->forecast.games > 0) {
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
        step_track(setup, step);
    }
}

static void choose(NewGame *setup, HouseRules rules) {
    settings_choose_house_rules(&setup->scene.app->settings, rules);
    new_game_changed(setup);
}

static void run_presets(NewGame *setup, Ui *ui, Box *column) {
    Settings *settings = &setup->scene.app->settings;
    HouseRules own = course_house_rules(&setup->track->course);
    HouseRules chosen = settings_house_rules(settings, &setup->track->course);
    Preset preset = course_preset(&setup->preview->rules.course);
    Option options[] = {{_("Traditional"), _("Pure luck. Knock rivals out, and be the last one left."),
                         preset == PRESET_TRADITIONAL},
                        {_("Lively"), _("Choose your moves. No rival puts you out, and the first home wins."),
                         preset == PRESET_LIVELY}};
    int clicked = column_options(ui, "new.preset", column, options, COUNT_OF(options));
    if (clicked >= 0) {
        choose(setup, house_rules_of((Preset)clicked));
    }
    Phrase own_words = house_rules_race_words(own);
    if (course_preset(&setup->track->course) == PRESET_OWN &&
        column_option(ui, "new.own", column,
                      (Option){_("This track's own rules"), own_words.text, house_rules_equal(own, chosen)})) {
        settings->overruled_track[0] = '\0';
        new_game_changed(setup);
    }
    if (preset == PRESET_OWN && !house_rules_equal(own, chosen)) {
        column_text(ui, column, house_rules_race_words(chosen).text,
                    type_centred(type_coloured(TYPE_NOTE, INDIGO)));
    }
}

/* These are the track's whatever the table chooses. */
static void draw_own_throws(const Course *course, Ui *ui, Box *column) {
    Phrase words = {""};
    for (TrackRule rule = RULE_STEPS; rule <= RULE_AGAIN; rule++) {
        if (!track_rule_is_traditional(course, rule)) {
            phrase_append(&words, " ", words_track_rule(course, rule).text);
        }
    }
    column_text(ui, column, words.text, type_centred(TYPE_NOTE));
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
        choose(setup, rules);
    }
}

const Mode SPIRAL_MODE = {
    "new.spiral", N_("Spiral"), N_("A race down a mound"), SPRITE_TOKEN + TOKEN_SHELL, GAME_SPIRAL,
    new_record,   run_options,  run_house_rules,           .is_forecast = true};
