/* The ready inventions. One click puts one on the track and opens its sheet. */
#include "editor/ideas.h"
#include "app/page.h"
#include "base/memory.h"
#include "scenes/builder/inventing.h"
#include "words/sentences.h"
#include "words/track_words.h"

enum { IDEAS_WIDTH = 1180, NARROWEST_IDEA = 230, IDEA_PICTURE = 50, IDEA_PADDING = 6, IDEA_GAP = 6 };
#define TYPE_NAME ((Type){.size = 17, .bold = true})
#define TYPE_IDEA ((Type){.size = TEXT_SMALL - 1, .colour = FADED_INK})

typedef struct {
    Scene scene;
    BuilderScreen *screen; /* borrowed */
} Ideas;

static bool has_same_goal(const Course *a, const Course *b) {
    return a->goal == b->goal && a->extra_laps == b->extra_laps && a->rounds == b->rounds &&
           a->finish == b->finish && memcmp(&a->needs, &b->needs, sizeof a->needs) == 0;
}

/* Of obstacles that are alike, one is shown. */
static SiteFlags sites_added(const Course *before, const Course *after, int site) {
    SiteFlags added = {0};
    for (int other = 1; other < SITE_COUNT; other++) {
        added.has[other] = site_exists(after, other) && !site_exists(before, other);
        for (int twin = 1; other < SITE_RULE && added.has[other] && twin < SITE_RULE; twin++) {
            added.has[other] = twin == other || !(twin == site || added.has[twin]) ||
                               !obstacle_equal(&after->obstacles[twin], &after->obstacles[other]);
        }
    }
    added.has[SITE_GOAL] = !has_same_goal(before, after);
    return added;
}

static void take(Ideas *ideas, int idea) {
    Editor *editor = &ideas->screen->editor;
    Track *before = track_clone(editor->draft.track);
    int hole =
        edit_is_free(&before->course, editor->selected) ? editor->selected : edit_roomiest(&before->course);
    int site = idea_add(editor->draft.track, idea, hole);
    site = site == IDEA_NO_SITE ? SITE_GOAL : site;
    SiteFlags added = sites_added(&before->course, editor_course(editor), site);
    track_free(before);
    editor->sound = SOUND_STONE;
    editor_commit(editor, NO_GESTURE);
    editor_select(editor, site < SITE_RULE ? site : 0);
    stage_replace(&ideas->scene.app->stage, sheet_scene(ideas->screen, site, &added, false));
}

static float words_width(float width) {
    return width - IDEA_PICTURE - 3 * IDEA_PADDING;
}

static float idea_height(Ui *ui, float width, const Idea *idea) {
    return text_height(ui, words_width(width), words_of_track(idea->name), TYPE_NAME) +
           text_height(ui, words_width(width), _(idea->note), TYPE_IDEA) + 2 * IDEA_PADDING;
}

static bool run_idea(const Ideas *ideas, Ui *ui, Box box, int index) {
    const Idea *idea = idea_at(index);
    bool fits = idea_fits(ideas->screen->editor.draft.track, index);
    Touch touch = widget_tile(ui, ID("idea.%s", idea->key), box, false);
    Box words = box_inset(box, IDEA_PADDING, IDEA_PADDING);
    sprite_place(ideas->scene.app->sprites, &ui->canvas, sprite_of_look(idea->look),
                 ui_pixels(ui, cut_start(&words, IDEA_PICTURE, IDEA_PADDING)));
    words.w = words_width(box.w);
    text_flow(ui, &words, words_of_track(idea->name), TYPE_NAME, 0);
    text_flow(ui, &words, _(idea->note), TYPE_IDEA, 0);
    if (!fits) {
        draw_rounded(ui, box, CORNER, colour_faded(PAPER, 0.65F));
    }
    if (!fits && (touch.hovered || touch.focused)) {
        widget_tip(ui, box, _("This track has no room left for it."));
    }
    return fits && touch.clicked;
}

static void run_body(void *context, Ui *ui, Box *column) {
    int across = clamp_int((int)(column->w / NARROWEST_IDEA), 1, 4);
    int clicked = NO_IDEA;
    for (int first = 0; first < IDEA_COUNT; first += across) {
        int count = clamp_int(IDEA_COUNT - first, 1, across);
        float height = IDEA_PICTURE + 2 * IDEA_PADDING;
        for (int i = 0; i < count; i++) {
            height =
                most(height, idea_height(ui, box_column(*column, i, across, IDEA_GAP).w, idea_at(first + i)));
        }
        Box row = cut_top(column, height, IDEA_GAP);
        for (int i = 0; i < count; i++) {
            clicked =
                run_idea(context, ui, box_column(row, i, across, IDEA_GAP), first + i) ? first + i : clicked;
        }
    }
    cut_top(column, GAP - IDEA_GAP, 0);
    if (clicked != NO_IDEA) {
        take(context, clicked);
    }
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui,
               (Card){_("Take an idea, and make it yours"), IDEAS_WIDTH, run_body, dialog_close_foot});
}

Scene *ideas_scene(BuilderScreen *screen) {
    Ideas *ideas = memory_new(1, sizeof *ideas);
    *ideas = (Ideas){{"ideas", screen->app, run, .is_dialog = true}, screen};
    return &ideas->scene;
}
