#include "io/migrate/migration.h"

#include "base/amount.h"
#include "base/text.h"
#include "game/model/queries.h"

void migration_tell(const Migration *migration, const char *format, ...) {
    Text line;
    PRINT_ARGUMENTS(line.text, sizeof line.text, 0, format);
    text_append(migration->told->text, sizeof migration->told->text, "• %s\n", line.text);
}

void migration_pay_crystals(const Migration *migration, const char *reason, double crystals) {
    amount_add(&migration->game->state.crew.crystals, crystals);
    if (crystals > 0) {
        migration_tell(migration, "%s %s crystals.", reason,
                       format_amount(crystals, game_notation(migration->game)).text);
    }
}
