// Nothing here is run if the list holds, and all of it would be harmless if it did not.
import { afterAll, expect, it } from "vitest";
import { attemptsIn } from "../../lib/java/check.js";
import { Jvm } from "../../lib/java/jvm.js";
import { markAttempt } from "../../lib/java/mark.js";
import { among, sourceOf } from "../../lib/java/sources.js";
import { describeWith, jdk } from "../support/programs.js";
import { edited, queue } from "./plain.js";

describeWith([jdk], "the list of what a first course needs", () => {
  const jvm = new Jvm();
  afterAll(() => jvm.close());
  async function marking(files) {
    const sources = [];
    for (const [name, text] of Object.entries(files)) {
      sources.push(await sourceOf(jvm, name, Buffer.from(text)));
    }
    const [attempt] = await attemptsIn(jvm, sources[0], among(sources));
    return (await markAttempt(jvm, attempt, { seconds: 600 })).parts[0].marking;
  }
  const having = (members) => edited(queue(), ["class MyQueue {", `class MyQueue { ${members}`]);
  const doing = (code) => having(`void unused() throws Exception { ${code} }`);

  it.each([
    ["java.io.File", doing('new java.io.File("a").getName();')],
    ["java.io.File", doing('new java.io.\\u0046ile("a");')],
    ["java.io.PrintStream", doing('new java.io.PrintStream("a");')],
    ["java.util.Formatter", doing("new Formatter();")],
    ["java.nio.file.Paths.get", doing('java.nio.file.Paths.get("a");')],
    ["java.net.URI", doing("java.net.URI none = null;")],
    ["java.lang.ProcessBuilder", doing("new ProcessBuilder();")],
    ["java.lang.Runtime.getRuntime", doing("Runtime.getRuntime();")],
    ["java.lang.Thread", having("class Idle extends Thread {}")],
    ["parallelStream", doing("in.parallelStream();")],
    ["parallelStream", doing("Runnable later = in::parallelStream;")],
    ["java.util.Timer", doing("Runnable later = Timer::new;")],
    ["java.lang.Class.getMethods", doing("getClass().getMethods();")],
    ["java.lang.Class.getClassLoader", doing("int[].class.getClassLoader();")],
    ["java.lang.System.setOut", doing("System.setOut(System.out);")],
    ["java.io.PrintStream.close", doing("System.out.close();")],
    ["java.lang.AutoCloseable", doing("try (AutoCloseable out = System.out) {}")],
    ["java.io.PrintStream.close", doing("try (java.io.PrintStream out = System.out) {}")],
    ["finalize", having("protected void finalize() {}")],
    ["algorithms_workbook.Hooks", doing("algorithms_workbook.Hooks.line(1);")],
    ["algorithms_workbook", having("Object algorithms_workbook;")],
    [
      "java.lang.System.getProperty",
      edited(doing('getProperty("a");'), ["import", "import static java.lang.System.*; import"]),
    ],
    [
      "java.lang.Thread at line 2 of Helper.java",
      { ...doing("new Helper();"), "Helper.java": "class Helper {\n Thread none; }" },
    ],
  ])("refuses %s", async (name, files) => {
    const { verdict, message } = await marking(files);
    expect([verdict, message]).toEqual(["unreadable", expect.stringContaining("It was not run")]);
    expect(message).toContain(name);
  });

  it("passes ordinary code, whatever it imports or calls its own classes", async () => {
    const files = having(`
      enum Side { IN, OUT }
      static class Thread<T extends Comparable<T>> implements Iterable<T>, Cloneable {
        int[][] grid = new int[2][2];
        @Override public Iterator<T> iterator() { return new ArrayList<T>() {}.iterator(); }
        @Override public boolean equals(Object o) { return o != null && getClass() == o.getClass(); }
      }
      @SuppressWarnings("unchecked") public static void main(String... args) {
        int[] sizes = new Thread<String>().grid[0].clone();
        Map<Side, String> names = new TreeMap<>(Comparator.comparing(Side::name));
        for (Map.Entry<Side, String> one : names.entrySet()) switch (one.getKey()) { case IN: break; default: }
        try (Scanner in = new Scanner(System.in)) { System.out.printf("%d%n", in.nextInt() + sizes.length); }
        catch (IllegalStateException | NoSuchElementException e) { e.printStackTrace(); System.exit(-1); }
        System.err.println(new StringBuilder(Arrays.stream(sizes).sum()).append(System.nanoTime()).length());
        assert Side.values().length > Math.abs(Integer.parseInt(args[0].trim())) : int.class;
      }`);
    const { verdict, message } = await marking(
      edited(files, ["import", "import java.io.File; import"]),
    );
    expect(verdict, message).toBe("correct");
  });
});
