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

void site_draw(Sprites *sprites, Canvas *canvas, const Track *track, int site, Pose pose) {
    if (site == SITE_HUNTER && track_dressing(track, site)->drawing.count == 0) {
        draw_with_shadow(sprites, canvas, sprite_of_hunter(track), pose);
    } else if (site >= SITE_RULE && site < SITE_THING &&
               effect_contains(course_effect(&track->course, site), DO_PROWL)) {
        site_draw(sprites, canvas, track, SITE_HUNTER, pose);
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
