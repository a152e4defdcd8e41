import type { Exercise, Judging } from "../marking/exercise.js";

/** A question as it is handed in, in Java. Its .java files are in the topic's `java` folder. */
export interface JavaQuestion<Input = unknown> {
  /** The handout's name. The starter is `starters/NAME.java`, and the driver `NAMEDriver.java`. */
  className: string;
  /** What the handout asks for, by the method's name. `new` is the constructor. */
  signatures: Record<string, string>;
  /** The exercises that a whole file answers. */
  ids: string[];
  /** Classes that the course gives. Each has a stand-in among the starters. */
  given?: string[];
  /** Whether a run is told how collections are used. */
  watchesStacks?: boolean;
  /** Whether methods with no class around them, or no return type, are accepted. */
  isOnPaper?: boolean;
  /** Whether its course wants an honour statement at the top of the file. */
  wantsStatement?: boolean;
  /** Whether the course's driver makes one call in a program's life, and does all the printing. */
  isCalledOnce?: boolean;
  /** Advice on a name that the compiler cannot find. */
  lacks?: Record<string, string>;
  /** The parts that a class answers, and any text that its file needs in order to compile. */
  read(theirs: JavaClass, all: JavaClass[]): { parts: JavaPart[]; insertions?: Insertion[] };
  /** What the handout's driver would print. It ends with nothing if a run gives nothing. */
  sample?(): Judging<Input, string[]>;
}

export interface JavaPart {
  id: string;
  exercise: Exercise;
  /** The one method that answers it, if it is not the whole class. */
  method?: string;
  /** For the topic's driver. */
  settings?: object;
}

export type Insertion = [at: number, text: string];

/** A class, as the JDK's parser found it. Places are offsets in the file's text. */
export interface JavaClass {
  name: string;
  /** With the classes around it, as in `Outer$Inner`. */
  path: string;
  isPublic: boolean;
  isInterface: boolean;
  end: number;
  methods: JavaMethod[];
}

export interface JavaMethod {
  name: string;
  nameAt: number;
  /** Empty for a constructor, and for a method written with no type. */
  returns: string;
  arity: number;
  /** The names of the methods that it calls. */
  calls: string[];
}
