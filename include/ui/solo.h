/* One view played on its own, with no mine, tabs, goal line or save. The game does not tick, and its events
 * are not shown. The view gets the whole window but the message row and the hints, and draws its own header.
 */
#ifndef PAYDIRT_UI_SOLO_H
#define PAYDIRT_UI_SOLO_H

#include "ui/sitemap.h"

/* The view finds `context`, which must not be NULL, as ui->sitemap->solo. */
Sitemap solo_sitemap(const View *view, void *context);

#endif
