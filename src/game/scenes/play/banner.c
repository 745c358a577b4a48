/* The banner: in a player's colour, whose turn it is and what to do; and on paper, what has just happened. */
#include "parts/summary.h"
#include "scenes/play/play.h"
#include "view/camp_colour.h"

enum { NEWS_PIECE = 26 };

typedef struct {
    Phrase text;
    int camp; /* whose news it is, or NO_CAMP */
} News;

static Phrase prompt(const Play *play) {
    const Record *record = play->record;
    bool showing = show_is_running(&play->show);
    if (play_has_ended(play)) {
        return (Phrase){""};
    }
    if (play->plan.teach) {
        return play->plan.teach(record, record->cursor - showing, play->plan.context);
    }
    if (play->referee.paused) {
        return phrase("%s", _("The computer waits for Play on."));
    }
    if (play->referee.dare && !showing) {
        return phrase("%s", _("Read the card out, then click Done."));
    }
    if (showing || referee_actor(&play->referee) != ACTOR_PERSON) {
        return (Phrase){""};
    }
    Phrase words = play->parts->prompt(play);
    return *words.text                             ? words
           : play->scene.app->settings.real_sticks ? phrase("%s", _("Throw your sticks, and click what fell."))
                                                   : phrase("%s", _("Click the sticks, or press Space."));
}

/* An answer to the last click, a hint, or else what has just happened. */
static News news(const Play *play) {
    const Record *record = play->record;
    const Hint *hint = adviser_hint(&play->adviser);
    const Event *latest = chronicle_latest_event(&play->chronicle);
    if (*play->preview.text && !*play->remark.text) {
        return (News){play->preview, NO_CAMP};
    }
    if (*play->remark.text) {
        return (News){play->remark, NO_CAMP};
    }
    if (hint && hint->count > 0) {
        Action best = hint->choices[0].action;
        return (News){
            play->parts->advice(record, best, hint_words(&record->rules, &record->position, best).text),
            NO_CAMP};
    }
    if (!latest) {
        return (News){phrase("%s", play->parts->opening(&record->rules)), NO_CAMP};
    }
    return (News){chronicle_latest(&play->chronicle, record), game_camp_of(&record->rules, latest->seat)};
}

static void draw_news(const Play *play, Ui *ui, Box box, bool tall) {
    News latest = news(play);
    Type type = {17, *play->remark.text ? CLAY : INK, *play->remark.text, ALIGN_START};
    if (latest.camp != NO_CAMP) {
        Box place = cut_start(&box, NEWS_PIECE, 6);
        place = tall ? cut_top(&place, NEWS_PIECE, 0) : box_centred(place, NEWS_PIECE, NEWS_PIECE);
        sprite_place(play->scene.app->sprites, &ui->canvas, sprite_of_camp(play->record, latest.camp, 0),
                     ui_pixels(ui, place));
    }
    box.h = tall ? least(box.h, text_height(ui, box.w, latest.text.text, type)) : box.h;
    text_fit(ui, box, latest.text.text, type);
}

/* The piece, and beside it the hunter that it throws for or the animal that plays it. */
static void draw_medals(const Play *play, Ui *ui, Box *row, int camp) {
    const Record *record = play->record;
    Sprites *sprites = play->scene.app->sprites;
    Character character =
        play_has_ended(play) ? CHARACTER_NONE : table_character(&record->table, play_shown_seat(play));
    Box medal = cut_start(row, row->h, 10);
    Box corner = {medal.x + 0.52F * medal.w, medal.y + 0.52F * medal.h, 0.56F * medal.w, 0.56F * medal.h};
    Sprite piece = sprite_of_camp(record, camp, 0);
    Sprite face = play_shown_due(play) == DUE_HUNTER ? play_hunter_sprite(record)
                  : character != CHARACTER_NONE      ? sprite_of_character(character)
                                                     : piece;
    figure_draw_medal(ui, sprites, face, medal);
    if (face != piece) {
        figure_draw_medal(ui, sprites, piece, corner);
    }
}

static void draw_turn(const Play *play, Ui *ui, Box box, int camp, bool tall) {
    bool ended = play_has_ended(play);
    bool lesson = play->plan.teach && !ended;
    Phrase name = ended ? summary_outcome(play->record) : record_name(play->record, play_shown_seat(play));
    Phrase advice = prompt(play);
    Type large = {lesson ? 24 : tall ? 32 : 28, BRIGHT_PAPER, true, ALIGN_START};
    Type urge = {19, GOLD, true, ALIGN_START};
    Box head = tall && !ended ? cut_top(&box, lesson ? 46 : 64, 4) : box;
    head = tall && ended ? box_centred(head, head.w, 64) : head;
    if (camp != NO_CAMP) {
        draw_medals(play, ui, &head, camp);
    }
    if (tall) {
        (camp == NO_CAMP ? text_fit : text_user_label)(ui, head, name.text,
                                                       camp == NO_CAMP ? type_centred(large) : large);
        text_fit(ui, box, advice.text, urge);
        return;
    }
    float room = most(0.3F * head.w, head.w - text_width(ui, advice.text, urge) - 20);
    if (!lesson) {
        text_user_label(ui, cut_start(&head, least(text_width(ui, name.text, large) + 1, room), 16), name.text,
                        large);
    }
    text_fit(ui, head, advice.text, urge);
}

void play_draw_banner(const Play *play, Ui *ui, const Layout *layout) {
    Box box = layout->banner;
    const Record *record = play->record;
    bool won = play_has_ended(play) && record->position.winner != NO_CAMP;
    int camp = won ? record->position.winner : game_camp_of(&record->rules, play_shown_seat(play));
    camp = play_has_ended(play) && record->rules.course.goal == GOAL_TOGETHER ? NO_CAMP : camp;
    bool tall = box.h > 0.5F * box.w;
    widget_panel(ui, box);
    if (ui->canvas.clip.w == 0) {
        return;
    }
    Box paper = cut_bottom(&box, tall ? (play->plan.teach ? 92 : 122) : 40, 0);
    draw_card(ui, box, camp != NO_CAMP ? camp_colour(record, camp) : won ? PALM : INK);
    cut_end(&paper, play_has_offer(play) ? layout->volley.w : 0, 0);
    cut_end(&box, layout->volley_in_banner && play_has_volley(play) ? layout->volley.w : 0, 0);
    draw_turn(play, ui, box_inset(box, tall ? 14 : 10, tall ? 10 : 4), camp, tall);
    draw_news(play, ui, box_inset(paper, 14, tall ? 9 : 3), tall);
}
