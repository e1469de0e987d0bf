#include "support/terminal.h"

#include "base/alloc.h"
#include "io/clock.h"
#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MODE_LIMIT = 2048,
    CURSOR_MODE = 25,
    OUTPUT_KEPT = 1 << 20,
    CELL_BYTES = 4 * VTERM_MAX_CHARS_PER_CELL
};

struct Terminal {
    Launch launch;
    pid_t pid;
    bool exited;
    int status;
    int master, slave;
    int columns, rows;
    VTerm *emulator;
    VTermScreen *screen;
    char *text;
    char *output;
    size_t output_size;
    char sequence[64]; /* the escape sequence that is arriving */
    size_t sequence_length;
    bool modes[MODE_LIMIT];
    double bytes_per_second, read_until; /* 0 for no limit; the moment that the line has got to */
    bool answers, leaving;
    int questions; /* that are not answered */
};

static void release(void *block) {
    Terminal *terminal = block;
    terminal_hang_up(terminal);
    vterm_free(terminal->emulator);
    free(terminal->text);
    free(terminal->output);
    free(terminal);
}

static void set_size(Terminal *terminal, int columns, int rows) {
    terminal->columns = columns;
    terminal->rows = rows;
    terminal->text = alloc_resize(terminal->text, (size_t)rows * ((size_t)columns * CELL_BYTES + 1) + 1, 1);
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    assert_int_equal(ioctl(terminal->master, TIOCSWINSZ, &size), 0);
}

static void open_pair(Terminal *terminal) {
    terminal->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal->master >= 0 && grantpt(terminal->master) == 0 && unlockpt(terminal->master) == 0);
    fcntl(terminal->master, F_SETFD, FD_CLOEXEC);
    fcntl(terminal->master, F_SETFL, O_NONBLOCK);
    terminal->slave = open(ptsname(terminal->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(terminal->slave >= 0);
}

/* libvterm 0.1 crashes on a screen that is one column wide. */
static int emulated_columns(int columns) {
    return int_max(columns, 2);
}

Terminal *terminal_start(int columns, int rows, Launch launch) {
    Terminal *terminal = alloc_zeroed(1, sizeof *terminal);
    terminal->launch = launch;
    open_pair(terminal);
    terminal->output = alloc_zeroed(OUTPUT_KEPT + 1, 1);
    terminal->modes[CURSOR_MODE] = true;
    terminal->emulator = vterm_new(rows, emulated_columns(columns));
    vterm_set_utf8(terminal->emulator, true);
    terminal->screen = vterm_obtain_screen(terminal->emulator);
    vterm_screen_enable_altscreen(terminal->screen, true);
    vterm_screen_reset(terminal->screen, true);
    sandbox_at_end(release, terminal);
    set_size(terminal, columns, rows);
    sandbox_shim()->waiting = false;
    terminal->pid = sandbox_fork();
    if (terminal->pid == 0) {
        setsid();
        ioctl(terminal->slave, TIOCSCTTY, 0);
        for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++) {
            dup2(terminal->slave, file);
        }
        process_exec(launch);
    }
    return terminal;
}

pid_t terminal_pid(const Terminal *terminal) {
    return terminal->pid;
}

pid_t terminal_foreground_job(const Terminal *terminal) {
    const pid_t group = tcgetpgrp(terminal->master);
    assert_true(group > 1);
    return group;
}

/* A game that is left at once waits to learn whether its terminal answers. This spares each test that wait.
 */
static void answer_if_leaving(Terminal *terminal) {
    for (terminal->questions++; terminal->leaving && terminal->questions > 0; terminal->questions--) {
        assert_int_equal(write(terminal->master, "\033[0n", 4), 4);
    }
}

static void track_modes(Terminal *terminal, char byte) {
    char *sequence = terminal->sequence;
    terminal->sequence_length = byte == '\033' ? 0 : terminal->sequence_length;
    if (terminal->sequence_length == sizeof terminal->sequence - 1) {
        return;
    }
    sequence[terminal->sequence_length++] = byte;
    sequence[terminal->sequence_length] = '\0';
    if (strcmp(sequence, "\033[5n") == 0 && !terminal->answers) {
        answer_if_leaving(terminal);
    }
    if ((byte == 'h' || byte == 'l') && strncmp(sequence, "\033[?", 3) == 0 &&
        strspn(sequence + 3, "0123456789;") == terminal->sequence_length - 4) {
        for (char *cursor = sequence + 2; *cursor != byte;) {
            terminal->modes[strtoul(cursor + 1, &cursor, 10) % MODE_LIMIT] = byte == 'h';
        }
        terminal->leaving = strcmp(sequence, "\033[?1004l") == 0;
    }
}

void terminal_slow_down(Terminal *terminal, double bytes_per_second) {
    terminal->bytes_per_second = bytes_per_second;
    terminal->read_until = clock_steady();
}

void terminal_answer_questions(Terminal *terminal) {
    terminal->answers = true;
}

Spot terminal_cursor(const Terminal *terminal) {
    VTermPos place;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal->emulator), &place);
    return (Spot){place.col, place.row};
}

/* Waits for a slow line to carry a little more. */
static size_t bytes_allowed(Terminal *terminal, size_t most) {
    enum { SLOW_CHUNK = 32 };
    if (terminal->bytes_per_second == 0) {
        return most;
    }
    const double now = clock_steady();
    terminal->read_until = fmax(terminal->read_until, now - 0.05) + SLOW_CHUNK / terminal->bytes_per_second;
    poll(NULL, 0, (int)(1000 * fmax(0, terminal->read_until - now)));
    return SLOW_CHUNK;
}

static void answer(Terminal *terminal) {
    char reply[256];
    const size_t size = terminal->answers ? vterm_output_read(terminal->emulator, reply, sizeof reply) : 0;
    assert_true(size == 0 || write(terminal->master, reply, size) == (ssize_t)size);
}

void terminal_pump(Terminal *terminal, double seconds) {
    enum { MOST_READS = 64 }; /* a program that never stops writing must not hold the test here */
    char data[4096];
    struct pollfd master = {.fd = terminal->master, .events = POLLIN};
    const int reads = terminal->bytes_per_second > 0 ? 1 : MOST_READS;
    for (int i = 0; i < reads && poll(&master, 1, i == 0 ? (int)(seconds * 1000) : 0) > 0; i++) {
        const ssize_t size = read(terminal->master, data, bytes_allowed(terminal, sizeof data));
        for (ssize_t at = 0; at < size; at++, terminal->output_size++) {
            track_modes(terminal, data[at]);
            if (terminal->output_size < OUTPUT_KEPT) {
                terminal->output[terminal->output_size] = data[at];
            }
        }
        vterm_input_write(terminal->emulator, data, size > 0 ? (size_t)size : 0);
        answer(terminal);
    }
}

bool terminal_running(Terminal *terminal) {
    int status = 0;
    if (!terminal->exited && waitpid(terminal->pid, &status, WNOHANG) == terminal->pid) {
        terminal->exited = true;
        terminal->status = process_exit_status(status);
        terminal_pump(terminal, 0);
    }
    return !terminal->exited;
}

double terminal_deadline(void) {
    return clock_steady() + PATIENCE_SECONDS;
}

void terminal_keep_waiting(Terminal *terminal, double deadline, const char *what, const char *file,
                           int line) {
    if (terminal->exited || clock_steady() > deadline) {
        fprintf(stderr, "%s", terminal_text(terminal));
        print_error("%s, waiting for: %s\n",
                    terminal->exited ? sandbox_format("It exited with %d", terminal->status) : "Time ran out",
                    what);
        _fail(file, line);
    }
    terminal_pump(terminal, 0.002);
    terminal_running(terminal);
}

/* A text can show while the rest of its frame is still being written. A game that has stopped, or has left
 * the terminal to its shell, never waits again, hence the bound. */
static void finish_frame(Terminal *terminal) {
    const Shim *shim = sandbox_shim();
    const bool tells = !terminal->launch.no_shim && (terminal->launch.program == NULL || shim->waits > 0);
    const double deadline = clock_steady() + 0.5;
    while (tells && !shim->waiting && terminal_running(terminal) && clock_steady() < deadline) {
        terminal_pump(terminal, 0.002);
    }
    terminal_pump(terminal, 0);
}

void terminal_await(Terminal *terminal, const char *text, bool shown, const char *file, int line) {
    const char *what = sandbox_format("\"%s\" to %s", text, shown ? "show" : "go");
    for (const double deadline = terminal_deadline(); terminal_shows(terminal, text) != shown;) {
        terminal_keep_waiting(terminal, deadline, what, file, line);
    }
    finish_frame(terminal);
}

bool terminal_is_settled(const Terminal *terminal) {
    const Shim *shim = sandbox_shim();
    const bool unread = poll(&(struct pollfd){.fd = terminal->slave, .events = POLLIN}, 1, 0) > 0;
    return !unread && shim->offset_seen == shim->steady_offset && shim->waiting;
}

void terminal_settle(Terminal *terminal) {
    TERMINAL_UNTIL(terminal, terminal_is_settled(terminal));
    terminal_pump(terminal, 0);
}

void terminal_skip_time(Terminal *terminal, double seconds, double stride) {
    Shim *shim = sandbox_shim();
    terminal_settle(terminal);
    shim->skip_stride = stride;
    shim->seconds_to_skip = seconds;
    while (seconds > 0) {
        TERMINAL_UNTIL(terminal, shim->seconds_to_skip < seconds);
        seconds = shim->seconds_to_skip;
    }
    terminal_settle(terminal);
}

int terminal_wait_exit(Terminal *terminal) {
    TERMINAL_UNTIL(terminal, !terminal_running(terminal));
    return terminal->status;
}

int terminal_kill(Terminal *terminal, int signal_number) {
    if (terminal_running(terminal)) {
        kill(terminal->pid, signal_number);
    }
    return terminal_wait_exit(terminal);
}

static bool send_some(Terminal *terminal, const char **data, size_t *size) {
    const ssize_t sent = write(terminal->master, *data, *size);
    assert_true(sent >= 0 || errno == EAGAIN);
    *data += sent > 0 ? sent : 0;
    *size -= sent > 0 ? (size_t)sent : 0;
    return sent > 0;
}

void terminal_send_bytes(Terminal *terminal, const char *data, size_t size) {
    while (size > 0) {
        TERMINAL_UNTIL(terminal, send_some(terminal, &data, &size));
    }
}

void terminal_send(Terminal *terminal, const char *text) {
    terminal_send_bytes(terminal, text, strlen(text));
}

void terminal_repeat(Terminal *terminal, const char *text, int times) {
    const size_t length = strlen(text);
    char *burst = sandbox_keep(alloc_zeroed((size_t)times + 1, length));
    for (size_t i = 0; i < length * (size_t)times; i++) {
        burst[i] = text[i % length];
    }
    terminal_send(terminal, burst);
}

static void send_from_emulator(Terminal *terminal) {
    char data[256];
    terminal_send_bytes(terminal, data, vterm_output_read(terminal->emulator, data, sizeof data));
}

void terminal_key(Terminal *terminal, VTermKey key) {
    vterm_keyboard_key(terminal->emulator, key, VTERM_MOD_NONE);
    send_from_emulator(terminal);
}

void terminal_click(Terminal *terminal, Spot spot, int button) {
    enum { LAST_BUTTON = 3 };
    assert_true(spot.row >= 0);
    vterm_mouse_move(terminal->emulator, spot.row, spot.column, VTERM_MOD_NONE);
    vterm_mouse_button(terminal->emulator, button, true, VTERM_MOD_NONE);
    if (button <= LAST_BUTTON) {
        vterm_mouse_button(terminal->emulator, button, false, VTERM_MOD_NONE);
    }
    send_from_emulator(terminal);
}

void terminal_resize(Terminal *terminal, int columns, int rows) {
    terminal_pump(terminal, 0);
    vterm_set_size(terminal->emulator, rows, emulated_columns(columns));
    set_size(terminal, columns, rows);
}

void terminal_hang_up(Terminal *terminal) {
    if (terminal->master >= 0) {
        close(terminal->slave);
        close(terminal->master);
    }
    terminal->master = terminal->slave = -1;
}

/* An empty cell is a space. The right half of a wide character is nothing. */
static size_t cell_text(const Terminal *terminal, int column, int row, char *text) {
    const Spot spot = {column, row};
    if (terminal_cell(terminal, spot).chars[0] == 0) {
        *text = ' ';
        return 1;
    }
    return vterm_screen_get_text(terminal->screen, text, CELL_BYTES,
                                 (VTermRect){row, row + 1, column, column + 1});
}

const char *terminal_text(Terminal *terminal) {
    char *end = terminal->text;
    for (int row = 0; row < terminal->rows; row++) {
        for (int column = 0; column < terminal->columns; column++) {
            end += cell_text(terminal, column, row, end);
        }
        *end++ = '\n';
    }
    *end = '\0';
    return terminal->text;
}

bool terminal_shows(Terminal *terminal, const char *text) {
    return strstr(terminal_text(terminal), text) != NULL;
}

Spot terminal_find(Terminal *terminal, const char *text) {
    const char *cursor = terminal_text(terminal);
    const char *found = strstr(cursor, text);
    char cell[CELL_BYTES];
    for (int row = 0; found != NULL && row < terminal->rows; row++, cursor++) {
        for (int column = 0; column < terminal->columns; column++) {
            if (cursor >= found) {
                return (Spot){column, row};
            }
            cursor += cell_text(terminal, column, row, cell);
        }
    }
    return (Spot){-1, -1};
}

VTermScreenCell terminal_cell(const Terminal *terminal, Spot spot) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(terminal->screen, (VTermPos){spot.row, spot.column}, &cell);
    return cell;
}

bool terminal_mode(const Terminal *terminal, int mode) {
    return terminal->modes[mode];
}

struct termios terminal_settings(const Terminal *terminal) {
    struct termios settings;
    assert_int_equal(tcgetattr(terminal->master, &settings), 0);
    return settings;
}

const char *terminal_output(const Terminal *terminal) {
    return terminal->output;
}

size_t terminal_output_size(const Terminal *terminal) {
    return terminal->output_size;
}
