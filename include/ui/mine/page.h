/* What ui_show_subject can ask of the Mine page. Any other subject only shows it. */
#ifndef PAYDIRT_UI_MINE_PAGE_H
#define PAYDIRT_UI_MINE_PAGE_H

typedef enum { MINE_FIRST_RIG = -10, MINE_PARCEL } MineSubject;

#endif
