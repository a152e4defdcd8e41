/** The towers are 0, 1 and 2. Each method moves the top discs of one tower to another. */
public class Hanoi {
    /** Given. */
    static void moveSingleDisc(int from, int to, int spare) {
        System.out.println("Move a disc from tower " + from + " to tower " + to);
    }

    /** Given. */
    static void moveTwoDiscs(int from, int to, int spare) {
        moveSingleDisc(from, spare, to);
        moveSingleDisc(from, to, spare);
        moveSingleDisc(spare, to, from);
    }

    /** Part 1A: seven calls of moveSingleDisc. */
    static void moveThreeDiscs1A(int from, int to, int spare) {
        throw new UnsupportedOperationException("Write part 1A.");
    }

    /** Part 1B: the same again, about half as long, now also using moveTwoDiscs. */
    static void moveThreeDiscs(int from, int to, int spare) {
        throw new UnsupportedOperationException("Write part 1B.");
    }

    /** Part 1C: no longer than 1B, using any of the methods above. */
    static void moveFourDiscs(int from, int to, int spare) {
        throw new UnsupportedOperationException("Write part 1C.");
    }

    /** Part 3A: it calls only moveSingleDisc and itself. */
    static void solveHanoi(int from, int to, int spare, int numDiscs) {
        throw new UnsupportedOperationException("Write part 3A.");
    }
}
