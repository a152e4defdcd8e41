package algorithms_workbook;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells the run what is asked of the boards, whether they are the course's or our stand-in. */
final class KnightTourDriver extends Driver {
  private static final String BOARD = "KnightBoard";

  private final Map<String, Method> getters = new HashMap<>();
  private Json task;
  private List<Integer> from;
  private int visited;

  @Override
  Object drive(Class<?> theirs, Json input, Json settings) throws ReflectiveOperationException {
    task = input;
    Object board = Reflection.callOnClass(theirs, "tour", task.number("n"));
    if (board == null || !board.getClass().getSimpleName().equals(BOARD)) return plain(board);
    int[][] squares = squaresOf(board);
    if (squares == null) throw new NoSuchFieldException("board");
    List<List<Integer>> rows = new ArrayList<>();
    for (int[] row : squares) {
      List<Integer> visits = new ArrayList<>();
      for (int visit : row) visits.add(Math.max(0, visit));
      rows.add(visits);
    }
    return rows;
  }

  @Override
  void made(Object board) {
    Run.now.tell("board");
  }

  @Override
  void entered(Call call) {
    if (!isMove(call) || !Run.now.keeps("move")) return;
    from = Arrays.asList(get(call.self, "getCurrentX"), get(call.self, "getCurrentY"));
    visited = get(call.self, "getMoveCount");
  }

  @Override
  void returned(Call call) {
    Run run = Run.now;
    if (isMove(call)) {
      boolean isMade = Boolean.TRUE.equals(call.value);
      Json event = run.tell("move");
      if (event != null) {
        event.with("board", run.idOf(call.self)).with("from", from).with("visited", visited).with("made", isMade);
        event.with("x", plain(call.arguments[0])).with("y", plain(call.arguments[1]));
      }
      if (isMade && get(call.self, "getMoveCount") == task.number("n") * task.number("n")) run.tell("full");
    } else if (call.site.name.equals("copyBoard") && call.site.className.equals(BOARD)) {
      Json event = run.tell("copy");
      if (event != null) event.with("board", run.idOf(call.self)).with("copy", run.idOf(call.value));
    }
  }

  private static boolean isMove(Call call) {
    return call.site.name.equals("move") && call.site.className.equals(BOARD) && call.arguments.length == 2;
  }

  private int get(Object board, String name) {
    try {
      if (!getters.containsKey(name)) getters.put(name, Reflection.method(board.getClass(), name, 0));
      return ((Number) getters.get(name).invoke(board)).intValue();
    } catch (ReflectiveOperationException error) {
      throw Run.now.stop(Json.of("missing", name));
    }
  }

  private static int[][] squaresOf(Object board) {
    for (Field field : Reflection.fieldsOf(board)) {
      if (field.getName().equals("board") && field.getType() == int[][].class) return (int[][]) Reflection.read(field, board);
    }
    return null;
  }
}
