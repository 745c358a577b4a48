/* One marked sentence as words and chips. */
#include "scenes/builder/sheet/palette.h"
#include "scenes/builder/sheet/sheet.h"
#include "view/emblem.h"
#include "view/spiral/badge.h"

enum { CHIP_PICTURE = 26, WARNING_ICON = 16 };
#define OF_PLAYERS 0xFFFBDC8EU

Id sheet_id(const Sheet *sheet, EffectRef at, const char *name) {
    return at.site == sheet->site ? ui_id("sheet.%d.%s", at.node, name)
                                  : ui_id("sheet.%d:%d.%s", at.site, at.node, name);
}

Placed sheet_chip(Sheet *sheet, Prose *prose, Wish wish, Chip chip) {
    chip.selected = strcmp(sheet->lit.text, wish.word.text) == 0;
    Placed placed = prose_chip(prose, wish.word.text, chip);
    sheet->lit_box = chip.selected ? placed.box : sheet->lit_box;
    sheet->wish = placed.clicked ? wish : sheet->wish;
    return placed;
}

/* The item to picture on a word's chip, or ITEM_COUNT. */
static int item_of(Course *course, Blank blank) {
    if (blank.kind == WORD_GOODS || blank.kind == WORD_PRIZE) {
        return blank_value(course, blank);
    }
    int item = blank.kind == WORD_COST || blank.kind == WORD_NEEDS ? 0 : ITEM_COUNT;
    while (item < ITEM_COUNT && !blank_cost(course, blank)->of[item]) {
        item++;
    }
    return item;
}

static Chip chip_of(const Course *course, Blank blank, const Word *word) {
    const Effect *effect = blank.at.node ? course_node(course, blank.at) : site_effect(course, blank.at.site);
    Chip chip = {word->text.text};
    if (blank.kind == WORD_DO) {
        chip.faint = effect->kind == DO_NOTHING;
        chip.colour = chip.faint ? 0 : effect_look(effect)->colour;
        chip.icon = effect_look(effect)->icon;
    } else if (blank.kind == WORD_WHO || blank.kind == WORD_PLACE || blank.kind == WORD_CHOOSER) {
        chip.colour = OF_PLAYERS;
        chip.icon = badge_icon_of_whom(effect);
    } else if (blank.kind == WORD_SAY) {
        chip.faint = !effect->say;
        chip.icon = ICON_PENCIL;
    } else {
        chip.faint = word->optional;
    }
    return chip;
}

static void run_word(Sheet *sheet, Prose *prose, Wish wish, const Word *word, bool faint) {
    Track *track = sheet_track(sheet);
    Chip chip = chip_of(&track->course, wish.blank, word);
    int item = item_of(&track->course, wish.blank);
    chip.faint |= faint;
    chip.picture = item < ITEM_COUNT ? CHIP_PICTURE : 0;
    Placed placed = sheet_chip(sheet, prose, wish, chip);
    if (item < ITEM_COUNT) {
        item_draw(sheet->scene.app->sprites, &prose->ui->canvas, track, (Item)item,
                  pose_in(ui_pixels(prose->ui, placed.picture)));
    }
}

/* A catch can befall nobody but whoever is caught. */
void sheet_sentence(Sheet *sheet, Prose *prose, EffectRef at, int named, const char *marked, bool faint) {
    bool opens = true;
    for (Word word; marked_next(&marked, &word); opens = false) {
        if (word.kind == WORD_PLAIN || (word.kind == WORD_WHO && at.site == SITE_HUNTER)) {
            prose_text(prose, phrase("%s%s", opens ? " " : "", word.text.text).text, faint ? FADED_INK : INK);
        } else {
            Id id = sheet_id(sheet, (EffectRef){at.site, (int16_t)named}, word_keyword(word.kind));
            run_word(sheet, prose, (Wish){WISH_CHANGE, {at, word.kind}, id}, &word, faint);
        }
    }
}

typedef struct {
    Sheet *sheet;
    EffectRef at;
    const char *marked;
    float size;
    float width;
} Measure;

static void measure(void *context, Ui *ui, Box *column) {
    Measure *measured = context;
    Box lit_box = measured->sheet->lit_box;
    Prose prose = prose_begin(ui, *column, measured->size);
    sheet_sentence(measured->sheet, &prose, measured->at, measured->at.node, measured->marked, false);
    measured->sheet->lit_box = lit_box;
    measured->width = prose.at.x;
}

float sheet_sentence_width(Sheet *sheet, const Prose *prose, EffectRef at, const char *marked) {
    Measure measured = {sheet, at, marked, prose->type.size};
    content_height(prose->ui, ENDLESS, measure, &measured);
    return measured.width;
}

void sheet_warning(Ui *ui, Box *column, const char *text) {
    if (!*text) {
        return;
    }
    Type type = {TEXT_SMALL + 1, CLAY, true};
    Box words = *column;
    Box mark = cut_start(&words, WARNING_ICON + 2 * GAP, 0);
    mark.h = text_line_height(ui, type);
    ui_touch(ui, "sheet.warning", mark, REACH_NEITHER);
    icon_draw(ui, ICON_WARNING, box_centre(mark), WARNING_ICON, CLAY);
    text_flow(ui, &words, text, type, 0);
    cut_top(column, words.y - column->y, GAP - 2);
}
