import type { Lesson } from "./lesson.js";

export const trees: Lesson[] = [];
