#include "game/words/dig.h"

#include "base/text.h"
#include "dig/generate.h"

const ToolWords TOOL_WORDS[TOOL_COUNT] = {
    [TOOL_BORE] = {"bore", "Drills seven blocks along a row, for no props."},
    [TOOL_CHARGE] = {"charge", "Blasts a block and the eight around it, for no props."},
    [TOOL_SOUNDING] = {"sounding", "Shows what is in five blocks by five, anywhere."},
    [TOOL_WEDGES] = {"wedges", "Loosens five blocks by five, so that each costs one prop."},
    [TOOL_STETHOSCOPE] = {"ear horn", "Shows the whole of the nearest vein that you have not found."},
};

void dig_describe_event(const Game *game, const Event *event, char *text, size_t size) {
    const char *ore = game->content->ores[event->subject / DIG_NEWS_COUNT].entry.name;
    const Label amount = format_amount(event->amount, game->state.settings.notation);
    const char *plural = format_plural(event->amount);
    switch ((DigNews)(event->subject % DIG_NEWS_COUNT)) {
    case DIG_NEWS_STRUCK:
        text_format(text, size, "You strike a vein of %s, and a lump of %s falls out", ore, amount.text);
        break;
    case DIG_NEWS_WORKED_OUT:
        text_format(text, size, "%s of %s lies open from end to end: %s blocks",
                    event->amount >= MOTHER_LODE ? "A mother lode" : "A vein", ore, amount.text);
        break;
    case DIG_NEWS_GAS:
        text_format(text, size, "Gas! It blows out %s prop%s", amount.text, plural);
        break;
    case DIG_NEWS_PROPS:
        text_format(text, size, "A cache of Odile's: %s prop%s", amount.text, plural);
        break;
    case DIG_NEWS_TOKENS:
        text_format(text, size, "A cache of Odile's: %s tokens", amount.text);
        break;
    case DIG_NEWS_MOD:
        text_copy(text, size, "A cache of Odile's: a mod, wrapped in a tea towel");
        break;
    case DIG_NEWS_CURIO:
        text_copy(text, size, "Odile's signs were right: a curio was buried here");
        break;
    case DIG_NEWS_SURVEYED:
        text_format(text, size, "The surveyor finds %s middling vein%s", amount.text, plural);
        break;
    case DIG_NEWS_CLEARED:
        text_format(text, size, "All %s veins are dug out: the next section is free", amount.text);
        break;
    case DIG_NEWS_COUNT:
        text_copy(text, size, "");
        break;
    }
}
