#include "ui/parlour/house.h"

#include "base/text.h"
#include "game/model/laws.h"
#include "game/systems/back_room.h"
#include "ui/dialogs/report.h"
#include "ui/term/glyph.h"
#include "ui/widgets/text.h"

void house_describe_standing(const NightContent *content, const StandingRules *standing, int width,
                             char *text, size_t size) {
    text_format(text, size, "All night: %s", content->house_rules[standing->rules[0]].entry.text);
    if (standing->count > 1 || glyph_text_width(text) > width) {
        text_copy(text, size, "All night:");
        for (int i = 0; i < standing->count; i++) {
            text_append(text, size, "%s %s", i > 0 ? "," : "",
                        content->house_rules[standing->rules[i]].entry.name);
        }
    }
    if (glyph_text_width(text) > width) {
        text_format(text, size, "All night: %d rule%s", standing->count, format_plural(standing->count));
    }
}

/* In full where that takes at most `rows` of this width. */
static void describe_luck(const Ui *ui, int width, int rows, char *text, size_t size) {
    const Game *game = ui->game;
    const double luck = back_room_luck(game);
    const LuckFactors factors = back_room_luck_factors(game);
    const Label now = ui_amount(ui, factors.now);
    text_format(
        text, size, "Luck %.3g: income ×%s. %sEach round cleared adds %g, and all seven make income ×%s.",
        luck, now.text, luck > 0 ? "Starting a night gives that up. " : "",
        game->content->night.levels[back_room_setup(game).level].pay, ui_amount(ui, factors.after_win).text);
    if (paragraph_height(text, width) > rows) {
        text_format(text, size, "Luck %.3g: income ×%s. %s", luck, now.text,
                    luck > 0 ? "Starting a night gives that up." : "Rounds cleared bring more.");
    }
}

static void draw_note(Ui *ui, Rect *area, Style style, const char *text) {
    const int rows = paragraph_height(text, area->width);
    if (rows <= area->height) {
        Rect place = rect_cut_bottom(area, rows);
        canvas_on_click(&ui->canvas, place, 'i');
        draw_paragraph(&ui->canvas, &place, style, "%s", text);
    }
}

void house_draw_luck(Ui *ui, Rect *area) {
    if (laws_count(ui->game, METRIC_LUCK)) {
        char text[256];
        describe_luck(ui, area->width, area->height, text, sizeof text);
        draw_note(ui, area, INK_GOOD, text);
    }
}

void house_draw_standing(Ui *ui, Rect *area) {
    const NightContent *content = &ui->game->content->night;
    const StandingRules standing = back_room_setup(ui->game).standing;
    if (standing.count == 0) {
        return;
    }
    char text[256];
    house_describe_standing(content, &standing, sizeof text, text, sizeof text);
    if (paragraph_height(text, area->width) > area->height) {
        house_describe_standing(content, &standing, area->width, text, sizeof text);
    }
    draw_note(ui, area, INK_WARN, text);
}

void house_explain(Ui *ui, int key) {
    (void)key;
    const StandingRules standing = back_room_setup(ui->game).standing;
    char laws[1024] = "";
    if (laws_count(ui->game, METRIC_LUCK)) {
        describe_luck(ui, sizeof laws, 1, laws, sizeof laws);
        text_append(laws, sizeof laws, "\n\n");
    }
    for (int i = 0; i < standing.count; i++) {
        const Entry *rule = &ui->game->content->night.house_rules[standing.rules[i]].entry;
        text_append(laws, sizeof laws, "%s, all night: %s\n%s", rule->name, rule->text,
                    i + 1 == standing.count ? "\n" : "");
    }
    ui_report(
        ui, "A night in the back room",
        "%sPulls win chips. Each of the seven rounds has a mark: the chips that you need before its pulls "
        "run out. "
        "Miss one and the night ends. A round also has a few respins and a nudge, for any of its pulls. "
        "After round seven you may go on, and risk only what that wins.\n\n"
        "A cleared round pays money for the tokens (◎) that you staked, and coins (¢) for charms in the "
        "shop.\n\n"
        "A frenzy multiplies output for a short while. "
        "Tokens also fill the bonus meter, which gives a prize.\n\n"
        "A cabinet is a machine with other reels. Higher stakes are harder, and pay more.",
        laws);
}
