#include "scenes/picture/legend.h"

#include "ui/text.h"
#include "view/emblem.h"

enum { SPRITE_SIZE = 36, INDENT = SPRITE_SIZE + GAP };

#define TYPE_NAME ((Type){TEXT_SMALL + 1, .bold = true})
#define TYPE_RULE ((Type){.size = TEXT_SMALL})
#define TYPE_SAYING ((Type){TEXT_SMALL, .colour = INDIGO})

float legend_height(Ui *ui, float width, const Track *track, int site) {
    LegendEntry entry = legend_entry(track, site, LEGEND_OPEN);
    width -= INDENT;
    return GAP + text_height(ui, width, entry.heading.text, TYPE_NAME) +
           text_height(ui, width, entry.rule.text, TYPE_RULE) +
           text_height(ui, width, entry.saying.text, TYPE_SAYING);
}

void legend_draw(Ui *ui, Sprites *sprites, Box box, const Track *track, int site) {
    if (box.h <= 0 || !canvas_shows(&ui->canvas, ui_pixels(ui, box))) {
        return;
    }
    LegendEntry entry = legend_entry(track, site, LEGEND_OPEN);
    Box side = cut_start(&box, SPRITE_SIZE, GAP);
    Box figure = ui_pixels(ui, cut_top(&side, SPRITE_SIZE + 4, 0));
    if (entry.veiled) {
        sprite_place(sprites, &ui->canvas, SPRITE_HIDDEN, figure);
    } else {
        site_draw(sprites, &ui->canvas, track, site, pose_in(figure));
    }
    text_flow(ui, &box, entry.heading.text, TYPE_NAME, 0);
    text_flow(ui, &box, entry.rule.text, TYPE_RULE, 0);
    text_flow(ui, &box, entry.saying.text, TYPE_SAYING, 0);
}
