/* The back room between nights: how the last one went, and the terms of the next. */
#ifndef PAYDIRT_UI_PARLOUR_LOBBY_H
#define PAYDIRT_UI_PARLOUR_LOBBY_H

#include "ui/ui.h"
#include "ui/widgets/list.h"

/* Starts zeroed. */
typedef struct {
    List list;
    int kept_back; /* tokens that the player does not want to stake */
} Lobby;

int lobby_tokens(const Ui *ui, const Lobby *lobby);
/* Changes the chosen term by a step up or down. */
void lobby_step(Ui *ui, Lobby *lobby, int step);
void draw_lobby(Ui *ui, Rect body, Lobby *lobby);
/* What it takes to open a cabinet: "win 3 more nights". */
void describe_cabinet_lock(const Game *game, int cabinet, char *text, size_t size);

#endif
