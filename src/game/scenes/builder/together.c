/* Building together: the table agrees on a length and a number of obstacles, places them in turn, and races. */
#include "app/page.h"
#include "app/question.h"
#include "editor/surprise.h"
#include "scenes/builder/controls.h"
#include "scenes/builder/track_cards.h"
#include "scenes/scenes.h"

enum { USUAL_SHARE = 2, LARGEST_SHARE = 8, PLAYER_HEIGHT = 46, PIP = 11, TITLE_WIDTH = 360 };
#define COMPUTER_SECONDS 1.1

typedef enum { PHASE_AGREEING, PHASE_PLACING, PHASE_READY } Phase;

typedef struct {
    Scene scene;
    BuilderScreen screen;
    Table table;
    Phase phase;
    int share; /* obstacles for each player */
    int turn;
    double turn_began;
} Together;

static const Player *player_in_turn(const Together *together) {
    return &together->table.players[together->turn % together->table.seats];
}

static int largest_share(const Together *together) {
    int room = (together->screen.editor.draft.track->course.holes - 2) / together->table.seats;
    return room < LARGEST_SHARE ? room : LARGEST_SHARE;
}

static void begin_turn(Together *together, Ui *ui, int turn) {
    together->turn = turn;
    together->turn_began = ui->now;
    together->phase = turn < together->share * together->table.seats ? PHASE_PLACING : PHASE_READY;
    editor_begin_turn(&together->screen.editor);
    ui_focus(ui, together->phase == PHASE_READY ? "together.next" : "builder.tray.0");
    ui_animate(ui);
}

static void run_computer(Together *together, Ui *ui) {
    Editor *editor = &together->screen.editor;
    if (ui->inert || ui->now < together->turn_began + COMPUTER_SECONDS) {
        ui_wake_at(ui, ui->inert ? INFINITY : together->turn_began + COMPUTER_SECONDS);
        return;
    }
    editor->touched = surprise_obstacle(editor->draft.track, &together->scene.app->lots);
    editor->sound = SOUND_STONE;
    editor_commit(editor, NO_GESTURE);
    begin_turn(together, ui, together->turn + 1);
}

/* From here the saved game holds the track, and its result offers to keep it. */
static void race(void *data) {
    Together *together = data;
    App *app = together->scene.app;
    BuilderScreen *screen = &together->screen;
    screen_secure(screen);
    draft_store_discard(&screen->store);
    table_rules_apply(app->settings.rules, editor_course(&screen->editor));
    Record *record = record_new_spiral(screen->editor.draft.track, &together->table, 0, 0);
    stage_restart(&app->stage, play_new_scene(app, record, (PlayPlan){.lots = true, .new_track = true}));
}

static void stop(void *screen) {
    screen_leave(screen);
}

/* The turns cannot be taken up again, so it asks once there have been some. */
static void leave(Together *together) {
    App *app = together->scene.app;
    if (together->turn == 0 || together->screen.store.failed) {
        screen_leave(&together->screen);
        return;
    }
    stage_push(&app->stage, confirm_scene(app, _("Stop building together?"),
                                          _("What you have built so far is kept among your tracks."),
                                          _("Leave anyway"), stop, &together->screen));
}

static void draw_player(const Together *together, Ui *ui, Box row, int seat) {
    const Player *player = &together->table.players[seat];
    int seats = together->table.seats;
    bool in_turn = together->phase == PHASE_PLACING && player == player_in_turn(together);
    int placed = together->phase == PHASE_AGREEING ? 0 : (together->turn + seats - 1 - seat) / seats;
    if (in_turn) {
        draw_rounded(ui, row, CORNER, PALE_INDIGO);
        draw_outline(ui, row, CORNER, 2, INDIGO);
    }
    row = box_inset(row, GAP, 3);
    sprite_place(together->scene.app->sprites, &ui->canvas, sprite_of_token(player->token),
                 ui_pixels(ui, cut_start(&row, row.h, GAP)));
    Box pips = cut_end(&row, together->share * (PIP + 3), 4);
    text_label(ui, row, table_name(&together->table, seat).text, (Type){.bold = in_turn});
    for (int i = 0; i < together->share; i++) {
        Box pip = box_centred(box_column(pips, i, together->share, 0), PIP, PIP);
        draw_rounded(ui, pip, PIP, i < placed ? INDIGO : BRIGHT_PAPER);
        draw_outline(ui, pip, PIP, 1.5F, INDIGO);
    }
}

static void run_table(void *context, Ui *ui, Box *column) {
    Together *together = context;
    if (together->phase == PHASE_AGREEING) {
        int most_each = largest_share(together) > 1 ? largest_share(together) : 1;
        int share = together->share = clamp_int(together->share, 1, most_each);
        widget_stepper(ui, "together.share", column_row(column),
                       phrase(ngettext("%d obstacle each", "%d obstacles each", share), share).text,
                       &together->share, 1, most_each);
    }
    for (int seat = 0; seat < together->table.seats; seat++) {
        draw_player(together, ui, cut_top(column, PLAYER_HEIGHT, 2), seat);
    }
    column_space(column);
    if (together->phase == PHASE_AGREEING) {
        rules_card_run(&together->screen, ui, column);
    }
}

static void run_table_card(Together *together, Ui *ui, Box box) {
    BuilderScreen *screen = &together->screen;
    odds_strip_run(ui, cut_bottom(&box, ODDS_STRIP_HEIGHT, GAP), &screen->odds, ICON_NONE);
    card_run(ui, "together.scroll", box,
             (Card){.body = run_table, .context = together, .scroll = &screen->scroll, .place = CARD_TOP});
}

static Button next_button(const Together *together) {
    const BuilderScreen *screen = &together->screen;
    bool playable = live_odds_is_playable(&screen->odds);
    switch (together->phase) {
    case PHASE_AGREEING:
        return (Button){_("Start building"), ICON_FORWARD, BUTTON_PRIMARY,
                        .disabled = largest_share(together) < 1};
    case PHASE_PLACING:
        return (Button){_("End my turn"), ICON_TICK, BUTTON_PRIMARY,
                        .disabled = !playable || !editor_placed(&screen->editor)};
    case PHASE_READY: break;
    }
    return (Button){_("Start the race"), ICON_PLAY, BUTTON_PRIMARY, .disabled = !playable};
}

static void run_heading(Together *together, Ui *ui, Box row) {
    const Player *player = player_in_turn(together);
    Editor *editor = &together->screen.editor;
    if (together->phase == PHASE_AGREEING) {
        text_label(ui, box_inset(row, GAP, 0), _("Build together"), (Type){28, .bold = true});
    } else if (together->phase == PHASE_PLACING) {
        Phrase words = phrase(
            _("%s places an obstacle"),
            phrase_isolate(table_name(&together->table, together->turn % together->table.seats).text).text);
        Type type = {TEXT_HEADING, BRIGHT_PAPER, true, ALIGN_START};
        row = box_centred(row, text_width(ui, words.text, type) + row.h + 2 * MARGIN, row.h);
        draw_card(ui, row, INDIGO);
        Box token = box_inset(cut_start(&row, row.h + GAP, 4), GAP, 4);
        draw_rounded(ui, token, token.h, PAPER);
        sprite_place(together->scene.app->sprites, &ui->canvas, sprite_of_token(player->token),
                     ui_pixels(ui, box_inset(token, 2, 2)));
        text_label(ui, box_inset(row, 2, 0), words.text, type);
    } else if (track_field(ui, "builder.name", cut_start(&row, least(row.w, TITLE_WIDTH), 0),
                           editor->draft.track->name, MAX_NAME, _("Name your track"))) {
        editor_commit(editor, GESTURE_TITLE);
    }
}

static void run_toolbar(Together *together, Ui *ui, Box row) {
    Button next = next_button(together);
    if (widget_button_end(ui, "together.next", &row, next) ||
        (!next.disabled && ui_key(ui, SDLK_RETURN, WITH_CTRL))) {
        if (together->phase == PHASE_READY) {
            screen_catch_up(&together->screen, race, together);
        } else {
            begin_turn(together, ui, together->phase == PHASE_AGREEING ? 0 : together->turn + 1);
        }
    }
    screen_run_history(&together->screen, ui, &row);
    if (widget_button_start(ui, "back", &row, (Button){_("Back"), .icon = ICON_BACK})) {
        leave(together);
    }
    run_heading(together, ui, row);
}

static const char *idle_words(const Together *together) {
    if (together->phase == PHASE_AGREEING) {
        return largest_share(together) < 1 ? _("This track is too short for an obstacle each.")
                                           : _("Agree on the length, the rules and how many obstacles each.");
    }
    if (together->phase == PHASE_READY) {
        return _("The track is ready. Give it a name, and race!");
    }
    if (player_in_turn(together)->computer != LEVEL_PERSON) {
        return _("The computer is choosing.");
    }
    return editor_placed(&together->screen.editor) ? _("Change it or move it if you like, then end your turn.")
                                                   : _("Drag an obstacle from the tray into a hole.");
}

static void run(Scene *scene, Ui *ui) {
    Together *together = (Together *)scene;
    BuilderScreen *screen = &together->screen;
    Phase phase = together->phase;
    bool open = phase == PHASE_PLACING && player_in_turn(together)->computer == LEVEL_PERSON;
    ScreenLayout layout = screen_begin(screen, ui, phase == PHASE_AGREEING);
    ui_focus_by_default(ui, open ? TRACK_VIEW_ID : "together.next");
    if (phase == PHASE_AGREEING) {
        length_run(screen, ui, layout.length);
    }
    screen_run_ground(screen, ui, &layout, open);
    screen->editor.selected = open ? screen->editor.selected : 0;
    if (phase == PHASE_READY) {
        odds_card_run(ui, layout.card, &screen->scroll, &screen->editor, &screen->odds, &screen->view);
    } else if (!screen_run_selection(screen, ui, layout.card)) {
        run_table_card(together, ui, layout.card);
    }
    guide_run(screen, ui, layout.guide, idle_words(together), NULL);
    run_toolbar(together, ui, layout.toolbar);
    if (phase == PHASE_PLACING && !open) {
        run_computer(together, ui);
    }
    if (ui_key(ui, SDLK_ESCAPE, WITH_NOTHING)) {
        leave(together);
    }
    screen_end(screen, ui);
}

static const char *secure_together(Scene *scene) {
    return screen_secure(&((Together *)scene)->screen);
}

static void close_together(Scene *scene) {
    screen_close(&((Together *)scene)->screen);
}

Scene *together_scene(App *app, const Table *table) {
    Together *together = memory_new(1, sizeof *together);
    Track *bare = track_new(DEFAULT_HOLES);
    table_rules_apply(app->settings.rules, &bare->course);
    *together = (Together){{"together", app, run, .close = close_together, .secure = secure_together},
                           .table = *table,
                           .share = USUAL_SHARE};
    screen_open(&together->screen, app, &(DraftFiles){bare}, table->seats);
    together->screen.editor.shared = true;
    track_free(bare);
    return &together->scene;
}
