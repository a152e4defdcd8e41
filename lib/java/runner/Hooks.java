package algorithms_workbook;

import java.util.Collection;

/** What their code calls, once `AddHooks` has been over it. */
public final class Hooks {
  private Hooks() {}

  public static void line(int at) {
    Run run = Run.now;
    run.at = at;
    run.spend();
  }

  public static Call enter(int site, Object self, Object[] arguments) {
    Run run = Run.now;
    Call call = run.enter(run.program.sites.get(site), self, arguments);
    if (arguments == null) return call;
    if (run.remember != null) call.recall(run.memory, run.remember.equals("fields"));
    run.driver.entered(call);
    return call;
  }

  public static void exit(Call call) {
    Run.now.exit(call);
    if (call.hasGiven) Run.now.driver.returned(call);
  }

  public static <T> T exit(Call call, T value) {
    exit(call);
    return value;
  }

  public static void made(Object given) {
    Run.now.driver.made(given);
  }

  /** Copying counts as work. An endless loop that builds a route would otherwise only be slow. */
  public static <T> T copies(T whole) {
    if (whole instanceof CharSequence) Run.now.copy(((CharSequence) whole).length());
    if (whole instanceof Collection) Run.now.copy(((Collection<?>) whole).size());
    return whole;
  }

  public static int exits(int status) {
    throw Run.now.stop("exit");
  }
}
