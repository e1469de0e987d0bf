#include "game/model/build.h"

static const Field BUILD_ROWS[] = {
    {AT(BuildState, charter), AS_REFERENCE(CONTENT_CHARTER), PER_CLAIM},
    {EACH_IN_LIST(BuildState, charter_offers, charter_offer_count), AS_REFERENCE(CONTENT_CHARTER)},
    {AT(BuildState, offered_after), AS_AMOUNT},
    {AT(BuildState, redraws), AS_INT(0, 99)},
    {EACH_IN_LIST(BuildState, ranked, ranked_count), AS_REFERENCE(CONTENT_CHARTER)},
    {EACH_BY_CONTENT(BuildState, signed_before, CONTENT_CHARTER), AS_BOOL},
};
const FieldList BUILD_FIELDS = FIELD_LIST_OF(BUILD_ROWS);
