// Checks boards through P/Invoke. Usage: mcs Validate.cs && mono Validate.exe
using System;
using System.Runtime.InteropServices;
using System.Text;

static class Validate
{
    // Cdecl must be named, since the default convention on 32-bit Windows is stdcall.
    [DllImport("sudoku_validator", CallingConvention = CallingConvention.Cdecl)]
    static extern int sudoku_check(byte[] cells, UIntPtr len, out int cell, out int other);

    // The result is an IntPtr. If it were a string, the runtime would free the library's static
    // text.
    [DllImport("sudoku_validator", CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr sudoku_status_string(int status);

    static string Describe(string board)
    {
        byte[] cells = Encoding.UTF8.GetBytes(board);
        int status = sudoku_check(cells, (UIntPtr)cells.Length, out int cell, out int other);
        if (status == 0)
            return "valid";
        string reason = Marshal.PtrToStringAnsi(sudoku_status_string(status));
        return status > 0 ? $"{reason}: cells {other} and {cell}" : reason;
    }

    static void Main()
    {
        const string puzzle =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        Console.WriteLine(Describe(puzzle));
        Console.WriteLine(Describe("8" + puzzle.Substring(1)));
        Console.WriteLine(Describe(puzzle + "1"));
    }
}
