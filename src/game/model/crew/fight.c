/* Each fighter's speed fills a turn meter, and whoever fills theirs first acts. On every nth turn they use
 * their move, and otherwise strike one foe. A blow is offense times a constant and a random spread, times
 * critical damage on a critical hit, over the target's armour. It takes protection first, and then health. A
 * move on foes lands its status effect by chance, potency against tenacity; a move on allies always works.
 *
 * A champion's trick adds one or two modifiers, which apply as a turn begins or as a blow falls. Each either
 * spares some roles, or ends once the crew have landed enough of a status effect. */
#include "game/model/crew/fight.h"

#include "base/set.h"

#include <math.h>
#include <stddef.h>

static const double DAMAGE_PER_OFFENSE = 4.5;
static const double DAMAGE_SPREAD = 0.2;
static const double HEAD_START = 0.15;  /* the most meter that anyone starts with */
static const double FOCUS_CHANCE = 0.5; /* that a blow goes for the weakest foe */
static const double LANDING_CHANCE = 0.7;
static const double LEAST_LANDING_CHANCE = 0.1;
static const double SLOWED_PACE = 0.6;
static const double BLEED_SHARE = 0.08;
static const double DAMAGE_SHIFT = 0.4; /* of damage, that exposing, weakening and rallying add or take */

static const int STATUS_TURNS[STATUS_LASTING_COUNT] = {
    [STATUS_STUN] = 1,   [STATUS_SLOW] = 2,  [STATUS_BLEED] = 3, [STATUS_EXPOSE] = 2,
    [STATUS_WEAKEN] = 2, [STATUS_RALLY] = 2, [STATUS_TAUNT] = 2,
};

static const double *attributes_at(const Fight *fight, Side side, int slot) {
    return fight->teams[side].fighters[slot].attributes.of;
}

double fighter_life(const FighterState *state) {
    return state->health + state->protection;
}

/* Returns the modifier's amount for the crew's fighter in this slot: 0 where it is broken or spares them. */
static double modifier_amount(const Fight *fight, BossModifier modifier, int slot) {
    if (!set_has(fight->modifiers, (int)modifier)) {
        return 0;
    }
    const TrickRule *rule = fight->teams[SIDE_RIVALS].trick->rules;
    while (rule->modifier != modifier) {
        rule++;
    }
    return set_has(rule->spares, (int)fight->teams[SIDE_CREW].fighters[slot].role) ? 0 : rule->amount;
}

static bool modifier_triggers(Fight *fight, BossModifier modifier, int slot) {
    const double chance = modifier_amount(fight, modifier, slot);
    return chance > 0 && rng_unit(&fight->rng) < chance;
}

/* Call once for each move of the crew's that lands, however many it lands on. */
static void count_toward_breaking(Fight *fight, StatusEffect status) {
    const Trick *trick = fight->teams[SIDE_RIVALS].trick;
    for (int rule = 0; rule < trick->rule_count; rule++) {
        if (fight->to_break[rule] > 0 && set_has(trick->rules[rule].broken_by, (int)status) &&
            --fight->to_break[rule] == 0) {
            fight->modifiers &= ~(1U << trick->rules[rule].modifier);
        }
    }
}

void fight_begin(Fight *fight, const Team *crew, const Team *rivals, uint64_t seed) {
    *fight =
        (Fight){.teams = {*crew, *rivals}, .left = {crew->count, rivals->count}, .rng = rng_seeded(seed)};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int slot = 0; slot < fight->teams[side].count; slot++) {
            const Fighter *fighter = &fight->teams[side].fighters[slot];
            FighterState *state = &fight->states[side][slot];
            state->health = fighter->attributes.of[ATTRIBUTE_HEALTH];
            state->protection = fighter->attributes.of[ATTRIBUTE_PROTECTION];
            state->meter = HEAD_START * rng_unit(&fight->rng);
            state->move_in = rng_below(&fight->rng, fighter->move->every);
        }
    }
    for (int rule = 0; rivals->trick != NULL && rule < rivals->trick->rule_count; rule++) {
        fight->to_break[rule] = rivals->trick->rules[rule].breaks_after;
        fight->modifiers |= 1U << rivals->trick->rules[rule].modifier;
        /* Fights are short, so those who can break it come with their move ready. */
        for (int slot = 0; slot < crew->count; slot++) {
            if (set_has(rivals->trick->rules[rule].broken_by, (int)crew->fighters[slot].move->status)) {
                fight->states[SIDE_CREW][slot].move_in = 0;
            }
        }
    }
}

bool fight_is_over(const Fight *fight) {
    return fight->left[SIDE_CREW] == 0 || fight->left[SIDE_RIVALS] == 0 || fight->turns >= FIGHT_TURN_LIMIT;
}

bool fight_is_won(const Fight *fight) {
    return fight->left[SIDE_RIVALS] == 0;
}

/* Fills every meter until the first is full, and gives that fighter the turn. */
static void fill_meters(Fight *fight, Turn *turn) {
    double paces[SIDE_COUNT][TEAM_SIZE] = {{0}};
    const double hurry[SIDE_COUNT] = {1, 1 + modifier_amount(fight, BOSS_HURRY, 0)};
    double to_go = 1;
    double best_pace = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int slot = 0; slot < fight->teams[side].count; slot++) {
            const FighterState *state = &fight->states[side][slot];
            if (state->health <= 0) {
                continue;
            }
            const double pace = attributes_at(fight, side, slot)[ATTRIBUTE_SPEED] * hurry[side] *
                                (state->lasting[STATUS_SLOW] > 0 ? SLOWED_PACE : 1);
            paces[side][slot] = pace;
            if ((1 - state->meter) * best_pace < to_go * pace) {
                to_go = 1 - state->meter;
                best_pace = pace;
                turn->side = side;
                turn->slot = slot;
            }
        }
    }
    const double time = to_go > 0 ? to_go / best_pace : 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int slot = 0; slot < TEAM_SIZE; slot++) {
            fight->states[side][slot].meter += time * paces[side][slot];
        }
    }
}

static void take_damage(Fight *fight, Side side, int slot, double damage) {
    FighterState *state = &fight->states[side][slot];
    const double soaked = fmin(damage, state->protection);
    state->protection -= soaked;
    state->health -= damage - soaked;
    if (state->health <= 0) {
        *state = (FighterState){0};
        fight->left[side]--;
    }
}

/* Restores a rival's health and then their protection, up to what they began with. */
static void recover(Fight *fight, int slot, double amount) {
    const double *own = attributes_at(fight, SIDE_RIVALS, slot);
    FighterState *state = &fight->states[SIDE_RIVALS][slot];
    const double health = fmin(amount, own[ATTRIBUTE_HEALTH] - state->health);
    state->health += health;
    state->protection += fmax(0, fmin(amount - health, own[ATTRIBUTE_PROTECTION] - state->protection));
}

static int weakest_of(const Fight *fight, Side side) {
    int weakest = 0;
    double least = INFINITY;
    for (int slot = 0; slot < fight->teams[side].count; slot++) {
        const FighterState *state = &fight->states[side][slot];
        if (state->health > 0 && fighter_life(state) < least) {
            weakest = slot;
            least = fighter_life(state);
        }
    }
    return weakest;
}

static int choose_foe(Fight *fight, Side side) {
    int standing_slots[TEAM_SIZE] = {0};
    int count = 0;
    for (int slot = 0; slot < fight->teams[side].count; slot++) {
        if (fight->states[side][slot].lasting[STATUS_TAUNT] > 0) {
            return slot;
        }
        if (fight->states[side][slot].health > 0) {
            standing_slots[count++] = slot;
        }
    }
    return rng_unit(&fight->rng) < FOCUS_CHANCE ? weakest_of(fight, side)
                                                : standing_slots[(int)(rng_unit(&fight->rng) * count)];
}

/* Returns the damage as the trick leaves it. Thorns and draining count only the harm that it can do. */
static double apply_trick(Fight *fight, const Turn *turn, Blow *blow, double damage) {
    const double left = fighter_life(&fight->states[blow->side][blow->slot]);
    if (turn->side == SIDE_CREW) {
        blow->missed = modifier_triggers(fight, BOSS_DODGE, turn->slot);
        damage *= blow->missed ? 0 : 1 - modifier_amount(fight, BOSS_GUARD, turn->slot);
        take_damage(fight, SIDE_CREW, turn->slot,
                    fmin(damage, left) * modifier_amount(fight, BOSS_THORNS, turn->slot));
    } else {
        damage *=
            1 + modifier_amount(fight, BOSS_FURY, blow->slot) +
            fight->states[SIDE_RIVALS][turn->slot].turns * modifier_amount(fight, BOSS_RAGE, blow->slot);
        recover(fight, turn->slot, fmin(damage, left) * modifier_amount(fight, BOSS_DRAIN, blow->slot));
    }
    return damage;
}

static void strike(Fight *fight, const Turn *turn, Blow *blow) {
    const double *own = attributes_at(fight, turn->side, turn->slot);
    const Attributes *theirs = &fight->teams[blow->side].fighters[blow->slot].attributes;
    const FighterState *actor = &fight->states[turn->side][turn->slot];
    FighterState *target = &fight->states[blow->side][blow->slot];

    blow->critical = rng_unit(&fight->rng) < own[ATTRIBUTE_CRIT_CHANCE];
    const double damage =
        own[ATTRIBUTE_OFFENSE] * DAMAGE_PER_OFFENSE * (turn->move != NULL ? turn->move->power : 1) *
        (1 + DAMAGE_SPREAD * (2 * rng_unit(&fight->rng) - 1)) *
        (blow->critical ? own[ATTRIBUTE_CRIT_DAMAGE] : 1) *
        (actor->lasting[STATUS_RALLY] > 0 ? 1 + DAMAGE_SHIFT : 1) *
        (actor->lasting[STATUS_WEAKEN] > 0 ? 1 - DAMAGE_SHIFT : 1) *
        (target->lasting[STATUS_EXPOSE] > 0 ? 1 + DAMAGE_SHIFT : 1) / attributes_armour(theirs);
    take_damage(fight, blow->side, blow->slot,
                fight->modifiers != 0 ? apply_trick(fight, turn, blow, damage) : damage);
    /* A move that fells has landed, or the mightier five would be the slower to break a trick. */
    blow->landed = target->health <= 0 && turn->move != NULL;
    if (target->health <= 0 || blow->missed || turn->move == NULL) {
        return;
    }
    blow->landed =
        rng_unit(&fight->rng) <
        fmax(LEAST_LANDING_CHANCE, LANDING_CHANCE + own[ATTRIBUTE_POTENCY] - theirs->of[ATTRIBUTE_TENACITY]);
    if (blow->landed && turn->move->status == STATUS_KNOCKBACK) {
        target->meter = 0;
    } else if (blow->landed) {
        target->lasting[turn->move->status] = STATUS_TURNS[turn->move->status];
    }
}

/* Help is never resisted, so potency makes it stronger instead. */
static void assist(Fight *fight, const Turn *turn, Blow *blow) {
    const double *own = attributes_at(fight, turn->side, turn->slot);
    FighterState *target = &fight->states[blow->side][blow->slot];
    const StatusEffect status = turn->move->status;
    const double power = turn->move->power * (1 + own[ATTRIBUTE_POTENCY] / 2);
    double mended = power * own[ATTRIBUTE_HEALTH];
    blow->landed = true;
    if (status == STATUS_HASTE) {
        target->meter += power;
        return;
    }
    if (status == STATUS_HEAL) {
        const double healed =
            fmin(mended, attributes_at(fight, blow->side, blow->slot)[ATTRIBUTE_HEALTH] - target->health);
        target->health += healed;
        mended -= healed;
        target->lasting[STATUS_BLEED] = 0;
    } else if (status < STATUS_LASTING_COUNT) {
        /* The user's own turn is about to count against it. */
        target->lasting[status] = STATUS_TURNS[status] + (blow->slot == turn->slot);
    }
    target->protection += mended;
}

static void act(Fight *fight, Turn *turn) {
    const Reach reach = turn->move != NULL ? turn->move->reach : REACH_FOE;
    const bool hostile = reach_is_hostile(reach);
    const Side side = hostile == (turn->side == SIDE_CREW) ? SIDE_RIVALS : SIDE_CREW;
    int first = 0;
    int last = fight->teams[side].count - 1;
    if (reach == REACH_FOE) {
        first = last = choose_foe(fight, side);
    } else if (reach == REACH_WEAKEST_ALLY) {
        first = last = weakest_of(fight, side);
    } else if (reach == REACH_SELF) {
        first = last = turn->slot;
    }
    bool landed = false;
    for (int slot = first; slot <= last && fight->states[turn->side][turn->slot].health > 0; slot++) {
        if (fight->states[side][slot].health > 0) {
            Blow *blow = &turn->blows[turn->blow_count++];
            *blow = (Blow){.side = side, .slot = slot};
            if (turn->move == NULL || hostile) {
                strike(fight, turn, blow);
            } else {
                assist(fight, turn, blow);
            }
            landed |= blow->landed;
        }
    }
    if (landed && fight->modifiers != 0 && turn->side == SIDE_CREW && turn->move != NULL) {
        count_toward_breaking(fight, turn->move->status);
    }
}

/* Wounds and the trick come first. Says whether the fighter can act after them. */
static bool begin_turn(Fight *fight, const Turn *turn) {
    const FighterState *actor = &fight->states[turn->side][turn->slot];
    const double *own = attributes_at(fight, turn->side, turn->slot);
    const double whole = own[ATTRIBUTE_HEALTH] + own[ATTRIBUTE_PROTECTION];
    double harm = actor->lasting[STATUS_BLEED] > 0 ? BLEED_SHARE * whole : 0;
    bool dazed = false;
    if (turn->side == SIDE_CREW) {
        harm += whole * modifier_amount(fight, BOSS_FUMES, turn->slot);
        dazed = modifier_triggers(fight, BOSS_DAZE, turn->slot);
    } else if (fight->modifiers != 0) {
        recover(fight, turn->slot, whole * modifier_amount(fight, BOSS_MEND, 0));
    }
    if (harm > 0) {
        take_damage(fight, turn->side, turn->slot, harm);
    }
    return actor->health > 0 && actor->lasting[STATUS_STUN] == 0 && !dazed;
}

Turn fight_step(Fight *fight) {
    Turn turn = {0};
    fill_meters(fight, &turn);
    FighterState *actor = &fight->states[turn.side][turn.slot];
    actor->meter -= 1;
    actor->turns++;
    fight->turns++;
    if (begin_turn(fight, &turn)) {
        if (actor->move_in == 0) {
            turn.move = fight->teams[turn.side].fighters[turn.slot].move;
            actor->move_in = turn.move->every;
        }
        actor->move_in--;
        act(fight, &turn);
    }
    for (int status = 0; status < STATUS_LASTING_COUNT; status++) {
        actor->lasting[status] -= actor->lasting[status] > 0;
    }
    return turn;
}

bool fight_finish(Fight *fight) {
    while (!fight_is_over(fight)) {
        fight_step(fight);
    }
    return fight_is_won(fight);
}

void trials_run(Trials *trials, const Team *crew, const Team *rivals, int fights) {
    Fight fight;
    for (int i = 0; i < fights; i++) {
        fight_begin(&fight, crew, rivals, (uint64_t)trials->fights++);
        trials->wins += fight_finish(&fight);
    }
}

double trials_chance(Trials trials) {
    return trials.fights > 0 ? (double)trials.wins / trials.fights : 0;
}
