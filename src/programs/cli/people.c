/* sig-cli people: everyone's record, from the ledger. */
#include "base/memory.h"
#include "cli/command.h"
#include "cli/output.h"
#include "ledger/ledger_file.h"
#include "ledger/score.h"
#include "words/language.h"

static void print_person(const char *name, const Career *career) {
    Phrase line = phrase("%s", name);
    phrase_append(&line, " · ", career_words(career).text);
    phrase_append(
        &line, " · ",
        phrase(ngettext("%d point this evening", "%d points this evening", (unsigned long)career->evening),
               career->evening)
            .text);
    output_line(line.text);
}

static void list_people(const Ledger *ledger, bool as_json) {
    Career *careers = score_careers(ledger);
    json_t *people = json_array();
    for (int index = 0; index < ledger->people.count; index++) {
        const Person *person = &ledger->people.persons[index];
        const Career *career = &careers[index];
        if (person->listing == LISTED && !as_json) {
            print_person(person->player.name, career);
        } else if (person->listing == LISTED) {
            json_array_append_new(people, json_pack("{ss si si si si}", "name", person->player.name, "games",
                                                    career->games, "wins", career->wins, "evening",
                                                    career->evening, "matches_won", career->matches_won));
        }
    }
    if (as_json) {
        output_json(json_pack("{sO}", "people", people));
    } else if (people_listed(&ledger->people) == 0) {
        output_line(_("Nobody has played under a name yet."));
    }
    json_decref(people);
    free(careers);
}

static ExitStatus run(const Call *call) {
    Report report = {0};
    Ledger *ledger = ledger_peek(&report);
    output_report(&report);
    if (report.trouble == TROUBLE_NONE) {
        list_people(ledger, call->json);
    }
    ledger_free(ledger);
    return report.trouble == TROUBLE_NONE ? EXIT_DONE : EXIT_BAD_FILE;
}

const Command PEOPLE_COMMAND = {
    .name = "people",
    .summary = N_("List the people who play here, with their records."),
    .run = run,
};
