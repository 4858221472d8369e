# The README's first lines build the cdylib with cargo, link the C example to it, and run that.
copy_sources sources
cd sources || exit
unset CARGO_TARGET_DIR
snippet ../README.md sh | bash -e >printed
[[ $(<printed) == *$'\nvalid\n'*"not valid: "* ]] || fail "$(<printed)"

# With no SONAME, a program asks for the library by the plain name that it has in target/release.
[[ $(readelf --dynamic target/release/libsudoku_validator.so) != *SONAME* ]] || fail "a SONAME"
[[ $(readelf --dynamic target/validate) == *"[libsudoku_validator.so]"* ]] || fail "another library"
