#include "game/model/travels.h"

static const Field RECORD_ROWS[] = {
    {AT(WorldRecord, best_depth), AS_INT(0, DEPTH_LIMIT)},
    {EACH_IN_ARRAY(WorldRecord, best_seconds), AS_AMOUNT},
};
static const FieldList RECORD_FIELDS = FIELD_LIST_OF(RECORD_ROWS);

static const Field TRAVELS_ROWS[] = {
    {AT(Travels, world), AS_WORLD},
    {EACH_BY_CONTENT(Travels, laws, CONTENT_WORLD), AS_BOOL, PER_WORLD},
    {AT(Travels, arrived_at), AS_TICKS},
    {AT(Travels, claims_before), AS_AMOUNT},
    {AT(Travels, at_centre), AS_BOOL, PER_WORLD},
    {AT(Travels, earned_before), AS_AMOUNT},
    {AT(Travels, renown_before), AS_AMOUNT},
    {AT(Travels, deeds), AS_AMOUNT},
    {EACH_BY_CONTENT(Travels, rights, CONTENT_RIGHT), AS_BOOL},
    {EACH_BY_CONTENT(Travels, records, CONTENT_WORLD), AS_RECORD(RECORD_FIELDS)},
    {AT(Travels, finished_at), AS_TICKS},
    {AT(Travels, last_ending_read), AS_BOOL},
    {EACH_BY_CONTENT(Travels, letters_read, CONTENT_LETTER), AS_BOOL},
    {AT(Travels, letter_at), AS_TICKS},
    {AT(Travels, letter), AS_REFERENCE(CONTENT_LETTER), PER_CLAIM},
};
const FieldList TRAVELS_FIELDS = FIELD_LIST_OF(TRAVELS_ROWS);
