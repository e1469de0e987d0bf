#include "support/drafts.h"

typedef struct {
    int depth, kinds_of_rig, parcels, recruits;
    double strength;
} Chapter;

/* As the casual bot finds them. */
static const Chapter CHAPTERS[DRAFT_CHAPTERS] = {
    {1, 2, 0, 0, 1},    {2, 3, 1, 0, 1},     {3, 4, 2, 2, 1},    {4, 5, 4, 3, 1.3}, {5, 6, 5, 5, 1.6},
    {5, 7, 6, 6, 1.9},  {6, 7, 7, 7, 2.2},   {7, 8, 8, 8, 2.4},  {7, 9, 9, 9, 2.6}, {8, 9, 10, 10, 2.8},
    {9, 10, 11, 11, 3}, {10, 11, 12, 12, 3}, {10, 12, 12, 12, 3}};

static void derive_kit(Draft *draft) {
    const Catalogue *catalogue = &draft->content->catalogue;
    const Chapter *chapter = &CHAPTERS[draft->chapter];
    kit_begin(&draft->kit, catalogue, catalogue_stage(catalogue, chapter->depth));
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

void draft_begin(Draft *draft, const Content *content, uint64_t seed) {
    enum { JOIN_BY_THEMSELVES = 5, ON_THE_EARTH = 12 };
    *draft = (Draft){.content = content, .rng = rng_seeded(seed)};
    for (int i = 0; i < ON_THE_EARTH; i++) {
        const int place = i < JOIN_BY_THEMSELVES ? i : i - rng_below(&draft->rng, i - JOIN_BY_THEMSELVES + 1);
        draft->recruits[i] = draft->recruits[place];
        draft->recruits[place] = i;
    }
    derive_kit(draft);
}

void draft_next_chapter(Draft *draft) {
    draft->chapter += draft->chapter + 1 < DRAFT_CHAPTERS;
    derive_kit(draft);
}

int draft_parcels_waiting(const Draft *draft) {
    return CHAPTERS[draft->chapter].parcels - draft->parcels.opened;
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
