# The manual's lines for a foreign Makefile work, with no CMake, cargo or registry.
copy_sources consumer/sudoku-validator
for tool in cmake cargo python3; do wrapper tools/$tool 'exit 1'; done
export PATH=$PWD/tools:$PATH
cd consumer || exit
snippet embedding.md make >Makefile
make game VERSION=3.1 NAME=game LIB=-lm BUILD=debug
run ./game static

"$CC" -Isudoku-validator/include main.c -Lsudoku-validator/build/lib -lsudoku_validator -o shared
LD_LIBRARY_PATH=sudoku-validator/build/lib run ./shared shared

# A newer release, unpacked with its own older dates.
sed -i 's/^version = .*/version = "9.8.7"/' sudoku-validator/Cargo.toml
touch -d 2001-01-01 sudoku-validator/Cargo.toml
make game
VERSION=9.8.7 run ./game static
