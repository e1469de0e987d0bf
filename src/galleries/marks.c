#include "galleries/marks.h"

#include "galleries/run.h"

#include <math.h>
#include <stddef.h>

/* The first rounds start from the foreman's board, and the rest from the best so far. */
enum { FRESH_ROUNDS = 8, ROUNDS = 12, TRIES_FOR_EACH_BERTH = 1000, TRIES_IN_A_STEP = 1000 };

/* On a small board the foreman finds nearly the best, and the three marks should still differ. */
static const double MOST_BRONZE = 0.6;
/* On a large one he may fall far short, and the next mark should still be in reach. */
static const double LEAST_BRONZE = 0.1;

static double two_figures_down(double haul) {
    const double unit = haul < 100 ? 1 : pow(10, floor(log10(haul)) - 1);
    return floor(haul / unit) * unit;
}

static void begin_round(HaulMarks *marks) {
    const int tries = TRIES_FOR_EACH_BERTH * set_size(kit_berths(&marks->kit));
    layout_search_begin(&marks->search, &marks->kit,
                        marks->round < FRESH_ROUNDS ? &marks->foremans : &marks->best, tries,
                        (uint64_t)marks->round);
}

static void conclude(HaulMarks *marks) {
    const double gold = board_run(&marks->kit, &marks->best, NULL);
    const double bronze =
        fmax(LEAST_BRONZE * gold, fmin(board_run(&marks->kit, &marks->foremans, NULL), MOST_BRONZE * gold));
    marks->hauls[HAUL_MARK_BRONZE] = two_figures_down(bronze);
    marks->hauls[HAUL_MARK_SILVER] = two_figures_down(sqrt(bronze * gold));
    marks->hauls[HAUL_MARK_GOLD] = two_figures_down(gold);
    marks->known = true;
}

/* The boards found for the last kit are kept, so that the marks do not fall by chance when it grows. */
static void begin_afresh(HaulMarks *marks, const Kit *kit) {
    const bool is_same_mine = marks->kit.catalogue == kit->catalogue;
    *marks = (HaulMarks){.kit = *kit,
                         .foremans = is_same_mine ? marks->foremans : layout_bare(),
                         .best = is_same_mine ? marks->best : layout_bare()};
    layout_trim(&marks->foremans, kit);
    layout_trim(&marks->best, kit);
}

bool marks_advance(HaulMarks *marks, const Kit *kit) {
    if (marks->kit.catalogue == NULL || kit_fingerprint(kit) != kit_fingerprint(&marks->kit)) {
        begin_afresh(marks, kit);
    }
    if (marks->known) {
        return true;
    }
    if (!marks->foreman_is_done) {
        marks->foreman_is_done = !foreman_move(kit, &marks->foremans, NOTHING_FIXED);
        begin_round(marks);
    } else if (!layout_search_advance(&marks->search, kit, TRIES_IN_A_STEP)) {
        if (marks->search.best_haul > board_run(kit, &marks->best, NULL)) {
            marks->best = marks->search.best;
        }
        if (++marks->round < ROUNDS) {
            begin_round(marks);
        } else {
            conclude(marks);
        }
    }
    return marks->known;
}
