#include "app/question.h"
#include "scenes/gallery/gallery.h"
#include "scenes/share/share.h"
#include "words/track_words.h"

static Shelf selected_shelf(const Gallery *gallery) {
    return gallery->library.exhibits[gallery->selected].shelf;
}

bool gallery_is_own(const Gallery *gallery) {
    return gallery->selected >= 0 && selected_shelf(gallery) == SHELF_TRACKS;
}

typedef struct {
    Shelf shelf;
    Slot slot;
    Track *track;
    Report report;
} TrackReading;

static void read_track(void *data) {
    TrackReading *reading = data;
    if (*reading->slot.name) {
        reading->track = shelf_load(reading->shelf, &reading->slot, &reading->report).track;
    }
}

static void free_reading(void *data) {
    free(((TrackReading *)data)->track);
    free(data);
}

void gallery_select(Gallery *gallery, int index) {
    TrackReading *reading = memory_new(1, sizeof *reading);
    gallery->selected = gallery->library.count ? clamp_int(index, 0, gallery->library.count - 1) : -1;
    if (gallery->selected >= 0) {
        reading->shelf = selected_shelf(gallery);
        reading->slot = gallery->library.exhibits[gallery->selected].slot;
    }
    errand_drop(&gallery->reading);
    gallery->reading = errand_start(gallery->scene.app->saver, read_track, reading, free_reading);
}

void gallery_follow(Gallery *gallery) {
    TrackReading *reading = errand_result(gallery->reading);
    if (reading) {
        free(gallery->track);
        gallery->track = reading->track;
        gallery->slot = reading->slot;
        gallery->trouble = reading->track ? reading->report.warnings : reading->report.error;
        gallery->details.offset = 0;
        reading->track = NULL;
        errand_drop(&gallery->reading);
    }
}

typedef struct {
    Gallery *gallery;
    GalleryAct *act;
} Deferred;

static void do_deferred(void *data) {
    const Deferred *deferred = data;
    gallery_do(deferred->gallery, deferred->act);
}

void gallery_do(Gallery *gallery, GalleryAct *act) {
    Deferred deferred = {gallery, act};
    gallery_follow(gallery);
    if (gallery->reading) {
        stage_await(&gallery->scene.app->stage,
                    (Wait){NULL, do_deferred, memory_copy(&deferred, sizeof deferred), free, &gallery->scene});
    } else {
        act(gallery);
    }
}

void gallery_await(Gallery *gallery, TrackChore chore, Then *then) {
    chore.gallery = gallery;
    stage_await(&gallery->scene.app->stage, (Wait){track_chore_run, then, memory_copy(&chore, sizeof chore),
                                                   track_chore_free, &gallery->scene});
}

void gallery_show(TrackChore *chore) {
    Gallery *gallery = chore->gallery;
    library_take(&gallery->library, &chore->listed);
    int index = library_find(&gallery->library, chore->shelf, chore->slot.name);
    gallery_select(gallery, index >= 0 ? index : gallery->selected);
    gallery->reveal = true;
}

/* Returns whether it was done. */
static bool tell_outcome(TrackChore *chore, Sound sound) {
    App *app = chore->gallery->scene.app;
    notices_report(&app->notices, &chore->report);
    if (chore->done) {
        gallery_show(chore);
        app_sound(app, sound);
    }
    return chore->done;
}

/* Until its glance is ready it has the benefit of the doubt, since New game judges it again. */
const char *gallery_flaw(const Gallery *gallery) {
    const Glance *glance = gallery->selected >= 0 ? gallery->library.exhibits[gallery->selected].glance : NULL;
    return glance ? glance->flaw.text : "";
}

bool gallery_can_play(const Gallery *gallery) {
    return gallery->track && !*gallery_flaw(gallery);
}

static void leave_to_play(void *data) {
    const Gallery *gallery = data;
    App *app = gallery->scene.app;
    if (gallery->picked) {
        *gallery->picked = true;
    }
    if (gallery->use == GALLERY_PICK) {
        stage_pop(&app->stage);
    } else {
        stage_push(&app->stage, new_game_scene(app));
    }
}

void gallery_play(Gallery *gallery) {
    App *app = gallery->scene.app;
    if (!gallery_can_play(gallery)) {
        return;
    }
    app->settings.game = GAME_SPIRAL;
    app->settings.growing = false;
    app->settings.track_shelf = selected_shelf(gallery);
    utf8_copy(app->settings.track_file, sizeof app->settings.track_file, gallery->slot.name);
    app->settings_changed = true;
    stage_await(&app->stage, (Wait){.then = leave_to_play, .data = gallery}); /* for app_chosen_track */
}

void gallery_edit(Gallery *gallery) {
    App *app = gallery->scene.app;
    if (gallery->track) {
        stage_push(&app->stage, builder_scene(app, track_clone(gallery->track),
                                              gallery_is_own(gallery) ? gallery->slot : (Slot){0}));
    }
}

static void shelved(void *data) {
    TrackChore *chore = data;
    tell_outcome(chore, SOUND_STONE);
    if (chore->known) {
        notices_tell(&chore->gallery->scene.app->notices, _("You have this track already."));
    }
}

static void shelve_as(Gallery *gallery, const char *name, Slot slot) {
    Track *track = track_clone(gallery->track);
    utf8_copy(track->name, sizeof track->name, name);
    gallery_await(gallery, (TrackChore){*slot.name ? TRACK_RENAME : TRACK_SAVE, SHELF_TRACKS, slot, track},
                  shelved);
}

void gallery_duplicate(Gallery *gallery) {
    if (gallery->track) {
        /* TRANSLATORS: the name of a duplicated track. */
        Phrase name = phrase(_("%s (copy)"), words_track_name(gallery->track));
        shelve_as(gallery, utf8_length(name.text) <= MAX_NAME ? name.text : gallery->track->name, (Slot){0});
    }
}

static void renamed(void *context, const char *name) {
    Gallery *gallery = context;
    shelve_as(gallery, name, gallery->slot);
}

void gallery_rename(Gallery *gallery) {
    App *app = gallery->scene.app;
    if (gallery->track && gallery_is_own(gallery)) {
        stage_push(&app->stage, name_scene(app, _("Rename this track"), words_of_track(gallery->track->name),
                                           renamed, gallery));
    }
}

static void deleted(void *data) {
    TrackChore *chore = data;
    Gallery *gallery = chore->gallery;
    Slot slot = chore->slot;
    chore->slot = (Slot){0};
    if (tell_outcome(chore, SOUND_WHOOSH)) {
        if (gallery->deleted_count == MAX_DELETED) {
            memmove(gallery->deleted, gallery->deleted + 1, (size_t)--gallery->deleted_count * sizeof(Slot));
        }
        gallery->deleted[gallery->deleted_count++] = slot;
    }
}

void gallery_delete(Gallery *gallery) {
    if (gallery_is_own(gallery)) {
        gallery_await(gallery, (TrackChore){TRACK_DELETE, SHELF_TRACKS, gallery->slot}, deleted);
    }
}

static void restored(void *data) {
    TrackChore *chore = data;
    chore->gallery->deleted_count -= tell_outcome(chore, SOUND_NONE);
}

void gallery_restore(Gallery *gallery) {
    if (gallery->deleted_count > 0) {
        Slot slot = gallery->deleted[gallery->deleted_count - 1];
        gallery_await(gallery, (TrackChore){TRACK_RESTORE, SHELF_TRACKS, slot}, restored);
    }
}

void gallery_copy(Gallery *gallery) {
    if (gallery->track) {
        share_copy(gallery->scene.app, gallery->track);
    }
}

void gallery_share(Gallery *gallery) {
    if (gallery->track) {
        stage_push(&gallery->scene.app->stage, share_scene(gallery->scene.app, gallery->track));
    }
}

void gallery_print(Gallery *gallery) {
    if (gallery->track) {
        stage_push(&gallery->scene.app->stage, print_scene(gallery->scene.app, gallery->track));
    }
}

void gallery_paste(Gallery *gallery) {
    Notices *notices = &gallery->scene.app->notices;
    Report report = {0};
    char *text = clipboard_get();
    /* TRANSLATORS: in place of a file's name, in messages about pasted text. */
    Document document = document_parse(text, strlen(text), _("The clipboard"), &report);
    const Track *track = document.game ? document.game->track : document.track;
    notices_refuse(notices, *report.error.text ? report.error.text : report.warnings.text);
    if (track) {
        gallery_await(gallery, (TrackChore){TRACK_RECEIVE, .track = track_clone(track)}, shelved);
    } else if (document.game) {
        notices_refuse(notices, _("The clipboard holds a game of rows, which has no track."));
    }
    document_free(&document);
    free(text);
}

static void show_folder(void *data) {
    Path folder = shelf_folder(SHELF_TRACKS);
    desktop_open_folder(folder.text);
    notices_tell(&((TrackChore *)data)->gallery->scene.app->notices,
                 phrase(_("Your tracks are in %s"), phrase_isolate(folder.text).text).text);
}

void gallery_open_folder(Gallery *gallery) {
    gallery_await(gallery, (TrackChore){TRACK_MAKE_FOLDER}, show_folder);
}
