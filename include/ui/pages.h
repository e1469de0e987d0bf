/* The views that open from anywhere, and the sitemap that lists them. */
#ifndef PAYDIRT_UI_PAGES_H
#define PAYDIRT_UI_PAGES_H

#include "ui/sitemap.h"

extern const Sitemap SITEMAP;
/* For one view played on its own, with no mine, tabs, goal line or save. The game does not tick, and its
 * events are not shown. The view gets the whole window but the message row and the hints, and draws its own
 * header. It finds `context`, which must not be NULL, as ui->sitemap->solo. */
Sitemap solo_sitemap(const View *view, void *context);

/* What ui_show_subject can ask of the Mine page. Any other subject only shows it. */
typedef enum { MINE_FIRST_RIG = -10, MINE_PARCEL } MineSubject;

extern const View HELP_DIALOG;
extern const View LOG_DIALOG;
extern const View NIGHT_TERMS_DIALOG;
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
