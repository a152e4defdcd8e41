package algorithms_workbook;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A file's text, held in memory. Any class may be in it, whatever its name. */
final class Source extends SimpleJavaFileObject {
  final String text;

  Source(String name, String text) {
    super(URI.create("memory:/" + name), Kind.SOURCE);
    this.text = text;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return !simpleName.endsWith("-info");
  }
}
