/* The program's commands. Each has a row in CLI_COMMANDS. */
#ifndef PAYDIRT_CLI_CLI_H
#define PAYDIRT_CLI_CLI_H

#include "cli/args.h"

extern const CliCommand CLI_PLAY;
extern const CliCommand CLI_STATUS;
extern const CliCommand CLI_NIGHT;
extern const CliCommand CLI_MINE;
extern const CliCommand CLI_SLOTS;
extern const CliCommand CLI_DIG;
extern const CliCommand CLI_OPTIMIZE;
extern const CliCommand CLI_SIMULATE;
extern const CliCommand CLI_BACKUPS;
extern const CliCommand CLI_RESTORE;

extern const CliCommand *const CLI_COMMANDS[];
extern const int CLI_COMMAND_COUNT;

/* Runs what the arguments ask for, and prints any error. */
ExitStatus cli_run(int argc, char *const *argv);

#endif
