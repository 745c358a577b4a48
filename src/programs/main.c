#include <SDL_messagebox.h>
#include <errno.h>
#include <getopt.h>

#include "app/loop.h"
#include "app/probe.h"
#include "formats/keywords.h"
#include "scenes/scenes.h"
#include "system/files.h"
#include "system/machine.h"

enum { EXIT_BAD_CALL = 2, GO_ON = -1, SMALLEST_PICTURE = 200, LARGEST_PICTURE = 10000 };

typedef struct {
    const char *file;
    const char *picture;
    PictureForm form;
    bool has_paper;
    bool edit;
    bool seeded;
    uint64_t seed;
    bool has_console;
} Call;

static void complain(const char *text) {
    fprintf(stderr, "sig: %s\n", phrase_printable(text).text);
}

static int refuse(const char *text) {
    complain(text);
    fprintf(stderr, "%s\n", _("Try 'sig --help'."));
    return EXIT_BAD_CALL;
}

static void print_help(void) {
    fputs(_("Usage: sig [FILE] [--seed N]\n"
            "       sig FILE --edit\n"
            "       sig FILE --picture OUT.png [--size WxH]\n"
            "       sig FILE --picture OUT.pdf [--paper P] [--colour]\n"
            "\n"
            "Opens the window. A .siggame file resumes; a .sigtrack file is added to your tracks.\n"
            "\n"
            "  --edit           open the track in the builder, with what it hides shown\n"
            "  --seed N         make the lots and throws of new games repeatable\n"
            "  --picture OUT    draw the board to a file instead, with no display\n"
            "  --size WxH       the size of a PNG in pixels\n"
            "  --paper P        the paper of a PDF: a4 or letter\n"
            "  --colour         print a track's PDF in colour, not as line art\n"
            "  --help           show this text\n"
            "  --version        show the version\n"),
          stdout);
}

static bool read_seed(const char *text, Call *call) {
    char *end = NULL;
    errno = 0;
    call->seed = strtoull(text, &end, 10);
    call->seeded = true;
    return *text >= '0' && *text <= '9' && !*end && !errno;
}

static bool read_size(const char *text, Call *call) {
    char *end = NULL;
    long width = strtol(text, &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    call->form.width = (int)width;
    call->form.height = (int)height;
    return !*end && width >= SMALLEST_PICTURE && width <= LARGEST_PICTURE && height >= SMALLEST_PICTURE &&
           height <= LARGEST_PICTURE;
}

static bool read_paper(const char *text, Call *call) {
    int paper = keyword_find((Keywords)KEYWORDS("a4", "letter"), text);
    call->form.paper = paper == PAPER_LETTER ? PAPER_LETTER : PAPER_A4;
    call->has_paper = true;
    return paper >= 0;
}

/* Returns GO_ON, or the status to exit with. */
static int read_option(int option, const char *word, Call *call) {
    switch (option) {
    case 'h': print_help(); return EXIT_SUCCESS;
    case 'v': puts("sig " SIG_VERSION); return EXIT_SUCCESS;
    case 'e': call->edit = true; return GO_ON;
    case 'p': call->picture = optarg; return GO_ON;
    case 's':
        return read_seed(optarg, call)
                   ? GO_ON
                   : refuse(phrase(_("The seed must be a whole number, not “%s”."), optarg).text);
    case 'z':
        return read_size(optarg, call)
                   ? GO_ON
                   : refuse(
                         phrase(_("The size must be like 1600x1200, each side from %1$d to %2$d, not “%3$s”."),
                                SMALLEST_PICTURE, LARGEST_PICTURE, optarg)
                             .text);
    case 'a':
        return read_paper(optarg, call)
                   ? GO_ON
                   : refuse(phrase(_("The paper must be a4 or letter, not “%s”."), optarg).text);
    case 'c': call->form.coloured = true; return GO_ON;
    case ':': return refuse(phrase(_("%s needs a value."), word).text);
    default:
        return refuse(phrase(_("There is no option %s."), optopt ? phrase("-%c", optopt).text : word).text);
    }
}

static int read_call(int argc, char **argv, Call *call) {
    static const struct option OPTIONS[] = {{"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'v'},
                                            {"edit", no_argument, NULL, 'e'},
                                            {"seed", required_argument, NULL, 's'},
                                            {"picture", required_argument, NULL, 'p'},
                                            {"size", required_argument, NULL, 'z'},
                                            {"paper", required_argument, NULL, 'a'},
                                            {"colour", no_argument, NULL, 'c'},
                                            {0}};
    for (int option; (option = getopt_long(argc, argv, ":h", OPTIONS, NULL)) != -1;) {
        int status = read_option(option, argv[optind - 1], call);
        if (status != GO_ON) {
            return status;
        }
    }
    call->file = optind < argc ? argv[optind] : NULL;
    if (argc - optind > 1) {
        return refuse(_("Sig opens one file at a time."));
    }
    if (call->edit && (!call->file || call->picture)) {
        return refuse(_("--edit needs a track to open, and does not go with --picture."));
    }
    if (call->picture ? !call->file : call->form.width > 0 || call->has_paper || call->form.coloured) {
        return refuse(_("A picture needs both a file to draw and --picture OUT.png."));
    }
    if (call->picture && (picture_is_pdf(call->picture) ? call->form.width > 0 : call->has_paper)) {
        return refuse(_("--size is for a PNG, and --paper for a PDF."));
    }
    if (call->picture && file_is_same(call->file, call->picture)) {
        return refuse(_("The picture would replace the file that it is drawn from. Give it another name."));
    }
    return GO_ON;
}

static int draw_picture(const Call *call) {
    Report report = {0};
    Document document = document_load(call->file, &report);
    bool saved =
        (document.game || document.track) && picture_save(&document, call->picture, call->form, &report);
    if (*report.warnings.text) {
        fprintf(stderr, "%s\n", report.warnings.text);
    }
    if (!saved) {
        complain(report.error.text);
    }
    document_free(&document);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void paint(void *loop) {
    loop_paint(loop, machine_seconds());
    probe_write(loop);
}

static int play(const Call *call) {
    Loop loop;
    const char *why = NULL;
    bool opened = loop_open(&loop, app_new(call->seeded ? &call->seed : NULL), &ENTRANCES, &why);
    if (!opened && !call->has_console) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Sig", why, NULL);
    } else if (!opened) {
        complain(why);
    } else if (call->file) {
        (call->edit ? arrival_edit : arrival_open)(loop.app, call->file);
        stage_settle(&loop.app->stage, loop.ui);
    }
    machine_while_held(paint, &loop);
    while (opened && !loop.app->quitting) {
        loop_step(&loop);
    }
    machine_while_held(NULL, NULL);
    loop_close(&loop);
    return opened ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    Call call = {.has_console = machine_start()};
    language_use(LANGUAGE_SYSTEM);
    int status = read_call(argc, argv, &call);
    if (status != GO_ON) {
        return status;
    }
    return call.picture ? draw_picture(&call) : play(&call);
}
