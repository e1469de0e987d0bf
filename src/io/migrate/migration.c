#include "io/migrate/migration.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

void migration_tell(const Migration *migration, const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_append(migration->told->text, sizeof migration->told->text, "• %s\n", line);
}
