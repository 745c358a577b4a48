#include "view/lettering.h"

#include "base/memory.h"
#include "geometry/line.h"
#include "platform/refcount.h"
#include "words/phrase.h"

enum { TYPE_SIZE = 64, SERIF = 5, AROUND = 8, MOST_PIECES = 40000 };

#define FINGER 0.115F /* its width, beside the size of the type */

/* With a blank border. */
typedef struct {
    int width;
    int size;
    uint8_t *ink;
    uint8_t *doomed;
    int around[AROUND]; /* offsets, clockwise from above */
} Bitmap;

Box writing_box(const Writing *writing) {
    return box_around(point_of(writing->at), writing->size * (0.3F + 0.5F * utf8_length(writing->text)),
                      1.2F * writing->size);
}

static Bitmap bitmap_of(const Mask *mask) {
    int w = mask->width + 2;
    Bitmap bitmap = {w, w * (mask->height + 2), .around = {-w, 1 - w, 1, 1 + w, w, w - 1, -1, -1 - w}};
    bitmap.ink = memory_new(2, (size_t)bitmap.size);
    bitmap.doomed = bitmap.ink + bitmap.size;
    for (int i = 0; i < mask->width * mask->height; i++) {
        bitmap.ink[(i / mask->width + 1) * w + i % mask->width + 1] = mask->alpha[i] > 90;
    }
    return bitmap;
}

/* How many of its neighbours are inked, if they form one unbroken run; otherwise 0. */
static int run_round(const Bitmap *bitmap, int at) {
    int inked = 0;
    int runs = 0;
    for (int i = 0; i < AROUND; i++) {
        bool here = bitmap->ink[at + bitmap->around[i]];
        inked += here;
        runs += here && !bitmap->ink[at + bitmap->around[(i + 1) % AROUND]];
    }
    return runs == 1 ? inked : 0;
}

/* Takes off the pixels that face one way and have from `fewest` to `most_round` neighbours, never breaking a
 * line or wiping out a dot. Returns how many. */
static int peel(Bitmap *bitmap, int facing, int fewest, int most_round) {
    int peeled = 0;
    for (int at = 0; at < bitmap->size; at++) {
        int run = bitmap->ink[at] && (facing < 0 || !bitmap->ink[at + bitmap->around[facing]])
                      ? run_round(bitmap, at)
                      : 0;
        bitmap->doomed[at] = run >= fewest && run <= most_round;
    }
    for (int at = 0; at < bitmap->size; at++) {
        if (bitmap->doomed[at] && run_round(bitmap, at) > 0) {
            bitmap->ink[at] = 0;
            peeled++;
        }
    }
    return peeled;
}

static void thin(Bitmap *bitmap) {
    static const int FACINGS[] = {0, 4, 2, 6};
    for (int peeled = 1; peeled > 0;) {
        peeled = 0;
        for (int i = 0; i < COUNT_OF(FACINGS); i++) {
            peeled += peel(bitmap, FACINGS[i], 3, 6);
        }
    }
    for (int round = 0; round < SERIF; round++) {
        peel(bitmap, -1, 1, 2);
    }
}

/* The middle of the ink round a pixel, which takes the steps out of a line. */
static Point settled(const Bitmap *bitmap, int at) {
    Point sum = {0, 0};
    int count = 0;
    for (int i = 0; i < 25; i++) {
        int near = at + (i / 5 - 2) * bitmap->width + i % 5 - 2;
        int row = near / bitmap->width;
        if (near >= 0 && near < bitmap->size && bitmap->ink[near]) {
            sum = point_plus(sum, (Point){near % bitmap->width, row});
            count++;
        }
    }
    return point_times(sum, 1.0F / count);
}

static int add_pieces(const Bitmap *bitmap, Segment pieces[], int count) {
    for (int at = 0; at < bitmap->size && count + AROUND < MOST_PIECES; at++) {
        int before = count;
        for (int i = 2; bitmap->ink[at] && i <= 5; i++) {
            if (bitmap->ink[at + bitmap->around[i]]) {
                pieces[count++] = (Segment){settled(bitmap, at), settled(bitmap, at + bitmap->around[i])};
            }
        }
        if (bitmap->ink[at] && count == before) {
            pieces[count++] = (Segment){settled(bitmap, at), settled(bitmap, at)};
        }
    }
    return count;
}

static int add_writing(Fonts *fonts, const Writing *writing, Segment pieces[], int first) {
    const char *text = writing->text;
    Mask *mask = shaping_render(
        fonts, (Line){text, (int)strlen(text), TYPE_SIZE, false, shaping_is_right_to_left(text, false)});
    Bitmap bitmap = bitmap_of(mask);
    thin(&bitmap);
    int count = add_pieces(&bitmap, pieces, first);
    Box box = writing_box(writing);
    float scale = least((float)writing->size / TYPE_SIZE, box.w / bitmap.width);
    Point middle = {bitmap.width / 2.0F, mask->baseline - 0.27F * TYPE_SIZE};
    for (Segment *piece = pieces + first; piece < pieces + count; piece++) {
        *piece = (Segment){point_plus(box_centre(box), point_times(point_minus(piece->from, middle), scale)),
                           point_plus(box_centre(box), point_times(point_minus(piece->to, middle), scale)),
                           FINGER * TYPE_SIZE * scale};
    }
    free(bitmap.ink);
    refcount_drop(mask);
    return count;
}

Lettering *lettering_new(Fonts *fonts, const Scenery *scenery) {
    Segment *pieces = memory_resize(NULL, MOST_PIECES, sizeof *pieces);
    int count = 0;
    for (int i = 0; i < scenery->writing_count; i++) {
        count = *scenery->writings[i].text ? add_writing(fonts, &scenery->writings[i], pieces, count) : count;
    }
    Lettering *lettering = refcount_new(sizeof *lettering + (size_t)count * sizeof *pieces);
    lettering->count = count;
    memcpy(lettering->pieces, pieces, (size_t)count * sizeof *pieces);
    free(pieces);
    return lettering;
}
