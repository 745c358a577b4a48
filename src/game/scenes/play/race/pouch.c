/* The things that a player may use before throwing, each with one click. */
#include "scenes/play/race/race.h"
#include "view/emblem.h"
#include "words/effect_words.h"

enum { HEAD_HEIGHT = 22, TALLEST_ROW = 112, ROOM_FOR_RULE = 58, PICTURE = 48, CHANCE_WIDTH = 48 };

static int list_usable(const Play *play, Action usable[MAX_THINGS]) {
    return play_awaits(play, STATUS_THROW) ? game_usable(&play->record->rules, &play->record->position, usable)
                                           : 0;
}

bool race_pouch_is_open(const Play *play) {
    Action usable[MAX_THINGS];
    return list_usable(play, usable) > 0;
}

static void draw_chance(const Play *play, Ui *ui, Box *row, Action action) {
    Phrase chance = play_hinted_chance(play, action);
    if (*chance.text) {
        text_label(ui, cut_end(row, CHANCE_WIDTH, 2), chance.text,
                   (Type){15, play_is_hinted(play, action) ? PALM : FADED_INK, true, ALIGN_END});
    }
}

static bool run_thing(Play *play, Ui *ui, Box row, Action use) {
    const Track *track = play->record->track;
    Item item = (Item)(ITEM_THING + use.option);
    Phrase name = phrase(_("Use “%s”"), phrase_isolate(words_item_name(track, item).text).text);
    Phrase does = words_effect(track, &track->course.things[use.option].use);
    Type small = {.size = 14};
    Touch touch = widget_tile(ui, ID("use.%d", use.option + 1), row, false);
    draw_outline(ui, row, CORNER - 2, 2, play_is_hinted(play, use) ? PALM : INDIGO);
    Box words = box_inset(row, 6, 2);
    float size = least(PICTURE, words.h);
    item_draw(play->scene.app->sprites, &ui->canvas, track, item,
              pose_in(ui_pixels(ui, cut_start(&words, size, 6))));
    float needed = text_height(ui, words.w, does.text, small);
    bool explained = row.h >= ROOM_FOR_RULE && needed <= words.h - HEAD_HEIGHT;
    words = explained ? box_centred(words, words.w, HEAD_HEIGHT + needed) : words;
    Box head = explained ? cut_top(&words, HEAD_HEIGHT, 0) : words;
    draw_chance(play, ui, &head, use);
    text_user_label(ui, head, name.text, (Type){17, INDIGO, true, ALIGN_START});
    if (explained) {
        text_flow(ui, &words, does.text, small, 0);
    } else if (touch.hovered || touch.focused) {
        widget_tip(ui, row, phrase("%s\n%s", name.text, does.text).text);
    }
    return touch.clicked;
}

bool race_run_pouch(Play *play, Ui *ui, Box box) {
    Action usable[MAX_THINGS];
    int count = list_usable(play, usable);
    int chosen = count > 0 && ui_key(ui, SDLK_u, WITH_NOTHING) ? 0 : NO_CHOICE;
    if (count == 0) {
        return false;
    }
    box.h = least(box.h, count * (TALLEST_ROW + 2) + HEAD_HEIGHT + 12);
    widget_panel(ui, box);
    box = box_inset(box, 7, 6);
    Box foot = box_inset(cut_bottom(&box, HEAD_HEIGHT - 2, 2), 6, 0);
    draw_chance(play, ui, &foot, action_throw(0));
    text_label(ui, foot, _("Or just throw, and keep it."), TYPE_NOTE);
    for (int i = 0; i < count; i++) {
        chosen = run_thing(play, ui, box_row(box, i, count, 2), usable[i]) ? i : chosen;
    }
    if (chosen != NO_CHOICE) {
        play_choose(play, usable[chosen], false);
    }
    return true;
}
