{ Checks boards from Free Pascal. Usage: fpc validate.pas && ./validate }
program validate;

{$ifdef unix}{$linklib c}{$endif}
{$ifdef darwin}{$linklib sudoku_validator}{$endif}

{ The default integer has two bytes, so whatever C calls int must be a cint, arrays included. }
uses ctypes;

const
  library_name = {$ifdef windows}'sudoku_validator.dll'{$else}'sudoku_validator'{$endif};

function sudoku_check(cells: PAnsiChar; len: csize_t; var cell, other: cint): cint;
  cdecl; external library_name;
function sudoku_status_string(status: cint): PAnsiChar;
  cdecl; external library_name;

{ The board is an AnsiString, since the default string starts with a length byte. }
procedure Describe(const board: AnsiString);
var
  status: cint;
  cell: cint = 0;
  other: cint = 0;
begin
  status := sudoku_check(PAnsiChar(board), Length(board), cell, other);
  if status = 0 then
    WriteLn('valid')
  else if status > 0 then
    WriteLn(sudoku_status_string(status), ': cells ', other, ' and ', cell)
  else
    WriteLn(sudoku_status_string(status));
end;

const
  puzzle = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';

begin
  Describe(puzzle);
  Describe('8' + Copy(puzzle, 2, 80));
  Describe(puzzle + '1');
end.
