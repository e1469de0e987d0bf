/* Before a pull, a round is in a situation (the pull's number, and whatever else its clauses read: runs of
 * wins, coins, growth), has some chips, and has respins and nudges left. night/pull.h turns the chances after
 * the pull into those before it, for all respins and nudges at once.
 *
 * Chips could take very many values. But the chance stays the same over a span of them, as long as no ending
 * comes to clear the round and each stays within its own span. So each situation keeps its spans. */
#include "night/outlook.h"

#include "base/alloc.h"
#include "base/common.h"
#include "night/pull.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SPANS = 30000, MOST_SITUATIONS = 1500 };

/* A situation's spans form a search tree. */
typedef struct Span {
    double low, high; /* chips from the one up to, but without, the other */
    struct Span *below, *above;
    Worth chance;
} Span;

typedef struct Situation {
    Night night;
    NightMachine machine;
    PullTable table;
    struct Situation **next; /* by yield: what follows where it falls short, once that is known */
    Span *spans;
    struct Situation *earlier; /* in the list of all that have been met */
} Situation;

struct Outlook {
    const NightContent *content;
    Night start;
    BitSet gauges; /* that any clause of the round reads */
    Arena *memory; /* for the situations and their spans */
    Situation *latest;
    int situation_count, span_count;
    int work_left;
};

/* What no clause reads is wiped, so that situations which differ only there are one. */
static Night wiped(const Outlook *outlook, Night night) {
    const BitSet read = outlook->gauges;
    night.chips = night.respins_used = night.nudges_used = 0;
    night.wins = set_has(read, GAUGE_WINS) ? night.wins : 0;
    night.losses = set_has(read, GAUGE_LOSSES) ? night.losses : 0;
    night.last_win = set_has(read, GAUGE_LAST_WIN) ? night.last_win : 0;
    night.coins = set_has(read, GAUGE_COINS) ? night.coins : 0;
    for (int slot = 0; slot < night.charm_count; slot++) {
        const bool copies = night_model_of(outlook->content, &night, slot) != slot;
        night.charms[slot].growth = copies ? 0 : night.charms[slot].growth;
    }
    return night;
}

static bool are_alike(const Night *a, const Night *b) {
    return a->pulls_used == b->pulls_used && a->pulls_given == b->pulls_given && a->wins == b->wins &&
           a->losses == b->losses && a->last_win == b->last_win && a->coins == b->coins &&
           a->charm_count == b->charm_count &&
           memcmp(a->charms, b->charms, (size_t)a->charm_count * sizeof a->charms[0]) == 0;
}

static Situation *find_situation(Outlook *outlook, const Night *whole) {
    const Night night = wiped(outlook, *whole);
    for (Situation *known = outlook->latest; known != NULL; known = known->earlier) {
        if (are_alike(&known->night, &night)) {
            return known;
        }
    }
    Situation *situation = arena_allocate(&outlook->memory, sizeof *situation);
    situation->night = night;
    situation->machine = machine_of(outlook->content, &situation->night);
    situation->table =
        pull_table_of(&situation->machine, situation->machine.respins, situation->machine.nudges);
    situation->next =
        arena_allocate(&outlook->memory, (size_t)situation->table.yield_count * sizeof(Situation *));
    situation->earlier = outlook->latest;
    outlook->latest = situation;
    outlook->situation_count++;
    outlook->work_left--;
    return situation;
}

/* Returns NULL where the round is then lost. */
static Situation *follow(Outlook *outlook, Situation *situation, int yield) {
    if (situation->next[yield] == NULL) {
        Night after = situation->night;
        night_count_pull(&after, &situation->table.yields[yield]);
        night_fall_short(&after, &situation->machine);
        situation->next[yield] = after.phase == NIGHT_LOST ? NULL : find_situation(outlook, &after);
    }
    return situation->next[yield];
}

static const Span *find_span(Outlook *outlook, Situation *situation, double chips);

/* Finds the chance after each yield, and narrows the span to where they all hold. False where the work ran
 * out. */
static bool weigh_yields(Outlook *outlook, Situation *situation, double chips, Worth *worths, Span *span) {
    const NightMachine *machine = &situation->machine;
    for (int yield = 0; yield < situation->table.yield_count; yield++) {
        const double gain = situation->table.yields[yield].chips;
        const bool clears = chips + gain >= machine->mark;
        Situation *next = clears ? NULL : follow(outlook, situation, yield);
        const Span *after = next != NULL ? find_span(outlook, next, chips + gain) : NULL;
        if (next != NULL && after == NULL) {
            return false;
        }
        span->low = fmax(span->low, (clears ? machine->mark : after != NULL ? after->low : -INFINITY) - gain);
        span->high =
            fmin(span->high,
                 fmin(clears ? INFINITY : machine->mark, after != NULL ? after->high : INFINITY) - gain);
        /* What is left carries over to the next pull, whose clauses may allow more or less in all. */
        for (int respins = 0; respins <= machine->respins; respins++) {
            for (int nudges = 0; nudges <= machine->nudges; nudges++) {
                worths[yield].left[respins][nudges] =
                    after == NULL
                        ? clears
                        : after->chance.left[int_max(0, respins + next->machine.respins - machine->respins)]
                                            [int_max(0, nudges + next->machine.nudges - machine->nudges)];
            }
        }
    }
    return true;
}

/* Returns NULL where the work ran out. What was found until then is kept. */
static const Span *find_span(Outlook *outlook, Situation *situation, double chips) {
    Span **place = &situation->spans;
    while (*place != NULL && (chips < (*place)->low || chips >= (*place)->high)) {
        place = chips < (*place)->low ? &(*place)->below : &(*place)->above;
    }
    if (*place != NULL || outlook->work_left <= 0) {
        return *place;
    }
    Worth *worths = alloc_resize(NULL, (size_t)situation->table.yield_count, sizeof *worths);
    Span span = {.low = -INFINITY, .high = INFINITY};
    if (weigh_yields(outlook, situation, chips, worths, &span)) {
        span.chance = pull_worth(&situation->table, worths);
        *place = arena_allocate(&outlook->memory, sizeof span);
        **place = span;
        outlook->span_count++;
        outlook->work_left--;
    }
    free(worths);
    return *place;
}

Outlook *outlook_create(const NightContent *content, const Night *night) {
    /* A charm that the house rule has switched off may yet come to be copied. */
    Night without_rule = *night;
    without_rule.house_rules[0] = without_rule.house_rules[1] = NIGHT_NONE;
    const NightMachine ruled = machine_of(content, night);
    const NightMachine unruled = machine_of(content, &without_rule);
    const BitSet gauges = machine_gauges(&ruled, CLAUSE_MARK) | machine_gauges(&unruled, CLAUSE_MARK);
    return alloc_copy(&(Outlook){.content = content, .start = *night, .gauges = gauges}, 1, sizeof(Outlook));
}

void outlook_destroy(Outlook *outlook) {
    if (outlook != NULL) {
        for (Situation *situation = outlook->latest; situation != NULL; situation = situation->earlier) {
            pull_table_free(&situation->table);
        }
        arena_free(&outlook->memory);
        free(outlook);
    }
}

static Spins spins_of(const Outlook *outlook, const Night *night) {
    const NightMachine machine = machine_of(outlook->content, night);
    return machine_spins(&machine);
}

OutlookState outlook_work(Outlook *outlook, int pulls, double *chance) {
    Situation *situation = find_situation(outlook, &outlook->start);
    outlook->work_left = pulls;
    const Span *span = find_span(outlook, situation, outlook->start.chips);
    if (span == NULL) {
        const bool too_wide = outlook->span_count > MOST_SPANS || outlook->situation_count > MOST_SITUATIONS;
        return too_wide ? OUTLOOK_TOO_WIDE : OUTLOOK_WORKING;
    }
    const Spins spins = spins_of(outlook, &outlook->start);
    *chance = span->chance.left[spins.respins_left][spins.nudges_left];
    return OUTLOOK_KNOWN;
}

NightChoice outlook_best_move(Outlook *outlook, const Night *night) {
    Situation *situation = find_situation(outlook, night);
    Worth *worths = alloc_zeroed((size_t)situation->table.yield_count, sizeof *worths);
    weigh_yields(outlook, situation, night->chips, worths, &(Span){0});
    const NightChoice choice =
        pull_best_move(&situation->table, worths, night->places, spins_of(outlook, night));
    free(worths);
    return choice;
}
