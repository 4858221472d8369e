# The installed library is small, needs only libc, and exports only the recorded ABI.
install_and_move
library=prefix/$LIBDIR/libsudoku_validator.so.1

size=$(wc -c <"$library")
echo "$size bytes"
((size <= 320 * 1024)) || fail "above 320 KB"

names=$(readelf --dynamic "$library" | sed -nE 's/.*\((NEEDED|SONAME)\).*\[(.*)\]/\1 \2/p')
[[ $names == $'NEEDED libc.so.6\nSONAME libsudoku_validator.so.1' ]] || fail "$names"

diff <(grep -oP '^FUNCTION\(.*?, \K\w+' "$SOURCE/tests/c/recorded_abi.c" | sort) \
    <(nm --dynamic --defined-only --format=just-symbols "$library" | sort)

# calls.h, with which the stack is measured, must call every export.
diff <(grep -oP '^ +CALL\("\K\w+' "$SOURCE/tests/c/calls.h" | sort -u) \
    <(nm --dynamic --defined-only --format=just-symbols "$library" | sort)

# The imports show that the library has no allocator and does no I/O. The panic handler calls `abort`,
# so the lack of that import shows that no code can panic.
imports=$(nm --dynamic --undefined-only "$library" | awk '$1 == "U" { print $2 }')
if grep -vE '^(bcmp|memcmp|memcpy|memmove|memset|strnlen)@' <<<"$imports"; then
    fail "these imports are new"
fi
