/* Weeks through the real main loop, every tick of them live. */
#include "io/backups.h"
#include "support/saves.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

/* Just short of what would count as an absence, even with a slow turn of the loop on top. */
enum { STRIDE = 45 };

static int count_entries(const char *path) {
    DIR *folder = opendir(path);
    assert_non_null(folder);
    int count = 0;
    while (readdir(folder) != NULL) {
        count++;
    }
    closedir(folder);
    return count;
}

static double private_kibibytes(pid_t process) {
    const char *status = sandbox_read(sandbox_format("/proc/%ld/status", (long)process));
    assert_contains(status, "VmData:");
    return strtod(strstr(status, "VmData:") + strlen("VmData:"), NULL);
}

TEST(days_of_running_grow_neither_memory_nor_open_files_nor_the_folder) {
    const int days = sandbox_size(3, 30);
    assert_run(
        PAYDIRT("simulate", "--player", "casual", "--hours", "60", "--seed", "1", "--write-save", SAVE), 0,
        "");
    const double ticks = process_status("ticks");
    Terminal *game = saves_play();
    const char *open_files = sandbox_format("/proc/%ld/fd", (long)terminal_pid(game));
    terminal_skip_time(game, DAY, STRIDE);
    const double memory = private_kibibytes(terminal_pid(game));
    const int files = count_entries(open_files);
    for (int day = 1; day < days; day++) {
        saves_swing(game, 10);
        terminal_skip_time(game, DAY, STRIDE);
    }
    print_message("%d days: %.0f KiB, then %.0f\n", days, memory, private_kibibytes(terminal_pid(game)));
    /* The sanitizer holds freed memory back, and reports leaks itself. */
    if (getenv("ASAN_OPTIONS") == NULL) {
        assert_between(private_kibibytes(terminal_pid(game)), 0, memory + 256);
    }
    assert_int_equal(count_entries(open_files), files);
    assert_in_range(count_entries(SAVE ".backups"), 16, 16 + 5 * BACKUP_KIND_COUNT);
    saves_quit(game);
    assert_close(process_status("ticks") - ticks, (double)days * DAY * TICKS_PER_SECOND, 0.005);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(days_of_running_grow_neither_memory_nor_open_files_nor_the_folder),
    };
    return cmocka_run_group_tests_name("endurance", tests, NULL, NULL);
}
