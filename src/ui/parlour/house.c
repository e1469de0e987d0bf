#include "ui/parlour/house.h"

#include "base/text.h"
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

static void draw_note(Ui *ui, Rect *area, Style style, const char *text) {
    const int rows = paragraph_height(text, area->width);
    if (rows <= area->height) {
        Rect place = rect_cut_bottom(area, rows);
        canvas_on_click(&ui->canvas, place, 'i');
        draw_paragraph(&ui->canvas, &place, style, "%s", text);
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
