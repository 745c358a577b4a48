#include "app/question.h"
#include "parts/race_rules.h"
#include "scenes/gallery/gallery.h"
#include "scenes/share/share.h"
#include "storage/sharing.h"
#include "system/directory.h"
#include "words/course_words.h"
#include "words/track_words.h"

static Shelf selected_shelf(const Gallery *gallery) {
    return gallery->library.exhibits[gallery->selected].shelf;
}

bool gallery_is_own(const Gallery *gallery) {
    return gallery->selected >= 0 && selected_shelf(gallery) == SHELF_TRACKS;
}

static Phrase rules_words(const Gallery *gallery, const Track *track) {
    Track *raced = track_clone(track);
    table_rules_apply(gallery->library.rules, &raced->course);
    Phrase name = race_rules_words(course_house_rules(&raced->course));
    Phrase words = course_keeps_own_rules(&track->course)
                       ? phrase("%s", _("This track keeps its own rules."))
                       : phrase(_("Raced by the table’s rules: %s."), name.text);
    phrase_append(&words, " ", words_track_rules(raced).text);
    track_free(raced);
    return words;
}

static void take_selected(Request *request) {
    Gallery *gallery = request->asker;
    if (--gallery->reading == 0) {
        track_free(gallery->track);
        gallery->track = request->track;
        gallery->slot = request->slot;
        gallery->trouble = request->track ? request->report.warnings : request->report.error;
        gallery->details.offset = 0;
        gallery->rules = request->track ? rules_words(gallery, request->track) : (Phrase){""};
        request->track = NULL;
    }
}

void gallery_select(Gallery *gallery, int index) {
    Request request = {.then = take_selected, gallery};
    gallery->selected = gallery->library.count ? clamp_int(index, 0, gallery->library.count - 1) : -1;
    if (gallery->selected >= 0) {
        request.run = request_load;
        request.shelf = selected_shelf(gallery);
        request.slot = gallery->library.exhibits[gallery->selected].slot;
    }
    gallery->reading++;
    saver_send(gallery->scene.app->saver, request);
}

static void do_deferred(Request *request) {
    gallery_do(request->asker, *(GalleryAct **)request->parcel);
}

void gallery_do(Gallery *gallery, GalleryAct *act) {
    if (gallery->reading > 0) {
        stage_await(&gallery->scene.app->stage,
                    (Request){.then = do_deferred, gallery, .parcel = memory_copy(&act, sizeof act), free});
    } else {
        act(gallery);
    }
}

static void list_shelves(Request *request) {
    library_list(request->parcel);
}

static void free_listing(void *library) {
    library_free(library);
    free(library);
}

Request gallery_listing(Gallery *gallery, RequestStep *then, Shelf shelf, Slot slot) {
    return (Request){list_shelves,   then, gallery,
                     .shelf = shelf, slot, .parcel = memory_new(1, sizeof(Library)),
                     free_listing};
}

void gallery_show(Request *request) {
    Gallery *gallery = request->asker;
    library_take(&gallery->library, request->parcel);
    int index = library_find(&gallery->library, request->shelf, request->slot.name);
    gallery_select(gallery, index >= 0 ? index : gallery->selected);
    gallery->reveal = true;
}

/* Takes the track, which may be NULL. */
static void change_shelf(Gallery *gallery, RequestStep *run, RequestStep *then, Slot slot, Track *track) {
    stage_await(&gallery->scene.app->stage,
                (Request){run, then, gallery, .shelf = SHELF_TRACKS, slot, .track = track});
}

/* Returns whether it was done. */
static bool tell_outcome(Request *request, Sound sound) {
    Gallery *gallery = request->asker;
    App *app = gallery->scene.app;
    notices_report(&app->notices, &request->report);
    if (request->saved != SAVE_FAILED) {
        stage_await(&app->stage, gallery_listing(gallery, gallery_show, request->shelf, request->slot));
        app_sound(app, sound);
    }
    return request->saved != SAVE_FAILED;
}

/* Until its glance is ready it has the benefit of the doubt, since New game judges it again. */
const char *gallery_flaw(const Gallery *gallery) {
    const Glance *glance = gallery->selected >= 0 ? gallery->library.exhibits[gallery->selected].glance : NULL;
    return glance ? glance->flaw.text : "";
}

bool gallery_can_play(const Gallery *gallery) {
    return gallery->track && !*gallery_flaw(gallery);
}

void gallery_play(Gallery *gallery) {
    App *app = gallery->scene.app;
    if (!gallery_can_play(gallery)) {
        return;
    }
    app->settings.game = GAME_SPIRAL;
    app->settings.growing = false;
    app_choose_track(app, selected_shelf(gallery), gallery->slot.name, gallery->track);
    if (gallery->picking) {
        gallery->picking->picked = true;
    }
    if (gallery->use == GALLERY_PICK) {
        stage_pop(&app->stage);
    } else {
        stage_push(&app->stage, new_game_scene(app));
    }
}

void gallery_edit(Gallery *gallery) {
    App *app = gallery->scene.app;
    if (gallery->track) {
        stage_push(&app->stage, builder_scene(app, track_clone(gallery->track),
                                              gallery_is_own(gallery) ? gallery->slot : (Slot){0}));
    }
}

static void shelved(Request *request) {
    tell_outcome(request, SOUND_STONE);
}

/* Its draft takes the name too. One that cannot be read is left for the builder to set aside. */
static void save_renamed(Request *request) {
    Slot slot = request->slot;
    Track *draft = shelf_load(SHELF_DRAFTS, &slot, &(Report){0}).track;
    if (draft) {
        memcpy(draft->name, request->track->name, sizeof draft->name);
    }
    if (!draft || shelf_save_track_on(SHELF_DRAFTS, &slot, draft, &request->report) != SAVE_FAILED) {
        request_save(request);
    }
    track_free(draft);
}

static void shelve_as(Gallery *gallery, const char *name, Slot slot) {
    Track *track = track_clone(gallery->track);
    utf8_copy(track->name, sizeof track->name, name);
    change_shelf(gallery, *slot.name ? save_renamed : request_save, shelved, slot, track);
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

static void deleted(Request *request) {
    Gallery *gallery = request->asker;
    Slot slot = request->slot;
    request->slot = (Slot){0};
    if (tell_outcome(request, SOUND_WHOOSH)) {
        if (gallery->deleted_count == MAX_DELETED) {
            memmove(gallery->deleted, gallery->deleted + 1, (size_t)--gallery->deleted_count * sizeof(Slot));
        }
        gallery->deleted[gallery->deleted_count++] = slot;
    }
}

void gallery_delete(Gallery *gallery) {
    if (gallery_is_own(gallery)) {
        change_shelf(gallery, request_delete, deleted, gallery->slot, NULL);
    }
}

static void restored(Request *request) {
    ((Gallery *)request->asker)->deleted_count -= tell_outcome(request, SOUND_NONE);
}

void gallery_restore(Gallery *gallery) {
    if (gallery->deleted_count > 0) {
        Slot slot = gallery->deleted[gallery->deleted_count - 1];
        change_shelf(gallery, request_restore, restored, slot, NULL);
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

/* `count` is set if the track was there already. */
static void receive(Request *request) {
    Receipt receipt = sharing_receive(request->track, &request->shelf, &request->slot, &request->report);
    request->saved = receipt == RECEIPT_FAILED ? SAVE_FAILED : SAVE_DONE;
    request->count = receipt == RECEIPT_KNOWN;
}

static void received(Request *request) {
    shelved(request);
    if (request->count > 0) {
        notices_tell(&((Gallery *)request->asker)->scene.app->notices, _("You have this track already."));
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
        change_shelf(gallery, receive, received, (Slot){0}, track_clone(track));
    } else if (document.game) {
        notices_refuse(notices, _("The clipboard holds a game of rows, which has no track."));
    }
    document_free(&document);
    free(text);
}

static void make_folder(Request *request) {
    directory_make(shelf_folder(request->shelf).text);
}

static void show_folder(Request *request) {
    Path folder = shelf_folder(SHELF_TRACKS);
    desktop_open_folder(folder.text);
    notices_tell(&((Gallery *)request->asker)->scene.app->notices,
                 phrase(_("Your tracks are in %s"), phrase_isolate(folder.text).text).text);
}

void gallery_open_folder(Gallery *gallery) {
    change_shelf(gallery, make_folder, show_folder, (Slot){0}, NULL);
}
