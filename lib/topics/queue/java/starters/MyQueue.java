import java.util.Stack;

/** First in, first out. Use only a stack's push, pop, peek, size and isEmpty. */
public class MyQueue {
    private final Stack<Integer> first = new Stack<>();
    private final Stack<Integer> second = new Stack<>();

    /** Adds x at the back. */
    public void push(int x) {
        throw new UnsupportedOperationException("Write push.");
    }

    /** Removes the value at the front, and returns it. */
    public int pop() {
        throw new UnsupportedOperationException("Write pop.");
    }

    /** Returns the value at the front. */
    public int peek() {
        throw new UnsupportedOperationException("Write peek.");
    }

    public boolean empty() {
        throw new UnsupportedOperationException("Write empty.");
    }
}
