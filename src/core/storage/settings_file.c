#include "storage/settings_file.h"

#include "base/memory.h"
#include "formats/json_layout.h"
#include "formats/setup_file.h"

static const Keywords SIZE_KEYWORDS = KEYWORDS("small", "normal", "large", "largest");
static const Keywords SPEED_KEYWORDS = KEYWORDS("slow", "normal", "fast", "instant");
static const Keywords SHELF_KEYWORDS = KEYWORDS("games", "own", "shipped");
static const char *const TABLE_KEYS[] = {[GAME_ROWS] = "rows_players", [GAME_SPIRAL] = "spiral_players"};

static const struct {
    const char *key;
    size_t offset;
} SWITCHES[] = {{"muted", offsetof(Settings, muted)},
                {"reduced_motion", offsetof(Settings, reduced_motion)},
                {"hole_numbers", offsetof(Settings, hole_numbers)},
                {"auto_forced", offsetof(Settings, auto_forced)},
                {"real_sticks", offsetof(Settings, real_sticks)},
                {"show_danger", offsetof(Settings, show_danger)},
                {"growing", offsetof(Settings, growing)},
                {"full_screen", offsetof(Settings, full_screen)},
                {"maximised", offsetof(Settings, maximised)}};

Settings settings_default(void) {
    return (Settings){.interface_size = SIZE_NORMAL,
                      .speed = SPEED_NORMAL,
                      .volume = 7,
                      .hole_numbers = true,
                      .auto_forced = true,
                      .window_width = DEFAULT_WINDOW_WIDTH,
                      .window_height = DEFAULT_WINDOW_HEIGHT,
                      .rows = rows_preset_mzab(DEFAULT_COLUMNS),
                      .tables = {setup_default_table(), setup_default_table()},
                      .track_shelf = SHELF_SHIPPED_TRACKS};
}

static Language read_language(Fields *fields) {
    const char *codes[LANGUAGE_COUNT];
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        codes[language] = language_code((Language)language);
    }
    return fields_keyword(fields, "language", (Keywords){codes, LANGUAGE_COUNT}, LANGUAGE_SYSTEM);
}

/* A name that no file on a shelf could have is as good as none. */
static void read_file_name(Fields *fields, const char *key, char name[FILE_NAME_SIZE]) {
    char text[4 * FILE_NAME_SIZE] = "";
    fields_text(fields, key, FILE_NAME_SIZE - 1, text);
    utf8_copy(name, FILE_NAME_SIZE, path_is_name(text) ? text : "");
}

static void read_preferences(Fields *fields, Settings *settings) {
    settings->language = read_language(fields);
    settings->interface_size =
        fields_keyword(fields, "interface_size", SIZE_KEYWORDS, settings->interface_size);
    settings->speed = fields_keyword(fields, "speed", SPEED_KEYWORDS, settings->speed);
    settings->volume = fields_int(fields, "volume", 0, MAX_VOLUME, settings->volume);
    for (int i = 0; i < COUNT_OF(SWITCHES); i++) {
        bool *on = (bool *)((char *)settings + SWITCHES[i].offset);
        *on = fields_bool(fields, SWITCHES[i].key, *on);
    }
    settings->window_width =
        fields_int(fields, "window_width", MIN_WINDOW_WIDTH, MAX_WINDOW_SIDE, settings->window_width);
    settings->window_height =
        fields_int(fields, "window_height", MIN_WINDOW_HEIGHT, MAX_WINDOW_SIDE, settings->window_height);
}

static void read_last_choices(Fields *fields, Settings *settings) {
    settings->game = fields_keyword(fields, "game", GAME_KEYWORDS, settings->game);
    Fields rows = fields_child(fields, "rows");
    settings->rows = setup_read_rows(&rows);
    fields_close(&rows);
    for (GameKind kind = GAME_ROWS; kind <= GAME_SPIRAL; kind++) {
        settings->tables[kind] = setup_read_table(fields, TABLE_KEYS[kind], kind);
    }
    settings->track_shelf = fields_keyword(fields, "track_shelf", SHELF_KEYWORDS, settings->track_shelf);
    read_file_name(fields, "track_file", settings->track_file);
    settings->rules = setup_read_table_rules(fields);
    fields_get(fields, "overruled_track"); /* an earlier release's */
    read_file_name(fields, "draft_file", settings->draft_file);
    read_file_name(fields, "last_game", settings->last_game);
    fields_text(fields, "author", MAX_NAME, settings->author);
}

bool settings_read(json_t *object, const char *origin, Settings *settings, Report *report) {
    Reading reading = {origin, report, false};
    Fields fields = fields_open(&reading, object, "");
    Settings found = settings_default();
    fields_header(&fields, SETTINGS_FORMAT);
    /* A file that does not mention it is from when it was off unless asked for. */
    found.auto_forced = false;
    read_preferences(&fields, &found);
    read_last_choices(&fields, &found);
    fields_close(&fields);
    if (fields_ok(&fields)) {
        *settings = found;
    }
    return fields_ok(&fields);
}

json_t *settings_json(const Settings *settings) {
    json_t *object = layout_header(SETTINGS_FORMAT);
    json_object_set_new(object, "language", json_string(language_code(settings->language)));
    layout_set_keyword(object, "interface_size", SIZE_KEYWORDS, settings->interface_size);
    layout_set_keyword(object, "speed", SPEED_KEYWORDS, settings->speed);
    layout_set_int(object, "volume", settings->volume);
    for (int i = 0; i < COUNT_OF(SWITCHES); i++) {
        layout_set_bool(object, SWITCHES[i].key, *(const bool *)((const char *)settings + SWITCHES[i].offset));
    }
    layout_set_int(object, "window_width", settings->window_width);
    layout_set_int(object, "window_height", settings->window_height);
    layout_set_keyword(object, "game", GAME_KEYWORDS, settings->game);
    json_t *rows = json_object();
    setup_set_rows(rows, &settings->rows);
    json_object_set_new(object, "rows", rows);
    for (GameKind kind = GAME_ROWS; kind <= GAME_SPIRAL; kind++) {
        json_object_set_new(object, TABLE_KEYS[kind], setup_table_json(&settings->tables[kind], kind));
    }
    layout_set_keyword(object, "track_shelf", SHELF_KEYWORDS, settings->track_shelf);
    layout_set_text(object, "track_file", settings->track_file, FILE_NAME_SIZE - 1);
    setup_set_table_rules(object, settings->rules);
    layout_set_text(object, "draft_file", settings->draft_file, FILE_NAME_SIZE - 1);
    layout_set_text(object, "last_game", settings->last_game, FILE_NAME_SIZE - 1);
    layout_set_text(object, "author", settings->author, MAX_NAME);
    return object;
}
