#include "view/emblem.h"

#include "view/drawing.h"

Pose pose_in(Box box) {
    return pose_at(box_centre(box), least(box.w, box.h));
}

Sprite sprite_of_hunter(const Track *track) {
    Look look = track_dressing(track, SITE_HUNTER)->look;
    return look != LOOK_SUITED             ? sprite_of_look(look)
           : track->course.hunter.from_end ? SPRITE_OGRESS
                                           : SPRITE_HYENA;
}

static void draw_with_shadow(Sprites *sprites, Canvas *canvas, Sprite sprite, Pose pose) {
    sprite_draw_shadow(sprites, canvas, sprite, pose, 0);
    sprite_draw(sprites, canvas, sprite, pose);
}

/* Three cards, face down. */
static void draw_deck(Sprites *sprites, Canvas *canvas, Pose pose) {
    float size = pose.width;
    Box card = box_around(pose.centre, 0.56F * size, 0.76F * size);
    for (int depth = 1; depth >= -1; depth--) {
        Box at = {card.x + 0.06F * size * depth, card.y + 0.04F * size * depth, card.w, card.h};
        paint_rounded(canvas, at, 0.08F * size, colour_faded(INDIGO, pose.opacity));
        paint_outline(canvas, at, 0.08F * size, most(1, 0.035F * size), colour_faded(GOLD, pose.opacity));
    }
    pose.centre = point_minus(pose.centre, (Point){0.06F * size, 0.04F * size});
    pose.width = pose.height = 0.46F * size;
    sprite_draw(sprites, canvas, sprite_of_look(LOOK_STAR), pose);
}

void site_draw(Sprites *sprites, Canvas *canvas, const Track *track, int site, Pose pose) {
    if (site == SITE_HUNTER && track_dressing(track, site)->drawing.count == 0) {
        draw_with_shadow(sprites, canvas, sprite_of_hunter(track), pose);
    } else if (site >= SITE_DECK && site < SITE_HUNTER) {
        draw_deck(sprites, canvas, pose);
    } else {
        obstacle_draw(sprites, canvas, track, site, pose);
    }
}

void item_draw(Sprites *sprites, Canvas *canvas, const Track *track, Item item, Pose pose) {
    if (item < ITEM_THING) {
        sprite_draw(sprites, canvas, (Sprite)(SPRITE_WATER + item), pose);
    } else {
        obstacle_draw(sprites, canvas, track, SITE_THING + item - ITEM_THING, pose);
    }
}

void trap_draw(Sprites *sprites, Canvas *canvas, const Track *track, int site, Pose pose) {
    if (site >= SITE_THING && site < SITE_DECK) {
        obstacle_draw(sprites, canvas, track, site, pose);
    } else {
        draw_with_shadow(sprites, canvas, sprite_of_look(LOOK_SNARE), pose);
    }
}
