import type { Lesson } from "./lesson.js";

export const graphs: Lesson[] = [];
