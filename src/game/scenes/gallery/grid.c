/* The tracks' pictures, in rows. Only those in view are laid out, however many there are. */
#include "odds/verdict.h"
#include "scenes/gallery/gallery.h"
#include "storage/sharing.h"
#include "ui/widgets.h"
#include "words/track_words.h"

enum { NARROWEST_CARD = 200, CAPTION_HEIGHT = 56, FRAME = 6, SPACE = 12 };

typedef struct {
    Box first; /* the place of exhibit 0 */
    int columns;
} Grid;

static Box card_box(const Grid *grid, int index) {
    int row = index / grid->columns;
    Box box = grid->first;
    box.x += (box.w + SPACE) * (index % grid->columns);
    box.y += (box.h + SPACE) * row;
    return box;
}

static void draw_badge(Ui *ui, Box picture, const char *text, Colour colour) {
    Type type = {13, BRIGHT_PAPER, true, ALIGN_CENTRE};
    Box badge = {picture.x + 4, picture.y + 4, least(text_width(ui, text, type) + 14, picture.w - 8), 20};
    draw_rounded(ui, badge, 10, colour);
    text_label(ui, badge, text, type);
}

static void draw_origin(const Settings *settings, Ui *ui, Box picture, const Exhibit *exhibit) {
    const char *author = exhibit->glance->author;
    if (exhibit->edited) {
        draw_badge(ui, picture, _("Unsaved changes"), CLAY);
    } else if (strcmp(exhibit->slot.name, settings->draft_file) == 0) {
        draw_badge(ui, picture, _("Draft"), FADED_INK);
    } else if (!sharing_was_received(&exhibit->slot, author, settings->author)) {
        draw_badge(ui, picture, _("Yours"), PALM);
    } else {
        /* TRANSLATORS: on a track that was sent by the person named. */
        draw_badge(ui, picture,
                   *author ? phrase(_("From %s"), phrase_isolate(author).text).text : _("From a friend"),
                   INDIGO);
    }
}

static void draw_caption(Ui *ui, Box box, const Exhibit *exhibit) {
    const Glance *glance = exhibit->glance;
    Box title = cut_top(&box, 26, -2);
    box.h -= FRAME;
    bool playable = !glance->broken && !*glance->flaw.text;
    Type note = {TEXT_SMALL, playable ? FADED_INK : CLAY, .align = ALIGN_START};
    if (glance->broken) {
        text_label(ui, title, phrase_printable(exhibit->slot.name).text, TYPE_BOLD);
        text_label(ui, box, _("This file is broken"), note);
        return;
    }
    text_label(ui, title, *glance->name ? words_of_track(glance->name) : _("Untitled track"), TYPE_BOLD);
    text_label(ui, box, playable ? verdict_length(glance->minutes).text : _("Cannot be played yet"), note);
}

static void draw_card_of(const Gallery *gallery, Ui *ui, Box box, const Exhibit *exhibit) {
    const Glance *glance = exhibit->glance;
    Box caption = cut_bottom(&box, CAPTION_HEIGHT, 0);
    Box picture = {box.x + FRAME, box.y + FRAME, box.w - 2 * FRAME, box.h - FRAME};
    Box pixels = ui_pixels(ui, picture);
    if (!glance) {
        paint_fill(&ui->canvas, pixels, HAIRLINE);
        return;
    }
    Box outer = ui->canvas.clip;
    ui->canvas.clip = box_overlap(outer, pixels);
    paint_copy(&ui->canvas, &glance->picture, (int)pixels.x, (int)pixels.y);
    ui->canvas.clip = outer;
    draw_caption(ui, box_inset(caption, FRAME + 4, 2), exhibit);
    if (glance->broken) {
        icon_draw(ui, ICON_WARNING, box_centre(picture), 40, CLAY);
    } else if (exhibit->shelf == SHELF_TRACKS) {
        draw_origin(&gallery->scene.app->settings, ui, picture, exhibit);
    } else if (*glance->author) {
        /* TRANSLATORS: on a shipped track that follows the account of a related game. */
        draw_badge(ui, picture, _("Our adaptation"), FADED_INK);
    }
}

static void run_card(Gallery *gallery, Ui *ui, Box box, int index, bool focused) {
    Touch touch = ui_touch(ui, ID("gallery.track.%d", index), box, REACH_MOUSE);
    bool selected = index == gallery->selected;
    ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
    if (touch.grabbed && selected && ui->input.clicks == 2) {
        gallery_do(gallery, gallery_play);
    } else if (touch.grabbed) {
        gallery_select(gallery, index);
    }
    draw_card(ui, box, selected ? PALE_INDIGO : touch.hovered ? BRIGHT_PAPER : PAPER);
    draw_card_of(gallery, ui, box, &gallery->library.exhibits[index]);
    if (selected) {
        draw_outline(ui, box, CORNER + 3, 3.5F, INDIGO);
    }
    if (selected && focused) {
        draw_focus(ui, box, CORNER + 3);
    }
}

static void follow_keys(Gallery *gallery, Ui *ui, int columns) {
    static const SDL_Keycode KEYS[][2] = {
        {SDLK_UP, SDLK_DOWN}, {SDLK_PAGEUP, SDLK_PAGEDOWN}, {SDLK_HOME, SDLK_END}};
    const int strides[] = {columns, 3 * columns, gallery->library.count};
    int step = ui_key_sideways(ui);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        step += strides[i] * (ui_key_repeating(ui, KEYS[i][1], WITH_NOTHING) -
                              ui_key_repeating(ui, KEYS[i][0], WITH_NOTHING));
    }
    if (step) {
        gallery_select(gallery, gallery->selected + step);
        gallery->reveal = ui->focus_shows = true;
    }
}

void gallery_run_grid(Gallery *gallery, Ui *ui, Box box) {
    Library *library = &gallery->library;
    Touch touch = ui_touch(ui, "gallery.grid", box, REACH_KEYBOARD);
    Box content = scroll_begin(ui, &gallery->grid, box);
    /* The width leaves room for the scroll bar, there or not, so that pictures are not made twice. */
    float width = box.w - MARGIN;
    Grid grid = {.columns = (int)most(1, (width + SPACE) / (NARROWEST_CARD + SPACE))};
    width = floorf((width + SPACE) / grid.columns - SPACE);
    grid.first = (Box){content.x, content.y, width, floorf(0.74F * width) + CAPTION_HEIGHT};
    if (ui_has_focus(ui, "gallery.grid")) {
        follow_keys(gallery, ui, grid.columns);
    }
    if (touch.clicked) {
        gallery_do(gallery, gallery_play);
    }
    float pitch = grid.first.h + SPACE;
    int rows = (library->count + grid.columns - 1) / grid.columns;
    int first = (int)(gallery->grid.offset / pitch) * grid.columns;
    int last = ((int)((gallery->grid.offset + box.h) / pitch) + 1) * grid.columns - 1;
    library_attend(library, first, last + grid.columns, (int)ceilf((width - 2 * FRAME) * ui->scale) + 1,
                   (int)ceilf((grid.first.h - CAPTION_HEIGHT - FRAME) * ui->scale) + 1);
    for (int index = first; index <= last && index < library->count; index++) {
        run_card(gallery, ui, card_box(&grid, index), index, touch.focused);
    }
    if (gallery->reveal && gallery->selected >= 0) {
        float top = card_box(&grid, gallery->selected).y - content.y;
        gallery->grid.offset = clamp(gallery->grid.offset, top + grid.first.h - box.h, top);
        gallery->reveal = false;
        ui_animate(ui);
    }
    content.y = box.y - roundf(gallery->grid.offset) + rows * pitch;
    scroll_end(ui, "gallery.scroll", &gallery->grid, content);
}
