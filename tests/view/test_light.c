/* Whatever the hour and the ground, what must be read can be. */
#include "base/memory.h"
#include "support/suite.h"
#include "view/board.h"
#include "view/camp_colour.h"
#include "view/sand.h"

enum { SIDE = 620 };

static float luminance(Colour colour) {
    static const float SHARES[] = {0.0722F, 0.7152F, 0.2126F};
    float sum = 0;
    for (int channel = 0; channel < 3; channel++) {
        float value = (colour >> 8 * channel & 255) / 255.0F;
        sum += SHARES[channel] * (value < 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F));
    }
    return sum;
}

static float contrast(float a, float b) {
    return (most(a, b) + 0.05F) / (least(a, b) + 0.05F);
}

/* Over a square of pixels, each under a coat of `wash`. */
static float mean_luminance(const Image *image, Point centre, int reach, Colour wash) {
    float sum = 0;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            Colour sand = image->pixels[((int)centre.y + y) * image->width + (int)centre.x + x];
            sum += luminance(colour_mix(sand, wash, (wash >> 24) / 255.0F));
        }
    }
    return sum / ((2 * reach + 1) * (2 * reach + 1));
}

static Image paint(BoardShape *shape, Hour hour, Ground ground) {
    Track *track = track_new(DEFAULT_HOLES);
    Image image = image_new(SIDE, SIDE);
    track->scenery.hour = hour;
    track->scenery.ground = ground;
    track->course.obstacles[12].present = true;
    track_dress(track, 12)->look = LOOK_FIRE;
    shape_lay_out(shape, shape_track_plan(track, (Box){10, 10, SIDE - 20, SIDE - 20}));
    sand_paint(&image, &(SandPlan){shape}, SAND_FINISHED, NULL);
    track_free(track);
    return image;
}

START_TEST(numbers_and_pieces_stand_out_in_every_hole) {
    BoardShape shape = {0};
    Hour hour = (Hour)(_i / GROUND_COUNT);
    Image image = paint(&shape, hour, (Ground)(_i % GROUND_COUNT));
    for (int hole = 1; hole <= DEFAULT_HOLES; hole++) {
        float washed =
            mean_luminance(&image, shape.at[hole], (int)(0.25F * shape.radius), board_wash(&shape.scenery));
        float bare = mean_luminance(&image, shape.at[hole], (int)shape.radius, 0);
        float figure = contrast(washed, luminance(board_ink(&shape.scenery)));
        ck_assert_msg(figure >= 4.5F || hole == 12, "the number of hole %d has a contrast of %.1f", hole,
                      figure);
        for (Token token = TOKEN_PEBBLE; token <= TOKEN_SHERD; token++) {
            /* A counter has a pale edge and a dark ring, and one of them must tell. */
            float piece =
                most(contrast(bare, luminance(BRIGHT_PAPER)), contrast(bare, luminance(token_colour(token))));
            ck_assert_msg(piece >= 2.5F, "a piece in hole %d has a contrast of %.1f", hole, piece);
        }
    }
    image_free(&image);
}
END_TEST

START_TEST(at_night_a_fire_lights_the_sand_round_it) {
    BoardShape shape = {0};
    Image image = paint(&shape, HOUR_NIGHT, GROUND_GOLDEN);
    ck_assert_float_gt(mean_luminance(&image, shape.at[12], (int)shape.pitch, 0),
                       3 * mean_luminance(&image, shape.at[36], (int)shape.radius, 0));
    image_free(&image);
}
END_TEST

/* As a hand-edited file may have them: a point, a cross, and a line as long as can be. */
START_TEST(any_line_at_all_can_be_painted) {
    static const TrackLayout LINES[] = {
        {LAYOUT_TRACED, .count = 2, .line = {{7, 7}, {7, 7}}},
        {LAYOUT_TRACED, .count = 5, .line = {{-500, 0}, {500, 0}, {-500, 0}, {0, 500}, {0, -500}}},
        {LAYOUT_TRACED, .count = 2, .line = {{-LAYOUT_LIMIT, LAYOUT_LIMIT}, {LAYOUT_LIMIT, LAYOUT_LIMIT}}}};
    BoardShape shape = {0};
    Track *track = track_new(_i % 2 ? MAX_HOLES - 9 : MIN_HOLES);
    Image image = image_new(200, 150);
    track->layout = LINES[_i / 2];
    track->course.road_count = 1;
    track->course.roads[0] = (Road){2, 4, 9};
    track->course.obstacles[3] = (Obstacle){true, .effect = {DO_GOTO, track->course.holes}};
    shape_lay_out(&shape, shape_track_plan(track, (Box){0, 0, image.width, image.height}));
    sand_paint(&image, &(SandPlan){&shape}, SAND_SKETCH, NULL);
    for (int hole = 1; hole <= shape.map.count; hole++) {
        ck_assert(shape_shows(&shape, hole) && shape.radius > 0);
    }
    image_free(&image);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, any_line_at_all_can_be_painted, 0, 6);
    tcase_add_loop_test(tests, numbers_and_pieces_stand_out_in_every_hole, 0, HOUR_COUNT * GROUND_COUNT);
    tcase_add_test(tests, at_night_a_fire_lights_the_sand_round_it);
}
