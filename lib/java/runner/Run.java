package algorithms_workbook;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/** Performs one trial, and takes down the run that lib/marking/run.ts describes. */
final class Run {
  static Run now;
  /** Room in which to report that their code has taken the rest. */
  private static byte[] reserve;

  private static final int LINES_PER_FILE = 10_000_000;
  private static final int MOST_EVENTS = 100_000;
  private static final int MOST_CALLERS = 64;
  /** About what Java's usual stack holds, but the same on every machine. */
  private static final int MOST_CALLS = 10_000;

  private static final int WORK_PER_LOOK_AT_CLOCK = 1_024;
  private static final int COPIED_PER_WORK = 64;
  /** Thrown at every line once a run is stopped, so that no `catch` of theirs can carry on. */
  private static final Error STOP = new Stop();

  final Program program;
  final Driver driver;
  /** By what a repeated call is known, or null. */
  final String remember;

  final Map<Object, Object> memory = new HashMap<>();
  final List<Json> events = new ArrayList<>();
  Map<String, Integer> counts = new HashMap<>();
  long work;
  /** The line that is running. */
  int at;

  private final Json request;
  private final Json trial;
  private final List<String> kept;
  private final Map<Object, Json> ids = new IdentityHashMap<>();
  private final long deadline;
  private long mostWork;
  private long nextLook;
  private Call top = new Call();
  private int depth;
  private Json stopped;

  Run(Program program, Json request) throws ReflectiveOperationException {
    this.program = program;
    this.request = request;
    trial = request.object("trial");
    kept = trial.list("keep");
    remember = trial.text("remember");
    mostWork = trial.number("work");
    deadline = System.currentTimeMillis() + 1000L * trial.number("seconds");
    driver = (Driver) Class.forName("algorithms_workbook." + request.text("driver")).getDeclaredConstructor().newInstance();
  }

  /** A file and a line as one number. */
  static int at(int file, long line) {
    return file * LINES_PER_FILE + (int) line;
  }

  Json perform() throws ReflectiveOperationException {
    now = this;
    if (reserve == null) reserve = new byte[1 << 20];
    for (Call.Site site : program.sites) site.inProgress = site.recursiveCalls = 0;
    Stacks.forget();
    if (request.is("isFresh")) program.unload();
    Class<?> theirs = program.load(request.text("className"));
    Json outcome;
    try {
      Object value = driver.drive(theirs, trial.object("input"), request.object("settings"));
      outcome = Json.of("kind", "value").with("value", value);
    } catch (NoSuchMethodException | NoSuchFieldException missing) {
      outcome = Json.of("missing", missing.getMessage());
    } catch (InvocationTargetException | RuntimeException | Error thrown) {
      if (thrown instanceof OutOfMemoryError || thrown.getCause() instanceof OutOfMemoryError) reserve = null;
      // A run that is cut short may leave their static fields half changed, or filling the memory.
      program.unload();
      outcome = failure(thrown);
    }
    Thread.interrupted();
    return report(stopped == null ? outcome : stopped);
  }

  Json report(Json outcome) {
    int recursiveCalls = 0;
    for (Call.Site site : program.sites) recursiveCalls = Math.max(recursiveCalls, site.recursiveCalls);
    return Json.of("outcome", outcome)
        .with("work", work)
        .with("depth", depth)
        .with("recursiveCalls", recursiveCalls)
        .with("counts", counts)
        .with("events", events)
        .with("printed", Printed.take());
  }

  Call enter(Call.Site site, Object self, Object[] arguments) {
    spend();
    if (top.height >= MOST_CALLS) throw stop("overflow");
    Call call = new Call();
    call.site = site;
    call.self = self;
    call.arguments = arguments;
    call.id = work;
    call.caller = top;
    call.calledAt = at;
    call.height = top.height + 1;
    call.depth = Math.max(top.depth, ++site.inProgress);
    if (site.inProgress > 1) site.recursiveCalls++;
    depth = Math.max(depth, call.depth);
    return top = call;
  }

  /** A lambda that threw is still in progress, so this ends the calls above as well. */
  void exit(Call call) {
    for (; top.height >= call.height; top = top.caller) top.site.inProgress--;
    at = call.calledAt;
  }

  /** Counts an event. If the trial keeps its type, it gives the event, for the details. */
  Json tell(String type) {
    spend();
    Json until = trial.object("until");
    if (counts.merge(type, 1, Integer::sum) == 1 && until != null && type.equals(until.text("event"))) {
      mostWork = work + until.number("work");
      nextLook = 0;
    }
    if (!keeps(type)) return null;
    Json event = Json.of("type", type).with("depth", top.depth).with("at", at);
    if (trial.is("callers")) {
      LinkedList<Json> callers = new LinkedList<>();
      for (Call call = top; call != null && callers.size() < MOST_CALLERS; call = call.caller) {
        callers.addFirst(call.given == null ? Json.of("id", call.id) : Json.of("id", call.id).with("given", call.given));
      }
      event.with("callers", callers);
    }
    events.add(event);
    return event;
  }

  boolean keeps(String type) {
    return kept.contains(type) && events.size() < MOST_EVENTS;
  }

  Json idOf(Object object) {
    return ids.computeIfAbsent(object, unseen -> Json.of("id", ids.size() + 1));
  }

  void spend() {
    if (++work < nextLook) return;
    if (stopped != null || work > mostWork) throw stop("endless");
    if (System.currentTimeMillis() > deadline) throw stop("slow");
    nextLook = Math.min(work + WORK_PER_LOOK_AT_CLOCK, mostWork + 1);
  }

  void copy(int items) {
    work += items / COPIED_PER_WORK;
  }

  Error stop(String kind) {
    return stop(ending(kind));
  }

  Error stop(Json outcome) {
    if (stopped == null) stopped = outcome;
    nextLook = 0;
    return STOP;
  }

  Json ending(String kind) {
    return Json.of("kind", kind).with("at", at);
  }

  /** Every program meets the same one, so nothing can be attached to it. */
  @SuppressWarnings("serial")
  private static final class Stop extends Error {
    Stop() {
      super("The check stopped this run.", null, false, false);
    }
  }

  private Json failure(Throwable thrown) {
    while (thrown.getCause() != null && (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)) {
      thrown = thrown.getCause();
    }
    StackTraceElement[] frames = thrown.getStackTrace();
    int place = program.placeOf(frames);
    Json outcome = Json.of("at", place > 0 ? place : at);
    if (thrown instanceof StackOverflowError) return outcome.with("kind", "overflow");
    if (thrown instanceof OutOfMemoryError) return outcome.with("kind", "memory");
    // The starters throw this, as do the stubs that an editor writes.
    if (thrown instanceof UnsupportedOperationException && frames.length > 0 && program.placeOf(frames[0]) > 0) {
      return outcome.with("kind", "todo");
    }
    String name = thrown.getClass().getSimpleName();
    return outcome.with("kind", "error").with("message", thrown.getMessage() == null ? name : name + ": " + thrown.getMessage());
  }
}
