package algorithms_workbook;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The towers, and the functions that a part is given. Those stand in for the file's own. */
final class HanoiDriver extends Driver {
  private final List<Deque<Integer>> towers = new ArrayList<>();
  private Json given;

  @Override
  Object drive(Class<?> theirs, Json task, Json settings) throws ReflectiveOperationException {
    given = settings.object("given");
    List<Integer> arguments = new ArrayList<>(task.<Integer>list("roles"));
    for (int tower = 0; tower < 3; tower++) towers.add(new ArrayDeque<>());
    for (int disc = task.number("discs"); disc > 0; disc--) towers.get(arguments.get(0)).push(disc);
    if (settings.is("takesDiscs")) arguments.add(task.number("discs"));
    Reflection.callOnClass(theirs, settings.text("method"), arguments.toArray());
    return null;
  }

  @Override
  void entered(Call call) {
    Json function = given.object(call.site.name + "/" + call.arguments.length);
    if (function == null) return;
    Integer[] numbers = {0, 1, null, function.number("discs")};
    for (int i = 0; i < call.arguments.length; i++) {
      if (!(call.arguments[i] instanceof Number)) return;
      numbers[i] = ((Number) call.arguments[i]).intValue();
    }
    call.isAnswered = true;
    if (function.number("discs") != 1) call.given = function.text("name");
    if (call.arguments.length == 0) numbers[2] = 2;
    move(numbers[0], numbers[1], numbers[2], numbers[3]);
  }

  private void move(int from, int to, Integer spare, int discs) {
    if (discs < 1) return;
    if (discs > 1) move(from, spare, to, discs - 1);
    Json event = Run.now.tell("move");
    if (event != null) event.with("from", from).with("to", to);
    if (event != null && spare != null) event.with("spare", spare);
    // The game ends at a move that cannot be made. The judge finds it among the moves.
    if (!canMove(from, to)) throw Run.now.stop(Json.of("kind", "value").with("value", null));
    towers.get(to).push(towers.get(from).pop());
    if (discs > 1) move(spare, to, from, discs - 1);
  }

  private boolean canMove(int from, int to) {
    if (Math.min(from, to) < 0 || Math.max(from, to) > 2 || towers.get(from).isEmpty()) return false;
    return towers.get(to).isEmpty() || towers.get(from).peek() < towers.get(to).peek();
  }
}
