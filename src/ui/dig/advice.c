#include "ui/dig/advice.h"

#include "base/text.h"
#include "dig/breaking.h"
#include "dig/generate.h"
#include "game/rates/veins.h"
#include "game/systems/dig_finds.h"
#include "ui/dialogs/report.h"
#include "ui/term/glyph.h"
#include "ui/widgets/text.h"

static const char *bearing(DigStep points) {
    static const char *const WORDS[3][3] = {{"up and left", "straight up", "up and right"},
                                            {"straight left", "", "straight right"},
                                            {"down and left", "straight down", "down and right"}};
    return WORDS[points.y + 1][points.x + 1];
}

static void describe_open(const DigSight *sight, bool shadows, bool brief, char *text, size_t size) {
    const char *way = bearing(sight->points);
    const char *where = shadows ? "in its cross" : "around";
    const char *verb = sight->trace == 1 ? "is" : "are";
    const bool crowded = sight->hisses || way[0] != '\0';
    if (sight->trace == 0 && (brief || crowded)) {
        text_copy(text, size, shadows ? "No vein in line" : "No vein near");
    } else if (sight->trace == 0) {
        text_format(text, size, "No vein is left in the eight blocks %s", where);
    } else if (brief || crowded) {
        text_format(text, size, "%d %s %s vein", sight->trace, shadows ? "in line" : "around", verb);
    } else {
        text_format(text, size, "%d of the eight blocks %s %s vein", sight->trace, where, verb);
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
        describe_open(sight, board->section->rules[DIG_RULE_SHADOWS], brief, text, size);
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
        text_append(text, size, "%s%d prop%s%s", tunnel.may_change && !brief ? "about " : "", tunnel.props,
                    format_plural(tunnel.props),
                    tunnel.blocks > 1 && !brief ? (tunnel.may_change ? " in all" : ", with the tunnel") : "");
    }
    const int together = section_triples(board->section, block).count;
    if (tunnel.gassy && sight->fill != FILL_GAS) {
        text_append(text, size, brief ? ", gas?" : " · may hit gas");
    } else if (together > 0 && !brief) {
        text_append(text, size, " · breaks %d more", together);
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
            "a number counts the vein among the eight blocks around it. Dig a ? with Space or a click.");
    } else if (lesson == LESSON_FOLLOW) {
        text_format(text, size,
                    "each block that you open gives the rigs %s more %s. Aim with the arrows, and dig on.",
                    format_percent(vein_bonus(game, 1)).text, ore);
    } else {
        text_copy(text, size,
                  "more veins hide here. Aim far off, and each Space digs toward it. Soft rock costs fewest "
                  "props.");
    }
}

void advice_draw_lesson(Ui *ui, const Board *board, Lesson lesson, int aim, int *dismissed) {
    static const char *const TITLES[] = {"Read the rock", "Follow it", "Prospect"};
    enum { NOTE_PAPER = 17, NOTE_INK = 255, TITLE_INK = 222 };
    char advice[160];
    char text[200];
    lesson_text(ui->game, lesson, advice, sizeof advice);
    text_format(text, sizeof text, "%s: %s", TITLES[lesson], advice);
    Rect rock = board->clip;
    const int height = paragraph_height(text, rock.width - 2);
    const Rect aimed = board_block(board, aim);
    const bool on_top = aimed.y + aimed.height + board->size.height > rock.y + rock.height - height;
    const Rect rect = on_top ? rect_cut_top(&rock, height) : rect_cut_bottom(&rock, height);
    const Style paper = style_paper(NOTE_PAPER);
    canvas_fill(&ui->canvas, rect, ' ', paper);
    canvas_add_hotspot(&ui->canvas, (Hotspot){.rect = rect, .choice = dismissed, .value = (int)lesson + 1});
    Rect area = rect_inset(rect, 1, 0);
    const Rect title = {area.x, area.y, glyph_text_width(TITLES[lesson]) + 1, 1};
    draw_paragraph(&ui->canvas, &area, style_color(NOTE_INK) | paper, "%s", text);
    canvas_restyle(&ui->canvas, title, style_color(TITLE_INK) | STYLE_BOLD | paper);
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
    const bool shadows = ui->game->state.dig.section.rules[DIG_RULE_SHADOWS];
    ui_report(ui, "Reading the rock",
              "%sA number counts the unbroken vein among the eight blocks %s, and ? marks those that it may "
              "mean. A dot counts none, and its rock turns grey. A vein is one run with no branches.\n\n"
              "~ is a hiss: gas is on one of its four sides, marked !, and costs %d props.\n\n"
              "Odile's arrows point to a curio until it is found. $ is a cache of hers, and ✦ is a geode, "
              "which holds a glint.\n\n"
              "Every vein block pays ore, and the rigs work your best veins. Dig them all out, and the next "
              "section is free.",
              rules, shadows ? "in its cross, which show + when you aim at it" : "around it", GAS_PROPS);
}
