package algorithms_workbook;

final class MinStepsDriver extends Driver {
  @Override
  Object drive(Class<?> theirs, Json pile, Json settings) throws ReflectiveOperationException {
    Object made = Reflection.make(theirs, pile.number("n"));
    if (pile.has("after")) Reflection.call(Reflection.method(theirs, pile.text("after"), 0), made);
    return plain(Reflection.call(Reflection.method(theirs, pile.text("method"), 0), made));
  }
}
