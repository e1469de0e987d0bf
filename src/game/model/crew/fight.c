#include "game/model/crew/fight.h"

#include "base/set.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

static const double DAMAGE_PER_OFFENSE = 4.5;
static const double DAMAGE_SPREAD = 0.2;
static const double HEAD_START = 0.15;  /* the most meter that anyone starts with */
static const double FOCUS_CHANCE = 0.5; /* that a blow goes for the weakest foe */
static const double LANDING_CHANCE = 0.7;
static const double LEAST_LANDING_CHANCE = 0.1;
static const double SLOWED_PACE = 0.6;
static const double BLEED_SHARE = 0.08;
static const double SWAY = 0.4; /* of damage, that exposing, weakening and rallying add or take */

static const int LASTS[RIDER_LASTING_COUNT] = {
    [RIDER_STUN] = 1,   [RIDER_SLOW] = 2,  [RIDER_BLEED] = 3, [RIDER_EXPOSE] = 2,
    [RIDER_WEAKEN] = 2, [RIDER_RALLY] = 2, [RIDER_TAUNT] = 2,
};

static const double *attributes_at(const Fight *fight, Side side, int slot) {
    return fight->teams[side].fighters[slot].attributes.of;
}

bool fight_has_broken(const Fight *fight, int rule) {
    return fight->teams[SIDE_RIVALS].trick->rules[rule].broken_by != 0 && fight->to_break[rule] == 0;
}

/* How hard the trick bears on the crew's fighter in this slot: 0 where it is broken or spares them. */
static double ploy_amount(const Fight *fight, Ploy ploy, int slot) {
    if (!set_has(fight->ploys, (int)ploy)) {
        return 0;
    }
    const TrickRule *rule = fight->teams[SIDE_RIVALS].trick->rules;
    while (rule->ploy != ploy) {
        rule++;
    }
    return set_has(rule->spares, (int)fight->teams[SIDE_CREW].fighters[slot].role) ? 0 : rule->amount;
}

static bool ploy_strikes(Fight *fight, Ploy ploy, int slot) {
    const double chance = ploy_amount(fight, ploy, slot);
    return chance > 0 && rng_unit(&fight->rng) < chance;
}

/* A move counts once, however many it lands on. */
static void crack_trick(Fight *fight, Turn *turn) {
    const Trick *trick = fight->teams[SIDE_RIVALS].trick;
    bool landed = false;
    for (int i = 0; i < turn->blow_count; i++) {
        landed |= turn->blows[i].landed;
    }
    for (int rule = 0; landed && rule < trick->rule_count; rule++) {
        if (fight->to_break[rule] > 0 && set_has(trick->rules[rule].broken_by, (int)turn->move->rider)) {
            if (--fight->to_break[rule] == 0) {
                fight->ploys &= ~(1U << trick->rules[rule].ploy);
                turn->broke = true;
            }
        }
    }
}

void fight_begin(Fight *fight, const Team *crew, const Team *rivals, uint64_t seed) {
    *fight =
        (Fight){.teams = {*crew, *rivals}, .left = {crew->count, rivals->count}, .rng = rng_seeded(seed)};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int slot = 0; slot < fight->teams[side].count; slot++) {
            const Fighter *fighter = &fight->teams[side].fighters[slot];
            Standing *standing = &fight->standings[side][slot];
            standing->health = fighter->attributes.of[ATTRIBUTE_HEALTH];
            standing->protection = fighter->attributes.of[ATTRIBUTE_PROTECTION];
            standing->meter = HEAD_START * rng_unit(&fight->rng);
            standing->move_in = rng_below(&fight->rng, fighter->move->every);
        }
    }
    for (int rule = 0; rivals->trick != NULL && rule < rivals->trick->rule_count; rule++) {
        fight->to_break[rule] = rivals->trick->rules[rule].breaks_after;
        fight->ploys |= 1U << rivals->trick->rules[rule].ploy;
        /* Fights are short, so those who can break it come with their move ready. */
        for (int slot = 0; slot < crew->count; slot++) {
            if (set_has(rivals->trick->rules[rule].broken_by, (int)crew->fighters[slot].move->rider)) {
                fight->standings[SIDE_CREW][slot].move_in = 0;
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
    const double hurry[SIDE_COUNT] = {1, 1 + ploy_amount(fight, PLOY_HURRY, 0)};
    double to_go = 1;
    double best_pace = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int slot = 0; slot < fight->teams[side].count; slot++) {
            const Standing *standing = &fight->standings[side][slot];
            if (standing->health <= 0) {
                continue;
            }
            const double pace = attributes_at(fight, side, slot)[ATTRIBUTE_SPEED] * hurry[side] *
                                (standing->lasting[RIDER_SLOW] > 0 ? SLOWED_PACE : 1);
            paces[side][slot] = pace;
            if ((1 - standing->meter) * best_pace < to_go * pace) {
                to_go = 1 - standing->meter;
                best_pace = pace;
                turn->side = side;
                turn->slot = slot;
            }
        }
    }
    const double time = to_go > 0 ? to_go / best_pace : 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int slot = 0; slot < TEAM_SIZE; slot++) {
            fight->standings[side][slot].meter += time * paces[side][slot];
        }
    }
}

/* Says whether it felled them. */
static bool take_damage(Fight *fight, Side side, int slot, double damage) {
    Standing *standing = &fight->standings[side][slot];
    const double soaked = damage < standing->protection ? damage : standing->protection;
    standing->protection -= soaked;
    standing->health -= damage - soaked;
    if (standing->health > 0) {
        return false;
    }
    *standing = (Standing){.turns = standing->turns, .dealt = standing->dealt};
    fight->left[side]--;
    return true;
}

/* Health first and then protection, up to what they began with. Returns how much. */
static double recover(Fight *fight, Side side, int slot, double amount) {
    const double *own = attributes_at(fight, side, slot);
    Standing *standing = &fight->standings[side][slot];
    const double health = fmin(amount, own[ATTRIBUTE_HEALTH] - standing->health);
    const double protection =
        fmax(0, fmin(amount - health, own[ATTRIBUTE_PROTECTION] - standing->protection));
    standing->health += health;
    standing->protection += protection;
    return health + protection;
}

static int weakest_of(const Fight *fight, Side side) {
    int weakest = 0;
    double least = -1;
    for (int slot = 0; slot < fight->teams[side].count; slot++) {
        const Standing *standing = &fight->standings[side][slot];
        const double left = standing->health + standing->protection;
        if (standing->health > 0 && (least < 0 || left < least)) {
            weakest = slot;
            least = left;
        }
    }
    return weakest;
}

static int choose_foe(Fight *fight, Side side) {
    int standing_slots[TEAM_SIZE] = {0};
    int count = 0;
    for (int slot = 0; slot < fight->teams[side].count; slot++) {
        if (fight->standings[side][slot].lasting[RIDER_TAUNT] > 0) {
            return slot;
        }
        if (fight->standings[side][slot].health > 0) {
            standing_slots[count++] = slot;
        }
    }
    return rng_unit(&fight->rng) < FOCUS_CHANCE ? weakest_of(fight, side)
                                                : standing_slots[(int)(rng_unit(&fight->rng) * count)];
}

/* What the trick does to a blow before it falls. Thorns and draining count only the harm that it can do. */
static void bend_blow(Fight *fight, Turn *turn, Blow *blow) {
    const Standing *target = &fight->standings[blow->side][blow->slot];
    const double left = target->health + target->protection;
    if (turn->side == SIDE_CREW) {
        blow->missed = ploy_strikes(fight, PLOY_DODGE, turn->slot);
        blow->damage *= blow->missed ? 0 : 1 - ploy_amount(fight, PLOY_GUARD, turn->slot);
        blow->returned = fmin(blow->damage, left) * ploy_amount(fight, PLOY_THORNS, turn->slot);
        turn->fell = take_damage(fight, SIDE_CREW, turn->slot, blow->returned);
        return;
    }
    const int turns = fight->standings[SIDE_RIVALS][turn->slot].turns;
    blow->damage *=
        1 + ploy_amount(fight, PLOY_FURY, blow->slot) + turns * ploy_amount(fight, PLOY_RAGE, blow->slot);
    blow->drained = recover(fight, SIDE_RIVALS, turn->slot,
                            fmin(blow->damage, left) * ploy_amount(fight, PLOY_DRAIN, blow->slot));
}

static void strike(Fight *fight, Turn *turn, Blow *blow) {
    const double *own = attributes_at(fight, turn->side, turn->slot);
    const Attributes *theirs = &fight->teams[blow->side].fighters[blow->slot].attributes;
    Standing *actor = &fight->standings[turn->side][turn->slot];
    Standing *target = &fight->standings[blow->side][blow->slot];

    blow->critical = rng_unit(&fight->rng) < own[ATTRIBUTE_CRIT_CHANCE];
    blow->damage =
        own[ATTRIBUTE_OFFENSE] * DAMAGE_PER_OFFENSE * (turn->move != NULL ? turn->move->power : 1) *
        (1 + DAMAGE_SPREAD * (2 * rng_unit(&fight->rng) - 1)) *
        (blow->critical ? own[ATTRIBUTE_CRIT_DAMAGE] : 1) * (actor->lasting[RIDER_RALLY] > 0 ? 1 + SWAY : 1) *
        (actor->lasting[RIDER_WEAKEN] > 0 ? 1 - SWAY : 1) *
        (target->lasting[RIDER_EXPOSE] > 0 ? 1 + SWAY : 1) / attributes_armour(theirs);
    if (fight->ploys != 0) {
        bend_blow(fight, turn, blow);
    }
    actor->dealt += blow->damage;
    blow->felled = take_damage(fight, blow->side, blow->slot, blow->damage);
    /* A move that fells has landed, or the mightier five would be the slower to break a trick. */
    blow->landed = blow->felled && turn->move != NULL;
    if (blow->felled || blow->missed || turn->move == NULL) {
        return;
    }
    const double roll = rng_unit(&fight->rng);
    blow->landed = roll < LEAST_LANDING_CHANCE ||
                   roll < LANDING_CHANCE + own[ATTRIBUTE_POTENCY] - theirs->of[ATTRIBUTE_TENACITY];
    blow->resisted = !blow->landed;
    if (blow->landed && turn->move->rider == RIDER_KNOCKBACK) {
        target->meter = 0;
    } else if (blow->landed) {
        target->lasting[turn->move->rider] = LASTS[turn->move->rider];
    }
}

/* Help is never resisted, so potency makes it stronger instead. */
static void assist(Fight *fight, const Turn *turn, Blow *blow) {
    const double *own = attributes_at(fight, turn->side, turn->slot);
    Standing *target = &fight->standings[blow->side][blow->slot];
    const Rider rider = turn->move->rider;
    const double power = turn->move->power * (1 + own[ATTRIBUTE_POTENCY] / 2);
    blow->landed = true;
    if (rider == RIDER_HASTE) {
        target->meter += power;
        return;
    }
    blow->mended = power * own[ATTRIBUTE_HEALTH];
    if (rider == RIDER_HEAL) {
        const double missing =
            attributes_at(fight, blow->side, blow->slot)[ATTRIBUTE_HEALTH] - target->health;
        const double healed = blow->mended < missing ? blow->mended : missing;
        target->health += healed;
        target->protection += blow->mended - healed;
        target->lasting[RIDER_BLEED] = 0;
        return;
    }
    target->protection += blow->mended;
    if (rider < RIDER_LASTING_COUNT) {
        /* The user's own turn is about to count against it. */
        target->lasting[rider] = LASTS[rider] + (blow->slot == turn->slot);
    }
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
    for (int slot = first; slot <= last && !turn->fell; slot++) {
        if (fight->standings[side][slot].health > 0) {
            Blow *blow = &turn->blows[turn->blow_count++];
            *blow = (Blow){.side = side, .slot = slot};
            if (turn->move == NULL || hostile) {
                strike(fight, turn, blow);
            } else {
                assist(fight, turn, blow);
            }
        }
    }
    if (fight->ploys != 0 && turn->side == SIDE_CREW && turn->move != NULL) {
        crack_trick(fight, turn);
    }
}

/* Wounds and the trick come before a fighter acts. */
static void begin_turn(Fight *fight, Turn *turn) {
    const Standing *actor = &fight->standings[turn->side][turn->slot];
    const double *own = attributes_at(fight, turn->side, turn->slot);
    const double whole = own[ATTRIBUTE_HEALTH] + own[ATTRIBUTE_PROTECTION];
    turn->bled = actor->lasting[RIDER_BLEED] > 0 ? BLEED_SHARE * whole : 0;
    if (fight->ploys != 0 && turn->side == SIDE_CREW) {
        turn->choked = whole * ploy_amount(fight, PLOY_FUMES, turn->slot);
        turn->dazed = ploy_strikes(fight, PLOY_DAZE, turn->slot);
    } else if (fight->ploys != 0) {
        turn->recovered = recover(fight, SIDE_RIVALS, turn->slot, whole * ploy_amount(fight, PLOY_MEND, 0));
    }
    if (turn->bled + turn->choked > 0) {
        turn->fell = take_damage(fight, turn->side, turn->slot, turn->bled + turn->choked);
    }
    turn->stunned = actor->lasting[RIDER_STUN] > 0;
}

void fight_step(Fight *fight, Turn *turn) {
    memset(turn, 0, offsetof(Turn, blows));
    fill_meters(fight, turn);
    Standing *actor = &fight->standings[turn->side][turn->slot];
    actor->meter -= 1;
    actor->turns++;
    fight->turns++;

    begin_turn(fight, turn);
    if (!turn->fell && !turn->stunned && !turn->dazed) {
        if (actor->move_in == 0) {
            turn->move = fight->teams[turn->side].fighters[turn->slot].move;
            actor->move_in = turn->move->every;
        }
        actor->move_in--;
        act(fight, turn);
    }
    for (int rider = 0; rider < RIDER_LASTING_COUNT; rider++) {
        actor->lasting[rider] -= actor->lasting[rider] > 0;
    }
}

bool fight_finish(Fight *fight) {
    Turn turn;
    while (!fight_is_over(fight)) {
        fight_step(fight, &turn);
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
