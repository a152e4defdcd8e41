package algorithms_workbook;

/** A topic's `drive`, for Java: it sets up the apparatus and calls their code. One serves one run. */
abstract class Driver {
  /** Gives what their code gave, as JSON. */
  abstract Object drive(Class<?> theirs, Json input, Json settings) throws ReflectiveOperationException;

  /** A method is about to run. Setting `isAnswered` runs nothing of it. */
  void entered(Call call) {}

  /** A method has returned a value. */
  void returned(Call call) {}

  /** An object of a class that the course gives has been made. */
  void made(Object given) {}

  static Object plain(Object value) {
    if (value == void.class) return Json.of("$", "nothing");
    return Call.isSimple(value) ? value : Json.of("$", "a " + value.getClass().getSimpleName());
  }
}
