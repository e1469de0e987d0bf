/* The main loop: ticks by the steady clock, input, frames, dozing and saving. */
#ifndef PAYDIRT_UI_LOOP_H
#define PAYDIRT_UI_LOOP_H

#include "io/store.h"
#include "ui/ui.h"

/* Pays the time away, then plays on the open display until the player quits or the terminal goes. It leaves
 * the game up to date, and the last save to the caller. With no `store`, the game stands still and is never
 * saved. */
void loop_play(Game *game, const Sitemap *sitemap, Store *store, UiOptions options);

#endif
