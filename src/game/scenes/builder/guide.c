/* The line under the track that says what to do now. */
#include "odds/verdict.h"
#include "scenes/builder/screen.h"
#include "ui/widgets.h"

typedef enum { OFFER_NONE, OFFER_PUT_DOWN, OFFER_SPREAD, OFFER_SHELTER, OFFER_LAPS, OFFER_CALLERS } GuideOffer;

typedef struct {
    Phrase text;
    Colour ground;
    GuideOffer offer;
    const char *button;
} Guide;

static const char *tool_words(const Editor *editor, const Ui *ui) {
    switch (editor->tool) {
    case TOOL_PLACE: return _("Choose a hole for it.");
    case TOOL_STAMP: return _("Every hole that you choose gets a copy.");
    case TOOL_DRAG: return _("Drop it in another hole, or in the tray to take it away.");
    case TOOL_AIM: return _("Choose the hole that it leads to.");
    case TOOL_ROAD:
        return editor->selected ? _("Choose the hole where the side road ends.")
                                : _("Draw from one hole to another.");
    case TOOL_TRACE:
        return ui->focus_shows ? _("The arrows move your finger. Enter presses it down, and lifts it.")
                               : _("Draw your track in the sand, from start to finish.");
    case TOOL_EXTEND: return _("Draw on from either end, or join the two to make a loop.");
    case TOOL_PAINT:
        return editor->brush.nib == NIB_FILL ? _("Choose where to pour the paint.")
               : ui->focus_shows ? _("The arrows move your finger. Enter presses it down, and lifts it.")
                                 : _("Paint anywhere. The track stays clear.");
    case TOOL_STICKER: return _("Put it anywhere, as often as you like.");
    case TOOL_DOODLE:
    case TOOL_RUB:
        return ui->focus_shows ? _("The arrows move your finger. Enter presses it down, and lifts it.")
               : editor->tool == TOOL_DOODLE ? _("Draw anything you like in the sand round the track.")
                                             : _("Rub over a line to take it away.");
    case TOOL_SELECT: break;
    }
    return NULL;
}

static const char *selection_words(const Editor *editor, const Ui *ui) {
    const Course *course = editor_course(editor);
    if (editor->sticker) {
        return _("Drag it to move it, or drag its corner to size it.");
    }
    if (editor->group_size) {
        return _("Drag one of them to move them all.");
    }
    if (editor->selected == 1) {
        return _("The race starts here.");
    }
    if (editor->selected == course->holes) {
        return _("The race ends here.");
    }
    if (ui->focus_shows && ui_has_focus(ui, TRACK_VIEW_ID)) {
        return editor_obstacle(editor) ? _("Enter changes it. Shift and an arrow move it.")
                                       : _("The arrows choose a hole. Enter fills it.");
    }
    if (edit_is_free(course, editor->selected)) {
        return _("Pick an obstacle from the tray for this hole.");
    }
    return editor_obstacle(editor) && !editor->shared ? _("Change it on its card, or drag it to another hole.")
                                                      : NULL;
}

static Guide guide_of(const BuilderScreen *screen, const Ui *ui, const char *idle, const char *offer) {
    const Editor *editor = &screen->editor;
    bool roading = screen->view.sketch.kind == SKETCH_ROAD;
    const char *tool = roading ? _("Let go in another hole to make a side road.") : tool_words(editor, ui);
    const char *selection = selection_words(editor, ui);
    GuideOffer put_down = tool && !ui_is_held(ui, TRACK_VIEW_ID) ? OFFER_PUT_DOWN : OFFER_NONE;
    const char *stop = editor->tool == TOOL_STAMP || editor->tool == TOOL_EXTEND || sand_marks_have_tool(editor)
                           ? _("Done")
                           : _("Cancel");
    Phrase warning = verdict_warning(&screen->odds.forecast);
    if (editor->remark) {
        return (Guide){phrase("%s", editor->remark), editor->refused ? CLAY : PALM, put_down, stop};
    }
    if (tool) {
        return (Guide){phrase("%s", tool), INDIGO, put_down, stop};
    }
    if (screen->view.sketch.looped_at == editor->draft.revision && editor->draft.track->layout.loop &&
        !selection && editor_course(editor)->extra_laps == 0) {
        return (Guide){phrase("%s", _("It is a loop!")), PALM, OFFER_LAPS, _("Race two laps")};
    }
    if (length_can_spread(screen)) {
        return (Guide){phrase("%s", _("The new holes are empty.")), PAPER, OFFER_SPREAD,
                       _("Spread the obstacles")};
    }
    if (*warning.text) {
        /* TRANSLATORS: a button that makes a hole a place where nobody can be hit. */
        return (Guide){warning, CLAY, verdict_is_jam(&screen->odds.forecast) ? OFFER_SHELTER : OFFER_NONE,
                       _("Make it safe")};
    }
    return (Guide){phrase("%s", selection ? selection : idle), PAPER,
                   offer && !selection ? OFFER_CALLERS : OFFER_NONE, offer};
}

/* The button stands beside the words if there is room, and otherwise under them. */
bool guide_run(BuilderScreen *screen, Ui *ui, Box box, const char *idle, const char *offer) {
    enum { BUTTON_HEIGHT = 30 };
    Guide guide = guide_of(screen, ui, idle, offer);
    Type type = {TEXT_SMALL + 1, guide.ground == PAPER ? INK : BRIGHT_PAPER, .align = ALIGN_CENTRE};
    Button button = {guide.button, .size = TEXT_SMALL};
    float width = guide.offer ? widget_button_width(ui, button) : 0;
    bool under = width > 0.45F * box.w;
    float words_width = box.w - 2 * GAP - (under || !guide.offer ? 0 : width + GAP);
    float words_height = text_height(ui, words_width, guide.text.text, type);
    float taller = most(0, words_height + (under ? BUTTON_HEIGHT + GAP : 0) + 4 - box.h);
    box = (Box){box.x, box.y - taller, box.w, box.h + taller};
    draw_card(ui, box, guide.ground);
    int culprit =
        guide.ground == CLAY && !screen->editor.remark ? verdict_hole(&screen->odds.forecast) : NO_HOLE;
    ui_touch(ui, culprit == NO_HOLE ? "builder.guide" : ID("builder.warning.%d", culprit), box, REACH_MOUSE);
    box = box_inset(box, GAP, 0);
    Box place =
        under ? cut_bottom(&box, BUTTON_HEIGHT + GAP + 2, -2) : cut_end(&box, width, guide.offer ? GAP : 0);
    box = box_centred(box, box.w, words_height);
    text_flow(ui, &box, guide.text.text, type, 0);
    if (!guide.offer || !widget_button(ui, "builder.offer", box_centred(place, width, BUTTON_HEIGHT), button)) {
        return false;
    }
    if (guide.offer == OFFER_PUT_DOWN) {
        editor_pick_tool(&screen->editor, TOOL_SELECT);
    } else if (guide.offer == OFFER_SPREAD) {
        length_spread(screen);
    } else if (guide.offer == OFFER_LAPS) {
        editor_course(&screen->editor)->extra_laps = 1;
        editor_commit(&screen->editor, NO_GESTURE);
    } else if (guide.offer == OFFER_SHELTER) {
        course_shelter_barriers(editor_course(&screen->editor));
        editor_commit(&screen->editor, NO_GESTURE);
    }
    return guide.offer == OFFER_CALLERS;
}
