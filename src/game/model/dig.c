#include "game/model/dig.h"

static const Field DIG_ROWS[] = {{AT(DigState, props), AS_INT(0, 999)}};
const FieldList DIG_FIELDS = FIELD_LIST_OF(DIG_ROWS);

void dig_add_props(DigState *dig, int count) {
    dig->props = int_min(dig->props + count, 999);
}

int dig_vein_blocks(const DigState *dig) {
    (void)dig;
    return 0;
}
