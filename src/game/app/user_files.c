#include "app/user_files.h"

#include "base/memory.h"

enum { MAX_KINDS = 8 };

/* A value without the zeros at its end, which are megabytes of a match. */
typedef struct {
    const UserFile *kind;
    size_t size;
    char bytes[];
} Copy;

typedef struct {
    const UserFile *kind;
    Copy *shown;
    Phrase complaint; /* the last one told, so that a file that stays bad is complained of once */

    /* The saver's alone. */
    Copy *held;
    uint64_t stamp; /* of the file that was read */
    bool read;
    bool unwritten; /* `held` could not be saved, and stands in for the file */
    Report trouble; /* that no visit has brought back yet */
} OpenFile;

/* An errand to one file. With no change it only reads. */
typedef struct Visit {
    OpenFile *file;
    ValueChange *change;
    void *details;
    Release *release;
    Copy *found;
    Report report;

    Errand *errand;
    struct Visit *next;
} Visit;

struct UserFiles {
    Saver *saver;
    Notices *notices;
    OpenFile files[MAX_KINDS];
    int count;
    Visit *visits; /* oldest first */
};

static Copy *copy_bytes(const UserFile *kind, const void *bytes, size_t size) {
    Copy *copy = memory_new(1, sizeof *copy + size);
    copy->kind = kind;
    copy->size = size;
    memcpy(copy->bytes, bytes, size);
    return copy;
}

static Copy *copy_of(const UserFile *kind, const void *value) {
    static const char ZEROS[1024];
    size_t size = kind->size;
    while (size >= sizeof ZEROS &&
           memcmp((const char *)value + size - sizeof ZEROS, ZEROS, sizeof ZEROS) == 0) {
        size -= sizeof ZEROS;
    }
    return copy_bytes(kind, value, size);
}

static void keep(Copy **copy, Copy *newer) {
    free(*copy);
    *copy = newer;
}

static bool unpack(void *value, const void *details) {
    const Copy *copy = details;
    memcpy(value, copy->bytes, copy->size);
    memset((char *)value + copy->size, 0, copy->kind->size - copy->size);
    return true;
}

/* The changed value for the caller to free(), or NULL if nothing changed. */
static void *changed(const Copy *copy, ValueChange *change, const void *details) {
    void *value = memory_resize(NULL, 1, copy->kind->size);
    unpack(value, copy);
    if (change(value, details)) {
        return value;
    }
    free(value);
    return NULL;
}

static void catch_up(OpenFile *file) {
    uint64_t stamp = user_file_stamp(file->kind);
    if (file->unwritten || (file->read && stamp == file->stamp)) {
        return;
    }
    void *value = memory_new(1, file->kind->size);
    file->trouble = (Report){0};
    user_file_load(file->kind, value, &file->trouble);
    keep(&file->held, copy_of(file->kind, value));
    file->stamp = stamp;
    file->read = file->trouble.trouble != TROUBLE_ACCESS;
    free(value);
}

static void change_file(OpenFile *file, ValueChange *change, const void *details) {
    void *value = changed(file->held, change, details);
    if (value) {
        Report report = {0};
        file->unwritten = !user_file_save(file->kind, value, &report);
        file->read = false;
        file->trouble = *report.error.text ? report : file->trouble;
        keep(&file->held, copy_of(file->kind, value));
    }
    free(value);
}

static void run_visit(void *data) {
    Visit *visit = data;
    OpenFile *file = visit->file;
    catch_up(file);
    if (visit->change) {
        change_file(file, visit->change, visit->details);
    }
    visit->found = copy_bytes(file->kind, file->held->bytes, file->held->size);
    visit->report = file->trouble;
    file->trouble = (Report){0};
}

static void free_visit(void *data) {
    Visit *visit = data;
    if (visit->release) {
        visit->release(visit->details);
    }
    free(visit->found);
    free(visit);
}

static void start_visit(UserFiles *files, OpenFile *file, ValueChange *change, void *details,
                        Release *release) {
    Visit **end = &files->visits;
    while (*end) {
        end = &(*end)->next;
    }
    Visit *visit = *end = memory_new(1, sizeof *visit);
    *visit = (Visit){file, change, details, release};
    visit->errand = errand_start(files->saver, run_visit, visit, free_visit);
}

static void drop_first_visit(UserFiles *files) {
    Errand *errand = files->visits->errand;
    files->visits = files->visits->next;
    errand_drop(&errand);
}

/* What a visit found is out of date if a change has been sent after it. */
static bool is_overtaken(const Visit *visit) {
    const Visit *later = visit->next;
    while (later && !(later->file == visit->file && later->change)) {
        later = later->next;
    }
    return later != NULL;
}

static void complain(UserFiles *files, const Visit *visit) {
    const Report *report = &visit->report;
    const Phrase *complaint = *report->error.text ? &report->error : &report->warnings;
    if (strcmp(complaint->text, visit->file->complaint.text) != 0 && (*complaint->text || visit->change)) {
        notices_report(files->notices, report);
        visit->file->complaint = *complaint;
    }
}

static OpenFile *file_of(UserFiles *files, const UserFile *kind) {
    OpenFile *file = files->files;
    while (file->kind != kind) {
        file++;
    }
    return file;
}

UserFiles *user_files_new(Saver *saver, Notices *notices) {
    UserFiles *files = memory_new(1, sizeof *files);
    files->saver = saver;
    files->notices = notices;
    return files;
}

void user_files_open(UserFiles *files, const UserFile *kind) {
    if (files->count == MAX_KINDS) {
        abort();
    }
    files->files[files->count++] =
        (OpenFile){kind, copy_bytes(kind, "", 0), .held = copy_bytes(kind, "", 0), .read = true};
}

static void close_files(void *data) {
    UserFiles *files = data;
    for (OpenFile *file = files->files; file < files->files + files->count; file++) {
        if (file->unwritten) {
            change_file(file, unpack, file->held);
        }
        free(file->shown);
        free(file->held);
    }
}

void user_files_free(UserFiles *files) {
    while (files->visits) {
        drop_first_visit(files);
    }
    Errand *last = errand_start(files->saver, close_files, files, free);
    errand_drop(&last);
}

void user_files_refresh(UserFiles *files) {
    for (int i = 0; i < files->count; i++) {
        start_visit(files, &files->files[i], NULL, NULL, NULL);
    }
}

void user_files_follow(UserFiles *files) {
    for (Visit *visit; (visit = files->visits) && errand_result(visit->errand); drop_first_visit(files)) {
        complain(files, visit);
        if (!is_overtaken(visit)) {
            keep(&visit->file->shown, visit->found);
            visit->found = NULL;
        }
    }
}

void user_files_load(UserFiles *files, const UserFile *kind, void *value) {
    user_files_follow(files);
    unpack(value, file_of(files, kind)->shown);
}

void user_files_read(UserFiles *files, const UserFile *kind, void *value) {
    OpenFile *file = file_of(files, kind);
    catch_up(file);
    unpack(value, file->held);
}

bool user_files_change(UserFiles *files, const UserFile *kind, ValueChange *change, void *details,
                       Release *release) {
    OpenFile *file = file_of(files, kind);
    user_files_follow(files);
    void *value = changed(file->shown, change, details);
    bool differs = value != NULL;
    if (differs) {
        keep(&file->shown, copy_of(kind, value));
    }
    free(value);
    start_visit(files, file, change, details, release);
    return differs;
}

void user_files_save(UserFiles *files, const UserFile *kind, const void *value) {
    keep(&file_of(files, kind)->shown, copy_of(kind, value));
    start_visit(files, file_of(files, kind), unpack, copy_of(kind, value), free);
}
