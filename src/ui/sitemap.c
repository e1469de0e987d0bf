#include "ui/dialogs/help.h"
#include "ui/dialogs/log.h"
#include "ui/goal_key.h"
#include "ui/pages.h"

const Sitemap SITEMAP = {
    .screens =
        {
            [SCREEN_MINE] = {"Mine", '1'},
            [SCREEN_UPGRADES] = {"Upgrades", '2'},
            [SCREEN_PARLOUR] = {"Parlour", '3'},
            [SCREEN_DIG] = {"Dig", '4'},
            [SCREEN_CREW] = {"Crew", '5'},
            [SCREEN_CLAIM] = {"Claim", '6'},
            [SCREEN_LEDGER] = {"Ledger", '7'},
            [SCREEN_SETTINGS] = {"Settings", '0'},
        },
    .pages =
        {
            [PAGE_MINE] = {SCREEN_MINE, &MINE_PAGE, FROM_THE_START},
            [PAGE_FOR_SALE] = {SCREEN_UPGRADES, &FOR_SALE_PAGE, FEATURE_UPGRADES},
            [PAGE_OWNED] = {SCREEN_UPGRADES, &OWNED_PAGE, FEATURE_UPGRADES},
            [PAGE_FOREMEN] = {SCREEN_UPGRADES, &FOREMEN_PAGE, FEATURE_UPGRADES},
            [PAGE_BACK_ROOM] = {SCREEN_PARLOUR, &BACK_ROOM_PAGE, FEATURE_PARLOUR},
            [PAGE_CLASSIC] = {SCREEN_PARLOUR, &CLASSIC_PAGE, FEATURE_PARLOUR},
            [PAGE_DIG] = {SCREEN_DIG, &DIG_PAGE, FEATURE_DIG},
            [PAGE_CREW] = {SCREEN_CREW, &CREW_PAGE, FEATURE_CREW},
            [PAGE_BAG] = {SCREEN_CREW, &BAG_PAGE, FEATURE_MODS},
            [PAGE_LADDER] = {SCREEN_CREW, &LADDER_PAGE, FEATURE_LADDER},
            [PAGE_SALE] = {SCREEN_CLAIM, &SALE_PAGE, FEATURE_CLAIM},
            [PAGE_PERKS] = {SCREEN_CLAIM, &PERKS_PAGE, FEATURE_CLAIM},
            [PAGE_CHARTER] = {SCREEN_CLAIM, &CHARTER_PAGE, FEATURE_FOREMEN},
            [PAGE_HARD_CLAIMS] = {SCREEN_CLAIM, &HARD_CLAIMS_PAGE, FEATURE_HARD_CLAIMS},
            [PAGE_DOOR] = {SCREEN_CLAIM, &DOOR_PAGE, FEATURE_DOOR},
            [PAGE_DEEDS] = {SCREEN_CLAIM, &DEEDS_PAGE, FEATURE_DOOR},
            [PAGE_INCOME] = {SCREEN_LEDGER, &INCOME_PAGE, FEATURE_LEDGER},
            [PAGE_ACHIEVEMENTS] = {SCREEN_LEDGER, &ACHIEVEMENTS_PAGE, FEATURE_LEDGER},
            [PAGE_HISTORY] = {SCREEN_LEDGER, &HISTORY_PAGE, FEATURE_LEDGER},
            [PAGE_NIGHTS] = {SCREEN_LEDGER, &NIGHTS_PAGE, FEATURE_LEDGER},
            [PAGE_STORY] = {SCREEN_LEDGER, &STORY_PAGE, FEATURE_LEDGER},
            [PAGE_SETTINGS] = {SCREEN_SETTINGS, &SETTINGS_PAGE, FROM_THE_START},
        },
    .help = &HELP_DIALOG,
    .log = &LOG_DIALOG,
    .follow_goal = &FOLLOW_GOAL_ACTION,
};
