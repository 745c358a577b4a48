#include "storage/settings.h"

#include "formats/json_layout.h"
#include "formats/source.h"
#include "rules/memory.h"
#include "storage/settings_file.h"
#include "system/directory.h"

static Path settings_path(void) {
    return path_join(folders_user(FOLDER_CONFIG).text, "settings.json");
}

/* The file's JSON for the caller to json_decref. NULL if it cannot be used or, with no trouble, is not there.
 */
static json_t *read_file(Settings *settings, Report *report) {
    Path path = settings_path();
    FileContent content;
    FileFault fault = file_read(path.text, MAX_FILE_SIZE, &content);
    if (fault != FILE_OK) {
        if (fault != FILE_MISSING && fault != FILE_BAD_PATH) {
            report_unreadable(report, path.text, fault);
        }
        return NULL;
    }
    json_t *object = source_parse(content.bytes, content.size, path.text, report);
    free(content.bytes);
    if (object && !settings_read(object, path.text, settings, report)) {
        json_decref(object);
        return NULL;
    }
    return object;
}

/* As read_file, for a caller that holds the lock. `kept` gets a sentence if the file was set aside. */
static json_t *read_or_set_aside(Settings *settings, Report *report, Phrase *kept) {
    json_t *object = read_file(settings, report);
    Path damaged = path_join(folders_user(FOLDER_CONFIG).text, "damaged");
    Path moved;
    if (report->trouble == TROUBLE_CONTENT &&
        directory_take(damaged.text, settings_path().text, &moved) == FILE_OK) {
        *kept = phrase_printable(phrase(_("The damaged settings are kept as “%s”."), moved.text).text);
    }
    return object;
}

Settings settings_load(Report *report) {
    Settings settings = settings_default();
    Path folder = folders_user(FOLDER_CONFIG);
    directory_sweep(folder.text);
    *report = (Report){0};
    json_decref(read_file(&settings, report));
    Lock lock;
    if (report->trouble == TROUBLE_CONTENT && directory_lock(folder.text, &lock) == FILE_OK) {
        /* Read again: another copy may have put sound settings there in the meantime. */
        Phrase kept = {""};
        *report = (Report){0};
        json_decref(read_or_set_aside(&settings, report, &kept));
        phrase_append(&report->error, " ", kept.text);
        directory_unlock(lock);
    }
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

static bool save_locked(json_t *after, const json_t *before, Report *report) {
    Settings settings;
    Report found = {0};
    Phrase kept = {""};
    json_t *file = read_or_set_aside(&settings, &found, &kept);
    if (*kept.text) {
        report_warning(report, kept.text);
    } else if (found.trouble != TROUBLE_NONE) {
        report_error(report, found.trouble, found.error.text);
        return false;
    }
    if (!file) {
        file = json_object();
        before = NULL;
    }
    set_changes(file, after, before);
    char *text = layout_text(file);
    bool saved = document_write(settings_path().text, text, report);
    free(text);
    json_decref(file);
    return saved;
}

bool settings_save(const Settings *settings, const Settings *before, Report *report) {
    Path folder = folders_user(FOLDER_CONFIG);
    Lock lock;
    FileFault fault = directory_lock(folder.text, &lock);
    if (fault != FILE_OK) {
        report_unwritable(report, folder.text, fault);
        return false;
    }
    json_t *new_keys = settings_json(settings);
    json_t *old_keys = settings_json(before);
    bool saved = save_locked(new_keys, old_keys, report);
    json_decref(new_keys);
    json_decref(old_keys);
    directory_unlock(lock);
    return saved;
}

HouseRules settings_house_rules(const Settings *settings, const Course *course) {
    bool overruled = *settings->track_file && strcmp(settings->track_file, settings->overruled_track) == 0;
    return overruled || course_preset(course) == PRESET_TRADITIONAL ? settings->house_rules
                                                                    : course_house_rules(course);
}

void settings_choose_house_rules(Settings *settings, HouseRules rules) {
    settings->house_rules = rules;
    utf8_copy(settings->overruled_track, sizeof settings->overruled_track, settings->track_file);
}
