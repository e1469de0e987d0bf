#include "cli/simulate/games.h"

#include "base/format.h"
#include "cli/output.h"
#include "sim/night.h"

#include <stdio.h>

static double share(int part, int whole) {
    return whole > 0 ? (double)part / whole : 0;
}

static void print_json(const NightContent *content, Skill skill, const NightTrial *trial) {
    json_t *charms = json_object();
    for (int charm = 0; charm < content->charm_count; charm++) {
        json_object_set_new(charms, content->charms[charm].entry.id,
                            json_real(share(trial->wins_with[charm], trial->wins)));
    }
    output_json(json_pack(
        "{s:s, s:s, s:i, s:f, s:f, s:f, s:f, s:f, s:o}", "game", "night", "skill", SKILL_IDS[skill], "count",
        trial->nights, "cleared", share(trial->wins, trial->nights), "lost_first_round",
        share(trial->lost_first_round, trial->nights), "paying_pulls",
        share(trial->paying_pulls, trial->pulls), "mean_rounds", share(trial->rounds, trial->nights),
        "mean_pay", trial->pay / trial->nights, "share_of_wins", charms));
}

void simulate_night(const Content *content, GameTrial trial) {
    const NightTrial result =
        night_trial(&content->night, night_plain_setup(trial.seed), trial.skill, trial.count);
    if (trial.json) {
        print_json(&content->night, trial.skill, &result);
        return;
    }
    printf("The %s player, for %d night%s on %s\n\n", SKILL_IDS[trial.skill], trial.count,
           format_plural(trial.count), content->night.cabinets[0].entry.name);
    printf("Cleared all seven rounds  %6s\n", format_percent(share(result.wins, result.nights)).text);
    printf("Lost the first round      %6s\n",
           format_percent(share(result.lost_first_round, result.nights)).text);
    printf("Pulls that paid           %6s\n", format_percent(share(result.paying_pulls, result.pulls)).text);
    printf("Rounds cleared a night    %6.2f\n", share(result.rounds, result.nights));
    printf("Pay for a token           %6.2f times the classic machine's\n", result.pay / result.nights);
}
