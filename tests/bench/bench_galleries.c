/* The Earth's board, on kits drafted at random: what a search gains over the foreman, and whether the best
 * late boards are various. */
#include "galleries/run.h"
#include "galleries/search.h"
#include "io/content.h"
#include "support/drafts.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { DRAFTS = 120, CURVE_DRAFTS = 15, TRIES = 40000, FIRST_LATE_CHAPTER = DRAFT_CHAPTERS - 4 };

static BoardLayout best_layout(const Kit *kit, const BoardLayout *from) {
    LayoutSearch search;
    layout_search_begin(&search, kit, from, TRIES, 1);
    layout_search_advance(&search, kit, TRIES);
    return search.best;
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, by_size);
    return values[count / 2];
}

static void print_curve(const Content *content) {
    static double foremans[DRAFT_CHAPTERS][CURVE_DRAFTS];
    static double searched[DRAFT_CHAPTERS][CURVE_DRAFTS];
    for (int seed = 0; seed < CURVE_DRAFTS; seed++) {
        Draft draft;
        draft_begin(&draft, content, (uint64_t)seed);
        BoardLayout layout = layout_bare();
        for (int chapter = 0; chapter < DRAFT_CHAPTERS; chapter++) {
            draft_skip_to(&draft, chapter);
            layout = foreman_layout(&draft.kit, layout);
            const BoardLayout best = best_layout(&draft.kit, &layout);
            foremans[chapter][seed] = board_run(&draft.kit, &layout, NULL);
            searched[chapter][seed] = board_run(&draft.kit, &best, NULL);
        }
    }
    puts("chapter   foreman    search");
    for (int chapter = 0; chapter < DRAFT_CHAPTERS; chapter++) {
        printf("%7d %9.3g %9.3g\n", chapter + 1, median(foremans[chapter], CURVE_DRAFTS),
               median(searched[chapter], CURVE_DRAFTS));
    }
}

/* A piece is in a board where taking one of it off would cost a twentieth of the haul. */
static void count_pieces(const Kit *kit, const BoardLayout *layout, int *used) {
    const double haul = board_run(kit, layout, NULL);
    bool seen[MAX_PIECES] = {false};
    for (int i = 0; i < LAYER_COUNT * MAX_BERTHS; i++) {
        BoardLayout without = *layout;
        int *place = &without.at[i / MAX_BERTHS][i % MAX_BERTHS];
        const int piece = *place;
        *place = NO_PIECE;
        if (piece != NO_PIECE && !seen[piece] && board_run(kit, &without, NULL) < 0.95 * haul) {
            seen[piece] = true;
            used[piece]++;
        }
    }
}

static void print_variety(const Content *content) {
    const Catalogue *catalogue = &content->catalogue;
    static BoardLayout boards[DRAFTS];
    int owned[MAX_PIECES] = {0};
    int used[MAX_PIECES] = {0};
    const clock_t started = clock();
    for (int seed = 0; seed < DRAFTS; seed++) {
        Draft draft;
        draft_begin(&draft, content, (uint64_t)seed);
        draft_skip_to(&draft, FIRST_LATE_CHAPTER + seed % (DRAFT_CHAPTERS - FIRST_LATE_CHAPTER));
        const BoardLayout start = foreman_layout(&draft.kit, layout_bare());
        boards[seed] = best_layout(&draft.kit, &start);
        count_pieces(&draft.kit, &boards[seed], used);
        for (int piece = 0; piece < catalogue->piece_count; piece++) {
            owned[piece] += draft.kit.of[piece].count > 0;
        }
    }
    printf("\nA run takes under %.1f microseconds.\n",
           1e6 * (double)(clock() - started) / CLOCKS_PER_SEC / DRAFTS / TRIES);
    puts("Share of the best late boards that each is in (target: some, and 80% at most), and of those that "
         "had it:");
    for (int piece = 0; piece < catalogue->piece_count; piece++) {
        if (owned[piece] > 0) {
            printf("  %-10s %3.0f%% %3.0f%%%s", catalogue->pieces[piece].short_name,
                   100.0 * used[piece] / DRAFTS, 100.0 * used[piece] / owned[piece],
                   piece % 4 == 3 ? "\n" : "");
        }
    }
    double differences[DRAFTS - 4];
    for (int seed = 4; seed < DRAFTS; seed++) {
        const BitSet either =
            layout_filled(&boards[seed], LAYER_PIECE) | layout_filled(&boards[seed - 4], LAYER_PIECE);
        differences[seed - 4] =
            (double)set_size(layout_changes(&boards[seed], &boards[seed - 4], LAYER_PIECE)) /
            set_size(either);
    }
    const double middle = median(differences, DRAFTS - 4);
    printf("\nBerths that differ between best boards from different offers: median %.0f%%, least %.0f%% "
           "(target 50%%)\n",
           100 * middle, 100 * differences[0]);
}

int main(void) {
    Error error;
    Content *content = content_load(getenv("ASSETS"), &error);
    if (content == NULL) {
        puts(error.message);
        return 1;
    }
    print_curve(content);
    print_variety(content);
    content_free(content);
    return 0;
}
