#include "storage/user_file.h"

#include "base/memory.h"
#include "formats/document.h"
#include "formats/source.h"
#include "system/directory.h"
#include "words/language.h"

static Path path_of(const UserFile *file) {
    return path_join(folders_user(file->folder).text, file->name);
}

void user_file_peek(const UserFile *file, Report *report) {
    Path path = path_of(file);
    FileContent content;
    FileFault fault = file_read(path.text, MAX_USER_FILE_SIZE, &content);
    *report = (Report){0};
    if (fault == FILE_OK) {
        /* As Sig wrote it, it may be larger than anything that people send. */
        json_t *root = json_loadb(content.bytes, content.size, JSON_REJECT_DUPLICATES, NULL);
        root = root ? root : source_parse(content.bytes, content.size, path.text, report);
        if (root) {
            file->read(root, path.text, file->context, report);
        }
        json_decref(root);
        free(content.bytes);
    } else if (fault != FILE_MISSING && fault != FILE_BAD_PATH) {
        report_unreadable(report, path.text, fault);
    }
}

/* For a caller that holds the lock. Returns whether the file may now be written over. */
static bool read_or_set_aside(const UserFile *file, Report *report) {
    user_file_peek(file, report);
    Path damaged = path_join(folders_user(file->folder).text, "damaged");
    Path moved;
    if (report->trouble != TROUBLE_CONTENT ||
        directory_take(damaged.text, path_of(file).text, &moved) != FILE_OK) {
        return report->trouble == TROUBLE_NONE;
    }
    phrase_append(&report->error, " ",
                  phrase_printable(phrase(_("The damaged file is kept as “%s”."), moved.text).text).text);
    return true;
}

void user_file_load(const UserFile *file, Report *report) {
    Lock lock;
    user_file_peek(file, report);
    if (report->trouble == TROUBLE_CONTENT &&
        directory_lock(folders_user(file->folder).text, &lock) == FILE_OK) {
        read_or_set_aside(file, report); /* another copy may have mended it in the meantime */
        directory_unlock(lock);
    }
}

static bool save_locked(const UserFile *file, Report *report) {
    if (!read_or_set_aside(file, report)) {
        return false;
    }
    char *text = file->text(file->context);
    bool saved = !text || document_write(path_of(file).text, text, report);
    free(text);
    return saved;
}

bool user_file_save(const UserFile *file, Report *report) {
    Path folder = folders_user(file->folder);
    Lock lock;
    directory_sweep(folder.text);
    FileFault fault = directory_lock(folder.text, &lock);
    if (fault != FILE_OK) {
        report_unwritable(report, folder.text, fault);
        return false;
    }
    bool saved = save_locked(file, report);
    directory_unlock(lock);
    return saved;
}

uint64_t user_file_stamp(const UserFile *file) {
    FileState state;
    return file_state(path_of(file).text, &state) == FILE_OK ? state.stamp : 0;
}
