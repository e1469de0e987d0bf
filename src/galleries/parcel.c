#include "galleries/parcel.h"

#include <stddef.h>

typedef enum { OFFER_CURIO, OFFER_FITTING, OFFER_IMPROVEMENT, OFFER_ANY } OfferKind;

static const OfferKind USUAL_OFFERS[PARCEL_OFFERS] = {OFFER_CURIO, OFFER_CURIO, OFFER_FITTING,
                                                      OFFER_IMPROVEMENT};

/* A further world's own pieces are this many times as likely as those that it shares with the Earth. */
enum { WORLDS_OWN_WEIGHT = 3 };

static const BitSet THINGS_OF_LAW[LAW_COUNT] = {
    [LAW_LIGHT] = 1 << THING_LIT | 1 << THING_DARK | 1 << THING_IDLE,
    [LAW_RUST] = 1 << THING_OILED | 1 << THING_RUSTED | 1 << THING_IDLE,
    [LAW_GULLET] = 1 << THING_SWALLOWED,
    [LAW_LINES] = 1 << THING_PAYING};

/* The things that a form is, or brings about. */
static BitSet things_of(const PieceForm *form, Layer layer) {
    BitSet things = form->is | set_of(layer == LAYER_PIECE ? THING_PIECE : THING_FITTING);
    if (form->step.kind != STEP_LEAVES) {
        things |= set_of(form->step.kind == STEP_ADDS ? THING_ADDER : THING_MULTIPLIER);
    }
    for (int i = 0; i < form->clause_count; i++) {
        const PieceClause *clause = &form->clauses[i];
        if (clause->verb == VERB_MAKES) {
            things |= set_of((int)clause->thing);
        } else if (clause->verb == VERB_STOPS) {
            things |= set_of(THING_IDLE);
        } else if (clause->verb == VERB_SENDS || clause->verb == VERB_COPIES) {
            things |= set_of(THING_TURN) | set_of(THING_CART);
        }
    }
    return things;
}

static BitSet things_in(const Kit *kit) {
    BitSet things =
        set_of(THING_EMPTY) | set_of(THING_BERTH) | set_of(THING_KIND) | THINGS_OF_LAW[kit->laws.home];
    for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
        if (kit->of[piece].count > 0) {
            things |= things_of(kit_form(kit, piece), kit_piece(kit, piece)->layer);
        }
    }
    return set_has(things, THING_LOUD) && set_has(things, THING_SHY) ? things | set_of(THING_IDLE) : things;
}

static bool span_exists(const Kit *kit, Span span) {
    const int last = berth_at(kit->stage.galleries - 1, kit->stage.columns - 1);
    return span == SPAN_PASSED ||
           ((berths_in_span(0, span) | berths_in_span(last, span)) & kit_berths(kit)) != 0;
}

/* Whether the kit has what the form needs to do anything. */
static bool form_suits_kit(const PieceForm *form, const Kit *kit) {
    const BitSet things = things_in(kit);
    const PieceStep *step = &form->step;
    bool suits = !(step->more > 0 || step->test == STEP_TEST_ANY) ||
                 (set_has(things, (int)step->census.thing) && span_exists(kit, step->census.span));
    for (int i = 0; i < form->clause_count; i++) {
        const PieceClause *clause = &form->clauses[i];
        if (clause->verb == VERB_SENDS || clause->verb == VERB_COPIES) {
            suits &= kit->stage.galleries > 1;
        } else {
            suits &= span_exists(kit, clause->span) &&
                     (clause->verb == VERB_MAKES || set_has(things, (int)clause->thing));
        }
    }
    return suits;
}

/* Whether some piece in the kit counts or acts on the thing. */
static bool kit_heeds(const Kit *kit, Thing thing) {
    if (set_has(THINGS_OF_LAW[kit->laws.home], (int)thing) ||
        (kit->laws.home == LAW_LINES && thing < (Thing)THING_KINDS_END)) {
        return true;
    }
    for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
        const PieceForm *form = kit_form(kit, piece);
        const PieceStep *step = &form->step;
        bool heeds = (step->more > 0 || step->test == STEP_TEST_ANY) && step->census.thing == thing;
        heeds |= thing == THING_QUIET && set_has(form->is, THING_SHY);
        for (int i = 0; i < form->clause_count; i++) {
            heeds |= form->clauses[i].verb != VERB_MAKES && form->clauses[i].thing == thing;
        }
        if (heeds && kit->of[piece].count > 0) {
            return true;
        }
    }
    return false;
}

/* A piece that only marks berths needs another that cares for the mark. */
static bool could_help(const PieceForm *form, const Kit *kit) {
    bool helps = form->step.kind != STEP_LEAVES;
    for (int i = 0; i < form->clause_count; i++) {
        helps |= form->clauses[i].verb != VERB_MAKES || kit_heeds(kit, form->clauses[i].thing);
    }
    return helps && form_suits_kit(form, kit);
}

static OfferKind kind_of(const Kit *kit, ParcelOffer offer) {
    return offer.improves                                        ? OFFER_IMPROVEMENT
           : kit_piece(kit, offer.piece)->layer == LAYER_FITTING ? OFFER_FITTING
                                                                 : OFFER_CURIO;
}

static bool can_offer(const Parcels *parcels, const Kit *kit, int depth, ParcelOffer offer) {
    const PieceInfo *info = kit_piece(kit, offer.piece);
    for (int i = 0; i < parcels->offer_count; i++) {
        if (parcels->offers[i].piece == offer.piece) {
            return false;
        }
    }
    if (offer.improves) {
        return info->improved != NULL && kit->of[offer.piece].count > 0 && !parcels->improved[offer.piece] &&
               could_help(info->improved, kit);
    }
    const int most = info->layer == LAYER_FITTING ? MOST_OF_A_FITTING : 1;
    return info->source == SOURCE_PARCEL && depth >= info->offered_from &&
           parcels->taken[offer.piece] < most && could_help(kit_form(kit, offer.piece), kit);
}

static bool draw_offer(Parcels *parcels, const Kit *kit, int depth, OfferKind kind, bool again, Rng *rng) {
    int candidates = 0;
    for (int i = 0; i < 2 * kit->catalogue->piece_count; i++) {
        const ParcelOffer offer = {.piece = i / 2, .improves = i % 2 == 1};
        const bool declined =
            (offer.improves ? parcels->improvement_declined : parcels->declined)[offer.piece];
        if ((kind == OFFER_ANY || kind == kind_of(kit, offer)) && (again || !declined) &&
            can_offer(parcels, kit, depth, offer)) {
            const int weight = kit_piece(kit, offer.piece)->world > 0 ? WORLDS_OWN_WEIGHT : 1;
            candidates += weight;
            if (rng_below(rng, candidates) < weight) {
                parcels->offers[parcels->offer_count] = offer;
            }
        }
    }
    parcels->offer_count += candidates > 0;
    return candidates > 0;
}

static OfferKind missing_kind(const Parcels *parcels, const Kit *kit) {
    int present[OFFER_ANY] = {0};
    for (int i = 0; i < parcels->offer_count; i++) {
        present[kind_of(kit, parcels->offers[i])]++;
    }
    for (int i = 0; i < PARCEL_OFFERS; i++) {
        if (present[USUAL_OFFERS[i]]-- == 0) {
            return USUAL_OFFERS[i];
        }
    }
    return OFFER_ANY;
}

void parcels_fill(Parcels *parcels, const Kit *kit, int depth, Rng *rng) {
    while (parcels->offer_count < PARCEL_OFFERS &&
           (draw_offer(parcels, kit, depth, missing_kind(parcels, kit), false, rng) ||
            draw_offer(parcels, kit, depth, OFFER_ANY, false, rng) ||
            draw_offer(parcels, kit, depth, OFFER_ANY, true, rng))) {
    }
}

void parcels_take(Parcels *parcels, int offer) {
    const ParcelOffer taken = parcels->offers[offer];
    parcels->improved[taken.piece] |= taken.improves;
    parcels->taken[taken.piece] += !taken.improves;
    parcels->opened++;
    int kept = 0;
    for (int i = 0; i < parcels->offer_count; i++) {
        ParcelOffer other = parcels->offers[i];
        if (i != offer && ++other.passes < PASSES_BEFORE_LEAVING) {
            parcels->offers[kept++] = other;
        } else if (i != offer) {
            (other.improves ? parcels->improvement_declined : parcels->declined)[other.piece] = true;
        }
    }
    parcels->offer_count = kept;
}

void parcels_add_to_kit(const Parcels *parcels, Kit *kit) {
    for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
        kit->of[piece].count = (int16_t)(kit->of[piece].count + parcels->taken[piece]);
        kit->of[piece].improved = parcels->improved[piece] && kit_piece(kit, piece)->improved != NULL;
    }
}
