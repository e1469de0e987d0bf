/* The interface's state, and what a view may ask of it. It knows no terminal, clock or file: ui/loop.h
 * feeds it inputs and the time, and shows its canvas. */
#ifndef PAYDIRT_UI_UI_H
#define PAYDIRT_UI_UI_H

#include "game/engine/commands.h"
#include "game/words/describe.h"
#include "ui/feed.h"
#include "ui/guard.h"
#include "ui/sitemap.h"
#include "ui/term/canvas.h"
#include "ui/term/theme.h"

enum { UI_MAX_DIALOGS = 8, UI_MESSAGE_SIZE = FEED_TEXT_SIZE };
/* 23 rows are what a multiplexer leaves of 24. */
enum { FULL_WIDTH = 80, FULL_HEIGHT = 23, LEAST_WIDTH = 40, LEAST_HEIGHT = 10 };

/* From the command line and the environment. They overrule the settings. */
typedef struct {
    bool ascii, no_color, no_mouse;
} UiOptions;

typedef struct {
    char text[UI_MESSAGE_SIZE];
    Ink ink;
    double until;
} Message;

typedef struct ViewState ViewState;

typedef enum { RIVAL_UNANSWERED, RIVAL_OVERRULE, RIVAL_TAKE } RivalAnswer;

struct Ui {
    Game *game;
    const Sitemap *sitemap;
    Canvas canvas;
    UiOptions options;
    double now;   /* in steady seconds, for animation */
    Rng decor;    /* for animation, which never moves the game's generator */
    bool compact; /* the window is too small for the full view */
    bool dozing;
    bool opening;          /* the first frame does not wait for forecasts */
    Background background; /* the terminal's, once it has said */
    bool slow_line;        /* the terminal cannot keep up with animation */

    PageId page;
    PageId last_pages[SCREEN_COUNT]; /* where each screen was left */
    PageId goal_page;                /* that the goal line's button leads to */
    bool page_known[PAGE_COUNT];     /* it has been visited, or was open from the start */
    const View *dialogs[UI_MAX_DIALOGS];
    ViewState *states;
    int dialog_count;
    int view_changes, drawn_view_changes;
    SlipGuard guard;
    Input last_input;
    int key;     /* whose action is being run */
    bool azerty; /* a key of its row of digits has been pressed without Shift */

    /* While a spin or a fight is shown, events wait and the header leaves out what it has won. */
    bool in_suspense;
    double hidden_prize, hidden_crystals;
    double money_before_prize;
    Message message;
    Feed feed, answers;       /* kept apart, so that answers cannot crowd the news out of the log */
    const char *save_warning; /* NULL while saving works */

    /* Requests to the main loop, which clears them. */
    bool wants_save;     /* within two seconds */
    bool wants_save_now; /* before the next frame */
    bool wants_bell, wants_redraw, wants_quit;
    RivalAnswer rival_answer;
};

Ui *ui_create(Game *game, const Sitemap *sitemap, UiOptions options, double now);
void ui_destroy(Ui *ui);
/* Forgets all that the views knew, after another game has taken the place of the last. */
void ui_forget_game(Ui *ui);

void ui_resize(Ui *ui, int width, int height);
bool ui_is_tiny(const Ui *ui);

/* The view's own state: `state_size` bytes that start zeroed and last until the game is forgotten. State that
 * several views share is kept under a View that is never shown. */
void *ui_state(Ui *ui, const View *view);

/* Does the command and has it saved, or tells the player why not. */
bool ui_do(Ui *ui, Command command);
/* Answers the player on the message line: INK_GOOD for what was done, INK_WARN for a refusal. */
void ui_say(Ui *ui, Ink ink, const char *format, ...) PRINTF_LIKE(3, 4);

const View *ui_page_view(const Ui *ui, PageId page);
bool ui_page_is_open(Ui *ui, PageId page);
/* Goes there and closes all dialogs, or says what would open it. */
void ui_show(Ui *ui, PageId page);
/* Shows the page with its cursor on a subject, where the page has a `point_at`. */
void ui_show_subject(Ui *ui, PageId page, int subject);
/* A dialog takes all keys but ? and q. Esc or a click beside it closes it, unless it has an action on Esc. */
void ui_open(Ui *ui, const View *dialog);
void ui_close(Ui *ui);
/* How many dialogs lie under this one: all of them, where it is not open. */
int ui_dialogs_under(const Ui *ui, const View *dialog);
/* Call when a key that spends has come to mean something else. It then counts as a change of view for the
 * guard against slips (ui/guard.h). */
void ui_drop_held_keys(Ui *ui);
/* The topmost dialog, or else the page. */
const View *ui_top_view(const Ui *ui);

/* In the player's notation. What is owned rounds down, a price up, and the rest to the nearest. */
Label ui_amount(const Ui *ui, double amount);
Label ui_money(const Ui *ui, double amount);
Label ui_amount_owned(const Ui *ui, double amount);
Label ui_money_owned(const Ui *ui, double amount);
Label ui_amount_price(const Ui *ui, double amount);
Label ui_money_price(const Ui *ui, double amount);
/* "1 rig", "12 rigs", for a regular noun. */
Label ui_count(const Ui *ui, double count, const char *noun);
/* For a column: "now", "41m", or a dash where waiting does not help. */
Label ui_wait(double seconds);
/* "340 m", "2900 km". */
Label ui_depth(double metres);
/* False under "less motion", and on a slow line: show the result at once. */
bool ui_animates(const Ui *ui);

#endif
