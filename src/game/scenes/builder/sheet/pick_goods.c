/* The choice of something that players carry, and of how many: one click gives both. */
#include "base/memory.h"
#include "scenes/builder/sheet/picker.h"
#include "view/emblem.h"
#include "words/effect_words.h"

enum { QUICK_COUNTS = 5, GOODS_HEIGHT = 38, STEPPER_WIDTH = 150 };

typedef struct {
    int item; /* ITEM_COUNT for none */
    int count;
} Goods;

static bool is_cost(const Picker *picker) {
    return picker->blank.kind == WORD_COST || picker->blank.kind == WORD_NEEDS;
}

static Goods present_goods(const Picker *picker) {
    Course *course = picker_course(picker);
    if (!is_cost(picker)) {
        return (Goods){blank_value(course, picker->blank), abs(course_node(course, picker->blank.at)->amount)};
    }
    const Cost *cost = blank_cost(course, picker->blank);
    for (int item = 0; item < ITEM_COUNT; item++) {
        if (cost->of[item]) {
            return (Goods){item, cost->of[item]};
        }
    }
    return (Goods){ITEM_COUNT};
}

static void write_goods(Picker *picker, Goods goods) {
    Track *track = sheet_track(picker->sheet);
    if (is_cost(picker)) {
        Cost *cost = blank_cost(&track->course, picker->blank);
        *cost = picker->several ? *cost : (Cost){0};
        if (goods.count > 0) {
            blank_provide(track, (Item)goods.item);
            cost->of[goods.item] = (uint8_t)goods.count;
        }
        return;
    }
    blank_write(track, picker->blank, goods.item);
    if (picker->blank.kind == WORD_GOODS) {
        blank_write(track, (Blank){picker->blank.at, WORD_NUMBER}, goods.count);
    }
}

/* A new thing is asked for its name next. */
static void choose(Picker *picker, Goods goods) {
    if (goods.count > 0 && goods.item == course_item_count(picker_course(picker))) {
        EffectRef thing = {(int16_t)(SITE_THING + goods.item - ITEM_THING)};
        picker->sheet->scene.focus = sheet_id(picker->sheet, thing, "name");
    }
    write_goods(picker, goods);
    picker_close(picker);
}

static void draw_item(const Picker *picker, Ui *ui, Box box, Item item) {
    const Track *track = sheet_track(picker->sheet);
    bool is_new = item == course_item_count(&track->course);
    box = box_inset(box, 4, 2);
    Box picture = cut_start(&box, box.h, GAP);
    if (is_new) {
        icon_draw(ui, ICON_SPARK, box_centre(picture), 20, PALM);
        text_fit(ui, box, _("A new thing"), (Type){TEXT_BODY, PALM, true});
    } else {
        item_draw(picker->scene.app->sprites, &ui->canvas, track, item, pose_in(ui_pixels(ui, picture)));
        text_user_label(ui, box, words_item_name(track, item).text, TYPE_BODY);
    }
}

/* Returns the count that was clicked, or 0. */
static int run_item(const Picker *picker, Ui *ui, Box row, Item item, Goods present) {
    const Track *track = sheet_track(picker->sheet);
    bool is_new = item == course_item_count(&track->course);
    int limit = is_new ? MAX_AMOUNT : course_most(&track->course, item);
    Box counts =
        picker->blank.kind == WORD_PRIZE ? (Box){0} : cut_end(&row, QUICK_COUNTS * (CELL + CELL_GAP), GAP);
    Id id = ui_id("pick.%d", item);
    int clicked = picker_tile(ui, id.text, row, item == present.item) ? clamp_int(present.count, 1, limit) : 0;
    draw_item(picker, ui, row, item);
    if (!is_new && ui_is_pointed_at(ui, id.text)) {
        widget_tip(ui, row, words_item_rule(track, item).text);
    }
    for (int count = 1; counts.w > 0 && count <= clamp_int(limit, 1, QUICK_COUNTS); count++) {
        Button button = {ID("%d", count), .selected = item == present.item && count == present.count};
        clicked = widget_button(ui, ID("%s.%d", id.text, count),
                                box_column(counts, count - 1, QUICK_COUNTS, CELL_GAP), button)
                      ? count
                      : clicked;
    }
    return clicked;
}

static void run_several(Picker *picker, Ui *ui, Box *column) {
    Course *course = picker_course(picker);
    Cost *cost = blank_cost(course, picker->blank);
    for (int item = 0; item < course_item_count(course); item++) {
        Box row = cut_top(column, GOODS_HEIGHT, CELL_GAP);
        Cost others = *cost;
        int count = cost->of[item];
        others.of[item] = 0;
        int low = cost_is_free(&others) && !blank_may_be_free(course, picker->blank);
        if (widget_stepper(ui, ID("pick.%d", item), cut_end(&row, STEPPER_WIDTH, GAP), NULL, &count, low,
                           course_most(course, (Item)item))) {
            cost->of[item] = (uint8_t)count;
            picker_keep(picker, ui);
            return;
        }
        draw_item(picker, ui, row, (Item)item);
    }
}

static void run_cost_buttons(Picker *picker, Ui *ui, Box *column) {
    bool may_be_free = blank_may_be_free(picker_course(picker), picker->blank);
    RowButton buttons[] = {
        {may_be_free ? "pick.free" : NULL, {_("Nothing"), ICON_CROSS, .size = TEXT_SMALL + 1}},
        {"pick.several", {_("Several things"), ICON_PLUS, .size = TEXT_SMALL + 1}}};
    int clicked = column_buttons(ui, column, buttons, COUNT_OF(buttons));
    picker->several = clicked == 1;
    if (clicked == 0) {
        choose(picker, (Goods){0});
    }
}

void pick_goods(void *context, Ui *ui, Box *column) {
    Picker *picker = context;
    const Course *course = picker_course(picker);
    Goods present = present_goods(picker);
    Goods clicked = {0};
    if (picker->several) {
        run_several(picker, ui, column);
        return;
    }
    for (int item = 0; item <= course_item_count(course) && item < ITEM_COUNT; item++) {
        int count = run_item(picker, ui, cut_top(column, GOODS_HEIGHT, CELL_GAP), (Item)item, present);
        clicked = count ? (Goods){item, count} : clicked;
    }
    int limit = present.item < ITEM_COUNT && picker->blank.kind != WORD_PRIZE
                    ? course_most(course, (Item)present.item)
                    : 0;
    if (limit > QUICK_COUNTS && widget_stepper(ui, "pick.any", column_labelled(ui, column, _("Any other")),
                                               NULL, &present.count, 1, limit)) {
        write_goods(picker, present);
        picker_keep(picker, ui);
    } else if (clicked.count) {
        choose(picker, clicked);
    } else if (is_cost(picker)) {
        run_cost_buttons(picker, ui, column);
    }
}
