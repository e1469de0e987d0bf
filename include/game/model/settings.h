/* The player's preferences. The interface sets these directly. */
#ifndef PAYDIRT_GAME_MODEL_SETTINGS_H
#define PAYDIRT_GAME_MODEL_SETTINGS_H

#include "base/format.h"
#include "game/model/fields.h"

typedef enum { THEME_AUTO, THEME_DARK, THEME_LIGHT, THEME_NONE, THEME_COUNT } Theme;
typedef enum { LOT_ONE, LOT_TEN, LOT_MILESTONE, LOT_MOST, LOT_COUNT } Lot;

typedef struct {
    Theme theme;
    Notation notation;
    Lot lot; /* how many rigs Enter buys */
    bool less_motion;
    bool bell;
    bool mouse;
    bool away_production;
} Settings;

extern const FieldList SETTINGS_FIELDS;

#endif
