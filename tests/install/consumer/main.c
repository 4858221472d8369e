#include <stdio.h>

#include <sudoku_validator.h>

int main(void)
{
    char board[] =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    int before = sudoku_is_valid(board), version = sudoku_version();

    board[0] = '8';
    printf("%d %d ", before, sudoku_is_valid(board));
    printf("%d.%d.%d\n", version / 10000, version / 100 % 100, version % 100);
    return 0;
}
