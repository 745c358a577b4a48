#include "odds/verdict.h"
#include "scenes/builder/sticker_hand.h"
#include "scenes/builder/track_view.h"
#include "ui/widgets.h"
#include "view/drawing.h"

#define STIR_SECONDS 0.4F
#define FLAME 0xFFFFB62EU
#define EMBER 0xFFE8481CU

/* A glow's size tells as much as its colour. Both are measured against the track's average hole. */
static void draw_heat(Canvas *canvas, const BoardShape *shape, const HoleOdds holes[]) {
    const BoardMap *map = &shape->map;
    float total = 0;
    for (int hole = 2; hole <= map->count; hole++) {
        total += hole == map->last ? 0 : holes[hole].arrivals;
    }
    for (int hole = 2; hole <= map->count; hole++) {
        float heat =
            hole == map->last ? 0 : holes[hole].arrivals * (float)(map->count - 2) / most(total, 1e-9F);
        float size = 1.65F * shape->radius * sqrtf(least(heat, 2.6F));
        Colour mild = colour_mix(BRIGHT_PAPER, FLAME, smooth(0.45F, 1, heat));
        Colour colour = colour_mix(mild, EMBER, smooth(1, 1.6F, heat));
        if (heat > 0.01F) {
            paint_blurred(canvas, box_around(shape->at[hole], size, size), size / 2, 0.5F * size,
                          colour_faded(colour, 0.8F));
        }
    }
}

static void draw_flag(Canvas *canvas, Box flag, Colour colour) {
    enum { STRIPES = 8 };
    Point top = {flag.x + 0.1F * flag.w, flag.y};
    Point tip = {flag.x + flag.w, flag.y + 0.27F * flag.h};
    Point foot = {top.x, flag.y + flag.h};
    float weight = 0.12F * flag.w;
    paint_line(canvas, foot, point_toward(foot, 0.6F, 0.6F * flag.w), weight, colour_faded(SHADOW, 0.35F));
    for (int coat = 0; coat < 2; coat++) {
        for (int i = 0; i <= STRIPES; i++) {
            paint_line(canvas, point_mix(top, foot, 0.54F * i / STRIPES), tip, coat ? weight : 2 * weight,
                       coat ? colour : BRIGHT_PAPER);
        }
    }
    paint_line(canvas, top, foot, weight, INK);
}

static void draw_selection(const TrackView *view, Ui *ui, const Editor *editor) {
    for (int i = 0; i < view->shape.map.count; i++) {
        if (editor_is_selected(editor, view->shape.map.holes[i])) {
            board_mark(&ui->canvas, &view->shape, view->shape.map.holes[i], INDIGO);
        }
    }
    board_draw_trails(&ui->canvas, &view->shape, editor->draft.track, editor->selected);
    for (int part = 0; part < SPIRAL_THROWS && editor->tool == TOOL_SELECT; part++) {
        Box flag = track_view_flag(view, editor, part);
        if (flag.w > 0) {
            draw_flag(&ui->canvas, flag, INDIGO);
        }
    }
}

static void draw_warning(Ui *ui, const BoardShape *shape, int hole) {
    Point at = point_toward(shape->at[hole], -0.72F * PI, shape->radius + 9 * ui->scale);
    board_mark(&ui->canvas, shape, hole, CLAY);
    paint_disc(&ui->canvas, at, 16 * ui->scale, BRIGHT_PAPER);
    paint_disc(&ui->canvas, at, 14 * ui->scale, CLAY);
    text_at_pixel(ui, at, "!", (Type){22 * ui->scale, BRIGHT_PAPER, .bold = true});
}

static void explain(const TrackView *view, Ui *ui, const Editor *editor, const Liveliness *odds) {
    const Track *track = editor->draft.track;
    int hole = view->pointed;
    bool numbered = view->shows_numbers && view->shape.radius > 12 * ui->scale;
    Phrase text = phrase(_("Hole %s"), view->shape.map.names[hole].text);
    if (editor->tool == TOOL_SELECT && view->drag == DRAG_NONE && track->course.obstacles[hole].present) {
        if (hole != editor->selected || !editor_obstacle(editor)) {
            board_draw_trails(&ui->canvas, &view->shape, track, hole);
            board_explain(ui, &view->shape, track, hole);
        }
    } else if (editor->tool == TOOL_SELECT && view->shows_heat && odds->games > 0) {
        int times = (int)lroundf(100 * odds->holes[hole].arrivals);
        phrase_append(&text, "\n",
                      phrase(ngettext("A piece lands here %d time in 100 races.",
                                      "A piece lands here %d times in 100 races.", times),
                             times)
                          .text);
        widget_tip(ui, ui_units(ui, shape_hole_box(&view->shape, hole)), text.text);
    } else if (!numbered) {
        widget_tip(ui, box_inset(ui_units(ui, shape_hole_box(&view->shape, hole)), -GAP, -GAP), text.text);
    }
}

static Stir stir_of(TrackView *view, Ui *ui) {
    float progress = (float)(ui->now - view->stirred_at) / STIR_SECONDS;
    view->stirred = progress < 1 && view->stirred <= view->shape.map.count ? view->stirred : 0;
    if (view->stirred) {
        ui_animate(ui);
    }
    return (Stir){view->stirred, progress};
}

void track_view_draw(TrackView *view, Ui *ui, const Editor *editor, const Forecast *forecast) {
    const BoardShape *shape = &view->shape;
    const Track *track = editor->draft.track;
    Stir stir = stir_of(view, ui);
    Box clip = shape_clip(&ui->canvas, shape);
    if (view->shows_heat && forecast->solo.flaw == FLAW_NONE) {
        draw_heat(&ui->canvas, shape, forecast->liveliness.holes);
    }
    if (stir.hole) {
        Pose puff = pose_at(shape->at[stir.hole], shape->radius * mix(2.5F, 5, stir.progress));
        puff.opacity = 1 - stir.progress;
        sprite_draw(view->sprites, &ui->canvas, SPRITE_PUFF, puff);
    }
    board_draw_track(view->sprites, &ui->canvas, shape, track, stir);
    if (editor->tool == TOOL_DRAG) {
        paint_disc(&ui->canvas, shape->at[editor->selected], 1.15F * shape->radius,
                   colour_faded(DARK_PAPER, 0.7F));
    }
    if (editor->selected) {
        draw_selection(view, ui, editor);
    }
    if (view->pointed != NO_HOLE && (view->pointed != editor->selected || ui->focus_shows)) {
        board_mark(&ui->canvas, shape, view->pointed, editor_objection(editor, view->pointed) ? CLAY : GOLD);
    }
    if (view->shows_numbers) {
        board_draw_numbers(ui, shape, track, NULL);
    }
    board_draw_badges(ui, view->sprites, shape, track, NULL);
    if (view->drag == DRAG_BAND) {
        paint_rounded(&ui->canvas, track_view_band(ui), 3, colour_faded(INDIGO, 0.15F));
        paint_outline(&ui->canvas, track_view_band(ui), 3, 2, INDIGO);
    }
    int culprit = verdict_hole(forecast);
    if (culprit > 0 && culprit <= shape->map.count) {
        draw_warning(ui, shape, culprit);
    }
    if (view->pointed != NO_HOLE) {
        explain(view, ui, editor, &forecast->liveliness);
    }
    sketch_draw(&view->sketch, ui, shape, editor);
    ui->canvas.clip = clip;
}

static void draw_carried(const TrackView *view, Ui *ui, const Editor *editor, Point at, float size) {
    Pose pose = pose_at((Point){at.x - 0.06F * size, at.y - 0.14F * size}, least(size, 110 * ui->scale));
    pose.opacity = editor->tool == TOOL_DRAG && box_has(view->bin, at) ? 0.45F : 1;
    if (editor->tool != TOOL_PLACE) {
        obstacle_draw(view->sprites, &ui->canvas, editor->draft.track, editor->selected, pose);
    } else if (editor->item.invention) {
        obstacle_draw(view->sprites, &ui->canvas, editor->inventions, editor->item.invention, pose);
    } else {
        sprite_draw_shadow(view->sprites, &ui->canvas, sprite_of_look(editor->item.look), pose, 0.12F * size);
        sprite_draw(view->sprites, &ui->canvas, sprite_of_look(editor->item.look), pose);
    }
}

/* Where the others of a dragged group would come down. */
static void mark_group(const TrackView *view, Ui *ui, const Editor *editor) {
    const Course *course = editor_course(editor);
    Effect slide = {DO_MOVE, edit_distance(course, editor->selected, view->pointed)};
    for (int hole = 2; hole <= view->shape.map.count && slide.amount; hole++) {
        int to = course_carry(course, hole, &slide);
        if (editor->group.has[hole] && shape_shows(&view->shape, to)) {
            board_mark(&ui->canvas, &view->shape, to,
                       edit_is_free(course, to) || editor->group.has[to] ? GOLD : CLAY);
        }
    }
}

void track_view_draw_hand(const TrackView *view, Ui *ui, const Editor *editor) {
    const BoardShape *shape = &view->shape;
    bool fits = view->pointed != NO_HOLE && !editor_objection(editor, view->pointed);
    bool snaps = fits || (ui->focus_shows && view->pointed != NO_HOLE);
    if (editor->tool == TOOL_STICKER && !ui->inert &&
        (ui->focus_shows || ui_is_held(ui, NULL) || box_has(shape->camera.area, ui->pointer))) {
        sticker_draw_carried(ui, editor, shape, view->sprites, ui->focus_shows ? view->finger.at : ui->pointer);
    }
    if (ui->inert || (ui->focus_shows && !snaps)) {
        return;
    }
    Point at = snaps ? shape->at[view->pointed] : ui->pointer;
    float size = most(2.7F * shape->radius, 40 * ui->scale);
    bool leads = fits && editor->selected && view->pointed != editor->selected && view->drag == DRAG_NONE;
    if (leads && (editor->tool == TOOL_AIM || editor->tool == TOOL_ROAD)) {
        board_draw_arrow(&ui->canvas, shape, editor->selected, view->pointed, INDIGO);
    }
    if (fits && editor->tool == TOOL_DRAG && editor->group_size) {
        mark_group(view, ui, editor);
    }
    if (editor->tool == TOOL_AIM) {
        draw_flag(&ui->canvas, (Box){at.x, at.y - 0.6F * size, 0.42F * size, 0.6F * size}, INDIGO);
    } else if (editor->tool == TOOL_PLACE || editor->tool == TOOL_STAMP || editor->tool == TOOL_DRAG) {
        draw_carried(view, ui, editor, at, size);
    }
}
