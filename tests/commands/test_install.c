/* `make install` and the recipes of the manual, as a shell that expands nothing passes them. */
#include "support/saves.h"

#include <sys/stat.h>

/* In a folder of links, so that nothing is built and nothing can be left in the checkout. */
static Run make(const char *arguments) {
    const char *script =
        "mkdir -p checkout/build checkout/src && cd checkout && ln -sf \"$0\"/Makefile \"$0\"/assets "
        "\"$0\"/docs . && ln -sf \"$1\" build/paydirt && unset MAKEFLAGS BUILD && make $2";
    return process_run((Launch){.program = "sh",
                                .words = WORDS("-c", script, PAYDIRT_ROOT, PAYDIRT_BINARY, arguments),
                                .no_shim = true});
}

TEST(a_tilde_is_the_home_folder_and_a_folder_keeps_its_mode) {
    assert_true(mkdir(".local", 0700) == 0 && mkdir(".local/bin", 0700) == 0);
    assert_run(make("-o build/paydirt install PREFIX=~/.local"), 0, "");
    assert_true(sandbox_exists(".local/bin/paydirt") && sandbox_exists(".local/share/man/man6/paydirt.6"));
    struct stat facts;
    assert_int_equal(stat(".local/bin", &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0700);
    assert_run(make("uninstall PREFIX=~/.local"), 0, "");
    assert_false(sandbox_exists(".local/bin/paydirt"));

    assert_run(make("-o build/paydirt install DESTDIR=~ PREFIX=/opt"), 0, "");
    assert_true(sandbox_exists("opt/bin/paydirt"));
    assert_run(make("-o build/paydirt install PREFIX=~nobody-at-all/x"), 2, "no folder ~nobody-at-all");
    assert_false(sandbox_exists("checkout/~"));
}

TEST(gnu_libiconv_is_linked_where_its_header_comes_first) {
    sandbox_write("checkout/src/main.c", "");
    sandbox_write("gnu/iconv.h", "#define iconv_open libiconv_open\n");
    assert_run(make("-Bn build/paydirt CPPFLAGS=-I../gnu"), 0, "-liconv");
    sandbox_write("gnu/iconv.h", "");
    assert_null(strstr(make("-Bn build/paydirt CPPFLAGS=-I../gnu").out, "-liconv"));
}

TEST(the_bash_prompt_keeps_the_last_commands_status) {
    saves_write(SAVE, saves_young_game());
    const char *script =
        "paydirt() { \"$0\" \"$@\"; }; PS1='status $?'; eval \"$(grep ^PS1= \"$1\"/docs/commands.md)\"; "
        "(exit 7); echo \"${PS1@P}\"";
    const Launch bash = {.program = "bash", .words = WORDS("-c", script, PAYDIRT_BINARY, PAYDIRT_ROOT)};
    assert_run(process_run(bash), 0, "] status 7");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_tilde_is_the_home_folder_and_a_folder_keeps_its_mode),
        SANDBOXED(gnu_libiconv_is_linked_where_its_header_comes_first),
        SANDBOXED(the_bash_prompt_keeps_the_last_commands_status),
    };
    return cmocka_run_group_tests_name("install", tests, NULL, NULL);
}
