#include "ui/term/tty.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <termios.h>
#include <unistd.h>

enum { STALL_MICROSECONDS = 500000 };

static const int NOTED_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE,  SIGILL,  SIGABRT,
                                    SIGTRAP, SIGSYS, SIGXCPU, SIGUSR1, SIGUSR2};

/* Signal handlers can reach nothing but globals. */
static struct termios shell_settings;
static struct sigaction earlier_fatal[COUNT_OF(FATAL_SIGNALS)];
static int wake_pipe[2] = {-1, -1};
static int real_output = -1;
static int null_output = -1;
static char rescue[256];
static volatile sig_atomic_t pending[TTY_SIGNAL_COUNT];
static volatile sig_atomic_t output_dropped;

static void note_signal(int number) {
    const int saved_errno = errno;
    pending[number == SIGTSTP    ? TTY_SIGNAL_STOP
            : number == SIGCONT  ? TTY_SIGNAL_CONTINUE
            : number == SIGWINCH ? TTY_SIGNAL_RESIZE
                                 : TTY_SIGNAL_QUIT] = 1;
    if (number == SIGTSTP || number == SIGCONT) {
        /* The later of the two cancels the earlier. */
        pending[number == SIGTSTP ? TTY_SIGNAL_CONTINUE : TTY_SIGNAL_STOP] = 0;
    }
    /* A full pipe will wake the loop just as well. */
    const ssize_t ignored = write(wake_pipe[1], "", 1);
    (void)ignored;
    errno = saved_errno;
}

/* Curses retries a blocked write for ever, so the rest of the frame is sent to /dev/null. */
static void drop_output(int number) {
    const int saved_errno = errno;
    (void)number;
    output_dropped = 1;
    dup2(null_output, STDOUT_FILENO);
    errno = saved_errno;
}

static void restore_fatal_handlers(void) {
    for (int i = 0; i < COUNT_OF(FATAL_SIGNALS); i++) {
        sigaction(FATAL_SIGNALS[i], &earlier_fatal[i], NULL);
    }
}

static void rescue_and_die(int number) {
    tty_restore_settings();
    alarm(1);
    dup2(real_output, STDOUT_FILENO);
    tty_write(rescue);
    restore_fatal_handlers();
    raise(number);
}

static void handle(int number, void (*handler)(int), int flags, struct sigaction *earlier) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, earlier);
}

bool tty_open(Error *error) {
    real_output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    null_output = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (real_output < 0 || null_output < 0 || pipe(wake_pipe) != 0 ||
        tcgetattr(STDIN_FILENO, &shell_settings) != 0) {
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
    handle(SIGALRM, drop_output, 0, NULL);
    handle(SIGPIPE, SIG_IGN, 0, NULL);
    return true;
}

/* The signals that ask to quit stay caught, so that a second Ctrl-C cannot cut the last save short. */
void tty_close(void) {
    restore_fatal_handlers();
    handle(SIGTSTP, SIG_DFL, 0, NULL);
    close(real_output);
    close(null_output);
    real_output = null_output = -1;
}

int tty_signal_descriptor(void) {
    return wake_pipe[0];
}

TtySignal tty_take_signal(void) {
    char bytes[256];
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0) {
    }
    for (int kind = TTY_SIGNAL_QUIT; kind < TTY_SIGNAL_COUNT; kind++) {
        if (pending[kind]) {
            pending[kind] = 0;
            return (TtySignal)kind;
        }
    }
    return TTY_SIGNAL_NONE;
}

bool tty_wants_quit(void) {
    return pending[TTY_SIGNAL_QUIT] != 0;
}

void tty_set_rescue(const char *sequence) {
    text_copy(rescue, sizeof rescue, sequence);
}

/* Input that is still unread was meant for the game, not for the shell. */
void tty_restore_settings(void) {
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_settings);
}

bool tty_in_foreground(void) {
    const pid_t group = tcgetpgrp(STDIN_FILENO);
    return group <= 0 || group == getpgrp();
}

/* Ctrl-S would freeze the picture with no word of why, and the flush after Ctrl-C would cut sequences in two.
 * As a signal, Ctrl-Z would stop a parent such as make first, and the shell would take the terminal before
 * the game had put it in order. */
void tty_adjust_modes(void) {
    struct termios settings;
    if (tcgetattr(STDIN_FILENO, &settings) == 0) {
        settings.c_iflag &= ~(tcflag_t)IXON;
        settings.c_lflag |= NOFLSH;
        settings.c_cc[VSUSP] = _POSIX_VDISABLE;
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    }
}

bool tty_is_suspend_key(unsigned char byte) {
    return byte == shell_settings.c_cc[VSUSP] && byte != _POSIX_VDISABLE;
}

/* A signal to the whole job can put the game in the background, where restoring the terminal stops it. Once
 * it has been continued from there, it must not stop again. */
void tty_stop(bool by_key) {
    if (by_key || !pending[TTY_SIGNAL_CONTINUE]) {
        handle(SIGTSTP, SIG_DFL, 0, NULL);
        kill(by_key ? 0 : getpid(), SIGTSTP);
        handle(SIGTSTP, note_signal, SA_RESTART, NULL);
    }
    pending[TTY_SIGNAL_CONTINUE] = 0;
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
    const int flags = stop_blocking(real_output);
    return block_again(real_output, flags, write(real_output, bytes, size));
}

void tty_divert_output(int file) {
    dup2(file >= 0 ? file : real_output, STDOUT_FILENO);
}

void tty_begin_output(void) {
    const struct itimerval limit = {{0, STALL_MICROSECONDS}, {0, STALL_MICROSECONDS}};
    setitimer(ITIMER_REAL, &limit, NULL);
}

bool tty_end_output(void) {
    const struct itimerval off = {{0, 0}, {0, 0}};
    setitimer(ITIMER_REAL, &off, NULL);
    if (!output_dropped) {
        return true;
    }
    output_dropped = 0;
    dup2(real_output, STDOUT_FILENO);
    return false;
}

void tty_write(const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t written = write(STDOUT_FILENO, text, left);
        if (written < 0 && errno != EINTR) {
            return;
        }
        text += written > 0 ? written : 0;
        left -= written > 0 ? (size_t)written : 0;
    }
}
