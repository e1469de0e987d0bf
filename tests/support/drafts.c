#include "support/drafts.h"

#include <string.h>

typedef struct {
    int depth, kinds_of_rig, parcels, recruits;
    double strength;
} Chapter;

/* As the casual bot finds them. */
static const Chapter CHAPTERS[DRAFT_CHAPTERS] = {
    {1, 2, 0, 0, 1},    {2, 3, 1, 0, 1},     {3, 4, 2, 2, 1},    {4, 5, 4, 3, 1.3}, {5, 6, 5, 5, 1.6},
    {5, 7, 6, 6, 1.9},  {6, 7, 7, 7, 2.2},   {7, 8, 8, 8, 2.4},  {7, 9, 9, 9, 2.6}, {8, 9, 10, 10, 2.8},
    {9, 10, 11, 11, 3}, {10, 11, 12, 12, 3}, {10, 12, 12, 12, 3}};

static const Chapter FURTHER_CHAPTERS[FURTHER_DRAFT_CHAPTERS] = {
    {1, 2, 1, 12, 3}, {2, 4, 2, 12, 3}, {3, 5, 3, 12, 3},  {3, 6, 4, 12, 3},
    {4, 8, 6, 12, 3}, {5, 9, 7, 12, 3}, {6, 11, 8, 12, 3}, {7, 12, 9, 12, 3}};

static const Chapter *chapter_of(const Draft *draft) {
    return &(draft->world == EARTH ? CHAPTERS : FURTHER_CHAPTERS)[draft->chapter];
}

int draft_chapters(const Draft *draft) {
    return draft->world == EARTH ? DRAFT_CHAPTERS : FURTHER_DRAFT_CHAPTERS;
}

static int marks_passed(const Draft *draft) {
    return draft->chapter < MAX_LAW_MARKS ? draft->chapter : MAX_LAW_MARKS;
}

static void derive_kit(Draft *draft) {
    const Catalogue *catalogue = world_catalogue(draft->content, draft->world);
    const Chapter *chapter = chapter_of(draft);
    const BoardLaws before = draft->kit.laws;
    kit_begin(&draft->kit, catalogue, catalogue_stage(catalogue, chapter->depth));
    draft->kit.laws = laws_begin(draft->content->worlds[draft->world].law.board, draft->stacked, draft->seed,
                                 chapter->depth, marks_passed(draft));
    draft->kit.laws.meals = before.meals;
    memcpy(draft->kit.laws.swallowed, before.swallowed, sizeof before.swallowed);
    for (int piece = 0; piece < catalogue->piece_count; piece++) {
        const PieceInfo *info = &catalogue->pieces[piece];
        Holding *holding = &draft->kit.of[piece];
        const int newer_kinds = chapter->kinds_of_rig - 1 - info->giver;
        const int reached = info->source == SOURCE_RIG ? 1 + 45 * newer_kinds : chapter->depth;
        holding->count = (int16_t)piece_granted(info, reached);
        for (int i = 0; i < chapter->recruits && info->source == SOURCE_RECRUIT; i++) {
            if (draft->recruits[i] == info->giver) {
                *holding = (Holding){.strength = chapter->strength, .count = 1, .word = NO_WORD};
            }
        }
    }
    parcels_add_to_kit(&draft->parcels, &draft->kit);
    if (draft_parcels_waiting(draft) > 0) {
        parcels_fill(&draft->parcels, &draft->kit, chapter->depth, &draft->rng);
    }
}

void draft_begin(Draft *draft, const Content *content, int world, BitSet stacked, uint64_t seed) {
    enum { JOIN_BY_THEMSELVES = 5, ON_THE_EARTH = 12 };
    *draft = (Draft){
        .content = content, .world = world, .stacked = stacked, .seed = seed, .rng = rng_seeded(seed)};
    for (int i = 0; i < ON_THE_EARTH; i++) {
        const int place = i < JOIN_BY_THEMSELVES ? i : i - rng_below(&draft->rng, i - JOIN_BY_THEMSELVES + 1);
        draft->recruits[i] = draft->recruits[place];
        draft->recruits[place] = i;
    }
    derive_kit(draft);
}

void draft_next_chapter(Draft *draft) {
    draft->chapter += draft->chapter + 1 < draft_chapters(draft);
    derive_kit(draft);
}

int draft_parcels_waiting(const Draft *draft) {
    return chapter_of(draft)->parcels - draft->parcels.opened;
}

bool draft_is_hungry(const Draft *draft) {
    return laws_gullet(&draft->kit.laws) >= 0 && draft->kit.laws.meals < marks_passed(draft);
}

void draft_take(Draft *draft, int offer) {
    parcels_take(&draft->parcels, offer);
    derive_kit(draft);
}

void draft_skip_to(Draft *draft, int chapter) {
    while (draft->chapter < chapter) {
        draft_next_chapter(draft);
        while (draft_parcels_waiting(draft) > 0) {
            draft_take(draft, rng_below(&draft->rng, draft->parcels.offer_count));
        }
    }
}

Kit random_kit(const Content *content, Rng *rng) {
    const Catalogue *catalogue = &content->catalogue;
    Kit kit;
    kit_begin(&kit, catalogue, &catalogue->stages[rng_below(rng, catalogue->stage_count)]);
    for (int piece = 0; piece < catalogue->piece_count; piece++) {
        const PieceInfo *info = &catalogue->pieces[piece];
        Holding *holding = &kit.of[piece];
        holding->count = (int16_t)(rng_below(rng, 3) == 0 ? 0 : 1 + rng_below(rng, 3));
        holding->improved = info->improved != NULL && rng_below(rng, 2) == 0;
        if (info->source == SOURCE_RECRUIT) {
            holding->strength = 1 + rng_below(rng, 5) / 2.0;
            holding->word = (int8_t)(rng_below(rng, MAX_WORDS + 1) - 1);
        }
    }
    const BoardLaw home = (BoardLaw)rng_below(rng, LAW_COUNT);
    const BitSet stacked = rng_below(rng, 3) == 0 ? (BitSet)rng_below(rng, 1 << LAW_COUNT) : 0;
    const uint64_t seed = rng_next(rng);
    const int marks = rng_below(rng, MAX_LAW_MARKS + 1);
    kit.laws = laws_begin(home, stacked, seed, 1 + rng_below(rng, 2 * TURN_DEPTH), marks);
    while (home == LAW_GULLET && kit.laws.meals < marks) {
        const int piece = rng_below(rng, catalogue->piece_count);
        kit.laws.swallowed[kit.laws.meals] = piece;
        kit.laws.meals += catalogue->pieces[piece].layer == LAYER_PIECE &&
                          catalogue->pieces[piece].source != SOURCE_RECRUIT;
    }
    return kit;
}

BoardLayout random_layout(const Kit *kit, Rng *rng) {
    BoardLayout layout = layout_bare();
    const BitSet berths = kit_berths(kit);
    const int tries = 1 + rng_below(rng, 8);
    FOR_EACH_IN_SET (berth, berths) {
        for (int i = 0; i < tries; i++) {
            const int piece = rng_below(rng, kit->catalogue->piece_count);
            layout.at[kit_piece(kit, piece)->layer][berth] = piece;
        }
    }
    layout_trim(&layout, kit);
    return layout;
}
