// The validators that the library is measured against. They are built as a shared library too, so
// that a call costs the same.
#include <string.h>

#include <unordered_set>

extern "C" int hash_sets(const char* cells)
{
    std::unordered_set<char> rows[9], columns[9], boxes[9];
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            char cell = cells[row * 9 + column];
            if (cell == '.')
                continue;
            if (!rows[row].insert(cell).second || !columns[column].insert(cell).second ||
                !boxes[row / 3 * 3 + column / 3].insert(cell).second)
                return 0;
        }
    }
    return 1;
}

extern "C" int bitmask_loop(const char* cells)
{
    unsigned rows[9] = {}, columns[9] = {}, boxes[9] = {};
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            char cell = cells[row * 9 + column];
            if (cell == '.' || cell == '0')
                continue;
            if (cell < '1' || cell > '9')
                return 0;
            unsigned bit = 1u << (cell - '1');
            int box = row / 3 * 3 + column / 3;
            if ((rows[row] | columns[column] | boxes[box]) & bit)
                return 0;
            rows[row] |= bit;
            columns[column] |= bit;
            boxes[box] |= bit;
        }
    }
    return 1;
}

// Does the least that a function must do before it may read 81 bytes of a C string.
extern "C" int call_and_strnlen(const char* cells)
{
    return strnlen(cells, 81) == 81;
}
