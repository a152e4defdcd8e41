// One thread of `workbook mark`. It says what the master asks, and then marks what it is sent.
import { parentPort, workerData } from "node:worker_threads";
import { Failure, InputError } from "../../errors.js";
import { Master, type Source } from "../master.js";
import { Marker, type Job } from "./marker.js";
import type { Opening } from "./threads.js";

const source = workerData as Source;
const say = (opening: Opening): void => parentPort!.postMessage(opening);

try {
  const marker = await Marker.of(await Master.run(source), source);
  parentPort!.on("message", async (job: Job) => parentPort!.postMessage(await marker.mark(job)));
  say({
    questions: marker.questions.map(({ id, title, points, java }) => ({ id, title, points, java })),
  });
} catch (error) {
  if (!(error instanceof InputError || error instanceof Failure)) throw error;
  say({ refusal: error.message, isInput: error instanceof InputError });
}
