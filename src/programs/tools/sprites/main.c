/* make-sprites: draws the sprites and the icons. */
#include "tools/batch.h"
#include "tools/sprites/render.h"
#include "tools/sprites/things.h"

#include <stdlib.h>
#include <string.h>

enum { SPRITE_SIZE = 256, PUFF_SIZE = 128, STICK_WIDTH = 96, STICK_LENGTH = 512 };

#define PIECE_RADIUS 0.88
#define AS_BUILT 0

static const Vec low_sun = {-0.6, -0.48, 0.64};
/* The game turns the sticks, so their light must not show where it comes from. */
static const Vec high_sun = {-0.22, -0.1, 1};

typedef struct {
    const char *name;
    void (*build)(Model *model);
    double radius; /* Thin things are drawn a little larger, to weigh as much. */
} Single;

static const Single singles[] = {
    {"piece-shell", piece_shell, 0.9},
    {"piece-date", piece_date, 0.92},
    {"piece-bead", piece_bead, 0.82},
    {"piece-sherd", piece_sherd, 0.94},
    {"look-twigs", look_twigs, 0.96},
    {"look-thorns", look_thorns, 0.96},
    {"look-palm", look_palm, 0.96},
    {"look-scorpion", look_scorpion, 0.94},
    {"look-snake", look_snake, 0.92},
    {"look-camel", look_camel, 0.96},
    {"look-rock", look_rock, 0.92},
    {"look-well", look_well, 0.94},
    {"look-tent", look_tent, 0.97},
    {"look-fire", look_fire, AS_BUILT},
    {"look-quicksand", look_quicksand, AS_BUILT},
    {"look-burrow", look_burrow, AS_BUILT},
    {"look-mirage", look_mirage, AS_BUILT},
    {"look-wind", look_wind, AS_BUILT},
    {"look-spring", look_spring, AS_BUILT},
    {"look-pit", look_pit, AS_BUILT},
    {"hidden", hidden_mound, AS_BUILT},
    {"look-key", look_key, 0.97},
    {"look-door", look_door, 0.97},
    {"look-charm", look_charm, 0.97},
    {"look-toll", look_toll, 0.97},
    {"look-signpost", look_signpost, 0.97},
    {"look-jar", look_jar, 0.97},
    {"look-sandstorm", look_sandstorm, 0.97},
    {"look-snare", look_snare, 0.97},
    {"look-carpet", look_carpet, 0.97},
    {"look-sling", look_sling, 0.97},
    {"look-mask", look_mask, 0.97},
    {"look-ostrich", look_ostrich, 0.97},
    {"look-beetle", look_beetle, 0.97},
    {"look-bridge", look_bridge, 0.97},
    {"look-shaft", look_shaft, 0.97},
    {"look-cake", look_cake, 0.97},
    {"look-teapot", look_teapot, 0.97},
    {"look-drum", look_drum, 0.97},
    {"look-star", look_star, 0.97},
    {"look-ship", look_ship, 0.97},
    {"look-chest", look_chest, 0.97},
    {"look-flag", look_flag, 0.97},
    {"look-cannon", look_cannon, 0.97},
    {"look-parrot", look_parrot, 0.97},
    {"look-whale", look_whale, 0.97},
    {"look-fish", look_fish, 0.97},
    {"look-crab", look_crab, 0.97},
    {"look-volcano", look_volcano, 0.97},
    {"look-tree", look_tree, 0.97},
    {"look-fir", look_fir, 0.97},
    {"look-flowers", look_flowers, 0.97},
    {"look-snowman", look_snowman, 0.97},
    {"look-fort", look_fort, 0.97},
    {"look-coin", look_coin, 0.85},
    {"look-gem", look_gem, 0.85},
    {"look-boots", look_boots, 0.97},
    {"look-frog", look_frog, 0.97},
    {"look-shield", look_shield, 0.97},
    {"look-banana", look_banana, 0.97},
    {"look-heart", look_heart, 0.85},
    {"look-swords", look_swords, 0.97},
    {"look-cards", look_cards, 0.97},
    {"look-lever", look_lever, 0.97},
    {"look-wave", look_wave, 0.97},
    {"look-hourglass", look_hourglass, 0.97},
    {"look-pennant", look_pennant, 0.97},

    {"hunter-hyena", hunter_hyena, 1.03},
    {"hunter-ogress", hunter_ogress, 0.97},
    {"item-water", item_water, 0.97},
    {"item-key", item_key, 0.97},
    {"item-charm", item_charm, 0.97},
    {"face-fennec", face_fennec, 1.03},
    {"face-jerboa", face_jerboa, 1.03},
    {"face-hedgehog", face_hedgehog, 0.97},
    {"face-tortoise", face_tortoise, 0.97},
    {"face-gazelle", face_gazelle, 1.03},
    {"face-camel", face_camel, 1.03},
    {"face-owl", face_owl, 1.03},
    {"face-jackal", face_jackal, 1.03},
};

static void make_square(Batch *batch, Model *model, double radius, int size, const char *path, bool half_too) {
    if (radius != AS_BUILT)
        model_fit(model, radius);
    batch_report(batch, path, render_png(model, low_sun, size, size, path, half_too));
    model_free(model);
}

static void make_single(Batch *batch, Single single, const char *kind, int take, int size) {
    char path[BATCH_PATH_SIZE];
    if (!batch_wants(batch, kind, single.name, take, "png", path))
        return;
    Model model = {0};
    single.build(&model);
    make_square(batch, &model, single.radius, size, path, strcmp(kind, "sprites") == 0);
}

static void make_pieces(Batch *batch, const char *spiral_name, const char *rows_name,
                        void (*build)(Model *model, int take), double radius) {
    char path[BATCH_PATH_SIZE];
    for (int take = 0; take <= PIECE_TAKES; take++) {
        if (!batch_wants(batch, "sprites", take == 0 ? spiral_name : rows_name, take, "png", path))
            continue;
        Model model = {0};
        build(&model, take);
        make_square(batch, &model, radius, SPRITE_SIZE, path, true);
    }
}

static void make_sticks(Batch *batch, const char *name, StickFace face, int takes) {
    char path[BATCH_PATH_SIZE];
    for (int take = 1; take <= takes; take++) {
        if (!batch_wants(batch, "sprites", name, take, "png", path))
            continue;
        Model model = {0};
        stick_build(&model, face, take);
        batch_report(batch, path, render_png(&model, high_sun, STICK_WIDTH, STICK_LENGTH, path, true));
        model_free(&model);
    }
}

int main(int argc, char **argv) {
    Batch batch;
    if (!batch_start(&batch, argc, argv))
        return EXIT_FAILURE;

    make_pieces(&batch, "piece-pebble", "pebble", piece_pebble, PIECE_RADIUS);
    make_pieces(&batch, "piece-twig", "twig", piece_twig, 0.94);
    for (int i = 0; i < COUNT(singles); i++)
        make_single(&batch, singles[i], "sprites", 0, SPRITE_SIZE);
    make_single(&batch, (Single){"puff", dust_puff, AS_BUILT}, "sprites", 0, PUFF_SIZE);

    make_sticks(&batch, "stick-green", STICK_GREEN, STICK_TAKES);
    make_sticks(&batch, "stick-white", STICK_WHITE, STICK_TAKES);
    make_sticks(&batch, "stick-edge", STICK_EDGE, 1);
    make_sticks(&batch, "stick-dark", STICK_DARK, STICK_TAKES);
    make_sticks(&batch, "stick-light", STICK_LIGHT, STICK_TAKES);
    make_sticks(&batch, "stick-painted", STICK_PAINTED, STICK_TAKES);

    static const int icon_sizes[] = {16, 32, 48, 64, 128, 256};
    for (int i = 0; i < COUNT(icon_sizes); i++)
        make_single(&batch, (Single){"sig", icon_build, AS_BUILT}, "icons", icon_sizes[i], icon_sizes[i]);
    return batch_finish(&batch);
}
