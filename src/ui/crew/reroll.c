#include "ui/crew/reroll.h"

#include "base/text.h"
#include "game/rates/profile.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/workshop.h"
#include "game/words/crew.h"
#include "ui/actions.h"
#include "ui/crew/cards.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

enum { TEXT_SIZE = 80 };

typedef struct {
    List list;
    int serial;
} Rerolling;

/* What one secondary may become, the best first. A spare mod's incomes are all 1. */
typedef struct {
    int count;
    Secondary outcomes[GAME_STAT_COUNT];
    double incomes[GAME_STAT_COUNT];
    int better;
    double mean;
} Chances;

static const View REROLL_DIALOG;

static Rerolling *rerolling_of(Ui *ui) {
    return ui_state(ui, &REROLL_DIALOG);
}

/* NULL once the kit foreman has scrapped it. */
static const Item *item_of(Ui *ui) {
    const int mod = bag_find(ui->game, rerolling_of(ui)->serial);
    return mod != NONE ? &ui->game->state.crew.items[mod] : NULL;
}

static Command reroll_command(Ui *ui) {
    return (Command){.kind = COMMAND_REROLL,
                     .subject = bag_find(ui->game, rerolling_of(ui)->serial),
                     .count = rerolling_of(ui)->list.chosen};
}

static Chances chances_of(const Game *game, const Item *item, int secondary) {
    Secondary outcomes[GAME_STAT_COUNT];
    Chances chances = {.count = item_reroll_outcomes(item, secondary, outcomes)};
    for (int i = 0; i < chances.count; i++) {
        const double income =
            item->wearer != NONE ? reroll_income_factor(game, item, secondary, outcomes[i]) : 1;
        int place = i;
        for (; place > 0 && chances.incomes[place - 1] < income; place--) {
            chances.outcomes[place] = chances.outcomes[place - 1];
            chances.incomes[place] = chances.incomes[place - 1];
        }
        chances.outcomes[place] = outcomes[i];
        chances.incomes[place] = income;
        chances.better += income > 1;
        chances.mean += income / chances.count;
    }
    return chances;
}

static void reroll(Ui *ui, int key) {
    (void)key;
    const Shares before = ui->game->crew.total;
    const Command command = reroll_command(ui);
    if (ui_do(ui, command)) {
        const Item *item = &ui->game->state.crew.items[command.subject];
        const double change = 1 / shares_income_change(ui->game, before);
        const Label bonus = words_bonus(secondary_bonus(item->secondaries[command.count]));
        ui_say(ui, change_style(change), "Now %s: income %s.", bonus.text, words_change(change).text);
        ui_drop_held_keys(ui);
    }
}

static void draw_secondaries(Ui *ui, Rect area, const Item *item) {
    Canvas *canvas = &ui->canvas;
    const Mod mod = item_mod(item);
    for (ListRow row = list_begin(canvas, &rerolling_of(ui)->list, area, mod.secondary_count, 1, K_ENTER);
         list_next(&row);) {
        Rect rect = row.rect;
        if (item->wearer != NONE) {
            const Chances chances = chances_of(ui->game, item, row.index);
            draw_span_right(canvas, &rect, change_style(chances.mean), "%*s", ui->compact ? 7 : 14,
                            words_change(chances.mean).text);
            draw_span_right(canvas, &rect, INK_TEXT, "%d of %d", chances.better, chances.count);
        }
        draw_text(canvas, rect, INK_TEXT, "%s", words_bonus(mod.secondaries[row.index]).text);
    }
}

static void draw_outcomes(Ui *ui, Rect area, const Item *item) {
    enum { GAP = 4 };
    const Chances chances = chances_of(ui->game, item, rerolling_of(ui)->list.chosen);
    const int rows = (chances.count + 1) / 2;
    draw_rule(&ui->canvas, &area, "It becomes one of these, all as likely");
    const Rect columns[] = {rect_cut_left(&area, (area.width - GAP) / 2),
                            rect_cut_right(&area, area.width - GAP)};
    for (int i = 0; i < chances.count; i++) {
        Rect row = rect_row(columns[i / rows], i % rows);
        if (item->wearer != NONE) {
            draw_span_right(&ui->canvas, &row, change_style(chances.incomes[i]), "%s",
                            words_change(chances.incomes[i]).text);
        }
        draw_text(&ui->canvas, row, INK_DIM, "%s", words_bonus(secondary_bonus(chances.outcomes[i])).text);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { WIDTH = 64, HEIGHT = 15 };
    Canvas *canvas = &ui->canvas;
    const Item *item = item_of(ui);
    char text[TEXT_SIZE];
    text_format(text, sizeof text, "Reroll: %s", item != NULL ? words_item(item).text : "gone");
    Rect area = draw_dialog(canvas, body, WIDTH, HEIGHT, text);
    if (item == NULL) {
        draw_empty(canvas, area, "That mod has been scrapped", "");
        return;
    }
    Rect buttons = rect_cut_bottom(&area, 1);
    if (!ui->compact && item->wearer != NONE) {
        Rect heading = rect_cut_top(&area, 1);
        draw_span_right(canvas, &heading, INK_DIM, "better   mean income");
        draw_text(canvas, heading, INK_DIM, "On %s", recruit_info(ui, item->wearer)->short_name);
    } else if (!ui->compact) {
        draw_text(canvas, rect_cut_top(&area, 1), INK_DIM,
                  "Put it on someone to see what each outcome is worth.");
    }
    draw_secondaries(ui, rect_cut_top(&area, MOD_MAX_SECONDARIES), item);
    if (!ui->compact) {
        rect_cut_top(&area, 1);
        draw_outcomes(ui, area, item);
    }
    const Verdict verdict = command_check(ui->game, reroll_command(ui));
    text_format(text, sizeof text, "reroll for ¤ %s", ui_amount_price(ui, verdict.price.amount).text);
    draw_button(canvas, &buttons, K_ENTER, text, verdict.allowed);
    if (!ui->compact) {
        draw_text(canvas, buttons, INK_DIM, "Each costs more than the last.");
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "reroll",
     .help = "Reroll the chosen secondary, for scrap",
     .run = reroll,
     .spends = true},
    CHOOSE_ACTION("Choose a secondary"),
};

static const View REROLL_DIALOG = {
    .name = "Reroll",
    .about = "A reroll turns one secondary into another stat of the same size, drawn from those that the mod "
             "lacks. It "
             "can be worse, and cannot be undone. Each row says how many outcomes would raise income, and "
             "what they do to it on average.",
    .state_size = sizeof(Rerolling),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};

void reroll_open(Ui *ui, int mod) {
    *rerolling_of(ui) = (Rerolling){.serial = ui->game->state.crew.items[mod].serial};
    ui_open(ui, &REROLL_DIALOG);
}
