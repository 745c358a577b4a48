#include "support/suite.h"
#include "ui/layout.h"

/* As tall as it is wide, as a grid of pictures is. */
static void square(void *context, Ui *ui, Box *column) {
    (void)context;
    widget_tile(ui, "square", cut_top(column, column->w, GAP), false);
}

static Box run_card(Ui *ui, Image frame, float height, Scroll *scroll) {
    ui_begin(ui, frame, 1, 0, (Input){.kind = INPUT_WAKE});
    return card_run(ui, "bar", (Box){0, 0, 400, height}, (Card){.width = 200, square, .scroll = scroll});
}

START_TEST(a_card_fits_its_contents_or_scrolls_and_comes_to_rest) {
    Ui *ui = ui_new(NULL);
    Image frame = image_new(400, 400);
    Scroll scroll = {0};
    float natural = run_card(ui, frame, 400, &scroll).h;
    ck_assert(natural > 200 && natural < 250);
    for (int short_by = 2; short_by < 40; short_by++) {
        run_card(ui, frame, natural - short_by, &scroll);
        ck_assert_float_eq(run_card(ui, frame, natural - short_by, &scroll).h, natural - short_by);
        ck_assert_str_eq(ui->spots.items[ui->spots.count - 1].id.text, "bar");
        ck_assert(ui->wake_at == INFINITY);
    }
    image_free(&frame);
    ui_free(ui);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_card_fits_its_contents_or_scrolls_and_comes_to_rest);
}
