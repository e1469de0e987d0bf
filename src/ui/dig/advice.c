#include "ui/dig/advice.h"

#include "base/text.h"
#include "dig/generate.h"
#include "game/rates/veins.h"
#include "game/systems/dig_finds.h"
#include "ui/dialogs/report.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

static const char *bearing(DigStep points) {
    static const char *const WORDS[3][3] = {{"up and left", "straight up", "up and right"},
                                            {"straight left", "", "straight right"},
                                            {"down and left", "straight down", "down and right"}};
    return WORDS[points.y + 1][points.x + 1];
}

static void describe_open(const DigSight *sight, bool brief, char *text, size_t size) {
    const char *way = bearing(sight->points);
    const bool crowded = brief || sight->hisses || way[0] != '\0';
    if (sight->trace == 0) {
        text_copy(text, size, crowded ? "No vein near" : "No vein is left in the eight blocks around");
    } else if (crowded) {
        text_format(text, size, "%d of 8 around %s vein", sight->trace, sight->trace == 1 ? "is" : "are");
    } else {
        text_format(text, size, "%d of the eight blocks around %s vein", sight->trace,
                    sight->trace == 1 ? "is" : "are");
    }
    if (sight->hisses) {
        text_append(text, size, brief || way[0] != '\0' ? " · gas" : " · it hisses: a ! is gas");
    }
    if (way[0] != '\0' && !(brief && sight->hisses)) {
        if (brief) {
            text_copy(text, size, "");
        }
        text_append(text, size, "%s%s: %s", brief ? "" : " · ", sight->fill == FILL_SIGN ? "curio" : "needle",
                    way);
    }
}

static const char *name_of(const DigSight *sight) {
    static const char *const FILLS[FILL_COUNT] = {[FILL_VEIN] = "A vein",
                                                  [FILL_GAS] = "Gas",
                                                  [FILL_CACHE] = "A cache",
                                                  [FILL_GEODE] = "A geode",
                                                  [FILL_CURIO] = "The curio"};
    static const char *const ROCKS[HARDEST] = {"Soft rock", "Firm rock", "Hard rock"};
    return FILLS[sight->fill] != NULL        ? FILLS[sight->fill]
           : sight->ground == GROUND_WATER   ? "Water"
           : sight->ground == GROUND_CRYSTAL ? "Crystal"
                                             : ROCKS[sight->hardness - 1];
}

void advice_describe(const Board *board, int block, bool brief, char *text, size_t size) {
    const DigSight *sight = &board->sights[block];
    const Tunnel tunnel = board_tunnel(board, block);
    if (sight->open) {
        describe_open(sight, brief, text, size);
        return;
    }
    if (tunnel.blocks == 0) {
        text_copy(text, size, "Lava cannot be dug");
        return;
    }
    text_format(text, size, "%s: ", name_of(sight));
    if (tunnel.props == 0) {
        const int left = int_max(1, sight->hardness * SWINGS_PER_HARDNESS - sight->cracks);
        text_append(text, size, "%d more swing%s", left, format_plural(left));
    } else {
        text_append(text, size, "%d prop%s%s", tunnel.props, format_plural(tunnel.props),
                    tunnel.blocks > 1 && !brief ? ", with the tunnel" : "");
    }
    if (tunnel.gassy && sight->fill != FILL_GAS) {
        text_append(text, size, brief ? ", gas?" : " · may hit gas");
    } else if (board->barren[block] && !brief && sight->fill == FILL_NONE) {
        text_append(text, size, " · no vein in it");
    }
}

Lesson advice_lesson(const Game *game) {
    /* In props: a player who has spent so many has found a way of their own. */
    enum { PATIENCE = 18 };
    const DigState *dig = &game->state.dig;
    if (!dig->lesson || dig->props_spent > PATIENCE || dig->props == 0) {
        return LESSON_OVER;
    }
    const int opened = section_vein_opened(&dig->section, 0);
    if (opened == section_vein_length(&dig->section, 0)) {
        return game->state.tallies[TALLY_VEINS] < 2 ? LESSON_EXPLORE : LESSON_OVER;
    }
    return game->state.tallies[TALLY_VEINS] < 1 ? LESSON_STRIKE : LESSON_FOLLOW;
}

const char *advice_lesson_line(Lesson lesson) {
    static const char *const LINES[] = {[LESSON_STRIKE] = "1: a vein near. Space digs",
                                        [LESSON_FOLLOW] = "It runs on into a ? block",
                                        [LESSON_EXPLORE] = "More veins hide: tunnel out",
                                        [LESSON_OVER] = ""};
    return LINES[lesson];
}

static void lesson_text(const Game *game, Lesson lesson, char *text, size_t size) {
    const char *ore = game->content->ores[dig_vein_ore(game, 0)].entry.name;
    if (lesson == LESSON_STRIKE) {
        text_copy(
            text, size,
            "A number says how many of the eight blocks around it are vein: here, one of those marked ?\n\n"
            "Press Space to swing, or click a block.");
    } else if (lesson == LESSON_FOLLOW) {
        text_format(text, size,
                    "The rigs work this vein now: %s more %s for each block you open.\n\n"
                    "It runs on. Aim with the arrows, and let the numbers lead you.",
                    format_percent(vein_bonus(game, 1)).text, ore);
    } else {
        text_copy(text, size,
                  "More veins hide here. Aim far off, and Space tunnels there.\n\n"
                  "Each block takes props, so go by soft rock and watch for numbers.");
    }
}

void advice_draw_lesson(Ui *ui, const Board *board, Lesson lesson, int aim, int *dismissed) {
    static const char *const TITLES[] = {"Read the rock", "Follow it", "Prospect"};
    enum { WIDEST = 36 };
    char text[256];
    lesson_text(ui->game, lesson, text, sizeof text);
    const int half = (SHAFT_COLUMN - 1) * board->size.width;
    const int width = int_min(half, WIDEST);
    const int height = paragraph_height(text, width - 4) + 2;
    const bool on_left = block_column(aim) >= SHAFT_COLUMN;
    const Rect rect = {on_left ? board->whole.x + half - width : board->whole.x + board->whole.width - half,
                       board->clip.y + int_max(0, board->clip.height - height) / 2, width, height};
    canvas_fill(&ui->canvas, rect, ' ', INK_TEXT);
    canvas_add_hotspot(&ui->canvas, (Hotspot){.rect = rect, .choice = dismissed, .value = (int)lesson + 1});
    Rect area = draw_panel(&ui->canvas, rect, TITLES[lesson]);
    draw_paragraph(&ui->canvas, &area, INK_TEXT, "%s", text);
}

void advice_explain(Ui *ui, int key) {
    (void)key;
    char rules[1024] = "";
    for (int rule = 0; rule < DIG_RULE_COUNT; rule++) {
        if (ui->game->state.dig.section.rules[rule]) {
            const Entry *words = &ui->game->content->dig.rules[rule];
            text_append(rules, sizeof rules, "%s. %s\n\n", words->name, words->text);
        }
    }
    ui_report(
        ui, "Reading the rock",
        "%sA number counts the unbroken vein among the eight blocks around it, and ? marks those that it may "
        "mean. Rock beside a dot has none, and turns grey. A vein is one run with no branches.\n\n"
        "~ is a hiss: gas is on one of its four sides, marked !, and costs %d props.\n\n"
        "Odile's arrows point to a buried curio. $ is a cache of hers, and ✦ is a geode.",
        rules, GAS_PROPS);
}
