#include "ui/text.h"

#include "base/memory.h"
#include "platform/refcount.h"
#include "words/wrapping.h"

typedef enum { KEPT_WIDTH, KEPT_MASK, KEPT_CARETS, KEPT_DIRECTION, KEPT_BREAKS } Kept;

#define SMALLEST_SHARE 0.8F
#define SMALLEST_SIZE 13.0F

Type type_centred(Type type) {
    type.align = ALIGN_CENTRE;
    return type;
}

Type type_coloured(Type type, Colour colour) {
    type.colour = colour;
    return type;
}

static float size_of(Type type) {
    return type.size > 0 ? type.size : TEXT_BODY;
}

static uint64_t key_of(Kept kept, Line line, int extra) {
    uint64_t kind =
        (uint64_t)extra << 24 | (uint64_t)line.size << 8 | kept << 2 | line.bold << 1 | line.right_to_left;
    return cache_key(kind, line.text, (size_t)line.length);
}

static int keep_number(Cache *cache, uint64_t key, int number) {
    int *kept = refcount_new(sizeof *kept);
    *kept = number;
    cache_keep(cache, key, kept, sizeof *kept);
    return number;
}

Line text_line(const Ui *ui, const char *text, Type type) {
    Line line = {text, (int)strnlen(text, PHRASE_SIZE - 1), 0, false, ui->mirrored};
    uint64_t key = key_of(KEPT_DIRECTION, line, 0);
    const int *kept = cache_find(ui->cache, key);
    line.right_to_left =
        kept ? *kept : keep_number(ui->cache, key, shaping_is_right_to_left(text, ui->mirrored));
    line.size = clamp_int((int)roundf(size_of(type) * ui->scale), 4, 600);
    line.bold = type.bold;
    return line;
}

static int kept_width(Cache *cache, Fonts *fonts, Line line) {
    uint64_t key = key_of(KEPT_WIDTH, line, 0);
    const int *kept = cache_find(cache, key);
    return kept ? *kept : keep_number(cache, key, shaping_width(fonts, line));
}

int text_line_width(Ui *ui, Line line) {
    return kept_width(ui->cache, ui->fonts, line);
}

const int *text_carets(Ui *ui, Line line) {
    uint64_t key = key_of(KEPT_CARETS, line, 0);
    int *carets = cache_find(ui->cache, key);
    if (!carets) {
        size_t size = ((size_t)line.length + 1) * sizeof *carets;
        carets = cache_keep(ui->cache, key, refcount_new(size), size);
        shaping_carets(ui->fonts, line, carets);
    }
    return carets;
}

void text_draw_line(Ui *ui, Line line, float left, float middle, Colour colour) {
    if (line.length == 0 || !canvas_shows(&ui->canvas, (Box){left, middle - line.size, 1e6F, 2 * line.size})) {
        return;
    }
    uint64_t key = key_of(KEPT_MASK, line, 0);
    Mask *mask = cache_find(ui->cache, key);
    if (!mask) {
        mask = shaping_render(ui->fonts, line);
        cache_keep(ui->cache, key, mask,
                   (size_t)mask->width * (size_t)mask->height * (mask->colours ? 1 + sizeof(uint32_t) : 1));
    }
    int baseline = (int)roundf(middle + 0.29F * line.size);
    paint_mask(&ui->canvas, mask, (int)roundf(left), baseline - mask->baseline, colour ? colour : INK);
}

float text_width(Ui *ui, const char *text, Type type) {
    Line line = text_line(ui, text, type);
    float widest = 0;
    for (const char *end = text + line.length; line.text < end; line.text += line.length + 1) {
        line.length = clamp_int((int)strcspn(line.text, "\n"), 0, (int)(end - line.text));
        widest = most(widest, text_line_width(ui, line));
    }
    return (widest + 1) / ui->scale;
}

float text_line_height(const Ui *ui, Type type) {
    return roundf(size_of(type) * (ui->mirrored ? 1.5F : 1.25F));
}

static void draw_aligned(Ui *ui, Box pixels, Line line, Type type) {
    float spare = pixels.w - text_line_width(ui, line);
    float share = type.align == ALIGN_CENTRE ? 0.5F : (float)((type.align == ALIGN_END) != ui->mirrored);
    text_draw_line(ui, line, pixels.x + spare * share, pixels.y + pixels.h / 2, type.colour);
}

static int character_start(const char *text, int offset) {
    while (offset > 0 && (text[offset] & 0xC0) == 0x80) {
        offset--;
    }
    return offset;
}

/* The most bytes of the line that fit, in whole characters. */
static int fitting_length(Ui *ui, Line line, float width) {
    int low = 0;
    for (int high = line.length; low < high;) {
        int middle = (low + high + 1) / 2;
        line.length = character_start(line.text, middle);
        if (text_line_width(ui, line) <= width) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return character_start(line.text, low);
}

static bool is_worth_setting(const Ui *ui, Box box) {
    return (ui->proofreading && !ui->inert) || canvas_shows(&ui->canvas, ui_pixels(ui, box));
}

static void note_clipped(Ui *ui, const char *text) {
    if (ui->proofreading && !ui->inert) {
        utf8_copy(ui->clipped.text, sizeof ui->clipped.text, text);
    }
}

static void draw_cut(Ui *ui, Box pixels, Line line, Type type) {
    note_clipped(ui, line.text);
    Phrase cut = phrase("%.*s…", fitting_length(ui, line, pixels.w - line.size), line.text);
    line.text = cut.text;
    line.length = (int)strlen(cut.text);
    draw_aligned(ui, pixels, line, type);
}

static int smallest_size(const Ui *ui, Type type, float share) {
    return (int)ceilf(least(size_of(type), most(size_of(type) * share, SMALLEST_SIZE)) * ui->scale);
}

void text_label(Ui *ui, Box box, const char *text, Type type) {
    Box pixels = ui_pixels(ui, box);
    if (!is_worth_setting(ui, box)) {
        return;
    }
    Line line = text_line(ui, text, type);
    int width = text_line_width(ui, line);
    if (width > pixels.w) {
        line.size = (int)most(smallest_size(ui, type, SMALLEST_SHARE), 0.98F * line.size * pixels.w / width);
    }
    (text_line_width(ui, line) > pixels.w ? draw_cut : draw_aligned)(ui, pixels, line, type);
}

void text_user_label(Ui *ui, Box box, const char *text, Type type) {
    bool proofreading = ui->proofreading;
    ui->proofreading = false;
    text_label(ui, box, text, type);
    ui->proofreading = proofreading;
}

typedef struct {
    Ui *ui;
    Line line;
    float width;
} Measure;

static bool fits_line(const char *text, int length, void *context) {
    Measure measure = *(const Measure *)context;
    measure.line.text = text;
    measure.line.length = length;
    return kept_width(measure.ui->trials, measure.ui->fonts, measure.line) <= measure.width;
}

static int first_line_length(Ui *ui, Line line, float width) {
    return wrapping_first_line(line.text, line.length, fits_line, &(Measure){ui, line, width});
}

/* Takes the first line off *rest. */
static Line next_line(Ui *ui, Line *rest, float width) {
    Line line = *rest;
    uint64_t key = key_of(KEPT_BREAKS, line, (int)most(width, 0));
    const int *kept = cache_find(ui->cache, key);
    line.length = kept ? *kept : keep_number(ui->cache, key, first_line_length(ui, line, width));
    int used = line.length + (line.length < rest->length && strchr(" \n", line.text[line.length]));
    rest->text += used;
    rest->length -= used;
    return line;
}

static int count_lines(Ui *ui, Line rest, float width) {
    int count = 0;
    for (; rest.length > 0; count++) {
        next_line(ui, &rest, width);
    }
    return count;
}

static void draw_lines(Ui *ui, Box first, Line rest, int count, Type type) {
    float width = floorf(first.w * ui->scale);
    for (int i = 0; i < count && rest.length > 0; i++) {
        Line line = next_line(ui, &rest, width);
        (i + 1 == count && rest.length > 0 ? draw_cut : draw_aligned)(ui, ui_pixels(ui, first), line, type);
        first.y += first.h;
    }
}

float text_height(Ui *ui, float width, const char *text, Type type) {
    return count_lines(ui, text_line(ui, text, type), floorf(width * ui->scale)) * text_line_height(ui, type);
}

void text_flow(Ui *ui, Box *box, const char *text, Type type, float gap) {
    float height = text_height(ui, box->w, text, type);
    if (height > box->h + GAP / 2.0F) {
        note_clipped(ui, text);
    }
    Box whole = cut_top(box, height, gap);
    if (canvas_shows(&ui->canvas, ui_pixels(ui, whole))) {
        draw_lines(ui, cut_top(&whole, text_line_height(ui, type), 0), text_line(ui, text, type), PHRASE_SIZE,
                   type);
    }
}

void text_fit(Ui *ui, Box box, const char *text, Type type) {
    if (!is_worth_setting(ui, box)) {
        return;
    }
    float smallest = smallest_size(ui, type, 0.65F) / ui->scale;
    type.size = size_of(type);
    while (type.size - 1 >= smallest && text_height(ui, box.w, text, type) > box.h) {
        type.size -= 1;
    }
    float step = text_line_height(ui, type);
    int count = (int)most(1, least(text_height(ui, box.w, text, type), box.h) / step + 0.01F);
    draw_lines(ui, (Box){box.x, box.y + (box.h - count * step) / 2, box.w, step}, text_line(ui, text, type),
               count, type);
}

void text_at_pixel(Ui *ui, Point centre, const char *text, Type type) {
    if (canvas_shows(&ui->canvas, box_around(centre, 8 * type.size, 2 * type.size))) {
        type.size /= ui->scale;
        Line line = text_line(ui, text, type);
        text_draw_line(ui, line, centre.x - text_line_width(ui, line) / 2.0F, centre.y, type.colour);
    }
}
