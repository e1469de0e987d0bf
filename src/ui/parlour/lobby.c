#include "ui/parlour/lobby.h"

#include "base/text.h"
#include "game/systems/back_room.h"
#include "game/systems/parlour.h"
#include "ui/parlour/boards.h"
#include "ui/parlour/house.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/reels.h"
#include "ui/widgets/text.h"

typedef enum { TERM_TOKENS, TERM_CABINET, TERM_LEVEL, TERM_COUNT } Term;

void describe_cabinet_lock(const Game *game, int cabinet, char *text, size_t size) {
    const CabinetInfo *info = &game->content->night.cabinets[cabinet];
    const CabinetRecord all = back_room_record(game);
    const int wins = info->needs_wins - all.wins;
    const int rounds = info->needs_rounds - all.rounds;
    if (wins > 0) {
        text_format(text, size, "win %d %snight%s", wins, all.wins > 0 ? "more " : "", format_plural(wins));
    } else {
        text_format(text, size, "clear %d %sround%s%s", rounds, all.rounds > 0 ? "more " : "",
                    format_plural(rounds), all.rounds > 0 ? "" : " in all");
    }
}

static int next_locked_cabinet(const Game *game) {
    for (int cabinet = 0; cabinet < game->content->night.cabinet_count; cabinet++) {
        if (!back_room_cabinet_is_open(game, cabinet)) {
            return cabinet;
        }
    }
    return NONE;
}

static void step_cabinet(Ui *ui, int step) {
    const NightContent *content = &ui->game->content->night;
    const int present = back_room_setup(ui->game).cabinet;
    int cabinet = present;
    do {
        cabinet = (cabinet + step + content->cabinet_count) % content->cabinet_count;
    } while (!back_room_cabinet_is_open(ui->game, cabinet));
    const int locked = next_locked_cabinet(ui->game);
    if (cabinet == present && locked != NONE) {
        char lock[64];
        describe_cabinet_lock(ui->game, locked, lock, sizeof lock);
        ui_say(ui, INK_WARN, "To open %s, %s.", content->cabinets[locked].entry.name, lock);
    } else {
        ui_do(ui, (Command){.kind = COMMAND_NIGHT, .subject = NIGHT_CHOOSE_CABINET, .count = cabinet});
    }
}

void lobby_step(Ui *ui, List *terms, int step) {
    const int owned = ui->game->state.parlour.token_count;
    const int level = back_room_setup(ui->game).level + step;
    if (terms->chosen == TERM_CABINET) {
        step_cabinet(ui, step);
    } else if (terms->chosen == TERM_LEVEL && level >= 0 && level < NIGHT_LEVELS) {
        ui_do(ui, (Command){.kind = COMMAND_NIGHT, .subject = NIGHT_CHOOSE_LEVEL, .count = level});
    } else if (terms->chosen == TERM_LEVEL) {
        ui_say(ui, INK_WARN, "The stakes go no %s.", step > 0 ? "higher" : "lower");
    } else if (owned == 0) {
        ui_say(ui, INK_WARN, "No tokens: mining turns up more. A night for fun is free.");
    } else {
        const int tokens = (back_room_stake(ui->game) + step + owned + 1) % (owned + 1);
        ui_do(ui, (Command){.kind = COMMAND_NIGHT,
                            .subject = NIGHT_CHOOSE_TOKENS,
                            .count = tokens < owned ? tokens : MAX_TOKENS});
    }
}

static void draw_terms(Ui *ui, Rect rect, List *terms) {
    enum { LABEL_WIDTH = 9, VALUE_WIDTH = 20 };
    static const char *const LABELS[TERM_COUNT] = {"Tokens", "Cabinet", "Stakes"};
    Canvas *canvas = &ui->canvas;
    const NightContent *content = &ui->game->content->night;
    const NightSetup setup = back_room_setup(ui->game);
    const int tokens = back_room_stake(ui->game);
    const Style styles[TERM_COUNT] = {INK_TOKEN, style_color(content->cabinets[setup.cabinet].colour),
                                      INK_TEXT};
    char values[TERM_COUNT][64] = {"none, for fun"};
    if (tokens > 0) {
        text_format(values[TERM_TOKENS], sizeof values[0], "◎ %d of %d", tokens,
                    ui->game->state.parlour.token_count);
    }
    text_copy(values[TERM_CABINET], sizeof values[0], content->cabinets[setup.cabinet].entry.name);
    text_format(values[TERM_LEVEL], sizeof values[0], "%s, pay ×%g", content->levels[setup.level].entry.name,
                content->levels[setup.level].pay);
    for (ListRow row = list_begin(canvas, terms, rect, rect.height, 1, K_NONE); list_next(&row);) {
        Rect line = row.rect;
        draw_text(canvas, rect_cut_left(&line, LABEL_WIDTH), INK_DIM, "%s", LABELS[row.index]);
        list_on_click(&row, draw_span(canvas, &line, INK_KEY, " ← "), K_LEFT);
        draw_centered(canvas, rect_cut_left(&line, VALUE_WIDTH), styles[row.index] | STYLE_BOLD, "%s",
                      values[row.index]);
        list_on_click(&row, draw_span(canvas, &line, INK_KEY, " → "), K_RIGHT);
    }
}

static void describe_term(const Ui *ui, const List *terms, char *text, size_t size) {
    const Game *game = ui->game;
    const NightContent *content = &game->content->night;
    const NightSetup setup = back_room_setup(game);
    const int tokens = back_room_stake(ui->game);
    if (terms->chosen == TERM_CABINET) {
        text_copy(text, size, content->cabinets[setup.cabinet].entry.text);
    } else if (terms->chosen == TERM_LEVEL) {
        text_format(text, size, "%s%s", content->levels[setup.level].entry.text,
                    setup.level > 1 ? " The lower stakes' rules hold too." : "");
    } else if (tokens == 0) {
        text_copy(text, size, "It pays nothing, and still counts for the ledger.");
    } else {
        text_format(text, size, "Each round pays, and you keep it: up to %s in all.",
                    ui_money_owned(ui, back_room_quote(game, tokens, NIGHT_ROUNDS)).text);
    }
}

void draw_last_night(Ui *ui, Rect area) {
    enum { CHARMS_IN_A_ROW = 2 };
    Canvas *canvas = &ui->canvas;
    const BackRoomState *room = &ui->game->state.back_room;
    const Night *night = &room->night;
    if (night->phase == NIGHT_UNPLAYED) {
        draw_paragraph(
            canvas, &area, INK_TEXT,
            "Behind the parlour is a machine that you may rebuild. Win enough chips to clear a round, then "
            "shop for charms that bend its rules. Clear all seven rounds to beat the house.");
        return;
    }
    if (night->cleared > NIGHT_ROUNDS) {
        draw_centered(canvas, rect_cut_top(&area, 1), INK_GOOD | STYLE_BOLD, "★ You cleared %d rounds ★",
                      night->cleared);
    } else if (night_is_won(night)) {
        draw_centered(canvas, rect_cut_top(&area, 1), INK_GOOD | STYLE_BOLD, "★ You beat the house ★");
    } else {
        draw_centered(canvas, rect_cut_top(&area, 1), INK_STRONG, "The house won, in round %d of %d.",
                      night->cleared + 1, NIGHT_ROUNDS);
    }
    const bool best = night->best_pull > 0 && night->best_pull >= back_room_record(ui->game).best_pull;
    char text[400];
    text_format(text, sizeof text, "Best pull %s%s.", chips_label(ui, night->best_pull).text,
                best ? ", a record" : "");
    if (room->paid > 0) {
        text_append(text, sizeof text, " It paid %s.", ui_money_owned(ui, room->paid).text);
    }
    draw_centered(canvas, rect_cut_top(&area, 1), INK_MONEY, "%s", text);
    for (int first = 0; first < night->charm_count; first += CHARMS_IN_A_ROW) {
        text_copy(text, sizeof text, "");
        for (int slot = first; slot < int_min(first + CHARMS_IN_A_ROW, night->charm_count); slot++) {
            text_append(text, sizeof text, "%s%s", slot > first ? " · " : "",
                        ui->game->content->night.charms[night->charms[slot].charm].entry.name);
        }
        draw_centered(canvas, rect_cut_top(&area, 1), INK_DIM, "%s", text);
    }
}

void draw_last_reels(Ui *ui, Rect area) {
    const Night *last = &ui->game->state.back_room.night;
    draw_reels(&ui->canvas, area,
               &(ReelView){.result = {{SYMBOL_SEVEN, SYMBOL_DIAMOND, SYMBOL_SEVEN}},
                           .strip = last->total_chips > 0 ? last->strip : NULL,
                           .places = {last->places[0], last->places[1], last->places[2]},
                           .lit = last->phase != NIGHT_LOST});
}

static void draw_prospects(Ui *ui, Rect rect, Night night) {
    enum { PAY_WIDTH = 10, ROUND_WIDTH = 6, LOCK_ROWS = 2 };
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const NightContent *content = &game->content->night;
    const int tokens = back_room_stake(ui->game);
    night.house_rules[0] = night.house_rules[1] = NIGHT_NONE;
    Rect area = draw_panel(canvas, rect, "A night");
    for (int round = -1; round < NIGHT_ROUNDS; round++) {
        Rect row = rect_cut_top(&area, 1);
        const bool heading = round < 0;
        const Label pay =
            tokens > 0 ? ui_money_owned(ui, back_room_quote(game, tokens, round + 1)) : (Label){"–"};
        const char figure[] = {(char)('1' + round), '\0'};
        draw_right(canvas, rect_cut_right(&row, PAY_WIDTH), heading ? INK_DIM : INK_MONEY, "%s",
                   heading ? "total pay" : pay.text);
        draw_text(canvas, rect_cut_left(&row, ROUND_WIDTH), INK_DIM, "%s", heading ? "round" : figure);
        draw_right(canvas, row, heading ? INK_DIM : INK_TEXT, "%s",
                   heading ? "chips" : chips_label(ui, night_mark(content, &night, round)).text);
    }
    rect_cut_top(&area, 1);
    draw_paragraph(canvas, &area, tokens >= TOKENS_FOR_PRIZES ? INK_GOOD : INK_DIM,
                   "Each %d tokens bring a coin. From %d, a win adds a burst of output.", TOKENS_A_COIN,
                   TOKENS_FOR_PRIZES);
    house_draw_standing(ui, &area);
    const int locked = next_locked_cabinet(game);
    if (locked != NONE && area.height > LOCK_ROWS) {
        char lock[64];
        describe_cabinet_lock(game, locked, lock, sizeof lock);
        rect_cut_top(&area, 1);
        draw_paragraph(canvas, &area, INK_INFO, "For another machine, %s.", lock);
    }
    draw_right(canvas, panel_bottom_edge(rect), INK_TOKEN, " bonus meter %d/%d ", game->state.parlour.meter,
               parlour_meter_size(game));
}

/* A first night has only its tokens to choose. */
static int term_count(const Game *game) {
    const CabinetRecord all = back_room_record(game);
    return all.levels_won > 0 ? TERM_COUNT : all.nights > 0 ? TERM_LEVEL : TERM_CABINET;
}

void draw_lobby(Ui *ui, Rect body, List *terms) {
    enum { LEAST_SIDE = 28, MOST_SIDE = 40, TERMS_WIDTH = 48, NEWS_ROWS = 5, LEAST_REEL_ROWS = 3 };
    Canvas *canvas = &ui->canvas;
    const Night *last = &ui->game->state.back_room.night;
    Night next;
    night_begin(&ui->game->content->night, &next, back_room_setup(ui->game));
    Rect area = rect_inset(body, 1, 0);
    if (ui->compact) {
        rect_cut_top(&area, 1);
    } else {
        draw_prospects(ui, rect_cut_right(&body, int_clamp(body.width - 84, LEAST_SIDE, MOST_SIDE)), next);
        area = draw_panel(canvas, body, "");
        draw_strip_on_edge(canvas, body, next.strip, 0);
    }
    const int count = term_count(ui->game);
    const char *label = last->phase == NIGHT_UNPLAYED ? "start the night" : "another night";
    Rect button = rect_centered(rect_cut_bottom(&area, 1), button_width(K_ENTER, label), 1);
    draw_button(canvas, &button, K_ENTER, label, true);
    Rect form = rect_centered(rect_cut_bottom(&area, count + 2), TERMS_WIDTH, count + 2);
    draw_terms(ui, rect_cut_top(&form, count), terms);
    const int rows = area.height;
    Rect notes = rect_centered(area, TERMS_WIDTH, rows);
    char text[256];
    describe_term(ui, terms, text, sizeof text);
    draw_paragraph(canvas, &form, INK_DIM, "%s", text);
    if (ui->compact) {
        house_draw_standing(ui, &notes);
    }
    area.height = notes.height;
    if (area.height <= (ui->compact ? NEWS_ROWS + 3 : NEWS_ROWS)) {
        if (last->phase == NIGHT_UNPLAYED && area.height >= 2) {
            draw_paragraph(canvas, &area, INK_TEXT,
                           "Hold reels, buy charms, and clear seven rounds to beat the house.");
        }
        return;
    }
    const int news_rows = NEWS_ROWS + (last->phase == NIGHT_UNPLAYED ? 1 : 0);
    draw_last_night(ui, rect_centered(rect_cut_bottom(&area, news_rows), TERMS_WIDTH, news_rows));
    if (area.height < LEAST_REEL_ROWS) {
        return;
    }
    draw_last_reels(ui, area);
}
