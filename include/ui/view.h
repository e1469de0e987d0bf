/* A page or a dialog: one table of operations. Its actions drive the keys, the clicks, the hints and the
 * help, so that none of them can disagree with another. */
#ifndef PAYDIRT_UI_VIEW_H
#define PAYDIRT_UI_VIEW_H

#include "ui/term/input.h"
#include "ui/term/rect.h"

#include <stddef.h>

typedef struct Ui Ui;

/* h, j, k and l arrive as arrows. The action on K_UP also gets the wheel, PgUp, PgDn, Home and End. */
typedef struct {
    int key;
    const char *hint;        /* a word or two for the bottom line, or NULL to show in the help only */
    const char *help;        /* "Buy the chosen rig" */
    void (*run)(Ui *ui);     /* finds the key that was pressed in `ui->key` */
    bool (*applies)(Ui *ui); /* NULL for always. Otherwise it is hidden, and the key's next row is tried */
    int twin;                /* a second key that does the opposite: K_DOWN for K_UP, '-' for '+' */
    bool spends;             /* ignored where it may be a slip: see ui/guard.h */
} Action;

/* When a view wants its next update. */
typedef enum {
    PACE_REST,    /* whenever the loop wakes: it may doze */
    PACE_ANIMATE, /* at every frame, touched or not */
    PACE_WORK     /* at once, between polls: keep each step to a millisecond or two */
} Pace;

typedef struct View View;

/* Only `name` and `draw` are required. */
struct View {
    const char *name;
    const char *about; /* opens the help */
    size_t state_size; /* see ui_state */
    const Action *actions;
    int action_count;

    /* `body` is at least 80×19. Where ui->compact is set it is as small as 40×7. A dialog draws over the
     * page, with draw_dialog.
     * Where a screen has several pages, their names are drawn over the left of the top row. */
    void (*draw)(Ui *ui, Rect body);
    bool needs_every_row; /* for a page: a long message is cut short rather than drawn over it */
    bool fills_window;    /* for a dialog: while it is on top, `body` is all but the row of hints */
    int most_rows;        /* that a page can fill; the mine shows in what a taller window leaves. 0 for any */

    bool (*is_open)(Ui *ui);            /* for a page that needs more than its feature */
    void (*enter)(Ui *ui);              /* on being shown or opened */
    Pace (*update)(Ui *ui);             /* before each frame, for the page on show and each dialog over it */
    bool (*intercept)(Ui *ui, int key); /* sees each key first; true swallows it ("any key skips") */
    bool (*gives_way)(Ui *ui, int key); /* a dialog closes for this key, which goes to the view beneath */
    void (*point_at)(Ui *ui, int subject); /* moves the cursor there; NONE asks for the next worth a look */
    bool (*has_news)(Ui *ui);     /* puts a dot on its name and tab; asked at every frame, so keep it cheap */
    void (*release)(void *state); /* frees what the state points to, on exit and on starting over */
};

#define VIEW_ACTIONS(table) .actions = (table), .action_count = COUNT_OF(table)

#endif
