// Checks boards through JNA. Usage: java -cp jna.jar Validate.java [LIBRARY]
import com.sun.jna.IntegerType;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.ptr.IntByReference;
import java.nio.charset.StandardCharsets;

public final class Validate {
    /** C's size_t, which is an int on some platforms and a long on others. */
    public static final class SizeT extends IntegerType {
        private static final long serialVersionUID = 1;

        public SizeT() {
            super(Native.SIZE_T_SIZE, true);
        }
    }

    interface Sudoku extends Library {
        int sudoku_check(byte[] cells, SizeT len, IntByReference cell, IntByReference other);

        String sudoku_status_string(int status);
    }

    private Validate() {}

    static String describe(Sudoku library, String board) {
        byte[] cells = board.getBytes(StandardCharsets.UTF_8);
        SizeT length = new SizeT();
        length.setValue(cells.length);
        IntByReference cell = new IntByReference();
        IntByReference other = new IntByReference();
        int status = library.sudoku_check(cells, length, cell, other);
        if (status == 0) {
            return "valid";
        }
        String reason = library.sudoku_status_string(status);
        if (status < 0) {
            return reason;
        }
        return reason + ": cells " + other.getValue() + " and " + cell.getValue();
    }

    public static void main(String[] args) {
        Sudoku library = Native.load(args.length > 0 ? args[0] : "sudoku_validator", Sudoku.class);
        String puzzle =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        System.out.println(describe(library, puzzle));
        System.out.println(describe(library, "8" + puzzle.substring(1)));
        System.out.println(describe(library, puzzle + "1"));
    }
}
