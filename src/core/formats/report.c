#include "formats/report.h"

#include <string.h>

#include "words/language.h"

enum { SHOWN_WARNINGS = 5, LONGEST_WARNING = PHRASE_SIZE / (SHOWN_WARNINGS + 1) };

void report_error(Report *report, Trouble trouble, const char *message) {
    report->trouble = trouble;
    report->error = phrase_printable(message);
}

void report_warning(Report *report, const char *message) {
    int hidden = ++report->warning_count - SHOWN_WARNINGS;
    char *count_line = strrchr(report->warnings.text, '\n');
    if (hidden > 1 && count_line) {
        *count_line = '\0';
    }
    Phrase line =
        hidden > 0
            ? phrase(ngettext("There is %d more warning.", "There are %d more warnings.", hidden), hidden)
            : phrase_printable(message);
    /* The first is never cut, however long the path that it names. */
    if (report->warning_count > 1) {
        utf8_copy(line.text, LONGEST_WARNING, line.text);
    }
    phrase_append(&report->warnings, "\n", line.text);
}

bool report_is_full(const Report *report) {
    return report->warning_count >= SHOWN_WARNINGS;
}

static const char *cause(FileFault fault, bool writing) {
    switch (fault) {
    case FILE_MISSING: return _("There is no such file or folder.");
    case FILE_IS_FOLDER: return _("It is a folder, not a file.");
    case FILE_IS_SPECIAL: return _("It is a pipe or a device, not a file.");
    case FILE_TOO_LARGE: return _("It is larger than the limit of 8 MiB.");
    case FILE_FORBIDDEN:
        return writing ? _("The folder is read-only, or is not yours to write in.")
                       : _("You do not have permission to read it.");
    case FILE_DISK_FULL: return _("The disk is full.");
    case FILE_BAD_PATH: return _("The path is too long, or part of it is not a folder.");
    case FILE_NO_HOME: return _("There is no home folder: HOME is not set.");
    case FILE_NO_MEMORY: return _("There is not enough memory.");
    case FILE_BUSY: return _("Another copy of Sig is keeping the folder busy.");
    case FILE_IN_USE: return _("Another program has it open. Close it there, and try again.");
    default: return _("The system reported a fault.");
    }
}

void report_unreadable(Report *report, const char *path, FileFault fault) {
    /* TRANSLATORS: a file, then a whole sentence that gives the cause. */
    Phrase message = phrase(_("Cannot read “%1$s”. %2$s"), path, cause(fault, false));
    report_error(report, fault == FILE_TOO_LARGE ? TROUBLE_CONTENT : TROUBLE_ACCESS, message.text);
}

void report_unmovable(Report *report, const char *path, FileFault fault) {
    /* TRANSLATORS: a file being deleted or brought back, then a whole sentence that gives the cause. */
    report_error(report, TROUBLE_ACCESS, phrase(_("Cannot move “%1$s”. %2$s"), path, cause(fault, true)).text);
}

void report_unwritable(Report *report, const char *path, FileFault fault) {
    /* TRANSLATORS: a file or a folder, then a whole sentence that gives the cause. */
    Phrase message = *path ? phrase(_("Cannot save to “%1$s”. %2$s"), path, cause(fault, true))
                           : phrase(_("Cannot save. %s"), cause(fault, true));
    report_error(report, TROUBLE_ACCESS, message.text);
}
