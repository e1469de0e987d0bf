/* The screens, in the order of their digits. Each is defined in the file of its name. */
#ifndef PAYDIRT_UI_SCREENS_SCREENS_H
#define PAYDIRT_UI_SCREENS_SCREENS_H

#include "game/model/content.h"
#include "ui/view.h"

typedef enum {
    SCREEN_MINE,
    SCREEN_UPGRADES,
    SCREEN_PARLOUR,
    SCREEN_CONTRACTS,
    SCREEN_CREW,
    SCREEN_MODS,
    SCREEN_CLAIM,
    SCREEN_LADDER,
    SCREEN_LEDGER,
    SCREEN_SETTINGS,
    SCREEN_COUNT
} ScreenId;

typedef struct {
    const View *view;
    int key;
    Feature feature; /* that opens it; FEATURE_COUNT where it is open from the start */
} ScreenInfo;

extern const ScreenInfo SCREENS[SCREEN_COUNT];

extern const View MINE_SCREEN;
extern const View UPGRADES_SCREEN;
extern const View PARLOUR_SCREEN;
extern const View CONTRACTS_SCREEN;
extern const View CREW_SCREEN;
extern const View MODS_SCREEN;
extern const View CLAIM_SCREEN;
extern const View LADDER_SCREEN;
extern const View LEDGER_SCREEN;
extern const View SETTINGS_SCREEN;

#endif
