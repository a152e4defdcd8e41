import java.util.Arrays;

/** A stand-in for the board that the course gives. If you have the course's file, use that. */
public class KnightBoard {
    /** The move on which each square was visited, or -1. The first index is the row, x. */
    public int[][] board;

    private int x;
    private int y;
    private int visited = 1;

    /** The knight starts on (0, 0), which counts as move 1. */
    public KnightBoard(int n) {
        board = new int[n][n];
        for (int[] row : board) Arrays.fill(row, -1);
        board[0][0] = 1;
    }

    /** Puts the knight on any free square of the board. It does not check the jump. */
    public boolean move(int toX, int toY) {
        if (Math.min(toX, toY) < 0 || Math.max(toX, toY) >= board.length) return false;
        if (board[toX][toY] != -1) return false;
        x = toX;
        y = toY;
        board[x][y] = ++visited;
        return true;
    }

    public KnightBoard copyBoard() {
        KnightBoard twin = new KnightBoard(1);
        twin.board = board.clone();
        for (int row = 0; row < board.length; row++) twin.board[row] = board[row].clone();
        twin.x = x;
        twin.y = y;
        twin.visited = visited;
        return twin;
    }

    public void printChessBoard() {
        StringBuilder rule = new StringBuilder("+");
        for (int column = 0; column < board.length; column++) rule.append("--+");
        System.out.println(rule);
        for (int[] row : board) {
            StringBuilder line = new StringBuilder("|");
            for (int visit : row) line.append(visit < 0 ? "  " : visit < 10 ? " " + visit : visit).append('|');
            System.out.println(line);
            System.out.println(rule);
        }
    }

    public int getMoveCount() {
        return visited;
    }

    public int getCurrentX() {
        return x;
    }

    public int getCurrentY() {
        return y;
    }

    public void setMoveCount(int count) {
        visited = count;
    }

    public void setCurrentX(int row) {
        x = row;
    }

    public void setCurrentY(int column) {
        y = column;
    }
}
