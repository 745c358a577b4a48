/* Paints every shipped track at 1920x1080, again and again, with no window: its sand, and its board at several
 * zooms. bench/wine.sh times it. Given any argument it only starts, so that the start can be taken off. */
#include <stdio.h>

#include "base/memory.h"
#include "storage/shelf.h"
#include "system/machine.h"
#include "view/board.h"
#include "view/sand.h"

enum { WIDTH = 1920, HEIGHT = 1080, ROUNDS = 3, ZOOMS = 12 };

static void paint_track(const Track *track, Sprites *sprites, Image *sand, const Image *frame) {
    BoardShape *shape = memory_new(1, sizeof *shape);
    Canvas canvas = canvas_of(*frame);
    shape_lay_out(shape, shape_track_plan(track, canvas.clip));
    sand_paint(sand, &(SandPlan){shape}, SAND_FINISHED, NULL);
    Camera whole = shape->camera;
    for (int step = 0; step < ZOOMS; step++) {
        float zoom = 1 + 0.1F * step;
        shape_view(shape, camera_framed(&whole, (Framing){box_centre(whole.whole), zoom}));
        paint_stretched(&canvas, sand, box_centred(canvas.clip, zoom * WIDTH, zoom * HEIGHT));
        board_draw_track(sprites, &canvas, shape, track, (Stir){0});
    }
    free(shape);
}

int main(int argc, char **argv) {
    (void)argv;
    machine_start();
    Slot *slots;
    Report report = {0};
    int count = shelf_list(SHELF_SHIPPED_TRACKS, &slots);
    int wanted = argc > 1 ? 0 : ROUNDS * count;
    int painted = 0;
    Sprites *sprites = sprites_new();
    Image sand = image_new(WIDTH, HEIGHT);
    Image frame = image_new(WIDTH, HEIGHT);
    double began = machine_seconds();
    for (int i = 0; i < wanted; i++) {
        Document document = shelf_load(SHELF_SHIPPED_TRACKS, &slots[i % count], &report);
        if (document.track) {
            paint_track(document.track, sprites, &sand, &frame);
            painted++;
        }
        document_free(&document);
    }
    printf("%d tracks painted in %.2f s\n", painted, machine_seconds() - began);
    image_free(&sand);
    image_free(&frame);
    sprites_free(sprites);
    free(slots);
    return count > 0 && painted == wanted ? EXIT_SUCCESS : EXIT_FAILURE;
}
