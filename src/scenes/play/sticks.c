/* The ring where the sticks are thrown, and the table of throws, which takes the result of real sticks. */
#include "parts/throw_table.h"
#include "scenes/play/play.h"

static bool by_hand(const Play *play) {
    return play->scene.app->settings.real_sticks && !play->plan.scripted;
}

static void draw_pill(Ui *ui, Point centre, float widest, const char *text, Colour colour, Colour ink) {
    Type type = {16, ink, true, ALIGN_CENTRE};
    Box pill = box_around(centre, least(text_width(ui, text, type) + 26, widest), 26);
    draw_rounded(ui, (Box){pill.x + 1, pill.y + 2, pill.w, pill.h}, 13, colour_faded(SHADOW, 0.25F));
    draw_rounded(ui, pill, 13, colour);
    text_label(ui, box_inset(pill, 8, 0), text, type);
}

static bool was_wasted(const Chronicle *chronicle) {
    return chronicle_find(chronicle, EVENT_PASSED) || chronicle_find(chronicle, EVENT_STUCK) ||
           chronicle_find(chronicle, EVENT_RELEASED);
}

/* What the throw means to the one who threw it, which is not always its steps. */
static Phrase meaning_now(const Play *play) {
    const Record *record = play->record;
    const Chronicle *chronicle = &play->chronicle;
    int steps = sticks_steps(record->rules.kind, play->show.faces);
    if (was_wasted(chronicle)) {
        return phrase("%s", _("no move"));
    }
    if (chronicle_find(chronicle, EVENT_FREED) || chronicle_find(chronicle, EVENT_STRUGGLED)) {
        return phrase("%s", _("a good throw"));
    }
    if (chronicle_find(chronicle, EVENT_ENTERED)) {
        return phrase("%s", _("enters"));
    }
    if (chronicle_find(chronicle, EVENT_MOVED)) {
        return phrase(ngettext("%d step", "%d steps", (unsigned long)steps), steps);
    }
    return record->track ? phrase("%s", _("remove a rival")) : throw_meaning(GAME_ROWS, play->show.faces);
}

static void draw_result(const Play *play, Ui *ui, Box ring, bool hovered) {
    GameKind kind = play->record->rules.kind;
    Phrase text = phrase("%s · %s", words_throw(kind, play->show.faces), meaning_now(play).text);
    draw_pill(ui, (Point){box_centre(ring).x, ring.y + ring.h - 3}, ring.w, text.text, PAPER, INK);
    if (hovered && toss_has_edge(&play->show.toss)) {
        widget_tip(ui, ring, _("A stick on its edge is ḥāïf, and counts as white."));
    }
}

void play_run_sticks(Play *play, Ui *ui, Box ring) {
    App *app = play->scene.app;
    bool ended = game_is_over(&play->record->position) && !show_is_running(&play->show);
    bool ready = ended || (play_awaits(play, STATUS_THROW) && !by_hand(play));
    if (ready) {
        ui_focus_by_default(ui, "sticks");
    }
    Touch touch = ui_touch(ui, "sticks", box_inset(ring, 0, -10), ready ? REACH_BOTH : REACH_MOUSE);
    if (ready && touch.hovered) {
        draw_rounded(ui, box_inset(ring, 8, 8), 0.3F * ring.h, colour_faded(BRIGHT_PAPER, 0.2F));
        ui->cursor = CURSOR_HAND;
    }
    if (touch.focused) {
        draw_focus(ui, ring, 0.3F * ring.h);
    }
    show_draw_sticks(&play->show, ui, app->sprites, ui_pixels(ui, ring));
    if (play->show.faces >= 0) {
        draw_result(play, ui, ring, touch.hovered);
    }
    if (ready) {
        draw_pill(ui, (Point){box_centre(ring).x, ring.y + 1}, ring.w,
                  ended ? _("Show the result") : _("Click to throw"), INDIGO, BRIGHT_PAPER);
    }
    bool asked =
        touch.grabbed || (touch.clicked && !touch.released) || (ready && ui_key(ui, SDLK_SPACE, WITH_NOTHING));
    if (asked && ended) {
        play->result_due = true;
    } else if (asked && ready) {
        play_act(play, record_next_throw(play->record), false);
    } else if (asked && play_awaits(play, STATUS_CHOOSE)) {
        play_refuse(play, words_refusal(play->record->rules.kind, REFUSAL_CHOICE_DUE));
    }
}

void play_run_throws(Play *play, Ui *ui, Box box) {
    GameKind kind = play->record->rules.kind;
    int lines = throw_table_lines(kind);
    int lit = throw_table_line_of(kind, play->show.faces);
    bool asking = by_hand(play) && play_awaits(play, STATUS_THROW);
    int thrown = -1;
    widget_panel(ui, box);
    for (int line = 0; line < lines; line++) {
        Box row = box_row(box_inset(box, 7, 7), line, lines, asking ? 1 : 0);
        int faces = throw_table_faces(kind, line);
        if (asking) {
            ui_focus_by_default(ui, "throw.3");
            thrown = widget_tile(ui, ID("throw.%d", faces), row, false).clicked ? faces : thrown;
        } else if (line == lit) {
            draw_rounded(ui, row, 6, was_wasted(&play->chronicle) ? DARK_PAPER : GOLD);
        }
        throw_table_draw_line(ui, play->scene.app->sprites, box_inset(row, asking ? 8 : 5, asking ? 1 : 0),
                              kind, line, INK);
    }
    for (int faces = 0; asking && faces <= sticks_count(kind); faces++) {
        thrown = ui_key(ui, SDLK_0 + faces, WITH_NOTHING) ? faces : thrown;
    }
    if (thrown >= 0) {
        play_act(play, action_throw(thrown), false);
    }
}
