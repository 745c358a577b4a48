#include "scenes/builder/obstacle_card.h"
#include "scenes/builder/track_view.h"
#include "ui/widgets.h"
#include "view/toss.h"

enum { ROW = 32, THROW_HEIGHT = 50, KIND_COLUMNS = 3 };

static const struct {
    const char *label;
    Icon icon;
} KINDS[EFFECT_KIND_COUNT] = {
    /* TRANSLATORS: about six letters fit. The obstacle has no effect. */
    [DO_NOTHING] = {N_("Nothing"), ICON_MINUS},
    /* TRANSLATORS: about six letters fit. The obstacle holds a piece until a good throw. */
    [DO_HOLD] = {N_("Stuck"), ICON_LOCK},
    /* TRANSLATORS: about six letters fit. The obstacle makes a piece miss turns. */
    [DO_SKIP] = {N_("Wait"), ICON_HOURGLASS},
    /* TRANSLATORS: about six letters fit. The obstacle moves a piece some holes on or back. */
    [DO_MOVE] = {N_("Slide"), ICON_FAST},
    /* TRANSLATORS: about six letters fit. The obstacle sends a piece to one hole. */
    [DO_GOTO] = {N_("Jump"), ICON_FLAG},
    /* TRANSLATORS: about six letters fit. The obstacle swaps a piece with the leader. */
    [DO_SWAP] = {N_("Swap"), ICON_SWAP},
    /* TRANSLATORS: about six letters fit. The obstacle gives another throw. */
    [DO_AGAIN] = {N_("Again"), ICON_REDO},
    /* TRANSLATORS: about six letters fit. The obstacle sends a piece back to the start. */
    [DO_RESTART] = {N_("Restart"), ICON_FIRST},
    /* TRANSLATORS: about six letters fit. The obstacle puts a piece out of the game. */
    [DO_OUT] = {N_("Out"), ICON_CROSS},
};

static const char *const PARTS[PART_COUNT] = {"effect", "reward", "penalty"};

static bool kind_tile(Ui *ui, const char *id, Box box, EffectKind kind, bool selected) {
    bool clicked = widget_tile(ui, id, box, selected).clicked;
    Type type = {TEXT_SMALL, selected ? INDIGO : INK, selected, ALIGN_START};
    box = box_inset(box, 3, 0);
    icon_draw(ui, KINDS[kind].icon, box_centre(cut_start(&box, 20, 2)), 12, type.colour);
    text_label(ui, box, _(KINDS[kind].label), type);
    return clicked;
}

static void aim(Ui *ui, Editor *editor, Part part) {
    editor_aim(editor, part);
    track_view_invite(ui);
}

static void choose_kind(ObstacleCard *card, Ui *ui, Editor *editor, Part part, EffectKind kind) {
    edit_set_kind(&editor->draft.track->course, editor->selected, part, kind);
    editor_pick_tool(editor, TOOL_SELECT);
    card->kinds_open = PART_EFFECT;
    if (part != PART_EFFECT) {
        ui_focus(ui, ID("builder.%s", PARTS[part]));
    }
    if (kind == DO_GOTO) {
        aim(ui, editor, part);
    }
}

static void run_kinds(ObstacleCard *card, Ui *ui, Box *box, Editor *editor, Part part) {
    EffectKind chosen = edit_effect(editor_obstacle(editor), part)->kind;
    Box row = {0};
    int shown = 0;
    for (int kind = 0; kind < EFFECT_KIND_COUNT; kind++) {
        if (kind == DO_HOLD && part != PART_EFFECT) {
            continue;
        }
        row = shown % KIND_COLUMNS ? row : cut_top(box, ROW - 2, 4);
        Box tile = box_column(row, shown++ % KIND_COLUMNS, KIND_COLUMNS, 4);
        if (kind_tile(ui, ID("builder.%s.%d", PARTS[part], kind), tile, (EffectKind)kind,
                      (EffectKind)kind == chosen)) {
            choose_kind(card, ui, editor, part, (EffectKind)kind);
        }
    }
    cut_top(box, 4, 0);
}

static Phrase amount_words(Effect effect) {
    int size = abs(effect.amount);
    if (effect.kind == DO_SKIP) {
        return phrase(ngettext("%d turn", "%d turns", size), size);
    }
    if (effect.kind == DO_GOTO) {
        return phrase(_("To hole %d"), size);
    }
    return phrase(effect.amount > 0 ? ngettext("%d hole forward", "%d holes forward", size)
                                    : ngettext("%d hole back", "%d holes back", size),
                  size);
}

/* Stepping passes over the one amount that would lead nowhere. */
static void run_amount(Ui *ui, Box *box, Editor *editor, Part part) {
    Effect *effect = edit_effect(editor_obstacle(editor), part);
    if (effect->kind != DO_SKIP && effect->kind != DO_MOVE && effect->kind != DO_GOTO) {
        return;
    }
    Box row = cut_top(box, ROW, GAP);
    Box flag = effect->kind == DO_SKIP ? (Box){0} : cut_end(&row, ROW, GAP);
    int low = effect->kind == DO_MOVE ? -MAX_CARRY : 1;
    int high = effect->kind == DO_MOVE   ? MAX_CARRY
               : effect->kind == DO_GOTO ? editor->draft.track->course.holes
                                         : MAX_REPEATS;
    int amount = effect->amount;
    widget_stepper(ui, ID("builder.%s.amount", PARTS[part]), row, amount_words(*effect).text, &amount, low,
                   high);
    bool nowhere = amount == (effect->kind == DO_GOTO ? editor->selected : 0);
    effect->amount = nowhere ? 2 * amount - effect->amount : amount;
    Button point = {_("Choose the hole on the mound"), ICON_FLAG,
                    .selected = editor->tool == TOOL_AIM && editor->part == part};
    if (flag.w > 0 && widget_button(ui, ID("builder.%s.aim", PARTS[part]), flag, point)) {
        aim(ui, editor, part);
    }
}

static void run_throws(ObstacleCard *card, Ui *ui, Box *box, Editor *editor) {
    Hold *hold = &editor_obstacle(editor)->hold;
    text_flow(ui, box, _("Throws that set you free"), TYPE_NOTE, 2);
    Box row = cut_top(box, THROW_HEIGHT, 6);
    for (int faces = 0; faces <= SPIRAL_STICKS; faces++) {
        Box tile = box_column(row, faces, SPIRAL_STICKS + 1, 4);
        bool good = hold_is_good(hold, faces);
        Touch touch = widget_tile(ui, ID("builder.until.%d", faces), tile, good);
        if (touch.clicked && !edit_toggle_throw(hold, faces)) {
            editor_refuse(editor, _("At least one throw must set you free. Choose another first."));
        }
        if (touch.hovered || touch.focused) {
            widget_tip(ui, tile, words_throw(GAME_SPIRAL, faces));
        }
        Box sticks = box_centred(cut_top(&tile, 32, 0), tile.w - 6, least(23, (tile.w - 6) / 1.68F));
        toss_draw_faces(card->sprites, &ui->canvas, ui_pixels(ui, sticks), GAME_SPIRAL, faces);
        tile.y -= 3;
        if (good) {
            icon_draw(ui, ICON_TICK, box_centre(tile), 13, INDIGO);
        } else {
            text_label(ui, tile, ID("%d/16", sticks_ways(GAME_SPIRAL, faces)),
                       (Type){13, FADED_INK, .align = ALIGN_CENTRE});
        }
    }
}

static void run_outcome(ObstacleCard *card, Ui *ui, Box *box, Editor *editor, Part part, const char *label) {
    EffectKind kind = edit_effect(editor_obstacle(editor), part)->kind;
    Box row = cut_top(box, ROW, 6);
    Box tile = cut_end(&row, 0.48F * row.w, GAP);
    bool open = card->kinds_open == part;
    text_label(ui, row, label, (Type){.size = TEXT_SMALL + 1});
    if (kind_tile(ui, ID("builder.%s", PARTS[part]), tile, kind, open)) {
        card->kinds_open = open ? PART_EFFECT : part;
        Box view = card->scroll.view;
        card->scroll.offset += open ? 0 : most(0, box->y + 3 * (ROW + 2) - view.y - view.h);
    }
    icon_draw(ui, open ? ICON_UP : ICON_DOWN, box_centre(cut_end(&tile, 22, 0)), 10, INK);
    if (card->kinds_open == part) {
        run_kinds(card, ui, box, editor, part);
    } else {
        run_amount(ui, box, editor, part);
    }
}

static void run_hold(ObstacleCard *card, Ui *ui, Box *box, Editor *editor) {
    Hold *hold = &editor_obstacle(editor)->hold;
    int tries = hold->tries;
    run_throws(card, ui, box, editor);
    widget_stepper(ui, "builder.times", cut_top(box, ROW, 6),
                   phrase(ngettext("%d good throw", "%d good throws", hold->times), hold->times).text,
                   &hold->times, 1, MAX_REPEATS);
    run_outcome(card, ui, box, editor, PART_REWARD, _("If you get free"));
    Phrase limit = tries ? phrase(ngettext("Let go after %d miss", "Let go after %d misses", tries), tries)
                         : phrase("%s", _("Never let go"));
    if (widget_stepper(ui, "builder.tries", cut_top(box, ROW, 6), limit.text, &tries, 0, MAX_REPEATS)) {
        edit_set_tries(hold, tries);
        editor_pick_tool(editor, TOOL_SELECT);
    }
    if (hold->tries > 0) {
        run_outcome(card, ui, box, editor, PART_PENALTY, _("On the last miss"));
    }
}

void obstacle_card_run_effect(ObstacleCard *card, Ui *ui, Box *box, Editor *editor) {
    run_kinds(card, ui, box, editor, PART_EFFECT);
    if (editor_obstacle(editor)->effect.kind == DO_HOLD) {
        run_hold(card, ui, box, editor);
    } else {
        run_amount(ui, box, editor, PART_EFFECT);
    }
}
