/* The set-up of `make run`, on a pretend system whose package manager only takes notes. */
#include "base/common.h"
#include "support/terminal.h"

#include <sys/stat.h>

static const char SCRIPT[] = PAYDIRT_ROOT "/assets/packaging/set-up.sh";
static const char *const ARGUMENTS[] = {"PATH=bin", "CC=id", "/bin/sh", SCRIPT, "ncursesw", "jansson", NULL};
static const Launch SET_UP = {.program = "env", .words = ARGUMENTS};

static void pretend(const char *program, const char *script) {
    const char *path = sandbox_format("bin/%s", program);
    sandbox_write(path, sandbox_format("#!/bin/sh\n%s\n", script));
    assert_int_equal(chmod(path, S_IRWXU), 0);
}

static void pretend_system(const char *manager, int user) {
    sandbox_remove("bin");
    sandbox_remove("installed");
    pretend("sh", "exec /bin/sh \"$@\"");
    pretend("sudo", "exec \"$@\"");
    pretend("id", sandbox_format("echo %d", user));
    pretend("pkg-config", "[ \"$2\" != jansson ] || [ -e installed ]");
    pretend(manager, "echo \"$@\" >installed");
}

TEST(root_gets_what_is_missing_and_then_nothing_more) {
    const char *const systems[][2] = {{"apt-get", " libjansson-dev\n"},
                                      {"dnf", " jansson-devel\n"},
                                      {"pacman", " jansson\n"},
                                      {"brew", " jansson\n"}};
    for (int i = 0; i < COUNT_OF(systems); i++) {
        pretend_system(systems[i][0], 0);
        assert_run(process_run(SET_UP), 0, systems[i][0]);
        assert_contains(sandbox_read("installed"), systems[i][1]);
        assert_null(strstr(sandbox_read("installed"), "ncurses"));
        assert_string_equal(process_run(SET_UP).out, "");
    }
}

static int answer(const char *text) {
    Terminal *shell = terminal_start(120, 24, SET_UP);
    terminal_wait_for(shell, "sudo apt-get install");
    terminal_wait_for(shell, "[Y/n]");
    terminal_send(shell, text);
    return terminal_wait_exit(shell);
}

TEST(anyone_else_is_asked_first) {
    pretend_system("apt-get", 1000);
    assert_run(process_run(SET_UP), 1, "Nothing was installed");
    assert_int_equal(answer("n\r"), 1);
    assert_false(sandbox_exists("installed"));
    assert_int_equal(answer("y\r"), 0);
    assert_true(sandbox_exists("installed"));
}

TEST(a_check_names_the_command_and_runs_nothing) {
    pretend_system("apt-get", 0);
    const Launch check = {.program = "env",
                          .words = WORDS("PATH=bin", "CC=id", "/bin/sh", SCRIPT, "--check", "jansson")};
    assert_run(process_run(check), 1, "Paydirt needs: jansson\n    apt-get update; apt-get install");
    assert_false(sandbox_exists("installed"));
}

TEST(on_a_mac_only_homebrew_s_ncurses_will_do) {
    pretend_system("brew", 0);
    pretend("pkg-config", "case $2:$PKG_CONFIG_PATH in *'>= 6.1':brew/opt/ncurses/lib/pkgconfig*) ;; *'>= "
                          "6.1'*) exit 1 ;; esac");
    const Launch check = {.program = "env",
                          .words = WORDS("PATH=bin", "CC=id", "PKG_CONFIG_PATH=", "HOMEBREW_PREFIX=brew",
                                         "/bin/sh", SCRIPT, "--check", "ncursesw")};
    assert_run(process_run(check), 1, "brew install ncurses");
    sandbox_write("brew/opt/ncurses/lib/pkgconfig/ncursesw.pc", "");
    assert_run(process_run(check), 0, "");
}

TEST(where_it_cannot_help_it_says_what_is_missing) {
    pretend_system("emerge", 0);
    assert_run(process_run(SET_UP), 1, "Install them");
    pretend("apt-get", "exit 100");
    assert_run(process_run(SET_UP), 1, "Still missing: jansson");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(root_gets_what_is_missing_and_then_nothing_more),
        SANDBOXED(anyone_else_is_asked_first),
        SANDBOXED(a_check_names_the_command_and_runs_nothing),
        SANDBOXED(on_a_mac_only_homebrew_s_ncurses_will_do),
        SANDBOXED(where_it_cannot_help_it_says_what_is_missing),
    };
    return cmocka_run_group_tests_name("set up", tests, NULL, NULL);
}
