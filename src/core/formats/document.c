#include "formats/document.h"

#include "base/memory.h"
#include "formats/code.h"
#include "formats/game_file.h"
#include "formats/json_layout.h"
#include "formats/message.h"
#include "formats/source.h"
#include "formats/track_file.h"
#include "words/language.h"
#include "words/track_words.h"

static const char *code_trouble(CodeState state) {
    switch (state) {
    case CODE_CUT: return _("The end of this track's code is cut off. Ask for it again, or for the file.");
    case CODE_HEADLESS: return _("The beginning of this track's code is cut off. Copy the whole message.");
    case CODE_TOO_LARGE: return _("This code holds more than 8 MiB, which is the limit.");
    case CODE_ALTERED:
    case CODE_NONE:
    case CODE_SOUND: break;
    }
    return _("This track's code was altered on its way, or partly cut off. Ask for it again, or for the file.");
}

static bool names_format(json_t *root) {
    Report unheard = {0};
    Reading reading = {"", &unheard};
    Fields fields = fields_open(&reading, root, "");
    return fields_get(&fields, "format") != NULL;
}

static Decoded find_code(const char *bytes, size_t size) {
    char *text = size <= MAX_FILE_SIZE ? message_lines(bytes, size) : NULL;
    Decoded code = text ? code_find(text, MAX_FILE_SIZE) : (Decoded){CODE_NONE};
    if (text && code.state != CODE_SOUND && strstr(text, "\"format\"")) {
        code.state = CODE_NONE; /* it is broken JSON, whose words only look like a code */
    }
    free(text);
    return code;
}

/* JSON comes first, since a track's own words may hold a code. */
static json_t *parse_json_or_code(const char *bytes, size_t size, const char *origin, Report *report) {
    Report as_json = *report;
    json_t *root = source_parse(bytes, size, origin, &as_json);
    Decoded code = root && names_format(root) ? (Decoded){CODE_NONE} : find_code(bytes, size);
    if (code.state == CODE_NONE) {
        *report = as_json;
        return root;
    }
    json_decref(root);
    if (code.state != CODE_SOUND) {
        report_error(report, TROUBLE_CONTENT, phrase(_("%1$s: %2$s"), origin, code_trouble(code.state)).text);
        return NULL;
    }
    if (code.more) {
        report_warning(
            report, phrase(_("%s holds more than one track or game. Only the first was read."), origin).text);
    }
    root = source_parse(code.json, code.size, origin, report);
    free(code.json);
    return root;
}

Document document_parse(const char *bytes, size_t size, const char *origin, Report *report) {
    json_t *root = parse_json_or_code(bytes, size, origin, report);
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
    track_free(document->track);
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
    Phrase name = phrase("%s", words_track_name(track));
    for (char *mark = name.text; (mark = strpbrk(mark, "{\"(\n")); mark++) {
        *mark = ' '; /* so that the name is never taken for JSON or for a code */
    }
    Page page = {0};
    /* TRANSLATORS: the line before a track's code in a chat or a mail. Tracks and Paste are buttons. */
    layout_put(
        &page,
        phrase(_("“%s”, a track for Sig: copy this message, then press Paste in Tracks."), name.text).text);
    layout_put(&page, "\n");
    code_put(&page, object);
    json_decref(object);
    return page.text;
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
