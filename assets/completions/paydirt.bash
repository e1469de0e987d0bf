# Completion of paydirt for bash.

_paydirt_options() {
    case $1 in
    '') echo --seed --ascii --no-color --no-mouse --assets ;;
    status) echo --format --json ;;
    mine) echo --method --ore --seed --json ;;
    slots) echo --wild --seed --spins --json ;;
    dig | night) echo --seed --daily --level --ascii --no-color --no-mouse ;;
    optimize)
        echo --weights --write-weights --profile --rules --min-pips --min-level --with-stat --lock \
            --targets --no-targets --trade --move-cost --fewer-moves --time --gap --seed --json
        ;;
    simulate) echo --player --skill --game --count --hours --seed --json --write-save --assets ;;
    esac
    echo --save --help --version
}

_paydirt() {
    local commands='status mine slots dig night optimize simulate backups restore'
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command='' action='' choices='' word
    local -a kind=()

    # Bash splits --name=value into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $word "* ]] && command=$word
        [[ $command == slots && ($word == score || $word == odds) ]] && action=$word
    done

    case $previous in
    --save | --weights | --write-weights | --write-save) kind=(-f) ;;
    --assets) kind=(-d) ;;
    --method) choices='pure random batch' ;;
    --player) choices='active casual idle brief' ;;
    --skill) choices='careful careless advised' ;;
    --game) choices='dig night' ;;
    --rules) choices='2017 current' ;;
    --seed | --format | --ore | --spins | --profile | --min-pips | --min-level | --with-stat | --lock) ;;
    --trade | --move-cost | --time | --gap | --hours | --count | --level) ;;
    *)
        case $current:$command:$action in
        -*) choices=$(_paydirt_options "$command") ;;
        *::) choices=$commands ;;
        *:optimize:) kind=(-f) ;;
        *:slots:) choices='score odds' ;;
        *:slots:score) choices='DD 7 BBB BB B C 0' ;;
        esac
        ;;
    esac

    if ((${#kind[@]} > 0)); then
        compopt -o filenames 2>/dev/null
    else
        kind=(-W "$choices")
    fi
    COMPREPLY=()
    while IFS= read -r word; do
        COMPREPLY+=("$word")
    done < <(compgen "${kind[@]}" -- "$current")
}

complete -F _paydirt paydirt
