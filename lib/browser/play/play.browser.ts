import { bringToLife } from "../../page/play.js";
import { addSolutionsSwitch } from "./all-solutions.js";
import { startStepper } from "./stepper.js";
import { startTrace } from "./trace/start.js";

bringToLife(".wb-steps", startStepper);
bringToLife(".wb-trace", startTrace);
addSolutionsSwitch();
