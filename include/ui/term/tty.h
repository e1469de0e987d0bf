/* The terminal device: its modes, the signals, and reads and writes that never block. Curses never sees it.
 */
#ifndef PAYDIRT_UI_TERM_TTY_H
#define PAYDIRT_UI_TERM_TTY_H

#include "base/error.h"
#include "ui/term/input.h"

#include <sys/types.h>

/* Remembers the shell's settings and takes over the signals. Call it before curses starts. */
bool tty_open(Error *error);
void tty_close(void);

/* Sets the game's modes, unless the shell has put the job in the background, where to use the terminal would
 * stop it. Ctrl-Z then comes as a byte, not as a signal. */
void tty_take(void);
void tty_give_back(void);
bool tty_is_taken(void);
bool tty_in_foreground(void);
/* After a crash, or with no memory left, tty_rescue writes `sequence` and gives the terminal back. */
void tty_set_rescue(const char *sequence);
void tty_rescue(void);

/* Readable while a signal waits for tty_take_signal. */
int tty_signal_descriptor(void);
/* Returns INPUT_QUIT, INPUT_SUSPEND, INPUT_RESIZE or INPUT_NONE. */
InputKind tty_take_signal(void);
/* Whether INPUT_QUIT waits. It is cheap enough to ask in the middle of long work. */
bool tty_wants_quit(void);
bool tty_is_suspend_key(unsigned char byte);
/* Stops the process, and returns when it is continued. The key stops the whole job, as the terminal would. */
void tty_stop(bool by_key);

ssize_t tty_read_some(void *bytes, size_t size);
ssize_t tty_write_some(const void *bytes, size_t size);
/* Drops what has been written and has not left yet. */
void tty_discard_output(void);

#endif
