#include "ui/dialogs/story.h"

#include "base/text.h"
#include "game/model/depth.h"
#include "game/systems/story.h"
#include "game/words/describe.h"
#include "ui/dialogs/reading.h"
#include "ui/scene/ground.h"
#include "ui/scene/rock.h"
#include "ui/widgets/sprite.h"

typedef struct {
    Reading reading;
    Place page;
} Story;

static const View STORY_DIALOG;

static bool is_ending(const Game *game, Place page) {
    return page.depth == LAST_ENDING || page.depth > game->content->worlds[page.world].stratum_count;
}

static void write_figures(const Ui *ui, Sheet *sheet) {
    const Game *game = ui->game;
    const double *tallies = game->state.tallies;
    sheet_fact(sheet, "It took", INK_STRONG, "%s, on %s",
               format_duration((double)game->state.ended_at / TICKS_PER_SECOND).text,
               ui_count(ui, tallies[TALLY_CLAIMS] + 1, "claim").text);
    sheet_fact(sheet, "You earned", INK_MONEY, "%s and %s renown",
               ui_money_owned(ui, tallies[TALLY_EARNED]).text,
               ui_amount_owned(ui, tallies[TALLY_RENOWN]).text);
    sheet_fact(sheet, "On the way", INK_TEXT, "%s, %s, %s", ui_count(ui, tallies[TALLY_CLICKS], "swing").text,
               ui_count(ui, tallies[TALLY_SPINS], "spin").text,
               ui_count(ui, metric_value(game, (Metric){METRIC_ACHIEVEMENTS, 0}), "achievement").text);
    sheet_fact(sheet, "And now", INK_INFO, "The hardest claims open, and the shaft has no end.");
}

static void write_stratum(const Ui *ui, Sheet *sheet, const StratumInfo *stratum) {
    const OreInfo *ore = &ui->game->content->ores[stratum->newest_ore];
    sheet_fact(sheet, "Rarest ore", style_color(ore->colour) | STYLE_BOLD, "%s, at %s each", ore->entry.name,
               ui_money(ui, ore->price).text);
    if (stratum->twist_name[0] != '\0') {
        char effects[256];
        describe_effects(ui->game, stratum->twist, effects, sizeof effects);
        sheet_fact(sheet, "Twist", INK_WARN, "%s. %s", stratum->twist_name, stratum->twist_text);
        sheet_fact(sheet, "", INK_DIM, "%s", effects);
    }
}

static void story_write(const Ui *ui, Sheet *sheet, Place page) {
    sheet_text(sheet, INK_TEXT, "%s", story_page(ui->game->content, page)->text);
    sheet_gap(sheet);
    if (is_ending(ui->game, page)) {
        write_figures(ui, sheet);
    } else {
        write_stratum(ui, sheet, place_stratum(ui->game->content, page));
    }
}

void story_illustrate(Ui *ui, Rect rect, Place page) {
    const Content *content = ui->game->content;
    rock_draw(&ui->canvas, rect, rect, content, page, 0);
    if (is_ending(ui->game, page)) {
        const Sprite core = sprite_find("core", 0);
        canvas_fill(&ui->canvas, rect_centered(rect, core.width + 12, rect.height), ' ',
                    style_paper(GALLERY_PAPER));
        draw_sprite(&ui->canvas, rect, rect.x + (rect.width - core.width) / 2,
                    rect.y + int_max(0, rect.height - core.height) / 2, core, INK_TEXT);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { LABEL_WIDTH = 12, LEAST_PICTURE = 3, MOST_PICTURE = 7 };
    const Game *game = ui->game;
    const Place page = ((Story *)ui_state(ui, &STORY_DIALOG))->page;
    Sheet *sheet = reading_begin(ui, &STORY_DIALOG, body, LABEL_WIDTH);
    story_write(ui, sheet, page);
    char title[96];
    text_format(title, sizeof title, "%s · %s", story_page(game->content, page)->name,
                ui_depth(place_metres(game->content, page)).text);
    const int rows = int_clamp(body.height - sheet->count - 4, LEAST_PICTURE, MOST_PICTURE);
    story_illustrate(ui, reading_draw(ui, &STORY_DIALOG, body, title, "go on", rows), page);
}

static void finish_page(Ui *ui, int key) {
    (void)key;
    ui_close(ui);
    if (((Story *)ui_state(ui, &STORY_DIALOG))->page.depth == story_unread_page(ui->game)) {
        ui_do(ui, (Command){.kind = COMMAND_READ_PAGE});
    }
}

static bool give_way(Ui *ui, int key) {
    if (reading_is_left_by(key)) {
        finish_page(ui, key);
    }
    return false;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "go on", .help = "Go on", .run = finish_page, .spends = true},
    {.key = ' ', .help = "Go on", .run = finish_page, .spends = true},
    {.key = K_ESCAPE, .help = "Go on", .run = finish_page},
    READING_SCROLL_ACTION,
};

static const View STORY_DIALOG = {
    .name = "Story",
    .about = "The ledger keeps every page that you have reached.",
    .state_size = sizeof(Story),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .enter = reading_enter,
    .intercept = give_way,
};

void story_open(Ui *ui, Place page) {
    ((Story *)ui_state(ui, &STORY_DIALOG))->page = page;
    ui_open(ui, &STORY_DIALOG);
}
