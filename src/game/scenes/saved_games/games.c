/* The list of saved games. */
#include "app/page.h"
#include "app/question.h"
#include "scenes/saved_games/game_list.h"
#include "scenes/scenes.h"
#include "ui/scroll.h"
#include "view/toss.h"

enum { PAGE_WIDTH = 980, ROW_HEIGHT = 86, ROW_PITCH = ROW_HEIGHT + GAP, PIECES_WIDTH = 104, NO_ROW = -1 };

typedef struct {
    Slot slot;
    Phrase title;
} Deleted;

typedef struct {
    Scene scene;
    GameList list;
    Scroll scroll;
    Deleted *deleted; /* oldest first */
    int deleted_count;
    int chosen; /* the row that was last acted on */
    Slot renaming;
    int sought; /* a row to bring into view and give the focus, or NO_ROW */
    Toss toss;
} Games;

static void take_list(Request *request) {
    Games *games = request->asker;
    game_list_take(&games->list, request->slots, request->count);
    request->slots = NULL;
    games->sought = *request->slot.name ? game_list_find(&games->list, request->slot.name) : games->sought;
    games->sought = games->sought < games->list.count ? games->sought : games->list.count - 1;
}

/* `sought` may be a slot with no name. */
static void list_again(Games *games, Slot sought) {
    stage_await(&games->scene.app->stage, (Request){request_list, take_list, games, .slot = sought});
}

static void refresh(Scene *scene) {
    list_again((Games *)scene, (Slot){0});
}

/* Returns whether it was done. If not, the file may have gone, so the folder is listed again. */
static bool tell(Request *request, bool done) {
    Games *games = request->asker;
    notices_report(&games->scene.app->notices, &request->report);
    if (!done) {
        refresh(&games->scene);
    }
    return done;
}

static void resume_game(Request *request) {
    App *app = request->context;
    if (tell(request, request->game)) {
        stage_push(&app->stage, saved_game_scene(app, request->game, request->slot));
        request->game = NULL;
    }
}

static void review_game(Request *request) {
    App *app = request->context;
    if (tell(request, request->game)) {
        ledger_recognise(app_ledger(app), request->game);
        stage_push(&app->stage, review_scene(app, request->game));
    }
}

static void retitle(Request *request) {
    request_load(request);
    if (request->game && strcmp(request->game->title, request->text.text) != 0) {
        utf8_copy(request->game->title, sizeof request->game->title, request->text.text);
        request_save(request);
    }
}

static void show_renamed(Request *request) {
    tell(request, true);
    list_again(request->asker, request->slot);
}

static void rename_game(void *context, const char *name) {
    Games *games = context;
    stage_await(&games->scene.app->stage,
                (Request){retitle, show_renamed, games, .slot = games->renaming, .text = phrase("%s", name)});
}

static void ask_name(Request *request) {
    Games *games = request->asker;
    App *app = request->context;
    if (tell(request, request->game)) {
        games->renaming = request->slot;
        stage_push(&app->stage, name_scene(app, _("Name this game"), request->game->title, rename_game, games));
    }
}

static void show_deleted(Request *request) {
    Games *games = request->asker;
    if (tell(request, request->saved == SAVE_DONE)) {
        games->deleted = memory_resize(games->deleted, (size_t)games->deleted_count + 1, sizeof(Deleted));
        games->deleted[games->deleted_count++] = (Deleted){request->slot, request->text};
        games->sought = games->chosen;
        refresh(&games->scene);
    }
}

static void show_restored(Request *request) {
    Games *games = request->asker;
    if (tell(request, request->saved == SAVE_DONE)) {
        games->deleted_count--;
        list_again(games, request->slot);
    }
}

static Phrase date_words(time_t moment) {
    static const char *const MONTHS[] = {N_("January"),   N_("February"), N_("March"),    N_("April"),
                                         N_("May"),       N_("June"),     N_("July"),     N_("August"),
                                         N_("September"), N_("October"),  N_("November"), N_("December")};
    time_t now = time(NULL);
    struct tm date;
    struct tm today;
    if (!localtime_r(&moment, &date) || !localtime_r(&now, &today)) {
        return (Phrase){""};
    }
    if (date.tm_year == today.tm_year && date.tm_yday == today.tm_yday) {
        /* TRANSLATORS: hours and minutes. */
        return phrase(_("Today, %1$02d:%2$02d"), date.tm_hour, date.tm_min);
    }
    /* TRANSLATORS: a day, a month's name and a year. */
    return phrase(_("%1$d %2$s %3$d"), date.tm_mday, _(MONTHS[date.tm_mon]), date.tm_year + 1900);
}

/* The pieces lie on a patch of sand, with a ring round the one that won or is to play. */
static void draw_pieces(Sprites *sprites, Ui *ui, Box box, const Digest *digest) {
    draw_rounded(ui, box, CORNER - 2, 0xFFE6C690U);
    if (digest->progress == STATE_BROKEN) {
        icon_draw(ui, ICON_WARNING, box_centre(box), 32, CLAY);
    }
    int columns = digest->camps == 4 ? 2 : clamp_int(digest->camps, 1, 3);
    int rows = (digest->camps + columns - 1) / columns;
    box = box_inset(box, 4, 3);
    for (int camp = 0; camp < digest->camps; camp++) {
        Box cell = box_column(box_row(box, camp / columns, rows, 0), camp % columns, columns, 0);
        float size = least(cell.w, cell.h);
        cell = box_centred(cell, size, size);
        if (camp == digest->leader) {
            draw_rounded(ui, cell, size, digest->progress == STATE_OVER ? GOLD : PAPER);
            draw_outline(ui, cell, size, 1.5F, digest->progress == STATE_OVER ? PALM : INDIGO);
        }
        sprite_place(sprites, &ui->canvas, digest->pieces[camp],
                     ui_pixels(ui, box_inset(cell, 0.13F * size, 0.13F * size)));
    }
}

static void draw_words(Ui *ui, Box box, const Digest *digest, const Slot *slot) {
    bool broken = digest->progress == STATE_BROKEN;
    text_label(ui, cut_top(&box, 25, 0), broken ? _("This file cannot be opened") : digest->title.text,
               (Type){.size = 20, .bold = true});
    if (broken) {
        text_fit(ui, box, digest->state.text, (Type){.size = 16, .colour = CLAY});
        return;
    }
    Phrase about = date_words(slot->changed.tv_sec);
    phrase_append(&about, " · ", digest->about.text);
    text_label(ui, cut_top(&box, 22, 0), digest->state.text,
               (Type){17, digest->progress == STATE_OVER ? PALM : INDIGO, true, ALIGN_START});
    text_label(ui, box, about.text, TYPE_NOTE);
}

/* Cuts the buttons off the end of *box, and returns what is to follow from the one clicked, or NULL. */
static RequestStep *run_buttons(Ui *ui, Box *box, int row, State state) {
    bool over = state == STATE_OVER;
    bool keyed = ui_focus_is_within(ui, *box);
    Button resume = {_("Resume"), .style = BUTTON_PRIMARY};
    Button review = {_("Review"), .icon = ICON_BARS};
    Button open = {_("Result"), .tip = _("The last position, the score and a rematch.")};
    float width = most(widget_button_width(ui, resume), widget_button_width(ui, open));
    float all = width + widget_button_width(ui, review) + 2 * CONTROL_HEIGHT + 3 * GAP;
    Box line =
        box_centred(cut_end(box, state == STATE_BROKEN ? CONTROL_HEIGHT : all, GAP), all, CONTROL_HEIGHT);
    RequestStep *command = NULL;
    if (state != STATE_BROKEN) {
        if (widget_button(ui, ID("game.%d.resume", row), cut_start(&line, width, GAP), over ? open : resume)) {
            command = resume_game;
        }
        if (widget_button_start(ui, ID("game.%d.review", row), &line, review)) {
            command = review_game;
        }
        if (widget_button_start(ui, ID("game.%d.rename", row), &line,
                                (Button){.icon = ICON_PENCIL, .tip = _("Rename (F2)")}) ||
            (keyed && ui_key(ui, SDLK_F2, WITH_NOTHING))) {
            command = ask_name;
        }
    }
    if (widget_button(ui, ID("game.%d.delete", row), line,
                      (Button){.icon = ICON_BIN, .tip = _("Delete (Del)")}) ||
        (keyed && ui_key(ui, SDLK_DELETE, WITH_NOTHING))) {
        command = show_deleted;
    }
    return command;
}

static RequestStep *run_row(const Games *games, Ui *ui, Box box, int row) {
    const Digest *digest = games->list.digests[row];
    draw_card(ui, box, PAPER);
    box = box_inset(box, 10, 10);
    Box pieces = cut_start(&box, PIECES_WIDTH, 12);
    if (!digest) {
        draw_rounded(ui, pieces, CORNER - 2, DARK_PAPER);
        draw_rounded(ui, (Box){box.x, box.y + 6, 200, 16}, 8, DARK_PAPER);
        return NULL;
    }
    cut_end(&box, 6, 0);
    RequestStep *command = run_buttons(ui, &box, row, digest->progress);
    if (ui->canvas.clip.w > 0) {
        draw_pieces(games->scene.app->sprites, ui, pieces, digest);
        draw_words(ui, box, digest, &games->list.slots[row]);
    }
    return command;
}

/* A broken file has only one button. Enter must not delete it unseen, so it gets the focus only once that
 * shows.
 */
static Id first_button(const Games *games, const Ui *ui, int row) {
    const Digest *digest = games->list.digests[row];
    bool deletes = digest && digest->progress == STATE_BROKEN && ui->focus_shows;
    return ui_id("game.%d.%s", row, deletes ? "delete" : "resume");
}

static void seek_row(Games *games, Ui *ui, float height) {
    if (ui_key(ui, SDLK_HOME, WITH_NOTHING)) {
        games->sought = 0;
    } else if (ui_key(ui, SDLK_END, WITH_NOTHING)) {
        games->sought = games->list.count - 1;
    }
    if (games->sought == NO_ROW || games->sought >= games->list.count || ui->inert) {
        return;
    }
    float top = games->sought * ROW_PITCH;
    games->scroll.offset = clamp(games->scroll.offset, top + ROW_HEIGHT - height, top);
    if (games->list.digests[games->sought]) {
        /* Until it has held for a pass: the first after a wait puts the old focus back. */
        Id button = first_button(games, ui, games->sought);
        games->sought = strcmp(ui->focus.text, button.text) == 0 ? NO_ROW : games->sought;
        ui_focus(ui, button.text);
    }
}

/* Two rows beyond the view are laid out too, so that the arrows can carry the focus there. */
static void run_list(Games *games, Ui *ui, Box view) {
    GameList *list = &games->list;
    ui->focus_shows |= ui_input(ui) == INPUT_KEY && (ui->input.key == SDLK_HOME || ui->input.key == SDLK_END);
    seek_row(games, ui, view.h);
    int top = clamp_int((int)ceilf(games->scroll.offset / ROW_PITCH), 0, list->count - 1);
    int first = clamp_int(top - 2, 0, top);
    int end = clamp_int(top + (int)(view.h / ROW_PITCH) + 3, 0, list->count);
    game_list_read(list, first, end);
    if (games->sought != NO_ROW && games->sought < list->count && list->digests[games->sought] && !ui->inert) {
        ui_animate(ui);
    }
    ui_focus_by_default(ui, first_button(games, ui, top).text);
    Box content = scroll_begin(ui, &games->scroll, view);
    RequestStep *command = NULL;
    int chosen = NO_ROW;
    for (int row = first; row < end; row++) {
        RequestStep *done =
            run_row(games, ui, (Box){content.x, content.y + row * ROW_PITCH, content.w, ROW_HEIGHT}, row);
        if (done) {
            command = done;
            chosen = row;
        }
    }
    cut_top(&content, list->count * ROW_PITCH, 0);
    scroll_end(ui, "games.scroll", &games->scroll, content);
    if (command) {
        games->chosen = chosen;
        /* The game is read afresh, since another window may have changed it. */
        stage_await(&games->scene.app->stage,
                    (Request){command == show_deleted ? request_delete : request_load, command, games,
                              games->scene.app, .slot = list->slots[chosen], list->digests[chosen]->title});
    }
}

static void run_empty(Games *games, Ui *ui, Box area) {
    App *app = games->scene.app;
    Box column = box_centred(area, 460, 420);
    Box card = widget_panel(ui, cut_bottom(&column, 196, GAP));
    Box scenery = ui_pixels(ui, column);
    toss_draw(&games->toss, app->sprites, &ui->canvas, box_centred(scenery, 0.66F * scenery.w, scenery.h), 1);
    for (Side side = SIDE_PEBBLES; side <= SIDE_TWIGS; side++) {
        Box place = box_column(scenery, side == SIDE_PEBBLES ? 0 : 5, 6, 0);
        sprite_place(app->sprites, &ui->canvas, sprite_of_side(side, 0), box_centred(place, place.w, place.w));
    }
    text_label(ui, cut_top(&card, 44, 0), _("No games yet"), (Type){28, INK, true, ALIGN_CENTRE});
    ui_focus_by_default(ui, "games.new");
    if (widget_button(ui, "games.new", box_centred(cut_bottom(&card, 50, 4), 240, 44),
                      (Button){_("New game"), .style = BUTTON_PRIMARY, .size = 20})) {
        stage_push(&app->stage, new_game_scene(app));
    }
    text_fit(ui, card, _("Every game is kept here as you play it, to resume or review whenever you like."),
             type_centred(TYPE_BODY));
}

/* Returns whether Undo was chosen. */
static bool run_undo(const Games *games, Ui *ui, Box box) {
    draw_card(ui, box, INDIGO);
    box = box_inset(box, MARGIN, GAP);
    bool undone =
        widget_button_end(ui, "games.undo", &box, (Button){_("Undo"), .icon = ICON_UNDO, .quick = true});
    Phrase title = phrase_isolate(games->deleted[games->deleted_count - 1].title.text);
    /* TRANSLATORS: the title of a game, or the names of its players. */
    text_label(ui, box, phrase(_("Deleted: %s"), title.text).text, (Type){.colour = BRIGHT_PAPER});
    return undone || ui_key(ui, SDLK_z, WITH_CTRL);
}

static void run(Scene *scene, Ui *ui) {
    Games *games = (Games *)scene;

    int count = games->list.count;
    Box area = page_begin(scene->app, ui, _("Saved games"), PAGE_WIDTH);
    Box bar = games->deleted_count > 0 ? cut_bottom(&area, CONTROL_HEIGHT + 2 * GAP, 14) : (Box){0};
    if (count > 0) {
        text_label(ui, (Box){area.x, page_area(ui).y, area.w, PAGE_HEADER},
                   phrase(ngettext("%d game", "%d games", (unsigned long)count), count).text,
                   (Type){.bold = true, .align = ALIGN_END});
        run_list(games, ui, area);
    } else if (games->list.slots) {
        run_empty(games, ui, area);
    }
    if (bar.h > 0 && run_undo(games, ui, bar)) {
        stage_await(&scene->app->stage, (Request){request_restore, show_restored, games,
                                                  .slot = games->deleted[games->deleted_count - 1].slot});
    }
}

static void close_games(Scene *scene) {

    game_list_free(&((Games *)scene)->list);
    free(((Games *)scene)->deleted);
}

Scene *games_scene(App *app) {
    Games *games = memory_new(1, sizeof *games);
    games->scene = (Scene){"games", app, run, close_games, .resume = refresh};
    games->list.app = app;
    games->sought = NO_ROW;
    games->toss = toss_ready(GAME_ROWS, 5);
    toss_throw(&games->toss, FACES_SIG, false);
    refresh(&games->scene);
    return &games->scene;
}
