/* Each world's board, on kits drafted at random: what a search gains over the foreman, whether the best late
 * boards are various, and what a stacked law costs. WORLD=moon measures only that one. */
#include "galleries/run.h"
#include "galleries/search.h"
#include "io/content.h"
#include "support/drafts.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DRAFTS = 60, CURVE_DRAFTS = 9, TRIES = 40000, LATE_CHAPTERS = 4 };

static BoardLayout best_layout(const Kit *kit, const BoardLayout *from) {
    LayoutSearch search;
    layout_search_begin(&search, kit, from, TRIES, 1);
    layout_search_advance(&search, kit, TRIES);
    return search.best;
}

/* Goes on to the chapter. The gullet is fed as the careful bot feeds it. */
static void play_to(Draft *draft, int chapter, BoardLayout *layout) {
    while (draft->chapter < chapter) {
        draft_skip_to(draft, draft->chapter + 1);
        if (draft_is_hungry(draft)) {
            *layout = foreman_layout(&draft->kit, *layout);
            gullet_fill(&draft->kit, layout);
            layout_feed_gullet(layout, &draft->kit);
        }
    }
    *layout = foreman_layout(&draft->kit, *layout);
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, by_size);
    return values[count / 2];
}

static void print_curve(const Content *content, int world) {
    int chapters = 0;
    static double foremans[DRAFT_CHAPTERS][CURVE_DRAFTS];
    static double searched[DRAFT_CHAPTERS][CURVE_DRAFTS];
    for (int seed = 0; seed < CURVE_DRAFTS; seed++) {
        Draft draft;
        draft_begin(&draft, content, world, 0, (uint64_t)seed);
        BoardLayout layout = layout_bare();
        chapters = draft_chapters(&draft);
        for (int chapter = 0; chapter < chapters; chapter++) {
            play_to(&draft, chapter, &layout);
            const BoardLayout best = best_layout(&draft.kit, &layout);
            foremans[chapter][seed] = board_run(&draft.kit, &layout, NULL);
            searched[chapter][seed] = board_run(&draft.kit, &best, NULL);
        }
    }
    puts("chapter   foreman    search");
    for (int chapter = 0; chapter < chapters; chapter++) {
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

static void print_variety(const Content *content, int world) {
    const Catalogue *catalogue = &content->catalogue;
    static BoardLayout boards[DRAFTS];
    int owned[MAX_PIECES] = {0};
    int used[MAX_PIECES] = {0};
    const clock_t started = clock();
    for (int seed = 0; seed < DRAFTS; seed++) {
        Draft draft;
        draft_begin(&draft, content, world, 0, (uint64_t)seed);
        BoardLayout start = layout_bare();
        play_to(&draft, draft_chapters(&draft) - 1 - seed % LATE_CHAPTERS, &start);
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
    for (int piece = 0, shown = 0; piece < catalogue->piece_count; piece++) {
        if (owned[piece] > 0) {
            printf("  %-10s %3.0f%% %3.0f%%%s", catalogue->pieces[piece].short_name,
                   100.0 * used[piece] / DRAFTS, 100.0 * used[piece] / owned[piece],
                   ++shown % 5 == 0 ? "\n" : "");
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

/* The same kit is searched with the law and without, and each search goes on from the other's best board. */
static double share_under(const Content *content, int world, BoardLaw law) {
    double shares[CURVE_DRAFTS];
    for (int seed = 0; seed < CURVE_DRAFTS; seed++) {
        Draft draft;
        BoardLayout layout = layout_bare();
        draft_begin(&draft, content, world, set_of((int)law), (uint64_t)seed);
        play_to(&draft, draft_chapters(&draft) - 1, &layout);
        Kit kits[] = {draft.kit, draft.kit};
        kits[1].laws.stacked = 0;
        kits[1].laws.lines_dealt = law == LAW_LINES ? 0 : kits[1].laws.lines_dealt;
        double hauls[2] = {0};
        for (int turn = 0; turn < 4; turn++) {
            layout = best_layout(&kits[turn % 2], &layout);
            hauls[turn % 2] = fmax(hauls[turn % 2], board_run(&kits[turn % 2], &layout, NULL));
        }
        shares[seed] = hauls[0] / hauls[1];
    }
    return median(shares, CURVE_DRAFTS);
}

static void print_stacks(const Content *content, int world) {
    printf("The last haul with a law laid on (target: under 100%%):");
    for (int law = LAW_NONE + 1; law < LAW_COUNT; law++) {
        if (law != (int)content->worlds[world].law.board) {
            printf(" %s %.1f%%", BOARD_LAW_IDS[law], 100 * share_under(content, world, (BoardLaw)law));
        }
    }
    puts("\n");
}

int main(void) {
    Error error;
    Content *content = content_load(getenv("ASSETS"), &error);
    if (content == NULL) {
        puts(error.message);
        return 1;
    }
    const char *only = getenv("WORLD");
    for (int world = 0; world < content->world_count; world++) {
        if (only == NULL || strcmp(only, content->worlds[world].entry.id) == 0) {
            puts(content->worlds[world].entry.name);
            print_curve(content, world);
            print_variety(content, world);
            print_stacks(content, world);
        }
    }
    content_free(content);
    return 0;
}
