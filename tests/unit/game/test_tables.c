/* The tables that drive the rules leave nothing out. */
#include "base/text.h"
#include "game/engine/systems.h"
#include "io/file.h"
#include "support/check.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

/* The text of all the files that match, without its comments. */
static char *read_all(const char *const *patterns, int count) {
    glob_t paths;
    for (int i = 0; i < count; i++) {
        glob(patterns[i], i > 0 ? GLOB_APPEND : 0, NULL, &paths);
    }
    Bytes all;
    FILE *out = open_memstream(&all.data, &all.size);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        Bytes file;
        Error error;
        assert_true(file_read(paths.gl_pathv[i], MEBIBYTES(1), &file, &error));
        fwrite(file.data, 1, file.size, out);
        bytes_free(&file);
    }
    fclose(out);
    globfree(&paths);
    for (char *comment = strstr(all.data, "/*"); comment != NULL; comment = strstr(comment, "/*")) {
        memset(comment, ' ', (size_t)(strstr(comment, "*/") + 2 - comment));
    }
    return all.data;
}

/* The first member of the struct of that name, or NULL where it names none. */
static const char *find_struct(const char *headers, const char *name) {
    char ending[80];
    text_format(ending, sizeof ending, "\n} %s;", name);
    const char *start = strstr(headers, ending);
    while (start != NULL && *start != '{') {
        start--;
    }
    return start != NULL && strncmp(start - strlen("struct "), "struct ", strlen("struct ")) == 0 ? start + 1
                                                                                                  : NULL;
}

/* The row's text from `(Record, member` on, or NULL. A list's row names its count too. */
static const char *find_row(const char *tables, const char *record, const char *member) {
    char start[80];
    text_format(start, sizeof start, "(%s, ", record);
    for (const char *row = strstr(tables, start); row != NULL; row = strstr(row + 1, start)) {
        char first[64] = "";
        char second[64] = "";
        sscanf(row + strlen(start), "%63[a-z_0-9], %63[a-z_0-9]", first, second);
        if (strcmp(first, member) == 0 || strcmp(second, member) == 0) {
            return row;
        }
    }
    return NULL;
}

/* Returns how many members it looked at. */
static int check_members(const char *headers, const char *tables, const char *record) {
    int checked = 0;
    char type[64];
    char names[200];
    int length = 0;
    for (const char *at = find_struct(headers, record);
         at != NULL && sscanf(at, " %63[A-Za-z_0-9] %199[^;];%n", type, names, &length) == 2; at += length) {
        char *rest = NULL;
        for (char *name = strtok_r(names, ",", &rest); name != NULL; name = strtok_r(NULL, ",", &rest)) {
            name += strspn(name, " \n");
            name[strcspn(name, "[ ")] = '\0';
            const char *row = find_row(tables, record, name);
            if (row == NULL) {
                fail_msg("%s.%s has no row in the table of fields", record, name);
            }
            char rest_of_row[200] = "";
            sscanf(row, "%199[^}]", rest_of_row);
            const bool has_members =
                strstr(rest_of_row, "AS_RECORD") != NULL || strstr(rest_of_row, "AS_ROW") != NULL;
            checked += 1 + (has_members ? check_members(headers, tables, type) : 0);
        }
    }
    return checked;
}

/* By the source, since a forgotten member can hide in what looks like padding. */
TEST(every_member_of_the_state_has_a_row) {
    static const char *const HEADERS[] = {PAYDIRT_ROOT "/include/*/*.h",
                                          PAYDIRT_ROOT "/include/game/model/*.h",
                                          PAYDIRT_ROOT "/include/game/model/*/*.h"};
    static const char *const TABLES[] = {PAYDIRT_ROOT "/src/game/model/*.c",
                                         PAYDIRT_ROOT "/src/game/model/*/*.c"};
    char *headers = read_all(HEADERS, COUNT_OF(HEADERS));
    char *tables = read_all(TABLES, COUNT_OF(TABLES));
    assert_true(check_members(headers, tables, "GameState") > 100);
    assert_null(find_row(tables, "GameState", "mone"));
    free(headers);
    free(tables);
}

TEST(every_command_belongs_to_one_system) {
    int rules[COMMAND_KIND_COUNT] = {0};
    FOR_EACH_SYSTEM (system) {
        for (int i = 0; i < MAX_SYSTEM_COMMANDS && system->commands[i].act != NULL; i++) {
            rules[system->commands[i].kind]++;
        }
    }
    for (int kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
        assert_int_equal(rules[kind], 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_of_the_state_has_a_row),
        cmocka_unit_test(every_command_belongs_to_one_system),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
