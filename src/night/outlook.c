/* Before a pull, a round is in a situation (the pull's number, and whatever else its clauses read: runs of
 * wins, coins, growth), has some chips, and has respins and nudges left. night/pull.h turns the chances after
 * the pull into those before it, for all respins and nudges at once.
 *
 * Chips could take very many values. But the chance stays the same over a span of them, as long as no ending
 * comes to clear the round and each stays within its own span. So each situation keeps its spans. */
#include "night/outlook.h"

#include "base/alloc.h"
#include "base/common.h"
#include "base/set.h"
#include "night/pull.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SPANS = 30000, MOST_SITUATIONS = 1500, LOST = -1, UNSEEN = -2 };

typedef struct {
    double low, high; /* chips from the one up to, but without, the other */
    Worth chance;
} Span;

typedef struct {
    Night night;
    double mark;
    PullTable table;
    int *next;    /* by yield: the situation that follows where it falls short, LOST or UNSEEN */
    Span **spans; /* in order */
    int span_count;
} Situation;

struct Outlook {
    const NightContent *content;
    Night start;
    BitSet gauges; /* that any clause of the round reads */
    Situation **situations;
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

static int find_situation(Outlook *outlook, const Night *whole) {
    const Night night = wiped(outlook, *whole);
    for (int i = outlook->situation_count - 1; i >= 0; i--) {
        if (are_alike(&outlook->situations[i]->night, &night)) {
            return i;
        }
    }
    Situation *situation = alloc_zeroed(1, sizeof *situation);
    NightMachine machine;
    situation->night = night;
    machine_build(&machine, outlook->content, &situation->night);
    situation->mark = machine.mark;
    pull_table_build(&situation->table, &machine, machine.respins, machine.nudges);
    situation->next = alloc_zeroed((size_t)situation->table.yield_count, sizeof *situation->next);
    for (int yield = 0; yield < situation->table.yield_count; yield++) {
        situation->next[yield] = UNSEEN;
    }
    outlook->situations = alloc_one_more(outlook->situations, outlook->situation_count, sizeof(Situation *));
    outlook->situations[outlook->situation_count] = situation;
    outlook->work_left--;
    return outlook->situation_count++;
}

/* NULL where the round is then lost. */
static Situation *follow(Outlook *outlook, Situation *situation, int yield) {
    if (situation->next[yield] == UNSEEN) {
        Night after = situation->night;
        NightMachine machine;
        machine_build(&machine, outlook->content, &situation->night);
        night_count_pull(&after, &situation->table.yields[yield]);
        night_fall_short(&after, &machine);
        situation->next[yield] = after.phase == NIGHT_LOST ? LOST : find_situation(outlook, &after);
    }
    return situation->next[yield] == LOST ? NULL : outlook->situations[situation->next[yield]];
}

/* The index of the first span that ends above these chips. */
static int span_index(const Situation *situation, double chips) {
    int low = 0;
    for (int high = situation->span_count; low < high;) {
        const int middle = (low + high) / 2;
        if (situation->spans[middle]->high <= chips) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* What is left after a pull carries over to the next, whose clauses may allow more or less in all. */
static int carried(int left, int allowed, int allowed_next) {
    return int_max(0, left + allowed_next - allowed);
}

static const Span *find_span(Outlook *outlook, Situation *situation, double chips);

/* The chance after each yield, and the span over which they all hold. False where the work ran out. */
static bool weigh_yields(Outlook *outlook, Situation *situation, double chips, Worth *worths, Span *span) {
    const Spins most = situation->table.most;
    *span = (Span){.low = -INFINITY, .high = INFINITY};
    for (int yield = 0; yield < situation->table.yield_count; yield++) {
        const double gain = situation->table.yields[yield].chips;
        const bool clears = chips + gain >= situation->mark;
        Situation *next = clears ? NULL : follow(outlook, situation, yield);
        const Span *after = next != NULL ? find_span(outlook, next, chips + gain) : NULL;
        if (next != NULL && after == NULL) {
            return false;
        }
        span->low = fmax(span->low, (clears          ? situation->mark
                                     : after != NULL ? after->low
                                                     : -INFINITY) -
                                        gain);
        span->high =
            fmin(span->high,
                 clears ? INFINITY : fmin(situation->mark, after != NULL ? after->high : INFINITY) - gain);
        for (int respins = 0; respins <= most.respins_left; respins++) {
            for (int nudges = 0; nudges <= most.nudges_left; nudges++) {
                worths[yield].left[respins][nudges] =
                    after == NULL
                        ? clears
                        : after->chance
                              .left[carried(respins, most.respins_left, next->table.most.respins_left)]
                                   [carried(nudges, most.nudges_left, next->table.most.nudges_left)];
            }
        }
    }
    return true;
}

/* NULL where the work ran out. What was found until then is kept. */
static const Span *find_span(Outlook *outlook, Situation *situation, double chips) {
    const int index = span_index(situation, chips);
    if (index < situation->span_count && situation->spans[index]->low <= chips) {
        return situation->spans[index];
    }
    if (outlook->work_left <= 0) {
        return NULL;
    }
    Worth *worths = alloc_resize(NULL, (size_t)situation->table.yield_count, sizeof *worths);
    Span *span = alloc_zeroed(1, sizeof *span);
    if (weigh_yields(outlook, situation, chips, worths, span)) {
        span->chance = pull_worth(&situation->table, worths);
        situation->spans = alloc_one_more(situation->spans, situation->span_count, sizeof(Span *));
        memmove(&situation->spans[index + 1], &situation->spans[index],
                (size_t)(situation->span_count++ - index) * sizeof(Span *));
        situation->spans[index] = span;
        outlook->span_count++;
        outlook->work_left--;
    } else {
        free(span);
        span = NULL;
    }
    free(worths);
    return span;
}

Outlook *outlook_create(const NightContent *content, const Night *night) {
    Outlook *outlook = alloc_zeroed(1, sizeof *outlook);
    outlook->content = content;
    outlook->start = *night;
    NightMachine machine;
    machine_build(&machine, content, night);
    outlook->gauges = machine_gauges(&machine, CLAUSE_MARK);
    /* A charm that the house rule has switched off may yet come to be copied. */
    Night unruled = *night;
    unruled.house_rules[0] = unruled.house_rules[1] = NIGHT_NONE;
    machine_build(&machine, content, &unruled);
    outlook->gauges |= machine_gauges(&machine, CLAUSE_MARK);
    return outlook;
}

void outlook_destroy(Outlook *outlook) {
    for (int i = 0; outlook != NULL && i < outlook->situation_count; i++) {
        Situation *situation = outlook->situations[i];
        for (int span = 0; span < situation->span_count; span++) {
            free(situation->spans[span]);
        }
        pull_table_free(&situation->table);
        free(situation->spans);
        free(situation->next);
        free(situation);
    }
    free(outlook != NULL ? outlook->situations : NULL);
    free(outlook);
}

OutlookState outlook_work(Outlook *outlook, int pulls, double *chance) {
    const Night *night = &outlook->start;
    const int first = find_situation(outlook, night);
    Situation *situation = outlook->situations[first];
    outlook->work_left = pulls;
    const Span *span = find_span(outlook, situation, night->chips);
    if (span == NULL) {
        const bool too_wide = outlook->span_count > MOST_SPANS || outlook->situation_count > MOST_SITUATIONS;
        return too_wide ? OUTLOOK_TOO_WIDE : OUTLOOK_WORKING;
    }
    const Spins most = situation->table.most;
    *chance = span->chance.left[int_max(0, most.respins_left - night->respins_used)]
                               [int_max(0, most.nudges_left - night->nudges_used)];
    return OUTLOOK_KNOWN;
}

NightChoice outlook_best_move(Outlook *outlook, const Night *night) {
    const int index = find_situation(outlook, night);
    Situation *situation = outlook->situations[index];
    PullTable table = situation->table;
    Worth *worths = alloc_zeroed((size_t)table.yield_count, sizeof *worths);
    Span span;
    weigh_yields(outlook, situation, night->chips, worths, &span);
    table.most.respins_left = int_max(0, table.most.respins_left - night->respins_used);
    table.most.nudges_left = int_max(0, table.most.nudges_left - night->nudges_used);
    const NightChoice choice = pull_best_move(&table, worths, night);
    free(worths);
    return choice;
}
