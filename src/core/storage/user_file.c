#include "storage/user_file.h"

#include "base/memory.h"
#include "formats/document.h"
#include "formats/json_layout.h"
#include "formats/source.h"
#include "system/directory.h"
#include "words/language.h"

static Path path_of(const FileAccess *access) {
    return path_join(folders_user(access->folder).text, access->name);
}

/* A missing file is no trouble. */
static void read_file(const FileAccess *access, Report *report) {
    Path path = path_of(access);
    FileContent content;
    FileFault fault = file_read(path.text, MAX_FILE_SIZE, &content);
    *report = (Report){0};
    if (fault == FILE_OK) {
        json_t *root = source_parse(content.bytes, content.size, path.text, report);
        if (root) {
            access->read(root, path.text, access->context, report);
        }
        json_decref(root);
        free(content.bytes);
    } else if (fault != FILE_MISSING && fault != FILE_BAD_PATH) {
        report_unreadable(report, path.text, fault);
    }
}

/* For a caller that holds the lock. Returns whether the file may now be written over. */
static bool read_or_set_aside(const FileAccess *access, Report *report) {
    read_file(access, report);
    Path damaged = path_join(folders_user(access->folder).text, "damaged");
    Path moved;
    if (report->trouble != TROUBLE_CONTENT ||
        directory_take(damaged.text, path_of(access).text, &moved) != FILE_OK) {
        return report->trouble == TROUBLE_NONE;
    }
    phrase_append(&report->error, " ",
                  phrase_printable(phrase(_("The damaged file is kept as “%s”."), moved.text).text).text);
    return true;
}

void file_access_load(const FileAccess *access, Report *report) {
    Lock lock;
    read_file(access, report);
    if (report->trouble == TROUBLE_CONTENT &&
        directory_lock(folders_user(access->folder).text, &lock) == FILE_OK) {
        read_or_set_aside(access, report); /* another copy may have mended it in the meantime */
        directory_unlock(lock);
    }
}

static bool save_locked(const FileAccess *access, Report *report) {
    if (!read_or_set_aside(access, report)) {
        return false;
    }
    char *text = access->text(access->context);
    bool saved = document_write(path_of(access).text, text, report);
    free(text);
    return saved;
}

bool file_access_save(const FileAccess *access, Report *report) {
    Path folder = folders_user(access->folder);
    Lock lock;
    FileFault fault = directory_lock(folder.text, &lock);
    if (fault != FILE_OK) {
        report_unwritable(report, folder.text, fault);
        return false;
    }
    bool saved = save_locked(access, report);
    directory_unlock(lock);
    return saved;
}

typedef struct {
    const UserFile *kind;
    void *read;
    const void *to_write;
} Values;

static void read_value(json_t *root, const char *origin, void *context, Report *report) {
    const Values *values = context;
    Reading reading = {origin, report, false};
    Fields fields = fields_open(&reading, root, "");
    fields_header(&fields, values->kind->format);
    values->kind->read(&fields, values->read);
    fields_close(&fields);
    if (reading.failed) {
        memset(values->read, 0, values->kind->size);
    }
}

static char *value_text(void *context) {
    const Values *values = context;
    return user_file_text(values->kind, values->to_write);
}

static FileAccess access_to(Values *values) {
    return (FileAccess){FOLDER_DATA, values->kind->name, read_value, value_text, values};
}

bool user_file_parse(const UserFile *kind, const char *bytes, size_t size, const char *origin, void *value,
                     Report *report) {
    memset(value, 0, kind->size);
    json_t *root = source_parse(bytes, size, origin, report);
    if (root) {
        read_value(root, origin, &(Values){kind, value}, report);
    }
    json_decref(root);
    return report->trouble == TROUBLE_NONE;
}

char *user_file_text(const UserFile *kind, const void *value) {
    json_t *object = layout_header(kind->format);
    kind->write(object, value);
    char *text = layout_text(object);
    json_decref(object);
    return text;
}

uint64_t user_file_stamp(const UserFile *kind) {
    FileAccess access = access_to(&(Values){kind});
    FileState state;
    return file_state(path_of(&access).text, &state) == FILE_OK ? state.stamp : 0;
}

void user_file_load(const UserFile *kind, void *value, Report *report) {
    Values values = {kind, memset(value, 0, kind->size)};
    FileAccess access = access_to(&values);
    file_access_load(&access, report);
}

bool user_file_save(const UserFile *kind, const void *value, Report *report) {
    Values values = {kind, memory_new(1, kind->size), value};
    FileAccess access = access_to(&values);
    bool saved = file_access_save(&access, report);
    free(values.read);
    return saved;
}
