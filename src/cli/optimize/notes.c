#include "cli/optimize/report.h"

#include "base/format.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { MOST_STRANGERS_NAMED = 20, USUAL_BASE_SPEED = 165 };

PRINTF_LIKE(2, 3) static void say(const char *kind, const char *format, ...) {
    Error text;
    PRINT_ARGUMENTS(text.message, sizeof text.message, 0, format);
    text_sanitize(text.message);
    fprintf(stderr, "paydirt: %s: %s\n", kind, text.message);
}

void notes_on_files(const Job *job, const Args *args) {
    const Inventory *inventory = &job->inventory;
    for (int i = 0; i < inventory->warning_count; i++) {
        say("warning", "%s", inventory->warnings[i].message);
    }
    if (job->weights.assumed_1252) {
        say("warning", "%s: " ENCODING_WARNING, args_text(args, "--weights"));
    }
    for (int i = 0; i < job->weights.passed_over.count; i++) {
        say("note", "%s: the column \"%s\" holds words, and is passed over", args_text(args, "--weights"),
            job->weights.passed_over.names[i].text);
    }
    if (inventory->target_count > 0 && job->source == WEIGHTS_FROM_FILE) {
        say("note", "the backup has targets for %d toon%s, which are not used with --weights",
            inventory->target_count, format_plural(inventory->target_count));
    }
}

static void warn_of_names(const Job *job) {
    const Inventory *inventory = &job->inventory;
    int strangers = 0;
    for (int row = 0; row < job->weights.toons.count; row++) {
        const char *text = job->weights.toons.names[row].text;
        const int toon = inventory_find(inventory, text);
        const int named = inventory_find_by_name(inventory, text);
        if (toon == NO_NAME && ++strangers <= MOST_STRANGERS_NAMED) {
            say("warning", "\"%s\" wears no mods in this inventory%s", text,
                inventory_hint(inventory, text).text);
        } else if (named != NO_NAME && named != toon && strcmp(text, job->ids.names[row].text) != 0) {
            say("warning", "\"%s\" is taken for the id of %s; for the toon of that name, write %s", text,
                job->names[row].text, inventory->toons.names[named].text);
        } else if (name_list_find(&inventory->toons, text) == NO_NAME &&
                   strcmp(name_word(text).text, name_word(job->names[row].text).text) != 0) {
            say("warning", "\"%s\" is taken for the id of %s", text, job->names[row].text);
        }
    }
    if (strangers > MOST_STRANGERS_NAMED) {
        say("warning", "and %d more like these", strangers - MOST_STRANGERS_NAMED);
    }
}

/* The speed set gives Speed %, which is a stat of its own in the score. Whoever weighs it for one toon
 * knows that, and means the zero of another. */
static void note_worthless_speed_set(const Job *job) {
    int count = 0;
    int first = 0;
    bool is_known = false;
    for (int toon = job->weights.toons.count - 1; toon >= 0; toon--) {
        const double *per_unit = job->toons[toon].per_unit;
        is_known |= per_unit[STAT_SPEED_PCT] != 0;
        if (per_unit[STAT_SPEED] > 0 && per_unit[STAT_SPEED_PCT] == 0 && !job->toons[toon].locked) {
            count++;
            first = toon;
        }
    }
    if (count == 0 || is_known || job->source != WEIGHTS_FROM_FILE) {
        return;
    }
    const double known_base = job->toons[first].stats.base[FINAL_SPEED];
    const double base = known_base > 0 ? known_base : USUAL_BASE_SPEED;
    const double weight = job->weights.rows[first].of[STAT_SPEED] / STAT_RULES[STAT_SPEED].ceiling * base /
                          100 * STAT_RULES[STAT_SPEED_PCT].ceiling;
    say("note",
        "the speed set is worth nothing to %s%s, with a weight for Speed and none for Speed %%; "
        "to count it, give %s about %.2g in the column Speed %%",
        job->names[first].text, count > 1 ? text_printf(" and %d more", count - 1).text : "",
        count > 1 ? "the first" : "it", weight);
}

void notes_on_problem(const Job *job) {
    warn_of_names(job);
    note_worthless_speed_set(job);
    if (job->inventory.locks_unselected && job->source != WEIGHTS_FROM_TARGETS) {
        say("note",
            "the backup locks the toons that it has not selected; to outfit one, name it in --weights");
    }
    if (job->usable_count == 0) {
        say("warning", "%s",
            job->inventory.mod_count == 0 ? "the inventory has no mods" : "no mod passes the filters");
    }
}
