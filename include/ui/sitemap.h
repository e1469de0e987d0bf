/* The tabs and their pages. The table itself, in ui/sitemap.c, is handed to ui_create, so that
 * any view can lead to any page by its id without depending on it. */
#ifndef PAYDIRT_UI_SITEMAP_H
#define PAYDIRT_UI_SITEMAP_H

#include "game/model/content.h"
#include "ui/view.h"

/* A screen is open once any of its pages is. */
typedef enum {
    SCREEN_MINE,
    SCREEN_UPGRADES,
    SCREEN_PARLOUR,
    SCREEN_DIG,
    SCREEN_CREW,
    SCREEN_CLAIM,
    SCREEN_LEDGER,
    SCREEN_SETTINGS,
    SCREEN_COUNT
} ScreenId;

/* A screen shows its pages in this order. */
typedef enum {
    PAGE_NONE,
    PAGE_MINE,
    PAGE_FOR_SALE,
    PAGE_OWNED,
    PAGE_FOREMEN,
    PAGE_BACK_ROOM,
    PAGE_CLASSIC,
    PAGE_DIG,
    PAGE_CREW,
    PAGE_BAG,
    PAGE_LADDER,
    PAGE_SALE,
    PAGE_PERKS,
    PAGE_CHARTER,
    PAGE_HARD_CLAIMS,
    PAGE_DOOR,
    PAGE_DEEDS,
    PAGE_INCOME,
    PAGE_ACHIEVEMENTS,
    PAGE_HISTORY,
    PAGE_NIGHTS,
    PAGE_STORY,
    PAGE_SETTINGS,
    PAGE_COUNT
} PageId;

#define FROM_THE_START FEATURE_COUNT

typedef struct {
    ScreenId screen;
    const View *view;
    Feature feature; /* that opens it, or FROM_THE_START */
} PageInfo;

typedef struct {
    PageInfo pages[PAGE_COUNT];
    const View *help, *log;
    const Action *follow_goal; /* works on every page, and may lead to any */
    void *solo;                /* NULL in the whole game: see solo_sitemap */
} Sitemap;

/* For a hotspot: a key that no keyboard has, which goes straight to the page. */
static inline int page_link(PageId page) {
    return K_COUNT + (int)page;
}

#endif
