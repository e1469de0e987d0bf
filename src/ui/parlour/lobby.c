#include "ui/parlour/lobby.h"

#include "game/systems/back_room.h"
#include "game/systems/parlour.h"
#include "ui/parlour/panels.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/reels.h"
#include "ui/widgets/text.h"

typedef enum { TERM_TOKENS, TERM_CABINET, TERM_LEVEL, TERM_COUNT } Term;

typedef struct {
    const char *label;
    Style style;
    Text value, about;
    bool has_new; /* a choice that has yet to be played */
} TermWords;

/* A night on its own has no tokens. */
static Term term_in_row(const Ui *ui, int row) {
    return (Term)(row + (ui->sitemap->solo != NULL));
}

Night lobby_next_night(const Game *game) {
    Night night;
    night_begin(&game->content->night, &night, back_room_setup(game));
    night.house_rules[0] = night.house_rules[1] = NIGHT_NONE;
    return night;
}

Text describe_cabinet_lock(const Game *game, int cabinet) {
    const CabinetInfo *info = &game->content->night.cabinets[cabinet];
    const CabinetRecord all = back_room_record(game);
    const int wins = info->needs_wins - all.wins;
    const int rounds = info->needs_rounds - all.rounds;
    return wins > 0 ? text_printf("win %d %snight%s", wins, all.wins > 0 ? "more " : "", format_plural(wins))
                    : text_printf("clear %d %sround%s%s", rounds, all.rounds > 0 ? "more " : "",
                                  format_plural(rounds), all.rounds > 0 ? "" : " in all");
}

static Text describe_next_cabinet(const Game *game) {
    for (int cabinet = 0; cabinet < game->content->night.cabinet_count; cabinet++) {
        if (!back_room_cabinet_is_open(game, cabinet)) {
            return text_printf("To open %s, %s.", game->content->night.cabinets[cabinet].entry.name,
                               describe_cabinet_lock(game, cabinet).text);
        }
    }
    return (Text){""};
}

void lobby_step(Ui *ui, int row, int step) {
    const Game *game = ui->game;
    const Term term = term_in_row(ui, row);
    const NightSetup setup = back_room_setup(game);
    const int owned = game->state.parlour.token_count;
    const int count = game->content->night.cabinet_count;
    int cabinet = setup.cabinet;
    do {
        cabinet = (cabinet + step + count) % count;
    } while (!back_room_cabinet_is_open(game, cabinet));
    if (term == TERM_CABINET && cabinet == setup.cabinet) {
        ui_say(ui, INK_WARN, "%s", describe_next_cabinet(game).text);
    } else if (term == TERM_CABINET) {
        ui_do(ui, night_command(NIGHT_CHOOSE_CABINET, cabinet));
    } else if (term == TERM_LEVEL && setup.level + step >= 0 && setup.level + step < NIGHT_LEVELS) {
        ui_do(ui, night_command(NIGHT_CHOOSE_LEVEL, setup.level + step));
    } else if (term == TERM_LEVEL) {
        ui_say(ui, INK_WARN, "The stakes go no %s.", step > 0 ? "higher" : "lower");
    } else if (owned == 0) {
        ui_say(ui, INK_WARN, "No tokens: mining turns up more. A night for fun is free.");
    } else {
        const int tokens = (back_room_stake(game) + step + owned + 1) % (owned + 1);
        ui_do(ui, night_command(NIGHT_CHOOSE_TOKENS, tokens < owned ? tokens : MAX_TOKENS));
    }
}

static TermWords words_for(const Ui *ui, Term term) {
    const Game *game = ui->game;
    const NightContent *content = night_content(ui);
    const NightSetup setup = back_room_setup(game);
    const int tokens = back_room_stake(game);
    if (term == TERM_CABINET) {
        const CabinetInfo *info = &content->cabinets[setup.cabinet];
        bool has_new = false;
        for (int cabinet = 1; cabinet < content->cabinet_count; cabinet++) {
            has_new |= back_room_cabinet_is_open(game, cabinet) &&
                       game->state.back_room.records[cabinet].nights == 0;
        }
        return (TermWords){"Cabinet", style_color(info->colour), text_printf("%s", info->entry.name),
                           text_printf("%s", info->entry.text), has_new};
    }
    if (term == TERM_LEVEL) {
        const LevelInfo *level = &content->levels[setup.level];
        return (TermWords){"Stakes", INK_TEXT,
                           text_printf(tokens > 0 ? "%s, pay ×%g" : "%s", level->entry.name, level->pay),
                           text_printf("%s%s", level->entry.text,
                                       setup.level > 1 ? " The lower stakes' rules hold too." : ""),
                           setup.level < int_min(back_room_record(game).levels_won, NIGHT_LEVELS - 1)};
    }
    if (tokens == 0) {
        return (TermWords){"Tokens",
                           INK_TOKEN,
                           {"none, for fun"},
                           {"It pays nothing, and still counts for the ledger."},
                           false};
    }
    return (TermWords){"Tokens", INK_TOKEN,
                       text_printf("◎ %d of %d", tokens, game->state.parlour.token_count),
                       text_printf("Each round pays, and you keep it: up to %s in all.",
                                   ui_money_owned(ui, back_room_quote(game, tokens, NIGHT_ROUNDS)).text),
                       false};
}

/* A first night has only its tokens to choose. */
static void draw_terms(Ui *ui, Rect *area, List *terms) {
    enum { LABEL_WIDTH = 9, VALUE_WIDTH = 20, ABOUT_ROWS = 2 };
    Canvas *canvas = &ui->canvas;
    const CabinetRecord all = back_room_record(ui->game);
    const Term end = all.levels_won > 0 ? TERM_COUNT : all.nights > 0 ? TERM_LEVEL : TERM_CABINET;
    const int count = int_max(1, (int)end - (int)term_in_row(ui, 0));
    Rect about = rect_cut_bottom(area, ABOUT_ROWS);
    for (ListRow row = list_begin(canvas, terms, rect_cut_bottom(area, count), count, 1, K_NONE);
         list_next(&row);) {
        const TermWords words = words_for(ui, term_in_row(ui, row.index));
        Rect line = row.rect;
        draw_text(canvas, rect_cut_left(&line, LABEL_WIDTH), INK_DIM, "%s", words.label);
        list_on_click(&row, draw_span(canvas, &line, INK_KEY, " ← "), K_LEFT);
        draw_centered(canvas, rect_cut_left(&line, VALUE_WIDTH), words.style | STYLE_BOLD, "%s",
                      words.value.text);
        list_on_click(&row, draw_span(canvas, &line, INK_KEY, " → "), K_RIGHT);
        draw_text(canvas, line, INK_GOOD | STYLE_BOLD, "%s",
                  words.has_new && !ui->compact ? "★ new one" : "");
        draw_paragraph(canvas, &about, INK_DIM, "%s", row.chosen ? words.about.text : "");
    }
}

static void draw_last_night(Ui *ui, Rect area) {
    static const char WELCOME[] =
        "Behind the parlour is a machine that you may rebuild. Win enough chips to clear a "
        "round, then shop for charms that bend its rules. Seven rounds beat the house.";
    Canvas *canvas = &ui->canvas;
    const double paid = ui->game->state.back_room.paid;
    const Night *night = night_of(ui);
    if (night->phase == NIGHT_UNPLAYED) {
        const bool fits = paragraph_height(WELCOME, area.width) <= area.height;
        draw_if_room(canvas, &area, INK_TEXT, fits ? WELCOME : "Seven rounds beat the house.");
        return;
    }
    const Rect top = rect_cut_top(&area, 1);
    if (night_is_won(night)) {
        draw_centered(canvas, top, INK_GOOD | STYLE_BOLD,
                      night->cleared > NIGHT_ROUNDS ? "★ You cleared %d rounds ★" : "★ You beat the house ★",
                      night->cleared);
    } else {
        draw_centered(canvas, top, INK_STRONG, "Lost in round %d, at %s of %s.", night->cleared + 1,
                      chips_label(ui, night->chips).text,
                      chips_label(ui, night_mark(night_content(ui), night, night->cleared)).text);
    }
    const CabinetRecord all = back_room_record(ui->game);
    draw_centered(canvas, rect_cut_top(&area, 1), INK_MONEY,
                  paid > 0 ? "Best pull %s%s. It paid %s." : "Best pull %s%s.",
                  chips_label(ui, night->best_pull).text,
                  all.nights > 1 && night->best_pull >= all.best_pull ? ", a record" : "",
                  ui_money_owned(ui, paid).text);
    for (int slot = 0; slot < night->charm_count; slot += 2) {
        Text pair = {""};
        for (int i = slot; i < int_min(slot + 2, night->charm_count); i++) {
            text_add_item(&pair, " · ", "%s", night_charm(night_content(ui), night, i)->entry.name);
        }
        draw_centered(canvas, rect_cut_top(&area, 1), INK_DIM, "%s", pair.text);
    }
}

static void draw_bests(Ui *ui, Rect rect, const Night *next) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const CabinetRecord all = back_room_record(game);
    Rect area = draw_panel(canvas, rect, "Bests");
    if (ui->sitemap->solo == NULL) {
        draw_right(canvas, panel_top_edge(rect), INK_TOKEN, " meter %d/%d ", game->state.parlour.meter,
                   parlour_meter_size(game));
    }
    draw_fact(canvas, &area, "Nights won", INK_TEXT, "%d of %d", all.wins, all.nights);
    draw_fact(canvas, &area, "Most rounds", INK_TEXT, "%d", all.best_round);
    draw_fact(canvas, &area, "Best pull", INK_TEXT, "%s", chips_label(ui, all.best_pull).text);
    if (next->standing.count > 0) {
        draw_paragraph(canvas, &area, INK_WARN, "%s",
                       describe_standing_rules(ui, &next->standing, sizeof(Text)).text);
    } else if (back_room_stake(game) > 0 && all.nights == 0) {
        draw_paragraph(canvas, &area, INK_DIM, "A coin per %d tokens. From %d, a win is a frenzy.",
                       TOKENS_A_COIN, TOKENS_FOR_PRIZES);
    }
    draw_if_room(canvas, &area, INK_INFO, describe_next_cabinet(game).text);
}

/* Each night's seed lays the stops in an order of its own, so before it they can only be counted. */
static void draw_stop_counts(Canvas *canvas, Rect edge, const int *counts) {
    canvas_fill(canvas, edge, U'─', INK_BORDER);
    draw_span(canvas, &edge, INK_DIM, " Strip, shuffled each night: ");
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        draw_span(canvas, &edge, symbol_style(symbol), "%d×%s ", counts[symbol], SYMBOL_NAMES[symbol]);
    }
}

void draw_lobby(Ui *ui, Rect body, List *terms) {
    enum { FORM_WIDTH = 48, NEWS_ROWS = 5, LEAST_REEL_ROWS = 3 };
    Canvas *canvas = &ui->canvas;
    const Night *last = night_of(ui);
    const Night next = lobby_next_night(ui->game);
    Rect area = rect_inset(body, 1, 0);
    if (ui->compact) {
        rect_cut_top(&area, 1);
    } else {
        const Rect whole = body;
        Rect side = cut_side_column(&body);
        draw_rounds(ui, rect_cut_top(&side, ROUNDS_ROWS), &next);
        draw_bests(ui, side, &next);
        area = draw_panel(canvas, body, "");
        draw_stop_counts(canvas, panel_bottom_edge(whole), night_content(ui)->cabinets[next.cabinet].stops);
    }
    const char *label = last->phase == NIGHT_UNPLAYED ? "start the night" : "another night";
    Rect button = rect_centered(rect_cut_bottom(&area, 1), button_width(K_ENTER, label), 1);
    draw_button(canvas, &button, K_ENTER, label, true);
    Rect form = rect_centered(area, FORM_WIDTH, area.height);
    draw_terms(ui, &form, terms);
    if (ui->compact && next.standing.count > 0) {
        draw_text(canvas, rect_cut_bottom(&form, 1), INK_WARN, "%s",
                  describe_standing_rules(ui, &next.standing, form.width).text);
    }
    draw_last_night(ui, rect_cut_bottom(&form, NEWS_ROWS));
    area.height = form.height;
    if (area.height >= LEAST_REEL_ROWS) {
        draw_reels(canvas, area,
                   &(ReelView){.result = {{SYMBOL_SEVEN, SYMBOL_DIAMOND, SYMBOL_SEVEN}},
                               .strip = last->total_chips > 0 ? last->strip : NULL,
                               .places = {last->places[0], last->places[1], last->places[2]},
                               .lit = last->phase != NIGHT_LOST});
    }
}
