#include "app/page.h"

Box page_area(const Ui *ui) {
    return box_inset(ui->screen, MARGIN, 12);
}

bool page_header_inked(Ui *ui, Box *header, const char *title, Colour ink) {
    bool back = widget_button_start(ui, "back", header, (Button){_("Back"), ICON_BACK});
    Type type = {28, ink ? ink : INK, true};
    cut_start(header, GAP, 0);
    Box box = cut_start(header, least(header->w, text_width(ui, title, type) + 1), MARGIN);
    ui_touch(ui, "title", box, REACH_NEITHER);
    ui_takes(ui, (Takes){.room = true});
    if (!ink) {
        draw_card(ui, box_inset(box, -GAP, 0), PAPER);
    }
    text_label(ui, box, title, type);
    return back || ui_key(ui, SDLK_ESCAPE, WITH_NOTHING);
}

bool page_header(Ui *ui, Box *header, const char *title) {
    return page_header_inked(ui, header, title, INK);
}

Box page_begin(App *app, Ui *ui, const char *title, float width) {
    Box area = box_centred(page_area(ui), width > 0 ? width : ui->screen.w, ui->screen.h);
    Box header = cut_top(&area, PAGE_HEADER, 12);
    backdrop_draw(&app->backdrop, ui, (SandPlan){0});
    if (page_header(ui, &header, title)) {
        stage_pop(&app->stage);
    }
    return area;
}

void page_run(Scene *scene, Ui *ui, const char *title, Card card) {
    Box area = page_begin(scene->app, ui, title, card.width);
    card.context = scene;
    card.scroll = &scene->scroll;
    card.place = CARD_TOP;
    card_run(ui, ID("%s.scroll", scene->name), area, card);
}

void dialog_run(Scene *scene, Ui *ui, Card card) {
    paint_fill(&ui->canvas, ui->canvas.clip, colour_faded(SHADOW, 0.42F));
    card.context = scene;
    card.scroll = &scene->scroll;
    card_run(ui, ID("%s.scroll", scene->name), page_area(ui), card);
}

void dialog_close_foot(void *context, Ui *ui, Box *column) {
    Scene *scene = context;
    RowButton close = {"dialog.close", {_("Close"), .style = BUTTON_PRIMARY}};
    ui_focus_by_default(ui, close.id);
    if (column_buttons_end(ui, column, &close, 1) == 0 || dialog_dismissed(ui)) {
        stage_pop(&scene->app->stage);
    }
}

/* Someone who was clicking away when it came up has not yet seen it. */
bool dialog_dismissed(Ui *ui) {
    return ui_key(ui, SDLK_ESCAPE, WITH_NOTHING) ||
           (ui_input(ui) == INPUT_PRESS && !ui->input.thrice && !*ui->hovered.text);
}
