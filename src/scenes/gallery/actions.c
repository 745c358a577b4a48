#include "app/question.h"
#include "scenes/gallery/gallery.h"
#include "scenes/share/share.h"
#include "storage/sharing.h"
#include "system/directory.h"
#include "words/track_words.h"

static Shelf selected_shelf(const Gallery *gallery) {
    return gallery->library.exhibits[gallery->selected].shelf;
}

bool gallery_is_own(const Gallery *gallery) {
    return gallery->selected >= 0 && selected_shelf(gallery) == SHELF_TRACKS;
}

void gallery_select(Gallery *gallery, int index) {
    Report report = {0};
    free(gallery->track);
    gallery->track = NULL;
    gallery->details.offset = 0;
    gallery->selected = gallery->library.count ? clamp_int(index, 0, gallery->library.count - 1) : -1;
    if (gallery->selected >= 0) {
        gallery->slot = gallery->library.exhibits[gallery->selected].slot;
        gallery->track = shelf_load(selected_shelf(gallery), &gallery->slot, &report).track;
    }
    gallery->trouble = gallery->track ? report.warnings : report.error;
}

/* Until its glance is ready it has the benefit of the doubt, since New game judges it again. */
const char *gallery_flaw(const Gallery *gallery) {
    const Glance *glance = gallery->selected >= 0 ? gallery->library.exhibits[gallery->selected].glance : NULL;
    return glance ? glance->flaw.text : "";
}

bool gallery_can_play(const Gallery *gallery) {
    return gallery->track && !*gallery_flaw(gallery);
}

void gallery_refresh(Gallery *gallery, Shelf shelf, Slot slot) {
    library_refresh(&gallery->library);
    int index = library_find(&gallery->library, shelf, slot.name);
    gallery_select(gallery, index >= 0 ? index : gallery->selected);
    gallery->reveal = true;
}

void gallery_play(Gallery *gallery) {
    App *app = gallery->scene.app;
    if (!gallery_can_play(gallery)) {
        return;
    }
    app->settings.game = GAME_SPIRAL;
    app->settings.track_shelf = selected_shelf(gallery);
    utf8_copy(app->settings.track_file, sizeof app->settings.track_file, gallery->slot.name);
    app->settings_changed = true;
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

static void shelve(Gallery *gallery, const Track *track, Slot slot) {
    Report report = {0};
    if (shelf_save_track(&slot, track, &report) != SAVE_FAILED) {
        gallery_refresh(gallery, SHELF_TRACKS, slot);
        app_sound(gallery->scene.app, SOUND_STONE);
    }
    notices_report(&gallery->scene.app->notices, &report);
}

static void shelve_as(Gallery *gallery, const char *name, Slot slot) {
    Track *track = track_clone(gallery->track);
    utf8_copy(track->name, sizeof track->name, name);
    shelve(gallery, track, slot);
    free(track);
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

void gallery_delete(Gallery *gallery) {
    Report report = {0};
    Slot slot = gallery->slot;
    if (gallery_is_own(gallery) && shelf_delete(SHELF_TRACKS, &slot, &report)) {
        if (gallery->deleted_count == MAX_DELETED) {
            memmove(gallery->deleted, gallery->deleted + 1, (size_t)--gallery->deleted_count * sizeof(Slot));
        }
        gallery->deleted[gallery->deleted_count++] = slot;
        gallery_refresh(gallery, SHELF_TRACKS, (Slot){0});
        app_sound(gallery->scene.app, SOUND_WHOOSH);
    }
    notices_report(&gallery->scene.app->notices, &report);
}

void gallery_restore(Gallery *gallery) {
    Report report = {0};
    if (gallery->deleted_count > 0) {
        Slot *slot = &gallery->deleted[gallery->deleted_count - 1];
        if (shelf_restore(SHELF_TRACKS, slot, &report)) {
            gallery->deleted_count--;
            gallery_refresh(gallery, SHELF_TRACKS, *slot);
        }
    }
    notices_report(&gallery->scene.app->notices, &report);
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

static void receive(Gallery *gallery, const Track *track) {
    App *app = gallery->scene.app;
    Report report = {0};
    Shelf shelf;
    Slot slot;
    Receipt receipt = sharing_receive(track, &shelf, &slot, &report);
    notices_report(&app->notices, &report);
    if (receipt != RECEIPT_FAILED) {
        gallery_refresh(gallery, shelf, slot);
        app_sound(app, SOUND_STONE);
    }
    if (receipt == RECEIPT_KNOWN) {
        notices_tell(&app->notices, _("You have this track already."));
    }
}

void gallery_paste(Gallery *gallery) {
    Notices *notices = &gallery->scene.app->notices;
    Report report = {0};
    char *text = clipboard_get();
    /* TRANSLATORS: in place of a file's name, in messages about pasted text. */
    Document document = document_parse(text, strlen(text), _("The clipboard"), &report);
    const Track *track = document.game ? document.game->track : document.track;
    notices_report(notices, &report);
    if (track) {
        receive(gallery, track);
    } else if (document.game) {
        notices_warn(notices, _("The clipboard holds a game of rows, which has no track."));
    }
    document_free(&document);
    free(text);
}

void gallery_open_folder(Gallery *gallery) {
    Path folder = shelf_folder(SHELF_TRACKS);
    directory_make(folder.text);
    desktop_open_folder(folder.text);
    notices_tell(&gallery->scene.app->notices,
                 phrase(_("Your tracks are in %s"), phrase_isolate(folder.text).text).text);
}
