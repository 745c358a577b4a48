/* A tree of effects as coloured bands. What an effect leads to hangs from it, beside a stem of its colour. */
#include "odds/never.h"
#include "scenes/builder/controls.h"
#include "scenes/builder/sheet/palette.h"
#include "scenes/builder/sheet/sheet.h"
#include "words/effect_words.h"
#include "words/track_words.h"

enum { BAND_PADDING = 3, BAND_GAP = 4, BAND_CORNER = 12, TOOL = 30, INDENT = 26, STEM = 5 };
enum { STICKS_WIDTH = 50, NARROWEST_BRANCH = 310 };
#define WIDEST_LABEL 0.44F

typedef struct {
    Sheet *sheet;
    int site;
    const Effect *effect;
    int child;    /* for a label */
    bool follows; /* it is not the first of its list */
} Row;

static void run_slot(Sheet *sheet, Ui *ui, Box *column, int site, const Effect *slot);

static EffectRef ref_of(const Sheet *sheet, int site, const Effect *effect) {
    int node = effect_index(course_effect(&sheet_track(sheet)->course, site), effect);
    return (EffectRef){(int16_t)site, (int16_t)(node > 0 ? node : 0)};
}

static Wish wish_of(const Sheet *sheet, WishKind kind, EffectRef at, const char *name) {
    return (Wish){kind, {at, WORD_DO}, sheet_id(sheet, at, name)};
}

static void run_tool(Sheet *sheet, Ui *ui, Box box, Wish wish, Button button) {
    box = box_centred((Box){box.x, box.y, box.w, PROSE_LINE}, box.w, TOOL);
    button.selected = strcmp(sheet->lit.text, wish.word.text) == 0;
    sheet->lit_box = button.selected ? box : sheet->lit_box;
    sheet->wish = widget_button(ui, wish.word.text, box, button) ? wish : sheet->wish;
}

static void draw_stem(Ui *ui, Box from, const Box *column, Colour colour) {
    draw_rounded(ui, (Box){from.x + 11, from.y, STEM, column->y - from.y - BAND_GAP}, STEM / 2.0F, colour);
}

static Box indented(Box column) {
    cut_start(&column, INDENT, 0);
    return column;
}

/* Draws a band round some words, and returns the room for tools at its end. */
static Box run_band(Ui *ui, Box *column, Colour colour, float tools, Content *words, Row *row) {
    float height = content_height(ui, column->w - tools - 3 * GAP, words, row);
    Box band = cut_top(column, height + 2 * BAND_PADDING, BAND_GAP);
    draw_rounded(ui, band, BAND_CORNER, colour);
    band = box_inset(band, GAP, BAND_PADDING);
    Box end = cut_end(&band, tools, GAP);
    words(row, ui, &band);
    return end;
}

static void run_effect_words(void *context, Ui *ui, Box *column) {
    const Row *row = context;
    EffectRef at = ref_of(row->sheet, row->site, row->effect);
    Prose prose = prose_begin(ui, *column, SENTENCE_TYPE);
    if (row->follows) {
        prose_text(&prose, _("and then"), FADED_INK);
        prose.spaced = true;
    }
    sheet_sentence(row->sheet, &prose, at, at.node,
                   sentence_of_effect(sheet_track(row->sheet), row->effect).text, false);
    if (row->effect->say) {
        prose.spaced = true;
        sheet_chip(row->sheet, &prose, (Wish){WISH_CHANGE, {at, WORD_SAY}, sheet_id(row->sheet, at, "say")},
                   (Chip){words_of_track(row->effect->say), .icon = ICON_SPEECH});
    }
    cut_top(column, prose_height(&prose), GAP);
}

static bool wraps_children(const Effect *parent) {
    return parent->kind == DO_CHOOSE || parent->kind == DO_DECK;
}

/* An option or a card has words of its own, and a hold's branches have the hold's. */
static EffectRef label_ref(const Row *row) {
    return ref_of(row->sheet, row->site,
                  wraps_children(row->effect) ? effect_child(row->effect, row->child) : row->effect);
}

static void run_label(void *context, Ui *ui, Box *column) {
    const Row *row = context;
    Prose prose = prose_begin(ui, *column, TERM_TYPE);
    if (row->effect->kind == DO_THROW) {
        draw_throw(ui, row->sheet->scene.app->sprites, prose_take(&prose, STICKS_WIDTH), row->child);
    }
    sheet_sentence(row->sheet, &prose, label_ref(row),
                   ref_of(row->sheet, row->site, effect_child(row->effect, row->child)).node,
                   sentence_of_branch(sheet_track(row->sheet), row->effect, row->child).text, false);
    cut_top(column, prose_height(&prose), GAP);
}

/* The labels of one effect share a width. It is 0 if they must stand above their branches. */
static float label_width(Row row, Ui *ui, float room) {
    Prose prose = prose_begin(ui, (Box){0}, TERM_TYPE);
    float widest = 0;
    for (row.child = 0; row.child < row.effect->count; row.child++) {
        Phrase label = sentence_of_branch(sheet_track(row.sheet), row.effect, row.child);
        widest = most(widest, sheet_sentence_width(row.sheet, &prose, label_ref(&row), label.text));
    }
    widest = least(widest + TOOL + GAP + 2 + (row.effect->kind == DO_THROW ? STICKS_WIDTH + PROSE_SPACE : 0),
                   WIDEST_LABEL * room);
    return room - widest < NARROWEST_BRANCH ? 0 : widest;
}

static void run_branch(Row row, Ui *ui, Box *column, float width) {
    const Effect *child = effect_child(row.effect, row.child);
    const Effect *slot = wraps_children(row.effect) ? effect_child(child, 0) : child;
    Box rest = *column;
    Box label = width > 0 ? cut_start(&rest, width, GAP) : rest;
    label.y += width > 0 ? BAND_PADDING : 0;
    Box button = cut_start(&label, TOOL, GAP);
    if (slot->kind != DO_NOTHING) {
        EffectRef fired = ref_of(row.sheet, row.site, child->kind == DO_CARD ? child : slot);
        run_tool(row.sheet, ui, button, wish_of(row.sheet, WISH_TRY, fired, "try"),
                 (Button){_("Try this one"), ICON_PLAY});
    }
    run_label(&row, ui, &label);
    label.y -= GAP;
    if (width == 0) {
        rest.y = label.y;
    }
    if (row.effect->kind != DO_HOLD || row.child != CHILD_ELSE || row.effect->tries > 0) {
        run_slot(row.sheet, ui, &rest, row.site, slot);
    }
    column->y = most(rest.y, label.y + BAND_GAP);
}

static void run_adder(Sheet *sheet, Ui *ui, Box *column, Wish wish, Chip chip) {
    Prose prose = prose_begin(ui, *column, TERM_TYPE);
    chip.icon = ICON_PLUS;
    sheet_chip(sheet, &prose, wish, chip);
    cut_top(column, prose_height(&prose), BAND_GAP);
}

static void run_branches(Row row, Ui *ui, Box *column) {
    const Effect *effect = row.effect;
    float width = label_width(row, ui, column->w);
    for (row.child = 0; row.child < effect->count; row.child++) {
        run_branch(row, ui, column, width);
    }
    if (wraps_children(effect) && effect->count < effect_child_range(effect->kind).high) {
        run_adder(row.sheet, ui, column,
                  wish_of(row.sheet, WISH_BRANCH, ref_of(row.sheet, row.site, effect), "branch"),
                  (Chip){effect->kind == DO_DECK ? _("Another card") : _("Another option"), .faint = true});
    }
}

/* What the cross of a band takes away: its effect, or else the empty option or card that it is in. */
static const Effect *removable(const Row *row) {
    const Effect *root = course_effect(&sheet_track(row->sheet)->course, row->site);
    if (row->effect->kind != DO_NOTHING) {
        return row->site == SITE_HUNTER ? NULL : row->effect;
    }
    const Effect *wrapper = effect_parent(root, row->effect);
    const Effect *parent = wrapper && wrapper->kind >= DO_LIST ? effect_parent(root, wrapper) : NULL;
    return parent && parent->count > effect_child_range(parent->kind).low ? wrapper : NULL;
}

static bool has_room(const Sheet *sheet, EffectRef slot) {
    return verb_is_offered(&sheet_track(sheet)->course, (Gap){slot, true}, VERB_AGAIN);
}

/* The last band of a branch has the button that adds to it, which is `slot`; the others pass NULL. */
static void run_effect(Row row, Ui *ui, Box *column, const Effect *slot) {
    Sheet *sheet = row.sheet;
    const Track *track = sheet_track(sheet);
    bool idle = row.effect->kind == DO_NOTHING;
    Colour colour = effect_look(row.effect)->colour;
    const Effect *doomed = removable(&row);
    bool adds = slot && !idle && has_room(sheet, ref_of(sheet, row.site, slot));
    Box tools = run_band(ui, column, idle ? colour_mix(PAPER, DARK_PAPER, 0.55F) : verb_tint(colour, 0.17F),
                         TOOL * (adds + (doomed != NULL)), run_effect_words, &row);
    if (adds) {
        run_tool(sheet, ui, cut_start(&tools, TOOL, 0),
                 wish_of(sheet, WISH_ADD, ref_of(sheet, row.site, slot), "add"),
                 (Button){_("And also…"), ICON_PLUS, BUTTON_QUIET});
    }
    if (doomed) {
        run_tool(sheet, ui, tools, wish_of(sheet, WISH_REMOVE, ref_of(sheet, row.site, doomed), "remove"),
                 (Button){_("Take this away"), ICON_CROSS, BUTTON_QUIET});
    }
    sheet_warning(
        ui, column,
        never_words(track, never_of_effect(&track->course, ref_of(sheet, row.site, row.effect))).text);
    if (row.effect->count > 0) {
        Box inside = indented(*column);
        Box top = *column;
        run_branches(row, ui, &inside);
        column->y = inside.y;
        draw_stem(ui, top, column, colour_mix(BRIGHT_PAPER, colour, 0.55F));
    }
}

static void run_slot(Sheet *sheet, Ui *ui, Box *column, int site, const Effect *slot) {
    bool is_root = ref_of(sheet, site, slot).node == 0;
    int count = slot->kind == DO_LIST ? slot->count : 1;
    for (int i = 0; i < count; i++) {
        Row row = {sheet, site, slot->kind == DO_LIST ? effect_child(slot, i) : slot, .follows = i > 0};
        run_effect(row, ui, column, i == count - 1 && !is_root ? slot : NULL);
    }
}

static void run_opening_words(void *context, Ui *ui, Box *column) {
    const Row *row = context;
    Prose prose = prose_begin(ui, *column, SENTENCE_TYPE);
    /* TRANSLATORS: "When you land here:", over what then happens. */
    Phrase opening = phrase(_("%s:"), sentence_of_opening(sheet_track(row->sheet), row->site).text);
    prose.type.bold = true;
    sheet_sentence(row->sheet, &prose, (EffectRef){(int16_t)row->site}, 0, words_capital(opening.text).text,
                   false);
    cut_top(column, prose_height(&prose), GAP);
}

static void run_opening(Row row, Ui *ui, Box *column) {
    EffectRef root = {(int16_t)row.site};
    bool idle = course_node(&sheet_track(row.sheet)->course, root)->kind == DO_NOTHING;
    Button button = {_("Try it"), ICON_PLAY, .size = TEXT_SMALL + 1, .disabled = idle};
    Box end = run_band(ui, column, colour_mix(BRIGHT_PAPER, GOLD, 0.72F), widget_button_width(ui, button),
                       run_opening_words, &row);
    run_tool(row.sheet, ui, end, wish_of(row.sheet, WISH_TRY, root, "try"), button);
}

void blocks_run(Sheet *sheet, Ui *ui, Box *column, int site) {
    Row row = {sheet, site, site_effect(&sheet_track(sheet)->course, site)};
    Wish adding = wish_of(sheet, WISH_ADD, (EffectRef){(int16_t)site}, "add");
    bool idle = row.effect->kind == DO_NOTHING;
    if (row.effect->kind == DO_DECK) {
        run_branches(row, ui, column);
        return;
    }
    if (idle && site_kind(site) == KIND_THING) {
        run_adder(sheet, ui, column, adding, (Chip){_("It can be used to…"), .faint = true});
        return;
    }
    run_opening(row, ui, column);
    Box top = *column;
    Box inside = indented(*column);
    if (!idle) {
        run_slot(sheet, ui, &inside, site, row.effect);
    }
    if (has_room(sheet, adding.blank.at)) {
        run_adder(sheet, ui, &inside, adding,
                  (Chip){idle ? _("What happens?") : _("And also…"), idle ? INDIGO : 0});
    }
    column->y = inside.y;
    draw_stem(ui, top, column, GOLD);
}
