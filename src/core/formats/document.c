#include "formats/document.h"

#include "base/memory.h"
#include "formats/game_file.h"
#include "formats/json_layout.h"
#include "formats/message.h"
#include "formats/source.h"
#include "formats/track_file.h"

Document document_parse(const char *bytes, size_t size, const char *origin, Report *report) {
    json_t *root = source_parse(bytes, size, origin, report);
    if (!root) {
        return (Document){0};
    }
    Reading reading = {origin, report, false};
    Fields fields = fields_open(&reading, root, "");
    bool is_game = fields_keyword(&fields, "format", (Keywords)KEYWORDS(TRACK_FORMAT, GAME_FORMAT), 0);
    Document document =
        is_game ? (Document){.game = game_read(&fields)} : (Document){.track = track_read(&fields)};
    json_decref(root);
    return document;
}

Document document_load_state(const char *path, FileState *state, Report *report) {
    FileContent content;
    FileFault fault = file_read(path, MAX_FILE_SIZE, &content);
    *state = content.state;
    if (fault != FILE_OK) {
        report_unreadable(report, path, fault);
        return (Document){0};
    }
    Document document = document_parse(content.bytes, content.size, path, report);
    free(content.bytes);
    return document;
}

Document document_load(const char *path, Report *report) {
    FileState state;
    return document_load_state(path, &state, report);
}

void document_free(Document *document) {
    free(document->track);
    record_free(document->game);
    *document = (Document){0};
}

char *document_track_text(const Track *track) {
    json_t *object = track_json(track);
    char *text = layout_text(object);
    json_decref(object);
    return text;
}

char *document_track_message(const Track *track) {
    json_t *object = track_json(track);
    char *text = message_text(object);
    json_decref(object);
    return text;
}

char *document_game_text(const Record *record) {
    return game_write(record);
}

bool document_write(const char *path, const char *text, Report *report) {
    FileFault fault = file_replace(path, text, strlen(text));
    if (fault != FILE_OK) {
        report_unwritable(report, path, fault);
    }
    return fault == FILE_OK;
}
