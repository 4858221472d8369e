// The classic isValidSudoku, with the library in place of its hash sets.
#include <iostream>
#include <string>
#include <vector>

#include <sudoku_validator.h>

using std::vector;

bool isValidSudoku(vector<vector<char>>& board)
{
    if (board.size() != 9)
        return false;
    char cells[SUDOKU_CELLS];
    char* next = cells;
    for (const vector<char>& row : board) {
        if (row.size() != 9)
            return false;
        for (char cell : row)
            *next++ = cell;
    }
    return sudoku_is_valid(cells);
}

int main()
{
    vector<vector<char>> board;
    for (std::string row : {"53..7....", "6..195...", ".98....6.", "8...6...3", "4..8.3..1",
                            "7...2...6", ".6....28.", "...419..5", "....8..79"})
        board.emplace_back(row.begin(), row.end());

    auto twoEights = board, ragged = board, eightRows = board;
    twoEights[0][0] = '8';
    ragged[0].pop_back();
    ragged[1].push_back('.');
    eightRows.pop_back();

    std::cout << std::boolalpha << "classic: " << isValidSudoku(board) << '\n'
              << "two 8s in a box: " << isValidSudoku(twoEights) << '\n'
              << "ragged rows: " << isValidSudoku(ragged) << '\n'
              << "eight rows: " << isValidSudoku(eightRows) << '\n';
}
