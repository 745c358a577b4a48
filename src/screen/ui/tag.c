#include "ui/tag.h"

#include "platform/refcount.h"

typedef struct {
    int width;
    int height;
    int blur;
} TagShape;

static Mask *mask_of(TagShape shape) {
    int border = shape.blur / 2;
    Image image = image_new(shape.width + 2 * border, shape.height + 2 * border);
    Canvas canvas = canvas_of(image);
    paint_blurred(&canvas, box_inset(canvas.clip, border, border), shape.height, shape.blur, 0xFFFFFFFFU);
    Mask *mask = refcount_new(sizeof *mask + (size_t)image.width * (size_t)image.height);
    *mask = (Mask){image.width, image.height};
    for (int i = 0; i < image.width * image.height; i++) {
        mask->alpha[i] = (uint8_t)image.pixels[i];
    }
    image_free(&image);
    return mask;
}

void tag_draw(Ui *ui, Box box, float blur, Colour colour) {
    TagShape shape = {(int)roundf(box.w), (int)roundf(box.h), (int)roundf(blur)};
    uint64_t key = cache_key(UINT64_MAX, &shape, sizeof shape); /* a kind that no text has */
    Mask *mask = cache_find(ui->cache, key);
    if (!mask) {
        mask = mask_of(shape);
        cache_keep(ui->cache, key, mask, (size_t)mask->width * (size_t)mask->height);
    }
    Point centre = box_centre(box);
    paint_mask(&ui->canvas, mask, (int)roundf(centre.x - mask->width / 2.0F),
               (int)roundf(centre.y - mask->height / 2.0F), colour);
}
