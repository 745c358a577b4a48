/* The settings as JSON. */
#ifndef SIG_STORAGE_SETTINGS_FILE_H
#define SIG_STORAGE_SETTINGS_FILE_H

#include <jansson.h>

#include "storage/settings.h"

#define SETTINGS_FILE "settings.json"
#define SETTINGS_FORMAT "sig-settings"

/* A missing key has its default. A failure leaves `settings` as they were. */
bool settings_read(json_t *object, const char *origin, Settings *settings, Report *report);
/* For the caller to json_decref. */
json_t *settings_json(const Settings *settings);

#endif
