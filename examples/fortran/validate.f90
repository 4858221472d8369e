! Checks boards through iso_c_binding. Usage: gfortran validate.f90 -lsudoku_validator && ./a.out
program validate
  use, intrinsic :: iso_c_binding, only: c_char, c_f_pointer, c_int, c_ptr, c_size_t
  implicit none

  interface
    integer(c_int) function sudoku_check(cells, length, cell, other) bind(c)
      import
      implicit none
      integer(c_size_t), value :: length
      character(kind=c_char), intent(in) :: cells(length)
      integer(c_int), intent(out) :: cell, other
    end function sudoku_check

    integer(c_int) function sudoku_cells_from_ints(values, cells) bind(c)
      import
      implicit none
      integer(c_int), intent(in) :: values(81)
      character(kind=c_char), intent(out) :: cells(81)
    end function sudoku_cells_from_ints

    type(c_ptr) function sudoku_status_string(status) bind(c)
      import
      implicit none
      integer(c_int), value :: status
    end function sudoku_status_string

    integer(c_size_t) function strlen(text) bind(c)
      import
      implicit none
      type(c_ptr), value :: text
    end function strlen
  end interface

  character(*), parameter :: puzzle = &
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
  integer(c_int) :: grid(9, 9) = 0
  character(81) :: cells

  call describe(puzzle)
  call describe("8" // puzzle(2:))
  call describe(puzzle // "1")

  ! Fortran stores grid(row, column) by column: without transpose, rows and columns would swap.
  grid(1, 1) = 7
  grid(1, 9) = 7
  if (sudoku_cells_from_ints(transpose(grid), cells) == 0) call describe(cells)

contains

  subroutine describe(board)
    character(*), intent(in) :: board
    character(kind=c_char), pointer :: reason(:)
    integer(c_int) :: status, cell, other

    ! Fortran pads a string with blanks and has no terminator.
    status = sudoku_check(board, len_trim(board, c_size_t), cell, other)
    call c_f_pointer(sudoku_status_string(status), reason, [strlen(sudoku_status_string(status))])
    if (status == 0) then
      print "(a)", "valid"
    else if (status > 0) then
      print "(*(g0))", reason, ": cells ", other, " and ", cell
    else
      print "(*(g0))", reason
    end if
  end subroutine describe

end program validate
