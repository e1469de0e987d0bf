#include "game/model/galleries.h"

#define EACH_BERTH(record, member, label)                                                             \
    .name = (label), .offset = offsetof(record, member), .size = sizeof MEMBER_OF(record, member)[0], \
    .capacity = MAX_BERTHS, .shape = FIELD_ARRAY

static const Field LAYOUT_ROWS[] = {
    {EACH_BERTH(BoardLayout, at[LAYER_PIECE], "pieces"), AS_REFERENCE(CONTENT_PIECE)},
    {EACH_BERTH(BoardLayout, at[LAYER_FITTING], "fittings"), AS_REFERENCE(CONTENT_PIECE)},
};
const FieldList LAYOUT_FIELDS = FIELD_LIST_OF(LAYOUT_ROWS);

static const Field OFFER_ROWS[] = {
    {AT(ParcelOffer, piece), AS_REFERENCE(CONTENT_PIECE)},
    {AT(ParcelOffer, improves), AS_BOOL},
    {AT(ParcelOffer, passes), AS_INT(0, PASSES_BEFORE_LEAVING - 1)},
};
static const FieldList OFFER_FIELDS = FIELD_LIST_OF(OFFER_ROWS);

static const Field PARCELS_ROWS[] = {
    {AT(Parcels, opened), AS_INT(0, MAX_PARCELS)},
    {EACH_IN_LIST(Parcels, offers, offer_count), AS_ROW(OFFER_FIELDS)},
    {EACH_BY_CONTENT(Parcels, taken, CONTENT_PIECE), AS_INT(0, MAX_PARCELS)},
    {EACH_BY_CONTENT(Parcels, improved, CONTENT_PIECE), AS_BOOL},
    {EACH_BY_CONTENT(Parcels, declined, CONTENT_PIECE), AS_BOOL},
    {EACH_BY_CONTENT(Parcels, improvement_declined, CONTENT_PIECE), AS_BOOL},
};
static const FieldList PARCELS_FIELDS = FIELD_LIST_OF(PARCELS_ROWS);

static const Field GALLERIES_ROWS[] = {
    {AT(GalleriesState, depth), AS_INT(1, DEPTH_LIMIT), .initial = 1},
    {EACH_BY_CONTENT(GalleriesState, granted, CONTENT_PIECE), AS_INT(0, MAX_GRANTS)},
    {AT(GalleriesState, parcels_earned), AS_INT(0, MAX_PARCELS)},
    {AT(GalleriesState, parcels), AS_RECORD(PARCELS_FIELDS)},
    {AT(GalleriesState, seed), .type = FIELD_INT64, .high = 0x1p53},
    {AT(GalleriesState, marks), AS_INT(0, MAX_LAW_MARKS)},
    {EACH_IN_LIST(GalleriesState, swallowed, meals), AS_REFERENCE(CONTENT_PIECE)},
    {AT(GalleriesState, layout), AS_RECORD(LAYOUT_FIELDS)},
    {EACH_BERTH(GalleriesState, by_hand[LAYER_PIECE], "pieces_by_hand"), AS_BOOL},
    {EACH_BERTH(GalleriesState, by_hand[LAYER_FITTING], "fittings_by_hand"), AS_BOOL},
    {AT(GalleriesState, player_builds), AS_BOOL},
    {AT(GalleriesState, foreman_waits_until), AS_TICKS},
    {AT(GalleriesState, foreman_done_with), .type = FIELD_INT64, .high = 0x1p53},
    {EACH_IN_ARRAY(GalleriesState, kept), AS_RECORD(LAYOUT_FIELDS)},
};
const FieldList GALLERIES_FIELDS = FIELD_LIST_OF(GALLERIES_ROWS);
