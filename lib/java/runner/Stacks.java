package algorithms_workbook;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.Stack;

/**
 * Tells a run how their collections are used. One that is used at one end only is a stack, whatever
 * its class. Any other use is a look inside, and while stacks are sealed it sees only the top.
 */
public final class Stacks {
  private static final Set<String> HARMLESS =
      words("size/0 isEmpty/0 empty/0 toString/0 hashCode/0 getClass/0 ensureCapacity/1 trimToSize/0");
  private static final Set<String> AT_FIRST =
      words("push/1 addFirst/1 offerFirst/1 pop/0 poll/0 remove/0 removeFirst/0 pollFirst/0 peek/0 element/0 peekFirst/0 getFirst/0");
  private static final Set<String> AT_LAST =
      words("add/1 offer/1 addLast/1 offerLast/1 addElement/1 removeLast/0 pollLast/0 peekLast/0 getLast/0 lastElement/0");
  private static final Set<String> OF_STACK = words("push/1 pop/0 peek/0");

  static boolean isSealed;
  static boolean wasLookedInto;
  /** Whether each collection's top is its last end. The first use of an end settles it. */
  private static Map<Object, Boolean> tops;
  /** The collections, each with the use, whose index is being worked out. */
  private static Deque<Object> pending;

  private Stacks() {}

  static void forget() {
    isSealed = wasLookedInto = false;
    tops = null;
    pending = new ArrayDeque<>();
  }

  /** Without this, only pushes and pops are told, and no collection is kept in memory. */
  static void watchEnds() {
    tops = new IdentityHashMap<>();
  }

  public static <T> T using(T collection, String use) {
    require(collection, use);
    if (tops == null || HARMLESS.contains(use)) return collection;
    boolean isLast = AT_LAST.contains(use) || (collection instanceof Stack && OF_STACK.contains(use));
    if (!(isLast || AT_FIRST.contains(use)) || !isTop(collection, isLast)) {
      return looksInside(use) ? topOf(collection) : collection;
    }
    if (use.startsWith("po") || use.startsWith("remove")) Run.now.tell("pop");
    else if (use.endsWith("/1") && !use.equals("push/1")) Run.now.tell("push");
    return collection;
  }

  public static <T> T pushed(T item) {
    Json event = Run.now.tell("push");
    if (event != null) event.with("item", Run.now.idOf(item));
    return item;
  }

  public static <T> T indexed(T list, String use) {
    require(list, use);
    pending.push(use);
    pending.push(list);
    return list;
  }

  public static int index(int index) {
    Collection<?> list = (Collection<?>) pending.pop();
    String use = (String) pending.pop();
    if (tops == null) return index;
    int last = list.size() - 1;
    boolean isTop = (index == last && isTop(list, true)) || (index == 0 && !tops.getOrDefault(list, true));
    if (!isTop) return looksInside(use) ? (isTop(list, true) ? last : 0) : index;
    if (use.startsWith("remove")) Run.now.tell("pop");
    return index;
  }

  private static boolean isTop(Object collection, boolean isLast) {
    if (collection instanceof Stack) return isLast;
    return tops.computeIfAbsent(collection, unseen -> isLast) == isLast;
  }

  /** Returns whether the look is refused. */
  private static boolean looksInside(String use) {
    wasLookedInto = true;
    Json event = isSealed && Run.now.events.isEmpty() ? Run.now.tell("inside") : null;
    if (event != null) event.with("name", use.split("/")[0]);
    return isSealed;
  }

  /** A new collection of the same class, with only the top value in it. */
  @SuppressWarnings("unchecked")
  private static <T> T topOf(T collection) {
    Object[] values = ((Collection<?>) Hooks.copies(collection)).toArray();
    try {
      Collection<Object> top = (Collection<Object>) collection.getClass().getConstructor().newInstance();
      if (values.length > 0) top.add(values[isTop(collection, true) ? values.length - 1 : 0]);
      return (T) top;
    } catch (ReflectiveOperationException isFixed) {
      return collection;
    }
  }

  /** Java's own message would speak of these hooks. */
  private static void require(Object collection, String use) {
    if (collection == null) throw new NullPointerException("what " + use.split("/")[0] + " was called on is null");
  }

  private static Set<String> words(String text) {
    return new HashSet<>(Arrays.asList(text.split(" ")));
  }
}
