import type { Algorithm } from "../../trace/algorithm.js";
import type { Definition } from "../defined/examine.js";

/** A lesson of the course's second part. */
export interface Lesson {
  /** Its file name, without `.ipynb`. */
  notebook: string;
  /** Each becomes a topic, and is taught under this heading. */
  topics: [algorithm: Algorithm, heading: string][];
  /** What `check` marks in its cells. Each is run only when it is first checked. */
  exercises: Definition[];
}
