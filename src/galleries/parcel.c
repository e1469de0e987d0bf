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
static BitSet things_given(const PieceForm *form, Layer layer) {
    BitSet things = form->is | set_of(layer == LAYER_PIECE ? THING_PIECE : THING_FITTING);
    if (form->step.kind != STEP_LEAVES) {
        things |= set_of(form->step.kind == STEP_ADDS ? THING_ADDER : THING_MULTIPLIER);
    }
    for (int i = 0; i < form->clause_count; i++) {
        const PieceClause *clause = &form->clauses[i];
        things |= clause->verb == VERB_MAKES   ? set_of((int)clause->thing)
                  : clause->verb == VERB_STOPS ? set_of(THING_IDLE)
                  : clause_routes(clause)      ? set_of(THING_TURN) | set_of(THING_CART)
                                               : 0;
    }
    return things;
}

static bool gains_by_census(const PieceStep *step) {
    return step->more > 0 || step->test == STEP_TEST_ANY;
}

/* The things that a form counts or acts on. */
static BitSet things_wanted(const PieceForm *form) {
    BitSet things = (BitSet)gains_by_census(&form->step) << form->step.census.thing;
    for (int i = 0; i < form->clause_count; i++) {
        const PieceClause *clause = &form->clauses[i];
        things |= (BitSet)(clause->verb != VERB_MAKES && !clause_routes(clause)) << clause->thing;
    }
    return things;
}

static bool span_exists(const Kit *kit, Span span) {
    const int last = berth_at(kit->stage.galleries - 1, kit->stage.columns - 1);
    return span == SPAN_PASSED ||
           ((berths_in_span(0, span) | berths_in_span(last, span)) & kit_berths(kit)) != 0;
}

/* The kit must give all that the form wants, and have the berths that it looks at. A form that only marks
 * berths helps only where the kit or its law wants the mark. */
static bool could_help(const PieceForm *form, const Kit *kit) {
    const BoardLaw law = kit->laws.home;
    BitSet given = THINGS_OF_LAW[law] | set_of(THING_EMPTY) | set_of(THING_BERTH) | set_of(THING_KIND);
    BitSet wanted = THINGS_OF_LAW[law] | (law == LAW_LINES ? set_of_first(THING_KINDS_END) : 0);
    for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
        if (kit->of[piece].count > 0) {
            const PieceForm *held = kit_form(kit, piece);
            given |= things_given(held, kit_piece(kit, piece)->layer);
            wanted |= things_wanted(held) | (BitSet)set_has(held->is, THING_SHY) << THING_QUIET;
        }
    }
    given |= (BitSet)(set_has(given, THING_LOUD) && set_has(given, THING_SHY)) << THING_IDLE;
    bool helps = form->step.kind != STEP_LEAVES;
    bool fits = !gains_by_census(&form->step) || span_exists(kit, form->step.census.span);
    for (int i = 0; i < form->clause_count; i++) {
        const PieceClause *clause = &form->clauses[i];
        helps |= clause->verb != VERB_MAKES || set_has(wanted, (int)clause->thing);
        fits &= clause_routes(clause) ? kit->stage.galleries > 1 : span_exists(kit, clause->span);
    }
    return helps && fits && (things_wanted(form) & ~given) == 0;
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
