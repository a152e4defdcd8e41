import type { Lesson } from "./lesson.js";

export const sorting: Lesson[] = [];
