/* The controls of a simple effect, as its row in the effect table describes it. */
#include "base/memory.h"
#include "scenes/builder/effect_controls.h"
#include "scenes/builder/track_view.h"

static const Tile KINDS[] = {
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
    /* TRANSLATORS: about six letters fit. The obstacle gives or takes water, a key or a charm. */
    [DO_GIVE] = {N_("Gift"), ICON_GIFT},
    /* TRANSLATORS: about six letters fit. The obstacle offers two or three options. */
    [DO_CHOOSE] = {N_("Choice"), ICON_FORK},
    /* TRANSLATORS: about six letters fit. The player throws, and each throw has its own outcome. */
    [DO_THROW] = {N_("Chance"), ICON_STICKS},
};
_Static_assert(COUNT_OF(KINDS) == KINDS_OFFERED, "every effect has a tile");

static const char *const WHOM[WHOM_OFFERED] = {[WHO_ME] = N_("Whoever lands"),
                                               [WHO_OTHERS] = N_("All the others"),
                                               [WHO_LEADER] = N_("The leader"),
                                               [WHO_LAST] = N_("The one behind"),
                                               [WHO_CHOSEN] = N_("A chosen rival")};

static const char *const ITEMS[ITEM_THING] = {N_("Water"), N_("Key"), N_("Charm")};

void effect_kind_tiles(Tile tiles[KINDS_OFFERED], bool simple) {
    for (int kind = 0; kind < KINDS_OFFERED; kind++) {
        bool offered = !simple || edit_is_simple((EffectKind)kind);
        tiles[kind] = (Tile){offered ? _(KINDS[kind].label) : NULL, KINDS[kind].icon};
    }
}

static Effect *effect_of(const EffectControls *controls, int part) {
    return edit_part(editor_obstacle(controls->editor), part);
}

static Phrase amount_words(const Course *course, Effect effect) {
    int size = abs(effect.amount);
    switch (effect.kind) {
    case DO_SKIP: return phrase(ngettext("%d turn", "%d turns", size), size);
    case DO_GOTO: return phrase(_("To hole %s"), course_hole_name(course, size).text);
    case DO_GIVE: return phrase(effect.amount > 0 ? _("Gains %d") : _("Loses %d"), size);
    case DO_MOVE:
        return phrase(effect.amount > 0 ? ngettext("%d hole forward", "%d holes forward", size)
                                        : ngettext("%d hole back", "%d holes back", size),
                      size);
    default: break;
    }
    return (Phrase){""};
}

static void aim(Editor *editor, Ui *ui, int part) {
    editor_aim(editor, part);
    track_view_invite(ui);
}

/* Stepping passes over the one amount that would lead nowhere. */
void part_run_amount(const EffectControls *controls, Ui *ui, Box *column, int part) {
    Editor *editor = controls->editor;
    const Course *course = editor_course(editor);
    Effect *effect = effect_of(controls, part);
    const EffectRow *terms = effect_row(effect->kind);
    if (!(terms->fields & (FIELD_AMOUNT | FIELD_HOLE))) {
        return;
    }
    Box row = cut_top(column, SMALL_ROW, SMALL_GAP);
    Box flag = edit_can_aim(*effect) ? cut_end(&row, SMALL_ROW, SMALL_GAP) : (Box){0};
    int high = effect->kind == DO_GOTO   ? course_hole_count(course)
               : effect->kind == DO_GIVE ? MAX_ITEMS
                                         : terms->high;
    int amount = effect->amount;
    widget_stepper(ui, ID("builder.part.%d.amount", part), row, amount_words(course, *effect).text, &amount,
                   effect->kind == DO_GOTO   ? 1
                   : effect->kind == DO_GIVE ? -MAX_ITEMS
                                             : terms->low,
                   high);
    if (amount == (effect->kind == DO_GOTO ? editor->selected : 0)) {
        int way = amount > effect->amount ? 1 : -1;
        amount += abs(amount - effect->amount) == 1 ? way : -way;
    }
    effect->amount = amount <= high ? amount : effect->amount;
    Button point = {_("Choose the hole on the track"), ICON_FLAG,
                    .selected = editor->tool == TOOL_AIM && editor->part == part};
    if (flag.w > 0 && widget_button(ui, ID("builder.part.%d.aim", part), flag, point)) {
        aim(editor, ui, part);
    }
}

bool item_tile(Ui *ui, Sprites *sprites, const char *id, Box box, Item item, int count, bool selected) {
    static const Sprite PICTURES[ITEM_THING] = {SPRITE_WATER, SPRITE_KEY, SPRITE_CHARM};
    Touch touch = widget_cycling_tile(ui, id, box, selected);
    if (touch.hovered || touch.focused) {
        widget_tip(ui, box, _(ITEMS[item]));
    }
    box = box_inset(box, 4, 2);
    if (count >= 0) {
        text_label(ui, cut_end(&box, 0.4F * box.w, 0), ID("%d", count),
                   (Type){TEXT_BODY, selected ? INDIGO : FADED_INK, selected, ALIGN_CENTRE});
    }
    sprite_place(sprites, &ui->canvas, PICTURES[item], ui_pixels(ui, box));
    return touch.clicked;
}

static void run_item(const EffectControls *controls, Ui *ui, Box *column, int part) {
    Effect *effect = effect_of(controls, part);
    Box row = cut_top(column, SMALL_ROW + 4, SMALL_GAP);
    for (int item = 0; item < ITEM_THING; item++) {
        if (item_tile(ui, controls->sprites, ID("builder.part.%d.item.%d", part, item),
                      box_column(row, item, ITEM_THING, 4), (Item)item, -1, effect->item == (Item)item)) {
            effect->item = (Item)item;
        }
    }
}

/* A swap always befalls the thrower, so its `who` says with whom. */
static void run_who(const EffectControls *controls, Ui *ui, Box *column, int part) {
    Effect *effect = effect_of(controls, part);
    bool swaps = effect->kind == DO_SWAP;
    Tile tiles[WHOM_OFFERED] = {0};
    for (int who = 0; who < WHOM_OFFERED; who++) {
        const char *label = swaps && who == WHO_ME ? WHOM[WHO_LEADER] : WHOM[who];
        tiles[who].label = edit_may_befall(effect->kind, (Who)who) ? _(label) : NULL;
    }
    Box row = cut_top(column, SMALL_ROW, SMALL_GAP);
    text_label(ui, cut_start(&row, 0.34F * row.w, 4), swaps ? _("With whom?") : _("To whom?"), TYPE_NOTE);
    int who = dropdown_run(ui, ID("builder.part.%d.who", part), row, column, tiles, WHOM_OFFERED,
                           (int)effect->who, controls->open);
    if (who >= 0) {
        effect->who = (Who)who;
        editor_pick_tool(controls->editor, TOOL_SELECT);
    }
}

void part_run_terms(const EffectControls *controls, Ui *ui, Box *column, int part) {
    const EffectRow *terms = effect_row(effect_of(controls, part)->kind);
    if (terms->fields & FIELD_ITEM) {
        run_item(controls, ui, column, part);
    }
    part_run_amount(controls, ui, column, part);
    if (terms->fields & FIELD_WHO && effect_of(controls, part)->who <= WHO_CHOSEN) {
        run_who(controls, ui, column, part);
    }
}

void part_run(const EffectControls *controls, Ui *ui, Box kind_box, Box *column, int part) {
    Editor *editor = controls->editor;
    if (effect_own_version(effect_of(controls, part), 0) == 3 || effect_of(controls, part)->count > 0) {
        return;
    }
    Tile tiles[KINDS_OFFERED];
    effect_kind_tiles(tiles, true);
    int kind = dropdown_run(ui, ID("builder.part.%d.kind", part), kind_box, column, tiles, KINDS_OFFERED,
                            (int)effect_of(controls, part)->kind, controls->open);
    if (kind >= 0) {
        edit_set_part_kind(editor_course(editor), editor->selected, part, (EffectKind)kind);
        editor_pick_tool(editor, TOOL_SELECT);
    }
    if (kind == DO_GOTO) {
        aim(editor, ui, part);
    }
    part_run_terms(controls, ui, column, part);
}
