package algorithms_workbook;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

final class MyQueueDriver extends Driver {
  private final Map<String, Method> methods = new HashMap<>();

  /**
   * Looking inside a stack to print it does no harm. So a queue that looks is run again with its
   * stacks sealed, and fails only if that changes its results.
   */
  @Override
  Object drive(Class<?> theirs, Json task, Json settings) throws ReflectiveOperationException {
    for (String name : new String[] {"push", "pop", "peek", "empty"}) {
      methods.put(name, Reflection.method(theirs, name, name.equals("push") ? 1 : 0));
    }
    Stacks.watchEnds();
    List<Object> results = play(theirs, task);
    if (!Stacks.wasLookedInto || !Run.now.keeps("inside")) return results;
    Map<String, Integer> counts = new HashMap<>(Run.now.counts);
    Stacks.isSealed = true;
    if (!play(theirs, task).toString().equals(results.toString())) return Collections.nCopies(results.size(), null);
    Run.now.counts = counts;
    Run.now.events.clear();
    return results;
  }

  private List<Object> play(Class<?> theirs, Json task) throws ReflectiveOperationException {
    Object other = task.has("elsewhere") ? Reflection.make(theirs) : null;
    Object queue = Reflection.make(theirs);
    if (other != null) Reflection.call(methods.get("push"), other, task.number("elsewhere"));
    List<Object> results = new ArrayList<>();
    for (Json operation : task.<Json>list("operations")) {
      Method method = methods.get(operation.text("op"));
      if (operation.has("value")) Reflection.call(method, queue, operation.number("value"));
      else results.add(plain(Reflection.call(method, queue)));
    }
    return results;
  }
}
