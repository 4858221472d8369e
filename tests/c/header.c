/* Built as C89 and as C++98: the header stands alone, has a guard, and links from both. */
#include <sudoku_validator.h>
#include <sudoku_validator.h>

int main(void)
{
    return sudoku_version() != SUDOKU_VERSION_NUMBER;
}
