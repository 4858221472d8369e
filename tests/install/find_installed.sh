# CMake finds the installed package, and a program also builds from pkg-config's flags alone.
needs pkg-config
install_and_move
run_cmake_consumer -DCMAKE_PREFIX_PATH="$PWD/prefix"
export PKG_CONFIG_LIBDIR=$PWD/prefix/$LIBDIR/pkgconfig

pkg-config --exact-version="$VERSION" sudoku-validator
[[ $(pkg-config --variable=prefix sudoku-validator) -ef prefix ]] || fail "a wrong prefix"
read -ra flags < <(pkg-config --cflags --libs sudoku-validator)
"$CC" consumer/main.c "${flags[@]}" -o shared
LD_LIBRARY_PATH=prefix/$LIBDIR run ./shared shared

read -ra flags < <(pkg-config --cflags --libs --static sudoku-validator)
"$CC" consumer/main.c -Wl,-Bstatic "${flags[@]}" -Wl,-Bdynamic -o static
run ./static static

# The manual's recipe for the static library brings only the code that is called.
mkdir recipe
cp consumer/main.c recipe
{
    echo 'cmake_minimum_required(VERSION 3.20)'
    echo 'project(game C)'
    echo 'add_executable(game main.c)'
    snippet embedding.md cmake 2
} >recipe/CMakeLists.txt
"$CMAKE" -S recipe -B recipe/built -DCMAKE_PREFIX_PATH="$PWD/prefix"
"$CMAKE" --build recipe/built
run recipe/built/game static
has_only_what_it_calls recipe/built/game

# Each page that the header names is installed with it, and no page has a dead link.
pages=$(grep -oP 'docs/\K\w+[.]md' prefix/include/sudoku_validator.h)
for page in $pages; do ls "prefix/share/doc/sudoku-validator/$page"; done
has_live_links prefix/share/doc/sudoku-validator/*.md "$SOURCE"/{README,CHANGELOG,docs/*}.md
