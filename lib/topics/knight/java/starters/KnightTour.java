import java.util.Stack;

public class KnightTour {
    /**
     * A longest tour of an n by n board, from (0, 0). Search with a Stack of boards, and no
     * recursion. KnightBoard's move does not check that the jump is a knight's.
     */
    public static KnightBoard tour(int n) {
        Stack<KnightBoard> boards = new Stack<>();
        throw new UnsupportedOperationException("Write tour.");
    }

    public static void main(String[] args) {
        tour(args.length > 0 ? Integer.parseInt(args[0]) : 3).printChessBoard();
    }
}
