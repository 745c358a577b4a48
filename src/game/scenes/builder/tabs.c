#include "scenes/builder/tabs.h"

#include "base/memory.h"
#include "scenes/builder/track_cards.h"
#include "view/swatch.h"

enum { CAPTION = 19 };

/* For those who cannot read yet. */
static void draw_emblem(Ui *ui, Sprites *sprites, Box box, Tab tab) {
    switch (tab) {
    case TAB_PAINT: swatch_draw(sprites, &ui->canvas, PAINT_SEA, ui_pixels(ui, box)); break;
    case TAB_STICKERS: sprite_place(sprites, &ui->canvas, sprite_of_look(LOOK_SHIP), ui_pixels(ui, box)); break;
    case TAB_SHAPE: shape_card_draw_kind(ui, box, LAYOUT_SPIRAL, INK); break;
    case TAB_LOOK:
        look_card_draw_hour(ui, box_centred(box, 1.3F * box.h, box.h - 3), HOUR_DUSK, GROUND_GOLDEN);
        break;
    case TAB_RULES: icon_draw(ui, ICON_BOOK, box_centre(box), 0.75F * box.h, INK); break;
    case TAB_ODDS: break;
    }
}

Tab tabs_run(Ui *ui, Sprites *sprites, Box row, Tab shown) {
    static const struct {
        Tab tab;
        const char *name;
    } TABS[] = {/* TRANSLATORS: the tabs beside the track in the builder; about eight letters fit. */
                {TAB_PAINT, N_("Paint")},
                {TAB_STICKERS, N_("Stickers")},
                {TAB_SHAPE, N_("Shape")},
                {TAB_LOOK, N_("Story")},
                {TAB_RULES, N_("Rules")}};
    Tab chosen = shown;
    for (int i = 0; i < COUNT_OF(TABS); i++) {
        Tab tab = TABS[i].tab;
        Box tile = box_column(row, i, COUNT_OF(TABS), 3);
        chosen = widget_tile(ui, ID("builder.tab.%d", tab), tile, tab == shown).clicked ? tab : chosen;
        tile = box_inset(tile, 2, 3);
        text_label(ui, cut_bottom(&tile, CAPTION, -1), _(TABS[i].name),
                   (Type){TEXT_SMALL - 1, tab == shown ? INDIGO : INK, .align = ALIGN_CENTRE});
        draw_emblem(ui, sprites, tile, tab);
    }
    return chosen;
}
