/*
 * This is built as C89 and as C++98. It shows that the header needs no other, can be included
 * twice, and links from both languages.
 */
#include <sudoku_validator.h>
#include <sudoku_validator.h>

int main(void)
{
    return sudoku_version() != SUDOKU_VERSION_NUMBER;
}
