/* The dig's part of the saved state. */
#ifndef PAYDIRT_GAME_MODEL_DIG_H
#define PAYDIRT_GAME_MODEL_DIG_H

#include "game/model/fields.h"

typedef struct {
    int props;
} DigState;

extern const FieldList DIG_FIELDS;

/* A gift, which may go past the cap. */
void dig_add_props(DigState *dig, int count);
/* The opened blocks of the veins that the rigs work. */
int dig_vein_blocks(const DigState *dig);

#endif
