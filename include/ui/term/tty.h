/* The terminal device beneath curses: its modes, the signals, and output that may stall. */
#ifndef PAYDIRT_UI_TERM_TTY_H
#define PAYDIRT_UI_TERM_TTY_H

#include "base/error.h"

#include <sys/types.h>

typedef enum {
    TTY_SIGNAL_NONE,
    TTY_SIGNAL_QUIT,
    TTY_SIGNAL_STOP,
    TTY_SIGNAL_CONTINUE,
    TTY_SIGNAL_RESIZE,
    TTY_SIGNAL_COUNT
} TtySignal;

/* Remembers the shell's settings and takes over the signals. Call it before curses starts. */
bool tty_open(Error *error);
void tty_close(void);

/* Readable while a signal waits for tty_take_signal. */
int tty_signal_descriptor(void);
TtySignal tty_take_signal(void);
/* Whether TTY_SIGNAL_QUIT waits. It is cheap enough to ask in the middle of long work. */
bool tty_wants_quit(void);

/* What a crash must write to give the shell its screen back. */
void tty_set_rescue(const char *sequence);
void tty_restore_settings(void);
/* False for a job that the shell has put in the background. */
bool tty_in_foreground(void);
/* Sets the modes that curses has no call for. Ctrl-Z then comes as a byte, not as a signal. */
void tty_adjust_modes(void);
bool tty_is_suspend_key(unsigned char byte);
/* Stops the process, and returns when it is continued. The key stops the whole job, as the terminal would. */
void tty_stop(bool by_key);

/* As read and write on the terminal, but they never block. */
ssize_t tty_read_some(void *bytes, size_t size);
ssize_t tty_write_some(const void *bytes, size_t size);
/* Sends standard output to the file instead, or back to the terminal for -1. */
void tty_divert_output(int file);

/* Output between these two cannot block for long. The second returns false if some was dropped. */
void tty_begin_output(void);
bool tty_end_output(void);
void tty_write(const char *text);

#endif
