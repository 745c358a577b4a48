#include "scenes/evening/honours.h"

#include "ai/highlights.h"
#include "base/memory.h"
#include "ledger/awards.h"
#include "ui/icons.h"
#include "words/language.h"

enum { AWARD_MEDAL = 40, MOST_GAMES_READ = 60 };

Score honours_score(const Honours *honours, const Ledger *ledger) {
    Score score = honours->of_evening ? score_of_evening(ledger, NULL) : score_of_match(ledger);
    for (int i = 0; i < score.count && honours->of_evening; i++) {
        score.standings[i].seated = true; /* nobody is faded at the end */
    }
    return score;
}

Phrase honours_title(const Honours *honours, const Score *score) {
    Phrase names = {""};
    int winners = 0;
    for (; winners < score->count && score->standings[winners].rank == 1; winners++) {
        phrase_append(&names, " · ", phrase_isolate(standing_name(&score->standings[winners]).text).text);
    }
    if (honours->of_evening) {
        return winners == 1 ? phrase(_("%s wins the evening!"), names.text)
                            : phrase("%s", _("The evening is shared!"));
    }
    return winners == 1 ? phrase(_("%s wins the match!"), names.text) : phrase("%s", _("The match is shared!"));
}

static void draw_award(App *app, Ui *ui, Box *column, Award award) {
    Box row = cut_top(column, AWARD_MEDAL + 4, GAP);
    scoreboard_draw_medal(app, ui, &award.winner->player,
                          box_centred(cut_start(&row, AWARD_MEDAL, GAP), AWARD_MEDAL, AWARD_MEDAL));
    Phrase line = phrase("%s", award_title(award.kind));
    phrase_append(&line, " · ", phrase_isolate(standing_name(award.winner).text).text);
    text_user_label(ui, cut_top(&row, 24, 0), line.text, TYPE_BOLD);
    text_label(ui, row, award_reason(award).text, TYPE_NOTE);
}

void honours_run(const Honours *honours, Ui *ui, Box *column, const Score *score) {
    Award awards[AWARD_COUNT];
    scoreboard_run(honours->app, ui, column, score);
    for (int i = 0, count = awards_of(score, awards); i < count; i++) {
        draw_award(honours->app, ui, column, awards[i]);
    }
    if (honours->moment_count > 0) {
        column_text(ui, column, _("Best moments"), type_coloured(TYPE_BOLD, INDIGO));
    }
    for (int i = 0; i < honours->moment_count; i++) {
        scoreboard_draw_moment(ui, column, honours->moments[i].text);
    }
    column_space(column);
}

typedef struct {
    Ledger *ledger;
    Honours found;
    Moment moments[BEST_MOMENTS];
} Search;

/* It takes the place of one of its own kind, or else of the least, if it is better. */
static void consider(Search *search, const Record *record, Moment moment) {
    int count = search->found.moment_count;
    int rival = count < BEST_MOMENTS ? count : 0;
    for (int i = 0; i < count; i++) {
        if (search->moments[i].kind == moment.kind) {
            rival = i;
            break;
        }
        rival = count == BEST_MOMENTS && search->moments[i].weight < search->moments[rival].weight ? i : rival;
    }
    if (rival == count || moment.weight > search->moments[rival].weight) {
        search->moments[rival] = moment;
        search->found.moments[rival] = highlight_words(record, moment);
        search->found.moment_count += rival == count;
    }
}

static bool belongs(const Search *search, const Record *record) {
    const Ledger *ledger = search->ledger;
    const Outcome *outcome = ledger_outcome(ledger, OUTCOME_GAME, record->id);
    return outcome && (search->found.of_evening ? outcome->evening == ledger->evening
                                                : outcome->occasion.match == ledger->match->id);
}

static void search_games(Request *request) {
    Search *search = request->parcel;
    int left = honours_score(&search->found, search->ledger).games;
    request_list(request);
    for (int i = 0; i < request->count && i < MOST_GAMES_READ && left > 0; i++) {
        Record *record = shelf_load(SHELF_GAMES, &request->slots[i], &(Report){0}).game;
        if (record && belongs(search, record)) {
            ledger_recognise(search->ledger, record);
            Highlights highlights = highlights_of(record);
            for (int moment = 0; moment < highlights.count; moment++) {
                consider(search, record, highlights.moments[moment]);
            }
            left--;
        }
        record_free(record);
    }
}

static void take_moments(Request *request) {
    *(Honours *)request->context = ((Search *)request->parcel)->found;
}

static void free_search(void *search) {
    ledger_free(((Search *)search)->ledger);
    free(search);
}

void honours_find_moments(Honours *honours, void *asker) {
    Search search = {ledger_clone(app_ledger(honours->app)), {honours->app, honours->of_evening}};
    saver_send(honours->app->saver, (Request){search_games, take_moments, asker, honours,
                                              .parcel = memory_copy(&search, sizeof search), free_search});
}
