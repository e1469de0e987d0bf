#include "game/systems/contracts.h"
#include "base/text.h"
#include "game/systems/foremen.h"
#include "game/words/describe.h"
#include "ui/actions.h"
#include "ui/pages.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { CARD_ROWS = 5 };

static const char *const REWARD_NAMES[REWARD_COUNT] = {
    [REWARD_MONEY] = "money", [REWARD_TOKENS] = "spin tokens", [REWARD_CRYSTALS] = "crystals",
    [REWARD_MOD] = "mods",    [REWARD_PROPS] = "props",        [REWARD_CURIO] = "curios, if they fit"};

static Listing *listing_of(Ui *ui) {
    return ui_state(ui, &CONTRACTS_PAGE);
}

static bool has_foreman(Ui *ui) {
    return foreman_is_hired(ui->game, FOREMAN_CONTRACTS);
}

/* The ore would have sold anyway, so what counts is the rest. */
static void draw_gain(Ui *ui, Rect line, const Contract *terms) {
    const double bonus = fmax(0, terms->money - terms->amount * ui->game->rates.basis.ore_prices[terms->ore]);
    if (terms->reward != REWARD_MONEY) {
        char extra[48];
        contract_describe_extra(terms, extra, sizeof extra);
        draw_span(&ui->canvas, &line, INK_STRONG, "%s", extra);
        draw_span(&ui->canvas, &line, INK_DIM, " and ");
    }
    draw_span(&ui->canvas, &line, INK_MONEY | (terms->reward == REWARD_MONEY ? STYLE_BOLD : 0), "%s",
              ui_money_owned(ui, bonus).text);
    if (!ui->compact) {
        draw_span(&ui->canvas, &line, INK_DIM, " over market");
    }
}

static void draw_order(Ui *ui, Rect line, int slot) {
    const Contract terms = contract_terms(ui->game, slot);
    const OreInfo *ore = &ui->game->content->ores[terms.ore];
    draw_span(&ui->canvas, &line, INK_DIM, "for ");
    draw_span(&ui->canvas, &line, style_color(ore->colour), "%s %s", ui_amount_price(ui, terms.amount).text,
              ore->entry.name);
    draw_span(&ui->canvas, &line, INK_DIM, ", done in %s",
              ui_wait(fmax(1, contract_wait(ui->game, slot))).text);
}

static void draw_card(Ui *ui, const ListRow *row, int slot) {
    Canvas *canvas = &ui->canvas;
    const Contract terms = contract_terms(ui->game, slot);
    Rect area = row->rect;
    Rect line = rect_cut_top(&area, 1);
    if (terms.phase == CONTRACT_OFFERED) {
        list_button(row, &line, K_ENTER, "accept");
    } else {
        draw_span_right(canvas, &line, INK_GOOD, " %.0f%%", floor(100 * terms.delivered / terms.amount));
    }
    if (ui->compact) {
        draw_gain(ui, line, &terms);
        return;
    }
    draw_text(canvas, line, INK_TEXT, "%s", ui->game->content->customers[terms.customer].name);
    draw_gain(ui, rect_cut_top(&area, 1), &terms);
    draw_order(ui, rect_cut_top(&area, 1), slot);
    if (terms.phase == CONTRACT_ACCEPTED) {
        draw_bar(canvas, area, terms.delivered / terms.amount, INK_GOOD);
    }
}

static void draw_about(Ui *ui, const Split *split, int slot) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    Rect area = draw_detail(canvas, split, "");
    if (ui->compact) {
        if (slot != NONE) {
            draw_order(ui, area, slot);
        }
        return;
    }
    const int limit = (int)game_rule(game, TARGET_CONTRACT_LIMIT);
    draw_paragraph(canvas, &area, INK_TEXT,
                   "Take %s at a time. It fills by itself, also while you are away, and never fails.",
                   limit == 1   ? "one"
                   : limit == 2 ? "two"
                                : "three");
    rect_cut_top(&area, 1);
    if (has_foreman(ui)) {
        Rect buttons = rect_cut_bottom(&area, 1);
        draw_text(canvas, rect_cut_bottom(&area, 1), INK_DIM, "The foreman prefers");
        draw_button(canvas, &buttons, 'p', REWARD_NAMES[game->state.contract_preference], true);
    }
    if (slot != NONE) {
        draw_paragraph(canvas, &area, INK_DIM, "%s",
                       game->content->customers[game->state.contracts[slot].customer].text);
    }
    draw_emblem(canvas, area, "crate", slot != NONE ? INK_TEXT : INK_FAINT);
}

static void draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    Split split = draw_split(canvas, body, ui->compact, "");
    int slots[CONTRACT_SLOTS];
    int count = 0;
    for (int slot = 0; slot < CONTRACT_SLOTS; slot++) {
        if (ui->game->state.contracts[slot].phase != CONTRACT_RESTING) {
            slots[count++] = slot;
        }
    }
    listing_fill(listing_of(ui), slots, count);
    rect_cut_top(&split.list, ui->compact ? 0 : 1);
    for (ListRow row = list_begin(canvas, &listing_of(ui)->list, split.list, count,
                                  ui->compact ? 1 : CARD_ROWS, K_NONE);
         list_next(&row);) {
        row.rect.height = int_max(1, row.rect.height - 1);
        draw_card(ui, &row, slots[row.index]);
    }
    if (count == 0) {
        char text[64];
        text_format(text, sizeof text, "The next three come in %s.",
                    ui_wait(fmax(1, contract_wait(ui->game, 0))).text);
        draw_empty(canvas, split.list, "No customers just now", text);
    }
    draw_about(ui, &split, listing_chosen(listing_of(ui)));
}

static void accept(Ui *ui, int key) {
    (void)key;
    if (ui_do(ui, (Command){.kind = COMMAND_ACCEPT_CONTRACT, .subject = listing_chosen(listing_of(ui))})) {
        ui_say(ui, INK_GOOD, "Accepted. It fills by itself.");
    }
}

static void step_preference(Ui *ui, int key) {
    (void)key;
    int reward = (int)ui->game->state.contract_preference;
    do {
        reward = (reward + 1) % REWARD_COUNT;
    } while (reward != REWARD_MONEY && !contract_can_pay(ui->game, (Reward)reward));
    if (ui_do(ui, (Command){.kind = COMMAND_PREFER_REWARD, .subject = reward})) {
        ui_say(ui, INK_INFO, "The foreman now prefers %s.", REWARD_NAMES[reward]);
    }
}

static bool has_offers(Ui *ui) {
    return contract_preferred_offer(ui->game) != NONE && contracts_room(ui->game) > 0;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "accept", .help = "Accept the chosen offer", .run = accept, .spends = true},
    CHOOSE_ACTION("Choose a contract"),
    {.key = 'p',
     .hint = "preference",
     .help = "Change what the foreman prefers to be paid in",
     .run = step_preference,
     .applies = has_foreman},
};

const View CONTRACTS_PAGE = {
    .name = "Contracts",
    .about = "Three customers come together, and each pays in something else. Ore for an accepted contract "
             "is held back until it is filled.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 19,
    .has_news = has_offers,
};
