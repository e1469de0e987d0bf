#include "ui/solo.h"

#include "ui/dialogs/help.h"

Sitemap solo_sitemap(const View *view, void *context) {
    Sitemap sitemap = {.help = &HELP_DIALOG, .solo = context};
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        sitemap.pages[page] = (PageInfo){SCREEN_MINE, view, FROM_THE_START};
    }
    return sitemap;
}
