/* The ring where the sticks are thrown, and the table of throws, which takes the result of real sticks. */
#include "parts/throw_table.h"
#include "scenes/play/play.h"
#include "view/camp_colour.h"

enum { PILL_HEIGHT = 28, PILL_PIECE = 22 };

static bool by_hand(const Play *play) {
    return play->scene.app->settings.real_sticks && !play->plan.scripted;
}

/* A few words beside the piece of the seat that they are about. */
static void draw_pill(const Play *play, Ui *ui, Box line, int seat, const char *text, bool urgent) {
    const Record *record = play->record;
    int camp = game_camp_of(&record->rules, seat);
    Type type = {16, urgent ? BRIGHT_PAPER : INK, true, ALIGN_CENTRE};
    Box pill = box_centred(line, text_width(ui, text, type) + PILL_PIECE + 24, PILL_HEIGHT);
    draw_rounded(ui, (Box){pill.x + 1, pill.y + 2, pill.w, pill.h}, pill.h, colour_faded(SHADOW, 0.25F));
    draw_rounded(ui, pill, pill.h, urgent ? camp_colour(record, camp) : PAPER);
    pill = box_inset(pill, 3, 3);
    figure_draw_medal(ui, play->scene.app->sprites, sprite_of_camp(record, camp, 0),
                      cut_start(&pill, PILL_PIECE, 4));
    cut_end(&pill, 7, 0);
    text_user_label(ui, pill, text, type);
}

static bool was_wasted(const Chronicle *chronicle) {
    return chronicle_find(chronicle, EVENT_PASSED) || chronicle_find(chronicle, EVENT_STUCK) ||
           chronicle_find(chronicle, EVENT_RELEASED);
}

/* What the throw means to the one who threw it, which is not always its steps. */
static Phrase meaning_now(const Play *play, const Event *threw) {
    const Chronicle *chronicle = &play->chronicle;
    const Event *killed = chronicle_find(chronicle, EVENT_KILLED);
    ThrowTable table = throw_table_in_play(&play->record->rules, threw->due);
    int steps = table.sticks.throws[threw->count].steps;
    bool moved = chronicle_find(chronicle, EVENT_MOVED);
    if (threw->due != DUE_THROW && threw->due != DUE_HUNTER) {
        return threw->due == DUE_OUTCOME ? (Phrase){""} : words_steps(steps);
    }
    if (chronicle_find(chronicle, EVENT_WORTH)) {
        return words_steps(chronicle_find(chronicle, EVENT_WORTH)->from);
    }
    if (chronicle_find(chronicle, EVENT_FREED) || chronicle_find(chronicle, EVENT_STRUGGLED)) {
        return phrase("%s", _("a good throw"));
    }
    if (was_wasted(chronicle)) {
        return phrase("%s", _("no move"));
    }
    if (chronicle_find(chronicle, EVENT_ENTERED)) {
        return phrase("%s", _("enters"));
    }
    if (play_shown_due(play) == DUE_RIVAL || (killed && !moved)) {
        return phrase("%s", _("remove a rival"));
    }
    return steps > 0 && (moved || table.duel) ? words_steps(steps) : throw_meaning(&table, threw->count);
}

/* Once the sticks have passed on, the throw that lies there is named as its thrower's. */
static void draw_result(const Play *play, Ui *ui, Box line, const Event *threw) {
    const Record *record = play->record;
    Phrase text = phrase("%s", words_throw_name(game_plain_sticks(&record->rules)->throws[threw->count].name));
    if (chronicle_thrower(threw) == play_shown_seat(play)) {
        phrase_append(&text, " · ", meaning_now(play, threw).text);
    } else {
        /* TRANSLATORS: a player, and the name of a throw such as "two dark" or "sīg". */
        text = phrase(_("%1$s threw: %2$s"),
                      phrase_isolate(record_name(record, chronicle_thrower(threw)).text).text, text.text);
    }
    draw_pill(play, ui, line, chronicle_thrower(threw), text.text, false);
}

/* The later clicks or keys of a quick run belong to whoever made the first. */
static void throw_by_click(Play *play, const Ui *ui) {
    int seat = play_shown_seat(play);
    if (ui->input.clicks >= 2 && seat != play->clicker) {
        play->remark = phrase(_("The sticks have passed to %s."),
                              phrase_isolate(record_name(play->record, seat).text).text);
        return;
    }
    play->clicker = seat;
    play_act(play, record_next_throw(play->record), false);
}

static void draw_ring(const Play *play, Ui *ui, Box ring, Touch touch, bool ready) {
    const Event *threw = play->show.faces >= 0 ? chronicle_last_throw(&play->chronicle) : NULL;
    if (ready && touch.hovered) {
        draw_rounded(ui, box_inset(ring, 8, 8), 0.3F * ring.h, colour_faded(BRIGHT_PAPER, 0.2F));
        ui->cursor = CURSOR_HAND;
    }
    if (touch.focused) {
        draw_focus(ui, ring, 0.3F * ring.h);
    }
    show_draw_sticks(&play->show, ui, play->scene.app->sprites, ui_pixels(ui, ring));
    Box line = {ring.x, ring.y + ring.h - 3 - PILL_HEIGHT / 2.0F, ring.w, PILL_HEIGHT};
    if (!(play->parts->draw_pool && play->parts->draw_pool(play, ui, line)) && threw) {
        draw_result(play, ui, line, threw);
    }
    if (threw && touch.hovered && box_has(line, ui_pointer(ui)) && toss_has_edge(&play->show.toss)) {
        widget_tip(ui, line, _("A stick on its edge is ḥāïf, and counts as white."));
    }
    if ((ready || play_awaits(play, STATUS_THROW)) && !play->lots_due) {
        draw_pill(play, ui, (Box){ring.x, ring.y + 1 - PILL_HEIGHT / 2.0F, ring.w, PILL_HEIGHT},
                  play_shown_seat(play),
                  play_has_ended(play) ? _("Show the result")
                  : ready              ? _("Click to throw")
                                       : _("Throw your own sticks"),
                  true);
    }
}

void play_run_sticks(Play *play, Ui *ui, Box ring) {
    bool ended = play_has_ended(play);
    bool ready = ended || (play_awaits(play, STATUS_THROW) && !by_hand(play));
    if (ready) {
        ui_focus_by_default(ui, "sticks");
    }
    Touch touch = ui_touch(ui, "sticks", box_inset(ring, 0, -10), ready ? REACH_BOTH : REACH_MOUSE);
    draw_ring(play, ui, ring, touch, ready);
    bool asked =
        touch.grabbed || (touch.clicked && !touch.released) || (ready && ui_key(ui, SDLK_SPACE, WITH_NOTHING));
    if (asked && ended) {
        play->result_due = true;
    } else if (asked && ready) {
        throw_by_click(play, ui);
    } else if (asked && play_awaits(play, STATUS_CHOOSE)) {
        play_refuse(play, play->parts->prompt(play).text);
    } else if (asked && play_awaits(play, STATUS_THROW)) {
        play_refuse(play, _("Throw your sticks, and click what fell."));
    }
}

/* A throw stays lit only while its thrower still has the sticks. */
static int lit_line(const Play *play, const ThrowTable *table) {
    const Event *threw = chronicle_last_throw(&play->chronicle);
    bool theirs = threw && chronicle_thrower(threw) == play_shown_seat(play) &&
                  (show_is_running(&play->show) || play->record->position.status != STATUS_THROW);
    return theirs && play->show.faces >= 0 ? throw_table_line_of(table, play->show.faces) : NO_LINE;
}

/* The second click of a double click would be the next player's throw. */
static bool run_line_button(Ui *ui, Box row, int faces) {
    ui_focus_by_default(ui, ID("throw.%d", faces));
    bool clicked = widget_tile(ui, ID("throw.%d", faces), row, false).clicked;
    return clicked && ui->input.clicks < 2;
}

void play_run_throws(Play *play, Ui *ui, Box box) {
    ThrowTable table = throw_table_in_play(&play->record->rules, play_shown_due(play));
    int lit = lit_line(play, &table);
    bool asking = by_hand(play) && play_awaits(play, STATUS_THROW);
    int thrown = -1;
    widget_panel(ui, box);
    for (int line = 0; line < table.lines; line++) {
        Box row = box_row(box_inset(box, 7, 7), line, table.lines, asking ? 1 : 0);
        if (asking) {
            thrown = run_line_button(ui, row, table.faces[line]) ? table.faces[line] : thrown;
        } else if (line == lit) {
            draw_rounded(ui, row, 6, was_wasted(&play->chronicle) ? DARK_PAPER : GOLD);
        }
        throw_table_draw_line(ui, play->scene.app->sprites, box_inset(row, asking ? 8 : 5, asking ? 1 : 0),
                              &table, line);
    }
    for (int faces = 0; asking && faces <= table.sticks.count; faces++) {
        thrown = ui_key(ui, SDLK_0 + faces, WITH_NOTHING) ? faces : thrown;
    }
    if (thrown >= 0) {
        play_act(play, action_throw(thrown), false);
        play->brisk = true; /* the table has already seen it fall */
    }
}
