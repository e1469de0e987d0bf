/* The view of every page, and the sitemap that lists them. */
#ifndef PAYDIRT_UI_PAGES_H
#define PAYDIRT_UI_PAGES_H

#include "ui/sitemap.h"

extern const Sitemap SITEMAP;

extern const View MINE_PAGE;
extern const View FOR_SALE_PAGE;
extern const View OWNED_PAGE;
extern const View FOREMEN_PAGE;
extern const View BACK_ROOM_PAGE;
extern const View CLASSIC_PAGE;
extern const View DIG_PAGE;
extern const View CREW_PAGE;
extern const View BAG_PAGE;
extern const View LADDER_PAGE;
extern const View SALE_PAGE;
extern const View PERKS_PAGE;
extern const View CHARTER_PAGE;
extern const View HARD_CLAIMS_PAGE;
extern const View DOOR_PAGE;
extern const View DEEDS_PAGE;
extern const View INCOME_PAGE;
extern const View ACHIEVEMENTS_PAGE;
extern const View HISTORY_PAGE;
extern const View NIGHTS_PAGE;
extern const View STORY_PAGE;
extern const View SETTINGS_PAGE;

#endif
