#include "ui/crew/arena.h"

#include "ui/crew/cards.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { BAR_WIDTH = 13, NOTE_WIDTH = 6 };

/* At these points of a turn its blows land, and those who are hit stop shaking. */
static const double IMPACT = 0.4;
static const double END_OF_SHAKE = 0.7;

static const struct {
    const char *tag; /* on the fighter */
    Ink ink;
    uint32_t missile;
} STATUS_LOOKS[STATUS_COUNT] = {
    [STATUS_STUN] = {"stun", INK_WARN, U'★'},    [STATUS_SLOW] = {"slow", INK_INFO, U'≈'},
    [STATUS_BLEED] = {"wound", INK_BAD, U'✶'},   [STATUS_EXPOSE] = {"open", INK_WARN, U'◆'},
    [STATUS_WEAKEN] = {"weak", INK_TOKEN, U'☼'}, [STATUS_RALLY] = {"rally", INK_GOOD, U'▲'},
    [STATUS_TAUNT] = {"taunt", INK_INFO, U'■'},  [STATUS_KNOCKBACK] = {"«««", INK_MONEY, U'✸'},
    [STATUS_HEAL] = {"heal", INK_GOOD, U'✚'},    [STATUS_SHIELD] = {"shield", INK_INFO, U'■'},
    [STATUS_HASTE] = {"»»»", INK_MONEY, U'»'},
};

static bool has_landed(const FightFrame *frame) {
    return frame->is_still || frame->phase >= IMPACT;
}

const Fight *fight_shown(const FightFrame *frame) {
    return has_landed(frame) ? &frame->after : &frame->before;
}

/* One fighter, as this frame shows them. */
typedef struct {
    const Fighter *fighter;
    Side side;
    FighterState state;
    bool is_acting;
    const Blow *blow; /* that has just reached them, or NULL */
    double change;    /* in their life, that the turn has brought so far */
} Card;

/* Meters fill smoothly while the blow is in the air, and the one whose turn it is stands at full. */
static Card card_of(const FightFrame *frame, Side side, int slot) {
    const Turn *turn = &frame->turn;
    Card card = {.fighter = &frame->after.teams[side].fighters[slot],
                 .side = side,
                 .state = fight_shown(frame)->states[side][slot]};
    if (frame->is_still) {
        return card;
    }
    card.is_acting = turn->side == side && turn->slot == slot;
    card.change = fighter_life(&card.state) - fighter_life(&frame->before.states[side][slot]);
    if (!has_landed(frame)) {
        const double filled = fmax(0, frame->after.states[side][slot].meter - card.state.meter);
        card.state.meter = card.is_acting ? 1 : card.state.meter + filled * frame->phase / IMPACT;
    }
    for (const Blow *blow = turn->blows; has_landed(frame) && blow < turn->blows + turn->blow_count; blow++) {
        card.blow = blow->side == side && blow->slot == slot ? blow : card.blow;
    }
    return card;
}

/* Health, and after it protection in a lighter fill. */
static void draw_life(Canvas *canvas, Rect row, const Card *card) {
    const double *of = card->fighter->attributes.of;
    const double life = fighter_life(&card->state);
    const double whole = fmax(of[ATTRIBUTE_HEALTH] + of[ATTRIBUTE_PROTECTION], life);
    const int health = (int)ceil(row.width * card->state.health / whole);
    const int both = (int)ceil(row.width * life / whole - 1e-9);
    const double share = card->state.health / of[ATTRIBUTE_HEALTH];
    canvas_fill(canvas, rect_cut_left(&row, health), U'█',
                share > 0.6   ? INK_GOOD
                : share > 0.3 ? INK_WARN
                              : INK_BAD);
    canvas_fill(canvas, rect_cut_left(&row, both - health), U'▒', INK_INFO);
    canvas_fill(canvas, row, U'░', INK_FAINT);
}

/* The first row has what the turn did to their life, and the others their status effects. */
static void draw_notes(Canvas *canvas, Rect area, const Card *card, const Move *move) {
    const Blow blow = card->blow != NULL ? *card->blow : (Blow){0};
    const double thousands = fmin(fabs(card->change) / 1000, 999);
    const Rect figure = rect_cut_top(&area, 1);
    if (blow.missed) {
        draw_text(canvas, figure, INK_WARN | STYLE_BOLD, "miss");
    } else if (card->change != 0) {
        draw_text(canvas, figure,
                  (card->change > 0 ? INK_GOOD
                   : blow.critical  ? INK_MONEY
                                    : INK_BAD) |
                      STYLE_BOLD,
                  "%c%.*fK%s", card->change < 0 ? '-' : '+', thousands < 9.95, thousands,
                  blow.critical ? "!" : "");
    }
    for (StatusEffect status = 0; status < STATUS_COUNT && card->state.health > 0; status++) {
        if (status < STATUS_LASTING_COUNT ? card->state.lasting[status] > 0
                                          : blow.landed && move->status == status) {
            draw_text(canvas, rect_cut_top(&area, 1), STATUS_LOOKS[status].ink, "%s",
                      STATUS_LOOKS[status].tag);
        }
    }
}

/* Both sides have their pictures toward the middle, and their bars behind them. */
static Rect picture_of(Rect area, const Fight *fight, Side side, int slot) {
    const int width = area.width / TEAM_SIZE;
    const int left = area.x + (area.width - width * fight->teams[side].count) / 2;
    const int top =
        side == SIDE_RIVALS ? ARENA_CARD_HEIGHT - PORTRAIT_HEIGHT : area.height - ARENA_CARD_HEIGHT;
    return rect_centered((Rect){left + slot * width, area.y + top, width, PORTRAIT_HEIGHT},
                         PORTRAIT_WIDTH + NOTE_WIDTH, PORTRAIT_HEIGHT);
}

/* The one who acts lunges, and one who is hit shakes and flashes. */
static void draw_picture(Ui *ui, Rect area, Rect picture, const FightFrame *frame, const Card *card) {
    const bool reeling = card->blow != NULL && frame->phase < END_OF_SHAKE;
    const bool lunging = card->is_acting && !has_landed(frame) && frame->turn.blow_count > 0;
    const int x = picture.x + (reeling && card->change < 0 ? (int)(frame->phase * 24) % 2 * 2 - 1 : 0);
    const int y = picture.y + (lunging ? (card->side == SIDE_RIVALS ? 1 : -1) : 0);
    if (card->state.health <= 0 && !reeling) {
        draw_sprite(&ui->canvas, area, x, y, sprite_find("down", 0), INK_FAINT);
    } else {
        draw_portrait(ui, area, x, y, card->fighter->recruit, card->side,
                      !reeling           ? INK_TEXT
                      : card->change < 0 ? INK_STRONG
                                         : INK_GOOD);
    }
}

static Style name_style(const Card *card) {
    return card->is_acting ? INK_ACTIVE : card->state.health > 0 ? INK_TEXT : INK_FAINT;
}

static void draw_card(Ui *ui, Rect area, Rect picture, const FightFrame *frame, const Card *card) {
    enum { BAR_ROWS = ARENA_CARD_HEIGHT - PORTRAIT_HEIGHT };
    Canvas *canvas = &ui->canvas;
    Rect bars = {picture.x, card->side == SIDE_RIVALS ? area.y : picture.y + picture.height, BAR_WIDTH,
                 BAR_ROWS};
    draw_picture(ui, rect_inset(area, -1, 0), picture, frame, card);
    draw_notes(canvas, rect_cut_right(&picture, NOTE_WIDTH), card, frame->turn.move);
    Rect row = rect_cut_top(&bars, 1);
    draw_span(canvas, &row, name_style(card), " %s ", card->fighter->name);
    if (card->state.health > 0) {
        draw_right(canvas, row, INK_MONEY, "%s", card->state.move_in == 0 ? "★" : "");
        draw_life(canvas, rect_cut_top(&bars, 1), card);
        canvas_fill(canvas, rect_cut_left(&bars, (int)(BAR_WIDTH * fmin(card->state.meter, 1))), U'▔',
                    card->state.meter >= 1 ? INK_STRONG : INK_MONEY);
    }
}

/* The compact view has the sides left and right, with a row for each fighter. */
static void draw_small_card(Canvas *canvas, Rect row, const Card *card) {
    enum { NAME_WIDTH = 9 };
    const int width = row.width / 2 - 1;
    row = card->side == SIDE_CREW ? rect_cut_left(&row, width) : rect_cut_right(&row, width);
    draw_text(canvas, rect_cut_left(&row, NAME_WIDTH), name_style(card), "%s", card->fighter->name);
    draw_life(canvas, row, card);
}

static void draw_missiles(Ui *ui, Rect area, const FightFrame *frame) {
    enum { TRAIL = 3 };
    const Turn *turn = &frame->turn;
    const Rect from = picture_of(area, &frame->after, turn->side, turn->slot);
    const Style style = turn->move != NULL ? STATUS_LOOKS[turn->move->status].ink : INK_STRONG;
    const uint32_t missile = turn->move != NULL ? STATUS_LOOKS[turn->move->status].missile : U'●';
    for (const Blow *blow = turn->blows; blow < turn->blows + turn->blow_count; blow++) {
        const Rect to = picture_of(area, &frame->after, blow->side, blow->slot);
        for (int behind = TRAIL - 1; behind >= 0; behind--) {
            const double part = fmax(0, frame->phase / IMPACT - 0.09 * behind);
            /* A heal or a buff flies in an arc, to clear the fighters in between. */
            const double lob =
                blow->side == turn->side ? 12 * part * (1 - part) * (turn->side == SIDE_CREW ? -1 : 1) : 0;
            draw_over(&ui->canvas, area, from.x + PORTRAIT_WIDTH / 2 + (int)lround((to.x - from.x) * part),
                      from.y + 1 + (int)lround((to.y - from.y) * part + lob), behind > 0 ? U'∙' : missile,
                      style | STYLE_BOLD);
        }
    }
}

void draw_arena(Ui *ui, Rect area, const FightFrame *frame) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int slot = 0; slot < frame->after.teams[side].count; slot++) {
            const Card card = card_of(frame, side, slot);
            if (ui->compact) {
                draw_small_card(&ui->canvas, rect_row(area, slot), &card);
            } else {
                draw_card(ui, area, picture_of(area, &frame->after, side, slot), frame, &card);
            }
        }
    }
    if (!has_landed(frame) && !ui->compact) {
        draw_missiles(ui, area, frame);
    }
}

Text describe_turn(const FightFrame *frame) {
    const Turn *turn = &frame->turn;
    const Card actor = card_of(frame, turn->side, turn->slot);
    const char *name = actor.fighter->name;
    if (turn->blow_count == 0) {
        return text_printf("%s %s", name,
                           frame->after.states[turn->side][turn->slot].health <= 0
                               ? "sits down, and stays there."
                           : frame->before.states[turn->side][turn->slot].lasting[STATUS_STUN] > 0
                               ? "is seeing stars."
                               : "loses the turn to the trick.");
    }
    const Side side = turn->blows[0].side;
    const Card target = card_of(frame, side, turn->blows[0].slot);
    const int felled = frame->before.left[side] - fight_shown(frame)->left[side];
    Text words = turn->move != NULL
                     ? text_printf("%s: %s!", name, turn->move->name)
                     : text_printf("%s %s %s.", name,
                                   target.blow != NULL && target.blow->critical ? "wallops" : "swings at",
                                   target.fighter->name);
    if (felled > 0) {
        text_add(&words, " %s down!",
                 turn->blow_count == 1 ? text_printf("%s is", target.fighter->name).text
                                       : text_printf("%d", felled).text);
    }
    return words;
}
