#include "game/model/settings.h"

static const char *const THEME_IDS[THEME_COUNT] = {"auto", "dark", "light", "none"};
static const char *const NOTATION_IDS[NOTATION_COUNT] = {"short", "scientific", "engineering"};
static const char *const LOT_IDS[LOT_COUNT] = {"one", "ten", "milestone", "most"};

static const Field SETTINGS_ROWS[] = {
    {AT(Settings, theme), AS_ENUM(THEME_IDS)},
    {AT(Settings, notation), AS_ENUM(NOTATION_IDS)},
    {AT(Settings, lot), AS_ENUM(LOT_IDS)},
    {AT(Settings, less_motion), AS_BOOL},
    {AT(Settings, bell), AS_BOOL},
    {AT(Settings, mouse), AS_BOOL, .initial = true},
    {AT(Settings, away_production), AS_BOOL, .initial = true},
};
const FieldList SETTINGS_FIELDS = FIELD_LIST_OF(SETTINGS_ROWS);
