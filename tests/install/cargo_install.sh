# The command installs from a path and from git, and does what its page shows.
make_origin
export CARGO_TARGET_DIR=$PWD/target
"$CARGO" install --quiet --locked --root from_path --path origin/cli
run_command from_path/bin/sudoku-validator
"$CARGO" install --quiet --locked --root from_git --git "file://$PWD/origin" sudoku-validator-cli
run_command from_git/bin/sudoku-validator

{
    snippet command.md console
    snippet levels.md console
} >session
sed -n 's/^\$ //p' session | PATH=$PWD/from_git/bin:$PATH bash >printed || true
grep -v '^\$ ' session | diff - printed
