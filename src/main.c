#include "cli/cli.h"

#include <signal.h>

int main(int argc, char **argv) {
    /* A limit on file size is then a failed write like any other, not a sudden death. */
    signal(SIGXFSZ, SIG_IGN);
    return (int)cli_run(argc, argv);
}
