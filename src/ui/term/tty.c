#include "ui/term/tty.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

static const int NOTED_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE,  SIGILL,  SIGABRT,
                                    SIGTRAP, SIGSYS, SIGXCPU, SIGUSR1, SIGUSR2};

/* Signal handlers can reach nothing but globals. */
static struct termios shell_settings;
static struct sigaction earlier_fatal[COUNT_OF(FATAL_SIGNALS)];
static int wake_pipe[2] = {-1, -1};
static char rescue[256];
static volatile sig_atomic_t pending[INPUT_QUIT + 1];
static volatile sig_atomic_t taken;
static volatile sig_atomic_t continued; /* since the last signal to stop */

static void note_signal(int number) {
    const int saved_errno = errno;
    if (number == SIGTSTP || number == SIGCONT) {
        /* The later of the two cancels the earlier. */
        pending[INPUT_SUSPEND] = number == SIGTSTP;
        continued = number == SIGCONT;
    }
    pending[number == SIGTSTP                         ? INPUT_SUSPEND
            : number == SIGCONT || number == SIGWINCH ? INPUT_RESIZE
                                                      : INPUT_QUIT] = 1;
    /* A full pipe will wake the loop just as well. */
    const ssize_t ignored = write(wake_pipe[1], "", 1);
    (void)ignored;
    errno = saved_errno;
}

static void restore_fatal_handlers(void) {
    for (int i = 0; i < COUNT_OF(FATAL_SIGNALS); i++) {
        sigaction(FATAL_SIGNALS[i], &earlier_fatal[i], NULL);
    }
}

static void rescue_and_die(int number) {
    tty_rescue();
    restore_fatal_handlers();
    raise(number);
}

static void handle(int number, void (*handler)(int), int flags, struct sigaction *earlier) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, earlier);
}

bool tty_open(Error *error) {
    if (pipe(wake_pipe) != 0 || tcgetattr(STDIN_FILENO, &shell_settings) != 0) {
        return error_set(error, "cannot set up the terminal: %s", strerror(errno));
    }
    fcntl(wake_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    for (int i = 0; i < COUNT_OF(NOTED_SIGNALS); i++) {
        handle(NOTED_SIGNALS[i], note_signal, SA_RESTART, NULL);
    }
    for (int i = 0; i < COUNT_OF(FATAL_SIGNALS); i++) {
        handle(FATAL_SIGNALS[i], rescue_and_die, 0, &earlier_fatal[i]);
    }
    handle(SIGPIPE, SIG_IGN, 0, NULL);
    return true;
}

/* The signals that ask to quit stay caught, so that a second Ctrl-C cannot cut the last save short. */
void tty_close(void) {
    restore_fatal_handlers();
    handle(SIGTSTP, SIG_DFL, 0, NULL);
}

/* Ctrl-S would freeze the picture with no word of why, and the flush after Ctrl-C would cut sequences in two.
 * As a signal, Ctrl-Z would stop a parent such as make first, and the shell would take the terminal before
 * the game had put it in order. Curses moves down with a line feed, so that must not return the carriage. */
void tty_take(void) {
    struct termios settings = shell_settings;
    settings.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR);
    settings.c_oflag &= ~(tcflag_t)ONLCR;
    settings.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL);
    settings.c_lflag |= ISIG | NOFLSH;
    settings.c_cc[VMIN] = 1;
    settings.c_cc[VTIME] = 0;
    settings.c_cc[VSUSP] = _POSIX_VDISABLE;
    taken = tty_in_foreground();
    if (taken) {
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    }
}

/* Input that is still unread was meant for the game, not for the shell. */
void tty_give_back(void) {
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_settings);
    taken = false;
}

bool tty_is_taken(void) {
    return taken;
}

bool tty_in_foreground(void) {
    const pid_t group = tcgetpgrp(STDIN_FILENO);
    return group <= 0 || group == getpgrp();
}

void tty_set_rescue(const char *sequence) {
    text_copy(rescue, sizeof rescue, sequence);
}

void tty_rescue(void) {
    if (taken) {
        tty_discard_output();
        tty_write_some(rescue, strlen(rescue));
        tty_give_back();
    }
}

int tty_signal_descriptor(void) {
    return wake_pipe[0];
}

InputKind tty_take_signal(void) {
    char bytes[256];
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0) {
    }
    for (InputKind kind = INPUT_QUIT; kind >= INPUT_RESIZE; kind--) {
        if (pending[kind]) {
            pending[kind] = 0;
            return kind;
        }
    }
    return INPUT_NONE;
}

bool tty_wants_quit(void) {
    return pending[INPUT_QUIT] != 0;
}

bool tty_is_suspend_key(unsigned char byte) {
    return byte == shell_settings.c_cc[VSUSP] && byte != _POSIX_VDISABLE;
}

/* A signal to the whole job can put the game in the background, where restoring the terminal stops it. Once
 * it has been continued from there, it must not stop again. */
void tty_stop(bool by_key) {
    if (by_key || !continued) {
        handle(SIGTSTP, SIG_DFL, 0, NULL);
        kill(by_key ? 0 : getpid(), SIGTSTP);
        handle(SIGTSTP, note_signal, SA_RESTART, NULL);
    }
}

/* The shell shares the terminal's flags, so they are changed for one call only. */
static int stop_blocking(int file) {
    const int flags = fcntl(file, F_GETFL);
    fcntl(file, F_SETFL, flags | O_NONBLOCK);
    return flags;
}

static ssize_t block_again(int file, int flags, ssize_t result) {
    const int saved_errno = errno;
    fcntl(file, F_SETFL, flags);
    errno = saved_errno;
    return result;
}

ssize_t tty_read_some(void *bytes, size_t size) {
    const int flags = stop_blocking(STDIN_FILENO);
    return block_again(STDIN_FILENO, flags, read(STDIN_FILENO, bytes, size));
}

ssize_t tty_write_some(const void *bytes, size_t size) {
    const int flags = stop_blocking(STDOUT_FILENO);
    return block_again(STDOUT_FILENO, flags, write(STDOUT_FILENO, bytes, size));
}

void tty_discard_output(void) {
    if (taken) {
        tcflush(STDOUT_FILENO, TCOFLUSH);
    }
}
