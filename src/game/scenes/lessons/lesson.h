/* The lesson for any house rules. Those for the presets are in scenes.h. */
#ifndef SIG_SCENES_LESSONS_LESSON_H
#define SIG_SCENES_LESSONS_LESSON_H

#include "app/app.h"

typedef enum { THEN_NEW_GAME, THEN_BACK } AfterLesson;

/* It has a small board of its own, and takes only the house rules from `rules`. */
Scene *lesson_by_rules_scene(App *app, const Rules *rules, AfterLesson after);

#endif
