/* What Sig remembers between launches. See docs/files.md. */
#ifndef SIG_STORAGE_SETTINGS_H
#define SIG_STORAGE_SETTINGS_H

#include "storage/shelf.h"
#include "track/table_rules.h"
#include "words/language.h"

typedef enum { SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_INSTANT } Speed;
typedef enum { SIZE_SMALL, SIZE_NORMAL, SIZE_LARGE, SIZE_LARGEST } InterfaceSize;

enum { DEFAULT_WINDOW_WIDTH = 1280, DEFAULT_WINDOW_HEIGHT = 720 };
enum { MIN_WINDOW_WIDTH = 800, MIN_WINDOW_HEIGHT = 600, MAX_WINDOW_SIDE = 16384, MAX_VOLUME = 10 };

typedef struct {
    Language language;
    InterfaceSize interface_size;
    Speed speed;
    int volume;
    bool muted;
    bool reduced_motion;
    bool hole_numbers;
    bool auto_forced; /* play a forced move without asking */
    bool real_sticks;
    bool show_danger;
    bool full_screen;
    bool maximised;
    int window_width;
    int window_height;

    /* The last New game. Each kind of game keeps a table of its own. */
    GameKind game;
    bool growing; /* the spiral was a growing track */
    RowsRules rows;
    Table tables[2];
    Shelf track_shelf;
    char track_file[FILE_NAME_SIZE]; /* empty for the default track */
    TableRules rules;

    char draft_file[FILE_NAME_SIZE]; /* the track that the builder was left on, or empty */
    char last_game[FILE_NAME_SIZE];  /* the one saved last, for Continue */
    char author[NAME_SIZE];
} Settings;

/* Two people with empty names at each table, 1280x720, hole numbers on. */
Settings settings_default(void);
/* Always gives usable settings. A damaged file is set aside, never overwritten, and the report says where. */
Settings settings_load(Report *report);
/* Writes only what differs from `before` over the file as it now is, so two open copies keep each other's
 * changes. A file of a newer version is left alone. */
bool settings_save(const Settings *settings, const Settings *before, Report *report);

#endif
