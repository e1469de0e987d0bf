#include "ui/claim/sold.h"

#include "game/model/depth.h"
#include "game/systems/letters.h"
#include "game/systems/perks.h"
#include "ui/dialogs/reading.h"
#include "ui/widgets/sprite.h"

static void write_claim(Ui *ui, Sheet *sheet) {
    const Game *game = ui->game;
    const GameState *state = &game->state;
    const PastClaim *claim = &state->history[state->past_claim_count - 1];
    sheet_fact(sheet, "It reached", INK_STRONG, "%s, in %s", depth_name(game, claim->depth).text,
               format_duration(claim->seconds).text);
    sheet_fact(sheet, "It earned", INK_MONEY, "%s", ui_money_owned(ui, claim->earned).text);
    sheet_fact(sheet, "It brings", INK_RENOWN | STYLE_BOLD, "★ %s renown: output is now ×%s",
               ui_amount_owned(ui, claim->renown).text, ui_amount_owned(ui, game->rates.factors.renown).text);
}

static bool has_perks_to_buy(Ui *ui) {
    return perk_advised(ui->game) != NONE;
}

static void draw(Ui *ui, Rect body) {
    enum { LABEL_WIDTH = 12, PICTURE_ROWS = 4 };
    const Game *game = ui->game;
    Sheet *sheet = reading_begin(ui, &SOLD_DIALOG, body, LABEL_WIDTH);
    write_claim(ui, sheet);
    const Entry *letter = letter_of_sale(game);
    if (letter != NULL) {
        sheet_gap(sheet);
        sheet_text(sheet, INK_DIM, "A letter is waiting at the new claim.");
        sheet_text(sheet, INK_TEXT, "%s", letter->text);
    }
    const char *button = has_perks_to_buy(ui) ? "spend renown" : "choose a charter";
    draw_emblem(&ui->canvas, reading_draw(ui, &SOLD_DIALOG, body, "Sold", button, PICTURE_ROWS), "star",
                INK_TEXT);
}

static void go_on(Ui *ui, int key) {
    (void)key;
    ui_show(ui, has_perks_to_buy(ui) ? PAGE_PERKS : PAGE_CHARTER);
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "go on", .help = "Go on", .run = go_on, .spends = true},
    {.key = K_ESCAPE, .help = "Go on", .run = go_on},
    READING_SCROLL_ACTION,
};

const View SOLD_DIALOG = {
    .name = "Sold",
    .about = "Perks that you buy now count for the claim that is starting. Then it takes a charter.",
    .state_size = sizeof(Reading),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .enter = reading_enter,
};
