/* The man page and the completions, held to the table of commands. Each shell is asked for real. */
#include "cli/cli.h"
#include "support/terminal.h"

#include <ctype.h>

#define COMPLETIONS PAYDIRT_ROOT "/assets/completions/paydirt"

/* What a shell offers at the end of a line. */
typedef const char *Completer(const char *line);

static bool is_in_word(char letter) {
    return isalnum((unsigned char)letter) || letter == '-';
}

static void assert_has_word(const char *text, const char *word) {
    for (const char *at = text; (at = strstr(at, word)) != NULL; at++) {
        if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[strlen(word)])) {
            return;
        }
    }
    fail_msg("no word \"%s\" in:\n%s", word, text);
}

static void assert_has_options(const char *text, const Option *options, int count) {
    for (int i = 0; i < count; i++) {
        assert_has_word(text, options[i].name);
    }
}

/* `backups` has none of its own. */
static void assert_has_common_options(const char *text) {
    for (int i = 0; args_option(&CLI_BACKUPS, i) != NULL; i++) {
        assert_has_word(text, args_option(&CLI_BACKUPS, i)->name);
    }
}

static void assert_no_other_options(const char *text, const CliCommand *command) {
    for (const char *at = text; (at = strstr(at, "--")) != NULL; at += 2) {
        const char *name = sandbox_format("%.*s", (int)strspn(at, "-abcdefghijklmnopqrstuvwxyz"), at);
        bool known = strcmp(name, "--") == 0;
        for (int i = 0; args_option(command, i) != NULL; i++) {
            known = known || strcmp(args_option(command, i)->name, name) == 0;
        }
        if (!known) {
            fail_msg("\"paydirt %s\" has no option %s", command->name, name);
        }
    }
}

static void check_values(Completer *complete, const char *line, const Option *option) {
    const char *asked = sandbox_format("%s%s ", line, option->name);
    if (option->kind == OPTION_CHOICE) {
        const char *offered = complete(asked);
        for (const char *word = option->value_name; *word != '\0'; word += *word == '|') {
            const int length = (int)strcspn(word, "|");
            assert_has_word(offered, sandbox_format("%.*s", length, word));
            word += length;
        }
    } else if (option->kind == OPTION_TEXT && strcmp(option->value_name, "FILE") == 0) {
        assert_has_word(complete(asked), "some-file");
    } else if (option->kind == OPTION_TEXT && strcmp(option->value_name, "DIR") == 0) {
        assert_has_word(complete(asked), "some-folder");
    }
}

static void check_shell(const char *shell, Completer *complete) {
    if (process_run((Launch){.program = shell, .words = WORDS("--version")}).status != 0) {
        skip();
    }
    sandbox_write("some-file", "");
    sandbox_write("some-folder/inside", "");
    sandbox_write("another-folder/inside", "");
    const char *commands = complete("paydirt ");
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        const CliCommand *command = CLI_COMMANDS[i];
        const bool named = command->name[0] != '\0';
        const char *line = sandbox_format("paydirt %s%s", command->name, named ? " " : "");
        const char *offered = complete(sandbox_format("%s--", line));
        if (named) {
            assert_has_word(commands, command->name);
        }
        assert_has_options(offered, command->options, command->option_count);
        assert_has_common_options(offered);
        assert_no_other_options(offered, command);
        for (int option = 0; option < command->option_count; option++) {
            check_values(complete, line, &command->options[option]);
        }
    }
    assert_has_word(complete("paydirt --save "), "some-file");
    assert_has_word(complete("paydirt --save some-file slots "), "odds");
    assert_has_word(complete("paydirt slots score 7 "), "BBB");
    assert_has_word(complete("paydirt optimize "), "some-file");
}

static const char *ask_bash(const char *line) {
    static const char script[] =
        "source \"$0\"; read -ra COMP_WORDS <<<\"$1\"; [[ $1 == *' ' ]] && COMP_WORDS+=(''); "
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _paydirt; echo \"${COMPREPLY[@]}\"";
    const char *file = COMPLETIONS ".bash";
    return process_run((Launch){.program = "bash", .words = WORDS("-c", script, file, line)}).out;
}

static const char *ask_fish(const char *line) {
    const char *script = "source $argv[1]; complete -C $argv[2]";
    const char *file = COMPLETIONS ".fish";
    return process_run((Launch){.program = "fish", .words = WORDS("--no-config", "-c", script, file, line)})
        .out;
}

/* zsh completes only in its line editor. Ctrl-D lists, and the mark that is typed next shows when it is done.
 */
static const char *ask_zsh(const char *line) {
    sandbox_write("zsh/_paydirt", sandbox_read(COMPLETIONS ".zsh"));
    sandbox_write(".zshrc",
                  "fpath=(~/zsh $fpath); autoload compinit; compinit -uC; bindkey -e; PS1='ready '\n");
    Terminal *zsh = terminal_start(120, 40, (Launch){.program = "zsh", .words = WORDS("-di")});
    terminal_wait_for(zsh, "ready");
    TERMINAL_UNTIL(zsh, (terminal_settings(zsh).c_lflag & ICANON) == 0);
    terminal_send(zsh, sandbox_format("%s\004@", line));
    terminal_wait_for(zsh, "@");
    const char *offered = sandbox_format("%s", strchr(terminal_text(zsh), '@'));
    terminal_hang_up(zsh);
    return offered;
}

TEST(bash_completes_every_command_and_option) {
    check_shell("bash", ask_bash);
}

TEST(zsh_completes_every_command_and_option) {
    check_shell("zsh", ask_zsh);
}

TEST(fish_completes_every_command_and_option) {
    check_shell("fish", ask_fish);
}

TEST(the_man_page_has_every_command_and_option) {
    const char *file = PAYDIRT_ROOT "/docs/paydirt.6";
    const char *page = process_run((Launch){.program = "sed", .words = WORDS("s/\\\\-/-/g", file)}).out;
    assert_contains(page, "\"Paydirt " PAYDIRT_VERSION "\"");
    assert_has_common_options(page);
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        const CliCommand *command = CLI_COMMANDS[i];
        const char *heading = sandbox_format(".SS paydirt%s%s", command->name[0] ? " " : "\n", command->name);
        assert_contains(page, heading);
        const char *start = strstr(page, heading);
        const char *section = sandbox_format("%.*s", (int)(strstr(start, "\n.S") - start), start);
        assert_has_options(section, command->options, command->option_count);
        assert_no_other_options(section, command);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(bash_completes_every_command_and_option),
        SANDBOXED(zsh_completes_every_command_and_option),
        SANDBOXED(fish_completes_every_command_and_option),
        SANDBOXED(the_man_page_has_every_command_and_option),
    };
    return cmocka_run_group_tests_name("completions", tests, NULL, NULL);
}
