#include "base/memory.h"
#include "formats/json_layout.h"
#include "formats/source.h"
#include "fuzz/fuzz.h"
#include "storage/settings_file.h"

static bool parse(const void *data, size_t size, Settings *settings) {
    Report report = {0};
    json_t *object = source_parse(data, size, "input", &report);
    bool parsed = object && settings_read(object, "input", settings, &report);
    fuzz_check_report(&report, parsed);
    json_decref(object);
    return parsed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Settings settings = settings_default();
    if (parse(data, size, &settings)) {
        json_t *first = settings_json(&settings);
        char *text = layout_text(first);
        fuzz_expect(parse(text, strlen(text), &settings), "saved settings load");
        json_t *second = settings_json(&settings);
        fuzz_expect(json_equal(first, second), "settings save as they loaded");
        free(text);
        json_decref(first);
        json_decref(second);
    }
    return 0;
}
