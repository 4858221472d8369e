# The manual's autotools snippets work.
needs autoreconf automake pkg-config
install_and_move
cd consumer || exit
{
    echo 'AC_INIT([game], [1]) AM_INIT_AUTOMAKE([foreign]) AC_PROG_CC'
    snippet embedding.md m4
    echo 'AC_CONFIG_FILES([Makefile]) AC_OUTPUT'
} >configure.ac
{
    echo 'bin_PROGRAMS = game'
    echo 'game_SOURCES = main.c'
    snippet embedding.md makefile
} >Makefile.am
autoreconf --install
PKG_CONFIG_PATH=$SCRATCH/prefix/$LIBDIR/pkgconfig ./configure
make
LD_LIBRARY_PATH=$SCRATCH/prefix/$LIBDIR run ./game shared
