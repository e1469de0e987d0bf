/* The interface without a terminal, driven as the main loop drives it. Use it inside a sandbox. */
#ifndef PAYDIRT_TESTS_SUPPORT_INTERFACE_H
#define PAYDIRT_TESTS_SUPPORT_INTERFACE_H

#include "support/saves.h"
#include "ui/frame.h"
#include "ui/keys.h"
#include "ui/pages.h"

/* A game that the active bot has played for so long, with its story read. 0 gives a new game. */
Game *interface_game(double seconds);
/* A first claim that is worth selling. */
Game *interface_game_ripe(void);
/* The late sample, with every feature. */
Game *interface_game_with_all_open(void);
Ui *interface_open(Game *game, int width, int height);

/* Moves the interface's time on, but not the game's, and draws. */
void interface_wait(Ui *ui, double seconds);
/* Each input comes a second after the last, so that none counts as held. */
void interface_input(Ui *ui, Input input);
void interface_key(Ui *ui, int key);
void interface_keys(Ui *ui, const char *keys);
void interface_show(Ui *ui, PageId page);
/* On the first place where the text shows. */
void interface_click(Ui *ui, const char *text);

/* The canvas as UTF-8, a line for each row, good until the next call. */
const char *interface_text(const Ui *ui);
/* Fails where a text is cut, or a glyph has no ASCII stand-in. */
void interface_expect_whole(Ui *ui);

#define assert_shows(ui, part) assert_contains(interface_text(ui), part)
#define assert_hides(ui, part) assert_null(strstr(interface_text(ui), part))

#endif
