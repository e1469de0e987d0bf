/* What --help prints. */
#ifndef PAYDIRT_CLI_HELP_H
#define PAYDIRT_CLI_HELP_H

#include "cli/args.h"

/* For the nameless command, this lists `all` the others too. */
void help_print(const CliCommand *command, const CliCommand *const *all, int count);

#endif
