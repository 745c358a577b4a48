#include "cli/input.h"

#include "base/memory.h"
#include "cli/output.h"
#include "words/language.h"

const char *input_name(const char *path) {
    return strcmp(path, "-") == 0 ? _("standard input") : path;
}

static Document load(const char *path) {
    Report report = {0};
    Document document = {0};
    FileContent content;
    FileFault fault = strcmp(path, "-") == 0 ? file_read_standard_input(MAX_FILE_SIZE, &content)
                                             : file_read(path, MAX_FILE_SIZE, &content);
    if (fault == FILE_OK) {
        document = document_parse(content.bytes, content.size, input_name(path), &report);
    } else {
        report_unreadable(&report, input_name(path), fault);
    }
    free(content.bytes);
    output_report(&report);
    return document;
}

Record *input_game(const char *path) {
    Document document = load(path);
    if (document.track) {
        output_error(phrase(_("“%s” is a track, not a game."), input_name(path)).text);
        document_free(&document);
    }
    return document.game;
}

Track *input_track(const char *path) {
    Document document = load(path);
    if (!document.game) {
        return document.track;
    }
    Track *track = document.game->track ? track_clone(document.game->track) : NULL;
    if (!track) {
        output_error(phrase(_("“%s” is a game, not a track."), input_name(path)).text);
    }
    document_free(&document);
    return track;
}
