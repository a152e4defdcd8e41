package algorithms_workbook;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.StandardCharsets;

/** The start of what a run prints. The rest is only counted, as work. */
final class Printed extends OutputStream {
  private static final int MOST_BYTES = 2_000;
  /** Making and encoding a character costs more than copying one. */
  private static final int COST = 8;

  private static final ByteArrayOutputStream kept = new ByteArrayOutputStream();

  static void capture() throws UnsupportedEncodingException {
    PrintStream stream = new PrintStream(new Printed(), true, "UTF-8");
    System.setOut(stream);
    System.setErr(stream);
  }

  /** What has been printed since this was last called. */
  static String take() {
    String text = new String(kept.toByteArray(), StandardCharsets.UTF_8);
    kept.reset();
    return text;
  }

  @Override
  public void write(int one) {
    write(new byte[] {(byte) one}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int start, int length) {
    kept.write(bytes, start, Math.min(length, MOST_BYTES - kept.size()));
    if (Run.now != null) Run.now.copy(COST * length);
  }
}
