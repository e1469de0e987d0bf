# Completion of paydirt for fish.

set -l playing 'not __fish_seen_subcommand_from status mine slots dig night optimize simulate backups restore'
set -l after __fish_seen_subcommand_from

complete -c paydirt -f
complete -c paydirt -l save -rF -d 'The save to use'
complete -c paydirt -l help -d 'Show help'
complete -c paydirt -l version -d 'Show the version'

complete -c paydirt -n $playing -a status -d 'Show the game in one line'
complete -c paydirt -n $playing -a mine -d 'Swing, and list the ore'
complete -c paydirt -n $playing -a slots -d 'Spin, score a spin, or show the odds'
complete -c paydirt -n $playing -a dig -d 'Cut the veins out of a section of rock'
complete -c paydirt -n $playing -a night -d 'Play a night in the back room'
complete -c paydirt -n $playing -a optimize -d 'Outfit a Galaxy of Heroes roster'
complete -c paydirt -n $playing -a simulate -d 'Let a bot play, and show its timeline'
complete -c paydirt -n $playing -a backups -d 'List the backups'
complete -c paydirt -n $playing -a restore -d 'Go back to a backup'

complete -c paydirt -n "$playing; or $after dig night" -l ascii -d 'Draw with ASCII only'
complete -c paydirt -n "$playing; or $after dig night" -l no-color -d 'Draw without colour'
complete -c paydirt -n "$playing; or $after dig night" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c paydirt -n "$playing; or $after simulate" -l assets -xa '(__fish_complete_directories)' -d 'Use your own content'
complete -c paydirt -n "not $after status backups restore" -l seed -x -d 'Make it repeatable'
complete -c paydirt -n "$after status mine slots optimize simulate" -l json -d 'Print JSON'

complete -c paydirt -n "$after status" -l format -x -d 'Fill in a line of your own'

complete -c paydirt -n "$after mine" -l method -xa 'pure random batch' -d 'How to roll'
complete -c paydirt -n "$after mine" -l ore -x -d 'An ore of your own, as NAME=CHANCE'

complete -c paydirt -n "$after slots; and not $after score odds" -a 'score odds'
complete -c paydirt -n "$after slots; and $after score" -a 'DD 7 BBB BB B C 0'
complete -c paydirt -n "$after slots" -l wild -d 'Diamonds are wild'
complete -c paydirt -n "$after slots" -l spins -x -d 'With odds, also spin this often'

complete -c paydirt -n "$after dig night" -l daily -d "Play today's"
complete -c paydirt -n "$after dig night" -l level -x -d 'How hard it is'

complete -c paydirt -n "$after optimize" -F
complete -c paydirt -n "$after optimize" -l weights -rF -d 'The toons to outfit, as CSV'
complete -c paydirt -n "$after optimize" -l targets -d 'Insist on the targets of a backup'
complete -c paydirt -n "$after optimize" -l no-targets -d 'Pass over the targets of a backup'
complete -c paydirt -n "$after optimize" -l trade -x -d 'How far a toon may fall below strict order, in percent'
complete -c paydirt -n "$after optimize" -l fewer-moves -d 'Give up 0.1% of the score for a shorter list'
complete -c paydirt -n "$after optimize" -l write-weights -rF -d 'Write the default weights'
complete -c paydirt -n "$after optimize" -l profile -x -d 'The player, in a file with several'
complete -c paydirt -n "$after optimize" -l rules -xa '2017 current' -d 'The set bonuses'
complete -c paydirt -n "$after optimize" -l min-pips -x -d 'Use only mods with this many pips'
complete -c paydirt -n "$after optimize" -l min-level -x -d 'Use only mods of this level'
complete -c paydirt -n "$after optimize" -l with-stat -x -d 'Use only mods with this stat'
complete -c paydirt -n "$after optimize" -l lock -x -d 'This toon keeps what it wears'
complete -c paydirt -n "$after optimize" -l move-cost -x -d 'The cost of each move'
complete -c paydirt -n "$after optimize" -l time -x -d 'Stop after this many seconds'
complete -c paydirt -n "$after optimize" -l gap -x -d 'Stop this close to the bound, in percent'

complete -c paydirt -n "$after simulate" -l player -xa 'active casual idle brief' -d 'How the bot plays'
complete -c paydirt -n "$after simulate" -l skill -xa 'careful careless advised' -d 'How well it chooses'
complete -c paydirt -n "$after simulate" -l game -xa 'dig night' -d 'Play only sections of the dig, or nights'
complete -c paydirt -n "$after simulate" -l count -x -d 'How many of those'
complete -c paydirt -n "$after simulate" -l hours -x -d 'How long it plays'
complete -c paydirt -n "$after simulate" -l write-save -rF -d 'Keep the game as a new save'
