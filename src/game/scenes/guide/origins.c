/* Where the games come from, and which of their rules are ours. */
#include "app/page.h"
#include "scenes/scenes.h"
#include "ui/scroll.h"

static const struct {
    Sprite picture;
    const char *title;
    const char *text;
    const char *source;
} PARTS[] = {{SPRITE_PEBBLE, N_("Rows: Sig of the Mzab"),
              N_("A. M. Goichon described this game in 1927, in the Mzab of the Algerian Sahara. The board was "
                 "a small bed of sand, the pieces were pebbles and bits of wood, and the sticks were cut from "
                 "the rib of a palm leaf. The players, she noted, argued endlessly and never tired of it."),
              N_("Sources: A. M. Goichon, La vie féminine au Mzab, Paris, 1927, pages 60 and 61; and the "
                 "Digital Ludeme Project's summary of it, which the One way rules follow.")},
             {SPRITE_TOKEN + TOKEN_SHELL, N_("Spiral: Sig of Mauritania"),
              N_("In Mauritania players heap up a mound, dig a hole at its top and trace a track down it. "
                 "Agreeing on the obstacles is the better half of the game, and nobody bets on the race. It "
                 "may descend from Mehen, the coiled game of ancient Egypt."),
              N_("Source: an Italian account of the game, from the pages of Giochi di Tavoliere.")},
             {SPRITE_TWIG, N_("Our rules in rows"),
              N_("The sources leave gaps, and we filled them. Ours are: the fork and the way round again, "
                 "after the related game Tâb; the draw when the path stops; one piece for each throw, the duty "
                 "to move, and never landing on your own side; where the pieces wait, and stepping up only "
                 "into an empty hole; the order within a team; and all sizes and limits."),
              NULL},
             {SPRITE_LOOK + LOOK_WELL - LOOK_TWIGS, N_("Our rules in the spiral"),
              N_("Ours are: drawing lots; passing freely, and racing on after the first has arrived; ending in "
                 "the last hole on too high a throw; the last player left winning; every house rule; and every "
                 "obstacle but the twigs that are passed with two dark and two light faces."),
              NULL},
             {SPRITE_LOOK + LOOK_FIRE - LOOK_TWIGS, N_("This edition"),
              N_("The pictures and sounds are made by Sig's own programs. The translations are model-made. Sig "
                 "is free software under the MIT licence."),
              NULL}};

typedef struct {
    Scene scene;
    Scroll scroll;
} Origins;

static void run(Scene *scene, Ui *ui) {
    Scroll *scroll = &((Origins *)scene)->scroll;
    Box area = page_begin(scene->app, ui, _("Where Sig comes from"), 860);
    Box list = scroll_begin(ui, scroll, box_inset(widget_panel(ui, area), GAP, 4));
    Box pictures = cut_start(&list, 64, 18);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        sprite_place(scene->app->sprites, &ui->canvas, PARTS[i].picture,
                     ui_pixels(ui, (Box){pictures.x, list.y + 4, pictures.w, pictures.w}));
        text_flow(ui, &list, _(PARTS[i].title), type_coloured(TYPE_HEADING, INDIGO), 4);
        text_flow(ui, &list, _(PARTS[i].text), TYPE_BODY, 4);
        text_flow(ui, &list, PARTS[i].source ? _(PARTS[i].source) : "", TYPE_NOTE, MARGIN);
    }
    scroll_end(ui, "origins.scroll", scroll, list);
}

Scene *origins_scene(App *app) {
    Origins *origins = memory_new(1, sizeof *origins);
    origins->scene = (Scene){"origins", app, .run = run};
    return &origins->scene;
}
