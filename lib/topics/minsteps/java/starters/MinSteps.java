/**
 * A move takes one token from a pile, or halves it, or cuts it to a third. A pile is divided only
 * when the result is whole. The three methods may be called in any order.
 */
public class MinSteps {
    private final int n;

    public MinSteps(int n) {
        this.n = n;
    }

    /** The fewest moves from n tokens to one, by plain recursion with no memo. */
    public int recSolution() {
        throw new UnsupportedOperationException("Write recSolution.");
    }

    /** The same count, from an array that is filled upward from 1. */
    public int dpSolution() {
        throw new UnsupportedOperationException("Write dpSolution.");
    }

    /** A shortest route. For 7 it is {@code 7 --> 6 --> 3 --> 1}. */
    public String getMoves() {
        throw new UnsupportedOperationException("Write getMoves.");
    }
}
