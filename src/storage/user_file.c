#include "storage/user_file.h"

#include "formats/document.h"
#include "formats/json_layout.h"
#include "formats/source.h"
#include "rules/memory.h"
#include "system/directory.h"
#include "words/language.h"

static Path path_of(const UserFile *kind) {
    return path_join(folders_user(FOLDER_DATA).text, kind->name);
}

bool user_file_parse(const UserFile *kind, const char *bytes, size_t size, const char *origin, void *value,
                     Report *report) {
    memset(value, 0, kind->size);
    json_t *root = source_parse(bytes, size, origin, report);
    if (!root) {
        return false;
    }
    Reading reading = {origin, report, false};
    Fields fields = fields_open(&reading, root, "");
    fields_header(&fields, kind->format);
    kind->read(&fields, value);
    fields_close(&fields);
    json_decref(root);
    if (reading.failed) {
        memset(value, 0, kind->size);
    }
    return !reading.failed;
}

char *user_file_text(const UserFile *kind, const void *value) {
    json_t *object = layout_header(kind->format);
    kind->write(object, value);
    char *text = layout_text(object);
    json_decref(object);
    return text;
}

static void read_file(const UserFile *kind, void *value, Report *report) {
    Path path = path_of(kind);
    FileContent content;
    FileFault fault = file_read(path.text, MAX_FILE_SIZE, &content);
    memset(value, 0, kind->size);
    if (fault == FILE_OK) {
        user_file_parse(kind, content.bytes, content.size, path.text, value, report);
        free(content.bytes);
    } else if (fault != FILE_MISSING && fault != FILE_BAD_PATH) {
        report_unreadable(report, path.text, fault);
    }
}

/* For a caller that holds the lock. Returns whether the file may now be written over. */
static bool read_or_set_aside(const UserFile *kind, void *value, Report *report) {
    *report = (Report){0};
    read_file(kind, value, report);
    Path damaged = path_join(folders_user(FOLDER_DATA).text, "damaged");
    Path moved;
    if (report->trouble != TROUBLE_CONTENT ||
        directory_take(damaged.text, path_of(kind).text, &moved) != FILE_OK) {
        return report->trouble == TROUBLE_NONE;
    }
    phrase_append(&report->error, " ",
                  phrase_printable(phrase(_("The damaged file is kept as “%s”."), moved.text).text).text);
    return true;
}

uint64_t user_file_stamp(const UserFile *kind) {
    FileState state;
    return file_state(path_of(kind).text, &state) == FILE_OK ? state.stamp : 0;
}

void user_file_load(const UserFile *kind, void *value, Report *report) {
    Lock lock;
    read_file(kind, value, report);
    if (report->trouble == TROUBLE_CONTENT &&
        directory_lock(folders_user(FOLDER_DATA).text, &lock) == FILE_OK) {
        read_or_set_aside(kind, value, report); /* another copy may have mended it in the meantime */
        directory_unlock(lock);
    }
}

bool user_file_save(const UserFile *kind, const void *value, Report *report) {
    Path folder = folders_user(FOLDER_DATA);
    Lock lock;
    FileFault fault = directory_lock(folder.text, &lock);
    if (fault != FILE_OK) {
        report_unwritable(report, folder.text, fault);
        return false;
    }
    void *old = memory_new(1, kind->size);
    char *text = user_file_text(kind, value);
    bool saved = read_or_set_aside(kind, old, report) && document_write(path_of(kind).text, text, report);
    free(text);
    free(old);
    directory_unlock(lock);
    return saved;
}
