#include "storage/settings.h"

#include "base/memory.h"
#include "formats/json_layout.h"
#include "storage/settings_file.h"
#include "storage/user_file.h"
#include "system/directory.h"

static void read_settings(json_t *root, const char *origin, void *settings, Report *report) {
    settings_read(root, origin, settings, report);
}

Settings settings_load(Report *report) {
    Settings settings = settings_default();
    directory_sweep(folders_user(FOLDER_CONFIG).text);
    user_file_load(&(UserFile){FOLDER_CONFIG, SETTINGS_FILE, read_settings, .context = &settings}, report);
    return settings;
}

/* A window squeezed below the least size, say, must not make the next launch find the file damaged. */
static bool would_load(const char *key, json_t *value) {
    json_t *trial = layout_header(SETTINGS_FORMAT);
    json_object_set(trial, key, value);
    Settings settings;
    bool loads = settings_read(trial, "", &settings, &(Report){0});
    json_decref(trial);
    return loads;
}

/* Keeps the key as the user spelt it, since a second spelling would be a repeated key. */
static void set_key(json_t *file, const char *key, json_t *value) {
    const char *written;
    const json_t *old;
    json_object_foreach(file, written, old) {
        if (keyword_is(written, key)) {
            json_object_set(file, written, value);
            return;
        }
    }
    json_object_set(file, key, value);
}

/* With no `before`, every key is a change. */
static void set_changes(json_t *file, json_t *after, const json_t *before) {
    const char *key;
    json_t *value;
    json_object_foreach(after, key, value) {
        if (!json_equal(value, json_object_get(before, key)) && would_load(key, value)) {
            set_key(file, key, value);
        }
    }
}

typedef struct {
    json_t *after;
    json_t *before;
    json_t *file; /* NULL unless there is a sound one */
} Merge;

static void keep_if_sound(json_t *root, const char *origin, void *merge, Report *report) {
    Settings settings;
    ((Merge *)merge)->file = settings_read(root, origin, &settings, report) ? json_incref(root) : NULL;
}

static char *merged_text(void *context) {
    Merge *merge = context;
    const json_t *before = merge->file ? merge->before : NULL;
    merge->file = merge->file ? merge->file : json_object();
    set_changes(merge->file, merge->after, before);
    return layout_text(merge->file);
}

bool settings_save(const Settings *settings, const Settings *before, Report *report) {
    Merge merge = {settings_json(settings), settings_json(before)};
    Report found = {0};
    bool saved =
        user_file_save(&(UserFile){FOLDER_CONFIG, SETTINGS_FILE, keep_if_sound, merged_text, &merge}, &found);
    if (!saved) {
        report_error(report, found.trouble, found.error.text);
    } else if (*found.error.text) {
        report_warning(report, found.error.text);
    }
    json_decref(merge.after);
    json_decref(merge.before);
    json_decref(merge.file);
    return saved;
}
