/* The real binary on a pseudo-terminal, as libvterm shows it. Use it inside a sandbox.
 * Wait for conditions, never for a time: a wait that fails prints the screen and fails the test.
 *
 *     Terminal *game = terminal_start(80, 24, (Launch){.words = WORDS("--seed", "1")});
 *     terminal_wait_for(game, "PAYDIRT");
 *     terminal_send(game, "   q");
 *     assert_int_equal(terminal_wait_exit(game), 0);
 *
 * The process leads its session, so the kernel drops its Ctrl-Z: to test that, launch a shell. */
#ifndef PAYDIRT_TESTS_SUPPORT_TERMINAL_H
#define PAYDIRT_TESTS_SUPPORT_TERMINAL_H

#include "support/process.h"

#include <termios.h>
#include <vterm.h>

typedef struct Terminal Terminal;

typedef struct {
    int column, row; /* from 0; -1 for nowhere */
} Spot;

Terminal *terminal_start(int columns, int rows, Launch launch);
pid_t terminal_pid(const Terminal *terminal);
pid_t terminal_foreground_job(const Terminal *terminal);

/* Input, all in one burst. Output is read meanwhile, so any amount goes through. */
void terminal_send(Terminal *terminal, const char *text);
void terminal_send_bytes(Terminal *terminal, const char *data, size_t size);
void terminal_repeat(Terminal *terminal, const char *text, int times);
/* An arrow or the like, as the terminal's present mode spells it. */
void terminal_key(Terminal *terminal, VTermKey key);
/* A press and a release, if the program has asked for the mouse. Buttons 4 and 5 are the wheel. */
void terminal_click(Terminal *terminal, Spot spot, int button);
void terminal_resize(Terminal *terminal, int columns, int rows);
/* Closes the terminal under the program. */
void terminal_hang_up(Terminal *terminal);

/* Reads what output there is, waiting up to `seconds` for the first of it. Nothing else reads by itself, so
 * a test that calls none of these functions stalls the output. */
void terminal_pump(Terminal *terminal, double seconds);
/* From now on output is read at this rate, as over a slow line. */
void terminal_slow_down(Terminal *terminal, double bytes_per_second);
/* From now on the program's questions about the terminal are answered, as a real one would. */
void terminal_answer_questions(Terminal *terminal);
Spot terminal_cursor(const Terminal *terminal);
/* Pumps until the condition holds: TERMINAL_UNTIL(game, sandbox_exists(SAVE)). */
#define TERMINAL_UNTIL(terminal, condition)                           \
    for (const double deadline_ = terminal_deadline(); !(condition);) \
    terminal_keep_waiting(terminal, deadline_, #condition, __FILE__, __LINE__)
#define terminal_wait_for(terminal, text) terminal_await(terminal, text, true, __FILE__, __LINE__)
#define terminal_wait_gone(terminal, text) terminal_await(terminal, text, false, __FILE__, __LINE__)
/* Until all input has been read, and the main loop has seen the clocks and waits again. */
void terminal_settle(Terminal *terminal);
bool terminal_is_settled(const Terminal *terminal);
/* Until the game has run `seconds` live, which pass `stride` at each turn of its loop. */
void terminal_skip_time(Terminal *terminal, double seconds, double stride);
/* Returns the status as a shell gives it. The screen can still be read. */
int terminal_wait_exit(Terminal *terminal);
/* Sends the signal, then waits likewise. */
int terminal_kill(Terminal *terminal, int signal_number);
bool terminal_running(Terminal *terminal);

/* The screen as UTF-8, a line for each row, good until the next call. */
const char *terminal_text(Terminal *terminal);
bool terminal_shows(Terminal *terminal, const char *text);
Spot terminal_find(Terminal *terminal, const char *text);
VTermScreenCell terminal_cell(const Terminal *terminal, Spot spot);
/* Whether the output has left a private mode on: 1000, 1006, 1049, 2004... Mode 25 starts on. */
bool terminal_mode(const Terminal *terminal, int mode);
struct termios terminal_settings(const Terminal *terminal);
/* The first mebibyte of raw output, and the count of all of it. */
const char *terminal_output(const Terminal *terminal);
size_t terminal_output_size(const Terminal *terminal);

/* For the macros above. */
double terminal_deadline(void);
void terminal_keep_waiting(Terminal *terminal, double deadline, const char *what, const char *file, int line);
void terminal_await(Terminal *terminal, const char *text, bool shown, const char *file, int line);

#endif
