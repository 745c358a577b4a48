#include "app/user_files.h"

#include "rules/memory.h"
#include "storage/autosave.h"

typedef struct {
    const UserFile *kind;
    max_align_t value[];
} Copy;

typedef struct OpenFile {
    const UserFile *kind;
    Autosave *autosave;
    Copy *unwritten; /* NULL once it is on disk */
    bool failed;
    Phrase complaint; /* the last one told, so that a file that stays bad is complained of once */
    struct OpenFile *next;
} OpenFile;

struct UserFiles {
    Saver *saver;
    Notices *notices;
    OpenFile *first;
};

static Copy *copy_of(const UserFile *kind, const void *value) {
    Copy *copy = memory_new(1, sizeof *copy + kind->size);
    copy->kind = kind;
    memcpy(copy->value, value, kind->size);
    return copy;
}

static Saved write_copy(const void *content, Slot *slot, Report *report) {
    const Copy *copy = content;
    (void)slot;
    return user_file_save(copy->kind, copy->value, report) ? SAVE_DONE : SAVE_FAILED;
}

static void send(OpenFile *file) {
    autosave_put(file->autosave, write_copy, copy_of(file->kind, file->unwritten->value), free);
}

static OpenFile *open_file(UserFiles *files, const UserFile *kind) {
    OpenFile *file = files->first;
    while (file && file->kind != kind) {
        file = file->next;
    }
    if (!file) {
        file = memory_new(1, sizeof *file);
        *file = (OpenFile){
            .kind = kind, .autosave = autosave_open(files->saver, (Slot){.stamp = 0}), .next = files->first};
        files->first = file;
    }
    return file;
}

static void complain(UserFiles *files, OpenFile *file, const Report *report) {
    const Phrase *complaint = *report->error.text ? &report->error : &report->warnings;
    if (strcmp(complaint->text, file->complaint.text) != 0) {
        notices_report(files->notices, report);
    }
    file->complaint = *complaint;
}

static void follow(UserFiles *files, OpenFile *file) {
    SaveOutcome outcome;
    bool pending = autosave_is_pending(file->autosave);
    if (autosave_take_outcome(file->autosave, &outcome)) {
        file->failed = outcome.saved == SAVE_FAILED;
        complain(files, file, &outcome.report);
    }
    if (!pending && !file->failed) {
        free(file->unwritten);
        file->unwritten = NULL;
    }
}

UserFiles *user_files_new(Saver *saver, Notices *notices) {
    UserFiles *files = memory_new(1, sizeof *files);
    *files = (UserFiles){saver, notices, NULL};
    return files;
}

void user_files_free(UserFiles *files) {
    user_files_follow(files);
    while (files->first) {
        OpenFile *file = files->first;
        files->first = file->next;
        if (file->failed) {
            send(file);
        }
        autosave_close(file->autosave);
        free(file->unwritten);
        free(file);
    }
    free(files);
}

void user_files_load(UserFiles *files, const UserFile *kind, void *value) {
    OpenFile *file = open_file(files, kind);
    follow(files, file);
    if (file->unwritten) {
        memcpy(value, file->unwritten->value, kind->size);
        return;
    }
    Report report = {0};
    user_file_load(kind, value, &report);
    if (*report.error.text || report.warning_count > 0) {
        complain(files, file, &report);
    }
}

void user_files_save(UserFiles *files, const UserFile *kind, const void *value) {
    OpenFile *file = open_file(files, kind);
    free(file->unwritten);
    file->unwritten = copy_of(kind, value);
    send(file);
}

void user_files_follow(UserFiles *files) {
    for (OpenFile *file = files->first; file; file = file->next) {
        follow(files, file);
    }
}
