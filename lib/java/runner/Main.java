package algorithms_workbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Answers the requests in lib/java/protocol.ts, a line of JSON for a line of JSON. */
final class Main {
  /** It sets a reply apart from whatever else the JVM or their code writes. */
  private static final String REPLY = "\n\u0001";

  private static final long STACK_BYTES = 256L << 20;
  private static final int MOST_WORK_AHEAD = 200_000;
  private static final int PULSE_MILLISECONDS = 250;
  private static final int MOST_IDLE_PULSES = 40;

  private static final BufferedReader requests =
      new BufferedReader(new InputStreamReader(System.in, UTF_8));
  private static final OutputStream replies = new FileOutputStream(FileDescriptor.out);
  private static volatile Run running;

  public static void main(String[] args) throws InterruptedException, IOException {
    Printed.capture();
    System.setIn(new ByteArrayInputStream(new byte[0]));
    new Thread(null, Main::serve, "main", STACK_BYTES).start();
    watch();
  }

  private static void serve() {
    try {
      Program program = null;
      for (String line; (line = requests.readLine()) != null; ) {
        Json request = Json.parse(line);
        if (request.has("outline")) {
          reply(Outline.of(new Source("$Outline.java", request.text("outline"))));
        } else if (request.has("compile")) {
          program = new Program();
          reply(program.compile(request));
        } else {
          reply(perform(program, request));
        }
      }
    } catch (IOException | ReflectiveOperationException | RuntimeException | Error error) {
      error.printStackTrace(new PrintStream(new FileOutputStream(FileDescriptor.err)));
    }
    Runtime.getRuntime().halt(0);
  }

  private static Json perform(Program program, Json request) throws ReflectiveOperationException {
    Iterator<Object> inputs = request.list("also").iterator();
    List<Json> runs = new ArrayList<>();
    for (long work = 0; ; ) {
      running = new Run(program, request);
      Json seen = running.perform();
      work += running.work;
      running = null;
      runs.add(seen);
      boolean isPlain = seen.object("outcome").has("value") && seen.list("events").isEmpty();
      if (!isPlain || work > MOST_WORK_AHEAD || !inputs.hasNext()) break;
      request.with("isFresh", false).object("trial").with("input", inputs.next());
    }
    return runs.get(0).with("more", runs.subList(1, runs.size()));
  }

  /** Ends the JVM when nobody is listening, or when a run is stuck where no hook can stop it. */
  private static void watch() throws InterruptedException {
    Run last = null;
    long work = 0;
    for (int idle = 0; idle < MOST_IDLE_PULSES; ) {
      Thread.sleep(PULSE_MILLISECONDS);
      write("\n");
      Run run = running;
      idle = run != null && run == last && run.work == work ? idle + 1 : 0;
      last = run;
      work = run == null ? 0 : run.work;
    }
    reply(last.report(last.ending("slow")).with("isLast", true));
    Runtime.getRuntime().halt(0);
  }

  private static void reply(Json reply) {
    write(REPLY + reply + "\n");
  }

  private static synchronized void write(String text) {
    try {
      replies.write(text.getBytes(UTF_8));
    } catch (IOException closed) {
      Runtime.getRuntime().halt(0);
    }
  }
}
