#compdef paydirt

local curcontext=$curcontext state state_descr line
local -A opt_args
local seed='--seed=[make it repeatable]:number: '
local json='--json[print JSON]'
local assets='--assets=[use your own content]:folder:_files -/'
local -a common=(
    '--save=[the save to use]:file:_files'
    '(- *)--help[show help]'
    '(- *)--version[show the version]'
)
local -a display=(
    '--ascii[draw with ASCII only]'
    '--no-color[draw without colour]'
    '--no-mouse[leave the mouse to the terminal]'
)
local -a commands=(
    'status:show the game in one line'
    'mine:swing, and list the ore'
    'slots:spin, score a spin, or show the odds'
    'dig:cut the veins out of a section of rock'
    'night:play a night in the back room'
    'optimize:outfit a Galaxy of Heroes roster'
    'simulate:let a bot play, and show its timeline'
    'backups:list the backups'
    'restore:go back to a backup'
)

_arguments -C $common $seed $assets $display \
    '(-): :->command' \
    '(-)*:: :->arguments' && return

if [[ $state == command ]]; then
    _describe -t commands command commands
    return
fi

case $words[1] in
status)
    _arguments $common $json '--format=[fill in a line of your own]:text: '
    ;;
mine)
    _arguments $common $seed $json \
        '--method=[how to roll]:method:(pure random batch)' \
        '*--ore=[an ore of your own]:NAME=CHANCE: ' \
        '::count: '
    ;;
slots)
    _arguments $common $seed $json \
        '--wild[diamonds are wild]' \
        '--spins=[with odds, also spin this often]:number: ' \
        '1:action:(score odds)' \
        '*:symbol:(DD 7 BBB BB B C 0)'
    ;;
dig)
    _arguments $common $seed $display '--daily[play the one of today]' '--level=[how hard it is]:level:(1 2 3 4 5)'
    ;;
night)
    _arguments $common $seed $display '--daily[play the one of today]' '--level=[the stakes]:level:(1 2 3 4 5 6 7 8 9)'
    ;;
optimize)
    _arguments $common $seed $json \
        '--weights=[the toons to outfit, as CSV]:file:_files' \
        '--targets[insist on the targets of a backup]' \
        '--no-targets[pass over the targets of a backup]' \
        '--trade=[how far a toon may fall below strict order]:percent: ' \
        '--fewer-moves[give up 0.1% of the score for a shorter list]' \
        '--write-weights=[write the default weights]:file:_files' \
        '--profile=[the player, in a file with several]:player: ' \
        '--rules=[the set bonuses]:rules:(2017 current)' \
        '--min-pips=[use only mods with this many pips]:pips: ' \
        '--min-level=[use only mods of this level]:level: ' \
        '*--with-stat=[use only mods with this stat]:stat: ' \
        '*--lock=[this toon keeps what it wears]:toon: ' \
        '--move-cost=[the cost of each move]:score: ' \
        '--time=[stop after this long]:seconds: ' \
        '--gap=[stop this close to the bound]:percent: ' \
        '*:inventory:_files'
    ;;
simulate)
    _arguments $common $seed $json $assets \
        '--player=[how the bot plays]:player:(active casual idle brief)' \
        '--skill=[how well it chooses]:skill:(careful careless advised)' \
        '--game=[play only this]:game:(dig night)' \
        '--count=[how many of those]:count: ' \
        '--hours=[how long it plays]:hours: ' \
        '--write-save=[keep the game as a new save]:file:_files'
    ;;
backups)
    _arguments $common
    ;;
restore)
    _arguments $common ':number of the backup: '
    ;;
esac
