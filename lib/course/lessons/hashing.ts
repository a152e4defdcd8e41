import type { Lesson } from "./lesson.js";

export const hashing: Lesson[] = [];
