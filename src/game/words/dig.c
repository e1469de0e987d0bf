#include "game/words/dig.h"

#include "base/text.h"

void dig_describe_event(const Event *event, char *text, size_t size) {
    const int amount = (int)event->amount;
    switch ((DigNews)event->subject) {
    case DIG_NEWS_TOKENS:
        text_format(text, size, "A cache of Odile's: %d token%s", amount, format_plural(amount));
        break;
    case DIG_NEWS_MOD:
        text_copy(text, size, "A cache of Odile's: a mod");
        break;
    case DIG_NEWS_SURVEYED:
        text_format(text, size, "The surveyor finds half the vein in %d %s", amount,
                    amount == 1 ? "stratum" : "strata");
        break;
    }
}
