#include "ui/parlour/lobby.h"

#include "base/text.h"
#include "game/systems/back_room.h"
#include "game/systems/parlour.h"
#include "ui/parlour/panels.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/reels.h"
#include "ui/widgets/text.h"

typedef enum { TERM_TOKENS, TERM_CABINET, TERM_LEVEL, TERM_COUNT } Term;

/* A night on its own has no tokens. */
static Term first_term(const Ui *ui) {
    return ui->sitemap->solo != NULL ? TERM_CABINET : TERM_TOKENS;
}

Night lobby_next_night(const Game *game) {
    Night night;
    night_begin(&game->content->night, &night, back_room_setup(game));
    night.house_rules[0] = night.house_rules[1] = NIGHT_NONE;
    return night;
}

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

static bool has_unplayed_cabinet(const Game *game) {
    bool found = false;
    for (int cabinet = 1; cabinet < game->content->night.cabinet_count; cabinet++) {
        found |=
            back_room_cabinet_is_open(game, cabinet) && game->state.back_room.records[cabinet].nights == 0;
    }
    return found;
}

static void step_cabinet(Ui *ui, int step) {
    const NightContent *content = night_content(ui);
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
        ui_do(ui, night_command(NIGHT_CHOOSE_CABINET, cabinet));
    }
}

void lobby_step(Ui *ui, const List *terms, int step) {
    const Term term = first_term(ui) + (Term)terms->chosen;
    const int owned = ui->game->state.parlour.token_count;
    const int level = back_room_setup(ui->game).level + step;
    if (term == TERM_CABINET) {
        step_cabinet(ui, step);
    } else if (term == TERM_LEVEL && level >= 0 && level < NIGHT_LEVELS) {
        ui_do(ui, night_command(NIGHT_CHOOSE_LEVEL, level));
    } else if (term == TERM_LEVEL) {
        ui_say(ui, INK_WARN, "The stakes go no %s.", step > 0 ? "higher" : "lower");
    } else if (owned == 0) {
        ui_say(ui, INK_WARN, "No tokens: mining turns up more. A night for fun is free.");
    } else {
        const int tokens = (back_room_stake(ui->game) + step + owned + 1) % (owned + 1);
        ui_do(ui, night_command(NIGHT_CHOOSE_TOKENS, tokens < owned ? tokens : MAX_TOKENS));
    }
}

static void draw_terms(Ui *ui, Rect rect, List *terms) {
    enum { LABEL_WIDTH = 9, VALUE_WIDTH = 20 };
    static const char *const LABELS[TERM_COUNT] = {"Tokens", "Cabinet", "Stakes"};
    Canvas *canvas = &ui->canvas;
    const NightContent *content = night_content(ui);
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
    text_copy(values[TERM_LEVEL], sizeof values[0], content->levels[setup.level].entry.name);
    if (tokens > 0) {
        text_append(values[TERM_LEVEL], sizeof values[0], ", pay ×%g", content->levels[setup.level].pay);
    }
    const bool is_new[TERM_COUNT] = {false, has_unplayed_cabinet(ui->game),
                                     setup.level <
                                         int_min(back_room_record(ui->game).levels_won, NIGHT_LEVELS - 1)};
    for (ListRow row = list_begin(canvas, terms, rect, rect.height, 1, K_NONE); list_next(&row);) {
        const Term term = first_term(ui) + (Term)row.index;
        Rect line = row.rect;
        draw_text(canvas, rect_cut_left(&line, LABEL_WIDTH), INK_DIM, "%s", LABELS[term]);
        list_on_click(&row, draw_span(canvas, &line, INK_KEY, " ← "), K_LEFT);
        draw_centered(canvas, rect_cut_left(&line, VALUE_WIDTH), styles[term] | STYLE_BOLD, "%s",
                      values[term]);
        list_on_click(&row, draw_span(canvas, &line, INK_KEY, " → "), K_RIGHT);
        draw_text(canvas, line, INK_GOOD | STYLE_BOLD, "%s", is_new[term] && !ui->compact ? "★ new one" : "");
    }
}

static void describe_term(const Ui *ui, Term term, char *text, size_t size) {
    const Game *game = ui->game;
    const NightContent *content = &game->content->night;
    const NightSetup setup = back_room_setup(game);
    const int tokens = back_room_stake(ui->game);
    if (term == TERM_CABINET) {
        text_copy(text, size, content->cabinets[setup.cabinet].entry.text);
    } else if (term == TERM_LEVEL) {
        text_format(text, size, "%s%s", content->levels[setup.level].entry.text,
                    setup.level > 1 ? " The lower stakes' rules hold too." : "");
    } else if (tokens == 0) {
        text_copy(text, size, "It pays nothing, and still counts for the ledger.");
    } else {
        text_format(text, size, "Each round pays, and you keep it: up to %s in all.",
                    ui_money_owned(ui, back_room_quote(game, tokens, NIGHT_ROUNDS)).text);
    }
}

static void draw_last_night(Ui *ui, Rect area) {
    enum { CHARMS_IN_A_ROW = 2 };
    Canvas *canvas = &ui->canvas;
    const BackRoomState *room = &ui->game->state.back_room;
    const Night *night = &room->night;
    if (night->phase == NIGHT_UNPLAYED) {
        const char *welcome =
            "Behind the parlour is a machine that you may rebuild. Win enough chips to clear a "
            "round, then shop for charms that bend its rules. Seven rounds beat the house.";
        const bool fits = paragraph_height(welcome, area.width) <= area.height;
        draw_paragraph(canvas, &area, INK_TEXT, "%s",
                       fits              ? welcome
                       : area.height > 0 ? "Seven rounds beat the house."
                                         : "");
        return;
    }
    if (night->cleared > NIGHT_ROUNDS) {
        draw_centered(canvas, rect_cut_top(&area, 1), INK_GOOD | STYLE_BOLD, "★ You cleared %d rounds ★",
                      night->cleared);
    } else if (night_is_won(night)) {
        draw_centered(canvas, rect_cut_top(&area, 1), INK_GOOD | STYLE_BOLD, "★ You beat the house ★");
    } else {
        draw_centered(canvas, rect_cut_top(&area, 1), INK_STRONG, "Lost in round %d, at %s of %s.",
                      night->cleared + 1, chips_label(ui, night->chips).text,
                      chips_label(ui, night_mark(night_content(ui), night, night->cleared)).text);
    }
    const CabinetRecord all = back_room_record(ui->game);
    const bool best = all.nights > 1 && night->best_pull >= all.best_pull;
    char text[400];
    text_format(text, sizeof text, "Best pull %s%s.", chips_label(ui, night->best_pull).text,
                best ? ", a record" : "");
    if (room->paid > 0) {
        text_append(text, sizeof text, " It paid %s.", ui_money_owned(ui, room->paid).text);
    }
    draw_centered(canvas, rect_cut_top(&area, 1), INK_MONEY, "%s", text);
    for (int first = 0; first < night->charm_count && area.height > 0; first += CHARMS_IN_A_ROW) {
        text_copy(text, sizeof text, "");
        for (int slot = first; slot < int_min(first + CHARMS_IN_A_ROW, night->charm_count); slot++) {
            text_append(text, sizeof text, "%s%s", slot > first ? " · " : "",
                        night_content(ui)->charms[night->charms[slot].charm].entry.name);
        }
        draw_centered(canvas, rect_cut_top(&area, 1), INK_DIM, "%s", text);
    }
}

static void draw_last_reels(Ui *ui, Rect area) {
    const Night *last = night_of(ui);
    draw_reels(&ui->canvas, area,
               &(ReelView){.result = {{SYMBOL_SEVEN, SYMBOL_DIAMOND, SYMBOL_SEVEN}},
                           .strip = last->total_chips > 0 ? last->strip : NULL,
                           .places = {last->places[0], last->places[1], last->places[2]},
                           .lit = last->phase != NIGHT_LOST});
}

static int cabinets_beaten(const Game *game) {
    int count = 0;
    for (int cabinet = 0; cabinet < game->content->night.cabinet_count; cabinet++) {
        count += game->state.back_room.records[cabinet].wins > 0;
    }
    return count;
}

static void draw_notes(Ui *ui, Rect rect, const Night *next) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const CabinetRecord all = back_room_record(game);
    const int locked = next_locked_cabinet(game);
    char text[256];
    Rect area = draw_panel(canvas, rect, "Bests");
    if (first_term(ui) == TERM_TOKENS) {
        draw_right(canvas, panel_top_edge(rect), INK_TOKEN, " meter %d/%d ", game->state.parlour.meter,
                   parlour_meter_size(game));
    }
    draw_fact(canvas, &area, "Nights won", INK_TEXT, "%d of %d", all.wins, all.nights);
    draw_fact(canvas, &area, "Cabinets beaten", INK_TEXT, "%d of %d", cabinets_beaten(game),
              game->content->night.cabinet_count);
    draw_fact(canvas, &area, "Most rounds", INK_TEXT, "%d", all.best_round);
    draw_fact(canvas, &area, "Best pull", INK_TEXT, "%s", chips_label(ui, all.best_pull).text);
    if (next->standing.count > 0) {
        describe_standing_rules(ui, &next->standing, sizeof text, text, sizeof text);
        draw_paragraph(canvas, &area, INK_WARN, "%s", text);
    } else if (back_room_stake(game) > 0 && all.nights == 0) {
        draw_paragraph(canvas, &area, INK_DIM, "A coin per %d tokens. From %d, a win is a frenzy.",
                       TOKENS_A_COIN, TOKENS_FOR_PRIZES);
    }
    if (locked != NONE && area.height >= 3) {
        describe_cabinet_lock(game, locked, text, sizeof text);
        draw_paragraph(canvas, &area, INK_INFO, "To open %s, %s.",
                       game->content->night.cabinets[locked].entry.name, text);
    }
}

/* A first night has only its tokens to choose. */
static int term_count(const Game *game) {
    const CabinetRecord all = back_room_record(game);
    return all.levels_won > 0 ? TERM_COUNT : all.nights > 0 ? TERM_LEVEL : TERM_CABINET;
}

void draw_lobby(Ui *ui, Rect body, List *terms) {
    enum { TERMS_WIDTH = 48, NEWS_ROWS = 5, LEAST_REEL_ROWS = 3 };
    Canvas *canvas = &ui->canvas;
    const Night next = lobby_next_night(ui->game);
    Rect area = rect_inset(body, 1, 0);
    if (ui->compact) {
        rect_cut_top(&area, 1);
    } else {
        const Rect whole = body;
        Rect side = cut_side_column(&body);
        draw_rounds(ui, rect_cut_top(&side, NIGHT_ROUNDS + 2), &next);
        draw_notes(ui, side, &next);
        area = draw_panel(canvas, body, "");
        draw_strip_on_edge(canvas, whole, next.strip, 0);
    }
    const int count = int_max(1, term_count(ui->game) - (int)first_term(ui));
    const char *label = night_of(ui)->phase == NIGHT_UNPLAYED ? "start the night" : "another night";
    Rect button = rect_centered(rect_cut_bottom(&area, 1), button_width(K_ENTER, label), 1);
    draw_button(canvas, &button, K_ENTER, label, true);
    Rect form = rect_centered(rect_cut_bottom(&area, count + 2), TERMS_WIDTH, count + 2);
    draw_terms(ui, rect_cut_top(&form, count), terms);
    char text[256];
    describe_term(ui, first_term(ui) + (Term)terms->chosen, text, sizeof text);
    draw_paragraph(canvas, &form, INK_DIM, "%s", text);
    if (ui->compact && next.standing.count > 0 && area.height > 0) {
        describe_standing_rules(ui, &next.standing, area.width, text, sizeof text);
        draw_text(canvas, rect_cut_bottom(&area, 1), INK_WARN, "%s", text);
    }
    draw_last_night(ui, rect_centered(rect_cut_bottom(&area, NEWS_ROWS), TERMS_WIDTH, NEWS_ROWS));
    if (area.height >= LEAST_REEL_ROWS) {
        draw_last_reels(ui, area);
    }
}
